//! The value of a partizan position, in the forms in which it is shown.

use std::slice;

use crate::explain::explainer::Explainer;
use crate::figure::Spot;
use crate::math::partizan::{Canonical, Thermograph, ValueStyle, WrittenValue};
use crate::rules::MOST_PARTS_DRAWN;
use crate::text::Msg;
use crate::work::{Flow, Halt};

// In characters. A longer value is given by its stops.
const LONGEST_HEADLINE: usize = 48;
const LONGEST_UNDER_A_PART: usize = 32;
const LONGEST_ON_A_REGION: usize = 12;

/// A canonical form as text and as a thermograph, which need no store to be shown.
#[derive(Clone, Debug)]
pub struct CanonicalSummary {
    /// In full, in the notation. `None` if it is too long to print.
    pub notation: Option<String>,
    /// With symbols such as ↑, or by its stops if it is too long to read.
    pub symbols: String,
    /// The same in TeX.
    pub tex: WrittenValue,
    /// What kind of value it is, in words.
    pub name: Msg,
    pub thermograph: Thermograph,
    /// The value of each part that is drawn; empty if they were out of reach.
    pub parts: Vec<WrittenValue>,
    pub regions: Vec<RegionLabel>,
}

/// The label of one of a part's independent regions.
#[derive(Clone, Debug)]
pub struct RegionLabel {
    /// The index of the part.
    pub part: usize,
    pub spots: Vec<Spot>,
    /// "A = ±1"
    pub text: String,
}

impl Explainer<'_, '_> {
    pub fn summarise(&mut self, value: Canonical) -> Result<CanonicalSummary, Halt> {
        let thermograph = self.solver.store().thermograph(value)?;
        let mut parts = Vec::new();
        let mut regions = Vec::new();
        if self.label_parts(&mut parts, &mut regions).is_err() {
            // The whole value is worth showing without them.
            parts.clear();
            regions.clear();
        }
        Ok(CanonicalSummary {
            symbols: self
                .written_value(value, ValueStyle::Symbols, LONGEST_HEADLINE)
                .to_string(),
            tex: self.written_value(value, ValueStyle::Tex, LONGEST_HEADLINE),
            name: self.solver.store().name(value),
            notation: self.solver.notation(value),
            thermograph,
            parts,
            regions,
        })
    }

    /// Whether the summary gives more of the value than its stops.
    pub(super) fn headline_is_whole(&mut self, value: Canonical) -> bool {
        self.written_value(value, ValueStyle::Symbols, LONGEST_HEADLINE)
            .is_whole()
    }

    fn label_parts(
        &mut self,
        parts: &mut Vec<WrittenValue>,
        regions: &mut Vec<RegionLabel>,
    ) -> Flow {
        for part in self.position.parts.iter().take(MOST_PARTS_DRAWN) {
            let value = self.solver.canonical(slice::from_ref(part))?;
            parts.push(self.written_value(value, ValueStyle::Symbols, LONGEST_UNDER_A_PART));
        }
        for summand in self.summands()? {
            let Some(letter) = summand.letter else {
                continue;
            };
            let value = self.written_value(summand.value, ValueStyle::Symbols, LONGEST_ON_A_REGION);
            regions.push(RegionLabel {
                part: summand.part,
                spots: summand.region.spots,
                text: format!("{letter} {}", value.equated()),
            });
        }
        Ok(())
    }
}
