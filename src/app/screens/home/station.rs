//! One lesson on the path: its cover and, under that, its words and its progress.

use std::sync::Arc;

use egui::{Align, Id, Painter, Pos2, Rect, Ui, pos2, vec2};

use super::cover;
use super::itinerary::{Itinerary, Stop};
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::paint;
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::{Msg, msg};

// These are distances from the top of a station.
const TAG_MIDDLE: f32 = 20.0;
const COVER_MIDDLE: f32 = 26.0 + cover::RADIUS;
const WORDS_TOP: f32 = COVER_MIDDLE + cover::REACH_BELOW + gap::TINY;

const TAG_HEIGHT: f32 = 22.0;
const HALO_WIDTH: f32 = 9.0;
const HALO_EDGE: f32 = 2.0;
const PROGRESS_HEIGHT: f32 = 22.0;

const MOST_STARS: usize = 5;
const STAR_RADIUS: f32 = 6.5;
const STAR_PITCH: f32 = 17.0;

/// Why a station stands out, if it does.
#[derive(Clone, Copy)]
pub enum Emphasis {
    Plain,
    Pointed,
    /// It is the lesson to go on with.
    Next,
    /// The station that is pointed at builds on it.
    Needed,
}

/// A lesson, with what is said of it on the path.
pub struct Station<'a> {
    pub stop: &'a Stop,
    needs: Vec<&'a Stop>,
}

/// The middle of the cover of the station at `rect`, where the road passes.
pub fn cover_centre(rect: Rect) -> Pos2 {
    rect.center_top() + vec2(0.0, COVER_MIDDLE)
}

impl<'a> Station<'a> {
    pub fn new(itinerary: &'a Itinerary, stop: &'a Stop) -> Self {
        let needs = itinerary.needs(stop);
        Self { stop, needs }
    }

    /// It changes whenever the words that decide the station's height do.
    pub fn fingerprint(&self, cx: &Cx) -> Id {
        let summary = self.stop.lesson.summary.as_ref();
        let summary = summary.map(|summary| summary.say(cx.lang));
        let needs = self.needs_by(Stop::short_name);
        Id::unique((&self.stop.title, summary, needs, cx.lang.code()))
    }

    pub fn height(&self, ui: &Ui, cx: &mut Cx, width: f32) -> f32 {
        let pages = self.lay_out(ui, cx, width);
        let words: f32 = pages.iter().map(|page| page.size.y).sum();
        WORDS_TOP + words + PROGRESS_HEIGHT + gap::SMALL
    }

    /// What a screen reader says after the name.
    pub fn description(&self, cx: &Cx) -> String {
        let progress = self.stop.progress;
        let mut sentences = Vec::new();
        if let Some(summary) = &self.stop.lesson.summary {
            sentences.push(Msg::Raw(summary.plain(cx.lang)));
        }
        sentences.push(msg!("sentence", text = self.progress_note()));
        if progress.challenges > 0 {
            sentences.push(msg!(
                "home-stars",
                stars = progress.stars,
                total = progress.challenges
            ));
        }
        if let Some(needs) = self.needs_by(Stop::name) {
            sentences.push(msg!("sentence", text = needs));
        }
        cx.say(&Msg::Joined(sentences))
    }

    pub fn paint(&self, ui: &Ui, cx: &mut Cx, rect: Rect, emphasis: Emphasis) {
        let painter = ui.painter();
        paint_halo(painter, cx, cover_centre(rect), emphasis);
        cover::paint(ui, cx, cover_centre(rect), self.stop);
        let tag_centre = rect.center_top() + vec2(0.0, TAG_MIDDLE);
        paint_tag(painter, cx, tag_centre, emphasis);

        let mut corner = rect.min + vec2(gap::MEDIUM, WORDS_TOP);
        for page in self.lay_out(ui, cx, rect.width()) {
            page.paint(painter, cx, corner);
            corner.y += page.size.y;
        }
        let middle = pos2(rect.center().x, corner.y + PROGRESS_HEIGHT / 2.0);
        self.paint_progress(painter, cx, middle);
    }

