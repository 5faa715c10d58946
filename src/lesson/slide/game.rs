//! A game that the class plays on a slide: it is offered, played, and then talked about.

use super::Slide;
use super::engine::EngineTurn;
use super::marker::Marker;
use super::reveals::PlaceInHistory;
use crate::lesson::steps::KindState;
use crate::lesson::steps::defend::Phase;
use crate::lesson::steps::play::Starter;
use crate::lesson::{Kind, Step};
use crate::play::Match;

/// What there is to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameKind {
    /// A lesson's game, to its end.
    Whole,
    /// One move, and the computer's answer if it is wrong.
    OneMove,
    /// A round against the sceptic for each case of a proof.
    Defence,
    /// A game of no lesson, whose every position can be explained.
    Lone,
}

impl GameKind {
    pub(super) fn of(step: &Step) -> Option<Self> {
        match step.kind {
            Kind::Play(_) => Some(Self::Whole),
            Kind::Move(_) => Some(Self::OneMove),
            Kind::Defend(_) => Some(Self::Defence),
            _ => None,
        }
    }
}

/// What the two keys are for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// Forward begins the game, and back still turns the page.
    Offered,
    /// Back moves the marker, and forward does what is marked.
    Playing,
    /// The engine is moving for the class.
    Engine(EngineTurn),
    /// Forward discloses, and back hides. A slide without a game is always at this stage.
    Disclosing,
}

impl Slide {
    /// Forgets what belonged to another position. Returns whether the game has moved on or back.
    pub(super) fn follow_game(&mut self) -> bool {
        let game = self.attempt.game();
        let place = game.map(PlaceInHistory::of);
        if let Some(game) = game {
            self.board_reveals.follow(game, self.attempt.step());
        }
        let has_changed = self.followed.is_some() && self.followed != place;
        self.followed = place;
        if has_changed && self.game_kind.is_some() {
            self.presses.clear();
            self.marker = Marker::default();
        }
        has_changed
    }

    /// A move that a person has made or taken back takes the game up, whatever the stage.
    pub(super) fn notice_moves(&mut self) {
        if !self.follow_game() {
            return;
        }
        self.is_as_left = false;
        self.engine_moves = 0;
        if self.game_kind.is_some() {
            self.stage = Stage::Playing;
        }
    }

    /// Brings the stage and the labels up to date, after any change that the slide made itself.
    pub(super) fn catch_up(&mut self) {
        self.follow_game();
        if self.stage == Stage::Playing && self.is_finished() {
            self.stage = Stage::Disclosing;
        }
        if self.is_class_to_move()
            && let Some(game) = self.attempt.game()
        {
            self.labels.follow(game, self.attempt.step().view);
        }
    }

    /// Whether the two keys are playing a game, and so turn no page.
    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Engine(_))
    }

    pub(super) fn is_class_to_move(&self) -> bool {
        match self.game_kind {
            Some(GameKind::Lone) => self.attempt.game().is_some_and(Match::awaits_human),
            Some(_) => self.attempt.may_move(),
            None => false,
        }
    }

    /// Whether the computer may move, given that it is its turn.
    pub(super) fn may_reply(&self) -> bool {
        match (self.game_kind, self.attempt.game()) {
            (None, _) => true,
            (Some(_), _) if self.stage != Stage::Playing => false,
            (Some(GameKind::Lone), _) | (_, None) => true,
            (Some(_), Some(game)) => self.attempt.state.as_dyn().lets_computer_move(game),
        }
    }

    /// Whether the computer is about to move, or to judge the class's move.
    pub(super) fn awaits_move(&self) -> bool {
        match (self.stage, self.attempt.game()) {
            (Stage::Engine(turn), _) => turn.is_one_move(),
            (Stage::Playing, Some(game)) => {
                let judges = matches!(self.game_kind, Some(GameKind::OneMove | GameKind::Defence));
                let is_judging = judges && !self.is_class_to_move() && game.status().is_some();
                is_judging || (game.awaits_computer() && self.may_reply())
            }
            _ => false,
        }
    }

    /// Whether nothing is left to play.
    pub(super) fn is_finished(&self) -> bool {
        let game = self.attempt.game();
        match self.game_kind {
            Some(GameKind::Whole | GameKind::Lone) => game.is_none_or(|game| game.now().is_over()),
            Some(GameKind::OneMove) => {
                game.is_none_or(|game| game.cursor() > 0) && !self.awaits_move()
            }
            Some(GameKind::Defence) => {
                !self.attempt.is_busy() && !self.attempt.state.as_dyn().has_entry()
            }
            None => false,
        }
    }

    /// Whether the one move that was asked for wins. `None` until it is made and judged.
    pub(super) fn is_move_right(&self) -> Option<bool> {
        let game = self.attempt.game()?;
        if self.game_kind != Some(GameKind::OneMove) || game.cursor() == 0 {
            return None;
        }
        let after = &game.plies()[1];
        let is_judged = after.outcome().is_some() || after.is_over();
        is_judged.then(|| after.winner_with_best_play() == Some(game.start().player))
    }

    pub(super) fn begin_game(&mut self) {
        self.stage = Stage::Playing;
        self.engine_moves = 0;
        if let KindState::Defend(defence) = &mut self.attempt.state
            && defence.phase() == Phase::Threatening
        {
            defence.go_on(&mut self.attempt.shared);
        }
    }

    pub(super) fn stop_game(&mut self) {
        self.stage = Stage::Disclosing;
        self.marker = Marker::default();
        self.presses.clear();
    }

    /// A game that has ended is set up again, and one that was stopped stays as it is.
    pub(super) fn offer_again(&mut self) {
        if let KindState::Defend(defence) = &mut self.attempt.state {
            defence.restart_case(&mut self.attempt.shared);
        } else if self.is_finished() && self.game_kind == Some(GameKind::Whole) {
            // This asks again who starts.
            let computer = self.attempt.game().and_then(|game| game.computer);
            self.attempt.restart();
            if let Some(game) = &mut self.attempt.shared.game {
                game.computer = computer;
            }
        } else if self.is_finished() {
            self.rewind();
        }
        self.presses.clear();
        self.stage = Stage::Offered;
    }

    /// Goes back to the game's first position.
    pub(super) fn rewind(&mut self) {
        if let Some(game) = &mut self.attempt.shared.game
            && game.cursor() > 0
        {
            game.rewind(0);
        }
        self.follow_game();
    }

    pub(super) fn choose_starter(&mut self, starter: Starter) {
        if let KindState::Play(play) = &mut self.attempt.state {
            play.choose_starter(starter, &mut self.attempt.shared);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.attempt.game().and_then(Match::undo_target).is_some()
    }

    /// Goes back to the last position at which a person was to move, if there is one.
    pub fn take_back(&mut self) {
        if let Some(game) = &mut self.attempt.shared.game
            && let Some(ply) = game.undo_target()
        {
            game.rewind(ply);
        }
        self.notice_moves();
        self.catch_up();
    }
}
