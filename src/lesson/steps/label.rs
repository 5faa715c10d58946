//! `Label`: the learner fills in a strip or a grid of positions with their outcomes or their Grundy
//! values. `labelling` holds the table and its reasoning.

use super::labelling::{LabelMethod, Labelling};
use super::preparation::Preparation;
use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::figure::Spot;
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::attempt::{EngineHints, Guidance};
use crate::lesson::read::{LessonReader, read_up_to};
use crate::lesson::{Prose, SharedState, Step};
use crate::play::tutor::Hint;
use crate::rules::Chart;
use crate::solve::Solver;
use crate::tables::{Place, Survey};
use crate::text::{Msg, msg};
use crate::work::{Halt, JobStatus};

pub const FORMAT: StepFormat = StepFormat {
    name: "Label",
    board: BoardFields::Absent,
    read,
};

/// The largest number in a strip, and along a side of a grid.
const LARGEST_IN_STRIP: u32 = 40;
const LARGEST_IN_GRID: u32 = 15;

/// A table of an impartial game, to be filled in.
#[derive(Clone, Debug)]
pub struct LabelStep {
    /// The game with its blanks, as it was written.
    pub game: String,
    pub survey: Survey,
    /// The cells whose numbers are at most this are filled in from the start.
    given: Option<u32>,
    method: LabelMethod,
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let game = fields.required("game");
    let to = fields.required("to");
    let given = fields.optional("given").and_then(RonNode::number);
    let method: LabelMethod = fields.or_default("with", RonNode::choice);

    let game = game?;
    let family = reader.family(game)?;
    if family.arity > 2 || !family.sample.is_impartial() || family.sample.is_loopy() {
        return game.fault(msg!("lesson-label-game"));
    }
    if method == LabelMethod::Values && family.sample.is_misere() {
        return game.fault(msg!("lesson-no-values"));
    }
    let largest = match family.arity {
        1 => LARGEST_IN_STRIP,
        _ => LARGEST_IN_GRID,
    };
    let chart = match method {
        LabelMethod::Values => Chart::Values,
        LabelMethod::Outcomes | LabelMethod::Sieve => Chart::Outcomes,
    };
    let survey = Survey {
        family,
        chart,
        to: read_up_to(to?, largest)?,
        slice: 0,
    };
    Some(Kind::Label(LabelStep {
        game: game.string()?,
        survey,
        given,
        method,
    }))
}

impl StepKind for LabelStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        let step = self.clone();
        let labelling = Preparation::spawn(move |budget| {
            let table = step.survey.table(budget)?;
            Ok(Labelling::new(table, step.given, step.method))
        });
        KindState::Label(LabelState {
            labelling,
            before_entries: Vec::new(),
        })
    }

    /// Every label must be within reach.
    fn check(&self, _: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        self.survey.labels(solver.budget())?;
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Entries
    }
}

/// An attempt at a `Label` step.
pub struct LabelState {
    labelling: Preparation<Labelling>,
    /// Which cells were filled before each entry that a presenter gave. In a sieve, one entry can
    /// fill many.
    before_entries: Vec<Vec<bool>>,
}

impl LabelState {
    /// `None` until it is prepared, or if it could not be.
    pub fn labelling(&self) -> Option<&Labelling> {
        self.labelling.ready()
    }

    pub fn labelling_mut(&mut self) -> Option<&mut Labelling> {
        self.labelling.ready_mut()
    }

    /// Tries the brush in a cell.
    pub fn label(&mut self, at: Place, shared: &mut SharedState) {
        let Some(labelling) = self.labelling.ready_mut() else {
            return;
        };
        shared.record_cell(labelling, at);
        match labelling.label(at) {
            Ok(()) if labelling.is_done() => {
                shared.accept(Vec::new());
                shared.solved = true;
            }
            Ok(()) => shared.feedback = None,
            Err(reason) => shared.reject(vec![Prose::Engine(reason)]),
        }
    }
}

impl StepState for LabelState {
    /// A cell that can be labelled now, and then why it has its label.
    fn hints(&self, _: &SharedState) -> EngineHints {
        let Some(labelling) = self.labelling.ready() else {
            return EngineHints::default();
        };
        let Some(index) = labelling.next_ready() else {
            return EngineHints::default();
        };
        let (x, y) = labelling.table.cells[index].at;
        let hint = |text| Hint {
            text,
            marks: vec![Spot::Cell(x, y).of(0)],
            tells: false,
        };
        let name = labelling.table.survey.name((x, y));
        EngineHints {
            hints: vec![hint(msg!("hint-cell", name)), hint(labelling.reason(index))],
            subject: index as u64,
        }
    }

    fn poll(&mut self, shared: &mut SharedState) {
        let has_ended = self.labelling.poll(shared);
        // The author may have given every cell.
        if has_ended && self.labelling.ready().is_some_and(Labelling::is_done) {
            shared.solved = true;
        }
    }

    fn status(&self) -> Option<JobStatus> {
        self.labelling.status()
    }

    fn has_entry(&self) -> bool {
        let labelling = self.labelling.ready();
        labelling.is_some_and(|labelling| !labelling.is_done())
    }

    fn show_entry(&mut self, _: &mut SharedState) {
        if let Some(labelling) = self.labelling.ready_mut()
            && let Some(index) = labelling.next_to_present()
        {
            self.before_entries.push(labelling.filled.clone());
            labelling.fill(index);
        }
    }

    fn hide_entry(&mut self, _: &mut SharedState) {
        if let Some(labelling) = self.labelling.ready_mut()
            && let Some(filled) = self.before_entries.pop()
        {
            labelling.filled = filled;
        }
    }
}
