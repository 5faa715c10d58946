//! A step as a small picture, for an overview or a list.

mod p_positions;

use egui::{Painter, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{paint, thumbnail};
use crate::app::context::Cx;
use crate::figure::Ink;
use crate::lesson::{Kind, Step};
use crate::rules::Position;

/// A sketch is drawn in this many units, and fitted to its frame.
const SKETCH: Vec2 = vec2(10.0, 6.0);
const LINE_WIDTH: f32 = 1.2;
/// In the sketch's units: the lengths of lines of text, and the indents of lines of code.
const LINE_LENGTHS: [f32; 4] = [10.0, 8.5, 9.5, 6.0];
const CODE_INDENTS: [f32; 4] = [0.0, 1.5, 3.0, 0.0];
const BULLET_INDENT: f32 = 1.5;
const LINE_PITCH: f32 = 1.5;
const LINE_THICKNESS: f32 = 0.6;
const CELL_SIDE: f32 = 2.0;
const DOT_RADIUS: f32 = 0.3;
const DOT_HEIGHTS: [f32; 7] = [0.8, 1.9, 1.5, 3.0, 3.6, 3.3, 5.0];

/// As [`paint_without_answers`], but a table or a plot shows its P-positions once they are known.
pub fn paint(painter: &Painter, cx: &mut Cx, frame: Rect, step: &Step) {
    if !is_in_view(painter, frame) {
        return;
    }
    match p_positions::Miniature::of(painter.ctx(), cx, step) {
        Some(miniature) => miniature.paint(painter, cx, frame),
        None => paint_without_answers(painter, cx, frame, step),
    }
}

/// Paints the step's position or figure as large as fits `frame`, or else a sketch of its kind.
pub fn paint_without_answers(painter: &Painter, cx: &mut Cx, frame: Rect, step: &Step) {
    if !is_in_view(painter, frame) {
        return;
    }
    if let Some(position) = first_position(step) {
        return thumbnail::of_view(painter, cx, frame, position, step.view);
    }
    if let Some(diagram) = &step.diagram {
        let mut figure = diagram.draw(frame.size());
        figure.shapes.retain(|shape| !shape.is_text());
        return paint::picture(painter, cx, figure, frame, f32::MAX);
    }
    let sketch = Sketch::new(painter, cx, frame);
    match step.kind {
        Kind::Plot(_) => sketch.plot(),
        Kind::Label(_) | Kind::Guess(_) | Kind::Table(_) => sketch.grid(),
        Kind::Choice(_) | Kind::Sort(_) | Kind::Proof(_) => sketch.list(),
        Kind::Code(_) => sketch.lines(CODE_INDENTS),
        _ => sketch.lines([0.0; 4]),
    }
}

fn is_in_view(painter: &Painter, frame: Rect) -> bool {
    frame.is_positive() && painter.clip_rect().intersects(frame)
}

fn first_position(step: &Step) -> Option<&Position> {
    match &step.kind {
        Kind::SortPositions(sort) => sort.positions.first(),
        Kind::Defend(defence) => defence.first_position(),
        _ => step.position.as_ref(),
    }
}

/// A few strokes in the middle of a frame.
struct Sketch<'a> {
    painter: &'a Painter,
    cx: &'a Cx,
    rect: Rect,
    /// In points.
    unit: f32,
}

impl<'a> Sketch<'a> {
    fn new(painter: &'a Painter, cx: &'a Cx, frame: Rect) -> Self {
        let unit = (frame.size() / SKETCH).min_elem();
        Self {
            painter,
            cx,
            rect: Rect::from_center_size(frame.center(), SKETCH * unit),
            unit,
        }
    }

    fn stroke(&self) -> Stroke {
        Stroke::new(LINE_WIDTH, self.cx.colour(Ink::Muted))
    }

    /// The height on the screen of the middle of a line of text.
    fn level_of(&self, line: usize) -> f32 {
        self.rect.top() + (line as f32 + 0.5) * LINE_PITCH * self.unit
    }

    fn lines(&self, indents: [f32; 4]) {
        let stroke = Stroke::new(LINE_THICKNESS * self.unit, self.cx.colour(Ink::Line));
        for (line, (length, indent)) in LINE_LENGTHS.into_iter().zip(indents).enumerate() {
            let start = self.rect.left() + indent * self.unit;
            let end = self.rect.left() + length * self.unit;
            self.painter.hline(start..=end, self.level_of(line), stroke);
        }
    }

    fn list(&self) {
        self.lines([BULLET_INDENT; 4]);
        let radius = DOT_RADIUS * self.unit;
        for line in 0..LINE_LENGTHS.len() {
            let centre = pos2(self.rect.left() + radius, self.level_of(line));
            self.painter.circle_stroke(centre, radius, self.stroke());
        }
    }

    fn grid(&self) {
        let side = CELL_SIDE * self.unit;
        let cells = SKETCH / CELL_SIDE;
        for column in 1..cells.x as u32 {
            let x = self.rect.left() + column as f32 * side;
            self.painter.vline(x, self.rect.y_range(), self.stroke());
        }
        for row in 1..cells.y as u32 {
            let y = self.rect.top() + row as f32 * side;
            self.painter.hline(self.rect.x_range(), y, self.stroke());
        }
        self.painter
            .rect_stroke(self.rect, 0.0, self.stroke(), StrokeKind::Inside);
    }

    fn plot(&self) {
        let origin = self.rect.left_bottom();
        self.painter
            .hline(self.rect.x_range(), origin.y, self.stroke());
        self.painter
            .vline(origin.x, self.rect.y_range(), self.stroke());
        let pitch = SKETCH.x / (DOT_HEIGHTS.len() + 1) as f32;
        for (index, height) in DOT_HEIGHTS.into_iter().enumerate() {
            let centre = origin + vec2((index + 1) as f32 * pitch, -height) * self.unit;
            self.painter
                .circle_filled(centre, DOT_RADIUS * self.unit, self.cx.colour(Ink::P));
        }
    }
}
