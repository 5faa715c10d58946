//! Vertices in layers, and the edges between them.

use emath::{Pos2, pos2, vec2};

/// A layer for each vertex, so that arrows point to later layers; with a cycle, by distance from the first vertex.
pub fn layers(options: &[Vec<u32>]) -> Vec<usize> {
    let (order, mut layers) = (crate::math::ends_first(options), vec![0; options.len()]);
    if order.len() == options.len() {
        for &vertex in order.iter().rev() {
            options[vertex].iter().for_each(|&next| {
                layers[next as usize] = layers[next as usize].max(layers[vertex] + 1)
            });
        }
        return layers;
    }
    let mut seen = vec![false; options.len()];
    for root in 0..options.len() {
        let mut queue: std::collections::VecDeque<_> = (!std::mem::replace(&mut seen[root], true))
            .then_some(root)
            .into_iter()
            .collect();
        while let Some(vertex) = queue.pop_front() {
            for next in options[vertex]
                .iter()
                .map(|&next| next as usize)
                .filter(|&next| !std::mem::replace(&mut seen[next], true))
            {
                layers[next] = layers[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    layers
}

/// Orders each layer by where its vertices' neighbours are, which uncrosses most edges. A place is (layer, offset from
/// the middle of the layer).
pub fn layered(layers: &[usize], edges: &[(usize, usize)]) -> Vec<Pos2> {
    let mut rows = vec![Vec::new(); layers.iter().max().map_or(0, |last| last + 1)];
    let mut neighbours = vec![Vec::new(); layers.len()];
    layers
        .iter()
        .enumerate()
        .for_each(|(vertex, &layer)| rows[layer].push(vertex));
    for &(from, to) in edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let mut places = vec![Pos2::ZERO; layers.len()];
    for round in 0..4 {
        for (layer, row) in rows.iter_mut().enumerate() {
            let pull = |vertex: usize| {
                neighbours[vertex]
                    .iter()
                    .map(|&other| places[other].y)
                    .sum::<f32>()
                    / neighbours[vertex].len().max(1) as f32
            };
            if round > 0 {
                row.sort_by_cached_key(|&vertex| (pull(vertex) * 1000.0) as i64);
            }
            for (rank, &vertex) in row.iter().enumerate() {
                places[vertex] = pos2(layer as f32, rank as f32 - (row.len() - 1) as f32 / 2.0);
            }
        }
    }
    places
}

/// A line from `from` to `to`, bowed sideways by `bow`; a loop if they are the same.
pub fn curve(from: Pos2, to: Pos2, bow: f32) -> Vec<Pos2> {
    const STEPS: u8 = 16;
    let sideways = (to - from).normalized().rot90() * 4.0 * bow;
    let point = |t: f32| match from == to {
        true => {
            from + (vec2(0.0, -1.0) + emath::Vec2::angled(std::f32::consts::TAU * (t + 0.25)))
                * (0.4 + bow.abs() / 2.0)
        }
        false => from.lerp(to, t) + sideways * t * (1.0 - t),
    };
    (0..=STEPS)
        .map(|step| point(f32::from(step) / f32::from(STEPS)))
        .collect()
}

/// The line of an arrow between discs of `radius`, bowed if a disc of `others` is in its way or if `paired`.
pub fn arc(from: Pos2, to: Pos2, radius: f32, others: &[Pos2], paired: bool) -> Vec<Pos2> {
    let clear = |line: &[Pos2]| {
        others
            .iter()
            .filter(|&&other| other != from && other != to)
            .all(|other| {
                line.iter()
                    .all(|point| point.distance(*other) > radius + 0.12)
            })
    };
    let bows = if paired {
        &[0.25, 0.8][..]
    } else {
        &[0.0, 0.75, -0.75, 1.2]
    };
    let lines = bows.iter().map(|&bow| curve(from, to, bow));
    let mut line = lines
        .clone()
        .find(|line| others.len() > 60 || clear(line))
        .or_else(|| lines.into_iter().next_back())
        .unwrap_or_default();
    line.retain(|point| point.distance_sq(from).min(point.distance_sq(to)) > radius * radius);
    if let (Some(&first), Some(&last)) = (line.first(), line.last()) {
        line.insert(0, from + (first - from).normalized() * radius);
        line.push(to + (last - to).normalized() * radius);
    }
    line
}
