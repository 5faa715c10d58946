//! An explanation as data: steps, each with the places on the board that it speaks of.

use crate::figure::{Figure, Mark, Spot};
use crate::math::Outcome;
use crate::math::partizan::Thermograph;
use crate::text::{Lang, Msg};

#[derive(Clone, Debug)]
pub struct Reason {
    pub text: Msg,
    pub marks: Vec<Mark>,
    /// The class of the position that an option leads to.
    pub badge: Option<Outcome>,
    pub diagram: Option<Figure>,
    /// A list under the step, such as the options and what each leads to.
    pub details: Vec<Reason>,
}

impl Reason {
    pub fn new(text: Msg) -> Self {
        Self {
            text: text.capital(),
            marks: Vec::new(),
            badge: None,
            diagram: None,
            details: Vec::new(),
        }
    }

    /// A step about a part on its own; `moved_to` gives it its place in a sum.
    pub fn at(text: Msg, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self::new(text).marking(spots.into_iter().map(|spot| spot.of(0)))
    }

    pub fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn with_details(self, details: Vec<Self>) -> Self {
        Self { details, ..self }
    }

    pub fn moved_to(mut self, part: usize) -> Self {
        self.marks.iter_mut().for_each(|mark| mark.part = part);
        self.details = self
            .details
            .into_iter()
            .map(|detail| detail.moved_to(part))
            .collect();
        self
    }
}

#[derive(Clone, Debug)]
pub struct Explanation {
    /// The reason in one sentence, for the tutor to quote.
    pub gist: Msg,
    /// A hint: what to aim for, without the move.
    pub idea: Msg,
    pub steps: Vec<Reason>,
}

impl Explanation {
    /// Each step, followed by its details; the flag is set on details.
    pub fn lines(&self, lang: Lang) -> Vec<(bool, String)> {
        let mut lines = Vec::new();
        for step in &self.steps {
            lines.push((false, step.text.say(lang)));
            lines.extend(
                step.details
                    .iter()
                    .map(|detail| (true, detail.text.say(lang))),
            );
        }
        lines
    }
}

/// The value of a partizan position, in the forms in which it is shown.
#[derive(Clone, Debug)]
pub struct CanonicalSummary {
    /// `None` if it is too long to print.
    pub notation: Option<String>,
    /// These two are folded to a readable length.
    pub symbols: String,
    pub tex: String,
    pub name: Msg,
    pub thermograph: Thermograph,
    /// The value of each part that is drawn.
    pub parts: Vec<String>,
    pub tags: Vec<Tag>,
}

/// The label of one of a part's independent regions.
#[derive(Clone, Debug)]
pub struct Tag {
    pub part: usize,
    pub spots: Vec<Spot>,
    pub text: String,
}
