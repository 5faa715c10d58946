//! The app's few controls. Each has a name for screen readers and a ring when it has the keyboard.

use egui::{
    Align, CursorIcon, Id, Layout, Popup, Rect, Response, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};

use super::prose::Words;
use super::{Cx, paint, style};
use crate::figure::{Ink, pieces};
use crate::math::Outcome;
use crate::play::Status;
use crate::text::{Msg, ToMsg, msg};

pub const HEIGHT: f32 = 40.0;

/// Makes `rect` a named control.
pub fn touch(ui: &Ui, cx: &Cx, rect: Rect, id: Id, role: Role, name: &Msg) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), cx.say(name)));
    show_focus(ui, cx, &response);
    response
}

pub fn show_focus(ui: &Ui, cx: &Cx, response: &Response) {
    if response.has_focus() {
        let painter = ui.painter().clone().with_clip_rect(ui.clip_rect());
        let ring = painter.with_layer_id(egui::LayerId::new(egui::Order::Tooltip, Id::unique("focus")));
        ring.rect_stroke(response.rect, 8.0, Stroke::new(2.5, cx.colour(Ink::Look)), StrokeKind::Middle);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// A child laid out from the top of `rect`.
pub fn within<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    add(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A row of controls in `rect`, from its left or its right.
pub fn row<T>(ui: &mut Ui, rect: Rect, name: &str, from: Align, add: impl FnOnce(&mut Ui) -> T) -> T {
    let layout =
        if from == Align::Max { Layout::right_to_left(Align::Center) } else { Layout::left_to_right(Align::Center) };
    add(&mut ui.new_child(UiBuilder::new().id_salt((name, from == Align::Max)).max_rect(rect).layout(layout)))
}

pub fn scroll<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    within(ui, rect, name, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, add).inner
    })
}

/// Takes a strip from the top of `rect`.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let top;
    (top, *rect) = rect.split_top_bottom_at_y((rect.top() + height).min(rect.bottom()));
    top
}

pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let bottom;
    (*rect, bottom) = rect.split_top_bottom_at_y((rect.bottom() - height).max(rect.top()));
    bottom
}

pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let left;
    (left, *rect) = rect.split_left_right_at_x((rect.left() + width).min(rect.right()));
    left
}

pub fn card(ui: &Ui, cx: &Cx, rect: Rect) {
    ui.painter().rect(rect, 12.0, cx.colour(Ink::Paper), Stroke::new(1.0, cx.colour(Ink::Line)), StrokeKind::Inside);
}

pub fn divider(ui: &Ui, cx: &Cx, across: Rect, y: f32) {
    ui.painter().hline(across.x_range(), y, Stroke::new(1.0, cx.colour(Ink::Line)));
}

/// A box with a bar down its side, for what the app says to the learner.
pub fn callout<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    bar: Ink,
    add: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> egui::InnerResponse<T> {
    let margin = egui::Margin { left: 18, right: 12, top: 10, bottom: 10 };
    let frame = egui::Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(Ink::Line)))
        .corner_radius(8)
        .inner_margin(margin);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        add(ui, cx)
    });
    let rect = shown.response.rect;
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + 5.0),
        egui::CornerRadius { nw: 5, sw: 5, ne: 0, se: 0 },
        cx.colour(bar),
    );
    shown
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Primary,
    Outlined,
    Quiet,
}

pub struct Button {
    text: Msg,
    name: Option<Msg>,
    tone: Tone,
    enabled: bool,
    selected: Option<bool>,
    width: Option<f32>,
    opens_menu: bool,
    align: Align,
    id: Option<Id>,
}

pub fn button(text: impl ToMsg) -> Button {
    let text = text.to_msg();
    Button {
        text,
        name: None,
        tone: Tone::Outlined,
        enabled: true,
        selected: None,
        width: None,
        opens_menu: false,
        align: Align::Center,
        id: None,
    }
}

