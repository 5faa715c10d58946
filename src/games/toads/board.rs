//! The strip as it is drawn, played on and edited.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{MOST_CELLS, StripCell, Toads, letter};
use crate::figure::wrapping::{LineRule, Spacing};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// The radius of a square's corners.
const SQUARE_RADIUS: f32 = 0.14;
/// The room on each side of the strip.
const SIDE_MARGIN: f32 = 0.1;
/// The room above and below each line of squares. The cells' numbers stand in it.
const LINE_MARGIN: f32 = 0.5;
const SPACING: Spacing = Spacing {
    pitch: vec2(1.0, 1.0 + 2.0 * LINE_MARGIN),
    margin: vec2(2.0 * SIDE_MARGIN, 0.0),
    longest_unbroken: 16,
};

/// A toad or a frog, which looks the way that it goes.
fn animal(at: Pos2, owner: Player) -> Vec<Shape> {
    let ink = Ink::of_player(owner);
    let facing: f32 = match owner {
        Player::Left => 1.0,
        Player::Right => -1.0,
    };
    let point = |x: f32, y: f32| at + vec2(x * facing, y);
    let feet = Rect::from_two_pos(point(-0.4, 0.24), point(0.38, 0.35));
    let body = Rect::from_two_pos(point(-0.34, -0.2), point(0.34, 0.31));
    let mut shapes = vec![
        Shape::rect(feet, 0.055).fill(ink),
        Shape::rect(body, 0.24).fill(ink),
        Shape::text(point(0.0, 0.08), 0.32, letter(owner), Ink::Paper).bold(),
    ];
    for x in [-0.04, 0.21] {
        let eye = Shape::circle(point(x, -0.23), 0.11);
        let pupil = Shape::circle(point(x + 0.035, -0.23), 0.045);
        shapes.push(eye.fill(Ink::Chalk).stroke(0.04, ink));
        shapes.push(pupil.fill(Ink::Slate));
    }
    shapes
}

/// An empty square, with the number of the cell at `index` above it.
fn numbered_square(square: Rect, index: usize) -> [Shape; 2] {
    let above = square.center_top() - vec2(0.0, 0.22);
    [
        Shape::rect(square.shrink(0.03), SQUARE_RADIUS)
            .fill(Ink::Wash)
            .stroke(0.012, Ink::Line)
            .on(Layer::Ground),
        Shape::text(above, 0.24, index + 1, Ink::Muted),
    ]
}

/// The move between two indices, in words that number the cells from 1.
fn move_name(from: usize, to: usize) -> Msg {
    if from.abs_diff(to) == 2 {
        msg!("toads-jump", from = from + 1, to = to + 1)
    } else {
        msg!("toads-step", from = from + 1, to = to + 1)
    }
}

/// Clicks while editing take a cell from free to toad, to frog, and back to free.
fn cell_after_click(cell: StripCell) -> StripCell {
    match cell {
        StripCell::Free => StripCell::Animal(Player::Left),
        StripCell::Animal(Player::Left) => StripCell::Animal(Player::Right),
        StripCell::Animal(Player::Right) | StripCell::Wall => StripCell::Free,
    }
}

/// Where the cell at `index` is drawn.
fn square_at(index: u32, per_line: u32) -> Rect {
    let place = vec2((index % per_line) as f32, (index / per_line) as f32);
    let corner = pos2(SIDE_MARGIN, LINE_MARGIN) + place * SPACING.pitch;
    Rect::from_min_size(corner, Vec2::splat(1.0))
}

impl Toads {
    /// What a click on the cell at `index` does, in words. `None` unless it edits or starts a move.
    fn square_name(&self, index: usize, appearance: &Appearance) -> Option<Msg> {
        if appearance.editing {
            return Some(msg!("edit-cell", cell = index + 1));
        }
        if !self.holds(index, StripCell::Animal(appearance.player)) {
            return None;
        }
        Some(move_name(index, self.landing(index)?))
    }

    /// The first of `player`'s animals that stands at `index` or would land there, since a drag
    /// ends on the free cell.
    fn picked_animal(&self, index: usize, player: Player) -> Option<usize> {
        (0..self.cells.len())
            .filter(|&from| self.holds(from, StripCell::Animal(player)))
            .find(|&from| from == index || self.landing(from) == Some(index))
    }

    /// The move that leaves `after`, in words and as a path. `None` if no animal has moved.
    fn describe_move(&self, after: &Self) -> Option<(Msg, Vec<Spot>)> {
        let mut pairs = self.cells.iter().zip(&after.cells);
        let from = pairs.position(|(old, new)| old != new && *new == StripCell::Free)?;
        let to = self.landing(from)?;
        let path = Spot::Path((from as u32, 0), (to as u32, 0));
        Some((move_name(from, to), vec![path]))
    }
}

impl Board for Toads {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let count = self.cells.len() as u32;
        let per_line = appearance.room.line_length(count, SPACING, LineRule::Any);
        let mut figure = Figure::default();
        // Animals of one kind never pass each other, so their order tells them apart.
        let mut animals_so_far = [0, 0];
        for (index, &cell) in self.cells.iter().enumerate() {
            let square = square_at(index as u32, per_line);
            figure.shapes.extend(numbered_square(square, index));
            if let StripCell::Animal(owner) = cell {
                animals_so_far[owner as usize] += 1;
                let identity = (owner, animals_so_far[owner as usize]);
                figure.add_piece(identity, animal(square.center(), owner));
            }
            let name = self.square_name(index, appearance);
            figure.add_target(Spot::Cell(index as u32, 0), square, SQUARE_RADIUS, name);
            let far_corner = square.max.to_vec2() + vec2(SIDE_MARGIN, LINE_MARGIN);
            figure.size = figure.size.max(far_corner);
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-cells")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let Pick::Spot(Spot::Cell(index, _)) = *pick else {
            return Err(self.rule());
        };
        let Some(from) = self.picked_animal(index as usize, player) else {
            return Err(self.rule());
        };
        match self.after(from, player) {
            Some(option) => Ok(vec![option]),
            None => Err(msg!("toads-blocked")),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        self.describe_move(after)
            .unwrap_or_else(|| (self.title(true), Vec::new()))
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut cells = self.cells.clone();
        match spot {
            Spot::Cell(index, _) => {
                let cell = cells.get_mut(index as usize)?;
                *cell = cell_after_click(*cell);
            }
            Spot::Adjust { up: true, .. } => cells.push(StripCell::Free),
            Spot::Adjust { up: false, .. } => {
                cells.pop();
            }
            _ => return None,
        }
        if cells.is_empty() || cells.len() > MOST_CELLS {
            return None;
        }
        Some(Self::part(cells))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-toads"))
    }
}
