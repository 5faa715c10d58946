//! A `Graph` step: its game graph, in which any position can be clicked.

use egui::Ui;

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::widgets::game_graph::{GraphSetting, GraphView};
use crate::lesson::steps::graph::GraphState;
use crate::rules::Position;

/// How the graph is being looked at.
#[derive(Default)]
pub(super) struct GraphStepView {
    graph: GraphView,
}

impl GraphStepView {
    /// Returns a position that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &WorkArea,
        state: &mut GraphState,
    ) -> Option<Position> {
        let setting = match area.projection {
            Some(projection) => GraphSetting::Presented {
                reveals: projection.reveals,
            },
            None => GraphSetting::InLesson,
        };
        self.graph.show(ui, cx, state, setting)
    }
}
