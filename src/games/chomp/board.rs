//! The bar as it is drawn, bitten and edited.

use emath::{Pos2, Rect, vec2};

use super::{Chomp, POISON};
use crate::figure::{Figure, Ink, Manner, Shape, Spot};
use crate::games::common::grid::{GridSize, LARGEST_SIDE, cell_name};
use crate::games::common::squares::{SQUARE_RADIUS, Squares};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

fn chocolate(square: Rect) -> [Shape; 2] {
    [
        Shape::rect(square.shrink(0.04), SQUARE_RADIUS).fill(Ink::Brown),
        Shape::rect(square.shrink(0.17), 0.06)
            .stroke(0.025, Ink::Paper)
            .faded(0.35),
    ]
    .map(|shape| shape.moving(Manner::Taken))
}

/// The mark on the poisoned square.
fn cross(at: Pos2) -> [Shape; 2] {
    let arms = [vec2(0.2, 0.2), vec2(0.2, -0.2)];
    arms.map(|arm| Shape::line([at - arm, at + arm], 0.1, Ink::Paper))
}

/// With a row and a column for the bar to grow into, as far as the limits allow.
fn with_spare_squares(size: GridSize) -> GridSize {
    let grown = |side: u32, other_side: u32| {
        let has_room = side < LARGEST_SIDE && other_side <= LARGEST_SIDE;
        side + u32::from(has_room)
    };
    GridSize {
        height: grown(size.height, size.width),
        width: grown(size.width, size.height),
    }
}

impl Chomp {
    /// What a click on the square (x, y) does, in words. `None` if it does nothing.
    fn square_name(&self, x: u32, y: u32, appearance: &Appearance) -> Option<Msg> {
        if appearance.editing {
            Some(msg!("edit-cell", cell = cell_name(x, y)))
        } else if self.can_bite(x, y) {
            Some(msg!("bite", cell = cell_name(x, y)))
        } else {
            None
        }
    }

    /// The bar with the square (x, y) and all above and left of it.
    fn grown_to(&self, x: u32, y: u32) -> Self {
        let length_after = |row: u32| {
            let length = self.rows.get(row as usize).copied().unwrap_or(0);
            if row <= y {
                length.max(x as u16 + 1)
            } else {
                length
            }
        };
        let height = self.size().height.max(y + 1);
        Self::new((0..height).map(length_after).collect())
    }
}

impl Board for Chomp {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut size = appearance.start(self).size();
        if appearance.editing {
            size = with_spare_squares(size);
        }
        let squares = Squares::Straight;
        let mut figure = squares.draw(size);
        for (x, y) in size.cells() {
            let square = squares.at(x, y);
            if self.contains(x, y) {
                figure.add_piece((x, y), chocolate(square));
            }
            let name = self.square_name(x, y, appearance);
            figure.add_target(Spot::Cell(x, y), square, SQUARE_RADIUS, name);
        }
        let poison = squares.at(POISON.0, POISON.1);
        figure.shapes.extend(cross(poison.center()));
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match *pick {
            Pick::Spot(Spot::Cell(x, y)) if self.can_bite(x, y) => {
                Ok(vec![Part::new(self.bitten(x, y))])
            }
            _ => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        let is_eaten = |&(x, y): &(u32, u32)| !after.contains(x, y);
        let eaten: Vec<_> = self.cells().filter(is_eaten).collect();
        // The bite is at the first square eaten, in reading order.
        let cell = match eaten.first() {
            Some(&(x, y)) => cell_name(x, y),
            None => String::new(),
        };
        let spots = eaten.into_iter().map(|(x, y)| Spot::Cell(x, y)).collect();
        (msg!("bite", cell), spots)
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let Spot::Cell(x, y) = spot else {
            return None;
        };
        if (x, y) == POISON {
            return None;
        }
        let bar = if self.contains(x, y) {
            self.bitten(x, y)
        } else {
            self.grown_to(x, y)
        };
        Some(Part::new(bar))
    }
}
