//! A `Plot` step: its charts, in which any position can be clicked.

use egui::Ui;

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::charts::{ChartSetup, ChartView};
use crate::app::widgets::layout;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::lesson::steps::plot::PlotState;
use crate::rules::Position;
use crate::text::msg;

/// How the charts are being looked at.
#[derive(Default)]
pub(super) struct PlotView {
    charts: ChartView,
}

impl PlotView {
    /// Returns a position that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &WorkArea,
        state: &mut PlotState,
    ) -> Option<Position> {
        let help = (!area.is_presented()).then(|| {
            let words = Words::of(cx, &msg!("plot-help")).aside().centred();
            words.lay_out(ui, cx, ui.available_width())
        });
        let setup = ChartSetup {
            current: None,
            reveals: area.projection.map(|projection| projection.reveals),
        };
        let reserved = help.as_ref().map_or(0.0, |help| help.size.y);
        ui.add_space(gap::TINY);
        let clicked = layout::above(ui, "charts", reserved, |ui| {
            self.charts.show(ui, cx, &mut state.surveys, setup)
        });
        if let Some(help) = help {
            help.place(ui, cx);
        }
        clicked
    }

    pub(super) fn picture(&self, state: &PlotState) -> Option<Picture> {
        self.charts.picture(&state.surveys)
    }
}
