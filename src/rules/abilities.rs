//! The list of what a game may offer beyond its rules, and those abilities that are neither theory
//! nor board.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{
    Convention, Decomposable, ImpartialTheory, MisereTheory, Part, PartizanTheory, PeriodicTheory,
    Retrograde, Selectable, Sketchable, Symmetric, Theorem, View,
};
use crate::figure::plot::Plot;
use crate::script::Program;
use crate::text::Msg;
use crate::work::{Budget, Flow, Halt};

/// A part, seen through each optional trait that it implements. A game names its own like this:
///
/// ```text
/// Abilities { theorem: Some(self), impartial: Some(self), ..Abilities::NONE }
/// ```
///
/// A trait that is implemented but not named here is never used.
#[derive(Clone, Copy)]
pub struct Abilities<'a> {
    pub theorem: Option<&'a dyn Theorem>,
    pub impartial: Option<&'a dyn ImpartialTheory>,
    pub partizan: Option<&'a dyn PartizanTheory>,
    pub misere: Option<&'a dyn MisereTheory>,
    pub periodic: Option<&'a dyn PeriodicTheory>,
    pub decomposable: Option<&'a dyn Decomposable>,
    pub symmetric: Option<&'a dyn Symmetric>,
    pub numbered: Option<&'a dyn Numbered>,
    pub resizable: Option<&'a dyn Resizable>,
    pub charted: Option<&'a dyn Charted>,
    pub scripted: Option<&'a dyn Scripted>,
    pub selectable: Option<&'a dyn Selectable>,
    pub sketchable: Option<&'a dyn Sketchable>,
    pub viewable: Option<&'a dyn Viewable>,
    pub retrograde: Option<&'a dyn Retrograde>,
}

impl Abilities<'_> {
    pub const NONE: Self = Self {
        theorem: None,
        impartial: None,
        partizan: None,
        misere: None,
        periodic: None,
        decomposable: None,
        symmetric: None,
        numbered: None,
        resizable: None,
        charted: None,
        scripted: None,
        selectable: None,
        sketchable: None,
        viewable: None,
        retrograde: None,
    };
}

/// A game whose body is nothing but numbers. Sentences then name its positions by those alone.
pub trait Numbered {
    /// The numbers, in the order in which they are written.
    fn numbers(&self) -> Vec<BigUint>;

    /// What the number at `index` is called on the axis of a plot. `None` leaves it as "Stones in
    /// the heap" for a heap, and else as "First number" and so on.
    fn number_name(&self, _index: usize) -> Option<Msg> {
        None
    }
}

/// A game whose positions can be tabulated by their sizes.
pub trait Resizable {
    /// The part of the given sizes under the same rule, or why there is none. The sizes are its
    /// numbers, a rectangle's height and width, or the place of a single coin that shows heads.
    ///
    /// It should share whatever the rule has computed, since a table asks for millions.
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg>;
}

/// A game with two pictures, whose words speak of the one that is shown. The view is no part of
/// the position: equality and the notation ignore it. A part that is read from the notation has
/// `View::Heaps`, and passes its view on to its options.
pub trait Viewable {
    /// The same part in `view`. `None` if it has that view already.
    fn viewed(&self, view: View) -> Option<Part>;

    /// Whether its words now speak of a board, on which a move says where it ends. A part that is
    /// too large for the board is spoken of as heaps in either view.
    fn is_on_board(&self) -> bool;
}

/// What a table or plot of a game shows. Lessons are stored with these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Chart {
    /// Which positions are P. Every game with numbers has it.
    #[default]
    Outcomes,
    /// The Grundy values. Every impartial game with numbers has it, in normal play.
    Values,
    /// The P-positions far beyond a table, from a `Charted` game.
    Pairs,
    /// The ratio within each of those pairs, from a `Charted` game.
    Ratio,
}

/// A game with plots of its own, which take the place of the plain plot of its outcomes.
pub trait Charted {
    /// Its charts, in the order in which they are offered.
    fn charts(&self) -> &'static [Chart];

    /// How far `chart` should reach at first, to hold a position whose largest number is `largest`.
    fn reach(&self, chart: Chart, largest: u32) -> u32;

    /// The plot, viewed as far as `to`. `None` if the chart is not one of its own.
    fn plot(&self, chart: Chart, convention: Convention, to: u32) -> Option<Plot>;
}

/// A game whose moves come from a script that the user wrote, and so may be slow, or may fail.
pub trait Scripted {
    fn script_name(&self) -> &str;

    fn script_text(&self) -> &str;

    fn program(&self) -> &Program;

    /// The numbers that the script is given for this part.
    fn arguments(&self) -> &[i64];

    /// A part that is equal for two parts exactly if they follow one script, with one setting.
    fn rule_key(&self) -> Part;

    /// A search for all the parts that have this one's `rule_key`.
    fn new_search(&self) -> Box<dyn ScriptSearch>;

    /// Works out the options that the board shows, since no script runs on the window's thread.
    fn prepare(&self, budget: &Budget) -> Flow;
}

/// A search under one scripted rule, which remembers what it has found.
pub trait ScriptSearch: Send {
    /// The Grundy value of the part with these arguments. It fails if the script fails anywhere that
    /// play can go, or if play can go round in a circle. Under a partizan rule only that is of use.
    fn grundy(&mut self, arguments: &[i64], budget: &Budget) -> Result<u64, Halt>;
}
