//! Setting figures side by side, and the binary columns beside them.

use emath::{Align, Rect, Vec2, pos2, vec2};
use num_bigint::BigUint;

use super::{Figure, Ink, Layer, Shape, Spot};
use crate::text::msg;

const GAP: Vec2 = vec2(0.8, 0.25);
/// More binary digits than this cannot be read on a board.
const WIDEST: u64 = 12;

/// Sets figures in the number of columns that shows them largest in `frame`, with `beside` kept free on the right.
pub fn arrange(figures: Vec<Figure>, frame: Vec2, beside: f32) -> Figure {
    let column_size = |column: &[Figure]| {
        column.iter().fold(vec2(0.0, -GAP.y), |size, figure| {
            vec2(size.x.max(figure.size.x), size.y + figure.size.y + GAP.y)
        })
    };
    let size = |tall: usize| {
        let columns = figures.chunks(tall).map(column_size);
        columns.fold(vec2(-GAP.x, 0.0), |size, column| {
            vec2(size.x + column.x + GAP.x, size.y.max(column.y))
        })
    };
    let count = figures.len().max(1);
    // One column reads as a sum, so it is given up only for a clear gain.
    let score = |tall: usize| {
        (frame / (size(tall) + vec2(beside, 0.0))).min_elem()
            * if tall == count { 1.35 } else { 1.0 }
    };
    let flat = figures.iter().all(|figure| figure.size.y < 2.5) && count <= 7;
    let standing = figures.iter().all(|figure| figure.standing) && count <= 12;
    let tall = if standing {
        1
    } else if flat {
        count
    } else {
        (1..=count)
            .max_by(|&a, &b| score(a).total_cmp(&score(b)))
            .unwrap_or(1)
    };
    if !standing && tall < count && figures.iter().any(|figure| figure.size.y >= 2.5) {
        return in_rows(figures, frame, beside);
    }
    let (sizes, height): (Vec<_>, _) = (
        figures.chunks(tall).map(column_size).collect(),
        size(tall).y,
    );
    let (mut whole, mut figures, mut x) = (Figure::default(), figures.into_iter(), 0.0);
    for column in sizes {
        let mut y = if tall == 1 {
            (height - column.y) / if standing { 1.0 } else { 2.0 }
        } else {
            0.0
        };
        for figure in figures.by_ref().take(tall) {
            let step = figure.size.y + GAP.y;
            whole.insert(pos2(x, y), figure);
            y += step;
        }
        x += column.x + GAP.x;
    }
    whole
}

/// Boards read across the page, as text does.
fn in_rows(figures: Vec<Figure>, frame: Vec2, beside: f32) -> Figure {
    let row_size = |row: &[Figure]| {
        row.iter().fold(vec2(-GAP.x, 0.0), |size, figure| {
            vec2(
                size.x + figure.size.x + GAP.x,
                size.y.max(figure.size.y + 0.5),
            )
        })
    };
    let size = |wide: usize| {
        figures
            .chunks(wide)
            .map(row_size)
            .fold(Vec2::ZERO, |size, row| {
                vec2(size.x.max(row.x), size.y + row.y)
            })
    };
    let score = |wide: usize| (frame / (size(wide) + vec2(beside, 0.0))).min_elem();
    let wide = (1..=figures.len())
        .max_by(|&a, &b| score(a).total_cmp(&score(b)))
        .unwrap_or(1);
    let (rows, width): (Vec<_>, _) = (figures.chunks(wide).map(row_size).collect(), size(wide).x);
    let (mut whole, mut figures, mut y) = (Figure::default(), figures.into_iter(), 0.0);
    for row in rows {
        let mut x = (width - row.x) / 2.0;
        for figure in figures.by_ref().take(wide) {
            let step = figure.size.x + GAP.x;
            whole.insert(pos2(x, y), figure);
            x += step;
        }
        y += row.y;
    }
    whole
}

