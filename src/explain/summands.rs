//! A partizan position as the sum that its board shows: parts, and the regions that they fall into.

use std::slice;

use super::explainer::Explainer;
use crate::figure::Mark;
use crate::math::partizan::{Canonical, ValueStyle};
use crate::rules::{MOST_PARTS_DRAWN, Part, Position, Region};
use crate::text::{Lang, Msg, msg};
use crate::work::Halt;

/// In characters: how long a value may be inside a sentence.
const LONGEST_IN_A_SENTENCE: usize = 44;

/// A part, or one of the regions that it has fallen into.
pub struct Summand {
    /// The index of the part.
    pub part: usize,
    pub region: Region,
    pub value: Canonical,
    /// What a region is called; `None` for a whole part.
    pub letter: Option<char>,
}

impl Summand {
    pub fn marks(&self) -> Vec<Mark> {
        self.region
            .spots
            .iter()
            .map(|spot| spot.of(self.part))
            .collect()
    }

    /// "region B", or "part 2".
    pub fn name(&self, position: &Position) -> Msg {
        match self.letter {
            Some(letter) => msg!("name-region", letter),
            None => position.name_of(self.part),
        }
    }
}

impl Explainer<'_, '_> {
    /// The summands of the parts that are drawn. Regions are told apart while the letters last.
    pub fn summands(&mut self) -> Result<Vec<Summand>, Halt> {
        let mut letters = 'A'..='Z';
        let mut summands = Vec::new();
        for (index, part) in self
            .position
            .parts
            .iter()
            .enumerate()
            .take(MOST_PARTS_DRAWN)
        {
            let regions = match part.abilities().partizan {
                Some(theory) if !part.is_impartial() => theory.regions(),
                _ => Vec::new(),
            };
            if regions.len() > 1 && regions.len() <= letters.clone().count() {
                for region in regions {
                    summands.push(self.summand(index, region, letters.next())?);
                }
            } else {
                summands.push(self.summand(index, Region::whole(part), None)?);
            }
        }
        Ok(summands)
    }

    fn summand(
        &mut self,
        part: usize,
        region: Region,
        letter: Option<char>,
    ) -> Result<Summand, Halt> {
        let value = self.solver.canonical(slice::from_ref(&region.part))?;
        Ok(Summand {
            part,
            region,
            value,
            letter,
        })
    }

    /// A value in symbols, folded to at most about `longest` characters.
    pub fn symbols(&mut self, value: Canonical, longest: usize) -> Result<String, Halt> {
        self.solver
            .store()
            .folded(value, ValueStyle::Symbols, longest)
    }

    /// A value that is short enough for a sentence.
    pub fn quoted(&mut self, value: Canonical) -> Result<Msg, Halt> {
        self.symbols(value, LONGEST_IN_A_SENTENCE).map(Msg::Raw)
    }
}

/// A move in `part` with the value that it leaves. A move in a tree is named by its option, which
/// may be that value already.
pub fn move_with_value(part: &Part, play: Msg, value: &Msg) -> Msg {
    let ending = format!(" {}", value.say(Lang::En));
    if part.style().is_redrawn_by_moves && play.say(Lang::En).ends_with(&ending) {
        msg!("sentence", text = play)
    } else {
        msg!("why-leaves", play, value)
    }
}
