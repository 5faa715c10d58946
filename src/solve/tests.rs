//! Loopy sums, which the oracle of the registry cannot search, against a search of bounded depth.

use std::collections::{HashMap, HashSet};

use super::Solver;
use crate::games::parse;
use crate::math::{Outcome, Player};
use crate::rules::{Convention, Position};
use crate::work::{Budget, Limits};

/// Longer than any forced win in these small graphs.
const DEPTH: u32 = 24;

/// What can be forced from a position, as its mover sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Forced {
    Win,
    Loss,
}

/// Looks a fixed number of moves ahead, so that it ends even where play does not.
#[derive(Default)]
struct BoundedSearch {
    known: HashMap<(Position, Forced, u32), bool>,
}

impl BoundedSearch {
    /// Whether `result` is forced within `depth` moves.
    fn is_forced(&mut self, position: &Position, result: Forced, depth: u32) -> bool {
        let key = (position.clone(), result, depth);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let budget = Budget::new(Limits::default());
        let moves = position
            .first_moves(Player::Left, usize::MAX, &budget)
            .unwrap();
        let mut options = moves.iter().map(|play| position.after(play));
        let is_forced = if moves.is_empty() {
            (result == Forced::Win) == position.is_misere()
        } else if depth == 0 {
            false
        } else if result == Forced::Win {
            options.any(|option| self.is_forced(&option, Forced::Loss, depth - 1))
        } else {
            options.all(|option| self.is_forced(&option, Forced::Win, depth - 1))
        };
        self.known.insert(key, is_forced);
        is_forced
    }

    fn outcome(&mut self, position: &Position) -> Outcome {
        if self.is_forced(position, Forced::Win, DEPTH) {
            Outcome::N
        } else if self.is_forced(position, Forced::Loss, DEPTH) {
            Outcome::P
        } else {
            Outcome::D
        }
    }
}

fn random_loopy_sum(random: &mut fastrand::Rng, round: usize) -> Position {
    let arrows: Vec<_> = (0..4)
        .map(|_| format!("{}>{}", random.u8(..5), random.u8(..5)))
        .collect();
    let rest = ["", " 2", " + nim 2", " + kayles 3"][round % 4];
    let convention = [Convention::Misere, Convention::Normal, Convention::Normal][round % 3];
    let text = format!("graph(0>1 1>2 2>1 {}) 0{rest}", arrows.join(" "));
    parse(&text).unwrap().under(convention)
}

#[test]
fn backward_labels_agree_with_a_search_of_bounded_depth() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut outcomes_met = HashSet::new();
    for round in 0..120 {
        let position = random_loopy_sum(&mut random, round);
        let budget = Budget::new(Limits::default());
        let solution = Solver::new(&budget).solve(&position).unwrap();
        let mut search = BoundedSearch::default();
        let expected = search.outcome(&position);
        assert_eq!(solution.outcome, expected, "{position}");
        assert_eq!(solution.grundy, None, "{position}");

        for win in &solution.winning.moves {
            assert_eq!(
                search.outcome(&position.after(&win.play)),
                Outcome::P,
                "{position}"
            );
        }
        let has_move = position.can_move(Player::Left, &budget).unwrap();
        assert_eq!(
            !solution.winning.moves.is_empty(),
            expected == Outcome::N && has_move,
            "{position}"
        );
        assert_eq!(
            !solution.drawing.is_empty(),
            expected == Outcome::D,
            "{position}"
        );
        outcomes_met.insert(expected);
    }
    assert_eq!(outcomes_met.len(), 3);
}
