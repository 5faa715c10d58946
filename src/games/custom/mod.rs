//! A game whose moves the user has written as a script. A part is one to four numbers, or a list,
//! and the two players may have different moves. Nothing else is known of it, so it is solved by
//! search.

mod board;
mod examples;
mod notation;
mod script;
mod scripts;
mod search;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub use examples::{EXAMPLES, example_rule, example_title};
pub use notation::{NAMES, TypedName, eat_constant, head, read, read_name, skip_settings};
use num_bigint::BigUint;
use script::Script;
use scripts::LONGEST_QUOTED_NAME;
pub use scripts::Scripts;
use search::GrundySearch;

use super::nim;
use crate::math::Player;
use crate::rules::{
    Abilities, Numbered, Part, PartizanTheory, Resizable, Rules, ScriptSearch, Scripted, Visitor,
};
use crate::script::{Constant, Numbers, Parts, Program, Shape};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

/// The board knows this many options of each player.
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

/// A part under a scripted rule.
#[derive(Clone, Debug)]
struct Custom {
    script: Arc<Script>,
    /// As many as the script's shape says, or none where nothing is left. None is negative.
    numbers: Numbers,
    /// The first `MOST_LISTED` options for each of the script's sides, once the part is prepared.
    /// Equality ignores them.
    listed: OnceLock<Arc<[Vec<Parts>]>>,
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

impl Custom {
    fn part(script: &Arc<Script>, numbers: &[i64]) -> Part {
        Part::new(Self {
            script: script.clone(),
            numbers: numbers.into(),
            listed: OnceLock::new(),
        })
    }

    /// An option as the parts that take this one's place. A position cannot be written without any,
    /// so a split into none leaves one that has no move. An empty list might have some.
    fn parts_of(&self, option: &Parts) -> Vec<Part> {
        match self.script.shape() {
            _ if !option.is_empty() => option
                .iter()
                .map(|part| Self::part(&self.script, part))
                .collect(),
            Shape::Fixed(_) => vec![Self::part(&self.script, &[])],
            Shape::List => vec![nim::heap(BigUint::ZERO)],
        }
    }

    /// The reverse of `parts_of`.
    fn option_of(&self, parts: &[Part]) -> Parts {
        let own = parts.iter().filter_map(Part::downcast::<Self>);
        own.map(|part| part.numbers.clone())
            .filter(|numbers| !self.script.is_nothing(numbers))
            .collect()
    }

    fn is_prepared(&self) -> bool {
        self.listed.get().is_some()
    }

    /// `player`'s listed options, once the part is prepared.
    fn prepared_options(&self, player: Player) -> Option<&[Parts]> {
        Some(&self.listed.get()?[self.script.side_of(player) as usize])
    }

    /// The first `most` options. The script is run only if those listed are not enough.
    fn first_options(
        &self,
        player: Player,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Parts>, Halt> {
        if let Some(listed) = self.prepared_options(player) {
            let is_complete = listed.len() < MOST_LISTED;
            if is_complete || most <= listed.len() {
                return Ok(listed[..most.min(listed.len())].to_vec());
            }
        }
        self.script.options(&self.numbers, player, most, budget)
    }

    fn offer_batch(&self, options: &[Parts], visitor: &mut Visitor) -> Flow {
        let bytes = options.len() * OPTION_BYTES;
        visitor.budget.hold(bytes)?;
        let flow = options
            .iter()
            .try_for_each(|option| visitor.offer(&self.parts_of(option)));
        visitor.budget.release(bytes);
        flow
    }
}

impl Rules for Custom {
    fn head(&self) -> String {
        notation::full_head(&self.script)
    }

    fn body(&self) -> String {
        notation::body(&self.numbers)
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-custom")
    }

    fn detail(&self) -> Option<Msg> {
        let settings = &self.script.settings;
        let mut details = vec![Msg::Raw(abridge(&self.script.name, LONGEST_DETAIL))];
        for Constant { name, number } in &settings.constants {
            details.push(Msg::Raw(format!(
                "{} = {number}",
                abridge(name, LONGEST_DETAIL)
            )));
        }
        let detail = Msg::between(", ", details);
        Some(if settings.is_swapped {
            msg!(
                "with-comma",
                first = detail,
                second = msg!("script-swapped")
            )
        } else {
            detail
        })
    }

    fn rule(&self) -> Msg {
        let name = abridge(&self.script.name, LONGEST_QUOTED_NAME);
        let rule = match example_rule(&self.script.text) {
            Some(sentence) => sentence,
            None if self.is_impartial() => msg!("rule-custom", name),
            None => msg!("rule-custom-partizan", name),
        };
        if self.script.settings.is_swapped {
            rule.then(msg!("rule-swapped"))
        } else {
            rule
        }
    }

    /// A script cannot be paused, so it is run again for more options when the visitor still wants
    /// them. It keeps no state, so each run gives the same options in the same order.
    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        let mut offered = 0;
        let mut most = if self.is_prepared() {
            MOST_LISTED
        } else {
            FIRST_BATCH
        };
        loop {
            if most.saturating_mul(OPTION_BYTES) > visitor.budget.spare_memory() {
                return Err(Halt::Memory);
            }
            let options = self.first_options(player, most, visitor.budget)?;
            self.offer_batch(options.get(offered..).unwrap_or_default(), visitor)?;
            if options.len() < most {
                return Ok(());
            }
            offered = most;
            most = (BATCH_GROWTH * most).max(SMALLEST_LATER_BATCH);
        }
    }

    fn is_heap(&self) -> bool {
        self.script.shape() == Shape::Fixed(1) && !self.numbers.is_empty()
    }

    fn is_impartial(&self) -> bool {
        !self.script.program.is_partizan
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.numbers[..])
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            // A sentence would have nothing to call an empty list by.
            numbered: (!self.numbers.is_empty()).then_some(self),
            resizable: Some(self),
            scripted: Some(self),
            partizan: (!self.is_impartial()).then_some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.script.name == other.script.name && self.script.settings == other.script.settings
    }
}

impl PartizanTheory for Custom {
    fn negative(&self) -> Part {
        Self::part(&Arc::new(self.script.swapped()), &self.numbers)
    }

    fn longest_play(&self) -> Option<u32> {
        None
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
        match self.script.shape() {
            Shape::Fixed(1) | Shape::List => None,
            Shape::Fixed(_) => self
                .script
                .program
                .parameters
                .get(index)
                .cloned()
                .map(Msg::Raw),
        }
    }
}

impl Resizable for Custom {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        notation::check_count(&self.script, sizes.len())?;
        let numbers: Numbers = sizes.iter().map(|&size| i64::from(size)).collect();
        Ok(Self::part(&self.script, &numbers))
    }
}

impl Scripted for Custom {
    fn script_name(&self) -> &str {
        &self.script.name
    }

    fn script_text(&self) -> &str {
        &self.script.text
    }

    fn program(&self) -> &Program {
        &self.script.program
    }

    fn arguments(&self) -> &[i64] {
        &self.numbers
    }

    fn rule_key(&self) -> Part {
        Self::part(&self.script, &[])
    }

    fn new_search(&self) -> Box<dyn ScriptSearch> {
        Box::new(GrundySearch::new(self.script.clone()))
    }

    fn prepare(&self, budget: &Budget) -> Flow {
        if !self.is_prepared() {
            let sides = self.script.sides().iter();
            let lists = sides.map(|&side| self.first_options(side, MOST_LISTED, budget));
            let lists = lists.collect::<Result<_, _>>()?;
            self.listed.get_or_init(|| lists);
        }
        Ok(())
    }
}
