//! The history of one game. Lessons, the sandbox and the presenter all play through it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fastrand::Rng;

use super::{Strength, opponent};
use crate::explain::{Analysis, MoveDescription, analyse};
use crate::math::Player;
use crate::rules::{Move, Position};
use crate::scene::{Aids, Scene};
use crate::text::Msg;
use crate::work::{Budget, Halt, Job, JobStatus};

/// Seconds before the computer moves, so that both moves can be followed.
const PAUSE: f64 = 0.85;
/// Seconds that the computer waits for a verdict before it moves without one.
const PATIENCE: f64 = 4.0;
/// The time given to each earlier position that a review needs.
const HINDSIGHT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Computer {
    pub side: Player,
    pub strength: Strength,
}

pub struct Ply {
    pub position: Position,
    /// Whose move it is.
    pub player: Player,
    /// The move that led here.
    pub description: Option<MoveDescription>,
    /// That move with what it left.
    pub story: Option<Msg>,
    /// False for as long as it is not known.
    pub over: bool,
    over_is_known: bool,
    /// The computer made that move without knowing the outcome.
    pub guessed: bool,
    job: Option<Job<Analysis>>,
    /// A second analysis with more allowance, where the first left out the value or some moves.
    fuller: Option<Job<Analysis>>,
}

impl Ply {
    fn new(position: Position, player: Player, last: Option<(MoveDescription, Msg)>) -> Self {
        let (description, story) = last.unzip();
        let mut ply = Self {
            position,
            player,
            description,
            story,
            over: false,
            over_is_known: false,
            guessed: false,
            job: None,
            fuller: None,
        };
        ply.look_for_a_move();
        ply
    }

    /// A script's moves are known only once the analysis has prepared them.
    fn look_for_a_move(&mut self) {
        if !self.over_is_known
            && let Ok(has_move) = self.position.can_move(self.player, &Budget::brief())
        {
            self.over = !has_move;
            self.over_is_known = true;
        }
    }

    fn after(&self, chosen: &Move) -> Self {
        Self::new(
            self.position.after(chosen),
            self.player.opponent(),
            Some((
                self.position.describe(chosen),
                self.position.narrate(chosen),
            )),
        )
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        let fuller = self
            .fuller
            .as_ref()
            .and_then(Job::result)
            .filter(|analysis| analysis.outcome.is_ok());
        fuller.or(self.job.as_ref()?.result())
    }

    /// Returns whether the fuller analysis is still to come.
    fn fill_in(&mut self) -> bool {
        let has_gaps = |first: &Analysis| {
            let lacks_value =
                self.position.has_value() && first.grundy.is_none() && first.canonical.is_none();
            let lacks_parts = self.position.has_grundy_value() && first.grundy_of_parts.is_empty();
            first.outcome.is_ok() && (lacks_value || lacks_parts || !first.complete)
        };
        if self.fuller.is_none() && self.analysis().is_some_and(has_gaps) {
            let position = self.position.clone();
            self.fuller = Some(Job::spawn_without_waiting(move |budget| {
                analyse(&position, budget)
            }));
        }
        self.fuller
            .as_ref()
            .is_some_and(|job| job.result().is_none())
    }

    /// Who wins from here with best play, if that is known.
    pub fn favourite(&self) -> Option<Player> {
        self.winner()
            .or_else(|| self.analysis()?.known()?.winner(self.player))
    }

    pub fn is_drawn(&self) -> bool {
        self.analysis().and_then(Analysis::known) == Some(crate::math::Outcome::D)
    }

    /// Who has won, if the game ends here.
    pub fn winner(&self) -> Option<Player> {
        self.over
            .then(|| self.position.convention.winner(self.player))
    }

    fn analyse(&mut self, time: Option<Duration>) {
        let position = self.position.clone();
        self.job = Some(Job::with_small_allowance(
            time,
            move |budget| match position.prepare(budget) {
                Ok(()) => analyse(&position, budget),
                Err(halt) => Analysis::unknown(halt),
            },
        ));
        self.look_for_a_move();
    }
}

pub struct Match {
    plies: Vec<Ply>,
    cursor: usize,
    pub computer: Option<Computer>,
    random: Rng,
    thinking_since: Option<f64>,
    revision: u64,
}

fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl Match {
    pub fn new(position: Position, first: Player, computer: Option<Computer>) -> Self {
        let plies = vec![Ply::new(position, first, None)];
        let mut game = Self {
            plies,
            cursor: 0,
            computer,
            random: Rng::new(),
            thinking_since: None,
            revision: next_revision(),
        };
        game.go_to(0);
        game
    }

    /// The same game, to be played on separately.
    pub fn fork(&self) -> Self {
        let plies = self.plies[..=self.cursor]
            .iter()
            .map(|ply| {
                Ply::new(
                    ply.position.clone(),
                    ply.player,
                    ply.description.clone().zip(ply.story.clone()),
                )
            })
            .collect();
        let mut game = Self {
            plies,
            cursor: 0,
            random: self.random.clone(),
            thinking_since: None,
            ..*self
        };
        game.go_to(self.cursor);
        game
    }

    /// A game from its moves, with the board at `cursor`.
    pub fn replay(
        start: Position,
        first: Player,
        computer: Option<Computer>,
        moves: &[Move],
        cursor: usize,
    ) -> Self {
        let mut game = Self::new(start, first, computer);
        for chosen in moves {
            game.plies
                .extend(game.plies.last().map(|ply| ply.after(chosen)));
        }
        game.go_to(cursor);
        game
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Changes whenever the positions of the history do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn start(&self) -> &Ply {
        &self.plies[0]
    }

    pub fn now(&self) -> &Ply {
        &self.plies[self.cursor]
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.computer.is_none_or(|computer| computer.side != player)
    }

    pub fn awaits_human(&self) -> bool {
        !self.now().over && self.is_human(self.now().player)
    }

    /// The computer leaves a position alone while the history is being browsed.
    pub fn awaits_computer(&self) -> bool {
        let broken = self
            .now()
            .analysis()
            .is_some_and(|analysis| matches!(analysis.outcome, Err(Halt::Rule(_))));
        let has_failed = self
            .now()
            .analysis()
            .is_some_and(|analysis| analysis.outcome.is_err());
        let is_stuck = has_failed && !self.now().over_is_known;
        !self.now().over
            && !broken
            && !is_stuck
            && !self.is_human(self.now().player)
            && self.cursor + 1 == self.plies.len()
    }

    pub fn scene(&self, aids: Aids) -> Scene<'_> {
        let now = self.now();
        Scene {
            past: self.plies[..self.cursor]
                .iter()
                .map(|ply| &ply.position)
                .collect(),
            grundy_of_parts: now
                .analysis()
                .map_or(&[], |analysis| &analysis.grundy_of_parts),
            canonical: now
                .analysis()
                .and_then(|analysis| analysis.canonical.as_ref()),
            aids,
            player: now.player,
            ..Scene::of(&now.position)
        }
    }

    /// Makes a legal move for the player whose turn it is, in place of any that were undone.
    pub fn play(&mut self, chosen: &Move) {
        let next = self.now().after(chosen);
        self.plies.truncate(self.cursor + 1);
        self.plies.push(next);
        self.revision = next_revision();
        self.go_to(self.cursor + 1);
    }

    pub fn go_to(&mut self, ply: usize) {
        let target = ply.min(self.plies.len() - 1);
        for (_, other) in self
            .plies
            .iter_mut()
            .enumerate()
            .filter(|(index, other)| *index != target && other.analysis().is_none())
        {
            other.job = None;
        }
        self.plies[self.cursor]
            .fuller
            .take_if(|job| job.result().is_none());
        (self.cursor, self.thinking_since) = (target, None);
        if self
            .now()
            .analysis()
            .is_none_or(|analysis| matches!(analysis.outcome, Err(Halt::Time | Halt::Stopped)))
        {
            self.plies[target].analyse(None);
        }
    }

    /// Goes back to `ply` and forgets what followed.
    pub fn rewind(&mut self, ply: usize) {
        self.plies.truncate(ply + 1);
        self.revision = next_revision();
        self.cursor = self.cursor.min(ply);
        self.go_to(ply);
    }

    /// The last earlier position at which a person was to move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor)
            .rev()
            .find(|&ply| self.is_human(self.plies[ply].player))
    }

    pub fn redo_target(&self) -> Option<usize> {
        (self.cursor + 1..self.plies.len())
            .find(|&ply| self.is_human(self.plies[ply].player) || ply + 1 == self.plies.len())
    }

    /// The search for the position on the board, while it runs.
    pub fn status(&self) -> Option<JobStatus> {
        self.now().job.as_ref()?.status()
    }

    /// Ends the search for the position on the board. The next `tick` starts it again.
    pub fn pause(&mut self) {
        if self.status().is_some() {
            self.plies[self.cursor].job = None;
        }
    }

    /// Advances the analysis and, if `may_reply`, the computer. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64, may_reply: bool) -> bool {
        if self.now().job.is_none() {
            self.go_to(self.cursor);
        }
        // Read first, so that a search which ends during this call is followed by another.
        let searching = self.status().is_some();
        self.plies[self.cursor].look_for_a_move();
        let (replying, filling) = (
            may_reply && self.awaits_computer(),
            self.plies[self.cursor].fill_in(),
        );
        if replying {
            let waited = now - *self.thinking_since.get_or_insert(now);
            let analysis = self.now().analysis();
            let knows_enough = analysis.is_some_and(|analysis| {
                !filling || analysis.moves_for(self.now().player).next().is_some()
            });
            if waited >= PAUSE && (knows_enough || waited >= PATIENCE) {
                self.reply();
            }
        }
        searching
            || self.status().is_some()
            || self.look_back()
            || replying
            || filling
            || self.plies[self.cursor].fill_in()
    }

    pub fn reply(&mut self) {
        let strength = self
            .computer
            .map_or(Strength::Perfect, |computer| computer.strength);
        let guessed = strength == Strength::Perfect
            && self.now().analysis().and_then(Analysis::known).is_none();
        if let Some(chosen) = opponent::choose(&self.plies[self.cursor], strength, &mut self.random)
        {
            self.play(&chosen);
            self.plies[self.cursor].guessed = guessed;
        }
    }

    /// Analyses the positions that play left before their search had ended, from the smallest up to the first that is
    /// out of reach.
    fn look_back(&mut self) -> bool {
        let open = self.plies.iter_mut().rev().find(|ply| {
            ply.analysis()
                .is_none_or(|analysis| analysis.outcome.is_err())
        });
        let Some(ply) = open.filter(|ply| ply.analysis().is_none()) else {
            return false;
        };
        if ply.job.is_none() {
            ply.analyse(Some(HINDSIGHT));
        }
        true
    }

    #[cfg(test)]
    pub fn is_thinking(&self) -> bool {
        self.status().is_some()
            || self
                .now()
                .fuller
                .as_ref()
                .is_some_and(|job| job.result().is_none())
    }

    /// Runs the clock until nothing more happens.
    #[cfg(test)]
    pub fn settle(&mut self) {
        let mut now = 0.0;
        while self.tick(now, true) {
            now += if self.is_thinking() { 0.0 } else { 1.0 };
        }
    }
}
