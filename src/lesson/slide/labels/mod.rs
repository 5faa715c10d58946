//! The labels by which a class calls out its moves: a letter for a heap, a direction or a column,
//! and a number for the amount, the distance or the row. "B3" takes 3 from the second heap.

mod lines;

use std::ops::Range;

use emath::Vec2;
use rustc_hash::FxHashSet;

use super::pace;
use super::reveals::PlaceInHistory;
use crate::figure::Mark;
use crate::play::{Match, Ply};
use crate::rules::{MOST_PARTS_DRAWN, Move, View};
use crate::scene::{Aids, Scene};
use crate::work::Budget;
use lines::PlacedMove;

/// The most moves that get a label, shared equally among the parts. Any other is made on the board.
const MOST_MOVES: usize = 400;
const LETTER_COUNT: usize = 26;

/// A label as the board shows it.
#[derive(Clone, Debug)]
pub struct MoveLabel {
    pub text: String,
    /// It lies in the middle of these places.
    pub anchors: Vec<Mark>,
    /// What a click on it plays. `None` if it stands for several moves.
    pub chosen: Option<Move>,
    pub is_marked: bool,
}

struct NamedMove {
    name: String,
    placed: PlacedMove,
}

/// The moves of one letter or, if that has many, a range of them.
struct MoveGroup {
    name: String,
    moves: Range<usize>,
}

/// What the labels were made for. A script gives its moves only once it has been analysed.
#[derive(Clone, Copy, PartialEq)]
struct LabelledPly {
    place: PlaceInHistory,
    is_analysed: bool,
}

/// The labels of one position.
#[derive(Default)]
pub(super) struct MoveLabels {
    made_for: Option<LabelledPly>,
    moves: Vec<NamedMove>,
    groups: Vec<MoveGroup>,
}

impl MoveLabels {
    /// Labels the moves afresh, if `game` has changed.
    pub(super) fn follow(&mut self, game: &Match, view: Option<View>) {
        let now = game.now();
        let made_for = Some(LabelledPly {
            place: PlaceInHistory::of(game),
            is_analysed: now.analysis().is_some(),
        });
        if self.made_for == made_for {
            return;
        }
        *self = Self {
            made_for,
            ..Self::default()
        };
        let scene = Scene {
            view,
            ..game.scene(Aids::default())
        };
        // The frame only arranges the parts, so any has the same places.
        let figure = scene.draw(Vec2::splat(1.0));
        let lines = lines::sort(&now.position, first_moves(now), &figure);
        for (index, line) in lines.into_iter().enumerate() {
            self.add_line(&letter(index), line);
        }
    }

    fn add_line(&mut self, letter: &str, line: Vec<PlacedMove>) {
        let is_divided = line.len() > pace::MOST_MOVES_IN_GROUP;
        let mut start = self.moves.len();
        for range in line.chunks(pace::MOST_MOVES_IN_GROUP) {
            let name = match range {
                [first, .., last] if is_divided => {
                    format!("{letter}{}–{}", first.number, last.number)
                }
                [only] => format!("{letter}{}", only.number),
                _ => letter.to_owned(),
            };
            let moves = start..start + range.len();
            start = moves.end;
            self.groups.push(MoveGroup { name, moves });
        }
        for placed in line {
            let name = format!("{letter}{}", placed.number);
            self.moves.push(NamedMove { name, placed });
        }
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The indices of a group's moves.
    pub(super) fn moves_of(&self, group: usize) -> Range<usize> {
        let moves = self.groups.get(group).map(|group| group.moves.clone());
        moves.unwrap_or_default()
    }

    pub(super) fn chosen(&self, index: usize) -> Option<&Move> {
        Some(&self.moves.get(index)?.placed.chosen)
    }

    pub(super) fn move_name(&self, index: usize) -> String {
        let name = self.moves.get(index).map(|named| named.name.clone());
        name.unwrap_or_default()
    }

    pub(super) fn group_name(&self, group: usize) -> String {
        let name = self.groups.get(group).map(|group| group.name.clone());
        name.unwrap_or_default()
    }

    /// The labels of all groups, or of the `open` one alone, with the `marked` moves first. Where a
    /// group's moves have no places of their own, one label stands for them all.
    pub(super) fn for_board(&self, open: Option<usize>, marked: Range<usize>) -> Vec<MoveLabel> {
        let label = |index: usize| MoveLabel {
            text: self.moves[index].name.clone(),
            anchors: self.moves[index].placed.anchors.clone(),
            chosen: self.chosen(index).cloned(),
            is_marked: marked.contains(&index),
        };
        let mut taken = FxHashSet::default();
        let mut labels = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            if open.is_some_and(|open| open != index) {
                continue;
            }
            let moves = &self.moves[group.moves.clone()];
            let places: FxHashSet<_> = moves.iter().map(|named| &named.placed.anchors).collect();
            if places.len() == moves.len() && places.is_disjoint(&taken) {
                taken.extend(places);
                labels.extend(group.moves.clone().map(label));
            } else if marked.len() == 1 && group.moves.contains(&marked.start) {
                labels.push(label(marked.start));
            } else if let Some(first) = moves.first() {
                labels.push(MoveLabel {
                    text: group.name.clone(),
                    anchors: vec![first.placed.origin],
                    chosen: (moves.len() == 1).then(|| first.placed.chosen.clone()),
                    is_marked: marked == group.moves,
                });
            }
        }
        labels.sort_by_key(|label| !label.is_marked);
        labels
    }
}

/// A part whose moves cannot be listed within a frame has none.
fn first_moves(ply: &Ply) -> Vec<Move> {
    let parts = &ply.position.parts;
    let share = MOST_MOVES / parts.len().clamp(1, MOST_PARTS_DRAWN);
    let budget = Budget::brief();
    let mut moves = Vec::new();
    for (index, part) in parts.iter().enumerate().take(MOST_PARTS_DRAWN) {
        let options = part.first_options(ply.player, share, &budget);
        for to in options.unwrap_or_default() {
            moves.push(Move { part: index, to });
        }
    }
    moves
}

/// A to Z, and then AA, AB and so on.
fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % LETTER_COUNT) as u8);
    match index / LETTER_COUNT {
        0 => last.to_string(),
        rounds => format!("{}{last}", letter(rounds - 1)),
    }
}
