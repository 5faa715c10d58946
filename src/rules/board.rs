//! A game's picture, and what clicks on it mean.

use std::any::Any;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::Part;
use crate::figure::{Figure, Spot};
use crate::math::Player;
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum View {
    Heaps,
    Board,
}

/// How a part is to be drawn.
#[derive(Clone, Copy, Default)]
pub struct Appearance<'a> {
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

impl<'a> Appearance<'a> {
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
        if let Self::Spot(Spot::Stone { row, .. }) | Self::Amount(row, _) = *self {
            Some(row)
        } else {
            None
        }
    }
}

pub type Selection = (Vec<Spot>, Result<Vec<Part>, Msg>);

pub trait Board {
    fn draw(&self, look: &Appearance) -> Figure;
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

    /// Whether `Appearance::values` makes a difference.
    fn is_labelled_by_values(&self) -> bool {
        false
    }

    /// Whether a move leaves a new picture, in which the places of that move mean nothing.
    fn is_redrawn_by_moves(&self) -> bool {
        false
    }

    /// Whether `Appearance::view` makes a difference.
    fn has_views(&self) -> bool {
        false
    }
}
