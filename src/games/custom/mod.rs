//! A game whose moves the user has written as a script. It is impartial, and a part is one to four
//! numbers. Nothing else is known of it, so it is solved by search.

mod board;
mod examples;
mod notation;
mod script;
mod scripts;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub use examples::EXAMPLES;
pub use notation::{NAMES, TypedName, head, read, read_name};
use num_bigint::BigUint;
use script::{Numbers, Script};
use scripts::LONGEST_QUOTED_NAME;
pub use scripts::Scripts;
use smallvec::SmallVec;

use crate::math::Player;
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Scripted, Visitor};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

/// The board knows this many options.
const MOST_LISTED: usize = 400;
/// Enough options to see that there is a move.
const FIRST_BATCH: usize = 4;
/// Each run of a script starts from its first option again, so later batches grow quickly.
const SMALLEST_LATER_BATCH: usize = 1 << 12;
const BATCH_GROWTH: usize = 8;
/// What an option takes while its batch is held.
const OPTION_BYTES: usize = 160;
/// In characters: how much of a script's name stands beside the game's title.
const LONGEST_DETAIL: usize = 24;
/// In characters: how much of a part's notation the report of a fault quotes.
const LONGEST_QUOTED_PART: usize = 80;

/// A part under a scripted rule.
#[derive(Clone, Debug)]
struct Custom {
    script: Arc<Script>,
    /// As many as the script's arity. None is negative.
    numbers: Numbers,
    /// The first `MOST_LISTED` options, once the part is prepared. Equality ignores them.
    listed: OnceLock<Arc<[Numbers]>>,
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers && self.script == other.script
    }
}

impl Eq for Custom {}

impl Hash for Custom {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.script.hash(state);
        self.numbers.hash(state);
    }
}

/// The parts whose numbers, one part after another, are `numbers`.
fn parts_under(script: &Arc<Script>, numbers: &[i64]) -> impl Iterator<Item = Part> {
    numbers
        .chunks(script.arity)
        .map(move |numbers| Part::new(Custom::new(script, numbers.into())))
}

impl Custom {
    fn new(script: &Arc<Script>, numbers: Numbers) -> Self {
        Self {
            script: script.clone(),
            numbers,
            listed: OnceLock::new(),
        }
    }

    fn is_prepared(&self) -> bool {
        self.listed.get().is_some()
    }

    /// The first `most` options. The script is run only if those listed are not enough.
    fn first_options(&self, most: usize, budget: &Budget) -> Result<Vec<Numbers>, Halt> {
        if let Some(listed) = self.listed.get() {
            let is_complete = listed.len() < MOST_LISTED;
            if is_complete || most <= listed.len() {
                return Ok(listed[..most.min(listed.len())].to_vec());
            }
        }
        self.script
            .options(&self.numbers, most, budget, || self.quoted())
    }

    fn quoted(&self) -> Msg {
        let notation = format!("{} {}", self.head(), self.body());
        Msg::Raw(abridge(&notation, LONGEST_QUOTED_PART))
    }

    /// Offers the first `most` options, less those `offered` already. Gives how many there were,
    /// counting both.
    fn offer_batch(
        &self,
        offered: usize,
        most: usize,
        visitor: &mut Visitor,
    ) -> Result<usize, Halt> {
        let options = self.first_options(most, visitor.budget)?;
        for option in options.iter().skip(offered) {
            let parts: SmallVec<[Part; 4]> = parts_under(&self.script, option).collect();
            visitor.offer(&parts)?;
        }
        Ok(options.len())
    }
}

impl Rules for Custom {
    fn head(&self) -> String {
        head(&self.script.name)
    }

    fn body(&self) -> String {
        let texts: Vec<_> = self.numbers.iter().map(i64::to_string).collect();
        texts.join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-custom")
    }

    fn detail(&self) -> Option<Msg> {
        Some(Msg::Raw(abridge(&self.script.name, LONGEST_DETAIL)))
    }

    fn rule(&self) -> Msg {
        let name = abridge(&self.script.name, LONGEST_QUOTED_NAME);
        msg!("rule-custom", name)
    }

    /// A script cannot be paused, so it is run again for more options when the visitor still wants
    /// them. It keeps no state, so each run gives the same options in the same order.
    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let mut offered = 0;
        let mut most = if self.is_prepared() {
            MOST_LISTED
        } else {
            FIRST_BATCH
        };
        loop {
            let bytes = most.saturating_mul(OPTION_BYTES);
            visitor.budget.hold(bytes)?;
            let found = self.offer_batch(offered, most, visitor);
            visitor.budget.release(bytes);
            if found? < most {
                return Ok(());
            }
            offered = most;
            most = (BATCH_GROWTH * most).max(SMALLEST_LATER_BATCH);
        }
    }

    fn is_heap(&self) -> bool {
        self.script.arity == 1
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            numbered: Some(self),
            resizable: Some(self),
            scripted: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.script.name == other.script.name
    }
}

impl Numbered for Custom {
    fn numbers(&self) -> Vec<BigUint> {
        self.numbers
            .iter()
            .map(|number| number.unsigned_abs().into())
            .collect()
    }

    fn number_name(&self, index: usize) -> Option<Msg> {
        if self.is_heap() {
            return None;
        }
        ('a'..='z').nth(index).map(|letter| Msg::Raw(letter.into()))
    }
}

impl Resizable for Custom {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let numbers = sizes.iter().map(|&size| i64::from(size)).collect();
        Ok(Part::new(Self::new(&self.script, numbers)))
    }
}

impl Scripted for Custom {
    fn script_name(&self) -> &str {
        &self.script.name
    }

    fn script_text(&self) -> &str {
        &self.script.text
    }

    fn prepare(&self, budget: &Budget) -> Flow {
        if !self.is_prepared() {
            let options = self.first_options(MOST_LISTED, budget)?;
            self.listed.get_or_init(|| options.into());
        }
        Ok(())
    }
}
