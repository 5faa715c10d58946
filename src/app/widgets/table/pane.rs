//! One table on screen, in whichever form the tab asks for.

use std::sync::Arc;

use egui::{Ui, Vec2, vec2};

use super::cells::SheetCells;
use super::p_positions::PPositionList;
use super::paging::Paging;
use super::plot::SheetPlot;
use super::run::TableRun;
use super::runs::RunList;
use super::{fitted_table, layers};
use crate::app::context::Cx;
use crate::app::widgets::{layout, points};
use crate::lesson::steps::table::{TableLook, TablesTab};
use crate::tables::Extent;

const NARROWEST_CELLS: f32 = 260.0;
const NARROWEST_BARS: f32 = 380.0;
/// However large the zoom makes a plot, its legend needs this much.
const NARROWEST_LEGEND: f32 = 300.0;

/// A table with its plot, which keeps its view while another tab is shown.
pub struct TablePane {
    pub run: TableRun,
    pub paging: Paging,
    /// The one that is shown, of a table of more than two numbers.
    pub layer: u64,
    /// The indices at which a guess fails, ascending.
    pub wrong: Arc<[u32]>,
    plot: SheetPlot,
    p_positions: PPositionList,
    runs: RunList,
}

impl TablePane {
    pub fn start(extent: Extent) -> Self {
        Self {
            run: TableRun::start(extent),
            paging: Paging::default(),
            layer: 0,
            wrong: Arc::default(),
            plot: SheetPlot::default(),
            p_positions: PPositionList::default(),
            runs: RunList::default(),
        }
    }

    /// The least width at which `tab` can be read, under the whole of its title.
    pub fn least_width(&self, ui: &Ui, cx: &Cx, tab: TablesTab) -> f32 {
        let contents = match tab {
            TablesTab::Plot => least_plot_room(ui).x.max(NARROWEST_LEGEND),
            TablesTab::Table | TablesTab::Losing => NARROWEST_CELLS,
            TablesTab::Runs => NARROWEST_BARS,
        };
        contents.max(self.run.title_width(ui, cx))
    }

    /// Fills `ui`. Returns the index that the user selects.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        look: TableLook,
        selected: Option<u64>,
    ) -> Option<u64> {
        let run = &self.run;
        run.show_trouble(ui, cx);
        // The list of P-positions runs through all the layers.
        if run.extent.family.arity > 2 && look.tab != TablesTab::Losing {
            layers::show(ui, cx, &run.extent, &mut self.layer);
        }
        let cells = SheetCells {
            sheet: &run.sheet(),
            is_binary: look.is_binary,
            layer: self.layer,
            selected,
            wrong: &self.wrong,
        };
        let paging = &mut self.paging;
        match look.tab {
            TablesTab::Table => fitted_table::show(ui, cx, cells, look.row_width, paging),
            TablesTab::Losing => self.p_positions.show(ui, cx, run, cells, paging),
            TablesTab::Runs => self.runs.show(ui, cx, run, cells, paging),
            TablesTab::Plot => with_room_for_plot(ui, |ui| self.plot.show(ui, cx, run, cells)),
        }
    }
}

/// In points.
fn least_plot_room(ui: &Ui) -> Vec2 {
    (points::LEAST_ROOM / ui.ctx().zoom_factor()).ceil()
}

/// Fills `ui`, and scrolls sooner than make the plot too low.
fn with_room_for_plot<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let height = layout::room(ui).y.floor().max(least_plot_room(ui).y);
    layout::scroll(ui, "plot", |ui| {
        let size = vec2(layout::room(ui).x, height);
        layout::block(ui, size, add)
    })
}