    /// The title, the summary and the needs, from the top down.
    fn lay_out(&self, ui: &Ui, cx: &mut Cx, width: f32) -> Vec<Arc<Page>> {
        let mut texts = vec![Words::plain(self.stop.title.clone()).bold()];
        if let Some(summary) = &self.stop.lesson.summary {
            texts.push(Words::text(cx, summary).aside());
        }
        if let Some(needs) = self.needs_by(Stop::short_name) {
            texts.push(Words::of(cx, &needs).aside().size(text::TINY).bold());
        }
        let width = width - 2.0 * gap::MEDIUM;
        texts
            .into_iter()
            .map(|words| words.centred().lay_out(ui, cx, width))
            .collect()
    }

    /// As "Needs 3, 6", with each lesson called by `name`. `None` if it needs nothing.
    fn needs_by(&self, name: fn(&Stop) -> Msg) -> Option<Msg> {
        let names = self.needs.iter().map(|&stop| name(stop));
        let lessons = names.reduce(|before, last| msg!("home-needs-list", before, last))?;
        Some(msg!("home-needs", lessons))
    }

    fn progress_note(&self) -> Msg {
        let done = self.stop.progress.done;
        let total = self.stop.progress.required;
        if self.stop.is_finished() {
            msg!("finished")
        } else if done > 0 {
            msg!("home-steps-done", done, total)
        } else if self.stop.lesson.optional {
            msg!("optional")
        } else {
            msg!("home-steps", total)
        }
    }

    /// The note and then the stars, centred together.
    fn paint_progress(&self, painter: &Painter, cx: &Cx, middle: Pos2) {
        let progress = self.stop.progress;
        let mut note = cx.say(&self.progress_note());
        let mut ink = Ink::Muted;
        if self.stop.is_finished() {
            note = format!("✓ {note}");
            ink = Ink::P;
        }
        let font = style::regular(text::TINY);
        let stars = progress.challenges.min(MOST_STARS);
        let width = paint::width(painter, &note, font.clone()) + STAR_PITCH * stars as f32;
        let mut at = middle - vec2(width / 2.0, 0.0);
        at.x += paint::text(painter, at, Align::Min, &note, font, cx.colour(ink));
        for star in 0..stars {
            at.x += STAR_PITCH;
            let centre = at - vec2(STAR_RADIUS, 0.0);
            if star < progress.stars {
                let colour = cx.colour(Ink::Text);
                paint::star(painter, centre, STAR_RADIUS, Some(colour), colour);
            } else {
                paint::star(painter, centre, STAR_RADIUS, None, cx.colour(Ink::Muted));
            }
        }
    }
}

fn paint_halo(painter: &Painter, cx: &Cx, centre: Pos2, emphasis: Emphasis) {
    let radius = cover::RADIUS + HALO_WIDTH;
    let fill = match emphasis {
        Emphasis::Plain => return,
        Emphasis::Pointed | Emphasis::Next => Ink::Line,
        Emphasis::Needed => Ink::LookSoft,
    };
    painter.circle_filled(centre, radius, cx.colour(fill));
    if matches!(emphasis, Emphasis::Needed) {
        painter.circle_stroke(centre, radius, (HALO_EDGE, cx.colour(Ink::Look)));
    }
}

/// Says in words why the station stands out.
fn paint_tag(painter: &Painter, cx: &Cx, centre: Pos2, emphasis: Emphasis) {
    let (words, fill) = match emphasis {
        Emphasis::Plain | Emphasis::Pointed => return,
        Emphasis::Next => (msg!("home-next"), Ink::Text),
        Emphasis::Needed => (msg!("home-needed"), Ink::Look),
    };
    let words = cx.say(&words);
    let font = style::bold(text::TINY);
    let width = paint::width(painter, &words, font.clone()) + 2.0 * gap::MEDIUM;
    let tag = Rect::from_center_size(centre, vec2(width, TAG_HEIGHT));
    painter.rect_filled(tag, TAG_HEIGHT / 2.0, cx.colour(fill));
    let colour = cx.colour(Ink::Paper);
    paint::text(painter, centre, Align::Center, &words, font, colour);
}
