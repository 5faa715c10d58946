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
use crate::figure::{Figure, Ink, Layer, Mark, Shape};
use crate::text::msg;
use animation::PieceAnimation;
use keyboard::BoardKeyboard;

/// Few pieces should not swell to fill the board, so a figure is magnified no more than one of this
/// size would be.
const SMALLEST_FILLING_FIGURE: Vec2 = vec2(8.5, 4.2);
/// That limit never holds a figure below this scale, in points to its unit.
const SCALE_ALWAYS_ALLOWED: f32 = 30.0;
const CURSOR_LINE_WIDTH: f32 = 3.0;
/// How far painting may reach outside the frame.
const OVERHANG: f32 = 16.0;

/// What a board remembers between frames. The figure is not part of that: in each frame the caller
/// passes it to `sense`, and then to `paint`.
#[derive(Default)]
pub struct BoardWidget {
    keyboard: BoardKeyboard,
    animation: PieceAnimation,
    /// Where on the screen the pointer last went down.
    pressed_at: Option<Pos2>,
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
    frame: Rect,
}

impl BoardWidget {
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
        let filling_scale = (frame.size() / SMALLEST_FILLING_FIGURE).min_elem();
        let largest_scale = filling_scale.max(SCALE_ALWAYS_ALLOWED);
        let mut touch = BoardInput {
            pointed: None,
            picked: None,
            drag: None,
            to_screen: figure.transform_to_fit(frame, largest_scale),
            frame,
        };
        let id = ui.scope_id().with("board");
        self.keyboard.sense(ui, cx, id, figure, live, &mut touch);

        let sense = if live {
            Sense::CLICK | Sense::DRAG
        } else {
            Sense::hover()
        };
        let surface = ui.interact(frame, id.with("surface"), sense);
        surface.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, cx.say(&msg!("board"))));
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
    pub fn paint(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        mut figure: Figure,
        touch: &BoardInput,
        seconds: f32,
    ) {
        if let Some(mark) = self.keyboard.focused_mark()
            && let Some(area) = figure.area(mark)
        {
            let width = CURSOR_LINE_WIDTH / touch.to_screen.scaling;
            let outline = Shape::rect(area.rect, area.radius).stroke(width, Ink::Look);
            figure.add(outline.on(Layer::Over));
        }
        if !cx.settings.get().reduced_motion {
            self.animation.apply(ui, &mut figure, seconds);
        }
        figure.transform(touch.to_screen);
        let painter = ui.painter().with_clip_rect(touch.frame.expand(OVERHANG));
        for shape in figure.in_painting_order() {
            paint::shape(&painter, cx, shape);
        }
    }
}
