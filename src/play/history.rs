//! The history of one game. Lessons, the sandbox and the presenter all play through it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fastrand::Rng;

use super::{Computer, Ply, Strength, opponent};
use crate::math::Player;
use crate::rules::explanation::Concepts;
use crate::rules::{Move, Position, View};
use crate::scene::{Aids, Scene};
use crate::work::{Halt, JobStatus};

/// The computer waits so long before it moves, so that both moves can be followed.
pub(super) const SECONDS_BEFORE_A_REPLY: f64 = 0.85;
/// The computer waits so long for a verdict before it moves without one.
const SECONDS_FOR_A_VERDICT: f64 = 4.0;
/// Or so long, where the verdict is likely to come.
const SECONDS_FOR_A_LIKELY_VERDICT: f64 = 30.0;
/// The time given to each earlier position that a review of the game needs.
const TIME_FOR_AN_EARLIER_PLY: Duration = Duration::from_secs(2);

/// Which picture the words of a game speak of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WordedFor {
    /// Whichever its first position came with.
    AsGiven,
    /// The one that a board with this view shows.
    Viewed(Option<View>),
}

/// A game in progress: its positions so far, and which of them is on the board.
///
/// The position on the board is analysed in the background. Call `tick` in every frame.
pub struct Match {
    /// There is always at least one. Those after the cursor have been undone.
    plies: Vec<Ply>,
    cursor: usize,
    /// The positions of another game that led to the first ply. They only shape the picture.
    prelude: Vec<Position>,
    /// `None` if people play both sides.
    pub computer: Option<Computer>,
    random: Rng,
    /// The time, as `tick` is given it, at which it became the computer's turn.
    thinking_since: Option<f64>,
    revision: u64,
    worded_for: WordedFor,
}

fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Match {
    pub fn new(position: Position, first: Player, computer: Option<Computer>) -> Self {
        Self::explained_with(position, first, computer, Concepts::ALL)
    }

    /// A game whose explanations lean on nothing but `known`.
    pub fn explained_with(
        position: Position,
        first: Player,
        computer: Option<Computer>,
        known: Concepts,
    ) -> Self {
        let mut start = Ply::new(position, first);
        start.known = known;
        let mut game = Self {
            plies: vec![start],
            cursor: 0,
            prelude: Vec::new(),
            computer,
            random: Rng::new(),
            thinking_since: None,
            revision: next_revision(),
            worded_for: WordedFor::AsGiven,
        };
        game.go_to(0);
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
        for (ply, chosen) in moves.iter().enumerate() {
            let next = game.plies[ply].after(chosen);
            game.plies.push(next);
        }
        game.go_to(cursor);
        game
    }

    /// The same game up to the board, to be played on separately.
    pub fn fork(&self) -> Self {
        let mut game = Self {
            plies: self.plies[..=self.cursor]
                .iter()
                .map(Ply::unanalysed)
                .collect(),
            cursor: 0,
            prelude: self.prelude.clone(),
            computer: self.computer,
            random: self.random.clone(),
            thinking_since: None,
            revision: self.revision,
            worded_for: self.worded_for,
        };
        game.go_to(self.cursor);
        game
    }

    /// A separate game between people, which is worded and explained as this one is. Its board is
    /// drawn as if the positions of `past` had led to it.
    pub(super) fn branch(&self, past: Vec<Position>, position: Position, first: Player) -> Self {
        let mut game = Self::explained_with(position, first, None, self.now().known);
        game.prelude = past;
        if let WordedFor::Viewed(view) = self.worded_for {
            game.set_view(view);
        }
        game
    }

    /// The positions before the one on the board, oldest first.
    pub(super) fn past(&self) -> Vec<Position> {
        let scene = self.scene_at(self.cursor);
        scene.past.into_iter().cloned().collect()
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The index of the ply that is on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn start(&self) -> &Ply {
        &self.plies[0]
    }

    /// The ply that is on the board.
    pub fn now(&self) -> &Ply {
        &self.plies[self.cursor]
    }

    fn now_mut(&mut self) -> &mut Ply {
        &mut self.plies[self.cursor]
    }

    /// Changes whenever the positions of the history do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes the rule, the moves and the analyses speak of the picture that `view` shows, as
    /// `Position::viewed` does. The positions stay equal, so the revision stays too. It costs
    /// nothing while the view is the same.
    pub fn set_view(&mut self, view: Option<View>) {
        if self.worded_for == WordedFor::Viewed(view) {
            return;
        }
        self.worded_for = WordedFor::Viewed(view);
        let mut has_changed = false;
        for ply in &mut self.plies {
            has_changed |= ply.set_view(view);
        }
        if !has_changed {
            return;
        }
        for index in 1..self.plies.len() {
            let before = self.plies[index - 1].position.clone();
            self.plies[index].word_last_move(&before);
        }
        self.go_to(self.cursor);
    }

    /// The view that was last set.
    pub fn view(&self) -> Option<View> {
        match self.worded_for {
            WordedFor::AsGiven => None,
            WordedFor::Viewed(view) => view,
        }
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.computer.is_none_or(|computer| computer.side != player)
    }

    pub fn awaits_human(&self) -> bool {
        !self.now().is_over() && self.is_human(self.now().player)
    }

    /// The computer leaves a position alone while the history is being browsed.
    pub fn awaits_computer(&self) -> bool {
        let now = self.now();
        let is_latest = self.cursor + 1 == self.plies.len();
        is_latest && !self.is_human(now.player) && !now.is_over() && !now.is_unplayable()
    }

    /// The board, with the values that are known by now.
    pub fn scene(&self, aids: Aids) -> Scene<'_> {
        Scene {
            aids,
            ..self.scene_at(self.cursor)
        }
    }

    /// The board at the ply with this index, with no aids.
    pub fn scene_at(&self, index: usize) -> Scene<'_> {
        let ply = &self.plies[index];
        let mut scene = Scene::of(&ply.position);
        let played = self.plies[..index].iter().map(|ply| &ply.position);
        scene.past = self.prelude.iter().chain(played).collect();
        scene.player = ply.player;
        if let Some(analysis) = ply.analysis() {
            scene.grundy_of_parts = &analysis.grundy_of_parts;
            scene.canonical = analysis.canonical.as_ref();
        }
        scene
    }

    /// Makes a legal move for the player whose turn it is, in place of any that were undone.
    pub fn play(&mut self, chosen: &Move) {
        let mut next = self.now().after(chosen);
        // The move may have been found before the view changed.
        if let WordedFor::Viewed(view) = self.worded_for {
            next.set_view(view);
        }
        self.plies.truncate(self.cursor + 1);
        self.plies.push(next);
        self.revision = next_revision();
        self.go_to(self.cursor + 1);
    }

    /// Puts a ply on the board. Searches of other plies end, so that this one has the machine.
    pub fn go_to(&mut self, ply: usize) {
        let target = ply.min(self.plies.len() - 1);
        for (index, other) in self.plies.iter_mut().enumerate() {
            if index != target {
                other.cancel_analysis();
            }
        }
        self.now_mut().cancel_fuller_analysis();
        self.cursor = target;
        self.thinking_since = None;

        let now = self.now_mut();
        let was_cut_short = matches!(now.halt(), Some(Halt::Time | Halt::Stopped));
        if now.analysis().is_none() || was_cut_short {
            now.start_analysis(None);
        }
    }

    /// Goes back to `ply` and forgets what followed.
    pub fn rewind(&mut self, ply: usize) {
        self.plies.truncate(ply + 1);
        self.revision = next_revision();
        self.cursor = self.cursor.min(ply);
        self.go_to(ply);
    }

    /// The last earlier ply at which a person was to move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor).rfind(|&ply| self.is_human(self.plies[ply].player))
    }

    /// The next ply at which a person is to move, or else the last.
    pub fn redo_target(&self) -> Option<usize> {
        let last = self.plies.len() - 1;
        (self.cursor + 1..=last).find(|&ply| ply == last || self.is_human(self.plies[ply].player))
    }

    /// The search for the position on the board, while it runs.
    pub fn status(&self) -> Option<JobStatus> {
        self.now().status()
    }

    /// Ends the search for the position on the board. The next `tick` starts it again.
    pub fn pause(&mut self) {
        self.now_mut().cancel_analysis();
    }

    /// Advances the analysis and, if `may_reply`, the computer. `now` is in seconds. Returns
    /// whether anything is still to come.
    pub fn tick(&mut self, now: f64, may_reply: bool) -> bool {
        if !self.now().has_started_analysis() {
            self.go_to(self.cursor);
        }
        // This is read first, so that a search which ends during this call is followed by a tick.
        let was_searching = self.status().is_some();
        self.now_mut().look_for_a_move();
        let is_computers_turn = may_reply && self.awaits_computer();
        self.now_mut().start_fuller_analysis();
        let was_filling_in = self.now().awaits_fuller_analysis();
        if is_computers_turn {
            let waited = now - *self.thinking_since.get_or_insert(now);
            let is_ready = self.knows_what_to_play(was_filling_in) || waited >= self.patience();
            if is_ready && waited >= SECONDS_BEFORE_A_REPLY {
                self.reply();
            }
        }
        if was_searching || self.status().is_some() {
            return true;
        }
        let is_reviewing = self.analyse_an_earlier_ply();
        if is_reviewing || is_computers_turn || was_filling_in {
            return true;
        }
        self.now_mut().start_fuller_analysis();
        self.now().awaits_fuller_analysis()
    }

    /// How many seconds the computer waits for a verdict.
    fn patience(&self) -> f64 {
        let position = &self.now().position;
        let theory = match &position.parts[..] {
            [board] if !position.is_misere() => board.abilities().partizan,
            _ => None,
        };
        if theory.is_some_and(|theory| theory.is_searched_in_seconds()) {
            SECONDS_FOR_A_LIKELY_VERDICT
        } else {
            SECONDS_FOR_A_VERDICT
        }
    }

    fn knows_what_to_play(&self, is_filling_in: bool) -> bool {
        let Some(analysis) = self.now().analysis() else {
            return false;
        };
        !is_filling_in || analysis.moves_for(self.now().player).next().is_some()
    }

    /// Lets the computer move at once.
    pub fn reply(&mut self) {
        let strength = self
            .computer
            .map_or(Strength::Perfect, |computer| computer.strength);
        let is_guessing = strength == Strength::Perfect && self.now().outcome().is_none();
        if let Some(chosen) = opponent::choose(&self.plies[self.cursor], strength, &mut self.random)
        {
            self.play(&chosen);
            self.now_mut().guessed = is_guessing;
        }
    }

    /// Goes on analysing the plies that play left before their search had ended: from the latest,
    /// which is the smallest, back to the first that is out of reach. Returns whether one is left.
    fn analyse_an_earlier_ply(&mut self) -> bool {
        let unknown = self.plies.iter_mut().rfind(|ply| ply.outcome().is_none());
        let Some(ply) = unknown else { return false };
        if ply.analysis().is_some() {
            return false;
        }
        if !ply.has_started_analysis() {
            ply.start_analysis(Some(TIME_FOR_AN_EARLIER_PLY));
        }
        true
    }
}

#[cfg(test)]
impl Match {
    /// Whether the position on the board is still being analysed.
    pub fn is_thinking(&self) -> bool {
        self.status().is_some() || self.now().awaits_fuller_analysis()
    }

    /// Runs the clock until nothing more happens. It stands still while a search runs.
    pub fn settle(&mut self) {
        let mut now = 0.0;
        while self.tick(now, true) {
            if !self.is_thinking() {
                now += 1.0;
            }
        }
    }
}
