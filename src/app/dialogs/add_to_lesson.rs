//! "Add to lesson": building a lesson from the sandbox's positions.

use std::ops::RangeInclusive;

use egui::{Ui, Vec2};

use super::parts::{CONTROL_ROW, flexible, outlined, show_refusal};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::screens::sandbox::SandboxScreen;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::{Draft, DraftStep, Purpose, Step};
use crate::text::{Msg, abridge, msg};

/// In characters.
const LONGEST_POSITION: usize = 60;
const LIST_HEIGHTS: RangeInclusive<f32> = 90.0..=260.0;
/// The title, and the buttons.
const BELOW_LIST: f32 = 2.0 * CONTROL_ROW;

/// The lesson that is being built, and the form that adds steps to it.
#[derive(Default)]
pub struct AddToLesson {
    pub draft: Draft,
    /// Whether the draft may have changed since this was last reset.
    pub was_shown: bool,
    /// The text of the next step.
    caption: String,
    /// Why the last step that was asked for could not be added.
    refusal: Option<Msg>,
}

/// A change to the step with this index, which is made once the whole list has been drawn.
#[derive(Clone, Copy)]
enum StepEdit {
    Remove(usize),
    MoveDown(usize),
    MoveUp(usize),
}

impl AddToLesson {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, sandbox: &SandboxScreen) {
        self.was_shown = true;
        show_position(ui, cx, sandbox);
        wide_field(ui, cx, &mut self.caption, &msg!("caption"));
        ui.horizontal(|ui| self.show_add_buttons(ui, cx, sandbox));
        if let Some(refusal) = &self.refusal {
            show_refusal(ui, cx, refusal);
        }
        self.show_list(ui, cx);
        if self.draft.has_own_title() {
            wide_field(ui, cx, &mut self.draft.title, &msg!("draft-title"));
        }
        ui.horizontal(|ui| self.show_lesson_buttons(ui, cx));
    }

    fn show_add_buttons(&mut self, ui: &mut Ui, cx: &Cx, sandbox: &SandboxScreen) {
        let font = style::regular(text::CONTROL);
        widgets::label(ui, cx, &msg!("add-as"), font, Ink::Text);
        for purpose in Purpose::ALL {
            if button(purpose.title()).clicked(ui, cx) {
                self.add_step(purpose, sandbox);
            }
        }
    }

    /// The caption stays if the step is refused, so that it need not be typed again.
    fn add_step(&mut self, purpose: Purpose, sandbox: &SandboxScreen) {
        let ply = sandbox.game.now();
        let added = self
            .draft
            .add(purpose, &self.caption, ply, sandbox.level, sandbox.view);
        if added.is_ok() {
            self.caption.clear();
        }
        self.refusal = added.err();
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let edit = flexible(ui, LIST_HEIGHTS, BELOW_LIST, |ui| {
            outlined(ui, cx, |ui, cx| {
                layout::scroll(ui, "steps", |ui| self.show_steps(ui, cx))
            })
        });
        let steps = &mut self.draft.steps;
        match edit {
            Some(StepEdit::Remove(index)) => {
                steps.remove(index);
            }
            Some(StepEdit::MoveDown(index)) => steps.swap(index, index + 1),
            Some(StepEdit::MoveUp(index)) => steps.swap(index - 1, index),
            None => {}
        }
    }

    /// Returns the change that the user has asked for, if any.
    fn show_steps(&self, ui: &mut Ui, cx: &mut Cx) -> Option<StepEdit> {
        let steps = &self.draft.steps;
        if steps.is_empty() {
            Words::of(cx, &msg!("draft-empty")).aside().show(ui, cx);
        }
        ui.spacing_mut().item_spacing = Vec2::splat(gap::HAIR);
        let mut edit = None;
        for (index, DraftStep { step, .. }) in steps.iter().enumerate() {
            let summary = step_summary(cx, index + 1, step);
            let font = style::regular(text::SMALL);
            layout::row(ui, QUIET_HEIGHT, |ui| {
                layout::from_right(ui, |ui| {
                    edit = show_edit_buttons(ui, cx, index, steps.len()).or(edit);
                    layout::from_left(ui, |ui| widgets::label(ui, cx, &summary, font, Ink::Text));
                });
            });
        }
        edit
    }

    fn show_lesson_buttons(&self, ui: &mut Ui, cx: &mut Cx) {
        let has_steps = !self.draft.steps.is_empty();
        let needing_steps = |text: Msg| button(text).enabled(has_steps);
        if needing_steps(msg!("save")).primary(true).clicked(ui, cx) {
            cx.emit(Command::SaveDraft);
        }
        if needing_steps(msg!("save-as")).clicked(ui, cx) {
            cx.emit(Command::ChooseFile(FileAction::SaveDraft));
        }
        if needing_steps(msg!("present")).clicked(ui, cx) {
            cx.emit(Command::PresentDraft);
        }
        if button(msg!("draft-open")).clicked(ui, cx) {
            cx.emit(Command::ChooseFile(FileAction::OpenDraft));
        }
        if needing_steps(msg!("draft-new")).clicked(ui, cx) {
            cx.emit(Command::NewDraft);
        }
    }
}

/// Names the position that a new step would have.
fn show_position(ui: &mut Ui, cx: &Cx, sandbox: &SandboxScreen) {
    let notation = sandbox.game.now().position.to_string();
    let position = abridge(&notation, LONGEST_POSITION);
    let font = style::regular(text::CONTROL);
    widgets::label(ui, cx, &msg!("draft-position", position), font, Ink::Muted);
}

fn wide_field(ui: &mut Ui, cx: &Cx, text: &mut String, name: &Msg) {
    let width = ui.available_width();
    widgets::field(ui, cx, text, name, width);
}

/// The buttons of one step, from right to left. Returns what the one that was clicked does.
fn show_edit_buttons(ui: &mut Ui, cx: &Cx, index: usize, step_count: usize) -> Option<StepEdit> {
    let number = index + 1;
    let mut edit = None;
    let remove = button("×").quiet().named(msg!("step-remove", n = number));
    if remove.clicked(ui, cx) {
        edit = Some(StepEdit::Remove(index));
    }
    let down = button("↓").quiet().named(msg!("step-down", n = number));
    if down.enabled(number < step_count).clicked(ui, cx) {
        edit = Some(StepEdit::MoveDown(index));
    }
    let up = button("↑").quiet().named(msg!("step-up", n = number));
    if up.enabled(number > 1).clicked(ui, cx) {
        edit = Some(StepEdit::MoveUp(index));
    }
    edit
}

/// The step's number, purpose, position and text, on one line.
fn step_summary(cx: &Cx, number: usize, step: &Step) -> Msg {
    let mut parts = Vec::new();
    if let Some(purpose) = Purpose::of(step) {
        parts.push(cx.say(&purpose.title()));
    }
    if let Some(position) = &step.position {
        parts.push(position.to_string());
    }
    parts.push(step.text.plain(cx.lang));
    Msg::Raw(format!("  {number}.  {}", parts.join("  ·  ")))
}
