//! The three faces of a game: its rules, its theory and its board. Each is implemented by a position of that game.

use std::any::Any;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::explain::{Explanation, Step};
use crate::figure::{Figure, Spot, plot::Plot};
use crate::math::partizan::{Value, Values};
use crate::math::{Budget, Flow, Halt, Outcome, Player};
use crate::text::{Msg, ToMsg, abridge};

/// Receives options one at a time and may stop, since a heap can have 10^100 of them.
pub struct Visitor<'a> {
    pub budget: &'a Budget,
    receive: &'a mut dyn FnMut(&[Part]) -> Flow,
}

impl<'a> Visitor<'a> {
    pub fn new(budget: &'a Budget, receive: &'a mut dyn FnMut(&[Part]) -> Flow) -> Self {
        Self { budget, receive }
    }

    /// An option is the parts that take the old part's place.
    pub fn offer(&mut self, option: &[Part]) -> Flow {
        self.budget.spend(1)?;
        (self.receive)(option)
    }

    pub fn leave(&mut self, option: impl Ruleset) -> Flow {
        self.offer(&[Part::new(option)])
    }
}

pub trait Rules {
    /// The name and parameters, such as `bash(4)`.
    fn head(&self) -> String;
    /// What follows the head in the notation.
    fn body(&self) -> String;
    /// The game's name; `alone` is false when several heaps share the rule.
    fn title(&self, alone: bool) -> Msg;
    /// One sentence that says what a move is.
    fn rule(&self) -> Msg;
    /// Offers each option once, the smallest changes first.
    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow;

    /// The rule's parameters in a few words, such as "at most 4".
    fn detail(&self) -> Option<Msg> {
        None
    }

    /// Neighbouring heaps with one head are written after a single copy of it.
    fn is_heap(&self) -> bool {
        false
    }

    fn is_impartial(&self) -> bool {
        true
    }

    /// The body's numbers, where it is nothing else. Tables and plots vary them.
    fn numbers(&self) -> Vec<BigUint> {
        Vec::new()
    }

    /// The heap of another size under the same rule, sharing what the rule has computed.
    fn resized(&self, _size: u64) -> Option<Part> {
        None
    }

    /// Whether play can return to an earlier position and go on for ever.
    fn is_loopy(&self) -> bool {
        false
    }

    /// The name and text of the rule, if the user wrote it.
    fn script(&self) -> Option<(&str, &str)> {
        None
    }

    /// Roughly the bytes that the position occupies.
    fn footprint(&self) -> usize {
        96
    }
}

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
            Spot::Edge(index) if self.spots != [Spot::Whole] => self.spots.get(index as usize).copied().unwrap_or(spot),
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

    /// Why the value is what it is, where a rule says it better than a mex.
    fn explain_value(&self, _value: &BigUint) -> Option<Step> {
        None
    }

    /// The value of a partizan piece, where the game has a quicker way to it than through its options.
    fn canonical(&self, _values: &mut Values) -> Option<Result<Value, Halt>> {
        None
    }

    /// Why a partizan part has its value, where a rule says it better than its options do.
    fn explain_worth(&self, _value: &Msg) -> Option<Step> {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum View {
    Heaps,
    Board,
}

/// How a part is to be drawn.
#[derive(Clone, Copy, Default)]
pub struct Look<'a> {
    /// What stood in the part's place earlier in the game, oldest first.
    pub past: &'a [Part],
    /// Show the structure that the theory sees.
    pub groups: bool,
    /// Show the values of the part's own pieces.
    pub values: bool,
    pub misere: bool,
    /// Other parts share the board.
    pub crowded: bool,
    pub editing: bool,
    pub view: Option<View>,
    pub player: Player,
}

