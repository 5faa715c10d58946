//! The words beside a slide's card. They cannot scroll, so they are made to fit.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{cut_top, paint};
use crate::figure::Ink;
use crate::lesson::{Commentary, Slide};
use crate::text::msg;

const TALLEST_TITLE: f32 = 96.0;
/// The commentary is set at the first of these sizes that fits, or else at the smallest.
const COMMENTARY_SIZES: [f32; 4] = [text::HEADING, 22.0, text::LARGE, 18.0];
const SMALLEST_COMMENTARY: f32 = text::CONTROL;
/// The commentary has a bar down its side, and is set in from it.
const BAR_WIDTH: f32 = 4.0;
const INDENT: f32 = gap::WIDE;
const LINE_GAP: f32 = gap::SMALL;
/// The most points to a unit of a diagram.
const LARGEST_DIAGRAM_SCALE: f32 = 44.0;

/// The title, then the text and what has been disclosed. The text gives way when there is no room
/// for both.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    slide: &Slide,
    commentary: &Commentary,
    is_what_if: bool,
) {
    let step = slide.attempt.step();
    if is_what_if {
        let title = Words::of(cx, &msg!("what-if"));
        show_title(ui, cx, &mut rect, title);
    } else if let Some(title) = &step.title {
        let title = Words::text(cx, title);
        show_title(ui, cx, &mut rect, title);
    }

    let diagram = slide.diagram();
    let mut scale = LARGEST_DIAGRAM_SCALE;
    if let Some(figure) = diagram {
        scale = ((rect.width() - INDENT) / figure.size.x).min(scale);
        rect.max.y -= figure.size.y * scale + gap::SMALL;
    }

    let pages = fit_commentary(ui, cx, rect, commentary);
    let words = Words::text(cx, &step.text).size(text::HEADING);
    let page = words.fit(ui, cx, rect.size());
    if pages.is_empty() || page.size.y + height_of(&pages) + gap::MEDIUM <= rect.height() {
        page.show(ui, cx, cut_top(&mut rect, page.size.y + gap::MEDIUM).min);
    }
    show_commentary(ui, cx, &mut rect, &pages);

    if let Some(figure) = diagram {
        let frame = Rect::from_min_size(rect.min + vec2(INDENT, gap::SMALL), figure.size * scale);
        paint::picture(ui.painter(), cx, figure.clone(), frame, scale);
    }
}

fn show_title(ui: &mut Ui, cx: &mut Cx, rect: &mut Rect, title: Words) {
    let title = title.size(text::TITLE).bold();
    let page = title.fit(ui, cx, vec2(rect.width(), TALLEST_TITLE));
    page.show(ui, cx, cut_top(rect, page.size.y + LINE_GAP).min);
}

fn fit_commentary(ui: &Ui, cx: &mut Cx, room: Rect, commentary: &Commentary) -> Vec<Arc<Page>> {
    let width = room.width() - INDENT;
    for size in COMMENTARY_SIZES {
        let pages = lay_commentary(ui, cx, width, size, commentary);
        if height_of(&pages) <= room.height() {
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

/// Takes its room from the top of `rect`.
fn show_commentary(ui: &mut Ui, cx: &mut Cx, rect: &mut Rect, pages: &[Arc<Page>]) {
    let bar = Rect::from_min_size(rect.min, vec2(BAR_WIDTH, height_of(pages)));
    ui.painter()
        .rect_filled(bar, BAR_WIDTH / 2.0, cx.colour(Ink::Look));
    for page in pages {
        let line = cut_top(rect, page.size.y + LINE_GAP);
        page.show(ui, cx, line.min + vec2(INDENT, gap::HAIR));
    }
}
