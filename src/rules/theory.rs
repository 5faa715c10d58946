//! What is known about a game beyond its rules.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Part, Visitor};
use crate::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::figure::plot::Plot;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Dyadic, Outcome, Player};
use crate::text::Msg;
use crate::work::{Budget, Flow, Halt};

/// How a tame part behaves in a misère sum (Conway).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Like Nim heaps of at most one stone.
    Fickle,
    /// Like a Nim position with a larger heap in it.
    Firm,
}

/// A verdict on a part that is played alone.
pub struct Theorem {
    pub outcome: Outcome,
    pub winning: Vec<Vec<Part>>,
    /// Whether `winning` holds every winning move.
    pub complete: bool,
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Chart {
    #[default]
    Outcomes,
    Values,
    Pairs,
    Ratio,
}

/// One of a part's independent regions.
pub struct Region {
    /// The region alone, where it lies on the board. Its edges are numbered afresh, in the order of `spots`.
    pub part: Part,
    pub spots: Vec<Spot>,
}

impl Region {
    /// A place of the region as a place of the whole part.
    pub fn on_board(&self, spot: Spot) -> Spot {
        match spot {
            Spot::Edge(index) if self.spots != [Spot::Whole] => {
                self.spots.get(index as usize).copied().unwrap_or(spot)
            }
            _ => spot,
        }
    }
}

/// Shortcuts past the search. Each is optional, and the registry's test checks each against plain minimax.
pub trait Theory {
    fn theorem(&self, _misere: bool) -> Option<Theorem> {
        None
    }

    /// The Grundy value, where the game has a better way to it than a search.
    fn value(&self, _budget: &Budget) -> Option<Result<BigUint, Halt>> {
        None
    }

    /// Offers the options that have Grundy value `value`.
    fn options_worth(&self, _value: &BigUint, _visitor: &mut Visitor) -> Option<Flow> {
        None
    }

    /// For a partizan part that is a number beside a Nim heap: that number. `options_worth` then goes by the heap.
    fn number_beside_heap(&self) -> Option<Dyadic> {
        None
    }

    /// Why the value is what it is, where a rule says it better than a mex.
    fn explain_value(&self, _value: &BigUint) -> Option<Reason> {
        None
    }

    /// The value of a partizan piece, where the game has a quicker way to it than through its options.
    fn canonical(&self, _values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        None
    }

    /// Why a partizan part has its value, where a rule says it better than its options do.
    fn explain_worth(&self, _value: &Msg) -> Option<Reason> {
        None
    }

    /// A partizan part with the players' roles exchanged.
    fn negative(&self) -> Option<Part> {
        None
    }

    /// What `pieces` finds, for showing on the board.
    fn regions(&self) -> Vec<Region> {
        Vec::new()
    }

    /// A hint for a part whose `explain_value` is its whole theory.
    fn idea(&self) -> Option<Msg> {
        None
    }

    /// How many values must bear out a period for it to hold for ever, and the theorem that says so.
    fn proof(&self, _period: crate::math::Period) -> Option<(u64, Msg)> {
        None
    }

    /// For two equal numbers: the values of all positions whose numbers are at most those, the second running fastest.
    fn value_table(&self, _budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        None
    }

    /// Whether the part is its own Nim heap, so that its value needs no explaining.
    fn is_nim_heap(&self) -> bool {
        false
    }

    fn temper(&self) -> Option<Temper> {
        None
    }

    /// Independent parts in a standard form, which together have exactly this one's game tree.
    fn pieces(&self) -> Option<Vec<Part>> {
        None
    }

    /// A simpler part that can stand for this one in any impartial misère sum. Beside a partizan part it cannot: there
    /// even `* + *` differs from 0.
    fn misere_form(&self) -> Option<Part> {
        None
    }

    /// A bound on the number of moves left.
    fn longest_play(&self) -> Option<u32> {
        None
    }

    /// How good this looks for `player`. It only orders a search.
    fn promise(&self, _player: Player) -> i32 {
        0
    }

    /// The game's own plots, beyond the tables that every game has.
    fn charts(&self) -> &'static [Chart] {
        &[]
    }

    fn chart(&self, _chart: Chart, _misere: bool, _to: u32) -> Option<Plot> {
        None
    }
}
