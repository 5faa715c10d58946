//! An attempt at a `Proof` step: the lines so far, and the picture that goes with the last.

use super::{ProofBoards, ProofCard, ProofStep};
use crate::lesson::attempt::{EngineHints, plain_hint};
use crate::lesson::exhibit::StillBoard;
use crate::lesson::steps::StepState;
use crate::lesson::steps::preparation::Preparation;
use crate::lesson::steps::shuffle::shuffle;
use crate::lesson::{Feedback, Prose, SharedState, Step};
use crate::play::tutor::Hint;
use crate::text::msg;
use crate::work::JobStatus;

/// What has become of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardStanding {
    InHand,
    Laid,
    /// It is false, and has been tried.
    Refuted,
}

/// A proof, as far as it has been built.
pub struct ProofState {
    pub cards: Vec<ProofCard>,
    /// The indices of all the cards, in the order in which they are offered.
    dealt: Vec<usize>,
    /// The indices of the cards that have been laid, in order.
    lines: Vec<usize>,
    refuted: Vec<usize>,
    /// The card whose picture is on show.
    pictured: Option<usize>,
    boards: Preparation<ProofBoards>,
}

impl ProofState {
    pub(super) fn new(proof: &ProofStep, step: &Step) -> Self {
        let mut dealt: Vec<_> = proof.cards.iter().enumerate().collect();
        shuffle(&mut dealt, |(_, card)| &card.text);
        let mut dealt: Vec<_> = dealt.into_iter().map(|(index, _)| index).collect();
        let true_cards = dealt.iter().filter(|&&index| !proof.cards[index].is_false);
        if true_cards.is_sorted() {
            dealt.reverse();
        }
        let copy = proof.clone();
        let step = step.clone();
        Self {
            cards: proof.cards.clone(),
            dealt,
            lines: Vec::new(),
            refuted: Vec::new(),
            pictured: None,
            boards: Preparation::spawn(move |budget| copy.boards(&step, budget)),
        }
    }

    /// The indices of the cards that have been laid, in order.
    pub fn lines(&self) -> &[usize] {
        &self.lines
    }

    /// The indices of the cards that have not, as they are offered.
    pub fn hand(&self) -> Vec<usize> {
        let is_left = |index: &usize| self.standing(*index) != CardStanding::Laid;
        self.dealt.iter().copied().filter(is_left).collect()
    }

    pub fn standing(&self, index: usize) -> CardStanding {
        if self.lines.contains(&index) {
            CardStanding::Laid
        } else if self.refuted.contains(&index) {
            CardStanding::Refuted
        } else {
            CardStanding::InHand
        }
    }

    /// Whether the card is true, and all that it rests on has been laid.
    pub fn follows(&self, index: usize) -> bool {
        let card = &self.cards[index];
        let is_laid = |premise: &usize| self.lines.contains(premise);
        !card.is_false && !is_laid(&index) && card.premises.iter().all(is_laid)
    }

    /// The card that the author would lay next. `None` once the proof is whole.
    pub fn next_card(&self) -> Option<usize> {
        (0..self.cards.len()).find(|&index| self.follows(index))
    }

    /// The card whose picture is on show.
    pub fn pictured(&self) -> Option<usize> {
        self.pictured
    }

    /// The board on show. With none, it is the attempt's diagram, if there is one.
    pub fn board(&self) -> Option<&StillBoard> {
        let boards = self.boards.ready()?;
        match self.pictured {
            Some(index) => boards.of_cards[index].as_ref(),
            None => boards.of_step.as_ref(),
        }
    }

    /// Whether the step or any card has a picture, so that room is kept for one.
    pub fn has_pictures(&self, step: &Step) -> bool {
        step.position.is_some()
            || step.diagram.is_some()
            || (0..self.cards.len()).any(|index| self.has_picture(index))
    }

    fn has_picture(&self, index: usize) -> bool {
        let picture = &self.cards[index].picture;
        picture.changes_board() || picture.diagram.is_some()
    }

    /// Tries a card as the next line.
    pub fn lay(&mut self, index: usize, shared: &mut SharedState) {
        shared.record_card(self, index);
        let card = &self.cards[index];
        let why = Vec::from_iter(card.why.clone().map(Prose::Author));
        if card.is_false {
            self.refuted.push(index);
            shared.missed = true;
            shared.feedback = Some(Feedback::wrong(msg!("proof-false"), why));
            self.look_at(index, shared);
        } else if self.follows(index) {
            self.lines.push(index);
            let is_whole = self.next_card().is_none();
            let heading = if is_whole {
                msg!("proof-whole")
            } else {
                msg!("proof-follows")
            };
            shared.feedback = Some(Feedback::right(heading, why));
            shared.solved |= is_whole;
            self.look_at(index, shared);
        } else if !self.lines.contains(&index) {
            let lines = vec![Prose::Engine(msg!("proof-early-why"))];
            shared.missed = true;
            shared.feedback = Some(Feedback::wrong(msg!("proof-early"), lines));
        }
    }

    /// Shows the card's picture or, if it has none, that of the last line that has one.
    pub fn look_at(&mut self, index: usize, shared: &mut SharedState) {
        let latest_first = self.lines.iter().rev().copied();
        let mut candidates = [index].into_iter().chain(latest_first);
        let pictured = candidates.find(|&card| self.has_picture(card));
        self.picture(pictured, shared);
    }

    /// A diagram stays as the learner has dragged it, until another card's takes its place.
    fn picture(&mut self, pictured: Option<usize>, shared: &mut SharedState) {
        if self.pictured == pictured {
            return;
        }
        self.pictured = pictured;
        shared.diagram = match pictured {
            Some(index) => self.cards[index].picture.diagram.clone(),
            None => shared.step.diagram.clone(),
        };
    }
}

impl StepState for ProofState {
    /// How to look for the next line, and then where it lies.
    fn hints(&self, _: &SharedState) -> EngineHints {
        let Some(next) = self.next_card() else {
            return EngineHints::default();
        };
        let place = self.hand().iter().position(|&index| index == next);
        let telling = Hint {
            tells: true,
            ..plain_hint(msg!("hint-proof-card", n = place.unwrap_or(0) + 1))
        };
        EngineHints {
            hints: vec![plain_hint(msg!("hint-proof")), telling],
            subject: self.lines.len() as u64,
        }
    }

    fn poll(&mut self, shared: &mut SharedState) {
        self.boards.poll(shared);
    }

    fn status(&self) -> Option<JobStatus> {
        self.boards.status()
    }

    fn has_entry(&self) -> bool {
        self.next_card().is_some()
    }

    /// A class sees the proof in the author's order, without the false cards.
    fn show_entry(&mut self, shared: &mut SharedState) {
        if let Some(next) = self.next_card() {
            self.lay(next, shared);
        }
    }

    fn hide_entry(&mut self, shared: &mut SharedState) {
        self.lines.pop();
        match self.lines.last() {
            Some(&last) => self.look_at(last, shared),
            None => self.picture(None, shared),
        }
    }
}
