//! Setting several figures out as one, so that they show as large as they can.
//!
//! A `frame` is the size of the room in which the result will be shown. Only its proportions
//! matter, so it may be in any unit.

use emath::{Align, Vec2, pos2, vec2};

use super::Figure;

/// The room between figures, across and down.
const GAP: Vec2 = vec2(0.8, 0.25);
/// The room under each row, when figures are set in rows.
const ROW_GAP: f32 = 0.5;
/// A figure lower than this is flat, as a row of stones is. A taller one is taken for a board.
const FLAT_HEIGHT: f32 = 2.5;
/// Up to this many flat figures always go in one column.
const MOST_IN_ONE_COLUMN: usize = 7;
/// Up to this many standing figures always go side by side.
const MOST_STANDING: usize = 12;
/// One column reads as a sum, so it is given up only for a gain in scale of this factor.
const ONE_COLUMN_BONUS: f32 = 1.35;

/// Sets figures in the columns or rows that show them largest in `frame`, with a width of `beside`
/// kept free on the right.
pub fn arrange(figures: Vec<Figure>, frame: Vec2, beside: f32) -> Figure {
    let count = figures.len().max(1);
    if count <= MOST_STANDING && figures.iter().all(|figure| figure.standing) {
        return in_columns(figures, 1, Align::Max);
    }

    let scale = |size: Vec2| scale_to_fit(size + vec2(beside, 0.0), frame);
    let all_flat = figures.iter().all(|figure| figure.size.y < FLAT_HEIGHT);
    let per_column = if all_flat && count <= MOST_IN_ONE_COLUMN {
        count
    } else {
        best_count(count, |per_column| {
            let bonus = if per_column == count {
                ONE_COLUMN_BONUS
            } else {
                1.0
            };
            scale(size_in_columns(&figures, per_column)) * bonus
        })
    };

    // Boards read across the page, as text does.
    if per_column < count && !all_flat {
        let per_row = best_count(count, |per_row| scale(size_in_rows(&figures, per_row)));
        return in_rows(figures, per_row);
    }
    let align = if per_column == 1 {
        Align::Center
    } else {
        Align::Min
    };
    in_columns(figures, per_column, align)
}

/// Two figures side by side or one over the other, whichever shows them larger in `frame`.
pub fn centred(figures: [Figure; 2], frame: Vec2) -> Figure {
    let [first, second] = figures;
    let a = first.size;
    let b = second.size;
    let abreast = vec2(a.x + GAP.x + b.x, a.y.max(b.y));
    let stacked = vec2(a.x.max(b.x), a.y + GAP.y + b.y);

    let mut whole = Figure::default();
    if scale_to_fit(stacked, frame) > scale_to_fit(abreast, frame) {
        whole.insert(pos2((stacked.x - a.x) / 2.0, 0.0), first);
        whole.insert(pos2((stacked.x - b.x) / 2.0, stacked.y - b.y), second);
    } else {
        whole.insert(pos2(0.0, (abreast.y - a.y) / 2.0), first);
        whole.insert(pos2(abreast.x - b.x, (abreast.y - b.y) / 2.0), second);
    }
    whole
}

fn scale_to_fit(size: Vec2, frame: Vec2) -> f32 {
    (frame / size).min_elem()
}

/// The count in `1..=most` with the highest score. A tie goes to the greater count.
fn best_count(most: usize, score: impl Fn(usize) -> f32) -> usize {
    (1..=most)
        .max_by(|&a, &b| score(a).total_cmp(&score(b)))
        .unwrap_or(1)
}

fn column_size(column: &[Figure]) -> Vec2 {
    let mut size = vec2(0.0, -GAP.y);
    for figure in column {
        size.x = size.x.max(figure.size.x);
        size.y = size.y + figure.size.y + GAP.y;
    }
    size
}

fn size_in_columns(figures: &[Figure], per_column: usize) -> Vec2 {
    let mut size = vec2(-GAP.x, 0.0);
    for column in figures.chunks(per_column).map(column_size) {
        size.x = size.x + column.x + GAP.x;
        size.y = size.y.max(column.y);
    }
    size
}

/// `align` says where a column goes that is shorter than the tallest: top, middle or bottom.
fn in_columns(figures: Vec<Figure>, per_column: usize, align: Align) -> Figure {
    let height = size_in_columns(&figures, per_column).y;
    let columns: Vec<Vec2> = figures.chunks(per_column).map(column_size).collect();
    let mut figures = figures.into_iter();
    let mut whole = Figure::default();
    let mut x = 0.0;
    for column in columns {
        let mut y = (height - column.y) * align.to_factor();
        for figure in figures.by_ref().take(per_column) {
            let step = figure.size.y + GAP.y;
            whole.insert(pos2(x, y), figure);
            y += step;
        }
        x += column.x + GAP.x;
    }
    whole
}

/// The size includes the gap under the row.
fn row_size(row: &[Figure]) -> Vec2 {
    let mut size = vec2(-GAP.x, 0.0);
    for figure in row {
        size.x = size.x + figure.size.x + GAP.x;
        size.y = size.y.max(figure.size.y + ROW_GAP);
    }
    size
}

fn size_in_rows(figures: &[Figure], per_row: usize) -> Vec2 {
    let mut size = Vec2::ZERO;
    for row in figures.chunks(per_row).map(row_size) {
        size.x = size.x.max(row.x);
        size.y += row.y;
    }
    size
}

/// Each row is centred.
fn in_rows(figures: Vec<Figure>, per_row: usize) -> Figure {
    let width = size_in_rows(&figures, per_row).x;
    let rows: Vec<Vec2> = figures.chunks(per_row).map(row_size).collect();
    let mut figures = figures.into_iter();
    let mut whole = Figure::default();
    let mut y = 0.0;
    for row in rows {
        let mut x = (width - row.x) / 2.0;
        for figure in figures.by_ref().take(per_row) {
            let step = figure.size.x + GAP.x;
            whole.insert(pos2(x, y), figure);
            x += step;
        }
        y += row.y;
    }
    whole
}
