//! The words that go with a slide's card. A clicker cannot scroll, so they are made to fit.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::lesson::{Commentary, Prose, Talk, Text};
use crate::text::msg;

const TALLEST_TITLE: f32 = 96.0;
const TALLEST_TITLE_ACROSS: f32 = 36.0;
/// The words are set at the first of these sizes at which they fit, or else at the smallest.
const SIZES: [f32; 4] = [text::HEADING, text::LARGE, text::BODY, text::CONTROL];
const SMALLEST_SIZE: f32 = text::SMALL;
/// The commentary has a bar down its side, and is set in from it.
const BAR_WIDTH: f32 = 4.0;
const INDENT: f32 = gap::WIDE;
const NARROW_SCROLL_BAR_ROOM: f32 = gap::SMALL;
const LINE_GAP: f32 = gap::SMALL;
/// The most points to a unit of a diagram.
const LARGEST_DIAGRAM_SCALE: f32 = 44.0;

/// The title, the step's text, and what has been disclosed. The text never gives way to that.
#[derive(Default)]
pub(super) struct Column {
    /// The commentary that was last brought into view.
    scrolled_to: Vec<Prose>,
}

impl Column {
    /// One under another.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, talk: &Talk, commentary: &Commentary) {
        let step = talk.slide().attempt.step();
        ui.spacing_mut().item_spacing.y = LINE_GAP;
        show_title(ui, cx, talk, TALLEST_TITLE);

        let mut room = layout::room(ui) - vec2(NARROW_SCROLL_BAR_ROOM, 0.0);
        let diagram = talk.slide().diagram();
        let mut scale = LARGEST_DIAGRAM_SCALE;
        if let Some(figure) = diagram {
            scale = ((room.x - INDENT) / figure.size.x).min(scale);
            room.y -= figure.size.y * scale + LINE_GAP;
        }
        // The commentary is the news, so it is the text that gets smaller first.
        let least_text = fit_text(ui, cx, &step.text, vec2(room.x, 0.0));
        let pages = fit_commentary(ui, cx, room - vec2(0.0, least_text.size.y), commentary);
        let page = fit_text(ui, cx, &step.text, room - vec2(0.0, height_of(&pages)));

        // Only what is too long even in the smallest type scrolls.
        let height = layout::room(ui).y;
        layout::scroll(ui, &step.id, |ui| {
            page.place(ui, cx);
            let top = ui.cursor().top();
            show_commentary(ui, cx, &pages);
            if let Some(figure) = diagram {
                let size = figure.size * scale;
                let corner = layout::strip(ui, size.y).min + vec2(INDENT, 0.0);
                let frame = Rect::from_min_size(corner, size);
                paint::picture(ui.painter(), cx, figure.clone(), frame, scale);
            }
            if self.scrolled_to != commentary.lines {
                self.scrolled_to = commentary.lines.clone();
                let news = if pages.is_empty() {
                    ui.min_rect()
                } else {
                    ui.min_rect().with_min_y(top)
                };
                layout::scroll_to_start_of(ui, news, height);
            }
        });
    }

    /// In a low band, with the commentary beside the title and the text.
    pub(super) fn show_across(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        talk: &Talk,
        commentary: &Commentary,
    ) {
        let margin = vec2(NARROW_SCROLL_BAR_ROOM, 0.0);
        layout::left(ui, "text", layout::room(ui).x / 2.0, |ui| {
            ui.spacing_mut().item_spacing.y = gap::HAIR;
            show_title(ui, cx, talk, TALLEST_TITLE_ACROSS);
            let step = talk.slide().attempt.step();
            let page = fit_text(ui, cx, &step.text, layout::room(ui) - margin);
            layout::scroll(ui, &step.id, |ui| page.place(ui, cx));
        });
        layout::gutter(ui, "text", gap::SMALL);
        layout::rest(ui, |ui| {
            ui.spacing_mut().item_spacing.y = LINE_GAP;
            let pages = fit_commentary(ui, cx, layout::room(ui) - margin, commentary);
            layout::scroll(ui, "commentary", |ui| show_commentary(ui, cx, &pages));
        });
    }
}

fn show_title(ui: &mut Ui, cx: &mut Cx, talk: &Talk, tallest: f32) {
    let title = match &talk.slide().attempt.step().title {
        _ if talk.is_in_what_if() => Words::of(cx, &msg!("what-if")),
        Some(title) => Words::text(cx, title),
        None => return,
    };
    let room = vec2(ui.available_width(), tallest);
    let page = title.size(text::TITLE).bold().fit(ui, cx, room);
    page.place(ui, cx);
}

fn fit_text(ui: &Ui, cx: &mut Cx, words: &Text, room: Vec2) -> Arc<Page> {
    for size in SIZES {
        let page = Words::text(cx, words).size(size).lay_out(ui, cx, room.x);
        if page.fits(room) {
            return page;
        }
    }
    let smallest = Words::text(cx, words).size(SMALLEST_SIZE).tight();
    smallest.lay_out(ui, cx, room.x)
}

fn fit_commentary(ui: &Ui, cx: &mut Cx, room: Vec2, commentary: &Commentary) -> Vec<Arc<Page>> {
    let width = room.x - INDENT;
    for size in SIZES {
        let pages = lay_commentary(ui, cx, width, size, commentary);
        let is_narrow_enough = pages.iter().all(|page| page.size.x <= width);
        if is_narrow_enough && height_of(&pages) <= room.y {
            return pages;
        }
    }
    lay_commentary(ui, cx, width, SMALLEST_SIZE, commentary)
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
        let words = Words::prose(cx, line).size(size).tight();
        pages.push(words.lay_out(ui, cx, width));
    }
    pages
}

fn height_of(pages: &[Arc<Page>]) -> f32 {
    pages.iter().map(|page| page.size.y + LINE_GAP).sum()
}

fn show_commentary(ui: &mut Ui, cx: &mut Cx, pages: &[Arc<Page>]) {
    if pages.is_empty() {
        return;
    }
    widgets::announced(ui, |ui| {
        let size = vec2(BAR_WIDTH, height_of(pages) - LINE_GAP);
        let bar = Rect::from_min_size(ui.cursor().min, size);
        ui.painter()
            .rect_filled(bar, BAR_WIDTH / 2.0, cx.colour(Ink::Look));
        for page in pages {
            layout::row(ui, page.size.y, |ui| {
                ui.add_space(INDENT);
                page.place(ui, cx);
            });
        }
    });
}
