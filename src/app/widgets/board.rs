//! The one widget that shows a figure: it scales it, takes clicks, drags and keys, and animates changes.

use egui::emath::TSTransform;
use egui::{
    Align, CursorIcon, EventFilter, Id, Key, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use rustc_hash::FxHashMap;

use super::paint;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::{Area, Figure, Ink, Layer, Mark, Shape};
use crate::text::{Msg, msg};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

#[derive(Default)]
pub struct Board {
    /// The place that the keyboard is on, and where that was, for when it goes.
    cursor: Option<(Mark, Pos2)>,
    focused: bool,
    pieces: Option<FxHashMap<u64, Shape>>,
    /// The pieces before the last change, and when it happened.
    before: Option<(FxHashMap<u64, Shape>, f64)>,
    pressed_at: Option<Pos2>,
}

pub struct Touch {
    /// Under the pointer, or under the keyboard's cursor.
    pub pointed: Option<Mark>,
    pub picked: Option<Mark>,
    /// Where a drag began and where it is now, in the figure, and whether it has ended. A click has no length.
    pub stroke: Option<([Pos2; 2], bool)>,
    pub to_screen: TSTransform,
    frame: Rect,
}

fn named(figure: &Figure) -> impl Iterator<Item = &Area> {
    figure
        .areas
        .iter()
        .filter(|area| area.touchable && area.name.is_some())
}

/// The nearest named place in a direction, with a strong liking for the same line.
fn neighbour(figure: &Figure, from: Pos2, direction: Vec2) -> Option<&Area> {
    let ahead = named(figure)
        .map(|area| (area.rect.center() - from, area))
        .filter(|(offset, _)| offset.dot(direction) > 0.05);
    ahead
        .min_by_key(|(offset, _)| {
            (offset.dot(direction)
                + 1.2 * offset.dot(direction.rot90()).abs()
                + 0.01 * offset.length())
            .to_bits()
        })
        .map(|(_, area)| area)
}

impl Board {
    /// The first half of showing a figure. The caller may then add to it what the touch calls for, and `paint`.
    pub fn sense(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        frame: Rect,
        figure: &Figure,
        live: bool,
    ) -> Touch {
        // Few pieces should not swell to fill the board.
        let largest = (frame.width() / 8.5).min(frame.height() / 4.2).max(30.0);
        let to_screen = figure.transform_to_fit(frame, largest);
        let id = ui.scope_id().with("board");
        let mut touch = Touch {
            pointed: None,
            picked: None,
            stroke: None,
            to_screen,
            frame,
        };
        self.keyboard(ui, cx, id, figure, live, &mut touch);

        let surface = ui.interact(
            frame,
            id.with("surface"),
            if live {
                Sense::CLICK | Sense::DRAG
            } else {
                Sense::hover()
            },
        );
        surface.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, cx.say(&msg!("board"))));
        if surface.is_pointer_button_down_on() {
            self.pressed_at = ui.input(|input| input.pointer.press_origin());
        }
        let dragging = surface.dragged() || surface.drag_stopped();
        let pointer = surface
            .interact_pointer_pos()
            .or(surface.hover_pos())
            .map(|point| to_screen.inverse() * point);
        let start = self
            .pressed_at
            .filter(|_| dragging)
            .map(|point| to_screen.inverse() * point);
        let ended = surface.clicked() || surface.drag_stopped_by(egui::PointerButton::Primary);
        touch.stroke = pointer
            .filter(|_| dragging || ended)
            .map(|point| ([start.unwrap_or(point), point], ended));
        if let Some(area) = pointer.and_then(|point| figure.hit(point, start)) {
            touch.pointed = touch
                .pointed
                .filter(|_| !ui.input(|input| input.pointer.is_moving()))
                .or(Some(area.mark));
            if live && area.name.is_some() {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            if ended {
                touch.picked = Some(area.mark);
            }
        }
        touch
    }

    /// The board is one stop for Tab, and the arrows move within it. Screen readers get every named place as well.
    fn keyboard(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        id: Id,
        figure: &Figure,
        live: bool,
        touch: &mut Touch,
    ) {
        let near = self.cursor.map_or(figure.size.to_pos2(), |(_, at)| at);
        let held = self
            .cursor
            .and_then(|(mark, _)| named(figure).find(|area| area.mark == mark));
        let mut cursor = held.or_else(|| {
            named(figure).min_by_key(|area| area.rect.center().distance_sq(near).to_bits())
        });
        let arrow = ui.input(|input| ARROWS.into_iter().find(|&(key, _)| input.key_pressed(key)));
        if let (Some((_, direction)), Some(area), true) = (arrow, cursor, self.focused) {
            cursor = neighbour(figure, area.rect.center(), direction).or(cursor);
        }
        for area in
            named(figure).filter(|area| cursor.is_none_or(|cursor| cursor.mark != area.mark))
        {
            let sense = if live { Sense::CLICK } else { Sense::hover() };
            if place(
                ui,
                cx,
                touch.to_screen * area.rect,
                id.with(area.mark),
                area,
                sense,
                live,
            )
            .clicked()
            {
                touch.picked = Some(area.mark);
            }
        }
        let Some(area) = cursor else {
            return self.focused = false;
        };
        // The keyboard stays on the board while the opponent moves.
        let response = place(
            ui,
            cx,
            touch.to_screen * area.rect,
            id,
            area,
            if live || self.focused {
                Sense::click()
            } else {
                Sense::hover()
            },
            live,
        );
        if live && arrow.is_some() && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        self.focused = response.has_focus();
        if self.focused {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    id,
                    EventFilter {
                        horizontal_arrows: true,
                        vertical_arrows: true,
                        ..Default::default()
                    },
                )
            });
            if arrow.is_some() {
                // The lock takes a frame to hold, and egui would move the focus meanwhile.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
            (self.cursor, touch.pointed) = (Some((area.mark, area.rect.center())), Some(area.mark));
        }
        if live && response.clicked() {
            touch.picked = Some(area.mark);
        }
    }

    /// Paints the figure; pieces that have changed take `seconds` to do so.
    pub fn paint(&mut self, ui: &Ui, cx: &Cx, mut figure: Figure, touch: &Touch, seconds: f32) {
        if let Some(area) = self
            .cursor
            .filter(|_| self.focused)
            .and_then(|(mark, _)| figure.area(mark))
        {
            figure.add(
                Shape::rect(area.rect, area.radius)
                    .stroke(3.0 / touch.to_screen.scaling, Ink::Look)
                    .on(Layer::Over),
            );
        }
        if !cx.settings.get().reduced_motion {
            self.animate(ui, &mut figure, seconds);
        }
        figure.transform(touch.to_screen);
        let painter = ui.painter().with_clip_rect(touch.frame.expand(16.0));
        figure
            .in_painting_order()
            .into_iter()
            .for_each(|shape| paint::shape(&painter, cx, shape));
    }

    fn animate(&mut self, ui: &Ui, figure: &mut Figure, seconds: f32) {
        let (now, pieces) = (
            ui.input(|input| input.time),
            figure
                .shapes
                .iter()
                .filter_map(|shape| Some((shape.key?, shape.clone())))
                .collect(),
        );
        if let Some(old) = self
            .pieces
            .replace(pieces)
            .filter(|old| Some(old) != self.pieces.as_ref())
        {
            self.before = Some((old, now));
        }
        self.before
            .take_if(|(_, since)| now - *since >= f64::from(seconds));
        let (Some((before, since)), Some(after)) = (&self.before, &self.pieces) else {
            return;
        };
        let left = 1.0 - egui::emath::easing::cubic_in_out((now - since) as f32 / seconds);
        for shape in &mut figure.shapes {
            match shape.key.map(|key| before.get(&key)) {
                Some(Some(old)) => shape.transform(TSTransform::from_translation(
                    (old.anchor() - shape.anchor()) * left,
                )),
                Some(None) => shape.opacity *= 1.0 - left,
                None => {}
            }
        }
        let mut gone: Vec<_> = before
            .iter()
            .filter(|(key, _)| !after.contains_key(key))
            .map(|(_, shape)| shape.clone())
            .collect();
        gone.sort_by_key(|shape| shape.key.map(crate::figure::order_in_piece));
        for mut shape in gone {
            shape.transform(TSTransform::from_translation(
                vec2(0.0, -0.35) * (1.0 - left),
            ));
            figure.add(
                Shape {
                    opacity: shape.opacity * left,
                    ..shape
                }
                .on(Layer::Over),
            );
        }
        ui.ctx().request_repaint();
    }
}

fn place(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    id: Id,
    area: &Area,
    sense: Sense,
    live: bool,
) -> egui::Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            live,
            area.name
                .as_ref()
                .map(|name| cx.say(&name.clone().capital()))
                .unwrap_or_default(),
        )
    });
    response
}

/// A dark label above `over`, kept within the width of `frame`.
pub fn tag(ui: &Ui, cx: &Cx, frame: Rect, over: Rect, text: &Msg) {
    let (text, font) = (cx.say(text), style::font(text::COMPACT, false));
    let size = vec2(paint::width(ui.painter(), &text, font.clone()) + 24.0, 30.0);
    let x = over
        .center()
        .x
        .min(frame.right() - size.x / 2.0)
        .max(frame.left() + size.x / 2.0);
    let rect = Rect::from_center_size(Pos2::new(x, over.top() - 20.0), size);
    ui.interact(rect, ui.scope_id().with("tag"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    ui.painter().rect_filled(rect, 7.0, cx.colour(Ink::Text));
    paint::text(
        ui.painter(),
        rect.center(),
        Align::Center,
        &text,
        font,
        cx.colour(Ink::Paper),
    );
}
