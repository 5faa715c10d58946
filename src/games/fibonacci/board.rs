//! The picture of Fibonacci Nim: a row of stones, with the limit written under it.

use emath::{Align, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Fibonacci;
use crate::figure::stones::{self, Grouping, RowOfStones};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::common::heap::{SIZE_DIAL, picked_amount, saturating_adjusted};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick};
use crate::text::{Msg, msg};

impl Board for Fibonacci {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let grouping = Grouping::Zeckendorf {
            spare: appearance.spare_stones(),
        };
        let size = BigUint::from(self.size);
        let start_size = BigUint::from(appearance.start(self).size);
        let row = RowOfStones {
            grouping: Some(grouping),
            ..appearance.row_of_stones(0, &size, &start_size)
        };
        let mut figure = row.draw();
        self.add_limit(&mut figure);
        if appearance.editing {
            let dials = [msg!("dial-stones"), msg!("dial-most", m = self.most)];
            pieces::add_dials(&mut figure, &dials);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let picked = picked_amount(pick, &BigUint::from(self.size))?;
        // It is at most the size, so it fits.
        let amount = picked.to_u64().unwrap_or(0);
        if amount > self.most {
            return Err(msg!("illegal-bash", m = self.most, n = amount));
        }
        Ok(vec![self.after_taking(amount)])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast::<Self>);
        let amount = self.size - after.map_or(0, |after| after.size);
        (msg!("take", n = amount), vec![self.last_stones(amount)])
    }

    /// A change of size starts the game afresh, and so resets the limit.
    fn edit(&self, spot: Spot) -> Option<Part> {
        let edited = match spot {
            Spot::Stone { index, .. } => {
                let size = stones::size_after_edit(self.size.to_u32()?, index);
                Self::opening(size.into())
            }
            Spot::Adjust {
                dial: SIZE_DIAL,
                up,
            } => Self::opening(saturating_adjusted(self.size, up)),
            Spot::Adjust { up, .. } => Self {
                size: self.size,
                most: saturating_adjusted(self.most, up),
            },
            _ => return None,
        };
        Some(Part::new(edited))
    }
}

impl Fibonacci {
    /// The stones that a move of `amount` takes.
    pub(super) fn last_stones(self, amount: u64) -> Spot {
        let from = BigUint::from(self.size - amount);
        stones::spot_for_range(0, &from, &BigUint::from(self.size))
    }

    /// Writes the limit under the figure, and makes room for it.
    fn add_limit(self, figure: &mut Figure) {
        // The brackets of winning moves go between the stones and the words.
        let at = pos2(stones::COUNT_WIDTH, figure.size.y + 0.55);
        let text = Shape::text(at, 0.38, msg!("limit-now", n = self.most), Ink::Text);
        figure.add(text.bold().align(Align::Min));
        figure.size = figure.size.max(vec2(5.5, at.y + 0.4));
    }
}
