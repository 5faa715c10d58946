//! An attempt at a `Point` step: the places that have been clicked.

use super::targets::Target;
use super::{Among, PointStep, Targets};
use crate::figure::Mark;
use crate::lesson::attempt::{EngineHints, plain_hint};
use crate::lesson::steps::StepState;
use crate::lesson::steps::preparation::Preparation;
use crate::lesson::{Prose, SharedState, Step};
use crate::play::tutor::Hint;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::JobStatus;

/// The search for the right places.
pub struct PointState {
    among: Among,
    wants_all: bool,
    targets: Preparation<Targets>,
    clicked: Vec<Mark>,
}

impl PointState {
    pub(super) fn new(point: &PointStep, step: &Step) -> Self {
        let copy = point.clone();
        let step = step.clone();
        let prepare = move |budget: &_| Targets::of(&copy, &step, &mut Solver::new(budget));
        Self {
            among: point.among,
            wants_all: point.wants_all,
            targets: Preparation::spawn(prepare),
            clicked: Vec::new(),
        }
    }

    /// `None` until they are prepared, or if they could not be.
    pub fn targets(&self) -> Option<&Targets> {
        self.targets.ready()
    }

    pub fn is_clicked(&self, mark: Mark) -> bool {
        self.clicked.contains(&mark)
    }

    fn all(&self) -> impl Iterator<Item = &Target> {
        self.targets().into_iter().flat_map(|targets| &targets.list)
    }

    pub fn clicked(&self) -> impl Iterator<Item = &Target> {
        self.all().filter(|target| self.is_clicked(target.mark))
    }

    /// What to click, and whether one click will do.
    pub fn instruction(&self) -> Msg {
        let what = match self.among {
            Among::Heaps => msg!("point-at-heap"),
            Among::Columns => msg!("point-at-column"),
            Among::Cells => msg!("point-at-cell"),
            Among::Edges => msg!("point-at-edge"),
            Among::Vertices => msg!("point-at-vertex"),
            Among::Options => msg!("point-at-option"),
        };
        if self.wants_all {
            what.then(msg!("point-at-all"))
        } else {
            what
        }
    }

    /// A right place that has not been clicked.
    pub fn unfound(&self) -> Option<&Target> {
        self.all()
            .find(|target| target.is_right && !self.is_clicked(target.mark))
    }

    pub fn point(&mut self, mark: Mark, shared: &mut SharedState) {
        let Some(target) = self.all().find(|target| target.mark == mark).cloned() else {
            return;
        };
        self.record(mark, shared);
        self.clicked.push(mark);
        let mut lines = Vec::from_iter(target.why);
        if !target.is_right {
            return shared.reject(lines);
        }
        if self.wants_all && self.unfound().is_some() {
            lines.push(Prose::Engine(msg!("point-more")));
        } else {
            shared.solved = true;
        }
        shared.accept(lines);
    }
}

impl StepState for PointState {
    fn hints(&self, _: &SharedState) -> EngineHints {
        let telling = self.unfound().map(|target| Hint {
            marks: vec![target.mark],
            tells: true,
            ..plain_hint(msg!("hint-point"))
        });
        EngineHints {
            hints: Vec::from_iter(telling),
            subject: self.clicked.len() as u64,
        }
    }

    fn poll(&mut self, shared: &mut SharedState) {
        self.targets.poll(shared);
    }

    fn status(&self) -> Option<JobStatus> {
        self.targets.status()
    }

    fn show_answer(&mut self, shared: &mut SharedState) {
        while let Some(mark) = self.unfound().map(|target| target.mark) {
            self.point(mark, shared);
        }
    }

    fn hide_answer(&mut self) {
        self.clicked.clear();
    }
}
