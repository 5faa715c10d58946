//! Reading the fields `duel` and `again`, which make a step a test and give it more chances.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{LessonReader, counted};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::{Kind, Step};
use crate::text::msg;

const AGAIN_COUNT: RangeInclusive<usize> = 0..=4;

/// Where a step is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nesting {
    InLesson,
    InAgain,
}

impl LessonReader {
    /// Reads both fields into `step`. `kind` is `None` if it was faulty.
    pub(super) fn duel_and_again(
        &mut self,
        fields: &mut RonFields,
        nesting: Nesting,
        kind: Option<&Kind>,
        step: &mut Step,
    ) {
        let duel = fields.optional("duel");
        let again = fields.optional("again");
        if nesting == Nesting::InAgain {
            for node in duel
                .into_iter()
                .chain(again)
                .chain(fields.optional("hidden"))
            {
                node.fault::<()>(msg!("lesson-inside-again"));
            }
            return;
        }
        if let Some(node) = duel
            && node.flag() == Some(true)
        {
            step.duel = true;
            self.check_duel(node, kind, step);
        }
        if let Some(list) = again {
            step.again = self.again(list, step).unwrap_or_default();
        }
    }

    fn check_duel(&mut self, node: RonNode, kind: Option<&Kind>, step: &Step) {
        let is_unsuitable = |kind: &Kind| !matches!(kind, Kind::Play(_)) || is_demonstration(kind);
        if step.challenge || kind.is_some_and(is_unsuitable) {
            node.fault::<()>(msg!("lesson-bad-duel"));
        } else if self.has_duel && !step.hidden {
            node.fault::<()>(msg!("lesson-second-duel"));
        }
        self.has_duel |= !step.hidden;
    }

    fn again(&mut self, list: RonNode, outer: &Step) -> Option<Vec<Arc<Step>>> {
        if !outer.challenge && !outer.duel {
            return list.fault(msg!("lesson-needless-again"));
        }
        let steps = list.list(|node| self.step_in_again(node, outer))?;
        counted(list, steps, AGAIN_COUNT)
    }

    fn step_in_again(&mut self, node: RonNode, outer: &Step) -> Option<Arc<Step>> {
        let mut step = Arc::unwrap_or_clone(self.step(node, Nesting::InAgain)?);
        if !step.is_task() || is_demonstration(&step.kind) {
            return node.fault(msg!("lesson-again-no-task"));
        }
        if step.title.is_none() {
            step.title.clone_from(&outer.title);
        }
        Some(Arc::new(step))
    }
}

fn is_demonstration(kind: &Kind) -> bool {
    let opens_lesson = false;
    kind.as_dyn().expects_loss(opens_lesson)
}
