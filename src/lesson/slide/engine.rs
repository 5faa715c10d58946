//! The moves that a class leaves to the engine: one, or all that are left of the game.

use super::game::Stage;
use super::plan::Disclosure;
use super::{Slide, pace};
use crate::lesson::steps::play::Starter;

/// How far the engine plays, and how fast.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OneMove,
    /// With a pause between moves, so that they can be followed.
    End,
    EndAtOnce,
}

/// The engine's time at the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct EngineTurn {
    reach: Reach,
    /// When it began on its next move, in seconds.
    since: Option<f64>,
    moves_made: usize,
}

impl EngineTurn {
    pub(super) fn is_one_move(self) -> bool {
        self.reach == Reach::OneMove
    }
}

impl Slide {
    pub(super) fn hand_to_engine(&mut self, reach: Reach) {
        self.engine_moves += 1;
        self.stage = Stage::Engine(EngineTurn {
            reach,
            since: None,
            moves_made: 0,
        });
    }

    /// Makes the engine's next move, once it knows a good one or has waited long enough.
    pub(super) fn run_engine(&mut self, now: f64, is_thinking: bool) {
        let Stage::Engine(mut turn) = self.stage else {
            return;
        };
        let waited = now - *turn.since.get_or_insert(now);
        let is_ready = !is_thinking || self.knows_a_win() || waited >= pace::SECONDS_FOR_A_VERDICT;
        let is_pausing = turn.reach == Reach::End && waited < pace::SECONDS_BETWEEN_MOVES;
        if !is_ready || is_pausing {
            self.stage = Stage::Engine(turn);
            return;
        }

        self.move_well();
        self.follow_game();
        turn.since = None;
        turn.moves_made += 1;
        if turn.is_one_move() {
            self.stage = Stage::Playing;
        } else if self.is_finished() || turn.moves_made >= pace::MOST_MOVES_PLAYED_OUT {
            self.end_playing_out();
        } else {
            self.stage = Stage::Engine(turn);
        }
    }

    fn knows_a_win(&self) -> bool {
        let (Some(game), Some(analysis)) = (self.attempt.game(), self.analysis()) else {
            return false;
        };
        analysis.moves_for(game.now().player).next().is_some()
    }

    /// Chooses who starts, if that is still open, and otherwise moves for whoever's turn it is.
    fn move_well(&mut self) {
        if self.attempt.awaits_starter() {
            let side = self.attempt.step().kind.as_dyn().side();
            let outcome = self.attempt.shared.outcome();
            let starter = match outcome {
                Some(outcome) if outcome.winner(side) != Some(side) => Starter::Opponent,
                _ => Starter::Learner,
            };
            self.choose_starter(starter);
        } else if let Some(game) = &mut self.attempt.shared.game {
            // A computer in its seat might be one that makes mistakes.
            let computer = game.computer.take();
            game.reply();
            game.computer = computer;
        }
    }

    /// The class has had no game of its own to think over, so the last word need not wait.
    fn end_playing_out(&mut self) {
        self.stop_game();
        if self.next_disclosure() == Some(Disclosure::Then) {
            self.disclose(Disclosure::Then);
        }
    }
}
