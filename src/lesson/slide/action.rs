//! What each of the two keys would do now. The words on screen and the deed both come from here, so
//! they cannot differ.

use super::engine::Reach;
use super::game::{GameKind, Stage};
use super::marker::Choice;
use super::plan::{Disclosure, WHOLE};
use super::{Slide, pace};
use crate::lesson::steps::{KindState, PickDirection};
use crate::text::{Msg, msg};

/// What a press does on a slide.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Begin,
    Mark(PickDirection),
    Choose(Choice),
    LeaveToEngine(Reach),
    /// Stops the engine, so that the class plays on.
    TakeOver,
    /// Ends the game, and discloses what comes first.
    GiveAnswer,
    OfferAgain,
    EarlierCase,
    OneEntry,
    AllEntries,
    Disclose(Disclosure),
    Hide,
}

impl Slide {
    /// `None` if the slide has nothing left.
    pub(super) fn forward_action(&self) -> Option<Action> {
        match self.stage {
            Stage::Offered => Some(Action::Begin),
            Stage::Playing => Some(self.forward_in_game()),
            Stage::Engine(_) => Some(Action::LeaveToEngine(Reach::EndAtOnce)),
            Stage::Disclosing if !self.attempt.state.as_dyn().has_entry() => {
                self.next_disclosure().map(Action::Disclose)
            }
            Stage::Disclosing if self.is_next_entry_single() => Some(Action::OneEntry),
            Stage::Disclosing => Some(Action::AllEntries),
        }
    }

    fn forward_in_game(&self) -> Action {
        if let Some(choice) = self.marked() {
            return Action::Choose(choice);
        }
        let may_single = self.engine_moves < pace::SINGLE_ENGINE_MOVES;
        match self.game_kind {
            Some(GameKind::Defence) => Action::OneEntry,
            Some(GameKind::OneMove) => Action::GiveAnswer,
            _ if may_single || self.attempt.awaits_starter() => {
                Action::LeaveToEngine(Reach::OneMove)
            }
            _ => Action::LeaveToEngine(Reach::End),
        }
    }

    /// `None` if the slide has nothing to undo from this visit.
    pub(super) fn back_action(&self) -> Option<Action> {
        if self.is_as_left {
            return None;
        }
        match self.stage {
            Stage::Offered => match &self.attempt.state {
                KindState::Defend(state) if state.case_index() > 0 => Some(Action::EarlierCase),
                // It has no page to turn back to.
                _ if self.game_kind == Some(GameKind::Lone) => Some(Action::GiveAnswer),
                _ => None,
            },
            Stage::Playing if self.has_choices() => Some(Action::Mark(PickDirection::Down)),
            Stage::Playing => Some(Action::OfferAgain),
            Stage::Engine(_) => Some(Action::TakeOver),
            Stage::Disclosing => self.back_from_disclosing(),
        }
    }

    fn back_from_disclosing(&self) -> Option<Action> {
        if self.is_finished() {
            Some(Action::OfferAgain)
        } else if !self.presses.is_empty() {
            Some(Action::Hide)
        } else if self.game_kind.is_some() {
            Some(Action::OfferAgain)
        } else {
            self.can_take_back()
                .then_some(Action::Choose(Choice::TakeBack))
        }
    }

    /// What an arrow does, if there is something to mark.
    pub(super) fn pick_action(&self, direction: PickDirection) -> Option<Action> {
        self.has_choices().then_some(Action::Mark(direction))
    }

