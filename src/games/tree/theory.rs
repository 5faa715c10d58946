//! The canonical form of an abstract game, and the shortcuts that its names allow.

use super::Tree;
use crate::math::Dyadic;
use crate::math::partizan::{Canonical, CanonicalStore, NumberUpStar, OptionList};
use crate::rules::{Part, PartizanTheory};
use crate::work::Halt;

impl Tree {
    /// The canonical form, from those of the options. A name is not expanded.
    pub(super) fn canonical_form(&self, store: &mut CanonicalStore) -> Result<Canonical, Halt> {
        match self {
            Self::Named(nus) => store.of_nus(nus.clone()),
            Self::Braces(braces) => {
                let [left, right] = &braces.options;
                let left = canonical_forms(left, store)?;
                let right = canonical_forms(right, store)?;
                store.of_options([left, right])
            }
        }
    }
}

fn canonical_forms(trees: &[Tree], store: &mut CanonicalStore) -> Result<OptionList, Halt> {
    trees
        .iter()
        .map(|tree| tree.canonical_form(store))
        .collect()
}

/// A bound on the moves in a named game, if it fits: one for each whole unit and binary place of
/// the number, one for each up or down, and one for each stone of the nimber. Two more allow for
/// rounding the number, and for the star among an up's options.
fn longest_named_play(nus: &NumberUpStar) -> Option<u32> {
    let (floor, _) = nus.number.floor(0).lowest_terms();
    let units = u128::try_from(floor.magnitude()).ok()?;
    let places = u128::from(nus.number.exponent());
    let bound = units + nus.ups.unsigned_abs() + places + u128::from(nus.star) + 2;
    u32::try_from(bound).ok()
}

impl PartizanTheory for Tree {
    fn negative(&self) -> Part {
        Part::new(self.mirrored())
    }

    fn longest_play(&self) -> Option<u32> {
        match self {
            Self::Named(nus) => longest_named_play(nus),
            Self::Braces(braces) => {
                let mut longest: u32 = 0;
                for option in braces.options.iter().flatten() {
                    longest = longest.max(option.longest_play()?.checked_add(1)?);
                }
                Some(longest)
            }
        }
    }

    fn canonical(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        Some(self.canonical_form(store))
    }

    fn number_beside_heap(&self) -> Option<Dyadic> {
        match self {
            Self::Named(nus) if nus.ups == 0 && nus.star > 0 => Some(nus.number.clone()),
            _ => None,
        }
    }

    /// The options of x + ∗n are x + ∗m for every m below n.
    fn option_with_heap(&self, size: u64) -> Option<Part> {
        let Self::Named(nus) = self else {
            return None;
        };
        if nus.ups != 0 || size >= nus.star {
            return None;
        }
        Some(Part::new(Self::Named(NumberUpStar {
            star: size,
            ..nus.clone()
        })))
    }
}