impl Button {
    pub fn primary(self, primary: bool) -> Self {
        Self { tone: if primary { Tone::Primary } else { self.tone }, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { tone: Tone::Quiet, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// What a screen reader says, where the text alone would not do.
    pub fn named(self, name: Msg) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Keeps the keyboard on the button while its text or its neighbours change.
    pub fn id(self, name: &str) -> Self {
        Self { id: Some(Id::unique(name)), ..self }
    }

    pub fn show(self, ui: &mut Ui, cx: &Cx) -> Response {
        let (text, chosen, quiet) = (cx.say(&self.text), self.selected == Some(true), self.tone == Tone::Quiet);
        let (padding, chevron) = (if quiet { 10.0 } else { 14.0 }, if self.opens_menu { 16.0 } else { 0.0 });
        // A button that can be selected keeps the room of its bold text.
        let natural =
            paint::width(ui.painter(), &text, style::font(16.0, self.tone == Tone::Primary || self.selected.is_some()))
                + 2.0 * padding
                + chevron;
        let (auto, rect) = ui.allocate_space(vec2(
            self.width.unwrap_or(natural.max(if quiet { 34.0 } else { HEIGHT })),
            if quiet { 34.0 } else { HEIGHT },
        ));
        let enabled = self.enabled && ui.is_enabled();
        let response =
            ui.interact(rect, self.id.unwrap_or(auto), if enabled { Sense::click() } else { Sense::hover() });
        let name = || self.name.as_ref().map_or_else(|| text.clone(), |name| cx.say(name));
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, enabled, name())
        });
        let hovered = enabled && response.hovered();
        let (fill, line, ink) = match self.tone {
            Tone::Primary => (Some(if hovered { Ink::Stone } else { Ink::Text }), None, Ink::Paper),
            Tone::Outlined => (
                Some(if hovered || chosen { Ink::Wash } else { Ink::Paper }),
                Some(if chosen { Ink::Text } else { Ink::Line }),
                Ink::Text,
            ),
            Tone::Quiet if hovered || chosen => (Some(Ink::Wash), None, Ink::Text),
            Tone::Quiet => (None, None, if self.align == Align::Min { Ink::Text } else { Ink::Muted }),
        };
        let colour = |ink| cx.colour(ink).gamma_multiply(if enabled { 1.0 } else { 0.4 });
        let stroke = line.map_or(Stroke::NONE, |ink| Stroke::new(1.0, colour(ink)));
        ui.painter().rect(rect, 8.0, fill.map_or(egui::Color32::TRANSPARENT, colour), stroke, StrokeKind::Inside);
        let (font, room) =
            (style::font(16.0, self.tone == Tone::Primary || chosen), rect.shrink2(vec2(padding - 4.0, 0.0)));
        let (shown, room) = (
            paint::elided(ui.painter(), &text, &font, room.width() - chevron),
            room.with_max_x(room.right() - chevron),
        );
        paint::text(
            ui.painter(),
            if self.align == Align::Min { room.left_center() + vec2(4.0, 0.0) } else { room.center() },
            self.align,
            &shown,
            font,
            colour(ink),
        );
        if self.opens_menu {
            let tip = pos2(rect.right() - padding - 3.0, rect.center().y + 3.0);
            ui.painter().line(vec![tip + vec2(-4.5, -4.5), tip, tip + vec2(4.5, -4.5)], (1.6, colour(ink)));
        }
        show_focus(ui, cx, &response);
        if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    pub fn clicked(self, ui: &mut Ui, cx: &Cx) -> bool {
        self.show(ui, cx).clicked()
    }

    /// Opens a list of `items`, and returns the one chosen.
    pub fn menu<T>(self, ui: &mut Ui, cx: &Cx, items: impl FnOnce() -> Vec<(Msg, T)>) -> Option<T> {
        let current = self.text.clone();
        let response = Self { opens_menu: true, ..self }.show(ui, cx);
        let chosen = Popup::menu(&response).gap(4.0).show(|ui| {
            let (items, mut chosen) = (items(), None);
            let widest = items
                .iter()
                .map(|(text, _)| paint::width(ui.painter(), &cx.say(text), style::font(16.0, true)) + 28.0)
                .fold(120.0, f32::max);
            let tall = ((ui.ctx().content_rect().height() - 150.0) / 36.0).max(4.0) as usize;
            let per_column = items.len().div_ceil(items.len().div_ceil(tall).max(1));
            let mut items = items.into_iter().peekable();
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.horizontal_top(|ui| {
                while items.peek().is_some() {
                    ui.vertical(|ui| {
                        for (text, item) in items.by_ref().take(per_column) {
                            let entry = Self {
                                align: Align::Min,
                                ..button(&text).quiet().selected(text == current).width(widest)
                            };
                            if entry.clicked(ui, cx) {
                                chosen = Some(item);
                                ui.close();
                            }
                        }
                    });
                }
            });
            chosen
        });
        let chosen = chosen.and_then(|shown| shown.inner);
        if chosen.is_some() && ui.input(|input| !input.pointer.any_click()) {
            response.request_focus();
        }
        chosen
    }
}

/// Buttons of which one is selected. Returns whether the choice changed.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    cx: &Cx,
    current: &mut T,
    options: impl IntoIterator<Item = (Msg, T)>,
) -> bool {
    let (spacing, mut changed) = (std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0), false);
    for (text, option) in options {
        if button(text).quiet().selected(*current == option).clicked(ui, cx) && *current != option {
            (*current, changed) = (option, true);
        }
    }
    ui.spacing_mut().item_spacing.x = spacing;
    changed
}

