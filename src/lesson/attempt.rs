//! A learner's attempt at one step: a state machine without a screen.

use std::sync::Arc;

use super::model::{Ask, First, Kind, LabelMethod, Lesson, Prose, Step};
use super::{Labelling, Sorting};
use crate::explain::Analysis;
use crate::figure::{Mark, Spot};
use crate::games::{canonical_answer, parse_number, parse_position_or_value};
use crate::math::{Outcome, Player};
use crate::play::tutor::{self, Remark, Tutoring};
use crate::play::{Computer, Match, Strength};
use crate::rules::{Chart, Move};
use crate::scene::{Aid, Aids};
use crate::tables::{Place, Survey, SurveyTable};
use crate::text::{Msg, msg};
use crate::work::{Halt, Job, JobStatus};

#[derive(Clone)]
pub enum Prepared {
    Table(SurveyTable),
    Sorting(Sorting),
}

pub enum Task {
    /// The board, or the step's kind, says all that there is to do.
    Plain,
    /// The learner has yet to say who starts.
    ChooseFirst,
    Choice {
        tried: Vec<bool>,
    },
    Preparing(Job<Result<Prepared, Halt>>),
    Labelling(Labelling),
    Sorting(Sorting),
}

#[derive(Clone)]
pub struct Feedback {
    pub right: bool,
    pub heading: Msg,
    pub lines: Vec<Prose>,
}

pub struct Attempt {
    pub step: Arc<Step>,
    pub tutoring: Tutoring,
    pub game: Option<Match>,
    pub task: Task,
    pub solved: bool,
    /// The learner answered wrongly at some point.
    pub missed: bool,
    /// The answer was given away, so no star is earned.
    pub told: bool,
    pub feedback: Option<Feedback>,
    /// The learner's guess, and the truth.
    pub prediction: Option<(Outcome, Outcome)>,
    /// How many of the author's hints have been shown.
    authors_hints: usize,
    /// How many of the engine's have, and for which state of the task.
    rungs: (usize, u64),
}

/// The tutor keeps quiet in an opening game, and keeps the theory back until the lesson has stated it.
fn tutoring(lesson: &Lesson, index: usize) -> Tutoring {
    let (step, earlier, later) = (
        &lesson.steps[index],
        &lesson.steps[..index],
        &lesson.steps[index + 1..],
    );
    let opening = matches!(step.kind, Kind::Play { .. })
        && !later.is_empty()
        && !earlier.iter().any(|step| step.is_task());
    match step.kind {
        Kind::Play { demo: true, .. } | Kind::Move { demo: true, .. } => Tutoring::Silent,
        _ if opening => Tutoring::Silent,
        _ if lesson
            .steps
            .iter()
            .position(|step| step.reveal)
            .is_some_and(|reveal| index < reveal || index == reveal && step.is_task()) =>
        {
            Tutoring::Plain
        }
        _ => Tutoring::Reasons,
    }
}

impl Attempt {
    pub fn at(lesson: &Lesson, index: usize) -> Self {
        Self::new(lesson.steps[index].clone(), tutoring(lesson, index))
    }

    pub fn new(step: Arc<Step>, tutoring: Tutoring) -> Self {
        let task = match step.kind.clone() {
            Kind::Play {
                first: First::Choose,
                ..
            } => Task::ChooseFirst,
            Kind::Choice(options) => Task::Choice {
                tried: vec![false; options.len()],
            },
            Kind::Sort { kinds, items } => Task::Sorting(Sorting::of_items(&kinds, &items)),
            Kind::SortPositions(positions) => Task::Preparing(Job::spawn(move |budget| {
                Sorting::of_positions(&positions, tutoring == Tutoring::Reasons, budget)
                    .map(Prepared::Sorting)
            })),
            Kind::Label {
                family, to, with, ..
            } => {
                let survey = Survey {
                    family,
                    chart: if with == LabelMethod::Values {
                        Chart::Values
                    } else {
                        Chart::Outcomes
                    },
                    to,
                    slice: 0,
                };
                Task::Preparing(Job::spawn(move |budget| {
                    survey.table(budget).map(Prepared::Table)
                }))
            }
            _ => Task::Plain,
        };
        let (solved, learner_first) = (
            !step.is_task(),
            !matches!(
                step.kind,
                Kind::Play {
                    first: First::Opponent,
                    ..
                }
            ),
        );
        let mut attempt = Self {
            step,
            tutoring,
            game: None,
            task,
            solved,
            missed: false,
            told: false,
            feedback: None,
            prediction: None,
            authors_hints: 0,
            rungs: (0, 0),
        };
        attempt.set_up(learner_first);
        attempt.take_prepared();
        attempt
    }

