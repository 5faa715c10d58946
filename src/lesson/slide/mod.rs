//! A step as a class sees it: nothing is disclosed until it is asked for, and then an idea at a
//! time. Two keys, forward and back, do everything.
//!
//! | file | job |
//! |---|---|
//! | `talk` | the slides of a lesson in order, and the presses that wait their turn |
//! | `action` | what each key would do now, in words too, and doing it |
//! | `plan`, `pace` | what a slide has to disclose, and how much of it a press shows |
//! | `presses` | what each press has shown so far, and hiding it again |
//! | `reveals`, `seen` | the reveals of a board; the pictures that a talk has shown already |
//! | `commentary` | the words for what was disclosed |
//! | `game`, `engine` | a game that the class plays, and the moves that it leaves to the engine |
//! | `labels`, `marker` | the names by which moves are called out, and stepping through them |

mod action;
mod commentary;
mod engine;
mod game;
mod labels;
mod marker;
mod pace;
mod plan;
mod presses;
mod reveals;
mod seen;
mod talk;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use commentary::Commentary;
use game::{GameKind, Stage};
pub use labels::MoveLabel;
use labels::MoveLabels;
use marker::Marker;
use presses::Press;
use reveals::{BoardReveals, PlaceInHistory};
use seen::Seen;
pub use talk::{Click, Talk};

use super::attempt::Guidance;
use super::steps::one_move::MoveStep;
use super::steps::{Goal, KindState};
use super::{Attempt, Kind, Lesson, Step, Text};
use crate::explain::Analysis;
use crate::play::{Computer, Match, Strength};
use crate::rules::View;
use crate::rules::explanation::Concepts;

/// Who plays the game on a slide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    ClassAndComputer,
    TwoTeams,
}

/// An attempt that a clicker drives. It knows by itself all that it has to disclose.
pub struct Slide {
    pub attempt: Attempt,
    /// `None` unless the class has a game to play.
    game_kind: Option<GameKind>,
    stage: Stage,
    labels: MoveLabels,
    marker: Marker,
    /// How many moves in a row the class has left to the engine.
    engine_moves: usize,
    presses: Vec<Press>,
    /// Where the game stood when it was last looked at.
    followed: Option<PlaceInHistory>,
    board_reveals: BoardReveals,
    /// What the slides before it have shown.
    earlier: Seen,
    /// Whether it has been left, and nothing has happened on it since.
    is_as_left: bool,
}

impl Slide {
    fn new(attempt: Attempt, game_kind: Option<GameKind>) -> Self {
        let is_over = attempt.game().is_some_and(|game| game.now().is_over());
        let stage = if game_kind.is_some() && !is_over {
            Stage::Offered
        } else {
            Stage::Disclosing
        };
        let mut slide = Self {
            attempt,
            game_kind,
            stage,
            labels: MoveLabels::default(),
            marker: Marker::default(),
            engine_moves: 0,
            presses: Vec::new(),
            followed: None,
            board_reveals: BoardReveals::default(),
            earlier: Seen::default(),
            is_as_left: false,
        };
        slide.catch_up();
        slide
    }

    fn of_attempt(attempt: Attempt) -> Self {
        let game_kind = GameKind::of(attempt.step());
        Self::new(attempt, game_kind)
    }

    fn of_step(lesson: &Lesson, index: usize) -> Self {
        Self::of_attempt(Attempt::at(lesson, index))
    }

    /// A game on its own, as from the sandbox.
    pub fn of_game(game: Match, view: Option<View>) -> Self {
        let now = game.now();
        let step = Step {
            title: Some(Text::from(&now.position.title())),
            text: Text::from(&now.position.rule()),
            view,
            kind: Kind::Move(MoveStep::for_side(now.player)),
            ..Step::default()
        };
        let mut attempt = Attempt::new(Arc::new(step), Guidance::with_reasons(now.known));
        attempt.shared.game = Some(game);
        Self::new(attempt, Some(GameKind::Lone))
    }

    /// A step of no lesson, such as a plot on its own.
    pub fn of_lone_step(step: Arc<Step>) -> Self {
        let guidance = Guidance::with_reasons(Concepts::ALL);
        Self::of_attempt(Attempt::new(step, guidance))
    }

    /// Whether anything is written beside its card.
    pub fn has_prose(&self) -> bool {
        let step = self.attempt.step();
        step.title.is_some() || !step.text.0.is_empty()
    }

    /// A computer that is already playing keeps its side and its strength.
    fn seat(&mut self, seating: Seating) {
        // The sceptic is always the computer.
        if self.game_kind == Some(GameKind::Defence) {
            return;
        }
        let opponent = Computer {
            side: self.attempt.step().kind.as_dyn().side().opponent(),
            strength: Strength::Perfect,
        };
        if let Some(game) = &mut self.attempt.shared.game {
            game.computer = match seating {
                Seating::ClassAndComputer => game.computer.or(Some(opponent)),
                Seating::TwoTeams => None,
            };
        }
        self.marker = Marker::default();
    }

    /// Advances to the time `now`, in seconds. Returns whether anything is still to come.
    fn tick(&mut self, now: f64) -> bool {
        // This is read first, so that a job which ends during this call is followed by a tick.
        let was_busy = self.is_preparing() || matches!(self.stage, Stage::Engine(_));
        self.notice_moves();
        self.attempt.poll();
        self.fill_familiar_table();
        let may_reply = self.may_reply();
        let game = self.attempt.shared.game.as_mut();
        let is_thinking = game.is_some_and(|game| game.tick(now, may_reply));
        self.run_engine(now, is_thinking);
        self.catch_up();
        was_busy || is_thinking || self.is_preparing()
    }

    /// Whether a job has yet to give the slide something that it discloses.
    fn is_preparing(&self) -> bool {
        let awaits_chart = match &self.attempt.state {
            KindState::Plot(plot) => self.is_revealed_in_stages() && plot.surveys.is_running(),
            _ => false,
        };
        let is_searching = self.attempt.game().and_then(Match::status).is_some();
        let awaits_verdict = is_searching && self.attempt.step().goal() == Goal::Outcome;
        self.attempt.is_busy() || awaits_chart || awaits_verdict
    }

    /// Whether a press must wait, since what it would do is not yet settled.
    fn is_waiting(&self) -> bool {
        self.is_preparing() || self.awaits_move()
    }

    /// The analysis of the position on the board, once it is there.
    fn analysis(&self) -> Option<&Analysis> {
        self.attempt.game()?.now().analysis()
    }

    /// Puts the slide by, with its game and all that it has disclosed.
    fn leave(&mut self) {
        if self.stage != Stage::Disclosing {
            self.stage = Stage::Offered;
        }
        self.marker = Marker::default();
        self.is_as_left = true;
        if let Some(game) = &mut self.attempt.shared.game {
            game.pause();
        }
    }
}
