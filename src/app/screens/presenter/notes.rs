//! What only the teacher sees: the notes, the next slide, what the keys do, and the clock.

use egui::{Ui, vec2};

use super::clock::Clock;
use super::{DESIGNED, bar};
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, step_thumbnail};
use crate::figure::Ink;
use crate::lesson::{Click, Step, Talk};
use crate::text::{abridge, msg};

/// The share of the width that the notes take.
const NOTES_SHARE: f32 = 0.64;
/// The next slide's thumbnail is this share as high as it is wide.
const THUMBNAIL_SHAPE: f32 = 0.45;
/// The notes are set at the first of these sizes at which they fit, or else at the smallest.
const NOTE_SIZES: [f32; 2] = [text::HEADING, text::LARGE];
/// In characters.
const LONGEST_HEADING: usize = 80;
const SMALLEST_NOTES: f32 = text::BODY;
/// The zoom follows the projector, so text is scaled to this window, in steps and within limits.
const SCALE_STEP: f32 = 0.1;
const LEAST_SCALE: f32 = 0.5;
const GREATEST_SCALE: f32 = 2.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, talk: &Talk, clock: &Clock) {
    let room = layout::room(ui);
    let steps = ((room / DESIGNED).min_elem() / SCALE_STEP).round();
    let scale = (steps * SCALE_STEP).clamp(LEAST_SCALE, GREATEST_SCALE);
    ui.spacing_mut().item_spacing.y = gap::SMALL * scale;
    layout::left(ui, "notes", room.x * NOTES_SHARE, |ui| {
        show_notes(ui, cx, talk, scale);
    });
    layout::gutter(ui, "notes", gap::MEDIUM);
    layout::rest(ui, |ui| {
        let time = Words::of(cx, &clock.reading()).bold();
        time.size(text::LARGE * scale).show(ui, cx);
        for (click, ink) in [(Click::Forward, Ink::Text), (Click::Back, Ink::Muted)] {
            if let Some(does) = bar::key_words(talk, click) {
                let words = Words::of(cx, &does).ink(ink).tight();
                words.size(text::BODY * scale).show(ui, cx);
            }
        }
        widgets::card(ui, cx, vec2(gap::SMALL, gap::SMALL), |ui, cx| {
            layout::scroll(ui, "next", |ui| show_next(ui, cx, talk, scale));
        });
    });
}

fn step_at(talk: &Talk, index: usize) -> Option<&Step> {
    Some(talk.lesson()?.steps.get(index)?.as_ref())
}

fn show_notes(ui: &mut Ui, cx: &mut Cx, talk: &Talk, scale: f32) {
    let step = step_at(talk, talk.index()).unwrap_or(talk.slide().attempt.step());
    let title = step.title.as_ref().unwrap_or(&step.text).plain(cx.lang);
    let heading = format!("{}. {}", talk.index() + 1, abridge(&title, LONGEST_HEADING));
    let heading = Words::plain(heading).bold().size(text::HEADING * scale);
    heading.show(ui, cx);

    let words = match &step.notes {
        Some(notes) => Words::text(cx, notes),
        None => Words::of(cx, &msg!("talk-no-notes")).ink(Ink::Muted),
    };
    let room = layout::room(ui) - vec2(SCROLL_BAR_ROOM, 0.0);
    let mut lay_out = |size: f32| words.clone().size(size * scale).lay_out(ui, cx, room.x);
    let fitting = NOTE_SIZES
        .into_iter()
        .find(|&size| lay_out(size).fits(room));
    let page = lay_out(fitting.unwrap_or(SMALLEST_NOTES));
    layout::scroll(ui, &step.id, |ui| page.place(ui, cx));
}

fn show_next(ui: &mut Ui, cx: &mut Cx, talk: &Talk, scale: f32) {
    let size = text::CONTROL * scale;
    let next = talk.next_index().and_then(|index| step_at(talk, index));
    let heading = match next {
        Some(_) => msg!("talk-next-slide"),
        None => msg!("talk-no-next-slide"),
    };
    Words::of(cx, &heading)
        .size(size)
        .ink(Ink::Muted)
        .show(ui, cx);
    let Some(step) = next else {
        return;
    };
    let frame = layout::strip(ui, layout::room(ui).x * THUMBNAIL_SHAPE);
    step_thumbnail::paint(ui.painter(), cx, frame, step);
    if let Some(title) = &step.title {
        Words::text(cx, title).size(size).bold().show(ui, cx);
    }
    Words::text(cx, &step.text).size(size).tight().show(ui, cx);
}
