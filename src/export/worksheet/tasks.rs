//! What a sheet asks, each with its solution: grids, the teacher's positions and drawn exercises.

use super::Worksheet;
use super::grid::FilledGrid;
use crate::explain::{Analysis, analyse};
use crate::math::{Outcome, Player};
use crate::play::{Exercise, Question};
use crate::rules::Position;
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt, JobResult};

/// In characters: how much of a notation the report of a halt quotes.
const LONGEST_QUOTED: usize = 60;

/// Why a worksheet has no pages.
#[derive(Clone, Debug)]
pub struct Unsolved {
    pub halt: Halt,
    /// The notation of the teacher's position or grid, if one is the cause.
    notation: Option<String>,
}

impl Unsolved {
    pub(super) fn at(notation: &str, halt: Halt) -> Self {
        Self {
            halt,
            notation: Some(abridge(notation, LONGEST_QUOTED)),
        }
    }

    /// Names the position or grid that has no answer.
    pub fn subject(&self) -> Option<Msg> {
        let notation = self.notation.as_ref()?;
        Some(msg!("paper-unsolved", notation))
    }

    /// What the user is told.
    pub fn cause(&self) -> Msg {
        match self.subject() {
            Some(subject) => subject.then(self.halt.cause()),
            None => self.halt.cause(),
        }
    }
}

impl From<Halt> for Unsolved {
    fn from(halt: Halt) -> Self {
        Self {
            halt,
            notation: None,
        }
    }
}

impl<T: Send + Sync + 'static> JobResult for Result<T, Unsolved> {
    fn halted(halt: Halt) -> Self {
        Err(halt.into())
    }
}

/// One numbered item of a sheet.
pub(super) enum Task {
    Problem(Box<Problem>),
    Grid(Box<FilledGrid>),
}

impl Task {
    /// A position that is played by the task's rules.
    pub fn position(&self) -> &Position {
        match self {
            Self::Problem(problem) => &problem.exercise.position,
            Self::Grid(grid) => &grid.example,
        }
    }

    /// The name of its game.
    pub fn title(&self) -> Msg {
        match self {
            Self::Grid(grid) if grid.has_blank_in_rule => grid.example.title(),
            _ => self.position().full_title(),
        }
    }

    /// What to type to see it in the sandbox, or as a table.
    pub fn notation(&self) -> String {
        match self {
            Self::Problem(problem) => problem.exercise.position.to_string(),
            Self::Grid(grid) => grid.notation.clone(),
        }
    }
}

/// Who chose a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// It was drawn to suit its question.
    Drawn,
    Teacher,
}

/// A question about one position, with all that the key says of it.
pub(super) struct Problem {
    pub exercise: Exercise,
    pub origin: Origin,
    pub outcome: Outcome,
    pub analysis: Analysis,
}

impl Problem {
    fn solve(mut exercise: Exercise, origin: Origin, budget: &Budget) -> Result<Self, Halt> {
        // A small search may end before it looks at the clock, or at Stop.
        budget.detached_check()(0)?;
        // The words speak of the picture that is printed beside them.
        exercise.position = exercise.position.viewed(None);
        let analysis = analyse(&exercise.position, &budget.sibling());
        Ok(Self {
            outcome: analysis.outcome.clone()?,
            exercise,
            origin,
            analysis,
        })
    }

    /// Whether it asks who wins, and how.
    ///
    /// The teacher's position may have no winning move. To word the question in another way just
    /// there would give that away, so it is worded so for all of them.
    pub fn asks_how(&self) -> bool {
        self.origin == Origin::Teacher && self.exercise.question == Question::Move
    }

    pub fn prompt(&self) -> Msg {
        if !self.asks_how() {
            self.exercise.prompt()
        } else if self.exercise.position.is_impartial() {
            msg!("paper-ask-how")
        } else {
            msg!("paper-ask-how-partizan")
        }
    }

    /// Whether the key can answer the question. A value may not exist, and a value or a move may be
    /// out of reach where a theorem has given the outcome.
    fn has_answer(&self) -> bool {
        let lacks_move = |&player: &Player| {
            self.outcome.wins_moving_first(player)
                && self.analysis.moves_for(player).next().is_none()
        };
        match self.exercise.question {
            Question::Outcome => true,
            Question::Move => !self.exercise.position.sides().iter().any(lacks_move),
            Question::Value => self.analysis.value_shown().is_some(),
        }
    }
}

impl Worksheet {
    /// The grids and the teacher's positions, with which every variant begins.
    pub(super) fn own_tasks(&self, budget: &Budget) -> Result<Vec<Task>, Unsolved> {
        let mut tasks = Vec::new();
        for grid in &self.grids {
            tasks.push(Task::Grid(Box::new(grid.fill(&budget.sibling())?)));
        }
        let mut questions = self.questions.iter().copied().cycle();
        for position in &self.positions {
            let exercise = Exercise {
                question: questions.next().unwrap_or(Question::Outcome),
                position: position.clone(),
            };
            let mut problem = Problem::solve(exercise, Origin::Teacher, budget)
                .map_err(|halt| Unsolved::at(&position.to_string(), halt))?;
            if !problem.has_answer() {
                problem.exercise.question = Question::Outcome;
            }
            tasks.push(Task::Problem(Box::new(problem)));
        }
        Ok(tasks)
    }

    pub(super) fn drawn_tasks(&self, variant: u32, budget: &Budget) -> Result<Vec<Task>, Halt> {
        let mut tasks = Vec::new();
        for exercise in self.exercises(variant, budget)? {
            let problem = Problem::solve(exercise, Origin::Drawn, budget)?;
            tasks.push(Task::Problem(Box::new(problem)));
        }
        Ok(tasks)
    }
}
