//! The heading of an exercise: how near the next level is, or that it has just been reached.

use egui::{Ui, vec2};

use super::marks::{self, AnswerMark};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Ending, layout};
use crate::figure::Ink;
use crate::games::HARDEST;
use crate::lesson::Record;
use crate::text::msg;

/// Where the learner stands in the subject.
pub struct LevelStanding<'a> {
    pub record: &'a Record,
    /// The level, from 0, that the exercise on screen has earned.
    pub gained_level: Option<u32>,
    /// Whether the exercise on screen is one that was missed.
    pub is_returning: bool,
}

impl LevelStanding<'_> {
    /// The streak and the moment have one height, so that the prose under them stays in place.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(level) = self.gained_level {
            let news = msg!("practice-level-gained", level = level + 1);
            layout::block(ui, vec2(ui.available_width(), QUIET_HEIGHT), |ui| {
                widgets::announced(ui, |ui| {
                    widgets::moment(ui, cx, Ending::Success, &news, text::BODY);
                });
            });
        } else {
            layout::row(ui, QUIET_HEIGHT, |ui| self.show_streak(ui, cx));
        }
        if self.is_returning {
            let note = Words::of(cx, &msg!("practice-returning")).aside();
            note.show(ui, cx);
        }
    }

    fn show_streak(&self, ui: &mut Ui, cx: &Cx) {
        let record = self.record;
        let level = record.level.min(HARDEST) + 1;
        let streak = record.streak.min(Record::STREAK - 1);
        let mut row = vec![AnswerMark::Awaited; Record::STREAK as usize];
        row[..streak as usize].fill(AnswerMark::Right);
        let all_time = msg!(
            "practice-standing",
            level,
            levels = HARDEST + 1,
            right = record.right,
            asked = record.asked
        );
        marks::show(ui, cx, &row).on_hover_text(cx.say(&all_time));

        let words = if record.level >= HARDEST {
            msg!("practice-top-level")
        } else {
            let count = Record::STREAK - streak;
            msg!("practice-streak", count, level = level + 1)
        };
        widgets::label(ui, cx, &words, style::regular(text::SMALL), Ink::Muted);
    }
}
