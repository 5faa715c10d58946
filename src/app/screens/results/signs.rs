//! The sign of each grade, which differs in shape as well as in colour, and their legend.

use egui::{Align, Painter, Pos2, Stroke, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::paint;
use crate::figure::Ink;
use crate::figure::signs::{CROSS, TICK};
use crate::homework::Grade;

const RADIUS: f32 = 9.0;
const STROKE_WIDTH: f32 = 1.8;
const HINT_RADIUS: f32 = 2.5;
const DASH: &[&[Vec2]] = &[&[vec2(-0.4, 0.0), vec2(0.4, 0.0)]];
const LEGEND_HEIGHT: f32 = 22.0;

pub(super) fn paint_sign(painter: &Painter, cx: &Cx, centre: Pos2, grade: Grade) {
    let stroke = |ink: Ink| Stroke::new(STROKE_WIDTH, cx.colour(ink));
    let draw = |lines: &[&[Vec2]], ink: Ink| {
        for line in lines {
            let points = line.iter().map(|&point| centre + point * RADIUS);
            painter.line(points.collect(), stroke(ink));
        }
    };
    match grade {
        Grade::RightAtFirst => {
            painter.circle_filled(centre, RADIUS, cx.colour(Ink::P));
            draw(TICK, Ink::Paper);
        }
        Grade::RightLater => {
            let fill = cx.colour(Ink::LookSoft);
            painter.circle(centre, RADIUS - 1.0, fill, stroke(Ink::Look));
            draw(TICK, Ink::Text);
        }
        Grade::Wrong => {
            painter.circle_filled(centre, RADIUS, cx.colour(Ink::Text));
            draw(CROSS, Ink::Paper);
        }
        Grade::Unanswered => draw(DASH, Ink::Muted),
        Grade::Unknown => {
            let font = style::bold(text::SMALL);
            let colour = cx.colour(Ink::Muted);
            paint::text(painter, centre, Align::Center, "?", font, colour);
        }
    }
}

/// The dot that says that hints were used, beside the sign at `centre`.
pub(super) fn paint_hinted(painter: &Painter, cx: &Cx, centre: Pos2) {
    let corner = centre + vec2(RADIUS, -RADIUS);
    painter.circle_filled(corner, HINT_RADIUS, cx.colour(Ink::Text));
}

/// A grade's sign and its name, which take their place in a row as a control does.
fn show_named(ui: &mut Ui, cx: &Cx, grade: Grade) {
    let words = cx.say(&grade.words());
    let font = style::regular(text::TINY);
    let indent = 2.0 * RADIUS + gap::TINY;
    let width = indent + paint::width(ui.painter(), &words, font.clone());
    let (_, rect) = ui.allocate_space(vec2(width, LEGEND_HEIGHT));
    let start = rect.left_center();
    paint_sign(ui.painter(), cx, start + vec2(RADIUS, 0.0), grade);
    let colour = cx.colour(Ink::Muted);
    let start = start + vec2(indent, 0.0);
    paint::text(ui.painter(), start, Align::Min, &words, font, colour);
}

pub(super) fn show_legend(ui: &mut Ui, cx: &Cx) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = LEGEND_HEIGHT;
        ui.spacing_mut().item_spacing = vec2(gap::MEDIUM, 0.0);
        ui.horizontal_wrapped(|ui| {
            for grade in Grade::ALL {
                show_named(ui, cx, grade);
            }
        });
    });
}
