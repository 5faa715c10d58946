//! What an attempt has whatever its kind: the game on its board, and how the learner is doing.

use std::sync::Arc;

use super::Guidance;
use super::recording::Recorder;
use crate::explain::Analysis;
use crate::figure::diagrams::Diagram;
use crate::lesson::steps::{Goal, StepState};
use crate::lesson::{Kind, Prose, Step};
use crate::math::Outcome;
use crate::play::tutor::{self, Remark, Tutoring};
use crate::play::{Computer, Match, Ply, Strength};
use crate::rules::Move;
use crate::text::{Msg, msg};

/// What is said of the learner's latest answer.
#[derive(Clone, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    pub heading: Msg,
    pub lines: Vec<Prose>,
}

impl Feedback {
    pub fn right(heading: Msg, lines: Vec<Prose>) -> Self {
        Self {
            is_right: true,
            heading,
            lines,
        }
    }

    pub fn wrong(heading: Msg, lines: Vec<Prose>) -> Self {
        Self {
            is_right: false,
            heading,
            lines,
        }
    }
}

/// The part of an attempt that every kind of step has.
pub struct SharedState {
    pub step: Arc<Step>,
    pub guidance: Guidance,
    /// The game on the board, if there is one.
    pub game: Option<Match>,
    /// The figure in the board's place, as it has been dragged.
    pub diagram: Option<Diagram>,
    /// Once it is true, it stays so.
    pub solved: bool,
    /// The learner answered wrongly at some point.
    pub missed: bool,
    /// The answer was given away, so no star is earned.
    pub told: bool,
    pub feedback: Option<Feedback>,
    /// `None` unless the step is homework.
    pub(super) recorder: Option<Recorder>,
}

impl SharedState {
    pub(super) fn new(step: Arc<Step>, guidance: Guidance) -> Self {
        let kind = step.kind.as_dyn();
        let first = kind.first_player();
        let computer = Computer {
            side: kind.side().opponent(),
            strength: Strength::Perfect,
        };
        let played = step.position.as_ref().filter(|_| kind.plays_its_position());
        let position = played.map(|given| given.viewed(step.view));
        Self {
            game: position.map(|position| {
                Match::explained_with(position, first, Some(computer), guidance.known)
            }),
            diagram: step.diagram.clone(),
            solved: !step.is_task(),
            step,
            guidance,
            missed: false,
            told: false,
            feedback: None,
            recorder: None,
        }
    }

    /// The analysis of the position that the step starts from, once it is there.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.game.as_ref()?.start().analysis()
    }

    /// The outcome of that position, if it is known.
    pub fn outcome(&self) -> Option<Outcome> {
        self.analysis()?.known()
    }

    /// The engine's reason in one sentence, if the tutor may give it.
    pub fn gist(&self, analysis: Option<&Analysis>) -> Option<Prose> {
        // The author's own words, where there are any, say it for this lesson.
        if self.guidance.tutoring != Tutoring::Reasons || self.step.then.is_some() {
            return None;
        }
        Some(Prose::Engine(analysis?.explanation.gist.clone()))
    }

    /// Says that an answer is right. That need not solve the step.
    pub fn accept(&mut self, lines: Vec<Prose>) {
        self.feedback = Some(Feedback::right(msg!("answer-right"), lines));
    }

    /// Says that an answer is wrong, and counts it as a miss. Whoever has solved the step is only
    /// looking around, which is none.
    pub fn reject(&mut self, lines: Vec<Prose>) {
        self.missed |= !self.solved;
        self.feedback = Some(Feedback::wrong(msg!("answer-wrong"), lines));
    }

    /// Records what the moves have come to, which is `None` while they settle nothing.
    pub fn record_game(&mut self, verdict: Option<Feedback>) {
        if let Some(verdict) = &verdict {
            self.solved |= verdict.is_right || self.guidance.expects_loss;
        }
        self.feedback = verdict;
    }

    /// Whether it is the learner's turn, and the kind lets them take it.
    pub(super) fn may_move(&self, state: &dyn StepState) -> bool {
        let game = self.game.as_ref();
        game.is_some_and(|game| game.awaits_human() && state.lets_learner_move(self, game))
    }

    /// Makes the learner's move, which `Attempt::may_move` must allow. If it is an answer, the
    /// feedback on the last one goes.
    pub fn play(&mut self, chosen: &Move) {
        self.record_move(chosen);
        let Some(game) = &mut self.game else {
            return;
        };
        game.play(chosen);
        if self.step.goal() == Goal::Moves {
            self.feedback = None;
        }
    }

    /// Whether a move or the choice of who starts has given up a game that the learner was to win.
    /// It does not depend on what the tutor may say.
    pub(super) fn has_let_win_go(&self) -> bool {
        let is_game = matches!(self.step.kind, Kind::Move(_) | Kind::Play(_));
        if !is_game || self.guidance.expects_loss {
            return false;
        }
        let opponent = self.step.kind.as_dyn().side().opponent();
        let is_gone = |ply: &Ply| ply.is_drawn() || ply.winner_with_best_play() == Some(opponent);
        let game = self.game.as_ref();
        game.is_some_and(|game| game.plies().iter().any(is_gone))
    }

    /// The tutor's word on a move that gave the win away. Moves that are only tried out get none.
    pub fn remark(&self) -> Option<Remark> {
        if self.step.goal() != Goal::Moves {
            return None;
        }
        tutor::remark(self.game.as_ref()?, self.guidance.tutoring)
    }
}
