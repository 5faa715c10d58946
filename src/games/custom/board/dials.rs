//! The buttons that change a scripted part's sides, length and constants while it is edited.

use super::{LONGEST_CONSTANT_NAME, Picture};
use crate::games::custom::Custom;
use crate::rules::Part;
use crate::script::{Constant, LONGEST_LIST};
use crate::text::{Msg, abridge, msg};

/// What a pair of buttons changes while editing.
#[derive(Clone, Copy)]
pub enum Dial {
    /// The number with this index.
    Number(usize),
    Length,
    /// The constant with this index among those that can be set.
    Constant(usize),
}

impl Custom {
    pub(super) fn dials(&self) -> Vec<Dial> {
        let mut dials = match self.picture() {
            Picture::Rectangle(_) => vec![Dial::Number(0), Dial::Number(1)],
            _ if self.is_list() => vec![Dial::Length],
            _ => Vec::new(),
        };
        dials.extend((0..self.shown_constants().len()).map(Dial::Constant));
        dials
    }

    pub(super) fn dial_name(&self, dial: Dial) -> Msg {
        let name = match dial {
            Dial::Length => return msg!("dial-length"),
            Dial::Number(index) => &self.script.program.parameters[index],
            Dial::Constant(index) => &self.shown_constants()[index].name,
        };
        Msg::Raw(abridge(name, LONGEST_CONSTANT_NAME))
    }

    /// `None` if the dial is at its end.
    pub(super) fn turned(&self, dial: Dial, up: bool) -> Option<Part> {
        let change = if up { 1 } else { -1 };
        let mut script = self.script.clone();
        let mut numbers = self.numbers.clone();
        match dial {
            Dial::Number(index) => numbers[index] = (numbers[index] + change).max(1),
            Dial::Length if up && numbers.len() < LONGEST_LIST => numbers.push(1),
            Dial::Length if !up => numbers.truncate(numbers.len().checked_sub(1)?),
            Dial::Length => return None,
            Dial::Constant(index) => {
                let Constant { name, number } = &self.shown_constants()[index];
                let number = number
                    .checked_add(change)
                    .filter(|&number| number > i64::MIN)?;
                let settings = script.settings_with(script.settings.clone(), name, number);
                script = script.with(settings).ok()?;
            }
        }
        Some(Self::part(&script, &numbers))
    }
}