/// Two figures side by side or one over the other, whichever shows them larger in `frame`.
pub fn centred(figures: [Figure; 2], frame: Vec2) -> Figure {
    let [a, b] = figures.each_ref().map(|figure| figure.size);
    let sizes = [
        vec2(a.x + GAP.x + b.x, a.y.max(b.y)),
        vec2(a.x.max(b.x), a.y + GAP.y + b.y),
    ];
    let along = usize::from((frame / sizes[1]).min_elem() > (frame / sizes[0]).min_elem());
    let mut whole = Figure::default();
    for (end, figure) in figures.into_iter().enumerate() {
        let mut corner = (sizes[along] - figure.size) / 2.0;
        corner[along] *= 2.0 * end as f32;
        whole.insert(corner.to_pos2(), figure);
    }
    whole
}

/// `board` with each part's value in binary to its right. `widest` keeps columns that play has emptied.
pub fn binary_columns(board: Figure, values: &[BigUint], widest: u64, with_xor: bool) -> Figure {
    let bits = values
        .iter()
        .map(BigUint::bits)
        .max()
        .unwrap_or(0)
        .max(widest)
        .max(1);
    let parts: Vec<Rect> = (0..values.len())
        .filter_map(|part| Some(board.area(Spot::Whole.of(part))?.rect))
        .collect();
    if bits > WIDEST || parts.len() < values.len() {
        return board;
    }
    const HEAD: f32 = 0.7;
    let stacked = parts
        .windows(2)
        .all(|pair| pair[1].top() >= pair[0].bottom() - 0.01);
    let first = if stacked {
        0.0
    } else {
        (board.size.y - 0.9 * values.len() as f32).max(0.0) / 2.0
    };
    let level = |part: usize| {
        HEAD + if stacked {
            parts[part].center().y
        } else {
            first + 0.9 * part as f32 + 0.45
        }
    };
    let (left, pitch) = (
        board.size.x + if stacked { 0.7 } else { 1.5 },
        if bits > 7 { 0.85 } else { 0.7 },
    );
    let (right, rule) = (
        left + pitch * bits as f32,
        level(values.len().saturating_sub(1)) + 0.6,
    );
    let (top, bottom) = (
        if stacked { level(0) - 1.25 } else { first },
        rule + if with_xor { 1.0 } else { 0.0 },
    );
    let mut figure = Figure::sized(vec2(right + 0.1, bottom));
    figure.insert(pos2(0.0, HEAD), board);
    let sum = values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value);
    for bit in 0..bits {
        let x = right - pitch * (bit as f32 + 0.5);
        figure
            .add(Shape::text(pos2(x, top + 0.35), 0.36, 1u32 << bit, Ink::Muted).fit(pitch * 0.86));
        let digit = |y, set: bool, ink| match set {
            true => Shape::text(pos2(x, y), 0.5, "1", ink).bold(),
            false => Shape::text(pos2(x, y), 0.5, "0", Ink::Muted),
        };
        for (part, value) in values.iter().enumerate() {
            figure.add(digit(level(part), value.bit(bit), Ink::Text));
        }
        let column = Rect::from_x_y_ranges(x - pitch * 0.44..=x + pitch * 0.44, top..=bottom);
        figure.place(Spot::Bit(bit as u32), column, 0.14);
        if with_xor {
            figure.add(digit(rule + 0.5, sum.bit(bit), Ink::N));
            if sum.bit(bit) {
                figure.add(Shape::rect(column, 0.14).fill(Ink::NSoft).on(Layer::Ground));
            }
        }
    }
    if !stacked {
        for (part, value) in values.iter().enumerate() {
            figure.add(
                Shape::text(
                    pos2(left - 0.15, level(part)),
                    0.34,
                    format!("*{value}"),
                    Ink::Muted,
                )
                .align(Align::Max),
            );
        }
    }
    if with_xor {
        figure.add(Shape::line(
            [pos2(left, rule), pos2(right, rule)],
            0.03,
            Ink::Text,
        ));
        figure.add(
            Shape::text(pos2(left - 0.15, rule + 0.5), 0.36, msg!("xor"), Ink::Muted)
                .align(Align::Max),
        );
    }
    figure
}
