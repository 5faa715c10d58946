//! Playing a stated strategy against every defence.

use super::oracle::Oracle;
use super::*;
use crate::explain::{LastMove, Turn, reply};
use crate::rules::explanation::{Claim, Strategy};

/// A strategy in one player's hands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Contender {
    strategy: Strategy,
    player: Player,
    /// Whether play without end is good enough.
    is_content_to_draw: bool,
}

/// One contender's games from one position.
struct Trial<'a> {
    oracle: &'a mut Oracle,
    solver: Solver<'a>,
    contender: Contender,
    /// The positions that it has left in the game so far.
    line: Vec<Position>,
}

impl Oracle {
    /// Whoever starts, the winner wins by `strategy`; and in a draw, neither player loses by it.
    pub fn strategy_wins(&mut self, position: &Position, strategy: Strategy) -> bool {
        let outcome = self.plain.outcome(position);
        let budget = untimed_budget();
        for &starter in position.sides() {
            let players = match outcome.winner(starter) {
                Some(winner) => vec![winner],
                None => Player::BOTH.to_vec(),
            };
            for player in players {
                let is_content_to_draw = outcome == Outcome::D;
                let mut trial = Trial {
                    oracle: self,
                    solver: Solver::new(&budget),
                    contender: Contender {
                        strategy,
                        player,
                        is_content_to_draw,
                    },
                    line: Vec::new(),
                };
                let succeeds = if player == starter {
                    trial.succeeds_by_moving(position.clone(), None)
                } else {
                    trial.succeeds_by_leaving(position)
                };
                if !succeeds {
                    return false;
                }
            }
        }
        true
    }
}

impl Trial<'_> {
    fn succeeds_by_moving(&mut self, position: Position, last: Option<LastMove>) -> bool {
        let Contender {
            strategy, player, ..
        } = self.contender;
        // Copying alone looks at the last move.
        let is_remembered = strategy != Strategy::Copy && !position.is_loopy();
        let key = (self.contender, player, position.clone());
        if is_remembered && self.oracle.trials_passed.contains(&key) {
            return true;
        }
        let legal = moves(&position, player);
        if legal.is_empty() {
            return position.is_misere();
        }
        let turn = Turn {
            position,
            player,
            last,
        };
        let Some(mut reply) = reply(&mut self.solver, strategy, &turn, Concepts::ALL).unwrap()
        else {
            return false;
        };
        let position = &turn.position;
        assert!(legal.contains(&reply.play), "{position}: {strategy:?}");
        let succeeds = self.succeeds_by_leaving(&position.after(&reply.play));
        if succeeds {
            // A reply may restate the strategy, which is what is being tried.
            for claim in &mut reply.how.claims {
                if matches!(claim, Claim::StrategyWins { .. }) {
                    *claim = Claim::Background;
                }
            }
            self.oracle.check_claims(position, &reply.how);
            self.oracle.trials_passed.insert(key);
        }
        succeeds
    }

    fn succeeds_by_leaving(&mut self, position: &Position) -> bool {
        let opponent = self.contender.player.opponent();
        let key = (self.contender, opponent, position.clone());
        if self.oracle.trials_passed.contains(&key) {
            return true;
        }
        if self.line.contains(position) {
            return self.contender.is_content_to_draw;
        }
        let defences = moves(position, opponent);
        if defences.is_empty() {
            return !position.is_misere();
        }
        self.line.push(position.clone());
        let succeeds = defences.into_iter().all(|play| {
            let after = position.after(&play);
            let before = position.clone();
            self.succeeds_by_moving(after, Some(LastMove { before, play }))
        });
        self.line.pop();
        if succeeds {
            self.oracle.trials_passed.insert(key);
        }
        succeeds
    }
}
