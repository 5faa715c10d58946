//! The game graph of the position on the board, labelled a step at a time.

use egui::{Align, Rect, Ui};

use crate::app::context::Cx;
use crate::app::widgets::board::Board;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top, keep_polling};
use crate::figure::Spot;
use crate::rules::Position;
use crate::tables::GameGraph;
use crate::text::msg;
use crate::work::{Halt, Job};

pub struct GraphView {
    start: Position,
    job: Job<Result<Option<GameGraph>, Halt>>,
    known: usize,
    with_values: bool,
    board: Board,
}

pub enum Wish {
    Close,
    Open(Position),
}

impl GraphView {
    pub fn new(start: Position) -> Self {
        let task = start.clone();
        Self {
            start,
            job: Job::spawn(move |budget| GameGraph::of(&task, budget)),
            known: 0,
            with_values: false,
            board: Board::default(),
        }
    }

    pub fn picture(&self) -> Option<Picture> {
        let graph = self.job.result()?.as_ref().ok()?.as_ref()?;
        let [plain, solved] =
            [0, usize::MAX].map(|known| graph.figure(known, self.with_values, None));
        Some(Picture::of_table(plain, solved))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        position: &Position,
    ) -> Option<Wish> {
        if self.start != *position {
            *self = Self {
                with_values: self.with_values,
                ..Self::new(position.clone())
            };
        }
        let heading = cut_top(&mut rect, 44.0);
        if widgets::row(ui, heading, "back", Align::Max, |ui| {
            button(msg!("back-to-board")).quiet().clicked(ui, cx)
        }) {
            return Some(Wish::Close);
        }
        keep_polling(ui.ctx(), self.job.result().is_none());
        let graph = match self.job.result()? {
            Ok(Some(graph)) => graph,
            other => {
                let cause = other.as_ref().err().map_or_else(
                    || msg!("graph-too-large", most = GameGraph::MOST),
                    Halt::cause,
                );
                widgets::within(ui, rect, "cause", |ui| Words::of(cx, &cause).show(ui, cx));
                return None;
            }
        };
        let count = graph.positions.len();
        widgets::row(ui, heading, "steps", Align::Min, |ui| {
            self.known += usize::from(
                button(msg!("label-next"))
                    .primary(true)
                    .enabled(self.known < count)
                    .clicked(ui, cx),
            );
            self.known -= usize::from(
                button(msg!("undo"))
                    .quiet()
                    .enabled(self.known > 0)
                    .clicked(ui, cx),
            );
            if button(if self.known < count {
                msg!("label-all")
            } else {
                msg!("clear-picks")
            })
            .id("all")
            .quiet()
            .clicked(ui, cx)
            {
                self.known = if self.known < count { count } else { 0 };
            }
            ui.add_space(20.0);
            if graph.values.is_some() {
                widgets::choices(
                    ui,
                    cx,
                    &mut self.with_values,
                    [
                        (msg!("labels-outcomes"), false),
                        (msg!("chart-values"), true),
                    ],
                );
            }
        });
        let (under, reason) = (
            cut_bottom(&mut rect, 44.0),
            graph.reason(self.known, self.with_values),
        );
        Words::of(cx, &reason)
            .centred()
            .fit(ui, cx, under.size())
            .show(ui, cx, under.min + egui::vec2(0.0, 8.0));
        let touch = self.board.sense(ui, cx, rect, graph.unlabelled(), true);
        let node = |mark: crate::figure::Mark| {
            if let Spot::Vertex(node) = mark.spot {
                Some(node as usize)
            } else {
                None
            }
        };
        self.board.paint(
            ui,
            cx,
            graph.figure(self.known, self.with_values, touch.pointed.and_then(node)),
            &touch,
            0.2,
        );
        graph
            .positions
            .get(node(touch.picked?)?)
            .cloned()
            .map(Wish::Open)
    }
}
