//! The stones of Clobber as they are drawn, moved and edited.

use emath::{Pos2, vec2};

use super::{Clobber, letter};
use crate::figure::{Figure, Ink, Manner, Shape, Spot};
use crate::games::common::grid::cell_name;
use crate::games::common::squares::{PAIR_RADIUS, Squares, add_size_dials};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// A disc with its owner's letter, over its shadow.
fn stone(at: Pos2, owner: Player) -> [Shape; 3] {
    const RADIUS: f32 = 0.35;

    let shadow = Shape::circle(at + vec2(0.0, 0.04), RADIUS);
    [
        shadow.fill(Ink::Slate).faded(0.18),
        Shape::circle(at, RADIUS).fill(Ink::of_player(owner)),
        Shape::text(at, 0.34, letter(owner), Ink::Paper).bold(),
    ]
    .map(|shape| shape.moving(Manner::Taken))
}

fn move_name(from: (u32, u32), to: (u32, u32)) -> Msg {
    let from = cell_name(from.0, from.1);
    let to = cell_name(to.0, to.1);
    msg!("clobber-move", from, to)
}

/// Clicks while editing take a cell from empty to blue, to red, and back to empty.
fn owner_after_click(owner: Option<Player>) -> Option<Player> {
    match owner {
        None => Some(Player::Left),
        Some(Player::Left) => Some(Player::Right),
        Some(Player::Right) => None,
    }
}

impl Board for Clobber {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let size = self.size();
        let squares = Squares::winding_if_long(size);
        let mut figure = squares.draw(size);
        for (x, y) in size.cells() {
            if let Some(owner) = self.owner((x, y)) {
                figure.add_piece((x, y, owner), stone(squares.at(x, y).center(), owner));
            }
            squares.add_cell_target(&mut figure, x, y, appearance);
        }
        if appearance.editing {
            add_size_dials(&mut figure);
            return figure;
        }
        for capture in self.captures(appearance.player) {
            let rect = squares.span(capture.pair.cells());
            let name = move_name(capture.from, capture.to);
            figure.add_target(capture.pair.spot(), rect, PAIR_RADIUS, name);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let picked = self
            .captures(player)
            .into_iter()
            .find(|capture| *pick == Pick::Spot(capture.pair.spot()));
        match picked {
            Some(capture) => Ok(vec![self.after(player, capture)]),
            None => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        let changed = || {
            let cells = self.size().cells();
            cells.filter(move |&cell| self.owner(cell) != after.owner(cell))
        };
        let emptied = changed().find(|&cell| after.owner(cell).is_none());
        let taken = changed().find(|&cell| after.owner(cell).is_some());
        match emptied.zip(taken) {
            Some((from, to)) => (move_name(from, to), vec![Spot::Path(from, to)]),
            None => (self.title(true), Vec::new()),
        }
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let size = match spot {
            Spot::Adjust { dial, up } => self.size().adjusted(dial, up)?,
            _ => self.size(),
        };
        let edited = Self::from_fn(size, |x, y| {
            let owner = self.owner((x, y));
            if spot == Spot::Cell(x, y) {
                owner_after_click(owner)
            } else {
                owner
            }
        });
        Some(Part::new(edited))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-clobber"))
    }
}