    pub fn side(&self) -> Player {
        match self.step.kind {
            Kind::Move { side, .. } | Kind::Play { side, .. } => side,
            _ => Player::Left,
        }
    }

    fn set_up(&mut self, learner_first: bool) {
        let opponent = self.side().opponent();
        let computer = Some(Computer {
            side: opponent,
            strength: Strength::Perfect,
        });
        let first = if learner_first { self.side() } else { opponent };
        self.game = self
            .step
            .position
            .clone()
            .map(|position| Match::new(position, first, computer));
    }

    pub fn choose_first(&mut self, learner_first: bool) {
        let computer = self.game.as_ref().and_then(|game| game.computer);
        self.set_up(learner_first);
        self.game
            .iter_mut()
            .for_each(|game| game.computer = computer);
        (self.task, self.feedback) = (Task::Plain, None);
    }

    /// Starts the step afresh, without forgetting that an answer was seen.
    pub fn restart(&mut self) {
        *self = Self {
            missed: self.missed,
            told: self.told,
            ..Self::new(self.step.clone(), self.tutoring)
        };
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.game.as_ref()?.start().analysis()
    }

    pub fn status(&self) -> Option<JobStatus> {
        match &self.task {
            Task::Preparing(job) => job.status(),
            _ => self.game.as_ref()?.status(),
        }
    }

