//! The marker that one key steps through what the class can do, so that the other key can do it.
//! Its order is that of the labels, which know nothing of who wins.

use std::ops::Range;

use super::game::{GameKind, Stage};
use super::{MoveLabel, Slide, pace};
use crate::lesson::steps::PickDirection;
use crate::lesson::steps::play::Starter;
use crate::rules::Move;
use crate::text::{Msg, msg};

/// Something that can be marked.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Starter(Starter),
    /// The moves of one letter, by the index of their group.
    Group(usize),
    /// A move, by the index of its label.
    Move(usize),
    OtherGroup,
    TakeBack,
    Stop,
}

/// Where the marker stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Marker {
    /// The group whose moves it goes through, once one has been chosen.
    group: Option<usize>,
    /// An index into the choices. `None` while nothing is marked.
    at: Option<usize>,
}

impl Slide {
    /// Whether the class has something to decide.
    pub(super) fn has_choices(&self) -> bool {
        matches!(self.stage, Stage::Offered | Stage::Playing)
            && (self.is_class_to_move() || self.attempt.awaits_starter())
    }

    fn choices(&self) -> Vec<Choice> {
        if !self.has_choices() {
            return Vec::new();
        }
        if let Some(group) = self.marker.group {
            let moves = self.labels.moves_of(group).map(Choice::Move);
            return moves.chain([Choice::OtherGroup]).collect();
        }
        let mut choices: Vec<_> = if self.attempt.awaits_starter() {
            vec![
                Choice::Starter(Starter::Learner),
                Choice::Starter(Starter::Opponent),
            ]
        } else if self.labels.move_count() <= pace::MOST_MOVES_IN_ONE_STAGE {
            (0..self.labels.move_count()).map(Choice::Move).collect()
        } else {
            let groups = 0..self.labels.group_count();
            groups.map(|group| self.choice_of_group(group)).collect()
        };
        if self.can_take_back() {
            choices.push(Choice::TakeBack);
        }
        choices.push(Choice::Stop);
        choices
    }

    /// A letter with one move needs no second stage.
    fn choice_of_group(&self, group: usize) -> Choice {
        let moves = self.labels.moves_of(group);
        if moves.len() == 1 {
            Choice::Move(moves.start)
        } else {
            Choice::Group(group)
        }
    }

    pub(super) fn marked(&self) -> Option<Choice> {
        self.choices().get(self.marker.at?).copied()
    }

    /// Where the marker goes next. Past either end nothing is marked, except within a group.
    fn stepped(&self, direction: PickDirection) -> Option<usize> {
        let last = self.choices().len().checked_sub(1)?;
        let wraps = self.marker.group.is_some();
        match (self.marker.at, direction) {
            (None, PickDirection::Down) => Some(0),
            (None, PickDirection::Up) => Some(last),
            (Some(at), PickDirection::Down) if at >= last => wraps.then_some(0),
            (Some(0), PickDirection::Up) => wraps.then_some(last),
            (Some(at), PickDirection::Down) => Some(at + 1),
            (Some(at), PickDirection::Up) => Some(at - 1),
        }
    }

    pub(super) fn step_marker(&mut self, direction: PickDirection) {
        self.marker.at = self.stepped(direction);
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.marker = Marker::default();
        match choice {
            Choice::Starter(starter) => self.choose_starter(starter),
            Choice::Group(group) => {
                self.marker = Marker {
                    group: Some(group),
                    at: Some(0),
                };
            }
            Choice::Move(index) => {
                if let Some(chosen) = self.labels.chosen(index)
                    && let Some(game) = &mut self.attempt.shared.game
                {
                    game.play(chosen);
                }
            }
            Choice::OtherGroup => {}
            Choice::TakeBack => self.take_back(),
            Choice::Stop if self.game_kind == Some(GameKind::Lone) => self.give_answer(),
            Choice::Stop => self.stop_game(),
        }
        self.notice_moves();
    }

    /// The move that forward would play.
    pub fn picked(&self) -> Option<Move> {
        match self.marked()? {
            Choice::Move(index) => self.labels.chosen(index).cloned(),
            _ => None,
        }
    }

    /// Who would start, if that is what is marked.
    pub fn picked_starter(&self) -> Option<Starter> {
        match self.marked()? {
            Choice::Starter(starter) => Some(starter),
            _ => None,
        }
    }

    /// The labels for the board, with those that matter most first.
    pub fn move_labels(&self) -> Vec<MoveLabel> {
        if !self.has_choices() || !self.is_class_to_move() {
            return Vec::new();
        }
        let marked = match self.marked() {
            Some(Choice::Group(group)) => self.labels.moves_of(group),
            Some(Choice::Move(index)) => index..index + 1,
            _ => Range::default(),
        };
        self.labels.for_board(self.marker.group, marked)
    }

    pub(super) fn words_for_choice(&self, choice: Choice) -> Msg {
        match choice {
            Choice::Starter(Starter::Learner) => msg!("talk-go-first"),
            Choice::Starter(Starter::Opponent) => msg!("talk-go-second"),
            Choice::Group(group) => msg!("talk-choose", label = self.labels.group_name(group)),
            Choice::Move(index) => msg!("talk-play", label = self.labels.move_name(index)),
            Choice::OtherGroup => msg!("talk-other-letter"),
            Choice::TakeBack => msg!("take-back"),
            Choice::Stop if self.game_kind == Some(GameKind::Lone) => msg!("talk-verdict"),
            Choice::Stop => msg!("talk-stop"),
        }
    }

    /// Says what would be marked next.
    pub(super) fn words_for_marking(&self, direction: PickDirection) -> Msg {
        let at = self.stepped(direction);
        match at.and_then(|at| self.choices().get(at).copied()) {
            Some(Choice::Group(group)) => msg!("talk-mark", label = self.labels.group_name(group)),
            Some(Choice::Move(index)) => msg!("talk-mark", label = self.labels.move_name(index)),
            Some(other) => msg!("talk-mark-words", words = self.words_for_choice(other)),
            None => msg!("talk-mark-nothing"),
        }
    }
}
