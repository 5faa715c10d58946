//! `Point`: the learner clicks the heap, column, cell or option that the question is about.

mod judging;
mod recording;
mod state;
mod targets;

use std::ops::RangeInclusive;

pub use recording::RecordedPlace;
use serde::{Deserialize, Serialize};
pub use state::PointState;
pub use targets::{Target, Targets};

use super::{BoardFields, Kind, KindState, StepFormat, StepKind};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::attempt::Guidance;
use crate::lesson::exhibit::BoardPlace;
use crate::lesson::read::{LessonReader, counted};
use crate::lesson::{Step, Text};
use crate::math::Player;
use crate::rules::Position;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Halt;

pub const FORMAT: StepFormat = StepFormat {
    name: "Point",
    board: BoardFields::Required,
    read,
};

const OPTION_COUNT: RangeInclusive<usize> = 2..=8;

/// The kind of place that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Among {
    Heaps,
    Columns,
    Cells,
    Edges,
    Vertices,
    /// Small boards of what each move leaves.
    Options,
}

/// Which places are right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Wanted {
    /// Where a winning move is made.
    Winning,
    /// The columns with an odd count of ones.
    Unbalanced,
    /// The highest of those.
    TopUnbalanced,
    /// The options than which another is strictly better.
    Dominated,
    /// The options to which the opponent has a reply that is at least as good as the start.
    Reversible,
    /// The author's own.
    Places(Vec<BoardPlace>),
}

/// A question that is answered by a click on the board.
#[derive(Clone, Debug)]
pub struct PointStep {
    among: Among,
    wanted: Wanted,
    /// Whether every right place must be found, or just one.
    wants_all: bool,
    side: Player,
    /// The options on offer. If it is empty, all are.
    options: Vec<Position>,
    remarks: Vec<PlaceRemark>,
}

/// What the author says when a place is clicked.
#[derive(Clone, Debug)]
struct PlaceRemark {
    at: BoardPlace,
    why: Text,
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let among: Option<Among> = fields.required("among").and_then(RonNode::choice);
    let wanted = fields.required("answer").and_then(RonNode::choice);
    let wants_all = fields.or_default("all", RonNode::flag);
    let side = fields.or_default("side", RonNode::choice);
    let options = fields.or_default("options", |list| {
        if among.is_some_and(|among| among != Among::Options) {
            return list.fault(msg!("lesson-options-unused"));
        }
        let options = list.list(|node| reader.position(node))?;
        counted(list, options, OPTION_COUNT)
    });
    let remarks = fields.or_default("remarks", |list| {
        list.list(|node| read_remark(reader, node))
    });
    Some(Kind::Point(PointStep {
        among: among?,
        wanted: wanted?,
        wants_all,
        side,
        options,
        remarks,
    }))
}

fn read_remark(reader: &mut LessonReader, node: RonNode) -> Option<PlaceRemark> {
    let mut fields = node.fields()?;
    let at = fields.required("at").and_then(RonNode::choice);
    let why = reader.required_text(&mut fields, "why");
    fields.finish();
    Some(PlaceRemark { at: at?, why: why? })
}

impl StepKind for PointStep {
    fn begin(&self, step: &Step, _: Guidance) -> KindState {
        KindState::Point(PointState::new(self, step))
    }

    /// The board has such places, and some are right.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        Targets::of(self, step, solver)?;
        Ok(None)
    }

    fn side(&self) -> Player {
        self.side
    }

    fn plays_its_position(&self) -> bool {
        false
    }
}
