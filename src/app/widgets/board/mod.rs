//! The one widget that shows a figure: it scales it, takes clicks, drags and keys, and animates
//! changes.

mod animation;
mod keyboard;
mod tag;

use egui::emath::TSTransform;
use egui::{
    CursorIcon, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

pub use tag::tag;

use super::paint;
use crate::app::context::Cx;
use crate::figure::{Figure, Ink, Layer, Mark, Motion, Shape};
use crate::text::{Msg, msg};
use animation::PieceAnimation;
use keyboard::BoardKeyboard;

/// Few pieces should not swell to fill the board, so a figure is magnified no more than one of this
/// size would be.
const SMALLEST_FILLING_FIGURE: Vec2 = vec2(6.0, 3.2);
/// That limit never holds a figure below this scale, in points to its unit.
const SCALE_ALWAYS_ALLOWED: f32 = 30.0;
const CURSOR_LINE_WIDTH: f32 = 3.0;

/// What a board remembers between frames. The figure is not part of that: in each frame the caller
/// passes it to `sense`, and then to `paint`.
#[derive(Default)]
pub struct BoardWidget {
    keyboard: BoardKeyboard,
    animation: PieceAnimation,
    /// Where on the screen the pointer last went down.
    pressed_at: Option<Pos2>,
    /// What screen readers call it, if not a board.
    name: Option<Msg>,
}

/// A drag, in the figure's coordinates. A click is a drag of no length.
#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Pos2,
    pub to: Pos2,
    pub has_ended: bool,
}

/// What the user did to a board in one frame.
pub struct BoardInput {
    /// Under the pointer, or under the keyboard's cursor.
    pub pointed: Option<Mark>,
    /// What was clicked, dragged to, or chosen by key.
    pub picked: Option<Mark>,
    pub drag: Option<Drag>,
    /// From the figure's coordinates to the screen's.
    pub to_screen: TSTransform,
}

/// From the coordinates of `figure` to those of the screen, where it fills `frame` but for a
/// `margin`, which is in the figure's units.
pub fn fitting(figure: &Figure, frame: Rect, margin: f32) -> TSTransform {
    let filling_scale = (frame.size() / SMALLEST_FILLING_FIGURE).min_elem();
    let with_margin = (frame.size() / (figure.size + Vec2::splat(2.0 * margin))).min_elem();
    figure.transform_to_fit(
        frame,
        filling_scale.max(SCALE_ALWAYS_ALLOWED).min(with_margin),
    )
}

impl BoardWidget {
    pub fn named(name: Msg) -> Self {
        Self {
            name: Some(name),
            ..Self::default()
        }
    }

    /// The first half of showing a figure. The caller may then add to it what the touch calls for,
    /// and `paint`. A board that is not `live` can be pointed at, but nothing on it can be picked.
    pub fn sense(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        frame: Rect,
        figure: &Figure,
        live: bool,
    ) -> BoardInput {
        self.sense_through(ui, cx, frame, fitting(figure, frame, 0.0), figure, live)
    }

    /// As `sense`, for a figure that the caller has placed.
    pub fn sense_through(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        frame: Rect,
        to_screen: TSTransform,
        figure: &Figure,
        live: bool,
    ) -> BoardInput {
        let mut touch = BoardInput {
            pointed: None,
            picked: None,
            drag: None,
            to_screen,
        };
        let id = ui.scope_id().with("figure");
        self.keyboard.sense(ui, cx, id, figure, live, &mut touch);

        let sense = if live {
            Sense::CLICK | Sense::DRAG
        } else {
            Sense::hover()
        };
        let surface = ui.interact(frame, id.with("surface"), sense);
        let name = self.name.clone().unwrap_or_else(|| msg!("board"));
        surface.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, cx.say(&name)));
        self.sense_pointer(ui, &surface, figure, live, &mut touch);
        touch
    }

    fn sense_pointer(
        &mut self,
        ui: &Ui,
        surface: &Response,
        figure: &Figure,
        live: bool,
        touch: &mut BoardInput,
    ) {
        if surface.is_pointer_button_down_on() {
            self.pressed_at = ui.input(|input| input.pointer.press_origin());
        }
        let Some(on_screen) = surface.interact_pointer_pos().or(surface.hover_pos()) else {
            return;
        };
        let to_figure = touch.to_screen.inverse();
        let pointer = to_figure * on_screen;
        let dragging = surface.dragged() || surface.drag_stopped();
        let ended = surface.clicked() || surface.drag_stopped_by(PointerButton::Primary);
        let drag_start = match self.pressed_at {
            Some(pressed_at) if dragging => Some(to_figure * pressed_at),
            _ => None,
        };
        if dragging || ended {
            touch.drag = Some(Drag {
                from: drag_start.unwrap_or(pointer),
                to: pointer,
                has_ended: ended,
            });
        }

        let Some(area) = figure.hit(pointer, drag_start) else {
            return;
        };
        // A pointer that is at rest gives way to the keyboard's cursor.
        if touch.pointed.is_none() || ui.input(|input| input.pointer.is_moving()) {
            touch.pointed = Some(area.mark);
        }
        if live && area.name.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if ended {
            touch.picked = Some(area.mark);
        }
    }

    /// Paints the figure; pieces that have changed take `seconds` to do so.
    pub fn paint(&mut self, ui: &Ui, cx: &Cx, figure: Figure, touch: &BoardInput, seconds: f32) {
        let motion = Motion {
            seconds,
            taker: None,
        };
        self.paint_with(ui, cx, figure, touch, motion);
    }

    /// As `paint`, where pieces that go may have somewhere to travel to.
    pub fn paint_with(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        mut figure: Figure,
        touch: &BoardInput,
        motion: Motion,
    ) {
        self.add_cursor(&mut figure, touch);
        let mut to_screen = touch.to_screen;
        if !cx.settings.get().reduced_motion {
            to_screen = self.animation.apply(ui, &mut figure, to_screen, motion);
        }
        paint_figure(ui, cx, figure, to_screen);
    }

    /// As `paint`, with no animation.
    pub fn paint_still(&self, ui: &Ui, cx: &Cx, mut figure: Figure, touch: &BoardInput) {
        self.add_cursor(&mut figure, touch);
        paint_figure(ui, cx, figure, touch.to_screen);
    }

    fn add_cursor(&self, figure: &mut Figure, touch: &BoardInput) {
        if let Some(mark) = self.keyboard.focused_mark()
            && let Some(area) = figure.area(mark)
        {
            let width = CURSOR_LINE_WIDTH / touch.to_screen.scaling;
            let outline = Shape::rect(area.rect, area.radius).stroke(width, Ink::Look);
            figure.add(outline.on(Layer::Over));
        }
    }
}

fn paint_figure(ui: &Ui, cx: &Cx, mut figure: Figure, to_screen: TSTransform) {
    figure.transform(to_screen);
    paint::placed_figure(ui.painter(), cx, &figure);
}
