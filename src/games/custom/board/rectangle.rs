//! Two numbers as a rectangle of cells, where the script calls them a width and a height. A move
//! that cuts along a line of the grid is a click on that line.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::figure::{Figure, Ink, Role, Shape};
use crate::games::custom::Custom;
use crate::math::Player;
use crate::rules::Rules;
use crate::script::Parts;

const WIDTH_NAMES: [&str; 5] = ["w", "width", "c", "cols", "columns"];
const HEIGHT_NAMES: [&str; 4] = ["h", "height", "r", "rows"];
/// A larger rectangle is drawn as two heaps.
const LONGEST_SIDE: i64 = 24;
/// How far a cut sticks out above the cells, or to their left, so that its middle lies on no other
/// cut.
const HANDLE: f32 = 0.5;
const HANDLE_RADIUS: f32 = 0.13;
const CUT_REACH: f32 = 0.2;
const CUT_WIDTH: f32 = 0.06;
const MARGIN: f32 = 0.2;
/// Of the first cell.
const CORNER: Pos2 = pos2(HANDLE + MARGIN, HANDLE + MARGIN);

#[derive(Clone, Copy)]
pub struct Rectangle {
    /// The part's numbers.
    sides: [i64; 2],
    /// The index of the one that is the width.
    across: usize,
}

/// A line of the grid.
pub struct Cut {
    /// The index of the side that it divides.
    side: usize,
    /// How many cells lie before it.
    after: i64,
}

impl Rectangle {
    pub fn of(part: &Custom) -> Option<Self> {
        let names = &part.script.program.parameters;
        let is_among = |index: usize, known: &[&str]| known.contains(&names[index].as_str());
        let sides: [i64; 2] = part.numbers[..]
            .try_into()
            .ok()
            .filter(|_| names.len() == 2)?;
        let across = (0..2)
            .find(|&index| is_among(index, &WIDTH_NAMES) && is_among(1 - index, &HEIGHT_NAMES))?;
        let fits = sides.iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        fits.then_some(Self { sides, across })
    }

    /// The cut that leaves the two pieces of `option`, if one does.
    pub fn cut_to(self, option: &Parts) -> Option<Cut> {
        let [first, second] = &option[..] else {
            return None;
        };
        let side = (0..2).find(|&side| {
            let kept = self.sides[1 - side];
            let is_inside = (1..self.sides[side]).contains(&first[side]);
            let adds_up = self.sides[side] - first[side] == second[side];
            is_inside && adds_up && first[1 - side] == kept && second[1 - side] == kept
        })?;
        Some(Cut {
            side,
            after: first[side],
        })
    }

    fn size(self) -> Vec2 {
        vec2(
            self.sides[self.across] as f32,
            self.sides[1 - self.across] as f32,
        )
    }

    /// With the cuts of both players, if it is `mover`'s turn.
    pub fn draw(self, part: &Custom, mover: Option<Player>) -> Figure {
        let size = self.size();
        let mut figure = Figure::sized(CORNER.to_vec2() + size + Vec2::splat(MARGIN));
        for x in 0..size.x as u32 {
            for y in 0..size.y as u32 {
                let cell = Rect::from_min_size(CORNER + vec2(x as f32, y as f32), Vec2::splat(1.0));
                let face = Shape::rect(cell.shrink(0.05), 0.1)
                    .fill(Ink::Stone)
                    .faded(0.45);
                figure.add_piece((x, y), [face]);
            }
        }
        if let Some(mover) = mover {
            self.add_cuts(&mut figure, part, mover);
        }
        figure
    }

    /// The mover's can be clicked. The opponent's are only there to be pointed at.
    fn add_cuts(self, figure: &mut Figure, part: &Custom, mover: Player) {
        let ink = if part.is_impartial() {
            Ink::Muted
        } else {
            Ink::of_player(mover)
        };
        let own = part.listed(mover);
        let others = part.listed(mover.opponent());
        for option in own
            .iter()
            .chain(others.iter().filter(|option| !own.contains(option)))
        {
            let (Some(cut), Some(spot)) = (self.cut_to(option), part.spot_in_list(option)) else {
                continue;
            };
            let [handle, end] = self.ends_of(&cut);
            let strip = Rect::from_two_pos(handle, end).expand(CUT_REACH);
            if !own.contains(option) {
                figure.add_area(spot, strip, CUT_REACH);
                continue;
            }
            figure.add(
                Shape::line([handle, end], CUT_WIDTH, ink)
                    .dashed()
                    .in_role(Role::Control),
            );
            figure.add(
                Shape::circle(handle, HANDLE_RADIUS)
                    .fill(ink)
                    .in_role(Role::Control),
            );
            figure.add_target(spot, strip, CUT_REACH, part.move_in_words(option));
        }
    }

    /// The handle first.
    fn ends_of(self, cut: &Cut) -> [Pos2; 2] {
        let offset = cut.after as f32;
        let ends = if cut.side == self.across {
            [vec2(offset, -HANDLE), vec2(offset, self.size().y)]
        } else {
            [vec2(-HANDLE, offset), vec2(self.size().x, offset)]
        };
        ends.map(|end| CORNER + end)
    }
}
