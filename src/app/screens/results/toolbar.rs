//! The two rows over the results, and what stands in their place while there are none.

use egui::Ui;

use super::{ResultsScreen, ResultsTab};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::desktop;
use crate::app::file_action::FileAction;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, notice_card};
use crate::figure::Ink;
use crate::homework::{MarkSheet, to_csv};
use crate::text::{Msg, abridge, msg};

/// In characters: of a homework's title in the menu.
const LONGEST_TITLE: usize = 30;

/// Says what to do.
pub(super) fn show_invitation(ui: &mut Ui, cx: &mut Cx) {
    notice_card::show(ui, cx, |ui, cx| {
        notice_card::scroll(ui, "invitation", 0.0, |ui| {
            let title = Words::of(cx, &msg!("results"));
            title.size(text::HEADING).bold().show(ui, cx);
            Words::of(cx, &msg!("results-invitation")).show(ui, cx);
            if desktop::takes_dropped_files() {
                Words::of(cx, &msg!("results-or-drop")).show(ui, cx);
            }
            ui.horizontal_wrapped(|ui| {
                let files = button(msg!("results-open-files")).primary(true);
                if files.clicked(ui, cx) {
                    cx.emit(Command::ChooseFile(FileAction::OpenResults));
                }
                if button(msg!("open-folder")).clicked(ui, cx) {
                    cx.emit(Command::ChooseFile(FileAction::OpenResultsFolder));
                }
            });
            for note in [msg!("results-how-to-set"), msg!("results-no-proof")] {
                Words::of(cx, &note).aside().show(ui, cx);
            }
        });
    });
}

impl ResultsScreen {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::row(ui, QUIET_HEIGHT, |ui| {
            layout::from_right(ui, |ui| {
                self.show_actions(ui, cx);
                layout::from_left(ui, |ui| self.show_title(ui, cx));
            });
        });
        layout::row(ui, QUIET_HEIGHT, |ui| self.show_tabs(ui, cx));
    }

    /// From right to left.
    fn show_actions(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing.x = gap::TINY;
        if button(msg!("results-clear")).quiet().clicked(ui, cx) {
            *self = Self::default();
            ui.ctx().request_repaint();
        }
        let export = button(msg!("results-export")).quiet();
        if export.enabled(!self.book.sheets.is_empty()).clicked(ui, cx) {
            let csv = to_csv(&self.book, cx.lang);
            cx.emit(Command::ChooseFile(FileAction::ResultsCsv(csv)));
        }
        let sources = || {
            vec![
                (msg!("results-open-files"), FileAction::OpenResults),
                (msg!("open-folder"), FileAction::OpenResultsFolder),
            ]
        };
        if let Some(action) = button(msg!("results-add")).quiet().menu(ui, cx, sources) {
            cx.emit(Command::ChooseFile(action));
        }
    }

    /// The homework's title, which is a menu if there are several.
    fn show_title(&mut self, ui: &mut Ui, cx: &Cx) {
        let sheets = &self.book.sheets;
        if sheets.len() < 2 {
            let title = sheets.first().map(|sheet| Msg::Raw(sheet.title().into()));
            let title = title.unwrap_or_else(|| msg!("results"));
            widgets::excerpt(ui, cx, &title, style::bold(text::LARGE), Ink::Text);
            return;
        }
        let entry = |index: usize| (menu_entry(&sheets[index], index, sheets.len()), index);
        let menu = button(entry(self.sheet).0).quiet().selected(true);
        let width = menu.measure(ui, cx) + gap::MARGIN;
        let menu = menu.width(width.min(ui.available_width()));
        let chosen = menu.menu(ui, cx, || (0..sheets.len()).map(entry).collect());
        if let Some(index) = chosen {
            self.turn_to(index);
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &Cx) {
        let mut tabs = Vec::new();
        if let Some(sheet) = self.book.sheets.get(self.sheet) {
            let pupils = msg!("results-tab-pupils", n = sheet.rows.len());
            tabs.push((pupils, ResultsTab::Pupils));
            tabs.push((msg!("results-tab-mistakes"), ResultsTab::Mistakes));
        }
        let n = self.book.refusals.len();
        if n > 0 {
            tabs.push((msg!("results-tab-refusals", n), ResultsTab::Refusals));
        }
        if widgets::tabs(ui, cx, &mut self.tab, tabs) {
            // The other tab has nothing that shows what was selected.
            self.selection = None;
        }
    }
}

/// It is numbered, since two pieces of homework may have one title.
fn menu_entry(sheet: &MarkSheet, index: usize, total: usize) -> Msg {
    let title = abridge(sheet.title(), LONGEST_TITLE);
    msg!("results-sheet", title, n = index + 1, total)
}
