//! A board of dominoes as it is drawn, played on and edited.

use emath::{Rect, Vec2};

use super::{Domino, DominoRule, Dominoes};
use crate::figure::{Figure, Ink, Shape, Spot};
use crate::games::common::grid::{Grid, cell_name};
use crate::games::common::squares::{PAIR_RADIUS, Squares, add_size_dials};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick};
use crate::text::{Msg, msg};

/// A domino that fills `rect`, with a line across it and a pip in each half.
fn domino_shapes(rect: Rect, ink: Ink) -> [Shape; 4] {
    let along = if rect.height() > rect.width() {
        Vec2::Y
    } else {
        Vec2::X
    };
    let across = along.rot90() * 0.28;
    let middle = rect.center();
    [
        Shape::rect(rect.shrink(0.09), PAIR_RADIUS).fill(ink),
        Shape::line([middle - across, middle + across], 0.025, Ink::Paper).faded(0.6),
        Shape::circle(middle - along * 0.46, 0.08).fill(Ink::Paper),
        Shape::circle(middle + along * 0.46, 0.08).fill(Ink::Paper),
    ]
}

fn move_name(domino: Domino) -> Msg {
    let [first, second] = domino.cells().map(|(x, y)| cell_name(x, y));
    msg!("cover", first, second)
}

impl<R: DominoRule> Dominoes<R> {
    /// Adds the dominoes laid so far. The position does not hold them, so they are recovered from
    /// the differences between the boards of the `past`.
    fn add_laid_dominoes(&self, figure: &mut Figure, squares: Squares, past: &[Part]) {
        let earlier = past.iter().filter_map(Part::downcast::<Self>);
        let grids: Vec<&Grid> = earlier.chain([self]).map(|board| &board.free).collect();
        for pair in grids.windows(2) {
            let Some(domino) = Domino::between(pair[0], pair[1]) else {
                continue;
            };
            let ink = if R::IMPARTIAL {
                Ink::Stone
            } else {
                Ink::of_player(domino.owner())
            };
            let rect = squares.span(domino.cells());
            figure.add_piece(domino.spot(), domino_shapes(rect, ink));
            figure.add_area(domino.spot(), rect, PAIR_RADIUS);
        }
    }

    /// Adds `player`'s moves to be clicked, and the opponent's to be pointed at.
    fn add_moves(&self, figure: &mut Figure, squares: Squares, player: Player) {
        for domino in self.legal_dominoes(player) {
            let rect = squares.span(domino.cells());
            figure.add_target(domino.spot(), rect, PAIR_RADIUS, move_name(domino));
        }
        if !R::IMPARTIAL {
            for domino in self.legal_dominoes(player.opponent()) {
                figure.add_area(domino.spot(), squares.span(domino.cells()), PAIR_RADIUS);
            }
        }
    }
}

impl<R: DominoRule> Board for Dominoes<R> {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let size = self.free.size();
        // Where a domino's direction says whose it is, a row must not wind.
        let squares = if R::IMPARTIAL {
            Squares::winding_if_long(size)
        } else {
            Squares::Straight
        };
        let mut figure = squares.draw(size);
        let free_at_start = &appearance.start(self).free;
        for (x, y) in size.cells() {
            if !free_at_start.contains(x, y) {
                figure.add(squares.face(x, y).fill(Ink::Blocked));
            }
            squares.add_cell_target(&mut figure, x, y, appearance);
        }
        if appearance.editing {
            add_size_dials(&mut figure);
        } else {
            self.add_laid_dominoes(&mut figure, squares, appearance.past);
            self.add_moves(&mut figure, squares, appearance.player);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let picked = self
            .legal_dominoes(player)
            .find(|domino| *pick == Pick::Spot(domino.spot()));
        if let Some(domino) = picked {
            return Ok(vec![self.after(domino)]);
        }
        match *pick {
            Pick::Spot(Spot::Cell(x, y)) if !self.free.contains(x, y) => {
                Err(msg!("illegal-covered"))
            }
            _ => Err(R::no_room(player)),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let laid = option
            .iter()
            .find_map(Part::downcast::<Self>)
            .and_then(|after| Domino::between(&self.free, &after.free));
        match laid {
            Some(domino) => (move_name(domino), vec![domino.spot()]),
            None => (R::title(), Vec::new()),
        }
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let size = self.free.size();
        match spot {
            Spot::Cell(x, y) => {
                let mut free = self.free.clone();
                if size.contains(x, y) {
                    free.toggle(x, y);
                }
                Some(Self::part(free))
            }
            Spot::Adjust { dial, up } => {
                let new_size = size.adjusted(dial, up)?;
                Some(Self::part(self.free.resized(new_size)))
            }
            _ => None,
        }
    }
}
