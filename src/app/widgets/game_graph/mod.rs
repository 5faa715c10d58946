//! A game graph, labelled a step at a time. The sandbox and a lesson's `Graph` step both show this.

mod zoom;

use egui::Ui;

use super::board::BoardWidget;
use super::picture::Picture;
use super::prose::Words;
use super::{button, keep_polling, layout};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap, text};
use crate::app::widgets;
use crate::figure::{Mark, Spot};
use crate::lesson::steps::graph::{GraphLabels, GraphState};
use crate::rules::Position;
use crate::tables::GameGraph;
use crate::text::msg;
use zoom::GraphZoom;

/// The room under the graph for the reason for the latest label.
const REASON_HEIGHT: f32 = 52.0;
const PRESENTED_REASON_HEIGHT: f32 = 62.0;

/// Where a graph is shown, which decides how its labels come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphSetting {
    /// By buttons, of which one is the screen's primary button.
    Alone,
    /// By buttons, beside a primary button that leads on.
    InLesson,
    /// By a clicker, which has given so many reveals.
    Presented { reveals: usize },
}

/// How one graph is being looked at.
pub struct GraphView {
    board: BoardWidget,
    zoom: GraphZoom,
}

/// A graph with the labels that are on show in this frame.
#[derive(Clone, Copy)]
struct LabelledGraph<'a> {
    graph: &'a GameGraph,
    count: usize,
    are_grundy: bool,
}

impl Default for GraphView {
    fn default() -> Self {
        Self {
            board: BoardWidget::named(msg!("game-graph-view")),
            zoom: GraphZoom::default(),
        }
    }
}

impl GraphView {
    /// Fills `ui`. Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        state: &mut GraphState,
        setting: GraphSetting,
    ) -> Option<Position> {
        keep_polling(ui.ctx(), state.graph().is_none());
        if let Err(cause) = state.graph()? {
            Words::of(cx, &cause).show(ui, cx);
            return None;
        }
        ui.add_space(gap::TINY);
        if let GraphSetting::Presented { reveals } = setting {
            let labelled = LabelledGraph::of(state, reveals)?;
            let clicked = layout::above(ui, "graph", PRESENTED_REASON_HEIGHT, |ui| {
                self.show_cards(ui, cx, labelled)
            });
            labelled.show_reason(ui, cx, text::LARGE);
            return clicked;
        }

        layout::top(ui, "controls", CONTROL_HEIGHT, |ui| {
            layout::from_left(ui, |ui| {
                show_labelling(ui, cx, state, setting);
                layout::from_right(ui, |ui| self.zoom.show_buttons(ui, cx));
            });
        });
        ui.add_space(gap::TINY);
        let labelled = LabelledGraph::of(state, 0)?;
        let clicked = layout::above(ui, "graph", REASON_HEIGHT + QUIET_HEIGHT, |ui| {
            self.show_cards(ui, cx, labelled)
        });
        layout::top(ui, "reason", REASON_HEIGHT, |ui| {
            labelled.show_reason(ui, cx, text::BODY);
        });
        let has_values = labelled.graph.grundy.is_some();
        layout::from_left(ui, |ui| {
            if has_values {
                show_kinds(ui, cx, &mut state.labels.with);
            }
            layout::from_right(ui, |ui| widgets::aside(ui, cx, &msg!("graph-help")));
        });
        clicked
    }

    /// Returns the position whose card was clicked.
    fn show_cards(&mut self, ui: &mut Ui, cx: &Cx, labelled: LabelledGraph) -> Option<Position> {
        let Self { board, zoom } = self;
        let graph = labelled.graph;
        let frame = layout::fill(ui, 0.0);
        let unlabelled = graph.unlabelled();
        let to_screen = zoom.transform(unlabelled, frame);
        let is_live = true;
        let touch = board.sense_through(ui, cx, frame, to_screen, unlabelled, is_live);
        let is_dragged = zoom.follow(ui, frame, unlabelled, &touch);
        let pointed = touch.pointed.and_then(node_index);
        let figure = graph.figure(labelled.count, labelled.are_grundy, pointed);
        board.paint_still(ui, cx, figure, &touch);
        let clicked = touch.picked.filter(|_| !is_dragged).and_then(node_index)?;
        graph.positions.get(clicked).cloned()
    }
}

impl<'a> LabelledGraph<'a> {
    /// `None` unless the graph has been built.
    fn of(state: &'a GraphState, reveals: usize) -> Option<Self> {
        Some(Self {
            graph: state.graph()?.ok()?,
            count: state.labelled_after(reveals),
            are_grundy: state.labels.with == GraphLabels::Values,
        })
    }

    /// Fills `ui`, in type of at most this size.
    fn show_reason(self, ui: &mut Ui, cx: &mut Cx, size: f32) {
        let reason = self.graph.reason(self.count, self.are_grundy);
        let room = layout::room(ui);
        let page = Words::of(cx, &reason)
            .centred()
            .size(size)
            .fit(ui, cx, room);
        widgets::announced(ui, |ui| layout::from_left(ui, |ui| page.place(ui, cx)));
    }
}

/// The graph with no labels and with all of them. `None` unless it has been built.
pub fn picture(state: &GraphState) -> Option<Picture> {
    let labelled = LabelledGraph::of(state, 0)?;
    let figure = |count| labelled.graph.figure(count, labelled.are_grundy, None);
    Some(Picture::of_table(figure(0), figure(usize::MAX)))
}

/// The buttons that give labels and take them back.
fn show_labelling(ui: &mut Ui, cx: &Cx, state: &mut GraphState, setting: GraphSetting) {
    let count = state.labelled_after(0);
    let total = state.card_count();
    let has_more = count < total;
    let next = button(msg!("label-next")).primary(has_more && setting == GraphSetting::Alone);
    if next.enabled(has_more).clicked(ui, cx) {
        state.labels.given = count + 1;
    }
    let undo = button(msg!("undo")).quiet();
    if undo.enabled(count > 0).clicked(ui, cx) {
        state.labels.given = count.saturating_sub(1);
    }
    let (name, count_after) = if has_more {
        (msg!("label-all"), total)
    } else {
        (msg!("clear-picks"), 0)
    };
    if button(name).id("all").quiet().clicked(ui, cx) {
        state.labels.given = count_after;
    }
}

fn show_kinds(ui: &mut Ui, cx: &Cx, with: &mut GraphLabels) {
    let kinds = [
        (msg!("labels-outcomes"), GraphLabels::Outcomes),
        (msg!("chart-values"), GraphLabels::Values),
    ];
    widgets::choices(ui, cx, with, kinds);
}

fn node_index(mark: Mark) -> Option<usize> {
    match mark.spot {
        Spot::Vertex(node) => Some(node as usize),
        _ => None,
    }
}
