//! The winning moves of a partizan position whose canonical form is known.
//!
//! A move wins if it leaves a value that is at least as good as 0 for the mover. So the option must
//! be at least as good as the negative of the other parts, which is called its target here.

use num_bigint::BigUint;

use super::{Solver, WinningMoves};
use crate::math::partizan::{Canonical, NumberUpStar};
use crate::math::{Dyadic, Player};
use crate::rules::{Part, Position, Visitor};
use crate::work::{Flow, Halt};

/// For a part that is a number beside a Nim heap, that number. An impartial part is 0 beside one.
fn number_beside_heap(part: &Part) -> Option<Dyadic> {
    if part.is_impartial() {
        return Some(Dyadic::ZERO);
    }
    part.abilities().partizan?.number_beside_heap()
}

impl Solver<'_> {
    pub(super) fn winning_by_value(
        &mut self,
        position: &Position,
        total: Canonical,
        player: Player,
        winning: &mut WinningMoves,
    ) -> Flow {
        let budget = self.budget;
        for (index, part) in position.parts.iter().enumerate() {
            let others = self.canonical_without(position, total, index)?;
            let target = self.store.negative(others)?;
            let mut add = |option: &[Part]| winning.add(Some(player), index, option);

            if let Some(number) = number_beside_heap(part)
                && let Some(sizes) = self.few_winning_heaps(number, target, player)?
            {
                for size in sizes {
                    self.options_with_heap(part, size, &mut add)?;
                }
                continue;
            }
            let mut sift = |option: &[Part]| {
                let value = self.canonical(option)?;
                if self.store.as_good(player, value, target)? {
                    add(option)
                } else {
                    Ok(())
                }
            };
            part.options(player, &mut Visitor::new(budget, &mut sift))?;
        }
        Ok(())
    }

    /// The sizes of heap that reach `target` beside `number`; `None` if all large ones do.
    ///
    /// A heap may be too large to go through. But all stars that do not occur in the target compare
    /// alike with it, so either only a few sizes win, or so many that a list fills at once.
    fn few_winning_heaps(
        &mut self,
        number: Dyadic,
        target: Canonical,
        player: Player,
    ) -> Result<Option<Vec<u64>>, Halt> {
        let number = self.store.of_nus(number)?;
        let target = self.store.difference(target, number)?;
        let (stars, remote) = self.store.nimbers_to_try(target)?;
        if self.nimber_reaches(remote, target, player)? {
            return Ok(None);
        }
        let mut sizes = Vec::new();
        for star in stars {
            if self.nimber_reaches(star, target, player)? {
                sizes.push(star);
            }
        }
        Ok(Some(sizes))
    }

    fn nimber_reaches(
        &mut self,
        size: u64,
        target: Canonical,
        player: Player,
    ) -> Result<bool, Halt> {
        let nimber = self.store.of_nus(NumberUpStar::nimber(size))?;
        self.store.as_good(player, nimber, target)
    }

    /// Calls `receive` with each option that leaves the part's heap with `size` stones.
    fn options_with_heap(
        &mut self,
        part: &Part,
        size: u64,
        receive: &mut dyn FnMut(&[Part]) -> Flow,
    ) -> Flow {
        if part.is_impartial() {
            return self.options_with_grundy(part, &BigUint::from(size), receive);
        }
        let theory = part.abilities().partizan;
        match theory.and_then(|theory| theory.option_with_heap(size)) {
            Some(option) => Visitor::new(self.budget, receive).offer(&[option]),
            None => Ok(()),
        }
    }
}
