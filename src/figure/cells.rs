//! Strips and grids of labelled cells: tables of outcomes and values, and the set whose mex is taken.

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::{Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::math::Outcome;
use crate::text::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Outcome(Outcome),
    Value(u64),
}

impl Label {
    pub fn text(self) -> String {
        match self {
            Self::Outcome(outcome) => outcome.letter().to_owned(),
            Self::Value(value) => value.to_string(),
        }
    }
}

fn cell(figure: &mut Figure, rect: Rect, (x, y): (u32, u32), name: Msg, label: Option<Label>) {
    let (inner, at) = (rect.shrink(0.05), rect.center());
    let tile = Shape::rect(inner, 0.16).on(Layer::Ground);
    let Some(label) = label else {
        figure.add(tile.fill(Ink::Page).stroke(0.02, Ink::Shine).faded(0.7));
        return figure.target(Spot::Cell(x, y), rect, 0.18, msg!("cell-blank", name));
    };
    let ring = Shape::circle(at, 0.33).stroke(0.05, Ink::P);
    let shapes = match label {
        Label::Outcome(Outcome::P) | Label::Value(0) => {
            vec![
                tile.fill(Ink::PSoft),
                ring,
                Shape::text(at, 0.4, label.text(), Ink::P).bold(),
            ]
        }
        Label::Outcome(outcome) => {
            let (strong, soft) = Ink::of_outcome(outcome);
            vec![tile.fill(soft), Shape::text(at, 0.4, label.text(), strong)]
        }
        Label::Value(_) => vec![
            tile.fill(Ink::Wash),
            Shape::text(at, 0.42, label.text(), Ink::Text)
                .bold()
                .fit(0.8),
        ],
    };
    figure.add_piece((x, y, label), shapes);
    figure.target(
        Spot::Cell(x, y),
        rect,
        0.18,
        msg!("cell-labelled", name, label = label.text()),
    );
}

/// Cell `n` is `Spot::Cell(n, 0)`, with its number under it.
pub fn strip(first: u32, labels: &[Option<Label>], per_line: u32) -> Figure {
    let mut figure = Figure::default();
    for (n, &label) in (first..).zip(labels) {
        let index = n - first;
        let corner = pos2(
            (index % per_line) as f32,
            0.1 + 1.75 * (index / per_line) as f32,
        );
        cell(
            &mut figure,
            Rect::from_min_size(corner, vec2(1.0, 1.0)),
            (n, 0),
            Msg::Count(n),
            label,
        );
        figure.add(Shape::text(corner + vec2(0.5, 1.25), 0.32, n, Ink::Muted).fit(0.92));
        figure.size = figure.size.max(corner.to_vec2() + vec2(1.0, 1.5));
    }
    figure
}

/// The frame of a board whose first number runs to the right and whose second runs up.
pub struct Axes {
    pub first: u32,
    pub side: u32,
}

impl Axes {
    pub fn square(&self, x: u32, y: u32) -> Rect {
        Rect::from_min_size(
            pos2(
                0.75 + (x - self.first) as f32,
                (self.first + self.side - 1 - y) as f32,
            ),
            vec2(1.0, 1.0),
        )
    }

    pub fn draw(&self) -> Figure {
        let mut figure = Figure::sized(vec2(self.side as f32 + 0.85, self.side as f32 + 0.7));
        let size = (0.26 + self.side as f32 * 0.011).min(0.55);
        for n in self.first..self.first + self.side {
            figure.add(Shape::text(
                self.square(n, self.first).center_bottom() + vec2(0.0, 0.38),
                size,
                n,
                Ink::Muted,
            ));
            figure.add(
                Shape::text(
                    self.square(self.first, n).left_center() - vec2(0.15, 0.0),
                    size,
                    n,
                    Ink::Muted,
                )
                .align(Align::Max),
            );
        }
        figure
    }
}

/// `labels` runs through the second number fastest.
pub fn grid(first: u32, side: u32, labels: &[Option<Label>]) -> Figure {
    let axes = Axes { first, side };
    let mut figure = axes.draw();
    for (index, &label) in (0..side * side).zip(labels) {
        let (x, y) = (first + index / side, first + index % side);
        cell(
            &mut figure,
            axes.square(x, y),
            (x, y),
            Msg::Raw(format!("({x}, {y})")),
            label,
        );
    }
    figure
}

/// The numbers from 0 up, filled where an option has that value, with the first gap ringed.
pub fn mex_strip(values: &[u64], mex: u64) -> Figure {
    let last = values
        .iter()
        .copied()
        .max()
        .unwrap_or(0)
        .max(mex)
        .min(mex + 3);
    let first = last.saturating_sub(11);
    let mut figure = Figure::sized(vec2((last - first + 1) as f32, 1.5));
    for value in first..=last {
        let at = pos2((value - first) as f32 + 0.5, 0.5);
        let tile = Shape::rect(Rect::from_pos(at).expand(0.44), 0.16);
        let (tile, ink) = match values.contains(&value) {
            true => (tile.fill(Ink::Stone), Ink::Paper),
            false if value == mex => (tile.fill(Ink::LookSoft).stroke(0.07, Ink::Look), Ink::Look),
            false => (tile.stroke(0.03, Ink::Line), Ink::Muted),
        };
        figure.add(tile);
        figure.add(Shape::text(at, 0.5, value, ink).bold().fit(0.8));
        if value == mex {
            figure.add(Shape::text(at + vec2(0.0, 0.75), 0.42, "mex", Ink::Look));
        }
    }
    figure
}

/// Arrows from a cell to the cells that it can move to.
pub fn show_options(figure: &mut Figure, from: (u32, u32), options: &[(u32, u32)], in_strip: bool) {
    let centre = |figure: &Figure, (x, y): (u32, u32)| {
        figure.area(Spot::Cell(x, y).of(0)).map(|area| area.rect)
    };
    let Some(start) = centre(figure, from) else {
        return;
    };
    figure.add(
        Shape::rect(start.shrink(0.03), 0.18)
            .stroke(0.06, Ink::Text)
            .on(Layer::Over),
    );
    for &option in options {
        let Some(end) = centre(figure, option) else {
            continue;
        };
        figure.add(
            Shape::rect(end.shrink(0.03), 0.18)
                .stroke(0.06, Ink::Look)
                .on(Layer::Over),
        );
        if in_strip && start.top() == end.top() {
            let (a, b) = (start.center_top(), end.center_top());
            let rise = (0.2 + (a.x - b.x).abs() * 0.08).min(0.62);
            let point = |t: f32| -> Pos2 { a.lerp(b, t) - vec2(0.0, 4.0 * rise * t * (1.0 - t)) };
            let arc = pieces::curved_arrow(
                (0..=20).map(|step| point(step as f32 / 20.0)).collect(),
                0.03,
                Ink::Look,
            );
            figure
                .shapes
                .extend(arc.into_iter().map(|shape| shape.on(Layer::Over)));
        }
    }
}

/// `figure` under a caption.
pub fn captioned(figure: Figure, caption: &Msg, size: f32) -> Figure {
    let mut whole = Figure::sized(vec2(text_width(caption) * size + 0.2, 0.0));
    whole.add(Shape::text(pos2(0.1, size * 0.7), size, caption, Ink::Muted).align(Align::Min));
    whole.insert(
        pos2((whole.size.x - figure.size.x).max(0.0) / 2.0, size * 1.6),
        figure,
    );
    whole
}
