//! A game's picture, and what clicks on it mean.

use std::any::Any;

use emath::Pos2;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Convention, Part};
use crate::figure::stones::{Purpose, RowOfStones};
use crate::figure::wrapping::Room;
use crate::figure::{Figure, Spot};
use crate::math::Player;
use crate::text::Msg;

/// A game's picture, as seen from one of its positions.
///
/// The named areas of the figure must offer exactly the legal moves, since a mouse, a keyboard and
/// a screen reader all reach the moves through them.
pub trait Board {
    /// The picture, with an area for each spot that can be clicked or spoken of. It is drawn on the
    /// window's thread, so a position too large to draw in full needs a shorter picture.
    fn draw(&self, appearance: &Appearance) -> Figure;

    /// The option that a pick stands for, or the rule that forbids it.
    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg>;

    /// The move to `option` in words, with the spots that it touches.
    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>);

    /// The part after a click on `spot` while editing. `None` if the click changes nothing.
    fn edit(&self, spot: Spot) -> Option<Part>;

    /// How to edit, where clicking the pieces is not all.
    fn editing_help(&self) -> Option<Msg> {
        None
    }

    fn style(&self) -> BoardStyle {
        BoardStyle::default()
    }
}

/// The ways in which a board is unlike most.
#[derive(Clone, Copy, Default)]
pub struct BoardStyle {
    /// `Appearance::values` makes a difference.
    pub is_labelled_by_values: bool,
    /// A move leaves a new picture, in which the spots of that move mean nothing.
    pub is_redrawn_by_moves: bool,
    /// `Appearance::view` makes a difference.
    pub has_views: bool,
}

/// Which picture to show, of a game that has two. Lessons and sandboxes are stored with these
/// names.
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
    pub convention: Convention,
    /// Other parts share the board.
    pub crowded: bool,
    /// Clicks change the position rather than move in it.
    pub editing: bool,
    /// `None` leaves the choice to the game.
    pub view: Option<View>,
    /// Whose moves the board offers.
    pub player: Player,
    /// The space that long rows are wrapped to fill.
    pub room: Room<'a>,
    /// The picture will be shown very small. Buttons, and text that is in no piece, are dropped
    /// from it in any case, so most games need not mind this.
    pub thumbnail: bool,
}

impl<'a> Appearance<'a> {
    /// The part as it was when play began.
    pub fn start<T: Any>(&self, now: &'a T) -> &'a T {
        self.past.first().and_then(Part::downcast).unwrap_or(now)
    }

    pub fn purpose(&self) -> Purpose {
        if self.thumbnail {
            Purpose::Thumbnail
        } else if self.editing {
            Purpose::Edit
        } else {
            Purpose::Play
        }
    }

    /// The part's `row`th heap, with no groups.
    pub fn row_of_stones<'b>(
        &'b self,
        row: u32,
        size: &'b BigUint,
        start_size: &'b BigUint,
    ) -> RowOfStones<'b> {
        RowOfStones {
            row,
            size,
            start_size,
            grouping: None,
            shows_groups: self.groups,
            room: self.room,
            purpose: self.purpose(),
        }
    }

    /// How many stones to set apart from a heap's groups: the last one, in misère play on one heap.
    pub fn spare_stones(&self) -> u32 {
        u32::from(self.convention.is_misere() && !self.crowded)
    }
}

/// One act of a player on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A click.
    Spot(Spot),
    /// A number typed at the `Spot::Amount` that has this index.
    Amount(u32, BigUint),
}

impl Pick {
    /// The row of stones that it takes from.
    pub fn row(&self) -> Option<u32> {
        match *self {
            Self::Spot(Spot::Stone { row, .. }) | Self::Amount(row, _) => Some(row),
            Self::Spot(_) => None,
        }
    }
}

/// A board on which a move takes several picks, and is then confirmed.
pub trait Selectable {
    /// What the picks come to. `None` if one of them is no part of any move.
    fn select(&self, picks: &[Pick]) -> Option<Selection>;
}

/// The picks so far, on a `Selectable` board.
pub struct Selection {
    /// The spots to light up.
    pub spots: Vec<Spot>,
    /// The option that the picks make, or what is still wrong with them.
    pub option: Result<Vec<Part>, Msg>,
}

/// A board that is a drawing of vertices and edges, and is edited by strokes.
pub trait Sketchable {
    /// The part after a stroke on its `Spot::Canvas`, measured from that area's corner. A click is
    /// a stroke of no length.
    fn sketch(&self, from: Pos2, to: Pos2) -> Option<Part>;

    /// Where the vertices are. That is no part of the position, but survives moves and saving.
    fn layout(&self) -> Vec<(f32, f32)>;

    /// The same part with its vertices at `places`. `None` if they do not suit it.
    fn with_layout(&self, places: &[(f32, f32)]) -> Option<Part>;
}
