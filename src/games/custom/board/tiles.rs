//! A list under a partizan rule as a line of tiles, where its numbers are small enough to be
//! colours: 1 is Left's, 2 is Right's, and 0 is a gap.

use emath::{Rect, Vec2, pos2, vec2};

use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::custom::Custom;
use crate::math::Player;
use crate::rules::{Appearance, Rules};
use crate::text::msg;

const LARGEST_NUMBER: i64 = 2;
const TILES_IN_LINE: usize = 16;
const TILE: Vec2 = vec2(0.6, 1.3);
const PITCH: Vec2 = vec2(0.8, 1.5);
const TILE_RADIUS: f32 = 0.12;
const NUMERAL_SIZE: f32 = 0.42;

pub fn suit(part: &Custom) -> bool {
    let are_colours = part.numbers.iter().all(|&number| number <= LARGEST_NUMBER);
    part.is_list() && !part.is_impartial() && are_colours
}

/// What a click makes of a tile while editing.
pub fn cycle(number: &mut i64) {
    *number = (*number % (LARGEST_NUMBER + 1) + 1) % (LARGEST_NUMBER + 1);
}

/// An empty list has one empty place.
pub fn draw(part: &Custom, appearance: &Appearance) -> Figure {
    let count = part.numbers.len().max(1);
    let columns = count.min(TILES_IN_LINE) as f32;
    let lines = count.div_ceil(TILES_IN_LINE) as f32;
    let mut figure = Figure::sized(PITCH * vec2(columns, lines));
    for index in 0..count {
        let column = (index % TILES_IN_LINE) as f32;
        let line = (index / TILES_IN_LINE) as f32;
        let centre = pos2(PITCH.x * (column + 0.5), PITCH.y * (line + 0.5));
        let rect = Rect::from_center_size(centre, TILE);
        let number = part.numbers.get(index).copied();
        match number.and_then(|number| owner(part, number)) {
            Some(player) => {
                let face = Shape::rect(rect, TILE_RADIUS).fill(Ink::of_player(player));
                let numeral = Shape::text(centre, NUMERAL_SIZE, number.unwrap_or(0), Ink::Paper);
                figure.add_piece((index, number), [face, numeral.bold()]);
            }
            None => figure.add(pieces::faint_place(centre)),
        }
        if appearance.editing && number.is_some() {
            let name = msg!("axis-nth", n = index + 1);
            figure.add_target(Spot::Cell(index as u32, 0), rect, TILE_RADIUS, name);
        }
    }
    figure
}

fn owner(part: &Custom, number: i64) -> Option<Player> {
    let player = match number {
        1 => Player::Left,
        2 => Player::Right,
        _ => return None,
    };
    Some(if part.script.settings.is_swapped {
        player.opponent()
    } else {
        player
    })
}
