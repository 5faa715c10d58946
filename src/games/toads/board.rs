//! The strip as it is drawn and edited.

use emath::{Pos2, Rect, pos2, vec2};

use super::{Cell, MOST_CELLS, Toads};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// It looks the way that it goes.
fn animal(at: Pos2, owner: Player) -> Vec<Shape> {
    let (ink, facing) = (
        Ink::of_player(owner),
        if owner == Player::Left { 1.0 } else { -1.0 },
    );
    let point = |x: f32, y: f32| at + vec2(x * facing, y);
    let mut shapes = vec![
        Shape::rect(
            Rect::from_two_pos(point(-0.4, 0.24), point(0.38, 0.35)),
            0.055,
        )
        .fill(ink),
        Shape::rect(
            Rect::from_two_pos(point(-0.34, -0.2), point(0.34, 0.31)),
            0.24,
        )
        .fill(ink),
        Shape::text(
            point(0.0, 0.08),
            0.32,
            ["T", "F"][owner as usize],
            Ink::Paper,
        )
        .bold(),
    ];
    for x in [-0.04, 0.21] {
        shapes.push(
            Shape::circle(point(x, -0.23), 0.11)
                .fill(Ink::Chalk)
                .stroke(0.04, ink),
        );
        shapes.push(Shape::circle(point(x + 0.035, -0.23), 0.045).fill(Ink::Slate));
    }
    shapes
}

fn words(from: usize, to: usize) -> Msg {
    let (jumps, from, to) = (from.abs_diff(to) == 2, from + 1, to + 1);
    if jumps {
        msg!("toads-jump", from, to)
    } else {
        msg!("toads-step", from, to)
    }
}

impl Board for Toads {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, mut counts) = (Figure::default(), [0, 0]);
        let per_line = if self.0.len() > 96 { 48 } else { 16 };
        for (index, &cell) in self.0.iter().enumerate() {
            let corner = pos2(
                (index % per_line) as f32 + 0.1,
                2.0 * (index / per_line) as f32 + 0.5,
            );
            let square = Rect::from_min_size(corner, vec2(1.0, 1.0));
            figure.add(
                Shape::rect(square.shrink(0.03), 0.14)
                    .fill(Ink::Wash)
                    .stroke(0.012, Ink::Line)
                    .on(Layer::Ground),
            );
            figure.add(Shape::text(
                square.center_top() - vec2(0.0, 0.22),
                0.24,
                index + 1,
                Ink::Muted,
            ));
            if let Cell::Held(owner) = cell {
                // Animals of one kind never pass each other, so their order tells them apart.
                counts[owner as usize] += 1;
                figure.add_piece(
                    (owner, counts[owner as usize]),
                    animal(square.center(), owner),
                );
            }
            let landing = self
                .landing(index)
                .filter(|_| cell == Cell::Held(appearance.player));
            let name = if appearance.editing {
                Some(msg!("edit-cell", cell = index + 1))
            } else {
                landing.map(|to| words(index, to))
            };
            figure.add_target(Spot::Cell(index as u32, 0), square, 0.14, name);
            figure.size = figure.size.max(square.max.to_vec2() + vec2(0.1, 0.5));
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-cells")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let Pick::Spot(Spot::Cell(at, _)) = *pick else {
            return Err(self.rule());
        };
        // A drag ends on the free cell.
        let from = (0..self.0.len()).find(|&from| {
            self.0[from] == Cell::Held(player)
                && [Some(from), self.landing(from)].contains(&Some(at as usize))
        });
        let from = from.ok_or_else(|| self.rule())?;
        self.moved(from, player)
            .map(|option| vec![option])
            .ok_or_else(|| msg!("toads-blocked"))
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        let from = self
            .0
            .iter()
            .zip(&after.0)
            .position(|(before, after)| before != after && *after == Cell::Free);
        from.and_then(|from| Some((from, self.landing(from)?)))
            .map_or_else(
                || (self.title(true), Vec::new()),
                |(from, to)| {
                    (
                        words(from, to),
                        vec![Spot::Path((from as u32, 0), (to as u32, 0))],
                    )
                },
            )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut cells = self.0.clone();
        match spot {
            Spot::Cell(at, _) => {
                let cell = cells.get_mut(at as usize)?;
                *cell = match cell {
                    Cell::Free => Cell::Held(Player::Left),
                    Cell::Held(Player::Left) => Cell::Held(Player::Right),
                    _ => Cell::Free,
                }
            }
            Spot::Adjust { up, .. } => cells.resize(
                if up { cells.len() + 1 } else { cells.len() - 1 },
                Cell::Free,
            ),
            _ => return None,
        }
        (1..=MOST_CELLS)
            .contains(&cells.len())
            .then(|| Part::new(Self(cells)))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-toads"))
    }
}
