//! The row over the editor: the lesson's title, what the checker says, and what to do with it.

use std::sync::Arc;

use egui::{Key, Modifiers, Ui};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::Lesson;
use crate::lesson::draft::{Draft, Review, Soundness};
use crate::text::{Msg, msg};

/// A narrower toolbar uses short names.
const NARROWEST_WITH_FULL_NAMES: f32 = 1150.0;

/// What the toolbar asks of the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ToolbarRequest {
    StartPage,
    FirstFault,
}

/// The keys are taken before any field sees them, since a field would undo only its own text.
pub(super) fn obey_undo_keys(ui: &Ui, draft: &mut Draft) {
    if ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let take = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if take(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || take(Modifiers::COMMAND, Key::Y) {
        draft.redo();
    } else if take(Modifiers::COMMAND, Key::Z) {
        draft.undo();
    }
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    draft: &mut Draft,
    review: &Review,
) -> Option<ToolbarRequest> {
    let in_full = layout::room(ui).x >= NARROWEST_WITH_FULL_NAMES;
    let soundness = review.soundness();
    layout::from_left(ui, |ui| {
        ui.spacing_mut().item_spacing.x = gap::TINY;
        let back = button("←").named(msg!("teach-all-lessons"));
        let goes_back = back.clicked(ui, cx);
        ui.add_space(gap::TINY);
        let wants_fault = layout::from_right(ui, |ui| {
            let is_refused = show_uses(ui, cx, &soundness, in_full);
            show_saving(ui, cx, draft);
            let is_asked = show_soundness(ui, cx, &soundness, draft, in_full);
            let title = Msg::Raw(draft.title(cx.lang));
            layout::from_left(ui, |ui| {
                widgets::excerpt(ui, cx, &title, style::bold(text::LARGE), Ink::Text);
            });
            is_refused || is_asked
        });
        if goes_back {
            Some(ToolbarRequest::StartPage)
        } else {
            wants_fault.then_some(ToolbarRequest::FirstFault)
        }
    })
}

/// From right to left. Returns whether one was pressed while the lesson has a fault.
fn show_uses(ui: &mut Ui, cx: &mut Cx, soundness: &Soundness, in_full: bool) -> bool {
    let full_name = msg!("teach-set-homework");
    let homework = if in_full {
        full_name.clone()
    } else {
        msg!("teach-homework")
    };
    let mut command: Option<fn(Arc<Lesson>) -> Command> = None;
    if button(msg!("present")).primary(true).clicked(ui, cx) {
        command = Some(Command::PresentLesson);
    }
    if button(homework).named(full_name).clicked(ui, cx) {
        command = Some(|lesson| Command::SetHomework(Some(lesson)));
    }
    if button(msg!("teach-worksheet")).clicked(ui, cx) {
        command = Some(Command::MakeWorksheetOf);
    }
    let Some(command) = command else {
        return false;
    };
    cx.emit(match soundness {
        Soundness::Sound(lesson) => command(lesson.clone()),
        Soundness::Unchecked => Command::Tell(msg!("teach-still-checking")),
        Soundness::Faulty { .. } => Command::Tell(msg!("teach-mend-first")),
    });
    matches!(soundness, Soundness::Faulty { .. })
}

/// From right to left.
fn show_saving(ui: &mut Ui, cx: &mut Cx, draft: &mut Draft) {
    let can_save = draft.is_unsaved() || draft.file.is_none();
    let words = if can_save {
        msg!("save")
    } else {
        msg!("teach-saved")
    };
    if button(words)
        .id("save the lesson")
        .enabled(can_save)
        .clicked(ui, cx)
    {
        cx.emit(Command::SaveDraft);
    }
    if button(msg!("teach-redo"))
        .quiet()
        .enabled(draft.can_redo())
        .clicked(ui, cx)
    {
        draft.redo();
    }
    if button(msg!("teach-undo"))
        .quiet()
        .enabled(draft.can_undo())
        .clicked(ui, cx)
    {
        draft.undo();
    }
}

/// Returns whether the teacher has asked to see the first fault.
fn show_soundness(
    ui: &mut Ui,
    cx: &Cx,
    soundness: &Soundness,
    draft: &Draft,
    in_full: bool,
) -> bool {
    let (words, ink) = match soundness {
        _ if draft.steps().next().is_none() => return false,
        Soundness::Faulty { faults } => {
            let words = msg!("teach-faults", n = faults);
            return button(words).quiet().selected(true).clicked(ui, cx);
        }
        Soundness::Unchecked => (msg!("teach-checking"), Ink::Muted),
        Soundness::Sound(_) if in_full => (msg!("teach-checked-in-full"), Ink::P),
        Soundness::Sound(_) => (msg!("teach-checked"), Ink::P),
    };
    widgets::label(ui, cx, &words, style::bold(text::SMALL), ink);
    ui.add_space(gap::SMALL);
    false
}
