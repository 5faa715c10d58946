//! Editing a drawing, such as a graph, by strokes on its canvas.

use egui::{Pos2, Vec2};

use super::BoardSetup;
use crate::app::widgets::board::{BoardInput, Drag};
use crate::figure::{Figure, Ink, Layer, Shape, Spot};
use crate::rules::Position;

/// In the figure's units. A shorter stroke is a click.
const SHORTEST_STROKE: f32 = 0.3;
const LINE_WIDTH: f32 = 0.05;

/// A drag or a click that began on a part's canvas. Its points are in the figure's units.
pub(super) struct CanvasStroke {
    from: Pos2,
    to: Pos2,
    has_ended: bool,
    part: usize,
    /// The canvas's corner, from which the part measures its strokes.
    corner: Vec2,
}

impl CanvasStroke {
    /// The stroke of this frame, while editing. A click on something that lies on the canvas is
    /// not one.
    pub(super) fn find(figure: &Figure, touch: &BoardInput, setup: BoardSetup) -> Option<Self> {
        if !setup.editing {
            return None;
        }
        let Drag {
            from,
            to,
            has_ended,
        } = touch.drag?;
        let canvas = figure
            .areas
            .iter()
            .find(|area| area.mark.spot == Spot::Canvas && area.rect.contains(from))?;
        let is_click = from.distance(to) < SHORTEST_STROKE;
        if is_click && touch.picked != Some(canvas.mark) {
            return None;
        }
        Some(Self {
            from,
            to,
            has_ended,
            part: canvas.mark.part,
            corner: canvas.rect.min.to_vec2(),
        })
    }

    pub(super) fn draw(&self, figure: &mut Figure) {
        let line = Shape::line([self.from, self.to], LINE_WIDTH, Ink::Look);
        figure.add(line.dashed().on(Layer::Over));
    }

    /// The position after the stroke. `None` until it has ended, or if it makes no sound position.
    pub(super) fn edited(&self, position: &Position) -> Option<Position> {
        if !self.has_ended {
            return None;
        }
        let drawing = position.parts[self.part].abilities().sketchable?;
        let sketched = drawing.sketch(self.from - self.corner, self.to - self.corner)?;
        let edited = position.with_part(self.part, sketched);
        edited.is_sound().then_some(edited)
    }
}