pub fn field_id(name: &Msg) -> Id {
    Id::unique(("field", name))
}

fn field_frame(ui: &Ui, cx: &Cx, id: Id) -> egui::Frame {
    let line = if ui.memory(|memory| memory.has_focus(id)) { Ink::Look } else { Ink::Line };
    egui::Frame::new().fill(cx.colour(Ink::Paper)).stroke((1.0, cx.colour(line))).corner_radius(8)
}

pub fn field(ui: &mut Ui, cx: &Cx, text: &mut String, name: &Msg, width: f32) -> Response {
    let id = field_id(name);
    let frame = field_frame(ui, cx, id).inner_margin(egui::Margin::symmetric(12, 4));
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(frame)
        .font(egui::FontId::monospace(15.5))
        .text_color(cx.colour(Ink::Text));
    let hint = egui::RichText::new(cx.say(name)).color(cx.colour(Ink::Muted));
    ui.add_sized(vec2(width, HEIGHT), edit.hint_text(hint).align(egui::Align2::LEFT_CENTER).char_limit(20_000))
        .accessible_name(cx.say(name))
}

/// A field of several lines, numbered so that an error's line can be found.
pub fn code(ui: &mut Ui, cx: &Cx, text: &mut String, name: &Msg) -> Response {
    let (id, font) = (field_id(name), egui::FontId::monospace(14.5));
    let frame = field_frame(ui, cx, id).inner_margin(egui::Margin { left: 36, right: 6, top: 8, bottom: 8 });
    let edit = TextEdit::multiline(text).id(id).frame(frame).font(font.clone()).text_color(cx.colour(Ink::Text));
    let shown = edit.desired_rows(9).desired_width(f32::INFINITY).char_limit(crate::script::LONGEST).show(ui);
    let starts = std::iter::once(true).chain(shown.galley.rows.iter().map(|row| row.ends_with_newline));
    for (number, (row, _)) in (1..).zip(shown.galley.rows.iter().zip(starts).filter(|(_, starts)| *starts)) {
        ui.painter().text(
            shown.galley_pos + vec2(-8.0, row.pos.y),
            egui::Align2::RIGHT_TOP,
            number,
            font.clone(),
            cx.colour(Ink::Muted),
        );
    }
    shown.response.response.accessible_name(cx.say(name))
}

