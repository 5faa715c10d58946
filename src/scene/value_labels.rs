//! The labels that give a part's value on the board.

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces, values};
use crate::text::{Msg, ToMsg};

const STONES_IN_A_LINE: u32 = 4;
/// A larger Nim heap is given by its name alone.
const MOST_STONES: u32 = 2 * STONES_IN_A_LINE;
const STONE_PITCH: f32 = 0.32;
const TRAY_HEIGHT: f32 = 0.9;
const TRAY_MIDDLE: f32 = TRAY_HEIGHT / 2.0;

/// The label under a part grows with the part, so that it can be read when both are scaled down.
const PART_SIZE_PER_TEXT_SIZE: f32 = 22.0;
const SMALLEST_TEXT: f32 = 0.34;

/// Puts "= *3", with that many small stones, to the right of `left_middle`.
pub fn add_nim_heap(figure: &mut Figure, left_middle: Pos2, grundy: &BigUint) {
    let mut label = Figure::sized(vec2(2.7, TRAY_HEIGHT));
    let tray = Rect::from_min_size(pos2(0.45, 0.0), vec2(2.2, TRAY_HEIGHT));
    label.add(Shape::text(pos2(0.12, TRAY_MIDDLE), 0.45, "=", Ink::Muted));
    label.add(
        Shape::rect(tray, 0.2)
            .stroke(0.02, Ink::Line)
            .on(Layer::Ground),
    );
    let name = Msg::between("", ["*".to_msg(), grundy.to_msg()]);
    let name = Shape::text(pos2(0.62, TRAY_MIDDLE), 0.42, name, Ink::Text);
    label.add(name.bold().align(Align::Min).fit(1.9));

    let stones = grundy
        .to_u32()
        .filter(|&count| count <= MOST_STONES)
        .unwrap_or(0);
    for index in 0..stones {
        let x = 1.42 + STONE_PITCH * (index % STONES_IN_A_LINE) as f32;
        let y = if stones > STONES_IN_A_LINE {
            0.29 + STONE_PITCH * (index / STONES_IN_A_LINE) as f32
        } else {
            TRAY_MIDDLE
        };
        label.shapes.extend(pieces::stone(pos2(x, y), 0.13));
    }
    label.add_area(Spot::Value, tray, 0.2);
    figure.insert(left_middle - vec2(0.0, TRAY_MIDDLE), label);
}

/// Puts `text` under the figure, which grows to hold it.
pub fn add_underneath(figure: &mut Figure, measured_at: Pos2, text: &Msg) {
    let size = (figure.size.max_elem() / PART_SIZE_PER_TEXT_SIZE).max(SMALLEST_TEXT);
    let (measured, _) = values::label(measured_at, size, text);
    figure.size.x = figure.size.x.max(measured.width() + 0.1);
    let centre = pos2(figure.size.x / 2.0, figure.size.y + size + 0.05);
    let (rect, shapes) = values::label(centre, size, text);
    figure.shapes.extend(shapes);
    figure.size.y = rect.bottom() + 0.1;
}
