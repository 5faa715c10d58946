//! The card that holds the tables, with the ways to see them above and to export them below.

use egui::{Align, Rect, Ui, vec2};

use super::pane::PaneSetup;
use super::{SelectedCell, TABS_HEIGHT, TablesScreen};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::Ink;
use crate::store::TablesTab;
use crate::text::msg;

/// The end of the footer that is kept for the buttons that export.
const EXPORT_WIDTH: f32 = 200.0;
/// The most cells in a row that the slider offers.
const WIDEST_ROW_ON_SLIDER: u32 = 64;
const LONGEST_SLIDER: f32 = 320.0;
const SPACE_AFTER_SLIDER: f32 = 50.0;

impl TablesScreen {
    pub(super) fn show_table_card(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Some(run) = self.main_run() else {
            return;
        };
        let is_square = run.extent.family.is_square();
        let heading = cut_top(&mut rect, TABS_HEIGHT);
        let footer = cut_bottom(&mut rect, CONTROL_HEIGHT);

        let plot_title = if is_square {
            msg!("colour-map")
        } else {
            msg!("plot")
        };
        let tabs = [
            (msg!("table"), TablesTab::Table),
            (plot_title, TablesTab::Plot),
            (msg!("series-p"), TablesTab::Losing),
        ];
        widgets::row(ui, heading, "tabs", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut self.tab, tabs);
        });
        widgets::row(ui, heading, "modes", Align::Max, |ui| {
            self.show_modes(ui, cx);
        });

        widgets::row(ui, footer, "export", Align::Max, |ui| {
            self.show_exports(ui, cx);
        });
        let room = footer.with_max_x(footer.right() - EXPORT_WIDTH);
        widgets::row(ui, room, "width", Align::Min, |ui| match self.tab {
            TablesTab::Table if !is_square => self.show_row_width(ui, cx),
            TablesTab::Plot => show_plot_help(ui, cx),
            TablesTab::Table | TablesTab::Losing => {}
        });

        self.show_panes(ui, cx, rect);
    }

    /// From right to left.
    fn show_modes(&mut self, ui: &mut Ui, cx: &Cx) {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let twin = button(msg!("beside-misere")).quiet();
        if twin.selected(self.with_twin).clicked(ui, cx) {
            self.with_twin = !self.with_twin;
            self.tabulate();
        }
        if self.tab != TablesTab::Plot {
            let binary = button(msg!("binary")).quiet();
            if binary.selected(self.is_binary).clicked(ui, cx) {
                self.is_binary = !self.is_binary;
            }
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
            cx.emit(Command::ChooseFile(FileAction::Csv(run.sheet().csv())));
        }
        if button(msg!("copy")).quiet().clicked(ui, cx) {
            // A spreadsheet splits pasted text at its tabs.
            ui.ctx().copy_text(run.sheet().csv().replace(',', "\t"));
            cx.emit(Command::Tell(msg!("table-copied")));
        }
    }

    fn show_row_width(&mut self, ui: &mut Ui, cx: &Cx) {
        let name = msg!("row-width");
        widgets::label(ui, cx, &name, style::regular(text::SMALL), Ink::Muted);
        let length = (ui.available_width() - SPACE_AFTER_SLIDER).min(LONGEST_SLIDER);
        let range = 1..=WIDEST_ROW_ON_SLIDER;
        widgets::slider(ui, cx, &mut self.row_width, range, &name, length);
    }

    /// Side by side. A click on a cell selects it, and brings its explanation to the front.
    fn show_panes(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let pitch = (rect.width() + gap::WIDE) / self.panes.len() as f32;
        let size = vec2(pitch - gap::WIDE, rect.height() - 2.0 * gap::HAIR);
        for (index, pane) in self.panes.iter_mut().enumerate() {
            let corner = rect.min + vec2(pitch * index as f32, gap::HAIR);
            let frame = Rect::from_min_size(corner, size);
            let selected = self.selected.filter(|cell| cell.pane == index);
            let setup = PaneSetup {
                tab: self.tab,
                row_width: self.row_width,
                is_binary: self.is_binary,
                selected: selected.map(|cell| cell.place),
            };
            let clicked = ui.push_id((index, self.tab), |ui| pane.show(ui, cx, frame, setup));
            if let Some(place) = clicked.inner {
                self.selected = Some(SelectedCell { pane: index, place });
                self.is_editing = false;
            }
        }
    }
}

fn show_plot_help(ui: &mut Ui, cx: &Cx) {
    let font = style::regular(text::SMALL);
    widgets::label(ui, cx, &msg!("plot-gestures"), font, Ink::Muted);
}
