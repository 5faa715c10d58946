//! A click of a `Point` step as it is handed in, with its question.

use serde::{Deserialize, Serialize};

use super::{Among, PointState, PointStep, Targets, Wanted};
use crate::figure::Mark;
use crate::games::Scripts;
use crate::lesson::{Answer, Kind, SharedState, Step};
use crate::math::Player;
use crate::rules::{Position, View};
use crate::scene::Aid;
use crate::solve::Solver;
use crate::work::Halt;

/// The aids that can give a board more places.
const SHAPING_AIDS: [Aid; 4] = [Aid::Groups, Aid::Values, Aid::Columns, Aid::Xor];

/// The place that was clicked, and what is needed to find the right ones again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Place", deny_unknown_fields)]
pub struct RecordedPlace {
    pub position: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    show: Vec<Aid>,
    among: Among,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    options: Vec<String>,
    wanted: Wanted,
    side: Player,
    /// Which of the places on offer it is, from 1.
    pub said: usize,
}

impl RecordedPlace {
    /// The places that were on offer in `position`, judged afresh.
    pub fn targets(
        &self,
        position: Position,
        view: Option<View>,
        scripts: &Scripts,
        solver: &mut Solver,
    ) -> Result<Targets, Halt> {
        let mut options = Vec::new();
        for text in &self.options {
            options.push(Answer::read_position(text, scripts, solver.budget())?);
        }
        let point = PointStep {
            among: self.among,
            wanted: self.wanted.clone(),
            wants_all: false,
            side: self.side,
            options,
            remarks: Vec::new(),
        };
        let step = Step {
            position: Some(position),
            view,
            show: self.show.iter().copied().collect(),
            ..Step::default()
        };
        Targets::of(&point, &step, solver)
    }
}

impl PointStep {
    /// Whether every right place must be found.
    pub fn wants_all(&self) -> bool {
        self.wants_all
    }
}

impl PointState {
    /// To be called before the click counts. A place that has been clicked before is no new try.
    pub(super) fn record(&self, mark: Mark, shared: &mut SharedState) {
        let step = shared.step.clone();
        let Kind::Point(point) = &step.kind else {
            return;
        };
        if self.is_clicked(mark) {
            return;
        }
        shared.record(|news| {
            let targets = &self.targets()?.list;
            let index = targets.iter().position(|target| target.mark == mark)?;
            let show = SHAPING_AIDS.into_iter().filter(|&aid| step.show.has(aid));
            Some(Answer::Place(RecordedPlace {
                position: news.notation(step.position.as_ref()?),
                show: show.collect(),
                among: point.among,
                options: point.options.iter().map(Position::to_string).collect(),
                wanted: point.wanted.clone(),
                side: point.side,
                said: index + 1,
            }))
        });
    }
}
