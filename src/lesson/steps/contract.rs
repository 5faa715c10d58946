//! What the rest of the program may ask of a kind of step. The defaults suit a plain question: one
//! that is answered beside its board, if it has one, and not by moving on it. Such a question
//! implements `begin`, and `show_answer` and `hide_answer` for the presenter.

use super::{Kind, KindState};
use crate::files::ron_reader::RonFields;
use crate::lesson::attempt::{EngineHints, Guidance};
use crate::lesson::read::LessonReader;
use crate::lesson::{SharedState, Step};
use crate::math::Player;
use crate::play::Match;
use crate::solve::Solver;
use crate::text::Msg;
use crate::work::{Halt, JobStatus};

/// How a kind of step is written in a lesson.
pub struct StepFormat {
    /// The name before the step's brackets.
    pub name: &'static str,
    pub board: BoardFields,
    /// Reads the kind's own fields. It must ask for all of them before it gives up, or the rest
    /// are reported as unknown.
    pub read: fn(&mut LessonReader, &mut RonFields) -> Option<Kind>,
}

/// Whether a kind has a `position`, and with it `layout`, `view`, `show` and `expect`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardFields {
    Absent,
    Required,
    /// It has `view` and `show`, for positions that its own fields give.
    AidsOnly,
    /// It may have a position or a `figure`, a `card`, both or neither.
    OptionalWithCard,
}

/// What a step asks of the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The step is solved as soon as it is seen.
    Nothing,
    /// One answer, which a presenter discloses before anything else.
    Answer,
    /// Many small answers, of which a presenter gives the first few singly.
    Entries,
    /// Who wins the position. The engine's verdict is the answer.
    Outcome,
    /// Good moves on the board, which the tutor watches.
    Moves,
}

/// The arrow that was pressed on a presenter's clicker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PickDirection {
    Down,
    Up,
}

/// A kind of step as its author wrote it.
pub trait StepKind {
    /// The state in which an attempt starts. Anything slow belongs in a job.
    fn begin(&self, step: &Step, guidance: Guidance) -> KindState;

    /// Why the step cannot be answered, if it cannot. A `Halt::Rule` says so too.
    fn check(&self, _step: &Step, _solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Answer
    }

    /// Whether a lesson is finished without it.
    fn is_optional(&self) -> bool {
        false
    }

    /// What stands for it in the row of a lesson's steps, in place of the usual bar.
    fn symbol(&self) -> Option<&'static str> {
        None
    }

    /// Whether its `position` starts a game. If not, the kind draws that itself.
    fn plays_its_position(&self) -> bool {
        true
    }

    /// The learner's side on the board. The computer has the other.
    fn side(&self) -> Player {
        Player::Left
    }

    fn first_player(&self) -> Player {
        self.side()
    }

    /// Whether a lost game solves the step too, so that the tutor need say nothing. A step opens
    /// its lesson if no task comes before it, and some step comes after.
    fn expects_loss(&self, _opens_lesson: bool) -> bool {
        false
    }

    /// Whether the board shows the verdict once the step is solved, if the tutor may give reasons.
    fn ends_with_verdict(&self) -> bool {
        false
    }
}

/// A kind's own part of an attempt. The methods that take an answer differ from kind to kind, so
/// they are not here: the kind's view calls them, and they record the result in the `SharedState`.
pub trait StepState {
    /// The engine's hints for what is to be done next.
    fn hints(&self, _shared: &SharedState) -> EngineHints {
        EngineHints::default()
    }

    /// Takes in the result of the job that prepares the step, if it has ended.
    fn poll(&mut self, _shared: &mut SharedState) {}

    /// That job, while it runs.
    fn status(&self) -> Option<JobStatus> {
        None
    }

    /// Whether `poll` has something yet to take in.
    fn is_busy(&self, _shared: &SharedState) -> bool {
        self.status().is_some()
    }

    // For a step with a board.

    /// Whether the game waits until somebody says who starts.
    fn awaits_starter(&self) -> bool {
        false
    }

    /// Whether the learner may move, given that it is their turn.
    fn lets_learner_move(&self, shared: &SharedState, _game: &Match) -> bool {
        shared.solved
    }

    /// Whether the computer may move, given that it is its turn.
    fn lets_computer_move(&self, _game: &Match) -> bool {
        !self.awaits_starter()
    }

    /// Looks at the game in each frame, to see whether the moves have settled the step.
    fn judge_game(&self, _shared: &mut SharedState) {}

    // In the presenter.

    /// Gives the right answer, for a goal of `Answer` or `Outcome`.
    fn show_answer(&mut self, _shared: &mut SharedState) {}

    /// Undoes `show_answer`.
    fn hide_answer(&mut self) {}

    /// What is said of a disclosed `Answer`, in place of the feedback on it.
    fn answer_in_words(&self, _shared: &SharedState) -> Option<Msg> {
        None
    }

    /// Whether any of the `Entries` can still be given.
    fn has_entry(&self) -> bool {
        false
    }

    /// Gives the next of them. Enough calls must leave none.
    fn show_entry(&mut self, _shared: &mut SharedState) {}

    /// Undoes the last `show_entry`.
    fn hide_entry(&mut self, _shared: &mut SharedState) {}

    /// How many reveals the kind's own figure has. The slide counts those of a board.
    fn reveal_count(&self) -> usize {
        0
    }

    /// Whether each reveal takes the place of the one before, so that none may be passed over.
    fn reveals_are_pages(&self) -> bool {
        false
    }
}
