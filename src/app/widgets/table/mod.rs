//! A long table on screen, and perhaps its twin under the other convention: side by side if both
//! fit, and else one at a time. The Tables screen and a lesson's `Table` step both show this.

mod cells;
mod fitted_table;
mod layers;
mod p_positions;
mod paging;
mod pane;
mod pills;
mod plot;
mod raster;
mod run;
mod runs;
mod slot_grid;

use std::sync::Arc;

use egui::{Ui, Vec2, vec2};

pub use run::TableRun;

use super::picture::Picture;
use super::{keep_polling, layout};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets;
use crate::export::draw_sheet;
use crate::figure::arrange;
use crate::lesson::steps::table::{TableLook, shown_extents};
use crate::tables::{Coordinates, Extent};
use pane::TablePane;

/// The shape of the room in which the exported tables are arranged.
const PICTURE_SHAPE: Vec2 = vec2(2.0, 1.0);

/// Running tables, and how they are being looked at.
#[derive(Default)]
pub struct TableView {
    /// The table, and perhaps its twin.
    panes: Vec<TablePane>,
    /// Whether only one of them fitted in the last frame.
    takes_turns: bool,
    /// The index of the pane that is shown then.
    front_pane: usize,
    selected: Option<SelectedCell>,
}

/// The cell that the user has chosen.
#[derive(Clone, Copy)]
struct SelectedCell {
    /// An index into the panes.
    pane: usize,
    /// An index into its sheet.
    index: u64,
}

impl TableView {
    /// Makes the tables those of `extent`. The panes before the first that differs go on as they
    /// are.
    pub fn follow(&mut self, extent: &Extent, with_twin: bool) {
        let wanted = shown_extents(extent, with_twin);
        let unchanged = self
            .runs()
            .zip(&wanted)
            .take_while(|(run, extent)| run.extent == **extent)
            .count();
        self.panes.truncate(unchanged);
        for extent in wanted.into_iter().skip(unchanged) {
            self.panes.push(TablePane::start(extent));
        }
        if self.front_pane >= self.panes.len() {
            self.front_pane = 0;
        }
        if self.selected.is_some_and(|cell| cell.pane >= unchanged) {
            self.selected = None;
        }
    }

    /// The table that was asked for, and then any twin.
    pub fn runs(&self) -> impl Iterator<Item = &TableRun> {
        self.panes.iter().map(|pane| &pane.run)
    }

    /// Where only one table fits, shows the twin if there is one.
    pub fn bring_twin_to_front(&mut self) {
        self.front_pane = self.panes.len().saturating_sub(1);
    }

    /// The chosen numbers come with their own extent, since they may be in the twin.
    pub fn selected(&self) -> Option<(&Extent, Coordinates)> {
        let cell = self.selected?;
        let extent = &self.panes.get(cell.pane)?.run.extent;
        Some((extent, extent.numbers(cell.index)))
    }

    /// Chooses a position of the table that was asked for, and brings that table to the front.
    pub fn select(&mut self, numbers: &[u32]) {
        if let Some(index) = self
            .panes
            .first()
            .and_then(|pane| pane.run.extent.index(numbers))
        {
            self.choose(0, index);
            self.front_pane = 0;
        }
    }

    fn choose(&mut self, pane: usize, index: u64) {
        self.selected = Some(SelectedCell { pane, index });
        let pane = &mut self.panes[pane];
        pane.layer = index % pane.run.extent.layers();
    }

    /// Crosses out these indices, which ascend, in the table that was asked for.
    pub fn cross_out(&mut self, wrong: Arc<[u32]>) {
        if let Some(pane) = self.panes.first_mut() {
            pane.wrong = wrong;
        }
    }

    /// How many screenfuls a clicker turns through, as the tables were last drawn.
    pub fn screenfuls(&self) -> usize {
        let counts = self.panes.iter().map(|pane| pane.paging.count());
        if self.takes_turns {
            counts.sum()
        } else {
            counts.max().unwrap_or(0)
        }
    }

    /// Shows one of those screenfuls from the next frame on. They count from 0.
    pub fn turn_to(&mut self, mut screenful: usize) {
        for (index, pane) in self.panes.iter_mut().enumerate() {
            pane.paging.turn_to(screenful);
            if self.takes_turns {
                self.front_pane = index;
                match screenful.checked_sub(pane.paging.count()) {
                    Some(later) => screenful = later,
                    None => return,
                }
            }
        }
    }

    /// The entries so far, for export. `None` if there is no table.
    pub fn picture(&self) -> Option<Picture> {
        if self.panes.is_empty() {
            return None;
        }
        let figures = self
            .panes
            .iter()
            .map(|pane| draw_sheet(&pane.run.sheet(), pane.layer))
            .collect();
        Some(Picture::of_figure(arrange(figures, PICTURE_SHAPE, 0.0)))
    }

    /// Fills `ui`. Returns whether the user has chosen a cell.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, look: TableLook) -> bool {
        // Asked before drawing, so that a table which ends meanwhile gets another frame.
        keep_polling(ui.ctx(), self.runs().any(|run| !run.has_ended()));

        let count = self.panes.len();
        let width = (layout::room(ui).x + gap::WIDE) / count as f32 - gap::WIDE;
        let mut panes = self.panes.iter();
        let is_crowded = panes.any(|pane| pane.least_width(ui, cx, look.tab) > width);
        self.takes_turns = count > 1 && is_crowded;
        if self.takes_turns {
            heading_row(ui, |ui| self.show_switcher(ui, cx));
            return layout::rest(ui, |ui| self.show_pane(ui, cx, self.front_pane, look));
        }
        let mut has_chosen = false;
        for index in 0..count {
            let name = format!("pane {index}");
            if index > 0 {
                layout::gutter(ui, &name, gap::WIDE);
            }
            has_chosen |= layout::left(ui, &name, width, |ui| {
                heading_row(ui, |ui| self.panes[index].run.show_heading(ui, cx));
                self.show_pane(ui, cx, index, look)
            });
        }
        has_chosen
    }

    /// A tab for each pane, named after its convention.
    fn show_switcher(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tabs = self.panes.iter().enumerate().map(|(index, pane)| {
            let convention = pane.run.extent.family.sample.convention;
            (convention.name(), index)
        });
        widgets::tabs(ui, cx, &mut self.front_pane, tabs);
        if let Some(pane) = self.panes.get(self.front_pane) {
            layout::from_right(ui, |ui| pane.run.show_search(ui, cx));
        }
    }

    /// Returns whether the user has chosen a cell.
    fn show_pane(&mut self, ui: &mut Ui, cx: &mut Cx, index: usize, look: TableLook) -> bool {
        let in_this_pane = self.selected.filter(|cell| cell.pane == index);
        let selected = in_this_pane.map(|cell| cell.index);
        let Some(pane) = self.panes.get_mut(index) else {
            return false;
        };
        let clicked = ui.push_id((index, look.tab), |ui| pane.show(ui, cx, look, selected));
        let Some(chosen) = clicked.inner else {
            return false;
        };
        self.choose(index, chosen);
        true
    }
}

fn heading_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    layout::top(ui, "heading", CONTROL_HEIGHT, |ui| {
        layout::row(ui, CONTROL_HEIGHT, add);
    });
}
