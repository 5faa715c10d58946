//! What follows a lesson's last slide: that it is the end, and what has been learnt.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout};
use crate::figure::Ink;
use crate::lesson::Lesson;
use crate::text::msg;

const PADDING: Vec2 = vec2(2.0 * gap::MARGIN, gap::MARGIN);

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    widgets::card(ui, cx, PADDING, |ui, cx| {
        let room = layout::room(ui);
        let width = room.x - SCROLL_BAR_ROOM;
        let heading = Words::of(cx, &msg!("talk-end")).size(text::TITLE).bold();
        let title = Words::text(cx, &lesson.title).ink(Ink::Muted);
        let mut lines = vec![heading, title.size(text::HEADING)];
        for learnt in &lesson.learnt {
            lines.push(Words::text(cx, learnt).size(text::LARGE));
        }
        let mut pages = Vec::new();
        for line in lines {
            pages.push(line.centred().lay_out(ui, cx, width));
        }
        let height: f32 = pages.iter().map(|page| page.size.y + gap::WIDE).sum();
        layout::scroll(ui, "ending", |ui| {
            ui.spacing_mut().item_spacing.y = gap::WIDE;
            ui.add_space(((room.y - height) / 2.0).max(0.0));
            for page in &pages {
                page.place(ui, cx);
            }
        });
    });
}
