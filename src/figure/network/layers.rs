//! Putting the vertices of a directed graph in layers.

use std::collections::VecDeque;

use emath::{Pos2, pos2};

use crate::math::ends_first;

/// How many times the layers are gone through. The first time only gives the vertices places.
const ORDERING_ROUNDS: usize = 4;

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
