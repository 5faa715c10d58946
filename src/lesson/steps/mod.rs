//! The kinds of step, a file or a folder each. That holds all of its kind that needs no screen: its
//! fields and how they are read, what `check` verifies, the state of an attempt and the methods
//! that answer it, its hints, and what it does in the presenter. The two forms of `Sort` share
//! `sorting`, and `Label` keeps its table in `labelling`.
//!
//! The rest of the program asks a kind through the two traits in `contract`. A new kind is a new
//! file, and a line in each list below; its view goes in `app::widgets::step`. The compiler names
//! any list that was missed: a kind that is not in [`FORMATS`] is reported as dead code.

pub mod choice;
pub mod code;
pub mod defend;
pub mod graph;
pub mod guess;
pub mod label;
pub mod number;
pub mod one_move;
pub mod play;
pub mod plot;
pub mod point;
pub mod predict;
pub mod proof;
pub mod read;
pub mod sort;
pub mod sort_positions;
pub mod table;

// What the kinds share, or are built from.
mod contract;
pub mod labelling;
mod moves;
mod preparation;
mod shuffle;
pub mod sorting;

pub use contract::{BoardFields, Goal, PickDirection, StepFormat, StepKind, StepState};

/// The kinds as they are written, in the order in which a fault lists them.
pub const FORMATS: &[StepFormat] = &[
    read::FORMAT,
    predict::FORMAT,
    one_move::FORMAT,
    play::FORMAT,
    choice::FORMAT,
    number::FORMAT,
    sort::FORMAT,
    label::FORMAT,
    plot::FORMAT,
    table::FORMAT,
    graph::FORMAT,
    code::FORMAT,
    guess::FORMAT,
    point::FORMAT,
    defend::FORMAT,
    proof::FORMAT,
];

/// A step's kind, with the fields that only that kind has.
#[derive(Clone, Debug)]
pub enum Kind {
    Read(read::ReadStep),
    Predict(predict::PredictStep),
    Move(one_move::MoveStep),
    Play(play::PlayStep),
    Choice(choice::ChoiceStep),
    Number(number::NumberStep),
    Sort(sort::SortStep),
    SortPositions(sort_positions::SortPositionsStep),
    Label(label::LabelStep),
    Plot(plot::PlotStep),
    Table(table::TableStep),
    Graph(graph::GraphStep),
    Code(code::CodeStep),
    Guess(guess::GuessStep),
    Point(point::PointStep),
    Defend(defend::DefendStep),
    Proof(proof::ProofStep),
}

impl Default for Kind {
    fn default() -> Self {
        Self::Read(read::ReadStep)
    }
}

impl Kind {
    pub fn as_dyn(&self) -> &dyn StepKind {
        match self {
            Self::Read(kind) => kind,
            Self::Predict(kind) => kind,
            Self::Move(kind) => kind,
            Self::Play(kind) => kind,
            Self::Choice(kind) => kind,
            Self::Number(kind) => kind,
            Self::Sort(kind) => kind,
            Self::SortPositions(kind) => kind,
            Self::Label(kind) => kind,
            Self::Plot(kind) => kind,
            Self::Table(kind) => kind,
            Self::Graph(kind) => kind,
            Self::Code(kind) => kind,
            Self::Guess(kind) => kind,
            Self::Point(kind) => kind,
            Self::Defend(kind) => kind,
            Self::Proof(kind) => kind,
        }
    }
}

/// The part of an attempt that belongs to the step's kind. A kind with nothing to remember is its
/// own state.
pub enum KindState {
    Read(read::ReadStep),
    Predict(predict::PredictState),
    Move(one_move::MoveStep),
    Play(play::PlayState),
    Choice(choice::ChoiceState),
    Number(number::NumberStep),
    Sort(sorting::SortState),
    Label(label::LabelState),
    Plot(plot::PlotState),
    Table(table::TableState),
    Graph(Box<graph::GraphState>),
    Code(code::CodeStep),
    Guess(Box<guess::GuessState>),
    Point(point::PointState),
    Defend(defend::DefendState),
    Proof(proof::ProofState),
}

impl KindState {
    pub fn as_dyn(&self) -> &dyn StepState {
        match self {
            Self::Read(state) => state,
            Self::Predict(state) => state,
            Self::Move(state) => state,
            Self::Play(state) => state,
            Self::Choice(state) => state,
            Self::Number(state) => state,
            Self::Sort(state) => state,
            Self::Label(state) => state,
            Self::Plot(state) => state,
            Self::Table(state) => state,
            Self::Graph(state) => state.as_ref(),
            Self::Code(state) => state,
            Self::Guess(state) => state.as_ref(),
            Self::Point(state) => state,
            Self::Defend(state) => state,
            Self::Proof(state) => state,
        }
    }

    pub fn as_dyn_mut(&mut self) -> &mut dyn StepState {
        match self {
            Self::Read(state) => state,
            Self::Predict(state) => state,
            Self::Move(state) => state,
            Self::Play(state) => state,
            Self::Choice(state) => state,
            Self::Number(state) => state,
            Self::Sort(state) => state,
            Self::Label(state) => state,
            Self::Plot(state) => state,
            Self::Table(state) => state,
            Self::Graph(state) => state.as_mut(),
            Self::Code(state) => state,
            Self::Guess(state) => state.as_mut(),
            Self::Point(state) => state,
            Self::Defend(state) => state,
            Self::Proof(state) => state,
        }
    }
}
