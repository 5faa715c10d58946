//! `Play`: the learner plays a whole game against a perfect opponent.

use serde::Deserialize;

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::attempt::{EngineHints, Guidance};
use crate::lesson::read::LessonReader;
use crate::lesson::{Feedback, Prose, SharedState, Step};
use crate::math::Player;
use crate::play::Match;
use crate::play::tutor::Tutoring;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Halt;

pub const FORMAT: StepFormat = StepFormat {
    name: "Play",
    board: BoardFields::Required,
    read,
};

/// Who starts, as the author writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
enum First {
    #[default]
    Learner,
    Opponent,
    /// The learner decides.
    Choose,
}

/// A game to be won.
#[derive(Clone, Copy, Debug)]
pub struct PlayStep {
    side: Player,
    first: First,
    /// Whether losing is the point.
    demo: bool,
}

fn read(_: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    Some(Kind::Play(PlayStep {
        side: fields.or_default("side", RonNode::choice),
        first: fields.or_default("first", RonNode::choice),
        demo: fields.or_default("demo", RonNode::flag),
    }))
}

impl PlayStep {
    /// A game in which the learner, as `side`, says who starts.
    pub fn choosing_starter(side: Player) -> Self {
        Self {
            side,
            first: First::Choose,
            demo: false,
        }
    }
}

impl StepKind for PlayStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Play(PlayState {
            step: *self,
            awaits_starter: self.first == First::Choose,
        })
    }

    /// Except in a demonstration, the learner must win with some starter that the step allows.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        let Some(position) = &step.position else {
            return Ok(None);
        };
        if self.demo {
            return Ok(None);
        }
        let starters = match self.first {
            First::Learner => vec![self.side],
            First::Opponent => vec![self.side.opponent()],
            First::Choose => vec![self.side, self.side.opponent()],
        };
        let mut can_win = false;
        for starter in starters {
            can_win |= solver.outcome(position)?.winner(starter) == Some(self.side);
        }
        if !can_win {
            return Ok(Some(msg!("lesson-unwinnable")));
        }
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Moves
    }

    fn side(&self) -> Player {
        self.side
    }

    fn first_player(&self) -> Player {
        match self.first {
            First::Learner | First::Choose => self.side,
            First::Opponent => self.side.opponent(),
        }
    }

    /// The game that opens a lesson is played before anything has been taught.
    fn expects_loss(&self, opens_lesson: bool) -> bool {
        self.demo || opens_lesson
    }
}

/// The learner's answer to "who starts?".
#[derive(Clone, Copy)]
pub enum Starter {
    Learner,
    Opponent,
}

/// An attempt at a `Play` step.
pub struct PlayState {
    step: PlayStep,
    awaits_starter: bool,
}

impl PlayState {
    /// Sets the board up again for `starter`. The seats stay as they are, since a presenter may
    /// have given both to people.
    pub fn choose_starter(&mut self, starter: Starter, shared: &mut SharedState) {
        let first = match starter {
            Starter::Learner => self.step.side,
            Starter::Opponent => self.step.side.opponent(),
        };
        if let Some(game) = &mut shared.game {
            let position = game.start().position.clone();
            *game = Match::explained_with(position, first, game.computer, shared.guidance.known);
        }
        self.awaits_starter = false;
        shared.feedback = None;
    }

    /// `None` until the game is over, and for a loss that the tutor's remark explains.
    fn verdict(&self, shared: &SharedState) -> Option<Feedback> {
        let now = shared.game.as_ref()?.now();
        if now.winner() == Some(self.step.side) {
            return Some(Feedback::right(msg!("you-won"), Vec::new()));
        }
        if !now.is_over() || shared.remark().is_some() {
            return None;
        }
        // No move gave the win away, so if the learner chose who starts, that choice did.
        let mut lines = Vec::new();
        if self.step.first == First::Choose && shared.guidance.tutoring != Tutoring::Silent {
            lines.push(Prose::Engine(msg!("lost-from-start")));
        }
        Some(Feedback::wrong(msg!("you-lost"), lines))
    }
}

impl StepState for PlayState {
    fn hints(&self, shared: &SharedState) -> EngineHints {
        if self.awaits_starter {
            EngineHints::for_outcome(shared)
        } else {
            EngineHints::for_move(self, shared)
        }
    }

    fn awaits_starter(&self) -> bool {
        self.awaits_starter
    }

    fn lets_learner_move(&self, _: &SharedState, _: &Match) -> bool {
        !self.awaits_starter
    }

    fn judge_game(&self, shared: &mut SharedState) {
        if !self.awaits_starter {
            let verdict = self.verdict(shared);
            shared.record_game(verdict);
        }
    }
}
