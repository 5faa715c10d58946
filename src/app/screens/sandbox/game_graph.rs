//! The game graph of the position on the board, labelled a step at a time.

use egui::{Align, Rect, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top, keep_polling};
use crate::figure::{Mark, Spot};
use crate::rules::Position;
use crate::tables::GameGraph;
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

const HEADING_HEIGHT: f32 = 44.0;
/// The room under the graph for the reason for the latest label.
const REASON_HEIGHT: f32 = 44.0;
const SPACE_AFTER_STEPS: f32 = 20.0;
/// How long a node takes to change.
const ANIMATION_SECONDS: f32 = 0.2;

/// The graph of all that can be reached from one position.
pub struct GraphView {
    start: Position,
    /// Gives `None` if the graph is too large to draw.
    job: Job<Result<Option<GameGraph>, Halt>>,
    labels: ShownLabels,
    board: BoardWidget,
}

/// Which of a graph's labels are on show.
#[derive(Default)]
struct ShownLabels {
    /// How many, in the order in which they can be worked out.
    count: usize,
    /// Whether they are Grundy values, and not outcomes.
    are_grundy: bool,
}

/// What the graph asks of the sandbox.
pub enum GraphRequest {
    Close,
    /// A node has been clicked.
    Open(Position),
}

impl GraphView {
    /// Starts to build the graph, which is shown with no labels at first.
    pub fn new(start: Position) -> Self {
        let root = start.clone();
        Self {
            start,
            job: Job::spawn(move |budget| GameGraph::of(&root, budget)),
            labels: ShownLabels::default(),
            board: BoardWidget::default(),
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

    /// Shows the graph of `position`, and starts again if that has changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        position: &Position,
    ) -> Option<GraphRequest> {
        if self.start != *position {
            let are_grundy = self.labels.are_grundy;
            *self = Self::new(position.clone());
            self.labels.are_grundy = are_grundy;
        }
        let heading = cut_top(&mut rect, HEADING_HEIGHT);
        let wants_board = widgets::row(ui, heading, "back", Align::Max, |ui| {
            button(msg!("back-to-board")).quiet().clicked(ui, cx)
        });
        if wants_board {
            return Some(GraphRequest::Close);
        }

        keep_polling(ui.ctx(), self.job.result().is_none());
        let graph = match graph_or_cause(self.job.result()?) {
            Ok(graph) => graph,
            Err(cause) => {
                widgets::within(ui, rect, "cause", |ui| Words::of(cx, &cause).show(ui, cx));
                return None;
            }
        };
        widgets::row(ui, heading, "steps", Align::Min, |ui| {
            self.labels.show_controls(ui, cx, graph);
        });
        let footer = cut_bottom(&mut rect, REASON_HEIGHT);
        self.labels.show_reason(ui, cx, footer, graph);
        let clicked = show_nodes(ui, cx, rect, &mut self.board, graph, &self.labels)?;
        let position = graph.positions.get(clicked)?;
        Some(GraphRequest::Open(position.clone()))
    }
}

impl ShownLabels {
    fn show_controls(&mut self, ui: &mut Ui, cx: &Cx, graph: &GameGraph) {
        let total = graph.positions.len();
        let next = button(msg!("label-next")).primary(true);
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

        ui.add_space(SPACE_AFTER_STEPS);
        if graph.grundy.is_some() {
            let kinds = [
                (msg!("labels-outcomes"), false),
                (msg!("chart-values"), true),
            ];
            widgets::choices(ui, cx, &mut self.are_grundy, kinds);
        }
    }

    fn show_reason(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, graph: &GameGraph) {
        let reason = graph.reason(self.count, self.are_grundy);
        let page = Words::of(cx, &reason).centred().fit(ui, cx, rect.size());
        page.show(ui, cx, rect.min + vec2(0.0, gap::SMALL));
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
    rect: Rect,
    board: &mut BoardWidget,
    graph: &GameGraph,
    labels: &ShownLabels,
) -> Option<usize> {
    let is_live = true;
    let touch = board.sense(ui, cx, rect, graph.unlabelled(), is_live);
    let pointed = touch.pointed.and_then(node_index);
    let figure = graph.figure(labels.count, labels.are_grundy, pointed);
    board.paint(ui, cx, figure, &touch, ANIMATION_SECONDS);
    touch.picked.and_then(node_index)
}

fn node_index(mark: Mark) -> Option<usize> {
    match mark.spot {
        Spot::Vertex(node) => Some(node as usize),
        _ => None,
    }
}
