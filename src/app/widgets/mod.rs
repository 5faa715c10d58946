//! The app's few controls. Each has a name for screen readers and a ring when it has the keyboard.

pub mod board;
mod button;
pub mod charts;
pub mod faults;
mod field;
pub mod game_board;
mod layout;
pub mod paint;
pub mod picture;
pub mod points;
pub mod prose;
pub mod reasons;
pub mod remark;
pub mod step;
pub mod turns;

pub use button::{button, choices};
use egui::{
    Align, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
pub use field::{LONGEST_IN_FIELD, code, field, field_id, refuse_long_paste, slider, submitted};
pub use layout::{cut_bottom, cut_left, cut_top, row, scroll, within};

use super::context::Cx;
use super::style;

use super::widgets::prose::Words;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::figure::{Ink, pieces};
use crate::math::Outcome;
use crate::text::Lang;
use crate::text::{Msg, msg};
use crate::work::JobStatus;

/// Makes `rect` a named control.
pub fn touch(ui: &Ui, cx: &Cx, rect: Rect, id: Id, role: Role, name: &Msg) -> Response {
    let response = ui
        .interact(rect, id, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), cx.say(name)));
    show_focus(ui, cx, &response);
    response
}

pub fn show_focus(ui: &Ui, cx: &Cx, response: &Response) {
    if response.has_focus() {
        let painter = ui.painter().clone().with_clip_rect(ui.clip_rect());
        let ring = painter.with_layer_id(egui::LayerId::new(
            egui::Order::Tooltip,
            Id::unique("focus"),
        ));
        ring.rect_stroke(
            response.rect,
            8.0,
            Stroke::new(2.5, cx.colour(Ink::Look)),
            StrokeKind::Middle,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

pub fn card(ui: &Ui, cx: &Cx, rect: Rect) {
    ui.painter().rect(
        rect,
        12.0,
        cx.colour(Ink::Paper),
        Stroke::new(1.0, cx.colour(Ink::Line)),
        StrokeKind::Inside,
    );
}

pub fn divider(ui: &Ui, cx: &Cx, across: Rect, y: f32) {
    ui.painter()
        .hline(across.x_range(), y, Stroke::new(1.0, cx.colour(Ink::Line)));
}

/// A box with a bar down its side, for what the app says to the learner.
pub fn callout<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    bar: Ink,
    add: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> egui::InnerResponse<T> {
    let margin = egui::Margin {
        left: 18,
        right: 12,
        top: 10,
        bottom: 10,
    };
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
        egui::CornerRadius {
            nw: 5,
            sw: 5,
            ne: 0,
            se: 0,
        },
        cx.colour(bar),
    );
    shown
}

/// One line of text in a row.
pub fn label(ui: &mut Ui, cx: &Cx, text: &Msg, font: egui::FontId, ink: Ink) -> Rect {
    let whole = cx.say(text);
    let shown = paint::elided(ui.painter(), &whole, &font, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(
        vec2(
            paint::width(ui.painter(), &shown, font.clone()),
            font.size * 1.5,
        ),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
    paint::text(
        ui.painter(),
        rect.left_center(),
        Align::Min,
        &shown,
        font,
        cx.colour(ink),
    );
    rect
}

pub fn verdict_pill(ui: &mut Ui, cx: &Cx, outcome: Outcome) {
    let ((strong, soft), text, font) = (
        Ink::of_outcome(outcome),
        cx.say(&outcome.verdict()),
        style::font(text::CONTROL, true),
    );
    let (rect, response) = ui.allocate_exact_size(
        vec2(paint::width(ui.painter(), &text, font.clone()) + 56.0, 36.0),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    ui.painter().rect_filled(rect, 18.0, cx.colour(soft));
    paint::shapes(
        ui.painter(),
        cx,
        pieces::badge(rect.left_center() + vec2(19.0, 0.0), 12.0, outcome),
    );
    paint::text(
        ui.painter(),
        rect.left_center() + vec2(40.0, 0.0),
        Align::Min,
        &text,
        font,
        cx.colour(strong),
    );
}

/// A running search, with its Stop button.
pub fn searching(ui: &mut Ui, cx: &mut Cx, status: &JobStatus) {
    if button(msg!("stop")).clicked(ui, cx) {
        status.watch.stop();
    }
    let text = msg!(
        "searching",
        millions = format!("{:.1}", status.watch.work() as f64 / 1e6),
        seconds = status.elapsed.as_secs()
    );
    label(ui, cx, &text, style::font(text::SMALL, false), Ink::Muted);
}

/// A window over the app. Returns whether it should close.
pub fn modal(
    ctx: &egui::Context,
    cx: &mut Cx,
    title: &Msg,
    width: f32,
    add: impl FnOnce(&mut Ui, &mut Cx),
) -> bool {
    let frame = egui::Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(Ink::Line)))
        .corner_radius(14)
        .inner_margin(24);
    let shown = egui::Modal::new(Id::unique(("modal", title)))
        .frame(frame)
        .show(ctx, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - 80.0));
            let heading = ui.allocate_space(vec2(ui.available_width(), 36.0)).1;
            within(ui, heading, "title", |ui| {
                Words::of(cx, title).size(22.0).bold().show(ui, cx)
            });
            add(ui, cx);
            row(ui, heading, "close", Align::Max, |ui| {
                button(msg!("close")).quiet().clicked(ui, cx)
            })
        });
    shown.inner || shown.should_close()
}

/// A named line of a form.
pub fn form_line(ui: &mut Ui, cx: &mut Cx, name: &Msg, add: impl FnOnce(&mut Ui, &mut Cx)) {
    let mut rect = ui
        .allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT))
        .1;
    let key = name.say(Lang::En);
    row(
        ui,
        cut_left(&mut rect, 130.0),
        &key,
        egui::Align::Min,
        |ui| Words::of(cx, name).size(text::CONTROL).show(ui, cx),
    );
    row(
        ui,
        rect,
        &format!("{key} controls"),
        egui::Align::Min,
        |ui| add(ui, cx),
    );
}

/// Looks again soon while a job runs or the computer thinks. Otherwise the window sleeps until there
/// is input.
pub fn keep_polling(ctx: &egui::Context, busy: bool) {
    const INTERVAL: std::time::Duration = std::time::Duration::from_millis(50);
    if busy {
        ctx.request_repaint_after(INTERVAL);
    }
}
