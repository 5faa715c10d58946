//! Which of its two views Wythoff's game is shown in, and what clicks mean in either.

use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use super::{Wythoff, number_names};
use crate::figure::{Figure, Spot, pieces, stones};
use crate::games::common::heap::{adjusted, picked_amount};
use crate::math::Player;
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick, View};
use crate::text::{Msg, msg};

impl Wythoff {
    /// The places that the move to `option` touches, in both views.
    pub(super) fn spots_of_move(&self, option: &Self) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (row, (before, after)) in (0..).zip(self.heaps.iter().zip(&option.heaps)) {
            if after != before {
                spots.push(stones::spot_for_range(row, after, before));
            }
        }
        if let Some((from, to)) = self.queen().zip(option.queen()) {
            spots.push(Spot::Path(from, to));
        }
        spots
    }

    /// How many stones the move to `option` takes from the heap in `row`.
    pub(super) fn taken(&self, option: &Self, row: usize) -> BigUint {
        let taken = self.heaps[row].checked_sub(&option.heaps[row]);
        taken.unwrap_or_default()
    }

    fn taking_in_words(&self, option: &Self) -> Msg {
        let from_first = self.taken(option, 0);
        let from_second = self.taken(option, 1);
        if from_second.is_zero() {
            msg!("take-first", n = from_first)
        } else if from_first.is_zero() {
            msg!("take-second", n = from_second)
        } else {
            msg!("take-both", n = from_first)
        }
    }

    fn with_heap(&self, row: usize, size: BigUint) -> Self {
        let mut changed = self.clone();
        changed.heaps[row] = size;
        changed
    }

    fn after_queen_move(&self, x: u32, y: u32) -> Result<Self, Msg> {
        let option = self.with_heaps(x, y);
        if self.can_reach(&option) {
            Ok(option)
        } else {
            Err(msg!("illegal-queen"))
        }
    }

    fn after_taking_from(&self, row: usize, pick: &Pick) -> Result<Self, Msg> {
        let heap = &self.heaps[row];
        let amount = picked_amount(pick, heap)?;
        Ok(self.with_heap(row, heap - &amount))
    }

    fn after_taking_from_both(&self, pick: &Pick) -> Result<Self, Msg> {
        let [a, b] = &self.heaps;
        let amount = picked_amount(pick, self.smaller())?;
        Ok(self.with_heaps(a - &amount, b - &amount))
    }
}

impl Board for Wythoff {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let usual_view = if appearance.crowded {
            View::Heaps
        } else {
            View::Board
        };
        let chessboard = match appearance.view.unwrap_or(usual_view) {
            View::Board => self.draw_chessboard(appearance),
            View::Heaps => None,
        };
        let drawn_view = if chessboard.is_some() {
            View::Board
        } else {
            View::Heaps
        };
        let mut figure = chessboard.unwrap_or_else(|| self.draw_heaps(appearance));
        if appearance.editing && !appearance.crowded {
            pieces::add_dials(&mut figure, &number_names(drawn_view));
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let option = if let Pick::Spot(Spot::Cell(x, y)) = *pick {
            self.after_queen_move(x, y)?
        } else if let Some(row @ (0 | 1)) = pick.row() {
            self.after_taking_from(row as usize, pick)?
        } else {
            self.after_taking_from_both(pick)?
        };
        Ok(vec![Part::new(option)])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        let words = match self.shown_view() {
            View::Heaps => self.taking_in_words(after),
            View::Board => self.queen_move_in_words(after),
        };
        (words, self.spots_of_move(after))
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let edited = match spot {
            Spot::Cell(x, y) => self.with_heaps(x, y),
            Spot::Stone { row, index } => {
                let size = self.heaps.get(row as usize)?.to_u32()?;
                self.with_heap(row as usize, stones::size_after_edit(size, index).into())
            }
            Spot::Adjust { dial, up } => {
                let size = self.heaps.get(dial as usize)?;
                self.with_heap(dial as usize, adjusted(size, up, 0)?)
            }
            _ => return None,
        };
        Some(Part::new(edited))
    }

    fn style(&self) -> BoardStyle {
        BoardStyle {
            has_views: self.queen().is_some(),
            ..BoardStyle::default()
        }
    }
}
