//! A `Plot` step: its charts, in which any position can be clicked.

use egui::Ui;

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::charts::{ChartSetup, ChartView};
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_bottom};
use crate::lesson::steps::plot::PlotState;
use crate::rules::Position;
use crate::text::msg;

const HELP_HEIGHT: f32 = 24.0;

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
        let mut rect = match area.projection {
            Some(projection) if projection.is_alone => area.card.shrink(gap::WIDE),
            _ => area.inside(),
        };
        if !area.is_presented() {
            widgets::within(ui, cut_bottom(&mut rect, HELP_HEIGHT), "help", |ui| {
                Words::of(cx, &msg!("plot-help")).aside().show(ui, cx);
            });
        }
        let setup = ChartSetup {
            current: None,
            reveals: area.projection.map(|projection| projection.reveals),
        };
        self.charts.show(ui, cx, rect, &mut state.surveys, setup)
    }

    pub(super) fn picture(&self, state: &PlotState) -> Option<Picture> {
        self.charts.picture(&state.surveys)
    }
}
