//! The values and independent pieces of a strip. Only one that fits in a `Strip` is divided.

use std::ops::Range;

use super::strip::Strip;
use super::{StripCell, Toads};
use crate::figure::Spot;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::rules::{Decomposable, Part, PartizanTheory, Region};
use crate::work::Halt;

impl Toads {
    /// The cells of `run` where they lie, with walls in place of all others.
    fn region(&self, run: Range<u32>) -> Region {
        let mut cells = self.cells.clone();
        cells[..run.start as usize].fill(StripCell::Wall);
        cells[run.end as usize..].fill(StripCell::Wall);
        Region {
            part: Self::part(cells),
            spots: run.map(|index| Spot::Cell(index, 0)).collect(),
        }
    }

    /// The cells of `run` as a strip of their own.
    fn piece(&self, run: Range<u32>) -> Part {
        Self::part(self.cells[run.start as usize..run.end as usize].to_vec())
    }
}

impl PartizanTheory for Toads {
    /// The strip in a mirror, with toads and frogs exchanged.
    fn negative(&self) -> Part {
        let exchanged = |cell: &StripCell| match *cell {
            StripCell::Animal(owner) => StripCell::Animal(owner.opponent()),
            other => other,
        };
        Self::part(self.cells.iter().rev().map(exchanged).collect())
    }

    /// Animals only go forwards, so none makes as many moves as there are cells.
    fn longest_play(&self) -> Option<u32> {
        u32::try_from(self.cells.len().pow(2)).ok()
    }

    fn canonical(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        let strip = Strip::of(&self.cells)?;
        Some(store.of_position(strip))
    }

    fn regions(&self) -> Vec<Region> {
        let Some(strip) = Strip::of(&self.cells) else {
            return Vec::new();
        };
        strip.runs().map(|run| self.region(run)).collect()
    }
}

impl Decomposable for Toads {
    fn pieces(&self) -> Option<Vec<Part>> {
        let strip = Strip::of(&self.cells)?;
        Some(strip.runs().map(|run| self.piece(run)).collect())
    }
}