/// A knob to drag, or to move with the arrows, and its number.
pub fn slider(ui: &mut Ui, cx: &Cx, value: &mut u32, range: std::ops::RangeInclusive<u32>, name: &Msg, width: f32) {
    let ((least, most), (id, rect)) = (range.into_inner(), ui.allocate_space(vec2(width.max(40.0), 30.0)));
    let (track, response) = (
        rect.shrink2(vec2(9.0, 13.0)),
        ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::ResizeHorizontal),
    );
    let most = most.max(*value);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = egui::remap_clamp(pointer.x, track.x_range(), least as f32..=most as f32).round() as u32;
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(id, egui::EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let [down, up] =
            [egui::Key::ArrowLeft, egui::Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)) as u32);
        *value = (*value + up).saturating_sub(down).clamp(least, most.max(200));
    }
    response.widget_info(|| WidgetInfo::slider(true, (*value).into(), cx.say(name)));
    ui.painter().rect_filled(track, 2.0, cx.colour(Ink::Shine));
    ui.painter().circle_filled(
        pos2(egui::remap_clamp(*value as f32, least as f32..=most as f32, track.x_range()), track.center().y),
        9.0,
        cx.colour(Ink::Text),
    );
    show_focus(ui, cx, &response);
    label(ui, cx, &value.to_msg(), style::font(16.0, true), Ink::Text);
}

pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// One line of text in a row.
pub fn label(ui: &mut Ui, cx: &Cx, text: &Msg, font: egui::FontId, ink: Ink) -> Rect {
    let whole = cx.say(text);
    let shown = paint::elided(ui.painter(), &whole, &font, ui.available_width());
    let (rect, response) =
        ui.allocate_exact_size(vec2(paint::width(ui.painter(), &shown, font.clone()), font.size * 1.5), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
    paint::text(ui.painter(), rect.left_center(), Align::Min, &shown, font, cx.colour(ink));
    rect
}

pub fn verdict_pill(ui: &mut Ui, cx: &Cx, outcome: Outcome) {
    let ((strong, soft), text, font) = (Ink::of_outcome(outcome), cx.say(&outcome.verdict()), style::font(16.0, true));
    let (rect, response) =
        ui.allocate_exact_size(vec2(paint::width(ui.painter(), &text, font.clone()) + 56.0, 36.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    ui.painter().rect_filled(rect, 18.0, cx.colour(soft));
    paint::shapes(ui.painter(), cx, pieces::badge(rect.left_center() + vec2(19.0, 0.0), 12.0, outcome));
    paint::text(ui.painter(), rect.left_center() + vec2(40.0, 0.0), Align::Min, &text, font, cx.colour(strong));
}

/// A running search, with its Stop button.
pub fn searching(ui: &mut Ui, cx: &mut Cx, status: &Status) {
    if button(msg!("stop")).clicked(ui, cx) {
        status.watch.stop();
    }
    let text = msg!(
        "searching",
        millions = format!("{:.1}", status.watch.work() as f64 / 1e6),
        seconds = status.elapsed.as_secs()
    );
    label(ui, cx, &text, style::font(style::SMALL, false), Ink::Muted);
}

/// A window over the app. Returns whether it should close.
pub fn modal(ctx: &egui::Context, cx: &mut Cx, title: &Msg, width: f32, add: impl FnOnce(&mut Ui, &mut Cx)) -> bool {
    let frame = egui::Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(Ink::Line)))
        .corner_radius(14)
        .inner_margin(24);
    let shown = egui::Modal::new(Id::unique(("modal", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 80.0));
        let heading = ui.allocate_space(vec2(ui.available_width(), 36.0)).1;
        within(ui, heading, "title", |ui| Words::of(cx, title).size(22.0).bold().show(ui, cx));
        add(ui, cx);
        row(ui, heading, "close", Align::Max, |ui| button(msg!("close")).quiet().clicked(ui, cx))
    });
    shown.inner || shown.should_close()
}
