//! One table on screen, in whichever form the tab asks for.

use egui::{Rect, Ui};

use super::cells::SheetCells;
use super::plot::SheetPlot;
use super::run::TableRun;
use crate::app::context::Cx;
use crate::store::TablesTab;
use crate::tables::{Extent, Place};

/// A table with its plot, which keeps its view while another tab is shown.
pub struct TablePane {
    pub run: TableRun,
    plot: SheetPlot,
}

/// How a pane is to be drawn in this frame.
#[derive(Clone, Copy)]
pub struct PaneSetup {
    pub tab: TablesTab,
    /// The cells in a row, for a game of one number.
    pub row_width: u32,
    pub is_binary: bool,
    /// `None` if the selected cell is not in this pane.
    pub selected: Option<Place>,
}

impl TablePane {
    pub fn start(extent: Extent) -> Self {
        Self {
            run: TableRun::start(extent),
            plot: SheetPlot::default(),
        }
    }

    /// Returns the place that the user selects.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        setup: PaneSetup,
    ) -> Option<Place> {
        self.run.show_heading(ui, cx, &mut rect);
        let sheet = self.run.sheet();
        let selected = setup.selected;
        let cells = SheetCells {
            sheet: &sheet,
            is_binary: setup.is_binary,
            selected,
        };
        match setup.tab {
            TablesTab::Table => cells.show_table(ui, cx, rect, setup.row_width),
            TablesTab::Losing => cells.show_p_positions(ui, cx, rect),
            TablesTab::Plot => self.plot.show(ui, cx, rect, &self.run, &sheet, selected),
        }
    }
}
