//! The steps that the engine makes for a challenge or a duel, once the author's own are spent.
//!
//! Only the count of spent chances is stored. Each position is drawn from a seed, so the earlier
//! ones can be drawn again, and avoided.

use std::collections::HashSet;
use std::hash::BuildHasher;

use fastrand::Rng;
use rustc_hash::FxBuildHasher;

use super::neighbours::neighbour;
use crate::games::{Game, gallery};
use crate::lesson::steps::one_move::MoveStep;
use crate::lesson::steps::play::PlayStep;
use crate::lesson::{Kind, Lesson, Step, Text};
use crate::math::{Outcome, Player};
use crate::play::Topic;
use crate::rules::{Convention, Part, Position, View};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// After so many fresh positions of one step, an earlier one may come again.
const MOST_REMEMBERED: u32 = 32;
/// How many positions are drawn from one source.
const TRIES: usize = 200;
/// After this many, a game may be a win for either player: P-positions can be rare.
const TRIES_FOR_THE_OUTCOME: usize = TRIES / 2;
/// A position that takes more work than this would keep the learner waiting at every move.
const WORK_FOR_A_POSITION: u64 = 500_000;
/// How many moves are looked at to see whether guessing would do.
const MOVES_SAMPLED: usize = 24;
/// The level of practice at which the lesson's game is drawn.
const PRACTICE_LEVEL: u32 = 2;

/// Where positions are drawn from.
enum PositionSource {
    Near(Position),
    Practice(&'static Game, Convention),
}

/// What a fresh step asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FreshTask {
    OneMove,
    WholeGame,
}

/// All that a job needs to make the fresh steps of one step.
pub(super) struct FreshSearch {
    /// Those of the lesson and the step, which seed the draws.
    ids: String,
    task: FreshTask,
    side: Player,
    view: Option<View>,
    /// The best comes first.
    sources: Vec<PositionSource>,
    /// The keys of the positions that the lesson shows.
    shown: HashSet<String>,
}

impl FreshSearch {
    pub(super) fn new(lesson: &Lesson, step: &Step) -> Self {
        let mut sources = Vec::from_iter(positions_of(step).into_iter().map(PositionSource::Near));
        if let Some(cover) = lesson.cover_position() {
            if let Some(game) = gallery::game_of(cover) {
                sources.push(PositionSource::Practice(game, cover.convention));
            }
            sources.push(PositionSource::Near(cover.clone()));
        }
        let shown = lesson.steps.iter().flat_map(|step| positions_of(step));
        Self {
            ids: format!("{} {}", lesson.id, step.id),
            task: match step.kind {
                Kind::Play(_) => FreshTask::WholeGame,
                _ => FreshTask::OneMove,
            },
            side: step.kind.as_dyn().side(),
            view: step.view,
            sources,
            shown: shown.map(|position| key_of(&position)).collect(),
        }
    }

    /// The fresh step that follows `count` others. `None` if no position suits.
    pub(super) fn step(mut self, count: u32, budget: &Budget) -> Option<Step> {
        for earlier in count - count % MOST_REMEMBERED..count {
            let position = self.position(earlier, budget)?;
            self.shown.insert(key_of(&position));
        }
        let position = self.position(count, budget)?;
        Some(Step {
            id: format!("{} fresh {count}", self.ids),
            title: Some(Text::from(&msg!("fresh-title"))),
            text: Text::from(&self.prompt(&position)),
            position: Some(position),
            view: self.view,
            kind: match self.task {
                FreshTask::OneMove => Kind::Move(MoveStep::for_side(self.side)),
                FreshTask::WholeGame => Kind::Play(PlayStep::choosing_starter(self.side)),
            },
            ..Step::default()
        })
    }

    fn prompt(&self, position: &Position) -> Msg {
        let task = match self.task {
            FreshTask::OneMove => msg!("ask-move"),
            FreshTask::WholeGame => msg!("fresh-game"),
        };
        if position.is_impartial() {
            task
        } else {
            msg!("fresh-side", side = self.side).then(task)
        }
    }

