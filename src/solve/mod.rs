//! From a position to its outcome, its value and its winning moves, with the way that they were
//! found. Nothing here knows a particular game, and nothing here is put into words.
//!
//! The solver takes the cheapest sound way (see [`Method`]): a game's theorem, else the sum of the
//! parts' values, else a search. It runs within a budget, and halts rather than guess.

mod boards;
mod estimate;
mod grundy;
mod loopy;
mod method;
mod minimax;
mod pairing;
mod partizan;
mod pieces;
mod solution;
mod tameness;
#[cfg(test)]
mod tests;
mod winning;
mod winning_by_search;
mod winning_by_sum;
mod winning_by_value;

use std::mem;

use rustc_hash::FxHashMap;

pub use estimate::best_looking_moves;
pub use loopy::RatedMove;
pub use method::{AppliedTheorem, Decision, Method, NimSum, nim_sum};
pub use pairing::{Pairing, allows_copying, symmetric_moves};
pub use solution::{Solution, nimber_notation};
pub use tameness::{Tameness, WildPiece};
pub use winning::{WinningMove, WinningMoves};

use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Outcome, Player};
use crate::rules::{BoardSearch, Move, Part, Position, ScriptSearch};
use crate::work::{Budget, Halt};

/// How much a solver is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The outcome, and one winning move for each player who has one.
    Outcome,
    /// The value and all the winning moves too, as far as they are within reach.
    Everything,
}

/// Answers questions about positions. It remembers what it has searched, so that related questions
/// are cheap.
pub struct Solver<'a> {
    budget: &'a Budget,
    wanted: Wanted,
    /// Every piece that a search has met, by number.
    pieces: pieces::PieceTable,
    /// By the key of each scripted rule that it has met.
    script_searches: FxHashMap<Part, Box<dyn ScriptSearch>>,
    /// Whether the mover wins, for each sum that the minimax search has finished.
    wins: FxHashMap<minimax::SearchKey, bool>,
    loopy_labels: FxHashMap<minimax::SearchKey, loopy::LoopyLabel>,
    store: CanonicalStore<'a>,
    canonical_of_pieces: FxHashMap<Part, Canonical>,
    partizan_plan: partizan::PartizanPlan,
    /// That of the last board that had one.
    board_search: Option<Box<dyn BoardSearch>>,
}

impl<'a> Solver<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self::wanting(Wanted::Everything, budget)
    }

    pub fn wanting(wanted: Wanted, budget: &'a Budget) -> Self {
        Self {
            budget,
            wanted,
            pieces: pieces::PieceTable::default(),
            script_searches: FxHashMap::default(),
            wins: FxHashMap::default(),
            loopy_labels: FxHashMap::default(),
            store: CanonicalStore::new(budget),
            canonical_of_pieces: FxHashMap::default(),
            partizan_plan: partizan::PartizanPlan::ValuesFirst,
            board_search: None,
        }
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Where the canonical forms that it returns are kept.
    pub fn store(&mut self) -> &mut CanonicalStore<'a> {
        &mut self.store
    }

    /// Who wins, and nothing more.
    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Halt> {
        Ok(self.decide(position)?.outcome)
    }

    pub fn wins_moving_first(&mut self, position: &Position, player: Player) -> Result<bool, Halt> {
        if self.searches_at_once(position) {
            return self.wins(position, player);
        }
        Ok(self.outcome(position)?.wins_moving_first(player))
    }

    /// Whether one player's search of a board will do, where the outcome would need both.
    fn searches_at_once(&mut self, position: &Position) -> bool {
        self.partizan_plan != partizan::PartizanPlan::ValuesFirst
            && self.prepare_board_search(position)
    }

    /// One winning move for `player`, if there is one within reach.
    pub fn winning_move(
        &mut self,
        position: &Position,
        player: Player,
    ) -> Result<Option<Move>, Halt> {
        if self.searches_at_once(position) {
            return self.winning_move_on_board(position, player);
        }
        let decision = self.decide(position)?;
        let mut winning = WinningMoves::first_only();
        if decision.outcome.wins_moving_first(player) {
            self.find_winning_moves(position, &decision.method, player, &mut winning);
        }
        Ok(winning.moves.pop().map(|win| win.play))
    }
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
        self.budget.discard((
            mem::take(&mut self.pieces),
            mem::take(&mut self.script_searches),
            mem::take(&mut self.wins),
            mem::take(&mut self.loopy_labels),
            mem::take(&mut self.canonical_of_pieces),
            self.board_search.take(),
        ));
    }
}
