//! The words beside a slide's card. A clicker cannot scroll, so they are made to fit.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::lesson::{Commentary, Slide};
use crate::text::msg;

const TALLEST_TITLE: f32 = 96.0;
/// The commentary is set at the first of these sizes that fits, or else at the smallest.
const COMMENTARY_SIZES: [f32; 3] = [text::HEADING, text::LARGE, text::BODY];
const SMALLEST_COMMENTARY: f32 = text::SMALL;
/// The commentary has a bar down its side, and is set in from it.
const BAR_WIDTH: f32 = 4.0;
const INDENT: f32 = gap::WIDE;
const SCROLL_BAR_ROOM: f32 = gap::SMALL;
const LINE_GAP: f32 = gap::SMALL;
/// The most points to a unit of a diagram.
const LARGEST_DIAGRAM_SCALE: f32 = 44.0;

/// The title, then the text and what has been disclosed. The text gives way when there is no room
/// for both.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    slide: &Slide,
    commentary: &Commentary,
    is_what_if: bool,
) {
    let step = slide.attempt.step();
    ui.spacing_mut().item_spacing.y = LINE_GAP;
    if is_what_if {
        let title = Words::of(cx, &msg!("what-if"));
        show_title(ui, cx, title);
    } else if let Some(title) = &step.title {
        let title = Words::text(cx, title);
        show_title(ui, cx, title);
    }

    let mut room = layout::room(ui) - vec2(SCROLL_BAR_ROOM, 0.0);
    let diagram = slide.diagram();
    let mut scale = LARGEST_DIAGRAM_SCALE;
    if let Some(figure) = diagram {
        scale = ((room.x - INDENT) / figure.size.x).min(scale);
        room.y -= figure.size.y * scale + LINE_GAP;
    }
    let pages = fit_commentary(ui, cx, room, commentary);
    let words = Words::text(cx, &step.text).size(text::HEADING);
    let page = words.fit(ui, cx, room);

    // Only what is too long even in the smallest type scrolls.
    layout::scroll(ui, &step.id, |ui| {
        if pages.is_empty() || page.size.y + height_of(&pages) <= room.y {
            page.place(ui, cx);
        }
        if !pages.is_empty() {
            widgets::announced(ui, |ui| show_commentary(ui, cx, &pages));
        }
        if let Some(figure) = diagram {
            let size = figure.size * scale;
            let corner = layout::strip(ui, size.y).min + vec2(INDENT, 0.0);
            let frame = Rect::from_min_size(corner, size);
            paint::picture(ui.painter(), cx, figure.clone(), frame, scale);
        }
    });
}

fn show_title(ui: &mut Ui, cx: &mut Cx, title: Words) {
    let room = vec2(ui.available_width(), TALLEST_TITLE);
    let page = title.size(text::TITLE).bold().fit(ui, cx, room);
    page.place(ui, cx);
}

fn fit_commentary(ui: &Ui, cx: &mut Cx, room: Vec2, commentary: &Commentary) -> Vec<Arc<Page>> {
    let width = room.x - INDENT;
    for size in COMMENTARY_SIZES {
        let pages = lay_commentary(ui, cx, width, size, commentary);
        let is_narrow_enough = pages.iter().all(|page| page.size.x <= width);
        if is_narrow_enough && height_of(&pages) <= room.y {
            return pages;
        }
    }
    lay_commentary(ui, cx, width, SMALLEST_COMMENTARY, commentary)
}

fn lay_commentary(
    ui: &Ui,
    cx: &mut Cx,
    width: f32,
    size: f32,
    commentary: &Commentary,
) -> Vec<Arc<Page>> {
    let mut pages = Vec::new();
    for line in &commentary.lines {
        pages.push(Words::prose(cx, line).size(size).lay_out(ui, cx, width));
    }
    pages
}

fn height_of(pages: &[Arc<Page>]) -> f32 {
    pages.iter().map(|page| page.size.y + LINE_GAP).sum()
}

fn show_commentary(ui: &mut Ui, cx: &mut Cx, pages: &[Arc<Page>]) {
    let bar = Rect::from_min_size(
        ui.cursor().min,
        vec2(BAR_WIDTH, height_of(pages) - LINE_GAP),
    );
    ui.painter()
        .rect_filled(bar, BAR_WIDTH / 2.0, cx.colour(Ink::Look));
    for page in pages {
        layout::row(ui, page.size.y, |ui| {
            ui.add_space(INDENT);
            page.place(ui, cx);
        });
    }
}
