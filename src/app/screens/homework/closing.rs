//! The last page of homework: what is still open, and the button that hands in.

use std::path::Path;
use std::sync::Arc;

use egui::{Key, Ui};

use super::HomeworkRequest;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::step_markers::name_of_step;
use crate::app::widgets::{self, Callout, button, is_pressed, layout, notice_card};
use crate::homework::Sitting;
use crate::lesson::Step;
use crate::text::msg;

/// `saved` is the file that has just been handed in.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    title: &str,
    sitting: &mut Sitting,
    saved: Option<&Path>,
) -> Option<HomeworkRequest> {
    notice_card::show(ui, cx, |ui, cx| {
        let step = notice_card::scroll(ui, "closing", CONTROL_HEIGHT + gap::SMALL, |ui| {
            let trail = format!("{}  ›  {title}", sitting.name.as_str());
            Words::plain(trail).aside().show(ui, cx);
            if let Some(path) = saved {
                let words = Words::of(cx, &msg!("homework-handed-in", path));
                widgets::announced(ui, |ui| {
                    widgets::callout(ui, cx, Callout::Success, |ui, cx| words.show(ui, cx));
                });
            }
            show_open_steps(ui, cx, sitting)
        });
        let request = layout::row(ui, CONTROL_HEIGHT, |ui| {
            show_buttons(ui, cx, sitting, saved)
        });
        request.or(step.map(HomeworkRequest::Step))
    })
}

/// Returns the index of a step whose button was pressed.
fn show_open_steps(ui: &mut Ui, cx: &mut Cx, sitting: &Sitting) -> Option<usize> {
    let steps = sitting.steps();
    let mut unanswered = Vec::new();
    let mut unsolved = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        if sitting.is_unanswered(step) {
            unanswered.push(index);
        } else if step.is_task() && !sitting.is_done(step) {
            unsolved.push(index);
        }
    }
    let heading = match unanswered.len() {
        0 => msg!("homework-all-answered"),
        n => msg!("homework-unanswered", n),
    };
    let heading = Words::of(cx, &heading).size(text::HEADING).bold();
    widgets::announced(ui, |ui| heading.show(ui, cx));
    let mut pressed = show_step_buttons(ui, cx, &steps, &unanswered);
    if !unsolved.is_empty() {
        Words::of(cx, &msg!("homework-unsolved", n = unsolved.len())).show(ui, cx);
        pressed = pressed.or(show_step_buttons(ui, cx, &steps, &unsolved));
    }
    let help = Words::of(cx, &msg!("homework-hand-in-help"));
    help.aside().show(ui, cx);
    pressed
}

fn show_step_buttons(
    ui: &mut Ui,
    cx: &Cx,
    steps: &[Arc<Step>],
    indices: &[usize],
) -> Option<usize> {
    if indices.is_empty() {
        return None;
    }
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for &index in indices {
            let name = name_of_step(cx, &steps[index], index);
            let control = button(msg!("step-number", n = index + 1)).named(name.clone());
            if control.show(ui, cx).on_hover_text(cx.say(&name)).clicked() {
                pressed = Some(index);
            }
        }
    });
    pressed
}

fn show_buttons(
    ui: &mut Ui,
    cx: &mut Cx,
    sitting: &mut Sitting,
    saved: Option<&Path>,
) -> Option<HomeworkRequest> {
    let mut request = None;
    let hand_in = button(msg!("homework-hand-in")).primary(saved.is_none());
    if hand_in.clicked(ui, cx) {
        let answers = Arc::new(sitting.hand_in());
        cx.emit(Command::ChooseFile(FileAction::HandIn(answers)));
    }
    if button(msg!("back")).clicked(ui, cx) || is_pressed(ui, Key::PageUp) {
        request = Some(HomeworkRequest::Step(sitting.index()));
    }
    let next = button(msg!("homework-next-pupil")).primary(saved.is_some());
    if layout::from_right(ui, |ui| next.clicked(ui, cx)) {
        request = Some(HomeworkRequest::NextPupil);
    }
    request
}
