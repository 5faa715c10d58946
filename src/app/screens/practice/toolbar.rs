//! The row over an exercise: the subject, the kind of question and the level, and how this run has
//! gone.

use egui::Ui;

use super::marks::{self, AnswerMark};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::games::HARDEST;
use crate::lesson::{Drill, Record, Score, Subject};
use crate::play::Question;
use crate::text::{Msg, msg};

const MOST_MARKS: usize = 20;

/// What has been asked for in the toolbar.
#[derive(Clone, Copy)]
pub enum ToolbarChoice {
    /// The gallery of subjects.
    Subject,
    /// `None` mixes the kinds of question.
    Question(Option<Question>),
    /// From 0.
    Level(u32),
}

pub fn show(ui: &mut Ui, cx: &Cx, drill: &Drill, record: &Record) -> Option<ToolbarChoice> {
    layout::row(ui, CONTROL_HEIGHT, |ui| {
        let by_subject = button(drill.subject.title())
            .named(msg!("choose-game"))
            .opener()
            .clicked(ui, cx)
            .then_some(ToolbarChoice::Subject);
        let by_question = if drill.subject.has_kinds_of_question() {
            button(question_title(drill.question))
                .named(msg!("choose-question"))
                .menu(ui, cx, || question_menu(drill.subject))
        } else {
            None
        };
        let by_level = button(level_title(record.level.min(HARDEST)))
            .named(msg!("practice-choose-level"))
            .menu(ui, cx, level_menu);
        layout::from_right(ui, |ui| show_run(ui, cx, drill.results()));
        by_subject.or(by_question).or(by_level)
    })
}

/// From the right: the count, and the marks of as many of the latest answers as there is room for.
fn show_run(ui: &mut Ui, cx: &Cx, results: &[Score]) {
    if results.is_empty() {
        return;
    }
    let right = results.iter().filter(|&&score| score == Score::Right);
    let count = msg!("practice-run", right = right.count(), asked = results.len());
    widgets::label(ui, cx, &count, style::regular(text::SMALL), Ink::Muted);

    let fitting = ((ui.available_width() - gap::SMALL) / marks::PITCH) as usize;
    let first = results.len().saturating_sub(fitting.min(MOST_MARKS));
    let latest: Vec<_> = results[first..]
        .iter()
        .copied()
        .map(AnswerMark::of)
        .collect();
    marks::show(ui, cx, &latest);
}

fn question_title(question: Option<Question>) -> Msg {
    question.map_or_else(|| msg!("question-mixed"), Question::title)
}

/// The kinds of question that `subject` has, and then the mix.
fn question_menu(subject: Subject) -> Vec<(Msg, ToolbarChoice)> {
    let item = |question| (question_title(question), ToolbarChoice::Question(question));
    let mut items = Vec::new();
    for question in Question::ALL {
        if subject.allows(question) {
            items.push(item(Some(question)));
        }
    }
    items.push(item(None));
    items
}

fn level_title(level: u32) -> Msg {
    msg!("practice-level", level = level + 1)
}

fn level_menu() -> Vec<(Msg, ToolbarChoice)> {
    (0..=HARDEST)
        .map(|level| (level_title(level), ToolbarChoice::Level(level)))
        .collect()
}
