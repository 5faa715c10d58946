//! The idea of copying: equal parts, a game beside its negative, a symmetric board, or one move to
//! any of them.

use std::time::Duration;

use super::explainer::Explainer;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Explanation, Reason, Strategy};
use crate::rules::{MOST_PARTS_DRAWN, Move, Position};
use crate::solve::{Pairing, Solution, symmetric_moves};
use crate::text::{Msg, msg};
use crate::work::Budget;

/// So many winning moves are tried for one that leaves pairs.
const MOST_MOVES_TRIED: usize = 200;
/// The most work that goes into looking for pairs.
const WORK_FOR_PAIRS: u64 = 60_000;
const TIME_FOR_PAIRS: Duration = Duration::from_secs(1);

/// A move after which the pieces pair off.
struct MoveToPairs {
    play: Move,
    pairing: Pairing,
}

impl Explainer<'_, '_> {
    /// `None` unless copying wins for whoever wins.
    pub fn explain_copying(&self, solution: &Solution) -> Option<Explanation> {
        if !self.position.has_value() {
            return None;
        }
        // It has time of its own, since the solver falls back on copying when its time is up.
        let budget = &self.solver.budget().sibling_with_time(TIME_FOR_PAIRS);
        let explain = || match solution.outcome {
            Outcome::P => self.explain_pairs(budget),
            Outcome::N if self.position.is_impartial() => {
                self.explain_move_to_pairs(solution, budget)
            }
            Outcome::N => self.explain_moves_to_pairs(solution, budget),
            _ => None,
        };
        budget.within(WORK_FOR_PAIRS, explain)
    }

    fn explain_pairs(&self, budget: &Budget) -> Option<Explanation> {
        let pairing = pairing_of(self.position, budget)?;
        let gist = pairs_in_words(self.position, &pairing);
        let text = gist.clone().then(msg!("copy-second"));
        let idea = Reason::new(self.is(Outcome::P), text).marking(self.whole_position());
        Some(self.with_copying_idea(idea, gist))
    }

    fn explain_move_to_pairs(&self, solution: &Solution, budget: &Budget) -> Option<Explanation> {
        let MoveToPairs { play, pairing } = self.move_to_pairs(solution, Player::Left, budget)?;
        let left = match (pairing.pairs.len(), pairing.symmetric.len()) {
            (_, 0) if pairing.exchanges_roles => msg!("copy-leaves-negatives"),
            (1, 0) => msg!("copy-leaves-halves"),
            (_, 0) => msg!("copy-leaves-pairs"),
            (0, 1) => msg!("copy-leaves-symmetry"),
            _ => msg!("copy-leaves-pairs-or-symmetry"),
        };
        let text = self.sentence_of(&play).then(left);
        let idea = Reason::new(self.is_won_by(&play, Player::Left), text)
            .marking(self.position.describe(&play).marks);
        Some(self.with_copying_idea(idea, msg!("copy-in-reach")))
    }

    fn explain_moves_to_pairs(&self, solution: &Solution, budget: &Budget) -> Option<Explanation> {
        let left = self.move_to_pairs(solution, Player::Left, budget)?.play;
        let right = self.move_to_pairs(solution, Player::Right, budget)?.play;
        if left == right {
            return self.explain_move_to_pairs(solution, budget);
        }
        let [lefts, rights] = [&left, &right].map(|play| self.position.describe(play));
        let text = msg!("copy-either", left = lefts.words, right = rights.words);
        let idea = Reason::new(self.is_won_by(&left, Player::Left), text)
            .and(self.is_won_by(&right, Player::Right))
            .marking(lefts.marks)
            .marking(rights.marks);
        Some(self.with_copying_idea(idea, msg!("copy-in-reach")))
    }

    /// Such a move wins, so it is among the winning moves, or else the game itself knows it.
    fn move_to_pairs(
        &self,
        solution: &Solution,
        player: Player,
        budget: &Budget,
    ) -> Option<MoveToPairs> {
        if self.position.parts.len() > MOST_PARTS_DRAWN {
            return None;
        }
        let winning = solution.winning.moves_for(player).take(MOST_MOVES_TRIED);
        let mut moves = symmetric_moves(self.position).chain(winning.cloned());
        moves.find_map(|play| {
            let pairing = pairing_of(&self.position.after(&play), budget)?;
            Some(MoveToPairs { play, pairing })
        })
    }

    fn with_copying_idea(&self, idea: Reason, gist: Msg) -> Explanation {
        Explanation {
            idea: idea.and(self.is_decided_by(Strategy::Copy)),
            gist,
            hint: msg!("hint-copy"),
            steps: Vec::new(),
        }
    }
}

/// `None` also where there is nothing left to copy.
fn pairing_of(position: &Position, budget: &Budget) -> Option<Pairing> {
    let pairing = Pairing::of(&position.parts, budget).ok()??;
    (!pairing.is_empty()).then_some(pairing)
}

/// What pairs off with what, in a sentence.
fn pairs_in_words(position: &Position, pairing: &Pairing) -> Msg {
    let are_whole_parts =
        pairing.symmetric.is_empty() && pairing.pairs.iter().all(|[first, second]| first != second);
    let mut pairs = pairing.pairs.clone();
    pairs.dedup();
    match &pairs[..] {
        [] if pairing.symmetric.len() == 1 => msg!("copy-symmetric"),
        [] => msg!("copy-each-symmetric"),
        &[[first, second]] if are_whole_parts => {
            let first = position.name_of(first);
            let second = position.name_of(second);
            if pairing.exchanges_roles {
                msg!("copy-negative", first, second).capital()
            } else {
                msg!("copy-equal", first, second).capital()
            }
        }
        _ if !pairing.symmetric.is_empty() => msg!("copy-pairs-or-symmetric"),
        _ if pairing.exchanges_roles => msg!("copy-negative-pairs"),
        _ => msg!("copy-equal-pairs"),
    }
}
