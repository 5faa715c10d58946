//! `Choice`: the learner picks one of the author's options, until one is right.

use std::ops::RangeInclusive;

use super::shuffle::shuffle;
use super::{BoardFields, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::attempt::Guidance;
use crate::lesson::read::{LessonReader, counted};
use crate::lesson::{Prose, SharedState, Step, Text};
use crate::text::msg;

pub const FORMAT: StepFormat = StepFormat {
    name: "Choice",
    board: BoardFields::OptionalWithCard,
    read,
};

const OPTION_COUNT: RangeInclusive<usize> = 2..=12;
/// An earlier lesson may rely on its order, with an option such as "both of the above".
pub const FIRST_SHUFFLED_VERSION: u32 = 4;

/// A question with options, of which at least one is right.
#[derive(Clone, Debug)]
pub struct ChoiceStep {
    options: Vec<ChoiceOption>,
}

/// One answer that the learner can pick.
#[derive(Clone, Debug)]
pub struct ChoiceOption {
    pub text: Text,
    pub right: bool,
    /// What is said when it is picked.
    pub why: Option<Text>,
}

impl ChoiceStep {
    /// The options are shown in the order given.
    pub fn of(options: Vec<ChoiceOption>) -> Self {
        Self { options }
    }
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let list = fields.required("options");
    let is_ordered = fields.or_default("ordered", RonNode::flag);
    let list = list?;
    let options = list.list(|node| read_option(reader, node))?;
    if !options.iter().any(|option| option.right) {
        return list.fault(msg!("lesson-no-right-option"));
    }
    let mut options = counted(list, options, OPTION_COUNT)?;
    if reader.is_at_least(FIRST_SHUFFLED_VERSION) && !is_ordered {
        shuffle(&mut options, |option| &option.text);
    }
    Some(Kind::Choice(ChoiceStep { options }))
}

fn read_option(reader: &mut LessonReader, node: RonNode) -> Option<ChoiceOption> {
    let mut fields = node.fields()?;
    let text = reader.required_text(&mut fields, "text");
    let right = fields.or_default("right", RonNode::flag);
    let why = reader.optional_text(&mut fields, "why");
    fields.finish();
    Some(ChoiceOption {
        text: text?,
        right,
        why,
    })
}

impl StepKind for ChoiceStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Choice(ChoiceState {
            options: self.options.clone(),
            tried: vec![false; self.options.len()],
        })
    }
}

/// An attempt at a `Choice` step.
pub struct ChoiceState {
    pub options: Vec<ChoiceOption>,
    /// For each option, whether it has been picked.
    pub tried: Vec<bool>,
}

impl ChoiceState {
    pub fn choose(&mut self, index: usize, shared: &mut SharedState) {
        let Some(option) = self.options.get(index) else {
            return;
        };
        self.tried[index] = true;
        shared.record_option(&self.options, index);
        let lines = Vec::from_iter(option.why.clone().map(Prose::Author));
        if option.right {
            shared.accept(lines);
            shared.solved = true;
        } else {
            shared.reject(lines);
        }
    }
}

impl StepState for ChoiceState {
    fn show_answer(&mut self, shared: &mut SharedState) {
        for index in 0..self.options.len() {
            if self.options[index].right {
                self.choose(index, shared);
            }
        }
    }

    fn hide_answer(&mut self) {
        self.tried.fill(false);
    }
}
