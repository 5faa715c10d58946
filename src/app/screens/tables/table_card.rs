//! The card that holds the tables, with the ways to see them above and to export them below.

use egui::Ui;

use super::{TablesScreen, tabs_row};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout, paint};
use crate::figure::Ink;
use crate::lesson::steps::table::TablesTab;
use crate::text::msg;

/// The most cells in a row that the slider offers.
const WIDEST_ROW_ON_SLIDER: u32 = 64;
const STALE_OPACITY: f32 = 0.35;
const LONGEST_SLIDER: f32 = 320.0;
/// For the slider's number.
const SPACE_AFTER_SLIDER: f32 = 44.0;

impl TablesScreen {
    pub(super) fn show_table_card(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(run) = self.main_run() else {
            return;
        };
        let is_grid = run.extent.family.is_grid();
        let plot_title = if is_grid {
            msg!("colour-map")
        } else {
            msg!("plot")
        };
        let tabs = [
            (msg!("table"), TablesTab::Table),
            (plot_title, TablesTab::Plot),
            (msg!("series-p"), TablesTab::Losing),
            (msg!("runs"), TablesTab::Runs),
        ];
        tabs_row(ui, |ui| {
            widgets::tabs(ui, cx, &mut self.look.tab, tabs);
            if matches!(self.look.tab, TablesTab::Table | TablesTab::Losing) {
                layout::from_right(ui, |ui| self.show_binary(ui, cx));
            }
        });
        // While a field or the script is wrong, the table is that of their last sound state.
        let is_stale = self.error.is_some();
        let has_chosen = layout::above(ui, "panes", QUIET_HEIGHT, |ui| {
            if is_stale {
                ui.multiply_opacity(STALE_OPACITY);
            }
            self.tables.show(ui, cx, self.look)
        });
        // The explanation of the chosen cell comes to the front.
        if has_chosen {
            self.is_editing = false;
        }
        layout::row(ui, QUIET_HEIGHT, |ui| {
            layout::from_right(ui, |ui| {
                self.show_exports(ui, cx);
                layout::from_left(ui, |ui| match self.look.tab {
                    _ if is_stale => widgets::aside(ui, cx, &msg!("table-stale")),
                    TablesTab::Table if !is_grid => self.show_row_width(ui, cx),
                    TablesTab::Plot => show_plot_help(ui, cx),
                    TablesTab::Table | TablesTab::Losing | TablesTab::Runs => {}
                });
            });
        });
    }

    fn show_binary(&mut self, ui: &mut Ui, cx: &Cx) {
        let binary = button(msg!("binary")).quiet();
        let binary = binary.selected(self.look.is_binary);
        // Beside the editor, a narrow window has no room for it.
        if binary.measure(ui, cx) <= ui.available_width() && binary.clicked(ui, cx) {
            self.look.is_binary = !self.look.is_binary;
        }
    }

    /// From right to left.
    fn show_exports(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        if button(msg!("table-picture")).quiet().clicked(ui, cx) {
            cx.emit(Command::ExportPicture);
        }
        let Some(run) = self.main_run() else {
            return;
        };
        if button("CSV").quiet().clicked(ui, cx) {
            cx.emit(Command::ChooseFile(FileAction::Csv(
                run.sheet().delimited(','),
            )));
        }
        if button(msg!("copy")).quiet().clicked(ui, cx) {
            // A spreadsheet splits pasted text at its tabs.
            ui.ctx().copy_text(run.sheet().delimited('\t'));
            cx.emit(Command::Tell(msg!("table-copied")));
        }
    }

    fn show_row_width(&mut self, ui: &mut Ui, cx: &Cx) {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        let name = msg!("row-width");
        widgets::label(ui, cx, &name, style::regular(text::SMALL), Ink::Muted);
        let length = (ui.available_width() - SPACE_AFTER_SLIDER).min(LONGEST_SLIDER);
        let range = 1..=WIDEST_ROW_ON_SLIDER;
        widgets::slider(ui, cx, &mut self.look.row_width, range, &name, length);
    }
}

/// It is left out where it would be cut short.
fn show_plot_help(ui: &mut Ui, cx: &Cx) {
    let help = msg!("plot-gestures");
    let font = style::regular(text::SMALL);
    if paint::width(ui.painter(), &cx.say(&help), font.clone()) <= ui.available_width() {
        widgets::label(ui, cx, &help, font, Ink::Muted);
    }
}
