//! Labelling a game graph from its ends, which also finds the draws.
//!
//! A graph is given as a list of options for each vertex. An end is a vertex with no options.

use std::collections::VecDeque;

use super::{Outcome, mex};

/// Each vertex's outcome, with the number of moves that best play lasts from it (0 for a draw).
/// The ends have the outcome `terminal`: P in normal play, and N in misère play.
///
/// A vertex is N as soon as one of its options is P, and P once all of them are N. A vertex that
/// never gets a label has no P option, and has an option without a label. Its mover cannot win but
/// can always avoid losing, so it is a draw.
///
/// Vertices leave the queue in order of length. An N vertex is therefore labelled from its quickest
/// win, and a P vertex from its slowest loss.
pub fn label_backwards(options: &[Vec<u32>], terminal: Outcome) -> Vec<(Outcome, u32)> {
    let predecessors = predecessors(options);
    let mut options_left = option_counts(options);
    let mut labels = vec![(Outcome::D, 0); options.len()];
    let mut queue: VecDeque<usize> = ends(options).collect();
    for &end in &queue {
        labels[end] = (terminal, 0);
    }
    while let Some(vertex) = queue.pop_front() {
        let (outcome, length) = labels[vertex];
        let is_winning_move = outcome == Outcome::P;
        for &predecessor in &predecessors[vertex] {
            let predecessor = predecessor as usize;
            options_left[predecessor] -= 1;
            let (label, _) = labels[predecessor];
            if label == Outcome::D && (is_winning_move || options_left[predecessor] == 0) {
                labels[predecessor] = (Outcome::impartial(is_winning_move), length + 1);
                queue.push_back(predecessor);
            }
        }
    }
    labels
}

/// The vertices, each after all of its options. Those on a cycle, or that lead to one, are left
/// out, because each of them always has an option that is still waiting.
pub fn ends_first(options: &[Vec<u32>]) -> Vec<usize> {
    let predecessors = predecessors(options);
    let mut options_left = option_counts(options);
    let mut order: Vec<usize> = ends(options).collect();
    let mut next = 0;
    while let Some(&vertex) = order.get(next) {
        next += 1;
        for &predecessor in &predecessors[vertex] {
            let predecessor = predecessor as usize;
            options_left[predecessor] -= 1;
            if options_left[predecessor] == 0 {
                order.push(predecessor);
            }
        }
    }
    order
}

/// Each vertex's Grundy value, or `None` if there is a cycle.
pub fn grundy_values(options: &[Vec<u32>]) -> Option<Vec<u64>> {
    let order = ends_first(options);
    if order.len() < options.len() {
        return None;
    }
    let mut values = vec![0; options.len()];
    for vertex in order {
        let option_values: Vec<u64> = options[vertex]
            .iter()
            .map(|&option| values[option as usize])
            .collect();
        values[vertex] = mex(&option_values);
    }
    Some(values)
}

/// For each vertex, those with a move to it, once for each such move.
fn predecessors(options: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut predecessors = vec![Vec::new(); options.len()];
    for (vertex, targets) in (0u32..).zip(options) {
        for &target in targets {
            predecessors[target as usize].push(vertex);
        }
    }
    predecessors
}

fn option_counts(options: &[Vec<u32>]) -> Vec<usize> {
    options.iter().map(Vec::len).collect()
}

fn ends(options: &[Vec<u32>]) -> impl Iterator<Item = usize> {
    (0..options.len()).filter(move |&vertex| options[vertex].is_empty())
}
