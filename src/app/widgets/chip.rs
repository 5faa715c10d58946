//! A small switch, of which several can stand in a row.

use egui::{Align, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{paint, show_focus};
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius, text};
use crate::app::style;
use crate::figure::{Ink, signs};
use crate::text::Msg;

const HEIGHT: f32 = 28.0;
const BOX_SIDE: f32 = 13.0;
const BOX_RADIUS: f32 = 3.0;
const TICK_WIDTH: f32 = 1.8;
const TEXT_INDENT: f32 = gap::SMALL + BOX_SIDE + gap::TINY;

/// Shows `label` after a box that is ticked if `is_on`. Returns whether it was pressed.
pub fn chip(ui: &mut Ui, cx: &Cx, label: &Msg, name: &Msg, is_on: bool) -> bool {
    let font = style::regular(text::SMALL);
    let most = ui.max_rect().width() - TEXT_INDENT - gap::SMALL;
    let words = paint::elided(ui.painter(), &cx.say(label), &font, most);
    let width = TEXT_INDENT + paint::width(ui.painter(), &words, font.clone()) + gap::SMALL;
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_on),
        ..WidgetInfo::labeled(Role::CheckBox, true, cx.say(name))
    });
    show_focus(ui, cx, &response);

    let painter = ui.painter();
    let fill = if is_on { Ink::LookSoft } else { Ink::Wash };
    painter.rect_filled(rect, radius::CONTROL, cx.colour(fill));
    let centre = rect.left_center() + vec2(gap::SMALL + BOX_SIDE / 2.0, 0.0);
    let square = Rect::from_center_size(centre, Vec2::splat(BOX_SIDE));
    let paper = cx.colour(Ink::Paper);
    if is_on {
        painter.rect_filled(square, BOX_RADIUS, cx.colour(Ink::Look));
        for stroke in signs::TICK {
            let points = stroke
                .iter()
                .map(|&offset| centre + offset * BOX_SIDE * 0.7);
            painter.line(points.collect(), Stroke::new(TICK_WIDTH, paper));
        }
    } else {
        let edge = Stroke::new(1.0, cx.colour(Ink::Muted));
        painter.rect(square, BOX_RADIUS, paper, edge, StrokeKind::Inside);
    }
    let start = rect.left_center() + vec2(TEXT_INDENT, 0.0);
    paint::text(
        painter,
        start,
        Align::Min,
        &words,
        font,
        cx.colour(Ink::Text),
    );
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
