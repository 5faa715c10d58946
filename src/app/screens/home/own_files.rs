//! The ways to open one's own lessons, and what is wrong in their files.

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::desktop;
use crate::app::file_action::FileAction;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::OwnLessons;
use crate::text::{Msg, msg};

/// One low row, so that a learner who has no files sees the course at once.
pub fn show_heading(ui: &mut Ui, cx: &mut Cx) {
    ui.add_space(gap::SMALL);
    layout::row(ui, CONTROL_HEIGHT, |ui| {
        let font = style::bold(text::BODY);
        widgets::label(ui, cx, &msg!("home-own-files"), font, Ink::Text);
        ui.add_space(gap::SMALL);
        show_opener(ui, cx, msg!("open-lesson"), FileAction::Open);
        show_opener(ui, cx, msg!("open-folder"), FileAction::OpenFolder);
    });
}

fn show_opener(ui: &mut Ui, cx: &mut Cx, name: Msg, action: FileAction) {
    let folder = cx.lessons_folder();
    let help = cx.say(&if desktop::takes_dropped_files() {
        msg!("own-lessons-help", folder)
    } else {
        msg!("own-lessons-help-no-drop", folder)
    });
    let response = button(name).show(ui, cx);
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_description(help.as_str()));
    if response.on_hover_text(help).clicked() {
        cx.emit(Command::ChooseFile(action));
    }
}

pub fn show_faults(ui: &mut Ui, cx: &mut Cx, own_lessons: &OwnLessons) {
    for entry in &own_lessons.entries {
        let report = &entry.report;
        if !report.faults.is_empty() {
            widgets::faults::show(ui, cx, report, msg!("lesson-has-faults"));
            if button(msg!("teach-edit-this")).clicked(ui, cx) {
                cx.emit(Command::EditLesson(report.path.clone()));
            }
        } else if !report.warnings.is_empty() {
            widgets::faults::show(ui, cx, report, msg!("lesson-has-warnings"));
        }
    }
}
