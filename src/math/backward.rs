//! Labelling a game graph from its ends, which also finds the draws.

use super::Outcome;

/// Each vertex's outcome, with the number of moves that best play lasts from it (0 for a draw).
pub fn label_backwards(options: &[Vec<u32>], terminal: Outcome) -> Vec<(Outcome, u32)> {
    let mut sources = vec![Vec::new(); options.len()];
    for (vertex, targets) in (0u32..).zip(options) {
        targets
            .iter()
            .for_each(|&target| sources[target as usize].push(vertex));
    }
    let mut open: Vec<_> = options.iter().map(Vec::len).collect();
    let mut queue: std::collections::VecDeque<_> = (0..open.len())
        .filter(|&vertex| open[vertex] == 0)
        .collect();
    let mut labels = vec![(Outcome::D, 0); options.len()];
    queue.iter().for_each(|&end| labels[end].0 = terminal);
    while let Some(vertex) = queue.pop_front() {
        let (outcome, length) = labels[vertex];
        for source in sources[vertex].iter().map(|&source| source as usize) {
            open[source] -= 1;
            if labels[source].0 == Outcome::D && (outcome == Outcome::P || open[source] == 0) {
                labels[source] = (Outcome::impartial(outcome == Outcome::P), length + 1);
                queue.push_back(source);
            }
        }
    }
    labels
}

/// The vertices with each after all of its options. Those on a cycle, or that lead to one, are left out.
pub fn ends_first(options: &[Vec<u32>]) -> Vec<usize> {
    let mut sources = vec![Vec::new(); options.len()];
    for (vertex, targets) in options.iter().enumerate() {
        targets
            .iter()
            .for_each(|&target| sources[target as usize].push(vertex));
    }
    let mut open: Vec<_> = options.iter().map(Vec::len).collect();
    let (mut order, mut next): (Vec<_>, _) = (
        (0..open.len())
            .filter(|&vertex| open[vertex] == 0)
            .collect(),
        0,
    );
    while let Some(&vertex) = order.get(next) {
        next += 1;
        for &source in &sources[vertex] {
            open[source] -= 1;
            order.extend((open[source] == 0).then_some(source));
        }
    }
    order
}

/// Each vertex's Grundy value, unless there is a cycle.
pub fn grundy_values(options: &[Vec<u32>]) -> Option<Vec<u64>> {
    let (order, mut values) = (ends_first(options), vec![0; options.len()]);
    for &vertex in &order {
        values[vertex] = super::mex(
            &options[vertex]
                .iter()
                .map(|&option| values[option as usize])
                .collect::<Vec<_>>(),
        );
    }
    (order.len() == options.len()).then_some(values)
}
