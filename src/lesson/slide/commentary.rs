//! What a slide says of the thing that it disclosed last.

use std::iter;

use super::Slide;
use super::plan::Disclosure;
use crate::figure::{Figure, Mark};
use crate::lesson::Prose;
use crate::lesson::steps::Goal;
use crate::math::Outcome;
use crate::rules::explanation::Reason;
use crate::text::{Msg, msg};

/// The most winning moves, and the most details of a reason, that a slide lists.
const MOST_MOVES_LISTED: usize = 6;
const MOST_DETAILS: usize = 3;

/// Words beside the board, and the places on it that they point at.
#[derive(Default)]
pub struct Commentary {
    pub lines: Vec<Prose>,
    pub marks: Vec<Mark>,
}

impl Commentary {
    fn of_lines(lines: Vec<Prose>) -> Self {
        Self {
            lines,
            marks: Vec::new(),
        }
    }

    fn of_sentence(text: Msg) -> Self {
        Self::of_lines(vec![Prose::Engine(text)])
    }

    fn of_reason(reason: &Reason) -> Self {
        let mut lines = vec![Prose::Engine(reason.text.clone())];
        for detail in reason.details.iter().take(MOST_DETAILS) {
            lines.push(Prose::Engine(detail.text.clone()));
        }
        Self {
            lines,
            marks: reason.marks.clone(),
        }
    }
}

impl Slide {
    /// The words for what was disclosed last, or else the feedback on the last answer.
    pub fn commentary(&self) -> Commentary {
        let words = self.latest().and_then(|latest| self.comment_on(latest));
        words.unwrap_or_else(|| self.feedback())
    }

    /// The author's last word, under the answer if that is still what the slide says.
    fn last_word(&self) -> Option<Commentary> {
        let mut worded = self.disclosed().into_iter().filter(|item| item.has_words());
        let before = worded.rfind(|&item| item != Disclosure::Then);
        let answer = before.filter(|item| !matches!(item, Disclosure::Reason(_)));
        let words = answer.and_then(|answer| self.comment_on(answer));
        let mut commentary = words.unwrap_or_default();
        let then = self.attempt.step().then.clone()?;
        commentary.lines.push(Prose::Author(then));
        Some(commentary)
    }

    /// The diagram of the reason that was disclosed last.
    pub fn diagram(&self) -> Option<&Figure> {
        self.latest_reason()?.diagram.as_ref()
    }

    /// What stands in the board's place at that reason.
    pub fn frame(&self) -> Option<&Figure> {
        self.latest_reason()?.frame.as_ref()
    }

    fn latest_reason(&self) -> Option<&Reason> {
        match self.latest()? {
            Disclosure::Reason(index) => self.reason(index),
            _ => None,
        }
    }

    /// Where something has no words, those from before it stay.
    fn latest(&self) -> Option<Disclosure> {
        self.disclosed().into_iter().rfind(|item| item.has_words())
    }

    fn reason(&self, index: usize) -> Option<&Reason> {
        let explanation = &self.analysis()?.explanation;
        iter::once(&explanation.idea)
            .chain(&explanation.steps)
            .nth(index)
    }

    /// `None` if it has no words of its own, or none yet.
    fn comment_on(&self, disclosure: Disclosure) -> Option<Commentary> {
        match disclosure {
            Disclosure::Answer => {
                let state = self.attempt.state.as_dyn();
                let words = state.answer_in_words(&self.attempt.shared)?;
                Some(Commentary::of_sentence(words))
            }
            Disclosure::Verdict => {
                let outcome = self.analysis()?.known();
                let verdict = outcome.map_or_else(|| msg!("why-unknown"), Outcome::verdict);
                Some(Commentary::of_sentence(verdict))
            }
            Disclosure::Moves => self.winning_moves().map(Commentary::of_lines),
            Disclosure::Reveal(_) | Disclosure::Aids => None,
            Disclosure::Reason(index) => self.reason(index).map(Commentary::of_reason),
            Disclosure::Then => self.last_word(),
        }
    }

    /// How many there are, and the first few.
    fn winning_moves(&self) -> Option<Vec<Prose>> {
        let now = self.attempt.game()?.now();
        let analysis = now.analysis()?;
        let count = analysis.moves_for(now.player).count();
        let heading = if !analysis.complete {
            msg!("winning-at-least", n = count).capital()
        } else if count == 0 {
            msg!("slide-no-move")
        } else {
            msg!("winning-count", n = count)
        };
        let mut lines = vec![Prose::Engine(heading)];
        for winning in analysis.moves_for(now.player).take(MOST_MOVES_LISTED) {
            let words = now.position.describe(winning).words;
            lines.push(Prose::Engine(words.capital()));
        }
        Some(lines)
    }

    fn feedback(&self) -> Commentary {
        match self.is_move_right() {
            Some(true) => return Commentary::of_sentence(msg!("right-move")),
            Some(false) => return Commentary::of_sentence(msg!("talk-move-fails")),
            None => {}
        }
        // The feedback on a prediction holds the reason, which must wait to be disclosed.
        if self.attempt.step().goal() == Goal::Outcome {
            return Commentary::default();
        }
        match &self.attempt.shared.feedback {
            Some(feedback) => Commentary::of_lines(feedback.lines.clone()),
            None => Commentary::default(),
        }
    }
}