    fn position(&self, count: u32, budget: &Budget) -> Option<Position> {
        let mut random = Rng::with_seed(FxBuildHasher.hash_one((&self.ids, count)));
        // Random positions are mostly N, so the right starter is drawn first.
        let wanted = Outcome::impartial(random.bool());
        for source in &self.sources {
            for attempt in 0..TRIES {
                let wanted = (attempt < TRIES_FOR_THE_OUTCOME).then_some(wanted);
                let own_budget = budget.sibling();
                let tried = own_budget.within(WORK_FOR_A_POSITION, || {
                    self.try_one(source, wanted, &mut random, &own_budget)
                });
                match tried {
                    Ok(Some(position)) => return Some(position),
                    Err(Halt::Time | Halt::Stopped) => return None,
                    Ok(None) | Err(_) => {}
                }
            }
        }
        None
    }

    /// Draws one position, and returns it if it suits. `wanted` is the outcome for a whole game.
    fn try_one(
        &self,
        source: &PositionSource,
        wanted: Option<Outcome>,
        random: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Position>, Halt> {
        let drawn = match source {
            PositionSource::Near(position) => neighbour(position, random, budget)?,
            PositionSource::Practice(game, convention) => {
                let topic = Topic::of(game).under(*convention);
                topic.exercise(random, PRACTICE_LEVEL)
            }
        };
        let Some(position) = drawn else {
            return Ok(None);
        };
        let has_empty_heap = position.parts.iter().any(Part::is_empty_heap);
        if has_empty_heap || self.shown.contains(&key_of(&position)) {
            return Ok(None);
        }
        let solver = &mut Solver::new(budget);
        let suits = match self.task {
            FreshTask::OneMove => takes_thought(&position, self.side, solver)?,
            FreshTask::WholeGame => self.suits_a_game(&position, wanted, solver)?,
        };
        Ok(suits.then_some(position))
    }

    /// Whether it matters who starts, and the learner's first move then takes thought.
    fn suits_a_game(
        &self,
        position: &Position,
        wanted: Option<Outcome>,
        solver: &mut Solver,
    ) -> Result<bool, Halt> {
        let outcome = solver.outcome(position)?;
        if wanted.is_some_and(|wanted| wanted != outcome) {
            return Ok(false);
        }
        match outcome {
            Outcome::N => takes_thought(position, self.side, solver),
            Outcome::P => {
                let openings = position.first_moves(self.side.opponent(), 1, solver.budget())?;
                match openings.first() {
                    Some(opening) => takes_thought(&position.after(opening), self.side, solver),
                    None => Ok(false),
                }
            }
            Outcome::L | Outcome::R | Outcome::D => Ok(false),
        }
    }
}

/// Whether `side` has a winning move that does not end the game, while at least half of its moves
/// fail.
fn takes_thought(position: &Position, side: Player, solver: &mut Solver) -> Result<bool, Halt> {
    let budget = solver.budget();
    let Some(winning) = solver.winning_move(position, side)? else {
        return Ok(false);
    };
    if !position.after(&winning).can_move(side.opponent(), budget)? {
        return Ok(false);
    }
    let moves = position.first_moves(side, MOVES_SAMPLED, budget)?;
    let mut failing = 0;
    for chosen in &moves {
        let outcome = solver.outcome(&position.after(chosen))?;
        failing += usize::from(outcome.winner(side.opponent()) != Some(side));
    }
    Ok(2 * failing >= moves.len())
}

/// The step's own position, those of its `again`, and then any that they give to be sorted.
fn positions_of(step: &Step) -> Vec<Position> {
    let mut steps = vec![step];
    steps.extend(step.again.iter().map(|again| &**again));
    let mut positions = Vec::from_iter(steps.iter().filter_map(|step| step.position.clone()));
    for step in steps {
        if let Kind::SortPositions(sort) = &step.kind {
            // The hardest usually come last.
            positions.extend(sort.positions.iter().rev().cloned());
        }
    }
    positions
}

/// The same for positions that differ only in the order of their parts.
fn key_of(position: &Position) -> String {
    let mut sorted = position.clone();
    sorted.parts.sort_by_cached_key(Part::to_string);
    sorted.to_string()
}