    /// Whether the pieces answer to the learner now.
    pub fn may_move(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            game.awaits_human()
                && match self.step.kind {
                    Kind::Move { .. } => game.cursor() == 0,
                    Kind::Play { .. } => !matches!(self.task, Task::ChooseFirst),
                    _ => self.solved,
                }
        })
    }

    pub fn play(&mut self, chosen: &Move) {
        if self.may_move()
            && let Some(game) = &mut self.game
        {
            game.play(chosen);
            self.feedback
                .take_if(|_| matches!(self.step.kind, Kind::Move { .. } | Kind::Play { .. }));
        }
    }

    /// The aids on the board: the author's, and the reason once it can no longer spoil anything.
    pub fn aids(&self) -> Aids {
        let show = self.step.show;
        let answered = self.solved && matches!(self.step.kind, Kind::Predict | Kind::Move { .. });
        match &self.step.position {
            Some(position) if show.has(Aid::Reason) => show.explaining(position).with(Aid::Verdict),
            Some(_) if answered && self.tutoring == Tutoring::Reasons => {
                show.with(Aid::Verdict).with(Aid::Groups)
            }
            _ => show,
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        tutor::remark(
            self.game
                .as_ref()
                .filter(|_| matches!(self.step.kind, Kind::Move { .. } | Kind::Play { .. }))?,
            self.tutoring,
        )
    }

    /// Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        self.take_prepared();
        let side = self.side();
        let Some(game) = &mut self.game else {
            return self.status().is_some();
        };
        let is_move = matches!(self.step.kind, Kind::Move { .. });
        // A right move stays on the board, to be looked at.
        let may_reply = if is_move {
            game.now().favourite().is_some_and(|winner| winner != side) || game.now().is_drawn()
        } else {
            !matches!(self.task, Task::ChooseFirst)
        };
        let busy = game.tick(now, may_reply);
        self.missed |= self.remark().is_some();
        self.judge_game();
        busy
    }

    fn judge_game(&mut self) {
        let (Some(game), side) = (&self.game, self.side()) else {
            return;
        };
        let (now, forgiving) = (game.now(), self.tutoring == Tutoring::Silent);
        let (right, heading, lines) = match self.step.kind {
            _ if matches!(self.task, Task::ChooseFirst) => return,
            Kind::Move { .. } if game.cursor() == 1 && now.favourite() == Some(side) => {
                (true, msg!("right-move"), self.gist(now.analysis()))
            }
            Kind::Move { demo: true, .. } if game.cursor() == 2 || now.over => {
                (false, msg!("move-answered"), Vec::new())
            }
            Kind::Play { .. } if now.winner() == Some(side) => (true, msg!("you-won"), Vec::new()),
            Kind::Play { first, .. } if now.over && self.remark().is_none() => {
                let chose_badly = first == First::Choose && !forgiving;
                (
                    false,
                    msg!("you-lost"),
                    chose_badly
                        .then(|| Prose::Engine(msg!("lost-from-start")))
                        .into_iter()
                        .collect(),
                )
            }
            Kind::Move { .. } | Kind::Play { .. } => return self.feedback = None,
            _ => return,
        };
        self.solved |= right || forgiving;
        self.feedback = Some(Feedback {
            right,
            heading,
            lines,
        });
    }

    fn gist(&self, analysis: Option<&Analysis>) -> Vec<Prose> {
        // The author's own words, where there are any, say it for this lesson.
        let wanted = self.tutoring == Tutoring::Reasons && self.step.then.is_none();
        analysis
            .filter(|_| wanted)
            .map(|analysis| Prose::Engine(analysis.explanation.gist.clone()))
            .into_iter()
            .collect()
    }

    pub(super) fn take_prepared(&mut self) {
        let Task::Preparing(job) = &self.task else {
            return;
        };
        self.task = match (job.result().cloned(), &self.step.kind) {
            (None, _) => return,
            (Some(Ok(Prepared::Table(table))), &Kind::Label { given, with, .. }) => {
                Task::Labelling(Labelling::new(table, given, with))
            }
            (Some(Ok(Prepared::Sorting(sorting))), _) => Task::Sorting(sorting),
            (Some(other), _) => {
                self.feedback = other.err().map(|halt| Feedback {
                    right: false,
                    heading: halt.cause(),
                    lines: Vec::new(),
                });
                Task::Plain
            }
        };
        self.solved |= matches!(&self.task, Task::Labelling(labelling) if labelling.is_done());
    }

    fn answer(&mut self, right: bool, finished: bool, lines: Vec<Prose>) {
        (self.missed, self.solved) = (self.missed || !right, self.solved || finished);
        self.feedback = Some(Feedback {
            right,
            heading: if right {
                msg!("answer-right")
            } else {
                msg!("answer-wrong")
            },
            lines,
        });
    }

    /// The outcomes to choose between, once the engine knows the right one.
    pub fn predictions(&self) -> &'static [Outcome] {
        match &self.step.position {
            _ if self.analysis().and_then(Analysis::known).is_none() => &[],
            Some(position) if position.is_loopy() => &[Outcome::N, Outcome::P, Outcome::D],
            Some(position) if position.is_impartial() => &[Outcome::N, Outcome::P],
            _ => &[Outcome::N, Outcome::P, Outcome::L, Outcome::R],
        }
    }

    /// A prediction that fails has done its work, so either answer ends the step.
    pub fn predict(&mut self, guess: Outcome) {
        let Some(outcome) = self
            .analysis()
            .and_then(Analysis::known)
            .filter(|_| self.prediction.is_none())
        else {
            return;
        };
        self.prediction = Some((guess, outcome));
        let lines = [Prose::Engine(msg!("sentence", text = outcome.verdict()))]
            .into_iter()
            .chain(self.gist(self.analysis()))
            .collect();
        self.told |= guess != outcome;
        self.answer(guess == outcome, true, lines);
    }

    pub fn pick(&mut self, index: usize) {
        let (Kind::Choice(options), Task::Choice { tried }) = (&self.step.kind, &mut self.task)
        else {
            return;
        };
        let Some(option) = options.get(index).cloned() else {
            return;
        };
        tried[index] = true;
        let missed = self.missed;
        let looking_around = self.solved;
        self.answer(
            option.right,
            option.right,
            option.why.map(Prose::Author).into_iter().collect(),
        );
        self.missed = if looking_around { missed } else { self.missed };
    }

    fn asks_partizan_value(&self) -> bool {
        matches!(self.step.kind, Kind::Number(Ask::Value))
            && self
                .step
                .position
                .as_ref()
                .is_some_and(|position| !position.is_impartial())
    }

    /// What the learner should type.
    pub fn right_number(&self) -> Option<String> {
        match self.step.kind {
            Kind::Number(Ask::Answer(number)) => Some(number.to_string()),
            _ if self.asks_partizan_value() => self.analysis()?.value_text(),
            Kind::Number(Ask::Value) => self.analysis()?.grundy.as_ref().map(ToString::to_string),
            Kind::Number(Ask::WinningMoves) => Some(
                self.analysis()
                    .filter(|analysis| analysis.complete)?
                    .moves_for(Player::Left)
                    .count()
                    .to_string(),
            ),
            _ => None,
        }
    }

    /// Any way of writing the right value is accepted. Text that cannot be read is no wrong answer.
    pub fn enter_number(&mut self, typed: &str) -> Result<(), Msg> {
        let read = if self.asks_partizan_value() {
            canonical_answer(typed)
        } else {
            parse_number(typed).map(|number| number.to_string())
        };
        let number = read.map_err(|error| error.message)?;
        let Some(right) = self.right_number().map(|answer| answer == number) else {
            return Ok(());
        };
        // Otherwise the question would be its own answer.
        let braces = |text: &str| text.matches(['{', '｛']).count();
        if braces(typed) > braces(&number)
            || typed.matches([',', '，']).count() > number.matches(',').count()
        {
            return Err(msg!("simplify-further"));
        }
        let wrong = msg!("number-wrong", number = crate::text::abridge(&number, 40));
        let lines = (!right).then(|| self.refute_value(&number).unwrap_or(wrong));
        self.answer(right, right, lines.map(Prose::Engine).into_iter().collect());
        Ok(())
    }

    /// Why a position is not worth `claimed`, without saying what it is worth.
    fn refute_value(&self, claimed: &str) -> Option<Msg> {
        let position = self
            .step
            .position
            .as_ref()
            .filter(|_| matches!(self.step.kind, Kind::Number(Ask::Value)))?;
        if position.is_impartial() {
            let too_small = parse_number(claimed).ok()? < *self.analysis()?.grundy.as_ref()?;
            return Some(if too_small {
                msg!("value-is-an-option", claimed)
            } else {
                msg!("value-skips-a-gap", claimed)
            });
        }
        let difference =
            position.minus(&parse_position_or_value(claimed, &Default::default()).ok()?)?;
        Some(
            match crate::solve::Solver::new(&crate::work::Budget::brief())
                .outcome(&difference)
                .ok()?
            {
                Outcome::L => msg!("value-is-more", claimed),
                Outcome::R => msg!("value-is-less", claimed),
                _ => msg!("value-is-confused", claimed),
            },
        )
    }

    pub fn place(&mut self, kind: usize) {
        let Task::Sorting(sorting) = &mut self.task else {
            return;
        };
        let Some(index) = sorting.current() else {
            return;
        };
        let card = &mut sorting.cards[index];
        let (right, why) = (card.kinds.contains(&kind), card.why.clone());
        card.placed = right.then_some(kind);
        let why = why.or_else(|| {
            (!right && card.position.is_some()).then(|| Prose::Engine(msg!("sort-play-it-out")))
        });
        let finished = sorting.current().is_none();
        self.answer(right, finished, why.into_iter().collect());
    }

    pub fn label(&mut self, at: Place) {
        let Task::Labelling(labelling) = &mut self.task else {
            return;
        };
        match labelling.label(at) {
            Ok(()) if labelling.is_done() => self.answer(true, true, Vec::new()),
            Ok(()) => self.feedback = None,
            Err(reason) => self.answer(false, false, vec![Prose::Engine(reason)]),
        }
    }

    /// The engine's rungs of the ladder, and a number that changes when they do.
    fn engine_hints(&self) -> (Vec<tutor::Hint>, u64) {
        let hint = |text, marks, tells| tutor::Hint { text, marks, tells };
        match (&self.task, &self.game) {
            (Task::Labelling(labelling), _) => {
                labelling.next_ready().map_or((Vec::new(), 0), |index| {
                    let cell = &labelling.table.cells[index];
                    let (name, marks) = (
                        labelling.table.survey.name(cell.at),
                        vec![Spot::Cell(cell.at.0, cell.at.1).of(0)],
                    );
                    (
                        vec![
                            hint(msg!("hint-cell", name), marks.clone(), false),
                            hint(labelling.reason(index), marks, false),
                        ],
                        index as u64,
                    )
                })
            }
            (Task::Plain, Some(game)) if self.may_move() && !self.solved => (
                tutor::ladder(game.now(), self.tutoring),
                std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, &game.now().position),
            ),
            _ if matches!(self.step.kind, Kind::Number(_)) => {
                let method = matches!(self.step.kind, Kind::Number(Ask::Value))
                    .then(|| {
                        if self.asks_partizan_value() {
                            msg!("hint-value-partizan")
                        } else {
                            msg!("hint-value")
                        }
                    })
                    .map(|text| hint(text, Vec::new(), false));
                (
                    method
                        .into_iter()
                        .chain(
                            self.right_number()
                                .map(|number| hint(msg!("hint-number", number), Vec::new(), true)),
                        )
                        .collect(),
                    0,
                )
            }
            _ if self.tutoring == Tutoring::Reasons
                && (matches!(self.step.kind, Kind::Predict)
                    || matches!(self.task, Task::ChooseFirst)) =>
            {
                (
                    self.analysis()
                        .map(|analysis| {
                            hint(
                                msg!("hint-predict", idea = analysis.explanation.idea),
                                Vec::new(),
                                false,
                            )
                        })
                        .into_iter()
                        .collect(),
                    0,
                )
            }
            _ => (Vec::new(), 0),
        }
    }

    fn rungs_shown(&self, state: u64) -> usize {
        if self.rungs.1 == state {
            self.rungs.0
        } else {
            0
        }
    }

    pub fn has_hint(&self) -> bool {
        let (hints, state) = self.engine_hints();
        !self.solved
            && (self.authors_hints < self.step.hints.len() || self.rungs_shown(state) < hints.len())
    }

    pub fn ask_hint(&mut self) {
        let (hints, state) = self.engine_hints();
        if self.authors_hints < self.step.hints.len() {
            self.authors_hints += 1;
        } else if let Some(hint) = hints.get(self.rungs_shown(state)) {
            (self.told, self.rungs) = (
                self.told || hint.tells,
                (self.rungs_shown(state) + 1, state),
            );
        }
    }

    /// The hints shown so far, and the places that the latest points at.
    pub fn hints(&self) -> (Vec<Prose>, Vec<Mark>) {
        if self.solved {
            return (Vec::new(), Vec::new());
        }
        let (mut engine, state) = if self.rungs.0 == 0 {
            (Vec::new(), 0)
        } else {
            self.engine_hints()
        };
        engine.truncate(self.rungs_shown(state));
        let marks = engine
            .last()
            .map(|hint| hint.marks.clone())
            .unwrap_or_default();
        let authors = self.step.hints[..self.authors_hints]
            .iter()
            .cloned()
            .map(Prose::Author);
        (
            authors
                .chain(engine.into_iter().map(|hint| Prose::Engine(hint.text)))
                .collect(),
            marks,
        )
    }
}
