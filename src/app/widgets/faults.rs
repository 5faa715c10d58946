//! The faults of a lesson file.

use egui::Ui;

use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::{self, Callout};
use crate::lesson::Report;
use crate::text::Msg;

/// The checker's report, line for line as the command prints it.
pub fn show(ui: &mut Ui, cx: &mut Cx, report: &Report, heading: Msg) {
    widgets::callout(ui, cx, Callout::Setback, |ui, cx| {
        Words::of(cx, &heading)
            .size(text::CONTROL)
            .bold()
            .show(ui, cx);
        if !report.faults.is_empty() {
            let faults = report.lines(cx.lang);
            show_lines(ui, cx, faults);
        }
        let warnings = report.warning_lines(cx.lang);
        show_lines(ui, cx, warnings);
    });
}

/// The lines take the whole width, which prose would not.
fn show_lines(ui: &mut Ui, cx: &mut Cx, lines: Vec<String>) {
    for line in lines {
        let words = Words::plain(line).size(text::SMALL);
        words.lay_out(ui, cx, ui.available_width()).place(ui, cx);
    }
}
