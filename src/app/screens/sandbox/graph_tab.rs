//! The game graph of the position on the board.

use egui::Ui;

use super::SandboxScreen;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::widgets::game_graph::{self, GraphSetting, GraphView};
use crate::app::widgets::picture::Picture;
use crate::lesson::steps::graph::{GraphState, GraphStep};
use crate::rules::Position;

/// The graph of one position, and how it is being looked at.
pub struct GraphTab {
    state: GraphState,
    view: GraphView,
}

impl GraphTab {
    pub fn picture(&self) -> Option<Picture> {
        game_graph::picture(&self.state)
    }
}

impl SandboxScreen {
    /// The graph of the position on the board, once its tab has been shown with it.
    pub(super) fn current_graph(&self) -> Option<&GraphState> {
        let state = &self.graph.as_ref()?.state;
        (*state.start() == self.game.now().position).then_some(state)
    }

    pub(super) fn show_graph(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.current_graph().is_none() {
            self.graph = Some(self.fresh_graph(self.game.now().position.clone()));
        }
        if let Some(GraphTab { state, view }) = &mut self.graph
            && let Some(clicked) = view.show(ui, cx, state, GraphSetting::Alone)
        {
            cx.emit(Command::Explore(clicked));
        }
    }

    /// It has no labels yet, but they are to be of the same kind as the last graph's.
    fn fresh_graph(&self, start: Position) -> GraphTab {
        let mut labels = GraphStep::default();
        if let Some(last) = &self.graph
            && start.has_grundy_value()
        {
            labels.with = last.state.labels.with;
        }
        GraphTab {
            state: GraphState::new(start, labels),
            view: GraphView::default(),
        }
    }
}