impl<'a> Look<'a> {
    /// The part as it was when play began.
    pub fn start<T: Any>(&self, now: &'a T) -> &'a T {
        self.past.first().and_then(Part::downcast).unwrap_or(now)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Spot(Spot),
    /// A number typed at `Spot::Amount`.
    Amount(u32, BigUint),
}

impl Pick {
    /// The row of stones that it takes from.
    pub fn row(&self) -> Option<u32> {
        if let Self::Spot(Spot::Stone { row, .. }) | Self::Amount(row, _) = *self { Some(row) } else { None }
    }
}

pub type Selection = (Vec<Spot>, Result<Vec<Part>, Msg>);

pub trait Board {
    fn draw(&self, look: &Look) -> Figure;
    /// The option that a pick stands for, or the rule that forbids it.
    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg>;
    /// A move in words, with the places that it touches.
    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>);
    /// The part after a click while editing.
    fn edit(&self, spot: Spot) -> Option<Part>;

    /// How to edit, where clicking the pieces is not all.
    fn editing_help(&self) -> Option<Msg> {
        None
    }

    /// For a game whose moves take several picks and are then confirmed: the places picked so far, and the option that
    /// they make or what is still wrong with them.
    fn select(&self, _picks: &[Pick]) -> Option<Selection> {
        None
    }

    /// The part after a stroke on its `Spot::Canvas`, measured from that corner. A click is a stroke of no length.
    fn sketch(&self, _from: emath::Pos2, _to: emath::Pos2) -> Option<Part> {
        None
    }

    /// Where a drawing's vertices are. It is no part of the position, but survives moves and saving.
    fn layout(&self) -> Vec<(f32, f32)> {
        Vec::new()
    }

    fn with_layout(&self, _places: &[(f32, f32)]) -> Option<Part> {
        None
    }

    /// Whether `Look::values` makes a difference.
    fn is_labelled_by_values(&self) -> bool {
        false
    }

    /// Whether a move leaves a new picture, in which the places of that move mean nothing.
    fn is_redrawn_by_moves(&self) -> bool {
        false
    }

    /// Whether `Look::view` makes a difference.
    fn has_views(&self) -> bool {
        false
    }
}

/// Implemented for every type with the three faces.
pub trait Ruleset: Rules + Theory + Board + Any + Debug + Send + Sync {
    fn same(&self, other: &Part) -> bool;
    fn fingerprint(&self) -> u64;
}

impl<T: Rules + Theory + Board + Any + Debug + Send + Sync + Eq + Hash> Ruleset for T {
    fn same(&self, other: &Part) -> bool {
        other.downcast() == Some(self)
    }

    fn fingerprint(&self) -> u64 {
        std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, self)
    }
}

/// One summand of a position: a heap, a board, a pair of Wythoff heaps.
#[derive(Clone, Debug)]
pub struct Part(Arc<dyn Ruleset>);

impl Part {
    pub fn new(position: impl Ruleset) -> Self {
        Self(Arc::new(position))
    }

    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The title with the rule's parameters.
    pub fn full_title(&self, alone: bool) -> Msg {
        self.detail().map_or_else(
            || self.title(alone),
            |detail| crate::text::msg!("with-detail", name = self.title(alone), detail),
        )
    }

    /// Calls `receive` with each option until it has had `Enough`.
    pub fn visit(&self, player: Player, budget: &Budget, mut receive: impl FnMut(&[Part]) -> Flow) -> Flow {
        match self.options(player, &mut Visitor::new(budget, &mut receive)) {
            Err(Halt::Enough) => Ok(()),
            flow => flow,
        }
    }

    pub fn first_options(&self, player: Player, most: usize, budget: &Budget) -> Result<Vec<Vec<Part>>, Halt> {
        let mut options = Vec::new();
        self.visit(player, budget, |option| {
            options.push(option.to_vec());
            if options.len() < most { Ok(()) } else { Err(Halt::Enough) }
        })?;
        Ok(options)
    }

    pub fn can_move(&self, player: Player, budget: &Budget) -> Result<bool, Halt> {
        Ok(!self.first_options(player, 1, budget)?.is_empty())
    }
}

impl Deref for Part {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.same(other)
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", format!("{} {}", self.head(), self.body()).trim_end())
    }
}

impl ToMsg for Part {
    fn to_msg(&self) -> Msg {
        Msg::Raw(abridge(&self.to_string(), 60))
    }
}
