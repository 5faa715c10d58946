//! The game graph of the position on the board, labelled a step at a time.

use egui::{Ui, vec2};

use super::graph_zoom::GraphZoom;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap};
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::figure::{Mark, Spot};
use crate::rules::Position;
use crate::tables::GameGraph;
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

/// The room under the graph for the reason for the latest label.
const REASON_HEIGHT: f32 = 52.0;

/// The graph of all that can be reached from one position.
pub struct GraphView {
    start: Position,
    /// Gives `None` if the graph is too large to draw.
    job: Job<Result<Option<GameGraph>, Halt>>,
    labels: ShownLabels,
    board: BoardWidget,
    zoom: GraphZoom,
}

/// Which of a graph's labels are on show.
#[derive(Default)]
struct ShownLabels {
    /// How many, in the order in which they can be worked out.
    count: usize,
    /// Whether they are Grundy values, and not outcomes.
    are_grundy: bool,
}

impl GraphView {
    /// Starts to build the graph, which is shown with no labels at first.
    pub fn new(start: Position) -> Self {
        let root = start.clone();
        Self {
            start,
            job: Job::spawn(move |budget| GameGraph::of(&root, budget)),
            labels: ShownLabels::default(),
            board: BoardWidget::named(msg!("game-graph-view")),
            zoom: GraphZoom::default(),
        }
    }

    /// The graph with no labels and with all of them. `None` unless it has been built.
    pub fn picture(&self) -> Option<Picture> {
        let Some(Ok(Some(graph))) = self.job.result() else {
            return None;
        };
        let plain = graph.figure(0, self.labels.are_grundy, None);
        let solved = graph.figure(usize::MAX, self.labels.are_grundy, None);
        Some(Picture::of_table(plain, solved))
    }

    /// Shows the graph of `position`, and starts again if that has changed. Returns a position that
    /// was clicked.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, position: &Position) -> Option<Position> {
        if self.start != *position {
            let are_grundy = self.labels.are_grundy;
            *self = Self::new(position.clone());
            self.labels.are_grundy = are_grundy;
        }
        keep_polling(ui.ctx(), self.job.result().is_none());
        let graph = match graph_or_cause(self.job.result()?) {
            Ok(graph) => graph,
            Err(cause) => {
                Words::of(cx, &cause).show(ui, cx);
                return None;
            }
        };
        ui.add_space(gap::TINY);
        layout::top(ui, "controls", CONTROL_HEIGHT, |ui| {
            layout::from_left(ui, |ui| {
                self.labels.show_controls(ui, cx, graph);
                layout::from_right(ui, |ui| self.zoom.show_buttons(ui, cx));
            });
        });
        ui.add_space(gap::TINY);
        let clicked = layout::above(ui, "graph", REASON_HEIGHT + QUIET_HEIGHT, |ui| {
            show_nodes(ui, cx, &mut self.board, &mut self.zoom, graph, &self.labels)
        });
        layout::top(ui, "reason", REASON_HEIGHT, |ui| {
            self.labels.show_reason(ui, cx, graph)
        });
        layout::from_left(ui, |ui| self.labels.show_kinds(ui, cx, graph));
        graph.positions.get(clicked?).cloned()
    }
}

impl ShownLabels {
    fn show_controls(&mut self, ui: &mut Ui, cx: &Cx, graph: &GameGraph) {
        let total = graph.positions.len();
        let next = button(msg!("label-next")).primary(self.count < total);
        if next.enabled(self.count < total).clicked(ui, cx) {
            self.count += 1;
        }
        let undo = button(msg!("undo")).quiet();
        if undo.enabled(self.count > 0).clicked(ui, cx) {
            self.count -= 1;
        }
        let (text, count_after) = if self.count < total {
            (msg!("label-all"), total)
        } else {
            (msg!("clear-picks"), 0)
        };
        if button(text).id("all").quiet().clicked(ui, cx) {
            self.count = count_after;
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, cx: &Cx, graph: &GameGraph) {
        if graph.grundy.is_some() {
            let kinds = [
                (msg!("labels-outcomes"), false),
                (msg!("chart-values"), true),
            ];
            widgets::choices(ui, cx, &mut self.are_grundy, kinds);
        }
        layout::from_right(ui, |ui| widgets::aside(ui, cx, &msg!("graph-help")));
    }

    fn show_reason(&self, ui: &mut Ui, cx: &mut Cx, graph: &GameGraph) {
        let reason = graph.reason(self.count, self.are_grundy);
        let room = vec2(ui.available_width(), REASON_HEIGHT);
        let page = Words::of(cx, &reason).centred().fit(ui, cx, room);
        widgets::announced(ui, |ui| layout::from_left(ui, |ui| page.place(ui, cx)));
    }
}

/// The graph that a job has built, or why there is none.
fn graph_or_cause(result: &Result<Option<GameGraph>, Halt>) -> Result<&GameGraph, Msg> {
    match result {
        Ok(Some(graph)) => Ok(graph),
        Ok(None) => Err(msg!("graph-too-large", most = GameGraph::MOST_POSITIONS)),
        Err(halt) => Err(halt.cause()),
    }
}

/// Returns the index of the node that was clicked.
fn show_nodes(
    ui: &mut Ui,
    cx: &Cx,
    board: &mut BoardWidget,
    zoom: &mut GraphZoom,
    graph: &GameGraph,
    labels: &ShownLabels,
) -> Option<usize> {
    let frame = layout::fill(ui, 0.0);
    let unlabelled = graph.unlabelled();
    let to_screen = zoom.transform(unlabelled, frame);
    let is_live = true;
    let touch = board.sense_through(ui, cx, frame, to_screen, unlabelled, is_live);
    let is_dragged = zoom.follow(ui, frame, unlabelled, &touch);
    let pointed = touch.pointed.and_then(node_index);
    let figure = graph.figure(labels.count, labels.are_grundy, pointed);
    board.paint_still(ui, cx, figure, &touch);
    touch.picked.filter(|_| !is_dragged).and_then(node_index)
}

fn node_index(mark: Mark) -> Option<usize> {
    match mark.spot {
        Spot::Vertex(node) => Some(node as usize),
        _ => None,
    }
}
