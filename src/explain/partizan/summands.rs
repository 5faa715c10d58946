//! A partizan position as the sum that its board shows: parts, and the regions that they fall into.

use std::slice;

use crate::explain::explainer::Explainer;
use crate::figure::Mark;
use crate::math::partizan::Canonical;
use crate::rules::explanation::Claim;
use crate::rules::{MOST_PARTS_DRAWN, Part, Position, Region};
use crate::text::{Msg, msg};
use crate::work::Halt;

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

    /// The summand as a position of its own.
    pub fn alone(&self) -> Position {
        Position::normal(vec![self.region.part.clone()])
    }

    /// What the move to one of the summand's options touches, on the whole board.
    pub fn marks_of_move(&self, option: &[Part]) -> Vec<Mark> {
        let (_, spots) = self.region.part.describe(option);
        let on_board = spots.into_iter().map(|spot| self.region.on_board(spot));
        on_board.map(|spot| spot.of(self.part)).collect()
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
    pub(super) fn summands(&mut self) -> Result<Vec<Summand>, Halt> {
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

    /// Whether `summands` are all of the position, of which only so many parts are drawn.
    pub(super) fn is_sum_of(&self, summands: &[Summand]) -> bool {
        !summands.is_empty() && self.position.parts.len() <= MOST_PARTS_DRAWN
    }

    pub(super) fn claim_of_summand(&mut self, summand: &Summand) -> Claim {
        self.claim_of_value(summand.alone().parts, summand.value)
    }

    /// Whether the summand shows its value on its face.
    pub(super) fn shows_its_value(&mut self, summand: &Summand) -> bool {
        self.is_drawn_as(&summand.region.part, summand.value)
    }
}
