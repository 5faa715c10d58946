//! `Code`: a solution in C++ and in Python, for those who take part in programming contests.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::games::Scripts;
use crate::lesson::attempt::Guidance;
use crate::lesson::read::LessonReader;
use crate::lesson::{Step, Text};
use crate::rules::Position;
use crate::text::{markdown, msg};

pub const FORMAT: StepFormat = StepFormat {
    name: "Code",
    board: BoardFields::Absent,
    read,
};

pub const FIRST_VERSION_WITH_TASKS: u32 = 4;

/// A sample to be read and copied. The program never runs it.
#[derive(Clone, Debug)]
pub struct CodeStep {
    pub cpp: String,
    pub python: String,
    pub problems: Vec<Problem>,
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "only the tests of the samples use it")
    )]
    pub trial: Trial,
}

/// A problem on an online judge, to try with the sample.
#[derive(Clone, Debug)]
pub struct Problem {
    pub name: Text,
    /// What it asks, in a sentence.
    pub task: Option<Text>,
}

/// The positions on which a sample is tested.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only the tests of the samples use it")
)]
pub struct Trial {
    /// A position with blanks, whose numbers are the sample's arguments.
    pub solves: Option<String>,
    /// Whether the list in `solves` must be in rising order, without repeats.
    pub ascending: bool,
    /// Numbers for those blanks, beyond the small ones that are drawn at random.
    pub large: Vec<Vec<u64>>,
    pub examples: Vec<TrialExample>,
    pub prints: Option<MoveForm>,
    pub scripts: Scripts,
}

/// What the numbers mean that a sample prints for its move. Heaps, places, rows, columns and
/// heights count from 1.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum MoveForm {
    /// The amount taken from the only heap.
    Amount,
    /// A heap, and the amount taken from it.
    HeapAndAmount,
    /// The numbers of the position after the move.
    Result,
    /// A heap, and the heaps that take its place.
    HeapAndResult,
    /// One of the position's numbers, and what it becomes.
    Slide,
    /// The places of the coins turned.
    Turned,
    /// A row and a column.
    Cell,
    /// The two ends of the edge cut, as the position writes them.
    Edge,
    /// A stalk, and the height of the edge cut.
    StalkAndHeight,
}

/// A position that the author has given for a sample, with the sample's input for it.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only the tests of the samples use it")
)]
pub struct TrialExample {
    pub position: Position,
    /// As Python writes them.
    pub arguments: String,
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let cpp = fields.required("cpp").and_then(read_program);
    let python = fields.required("python").and_then(read_program);
    let trial = read_trial(reader, fields);
    let problems = fields.or_default("problems", |list| {
        list.list(|node| read_problem(reader, node))
    });
    Some(Kind::Code(CodeStep {
        cpp: cpp?,
        python: python?,
        problems,
        trial,
    }))
}

fn read_program(node: RonNode) -> Option<String> {
    Some(markdown::dedent(&node.string()?))
}

/// A name alone, or a name and a task.
fn read_problem(reader: &mut LessonReader, node: RonNode) -> Option<Problem> {
    if node.is_string() {
        let name = read_name(reader, node)?;
        return Some(Problem { name, task: None });
    }
    let mut fields = node.fields()?;
    let name = fields.required("name");
    let name = name.and_then(|name| read_name(reader, name));
    let task = reader.optional_text(&mut fields, "task");
    fields.finish();
    let version = FIRST_VERSION_WITH_TASKS;
    if !reader.is_at_least(version) {
        return node.fault(msg!("lesson-later-field", name = "task", version));
    }
    Some(Problem { name: name?, task })
}

/// A name that is one string is taken as it stands, since the first formats had no markup there.
fn read_name(reader: &mut LessonReader, node: RonNode) -> Option<Text> {
    if !node.is_string() {
        return reader.text(node);
    }
    let name = markdown::escape(&node.string()?);
    Some(Text(BTreeMap::from([(String::new(), name)])))
}

fn read_trial(reader: &mut LessonReader, fields: &mut RonFields) -> Trial {
    let large = fields.or_default("large", |node| node.read(msg!("want-list")));
    let entries = fields.or_default("examples", |node| node.entries(msg!("want-facts")));
    let mut examples = Vec::new();
    for (key, value) in entries {
        let position = reader.position_in_key(&key, value);
        let arguments = value.string();
        if let Some((position, arguments)) = position.zip(arguments) {
            examples.push(TrialExample {
                position,
                arguments,
            });
        }
    }
    Trial {
        solves: fields.optional("solves").and_then(RonNode::string),
        ascending: fields.or_default("ascending", RonNode::flag),
        large,
        examples,
        prints: fields.optional("prints").and_then(RonNode::choice),
        scripts: reader.scripts().clone(),
    }
}

impl StepKind for CodeStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Code(self.clone())
    }

    fn goal(&self) -> Goal {
        Goal::Nothing
    }

    fn is_optional(&self) -> bool {
        true
    }

    fn symbol(&self) -> Option<&'static str> {
        Some("{}")
    }
}

impl StepState for CodeStep {}
