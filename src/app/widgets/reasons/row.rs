//! One row of a list that can be pointed at and clicked.

use std::sync::Arc;

use egui::{Align, Painter, Pos2, Response, Role, Ui, vec2};

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, radius};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, paint};
use crate::figure::{Ink, pieces};
use crate::rules::explanation::Reason;
use crate::text::Msg;

// These lengths are in ems.
const LONGEST_LINE: f32 = 38.0;
const NUMBERED_INDENT: f32 = 2.0;
const DETAIL_INDENT: f32 = 3.4;
const PLAIN_INDENT: f32 = 0.6;
/// From the top of the text to the middle of its first line.
const MIDDLE_OF_FIRST_LINE: f32 = 0.68;
const NUMBER_SIZE: f32 = 0.88;
pub(super) const BADGE_RADIUS: f32 = 0.6;

// These lengths are in points.
const BULLET_RADIUS: f32 = 2.5;

/// What stands before a row's text.
pub enum RowLead<'a> {
    Number(usize),
    /// The badge of this detail of a step, or a bullet if it has none.
    Detail(&'a Reason),
    /// Nothing, but the text stands where that of a detail does.
    Indent,
    Nothing,
}

impl RowLead<'_> {
    /// In ems, from the left of the row to its text.
    fn indent(&self) -> f32 {
        match self {
            Self::Number(_) => NUMBERED_INDENT,
            Self::Detail(_) | Self::Indent => DETAIL_INDENT,
            Self::Nothing => PLAIN_INDENT,
        }
    }

    /// The space above the text, and below it.
    fn padding(&self) -> f32 {
        match self {
            Self::Detail(_) | Self::Indent => gap::HAIR,
            Self::Number(_) | Self::Nothing => gap::TINY,
        }
    }

    fn paint(&self, painter: &Painter, cx: &Cx, centre: Pos2, font_size: f32) {
        let muted = cx.colour(Ink::Muted);
        match self {
            Self::Number(number) => {
                let digits = number.to_string();
                let font = style::regular(font_size * NUMBER_SIZE);
                paint::text(painter, centre, Align::Center, &digits, font, muted);
            }
            Self::Detail(detail) => match detail.badge {
                Some(outcome) => {
                    let badge = pieces::badge(centre, font_size * BADGE_RADIUS, outcome);
                    paint::shapes(painter, cx, badge);
                }
                None => {
                    painter.circle_filled(centre, BULLET_RADIUS, muted);
                }
            },
            Self::Indent | Self::Nothing => {}
        }
    }
}

/// A row of text that lights up when it is pointed at, has the keyboard, or is `selected`.
pub fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    lead: RowLead,
    text: &Msg,
    font_size: f32,
    selected: bool,
) -> Response {
    let indent = font_size * lead.indent();
    let padding = lead.padding();
    let page = lay_out(ui, cx, &lead, text, font_size);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), page.size.y + 2.0 * padding));
    let response = widgets::clickable(ui, cx, rect, id, Role::Button, text);

    let painter = ui.painter();
    if response.hovered() || response.has_focus() || selected {
        painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::LookSoft));
    }
    let lead_offset = vec2(
        indent - font_size,
        padding + font_size * MIDDLE_OF_FIRST_LINE,
    );
    lead.paint(painter, cx, rect.min + lead_offset, font_size);
    page.paint(painter, cx, rect.min + vec2(indent, padding));
    response
}

/// The height that `row` would take.
pub(super) fn height(ui: &Ui, cx: &mut Cx, lead: RowLead, text: &Msg, font_size: f32) -> f32 {
    lay_out(ui, cx, &lead, text, font_size).size.y + 2.0 * lead.padding()
}

fn lay_out(ui: &Ui, cx: &mut Cx, lead: &RowLead, text: &Msg, font_size: f32) -> Arc<Page> {
    let room = ui.available_width() - font_size * lead.indent() - gap::SMALL;
    let width = room.min(font_size * LONGEST_LINE);
    Words::of(cx, text)
        .size(font_size)
        .tight()
        .lay_out(ui, cx, width)
}
