//! The P-positions of a sheet, each on a pill. Where the order of the numbers does not matter, each
//! is listed once.

use egui::{Painter, Rect, Ui};

use super::cells::{SheetCells, cross_out};
use super::paging::Paging;
use super::pills::{self, paint_pill};
use super::run::TableRun;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::figure::Ink;
use crate::math::Outcome;
use crate::text::msg;
use crate::work::Job;

#[derive(Default)]
pub struct PPositionList {
    /// Gives the indices of those whose numbers ascend, or `None` if the order matters.
    folding: Option<Job<Option<Vec<u32>>>>,
    shows_every_order: bool,
}

impl PPositionList {
    /// Fills `ui`. Returns the index that the user selects.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        run: &TableRun,
        cells: SheetCells,
        paging: &mut Paging,
    ) -> Option<u64> {
        if self.folding.is_none() && cells.is_grid() {
            self.folding = run.study(None, |sheet, _| {
                sheet.ignores_order().then(|| sheet.ascending_p_indices())
            });
        }
        keep_polling(
            ui.ctx(),
            self.folding
                .as_ref()
                .is_some_and(|job| job.result().is_none()),
        );
        let folded = self
            .folding
            .as_ref()
            .and_then(Job::result)
            .and_then(Option::as_ref);

        let all = &cells.sheet.p_indices;
        let total = cells.sheet.cells.len();
        let (listed, count) = match folded {
            Some(folded) if !self.shows_every_order => {
                (folded, msg!("losing-count-folded", n = folded.len()))
            }
            _ => (all, msg!("losing-count", n = all.len(), total)),
        };
        layout::row(ui, QUIET_HEIGHT, |ui| {
            layout::from_right(ui, |ui| {
                let orders = button(msg!("every-order"))
                    .quiet()
                    .selected(self.shows_every_order);
                if folded.is_some() && orders.clicked(ui, cx) {
                    self.shows_every_order = !self.shows_every_order;
                    ui.ctx().request_repaint();
                }
                layout::from_left(ui, |ui| {
                    widgets::excerpt(ui, cx, &count, style::regular(text::SMALL), Ink::Muted)
                });
            });
        });

        let longest_name = name(cells, cells.sheet.extent.count() - 1).len();
        let index_in = |slot: usize| u64::from(listed[slot]);
        let is_selected = |slot: usize| cells.selected == Some(index_in(slot));
        let paint_slot = |painter: &Painter, slot: usize, room: Rect| {
            let pill = paint_pill(painter, cx, room, Outcome::P, &name(cells, index_in(slot)));
            if cells.is_wrong(index_in(slot)) {
                cross_out(painter, cx, pill);
            }
        };
        let grid = pills::grid(ui, listed.len(), longest_name);
        grid.show(ui, cx, paging, is_selected, paint_slot)
            .map(index_in)
    }
}

/// "7", or "(1, 2)"
fn name(cells: SheetCells, index: u64) -> String {
    let numbers = cells.sheet.extent.numbers(index);
    let numerals: Vec<_> = numbers
        .iter()
        .map(|&number| cells.numeral(number, cells.last_number()))
        .collect();
    if cells.is_grid() {
        format!("({})", numerals.join(", "))
    } else {
        numerals.concat()
    }
}
