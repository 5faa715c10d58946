//! How far a slide has got through its plan: what each press has shown, and hiding it again.

use super::game::GameKind;
use super::plan::Disclosure;
use super::{Slide, pace};
use crate::lesson::steps::{Goal, KindState};

/// What one press has shown, so that one press can hide it again.
#[derive(Clone, Copy)]
pub(super) struct Press {
    entries: usize,
    disclosures: usize,
}

impl Slide {
    fn disclosed_count(&self) -> usize {
        self.presses.iter().map(|press| press.disclosures).sum()
    }

    /// What has been disclosed, oldest first.
    pub fn disclosed(&self) -> Vec<Disclosure> {
        let mut plan = self.plan();
        plan.truncate(self.disclosed_count());
        plan
    }

    pub(super) fn next_disclosure(&self) -> Option<Disclosure> {
        self.plan().get(self.disclosed_count()).copied()
    }

    /// Shows `next`, which is the next of the plan.
    pub(super) fn disclose(&mut self, next: Disclosure) {
        // The answer to a question is about the position that it was asked in.
        if next == Disclosure::Moves && self.game_kind == Some(GameKind::OneMove) {
            self.rewind();
        }
        if self.is_answer(next) {
            let state = self.attempt.state.as_dyn_mut();
            state.show_answer(&mut self.attempt.shared);
        }
        self.presses.push(Press {
            entries: 0,
            disclosures: 1,
        });
        if pace::THEN_COMES_WITH.contains(&next) {
            self.add_last_word();
        }
    }

    /// Adds the author's `then` to the last press, if nothing else comes before it.
    pub(super) fn add_last_word(&mut self) {
        if self.next_disclosure() == Some(Disclosure::Then)
            && let Some(press) = self.presses.last_mut()
        {
            press.disclosures += 1;
        }
    }

    /// Whether the next of the step's entries comes by itself, and not with all the rest. Each line
    /// of a proof is an idea.
    pub(super) fn is_next_entry_single(&self) -> bool {
        match self.attempt.state {
            KindState::Proof(_) => true,
            KindState::Defend(_) => false,
            KindState::Sort(_) => self.presses.len() < pace::SINGLE_CARDS,
            _ => self.presses.len() < pace::SINGLE_CASES,
        }
    }

    /// Gives up to `most` of the step's entries in one press.
    pub(super) fn show_entries(&mut self, most: usize) {
        let state = self.attempt.state.as_dyn_mut();
        let mut entries = 0;
        while entries < most && state.has_entry() {
            state.show_entry(&mut self.attempt.shared);
            entries += 1;
        }
        let is_whole = !state.has_entry();
        if entries > 1 {
            // It would speak of the last one alone.
            self.attempt.shared.feedback = None;
        }
        self.catch_up();
        self.presses.push(Press {
            entries,
            disclosures: 0,
        });
        // A proof has made its point by its end, where a table still has a pattern to be spotted.
        if is_whole
            && matches!(
                self.attempt.state,
                KindState::Proof(_) | KindState::Defend(_)
            )
        {
            self.add_last_word();
        }
    }

    /// Hides what the last press showed.
    pub(super) fn undo_press(&mut self) {
        let was_answered = self.is_answered();
        let entries = self.presses.pop().map_or(0, |press| press.entries);
        let hides_answer = was_answered && !self.is_answered();
        let state = self.attempt.state.as_dyn_mut();
        if hides_answer {
            state.hide_answer();
        }
        for _ in 0..entries {
            state.hide_entry(&mut self.attempt.shared);
        }
        self.attempt.shared.feedback = None;
    }

    fn is_answered(&self) -> bool {
        let mut disclosed = self.disclosed().into_iter();
        disclosed.any(|item| self.is_answer(item))
    }

    /// Whether the step's own state has to be told of `disclosure`.
    fn is_answer(&self, disclosure: Disclosure) -> bool {
        match self.attempt.step().goal() {
            Goal::Answer => disclosure == Disclosure::Answer,
            Goal::Outcome => disclosure == Disclosure::Verdict,
            Goal::Nothing | Goal::Entries | Goal::Moves => false,
        }
    }
}
