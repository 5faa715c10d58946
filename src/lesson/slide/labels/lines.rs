//! Sorting moves into the lines that get a letter each. It goes by the spots that a move touches,
//! and so works for any game.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::figure::{Figure, Mark, Spot};
use crate::rules::{Move, Position};

/// What the moves of one letter have in common, within a part.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum MoveLine {
    /// They take from so many heaps, which are these rows. Single heaps sort first.
    Heaps {
        count: usize,
        rows: Vec<u32>,
    },
    /// They take so many neighbours out of a row.
    Run(u32),
    /// They slide from one cell in one direction.
    Slide {
        from: (u32, u32),
        down: Ordering,
        across: Ordering,
    },
    Column(u32),
    Other,
}

/// A move with its number in its line, and its place on the board.
pub(super) struct PlacedMove {
    pub chosen: Move,
    pub number: u64,
    /// Its label lies in the middle of these.
    pub anchors: Vec<Mark>,
    /// Where a label for its whole line goes.
    pub origin: Mark,
}

/// The lines in the order of their letters. An empty heap or column keeps its line, so that the
/// letters stay as they are during a game.
pub(super) fn sort(position: &Position, moves: Vec<Move>, figure: &Figure) -> Vec<Vec<PlacedMove>> {
    let mut parts: BTreeMap<usize, BTreeMap<MoveLine, Vec<PlacedMove>>> = BTreeMap::new();
    for chosen in moves {
        let lines = parts.entry(chosen.part).or_default();
        let (line, placed) = place(position, chosen, figure);
        lines.entry(line).or_default().push(placed);
    }
    for area in &figure.areas {
        let lines = parts.entry(area.mark.part).or_default();
        let line = match (area.mark.spot, lines.keys().next()) {
            (Spot::Row(row), None | Some(MoveLine::Heaps { .. })) => MoveLine::Heaps {
                count: 1,
                rows: vec![row],
            },
            (Spot::Cell(x, _), Some(MoveLine::Column(_))) => MoveLine::Column(x),
            _ => continue,
        };
        lines.entry(line).or_default();
    }
    for lines in parts.values_mut() {
        part_shared_cells(lines);
    }
    let lines = parts.into_values().flat_map(BTreeMap::into_values);
    lines.map(numbered).collect()
}

/// Where several pieces can step onto one cell, each step is labelled half way.
fn part_shared_cells(lines: &mut BTreeMap<MoveLine, Vec<PlacedMove>>) {
    let ends: Vec<_> = lines
        .values()
        .flatten()
        .map(|placed| placed.anchors[0])
        .collect();
    for (line, moves) in lines {
        if matches!(line, MoveLine::Slide { .. })
            && let [step] = &mut moves[..]
            && ends.iter().filter(|&&end| end == step.anchors[0]).count() > 1
        {
            step.anchors.push(step.origin);
        }
    }
}

/// A move that touches nothing that is drawn is placed at its part. The number is 0 where the spot
/// suggests none.
fn place(position: &Position, chosen: Move, figure: &Figure) -> (MoveLine, PlacedMove) {
    let mut marks = position.describe(&chosen).marks;
    marks.retain(|&mark| !figure.areas_for(mark).is_empty() || is_run(mark));
    let whole = Spot::Whole.of(chosen.part);
    let mark = marks.first().copied().unwrap_or(whole);
    let touched = figure.touched_areas(mark);
    let first = touched.first().map_or(whole, |area| area.mark);
    let last = touched.last().map_or(whole, |area| area.mark);

    let mut placed = PlacedMove {
        chosen,
        number: 0,
        anchors: vec![first],
        origin: first,
    };
    let line = match mark.spot {
        Spot::Stones { from, to, .. } => {
            placed.number = to.saturating_sub(from).into();
            let rows: Vec<_> = marks.iter().filter_map(|mark| row_of(*mark)).collect();
            // Stones bear their own heap's labels, so a move in several heaps goes on its button.
            let button = Spot::Take(placed.number).of(mark.part);
            if rows.len() > 1 && figure.area(button).is_some() {
                placed.anchors = vec![button];
                placed.origin = button;
            }
            MoveLine::Heaps {
                count: rows.len(),
                rows,
            }
        }
        Spot::Run { from, to } => {
            // A split is called by the stones before it, and any other run by its first stone.
            placed.number = u64::from(from) + u64::from(to > from);
            if last != first {
                placed.anchors.push(last);
            }
            MoveLine::Run(to.saturating_sub(from))
        }
        Spot::Path(from, to) => {
            placed.number = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).into();
            placed.anchors = vec![last];
            MoveLine::Slide {
                from,
                down: from.1.cmp(&to.1),
                across: from.0.cmp(&to.0),
            }
        }
        Spot::Cell(x, y) | Spot::Domino { x, y, .. } => {
            placed.number = u64::from(y) + 1;
            MoveLine::Column(x)
        }
        Spot::Take(amount) => {
            placed.number = amount;
            MoveLine::Other
        }
        _ => MoveLine::Other,
    };
    (line, placed)
}

/// A run may be drawn as its stones, with no area of its own.
fn is_run(mark: Mark) -> bool {
    matches!(mark.spot, Spot::Run { .. })
}

fn row_of(mark: Mark) -> Option<u32> {
    match mark.spot {
        Spot::Stones { row, .. } => Some(row),
        _ => None,
    }
}

/// Puts a line's moves in order. Where their own numbers do not tell them apart, they are counted.
fn numbered(mut moves: Vec<PlacedMove>) -> Vec<PlacedMove> {
    moves.sort_by_key(|placed| placed.number);
    let has_gap = moves.first().is_some_and(|first| first.number == 0);
    let has_twins = moves
        .windows(2)
        .any(|pair| pair[0].number == pair[1].number);
    if has_gap || has_twins {
        for (number, placed) in (1..).zip(&mut moves) {
            placed.number = number;
        }
    }
    moves
}
