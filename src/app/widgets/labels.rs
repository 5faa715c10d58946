//! Single lines of text that stand in a row.

use egui::{Align, FontId, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::focus::{announce, describe};
use super::paint;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::{Ink, pieces};
use crate::math::Outcome;
use crate::text::{Msg, msg};

/// In ems.
const LABEL_HEIGHT: f32 = 1.5;

const PILL_HEIGHT: f32 = 36.0;
/// How much wider a pill is than its text.
const PILL_EXTRA_WIDTH: f32 = 56.0;
const PILL_TEXT_INDENT: f32 = 40.0;
/// From the left end of a pill to the centre of its badge.
const PILL_BADGE_INDENT: f32 = 19.0;
const PILL_BADGE_RADIUS: f32 = 12.0;

/// One line of text, cut short if the row has no room for it. Screen readers get all of it.
pub fn label(ui: &mut Ui, cx: &Cx, text: &Msg, font: FontId, ink: Ink) -> Rect {
    show_label(ui, cx, text, font, ink).rect
}

fn show_label(ui: &mut Ui, cx: &Cx, text: &Msg, font: FontId, ink: Ink) -> Response {
    let whole = cx.say(text);
    let shown = paint::elided(ui.painter(), &whole, &font, ui.available_width());
    let width = paint::width(ui.painter(), &shown, font.clone());
    let size = vec2(width, font.size * LABEL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
    let start = rect.left_center();
    let colour = cx.colour(ink);
    paint::text(ui.painter(), start, Align::Min, &shown, font, colour);
    response
}

/// As `label`, for a user's own words, which may be of any length. Pointing shows them whole.
pub fn excerpt(ui: &mut Ui, cx: &Cx, text: &Msg, font: FontId, ink: Ink) {
    let is_whole = fits(ui, cx, text, font.clone());
    let response = show_label(ui, cx, text, font, ink);
    if !is_whole {
        describe(&response, &cx.say(text));
    }
}

/// Whether what is left of a row can hold all of `text`.
pub fn fits(ui: &Ui, cx: &Cx, text: &Msg, font: FontId) -> bool {
    paint::width(ui.painter(), &cx.say(text), font) <= ui.available_width()
}

/// A label that the row can do without: it is left out where it would be cut short.
pub fn aside(ui: &mut Ui, cx: &Cx, text: &Msg) {
    let font = style::regular(text::SMALL);
    if fits(ui, cx, text, font.clone()) {
        label(ui, cx, text, font, Ink::Muted);
    }
}

/// A bold label, in smaller type if that lets it fit.
pub fn title(ui: &mut Ui, cx: &Cx, text: &Msg) {
    let size = [text::BODY, text::SMALL]
        .into_iter()
        .find(|&size| fits(ui, cx, text, style::bold(size)));
    let font = style::bold(size.unwrap_or(text::TINY));
    label(ui, cx, text, font, Ink::Text);
}

/// Who wins, in words beside the outcome's badge. Where those are wider than `room`, it shows the
/// name of the outcome.
pub fn verdict_pill(ui: &mut Ui, cx: &Cx, outcome: Outcome, room: f32) {
    let verdict = cx.say(&outcome.verdict());
    let font = style::bold(text::CONTROL);
    let width_of = |words: &str| paint::width(ui.painter(), words, font.clone()) + PILL_EXTRA_WIDTH;
    let words = if width_of(&verdict) <= room {
        verdict.clone()
    } else {
        cx.say(&msg!("class-name", letter = outcome.letter()))
    };
    let size = vec2(width_of(&words), PILL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &verdict));
    announce(&response);

    let painter = ui.painter();
    let (strong, soft) = Ink::of_outcome(outcome);
    painter.rect_filled(rect, PILL_HEIGHT / 2.0, cx.colour(soft));
    let centre = rect.left_center() + vec2(PILL_BADGE_INDENT, 0.0);
    let badge = pieces::badge(centre, PILL_BADGE_RADIUS, outcome);
    paint::shapes(painter, cx, badge);
    let start = rect.left_center() + vec2(PILL_TEXT_INDENT, 0.0);
    paint::text(painter, start, Align::Min, &words, font, cx.colour(strong));
}