    pub(super) fn perform(&mut self, action: Action) {
        self.is_as_left = false;
        match action {
            Action::Begin => self.begin_game(),
            Action::Mark(direction) => {
                self.stage = Stage::Playing;
                self.step_marker(direction);
            }
            Action::Choose(choice) => self.choose(choice),
            Action::LeaveToEngine(reach) => self.hand_to_engine(reach),
            Action::TakeOver => self.begin_game(),
            Action::GiveAnswer => self.give_answer(),
            Action::OfferAgain => self.offer_again(),
            Action::EarlierCase => {
                let state = self.attempt.state.as_dyn_mut();
                state.hide_entry(&mut self.attempt.shared);
            }
            Action::OneEntry => self.show_entries(1),
            Action::AllEntries => self.show_entries(usize::MAX),
            Action::Disclose(next) => self.disclose(next),
            Action::Hide => self.undo_press(),
        }
        self.catch_up();
    }

    pub(super) fn give_answer(&mut self) {
        self.stop_game();
        if let Some(next) = self.next_disclosure() {
            self.disclose(next);
        }
    }

    /// Ends any game, and discloses all that there is.
    pub(super) fn reveal_all(&mut self) {
        if self.stage != Stage::Disclosing {
            self.stop_game();
        }
        while let Some(action) = self.forward_action() {
            self.perform(action);
        }
    }

    /// `action` in a few words, which give nothing away.
    pub(super) fn words_for(&self, action: Action) -> Msg {
        let is_under_way = self.attempt.game().is_some_and(|game| game.cursor() > 0);
        let is_defence = self.game_kind == Some(GameKind::Defence);
        match action {
            Action::Begin if is_under_way => msg!("talk-play-on"),
            Action::Begin if self.game_kind == Some(GameKind::OneMove) => msg!("talk-ask-move"),
            Action::Begin => msg!("talk-begin"),
            Action::Mark(direction) => self.words_for_marking(direction),
            Action::Choose(choice) => self.words_for_choice(choice),
            Action::LeaveToEngine(Reach::OneMove) if self.attempt.awaits_starter() => {
                msg!("talk-engine-chooses")
            }
            Action::LeaveToEngine(Reach::OneMove) => msg!("talk-engine-moves"),
            Action::LeaveToEngine(Reach::End) => msg!("talk-engine-finishes"),
            Action::LeaveToEngine(Reach::EndAtOnce) => msg!("talk-hurry"),
            Action::TakeOver => msg!("talk-play-on"),
            Action::GiveAnswer if self.game_kind == Some(GameKind::Lone) => msg!("talk-verdict"),
            Action::GiveAnswer => msg!("talk-answer"),
            Action::OfferAgain if is_defence => msg!("talk-case-again"),
            Action::OfferAgain if self.is_finished() => msg!("talk-play-again"),
            Action::OfferAgain => msg!("talk-back-to-game"),
            Action::EarlierCase => msg!("talk-earlier-case"),
            Action::OneEntry => self.words_for_entry(),
            Action::AllEntries => msg!("talk-rest"),
            Action::Disclose(Disclosure::Reveal(_)) if self.plots_points() => msg!("talk-points"),
            Action::Disclose(next) => words_for_disclosure(next),
            Action::Hide => msg!("talk-hide"),
        }
    }

    fn words_for_entry(&self) -> Msg {
        match &self.attempt.state {
            KindState::Defend(_) if self.is_class_to_move() => msg!("talk-answer"),
            KindState::Defend(defence) => defence.onward().unwrap_or_else(|| msg!("talk-reason")),
            KindState::Proof(_) => msg!("talk-next-line"),
            _ => msg!("talk-one-more"),
        }
    }
}

fn words_for_disclosure(disclosure: Disclosure) -> Msg {
    match disclosure {
        Disclosure::Answer => msg!("talk-answer"),
        Disclosure::Verdict => msg!("talk-verdict"),
        Disclosure::Moves => msg!("talk-moves"),
        Disclosure::Aids => msg!("talk-aids"),
        Disclosure::Reveal(WHOLE) => msg!("talk-rest"),
        Disclosure::Reveal(_) => msg!("talk-one-more"),
        Disclosure::Reason(0) => msg!("talk-reason"),
        Disclosure::Reason(_) => msg!("talk-reason-on"),
        Disclosure::Then => msg!("talk-then"),
    }
}
