//! Laying out a directed graph: its vertices in layers, and the lines of the edges between them.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use emath::{Pos2, Vec2, pos2, vec2};

use crate::math::ends_first;

/// How many times the layers are gone through. The first time only gives the vertices places.
const ORDERING_ROUNDS: usize = 4;
/// A curve is drawn as this many straight pieces.
const CURVE_STEPS: u8 = 16;
/// The bows that are tried for an arrow, best first.
const BOWS: &[f32] = &[0.0, 0.75, -0.75, 1.2];
/// The bows for an arrow that has another running back. Each of the two bows to its own side.
const PAIRED_BOWS: &[f32] = &[0.25, 0.8];
/// The room that an arrow leaves around a disc that it passes.
const CLEARANCE: f32 = 0.12;
/// Among more discs than this, arrows do not look for a way round: it would take too long.
const MOST_DISCS_AVOIDED: usize = 60;

/// A layer for each vertex, so that arrows point to later layers. A cycle makes that impossible,
/// and then layers go by distance from the first vertex.
pub fn layers(options: &[Vec<u32>]) -> Vec<usize> {
    let order = ends_first(options);
    let has_cycle = order.len() != options.len();
    if has_cycle {
        layers_by_distance(options)
    } else {
        layers_by_longest_path(options, &order)
    }
}

/// A vertex's layer is the length of the longest path to it.
///
/// `order` has each vertex after its options. Taken backwards, it reaches a vertex after all those
/// that point to it, so the vertex's layer is final by the time it is passed on.
fn layers_by_longest_path(options: &[Vec<u32>], order: &[usize]) -> Vec<usize> {
    let mut layers = vec![0usize; options.len()];
    for &vertex in order.iter().rev() {
        for &next in &options[vertex] {
            let next = next as usize;
            layers[next] = layers[next].max(layers[vertex] + 1);
        }
    }
    layers
}

/// Searches breadth first from the first vertex, and again from each that has not been reached.
fn layers_by_distance(options: &[Vec<u32>]) -> Vec<usize> {
    let mut layers = vec![0usize; options.len()];
    let mut seen = vec![false; options.len()];
    let mut queue = VecDeque::new();
    for root in 0..options.len() {
        if seen[root] {
            continue;
        }
        seen[root] = true;
        queue.push_back(root);
        while let Some(vertex) = queue.pop_front() {
            for &next in &options[vertex] {
                let next = next as usize;
                if seen[next] {
                    continue;
                }
                seen[next] = true;
                layers[next] = layers[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    layers
}

/// A place for each vertex: x is its layer, and y its offset from the middle of the layer.
///
/// Each layer is sorted by the mean offset of its vertices' neighbours, which uncrosses most edges.
/// Sorting one layer moves the neighbours of others, so this is done a few times.
pub fn places_in_layers(layers: &[usize], edges: &[(usize, usize)]) -> Vec<Pos2> {
    let layer_count = layers.iter().max().map_or(0, |last| last + 1);
    let mut members: Vec<Vec<usize>> = vec![Vec::new(); layer_count];
    for (vertex, &layer) in layers.iter().enumerate() {
        members[layer].push(vertex);
    }
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); layers.len()];
    for &(from, to) in edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }

    let mut places = vec![Pos2::ZERO; layers.len()];
    for round in 0..ORDERING_ROUNDS {
        for (layer, vertices) in members.iter_mut().enumerate() {
            if round > 0 {
                vertices.sort_by_cached_key(|&vertex| mean_offset(&neighbours[vertex], &places));
            }
            let middle = vertices.len().saturating_sub(1) as f32 / 2.0;
            for (rank, &vertex) in vertices.iter().enumerate() {
                places[vertex] = pos2(layer as f32, rank as f32 - middle);
            }
        }
    }
    places
}

/// The mean y of `vertices`, or 0 if there are none. It is in thousandths, so that it can be a key.
fn mean_offset(vertices: &[usize], places: &[Pos2]) -> i64 {
    let total: f32 = vertices.iter().map(|&vertex| places[vertex].y).sum();
    let mean = total / vertices.len().max(1) as f32;
    (mean * 1000.0) as i64
}

/// A line from `from` to `to`, whose middle is bowed sideways by `bow`. If they are the same, it is
/// a loop above them, which `bow` makes larger.
pub fn curve(from: Pos2, to: Pos2, bow: f32) -> Vec<Pos2> {
    let fractions = (0..=CURVE_STEPS).map(|step| f32::from(step) / f32::from(CURVE_STEPS));
    if from == to {
        let radius = 0.4 + bow.abs() / 2.0;
        // The circle begins a quarter of a turn round, at its lowest point.
        let on_unit_loop = |t: f32| vec2(0.0, -1.0) + Vec2::angled(TAU * (t + 0.25));
        fractions.map(|t| from + on_unit_loop(t) * radius).collect()
    } else {
        // 4t(1 − t) is 0 at the ends and 1 in the middle.
        let sideways = (to - from).normalized().rot90() * 4.0 * bow;
        fractions
            .map(|t| from.lerp(to, t) + sideways * t * (1.0 - t))
            .collect()
    }
}

/// The line of an arrow from the rim of one disc of `radius` to the rim of another. It is bowed if
/// one of `discs` is in its way, or if it is `paired` with an arrow that runs back.
pub fn line_between_discs(
    from: Pos2,
    to: Pos2,
    radius: f32,
    discs: &[Pos2],
    paired: bool,
) -> Vec<Pos2> {
    let is_clear = |line: &[Pos2]| {
        let mut others = discs.iter().filter(|&&disc| disc != from && disc != to);
        others.all(|&disc| keeps_away(line, disc, radius + CLEARANCE))
    };
    let bows = if paired { PAIRED_BOWS } else { BOWS };
    // If no bow is clear, the last one stands.
    let mut line = Vec::new();
    for &bow in bows {
        line = curve(from, to, bow);
        if discs.len() > MOST_DISCS_AVOIDED || is_clear(line.as_slice()) {
            break;
        }
    }
    trim_to_rims(&mut line, from, to, radius);
    line
}

fn keeps_away(line: &[Pos2], centre: Pos2, distance: f32) -> bool {
    line.iter().all(|point| point.distance(centre) > distance)
}

/// Drops the points inside the discs at `from` and `to`, and ends what is left on their rims.
fn trim_to_rims(line: &mut Vec<Pos2>, from: Pos2, to: Pos2, radius: f32) {
    line.retain(|point| point.distance_sq(from).min(point.distance_sq(to)) > radius * radius);
    if let (Some(&first), Some(&last)) = (line.first(), line.last()) {
        line.insert(0, from + (first - from).normalized() * radius);
        line.push(to + (last - to).normalized() * radius);
    }
}
