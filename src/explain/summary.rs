//! The value of a partizan position, in the forms in which it is shown.

use std::slice;

use super::explainer::Explainer;
use crate::figure::Spot;
use crate::math::partizan::{Canonical, Thermograph, ValueStyle};
use crate::rules::MOST_PARTS_DRAWN;
use crate::text::Msg;
use crate::work::{Flow, Halt};

// How many characters each form is folded to.
const LONGEST_SYMBOLS: usize = 60;
const LONGEST_TEX: usize = 40;
const LONGEST_UNDER_A_PART: usize = 32;
const LONGEST_ON_A_REGION: usize = 12;

/// A canonical form as text and as a thermograph, which need no store to be shown.
#[derive(Clone, Debug)]
pub struct CanonicalSummary {
    /// In full, in the notation. `None` if it is too long to print.
    pub notation: Option<String>,
    /// With symbols such as ↑, folded to a readable length.
    pub symbols: String,
    /// In TeX, folded likewise.
    pub tex: String,
    /// What kind of value it is, in words.
    pub name: Msg,
    pub thermograph: Thermograph,
    /// The value of each part that is drawn; empty if they were out of reach.
    pub parts: Vec<String>,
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
            symbols: self.symbols(value, LONGEST_SYMBOLS)?,
            tex: self
                .solver
                .store()
                .folded(value, ValueStyle::Tex, LONGEST_TEX)?,
            name: self.solver.store().name(value),
            notation: self.solver.notation(value),
            thermograph,
            parts,
            regions,
        })
    }

    fn label_parts(&mut self, parts: &mut Vec<String>, regions: &mut Vec<RegionLabel>) -> Flow {
        for part in self.position.parts.iter().take(MOST_PARTS_DRAWN) {
            let value = self.solver.canonical(slice::from_ref(part))?;
            parts.push(self.symbols(value, LONGEST_UNDER_A_PART)?);
        }
        for summand in self.summands()? {
            let Some(letter) = summand.letter else {
                continue;
            };
            let value = self.symbols(summand.value, LONGEST_ON_A_REGION)?;
            regions.push(RegionLabel {
                part: summand.part,
                spots: summand.region.spots,
                text: format!("{letter} = {value}"),
            });
        }
        Ok(())
    }
}
