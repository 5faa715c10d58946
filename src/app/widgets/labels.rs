//! Single lines of text that stand in a row.

use egui::{Align, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::paint;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::{Ink, pieces};
use crate::math::Outcome;
use crate::text::Msg;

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
    let whole = cx.say(text);
    let shown = paint::elided(ui.painter(), &whole, &font, ui.available_width());
    let width = paint::width(ui.painter(), &shown, font.clone());
    let size = vec2(width, font.size * LABEL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
    let start = rect.left_center();
    let colour = cx.colour(ink);
    paint::text(ui.painter(), start, Align::Min, &shown, font, colour);
    rect
}

/// Who wins, in words beside the outcome's badge.
pub fn verdict_pill(ui: &mut Ui, cx: &Cx, outcome: Outcome) {
    let words = cx.say(&outcome.verdict());
    let font = style::bold(text::CONTROL);
    let width = paint::width(ui.painter(), &words, font.clone()) + PILL_EXTRA_WIDTH;
    let (rect, response) = ui.allocate_exact_size(vec2(width, PILL_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));

    let painter = ui.painter();
    let (strong, soft) = Ink::of_outcome(outcome);
    painter.rect_filled(rect, PILL_HEIGHT / 2.0, cx.colour(soft));
    let centre = rect.left_center() + vec2(PILL_BADGE_INDENT, 0.0);
    let badge = pieces::badge(centre, PILL_BADGE_RADIUS, outcome);
    paint::shapes(painter, cx, badge);
    let start = rect.left_center() + vec2(PILL_TEXT_INDENT, 0.0);
    paint::text(painter, start, Align::Min, &words, font, cx.colour(strong));
}
