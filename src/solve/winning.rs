//! The list of winning moves, which is filled by the method that found the outcome.

use super::{AppliedTheorem, Method, NimSum, Solver};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Part, Position};
use crate::work::{Flow, Halt};

const MOST_MOVES: usize = 1000;
/// Each move is printed as the whole position that it leaves, so a long position gets fewer.
const MOST_PRINTED_BYTES: usize = 1_000_000;
const JSON_BYTES_PER_MOVE: usize = 40;

/// A move that wins, and for whom.
#[derive(Clone, Debug)]
pub struct WinningMove {
    /// `None` if it wins for either player.
    pub player: Option<Player>,
    pub play: Move,
}

impl WinningMove {
    pub fn is_for(&self, player: Player) -> bool {
        self.player.is_none_or(|side| side == player)
    }
}

/// How many winning moves to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MostMoves {
    /// One for each player who has one.
    First,
    /// So many in all; but each player who has one gets at least one.
    AtMost(usize),
}

/// The winning moves found so far.
pub struct WinningMoves {
    pub moves: Vec<WinningMove>,
    /// False once the list was full, or the search for more was halted.
    pub complete: bool,
    wanted: MostMoves,
}

impl WinningMoves {
    pub(super) fn all_in(position: &Position) -> Self {
        let bytes_per_move = position.to_string().len() + JSON_BYTES_PER_MOVE;
        Self::wanting(MostMoves::AtMost(
            MOST_MOVES.min(MOST_PRINTED_BYTES / bytes_per_move),
        ))
    }

    pub(super) fn first_only() -> Self {
        Self::wanting(MostMoves::First)
    }

    fn wanting(wanted: MostMoves) -> Self {
        Self {
            moves: Vec::new(),
            complete: true,
            wanted,
        }
    }

    pub fn moves_for(&self, player: Player) -> impl Iterator<Item = &Move> {
        self.moves
            .iter()
            .filter(move |win| win.is_for(player))
            .map(|win| &win.play)
    }

    pub(super) fn wants_only_one(&self) -> bool {
        self.wanted == MostMoves::First
    }

    pub(super) fn has_one_for(&self, player: Option<Player>) -> bool {
        self.moves
            .iter()
            .any(|win| win.player.is_none() || win.player == player)
    }

    /// Adds a move for `player`, or for either. Halts with `Enough` when no more are wanted.
    pub(super) fn add(&mut self, player: Option<Player>, part: usize, to: &[Part]) -> Flow {
        let play = Move {
            part,
            to: to.to_vec(),
        };
        let most = match self.wanted {
            MostMoves::First => 1,
            MostMoves::AtMost(most) => most,
        };
        // Left's moves are found first, so only one of Right's can be in the list already.
        if player == Some(Player::Right)
            && let Some(same) = self.moves.iter_mut().find(|win| win.play == play)
        {
            same.player = None;
        } else if self.moves.len() < most || !self.has_one_for(player) {
            self.moves.push(WinningMove { player, play });
        } else {
            return Err(Halt::Enough);
        }
        if self.wants_only_one() {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    }
}

impl Solver<'_> {
    /// Adds the winning moves of `player`, who is known to win by moving first. A halt only leaves
    /// the list incomplete.
    pub(super) fn find_winning_moves(
        &mut self,
        position: &Position,
        method: &Method,
        player: Player,
        winning: &mut WinningMoves,
    ) {
        let budget = self.budget;
        let flow = match method {
            Method::Over => Ok(()),
            Method::Theorem(theorem) => self.winning_by_theorem(position, theorem, player, winning),
            Method::NimSum(sum) => {
                budget.within_allowance_and_rework(|| self.winning_by_sum(position, sum, winning))
            }
            Method::Canonical(value) => budget.within_allowance_and_rework(|| {
                self.winning_by_value(position, *value, player, winning)
            }),
            Method::Copying(play) => {
                winning.complete = false;
                play.iter()
                    .try_for_each(|play| winning.add(None, play.part, &play.to))
            }
            Method::Search => self.winning_by_search(position, player, winning),
            Method::Backward => self.winning_by_labels(position, winning),
        };
        if flow.is_err() {
            winning.complete = false;
        }
    }

    fn winning_by_theorem(
        &mut self,
        position: &Position,
        theorem: &AppliedTheorem,
        player: Player,
        winning: &mut WinningMoves,
    ) -> Flow {
        let ruling = &theorem.ruling;
        let names_no_move = ruling.winning.is_empty() && !ruling.complete;
        if names_no_move && !position.is_misere() {
            // The theorem says that some move wins, so the Grundy values must say which.
            return self.budget.within_allowance_and_rework(|| {
                let sum = NimSum::normal(self.grundy_of_each(&position.parts)?);
                self.winning_by_sum(position, &sum, winning)
            });
        }
        if !theorem.has_every_move() {
            winning.complete = false;
        }
        let is_partizan = !position.parts[theorem.part].is_impartial();
        for option in &ruling.winning {
            winning.add(is_partizan.then_some(player), theorem.part, option)?;
        }
        Ok(())
    }

    fn winning_by_labels(&mut self, position: &Position, winning: &mut WinningMoves) -> Flow {
        let rated = self
            .budget
            .within_allowance_and_rework(|| self.rated_moves(position))?;
        for win in rated.iter().filter(|rated| rated.leaves == Outcome::P) {
            winning.add(None, win.play.part, &win.play.to)?;
        }
        Ok(())
    }
}
