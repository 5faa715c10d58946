//! `Graph`: every position that can arise from the step's own, labelled from the ends of play.

use std::sync::Arc;

use serde::Deserialize;

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::Step;
use crate::lesson::attempt::Guidance;
use crate::lesson::read::{LessonReader, read_within};
use crate::rules::{Position, View};
use crate::solve::Solver;
use crate::tables::GameGraph;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Job, JobStatus};

pub const FORMAT: StepFormat = StepFormat {
    name: "Graph",
    board: BoardFields::Required,
    read,
};

/// A presenter gives this many labels one by one, and then all the rest.
const SINGLE_LABELS: usize = 6;

/// What a graph's cards are labelled with. Lessons are stored with these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum GraphLabels {
    #[default]
    Outcomes,
    /// Grundy values.
    Values,
}

/// A game graph to look at, which asks nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GraphStep {
    pub with: GraphLabels,
    /// How many labels are on show, in the order in which they can be worked out. It may be more
    /// than the graph has.
    pub given: usize,
}

fn read(_: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let most = GameGraph::MOST_POSITIONS as u32;
    let with = fields.or_default("with", RonNode::choice);
    let given = fields.or_default("given", |node| read_within(node, 0..=most)) as usize;
    Some(Kind::Graph(GraphStep { with, given }))
}

impl GraphStep {
    /// A step that has nothing but the graph of `position`.
    pub fn alone(self, position: &Position, view: Option<View>) -> Arc<Step> {
        Arc::new(Step {
            position: Some(position.clone()),
            view,
            kind: Kind::Graph(self),
            ..Step::default()
        })
    }
}

impl StepKind for GraphStep {
    fn begin(&self, step: &Step, _: Guidance) -> KindState {
        let start = match &step.position {
            Some(position) => position.viewed(step.view),
            None => Position::normal(Vec::new()),
        };
        KindState::Graph(Box::new(GraphState::new(start, *self)))
    }

    /// The graph must be small enough to draw, and have the labels that are asked for.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        let Some(position) = &step.position else {
            return Ok(Some(msg!("lesson-needs-position")));
        };
        if self.with == GraphLabels::Values && !position.has_grundy_value() {
            return Ok(Some(msg!("lesson-no-values")));
        }
        build(position, solver.budget())?;
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Nothing
    }

    fn plays_its_position(&self) -> bool {
        false
    }
}

fn build(start: &Position, budget: &Budget) -> Result<GameGraph, Halt> {
    if !start.is_impartial() {
        return Err(Halt::rule(msg!("exhibit-graph-partizan")));
    }
    let too_large = || Halt::rule(msg!("graph-too-large", most = GameGraph::MOST_POSITIONS));
    GameGraph::of(start, budget)?.ok_or_else(too_large)
}

/// A graph that is being built or has been, and how far it is labelled. The sandbox has one too.
pub struct GraphState {
    start: Position,
    job: Job<Result<GameGraph, Halt>>,
    pub labels: GraphStep,
}

impl GraphState {
    pub fn new(start: Position, labels: GraphStep) -> Self {
        let root = start.clone();
        Self {
            start,
            job: Job::spawn(move |budget| build(&root, budget)),
            labels,
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The graph, or why there is none. `None` while it is being built.
    pub fn graph(&self) -> Option<Result<&GameGraph, Msg>> {
        Some(self.job.result()?.as_ref().map_err(Halt::cause))
    }

    /// 0 unless the graph has been built.
    pub fn card_count(&self) -> usize {
        match self.job.result() {
            Some(Ok(graph)) => graph.positions.len(),
            Some(Err(_)) | None => 0,
        }
    }

    /// How many labels are on show after so many of a presenter's reveals.
    pub fn labelled_after(&self, reveals: usize) -> usize {
        if reveals > SINGLE_LABELS {
            return self.card_count();
        }
        (self.labels.given + reveals).min(self.card_count())
    }
}

impl StepState for GraphState {
    fn status(&self) -> Option<JobStatus> {
        self.job.status()
    }

    fn reveal_count(&self) -> usize {
        let unlabelled = self.card_count().saturating_sub(self.labels.given);
        unlabelled.min(SINGLE_LABELS + 1)
    }
}
