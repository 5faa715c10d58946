//! The column beside the card: the step's words, and what has been said to the learner since.

use egui::{Rect, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::ReasonList;
use crate::app::widgets::{self, button, remark};
use crate::figure::Ink;
use crate::lesson::{Attempt, Feedback, Prose, SharedState, Step, Text};
use crate::scene::Aid;
use crate::text::msg;

/// The room that the scroll bar needs.
const SCROLL_BAR_WIDTH: f32 = gap::MEDIUM;

/// What the column remembers between frames.
#[derive(Default)]
pub(super) struct ProseColumn {
    notes_open: bool,
    /// The height of the words and the responses when they were last shown.
    height: Option<f32>,
}

impl ProseColumn {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        attempt: &mut Attempt,
        reasons: &mut ReasonList,
    ) {
        let name = format!("prose {}", attempt.step().id);
        widgets::scroll(ui, rect, &name, |ui| {
            ui.set_width(rect.width() - SCROLL_BAR_WIDTH);
            show_words(ui, cx, attempt.step());
            let latest = show_responses(ui, cx, attempt);
            self.keep_in_view(ui, latest, rect.height());
            if let Some(notes) = &attempt.step().notes {
                self.show_notes(ui, cx, notes);
            }
            show_explanation(ui, cx, attempt, reasons);
        });
    }

    /// Scrolls to the latest response when the height changes, or to its start if it is too long.
    fn keep_in_view(&mut self, ui: &mut Ui, latest: Option<Rect>, visible_height: f32) {
        let height = ui.min_rect().height();
        if let Some(latest) = latest
            && let Some(before) = self.height
            && (before - height).abs() > 1.0
        {
            let lowest = latest.top() + visible_height - gap::WIDE;
            ui.scroll_to_rect(latest.with_max_y(latest.bottom().min(lowest)), None);
        }
        self.height = Some(height);
    }

    /// Notes may hold the answers, so they start closed.
    fn show_notes(&mut self, ui: &mut Ui, cx: &mut Cx, notes: &Text) {
        let toggle = button(msg!("teachers-notes")).selected(self.notes_open);
        if toggle.clicked(ui, cx) {
            self.notes_open = !self.notes_open;
        }
        if self.notes_open {
            widgets::callout(ui, cx, Ink::Muted, |ui, cx| {
                Words::text(cx, notes).size(text::CONTROL).show(ui, cx);
            });
        }
    }
}

fn show_words(ui: &mut Ui, cx: &mut Cx, step: &Step) {
    if let Some(title) = &step.title {
        let title = Words::text(cx, title).size(text::LARGE).bold();
        title.show(ui, cx);
        ui.add_space(-gap::TINY);
    }
    Words::text(cx, &step.text).show(ui, cx);
    ui.add_space(gap::SMALL);
}

/// Returns where the response stands that matters most.
fn show_responses(ui: &mut Ui, cx: &mut Cx, attempt: &mut Attempt) -> Option<Rect> {
    let hints = attempt.hints().lines;
    let remark = show_remark(ui, cx, &mut attempt.shared);
    let verdict = show_verdict(ui, cx, &attempt.shared);
    let last_hint = show_hints(ui, cx, &hints);
    verdict.or(remark).or(last_hint)
}

/// The tutor's remark, with its button to try again.
fn show_remark(ui: &mut Ui, cx: &mut Cx, shared: &mut SharedState) -> Option<Rect> {
    let mistake = shared.remark()?;
    let shown = remark::show(ui, cx, &mistake);
    let tries_again = shown.inner;
    if tries_again && let Some(game) = &mut shared.game {
        game.rewind(mistake.retry);
    }
    Some(shown.response.rect)
}

/// The feedback on an answer and, once the step is solved, the author's last word.
fn show_verdict(ui: &mut Ui, cx: &mut Cx, shared: &SharedState) -> Option<Rect> {
    let feedback = shared.feedback.as_ref();
    let then = if shared.solved {
        shared.step.then.as_ref()
    } else {
        None
    };
    if feedback.is_none() && then.is_none() {
        return None;
    }
    let is_right = feedback.is_none_or(|feedback| feedback.is_right);
    let bar = if is_right { Ink::Look } else { Ink::Text };
    let shown = widgets::callout(ui, cx, bar, |ui, cx| {
        if let Some(feedback) = feedback {
            show_feedback(ui, cx, feedback);
        }
        if let Some(then) = then {
            Words::text(cx, then).show(ui, cx);
        }
    });
    Some(shown.response.rect)
}

fn show_feedback(ui: &mut Ui, cx: &mut Cx, feedback: &Feedback) {
    let mut heading = cx.say(&feedback.heading);
    if feedback.is_right {
        heading.insert_str(0, "✓ ");
    }
    Words::plain(heading).bold().show(ui, cx);
    for line in &feedback.lines {
        Words::prose(cx, line).show(ui, cx);
    }
}

/// Returns where the last hint stands.
fn show_hints(ui: &mut Ui, cx: &mut Cx, hints: &[Prose]) -> Option<Rect> {
    let (last, earlier) = hints.split_last()?;
    let shown = widgets::callout(ui, cx, Ink::Look, |ui, cx| {
        Words::of(cx, &msg!("hint")).aside().bold().show(ui, cx);
        for hint in earlier {
            Words::prose(cx, hint).show(ui, cx);
        }
        Words::prose(cx, last).show(ui, cx)
    });
    Some(shown.inner.expand(gap::MEDIUM))
}

/// The engine's explanation of the position on the board, if the author asks for it.
fn show_explanation(ui: &mut Ui, cx: &mut Cx, attempt: &Attempt, reasons: &mut ReasonList) {
    if let Some(game) = attempt.game()
        && let Some(analysis) = game.now().analysis()
        && attempt.aids().has(Aid::Reason)
    {
        let heading = Words::of(cx, &msg!("engine-says")).aside().bold();
        heading.show(ui, cx);
        reasons.show_steps(ui, cx, &analysis.explanation.steps, text::CONTROL);
    }
}
