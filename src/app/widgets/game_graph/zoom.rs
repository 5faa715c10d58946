//! Zooming into a game graph, and moving about in it.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Ui, Vec2};

use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::board::{self, BoardInput};
use crate::app::widgets::button;
use crate::figure::Figure;
use crate::text::msg;

const MOST_MAGNIFIED: f32 = 12.0;
/// What one press of a button multiplies the size by.
const STEP: f32 = 1.5;
/// The logarithm of the zoom for each point that the wheel scrolls.
const WHEEL_RATE: f32 = 0.004;

/// Which part of a graph is in sight. At first that is all of it.
pub struct GraphZoom {
    /// At least 1, at which the graph fits its frame.
    magnification: f32,
    /// From the middle of the graph to the point in the middle of the frame, in the figure's units.
    offset: Vec2,
}

impl Default for GraphZoom {
    fn default() -> Self {
        Self {
            magnification: 1.0,
            offset: Vec2::ZERO,
        }
    }
}

impl GraphZoom {
    /// From right to left.
    pub fn show_buttons(&mut self, ui: &mut Ui, cx: &Cx) {
        let is_magnified = self.magnification > 1.0;
        ui.spacing_mut().item_spacing.x = gap::TINY;
        let sign = |sign: &str| button(sign).quiet().selected(true);
        let larger = sign("+").named(msg!("graph-larger"));
        if larger
            .enabled(self.magnification < MOST_MAGNIFIED)
            .clicked(ui, cx)
        {
            self.magnify(STEP);
        }
        let smaller = sign("−").named(msg!("graph-smaller"));
        if smaller.enabled(is_magnified).clicked(ui, cx) {
            self.magnify(1.0 / STEP);
        }
        let whole = button(msg!("graph-whole")).quiet();
        if whole.enabled(is_magnified).clicked(ui, cx) {
            *self = Self::default();
        }
    }

    fn magnify(&mut self, factor: f32) {
        self.magnification = (self.magnification * factor).clamp(1.0, MOST_MAGNIFIED);
    }

    /// From the figure's coordinates to the screen's. The graph is kept from leaving its frame.
    pub fn transform(&mut self, figure: &Figure, frame: Rect) -> TSTransform {
        let frame = frame.shrink(gap::TINY);
        let scale = board::fitting(figure, frame, 0.0).scaling * self.magnification;
        let reach = ((figure.size - frame.size() / scale) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-reach, reach);
        let middle = figure.size / 2.0 + self.offset;
        TSTransform::new(frame.center().to_vec2() - middle * scale, scale)
    }

    /// Obeys the wheel, a pinch, a drag and the keyboard's cursor. Returns whether the graph is
    /// being dragged, in which case nothing on it has been clicked.
    pub fn follow(&mut self, ui: &Ui, frame: Rect, figure: &Figure, touch: &BoardInput) -> bool {
        let before = (self.magnification, self.offset);
        let scale = touch.to_screen.scaling;
        let is_dragged = touch.drag.is_some_and(|drag| drag.from != drag.to);
        let pointer = ui.ctx().pointer_hover_pos();
        if is_dragged {
            self.offset -= ui.input(|input| input.pointer.delta()) / scale;
        } else if let Some(pointer) = pointer.filter(|_| ui.rect_contains_pointer(frame)) {
            self.zoom_about(ui, (pointer - frame.center()) / scale);
        }
        if let Some(area) = touch.pointed.and_then(|mark| figure.area(mark)) {
            self.bring_into_view(touch.to_screen * area.rect, frame, pointer, scale);
        }
        if before != (self.magnification, self.offset) {
            ui.ctx().request_repaint();
        }
        is_dragged
    }

    /// `fixed` is from the middle of the frame to the point that stays put, in the figure's units.
    fn zoom_about(&mut self, ui: &Ui, fixed: Vec2) {
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * WHEEL_RATE).exp());
        let before = self.magnification;
        self.magnify(factor);
        self.offset += fixed * (1.0 - before / self.magnification);
    }

    /// For a card that the keyboard has reached. One under the pointer stays where it is.
    fn bring_into_view(&mut self, card: Rect, frame: Rect, pointer: Option<Pos2>, scale: f32) {
        let is_under_pointer = pointer.is_some_and(|pointer| card.contains(pointer));
        if !is_under_pointer && !frame.contains(card.center()) {
            self.offset += (card.center() - frame.center()) / scale;
        }
    }
}
