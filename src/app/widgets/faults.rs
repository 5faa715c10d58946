//! The faults of a lesson file.

use egui::Ui;

use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets;
use crate::figure::Ink;
use crate::lesson::Report;
use crate::text::Msg;

/// The checker's report, line for line as the command prints it.
pub fn show(ui: &mut Ui, cx: &mut Cx, report: &Report, heading: Msg) {
    widgets::callout(ui, cx, Ink::Text, |ui, cx| {
        Words::of(cx, &heading)
            .size(text::CONTROL)
            .bold()
            .show(ui, cx);
        let faults = if report.faults.is_empty() {
            Vec::new()
        } else {
            report.lines(cx.lang)
        };
        for line in faults.into_iter().chain(report.warning_lines(cx.lang)) {
            let page = Words::plain(line)
                .size(text::COMPACT)
                .lay(ui, cx, ui.available_width());
            let corner = ui.allocate_space(page.size).1.min;
            page.show(ui, cx, corner);
        }
    });
}
