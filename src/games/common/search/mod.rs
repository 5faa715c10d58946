//! Who wins a partizan board, by a search on bitboards and on all cores.
//!
//! It looks for the winner alone, and so leaves a position at its first winning move. A game joins
//! in by implementing [`SearchRules`]; the better its bounds and its guesses, the less is searched.

mod shape;
mod table;
mod walker;

use std::cell::Cell;
use std::hash::Hash;
use std::sync::OnceLock;
use std::thread;

pub use shape::{Shape, Word, indices};
use table::Table;
use walker::Walker;

use crate::math::Player;
use crate::rules::{BoardSearch, Part};
use crate::work::{Budget, Flow, Halt, Limits};

/// A search with a table no larger than this stays on one thread, and so always finds the same
/// move.
const LARGEST_TABLE_FOR_ONE_THREAD: u64 = 4096;
/// The table is taken to be full after so much work for each of its entries.
const WORK_PER_ENTRY: u64 = 32;

/// How many states are judged at once.
pub const BATCH: usize = 4;

/// The boards of one game and one size, in a few machine words.
pub trait SearchRules: Send + Sync + 'static {
    /// A board with a player to move.
    type State: Copy + Eq + Send + Sync;
    type Move: Copy;
    /// States with equal keys have the same winner: the mover, or the other.
    type Key: Copy + Default + Eq + Hash + Send;

    /// `None` if the part is of another game or size.
    fn state(&self, part: &Part, mover: Player) -> Option<Self::State>;

    /// The mover's moves. One may be left out if another is at least as good.
    fn moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move>;

    /// Whether a move from another state, with the same player to move, can be made in this one.
    fn allows(&self, state: Self::State, play: Self::Move) -> bool;

    fn after(&self, state: Self::State, play: Self::Move) -> Self::State;

    /// What can be seen of states that have the same player to move. They come several at once, so
    /// that the processor can work on them side by side.
    fn judge(&self, states: &[Self::State; BATCH]) -> [Judgement; BATCH];

    fn key(&self, state: Self::State) -> Self::Key;
}

/// What can be seen of a state without a search.
#[derive(Clone, Copy, Default)]
pub struct Judgement {
    pub mover_wins: bool,
    pub mover_loses: bool,
    /// The higher, the better it looks for the mover.
    pub prospects: i32,
}

/// A game's rules, with what has been found out under them.
pub struct Search<R: SearchRules> {
    rules: R,
    table: Table<R::Key>,
    /// The work of all threads since the table last grew.
    work_on_table: Cell<u64>,
}

impl<R: SearchRules> Search<R> {
    /// Its table takes at most `bytes`.
    pub fn boxed(rules: R, bytes: usize) -> Box<dyn BoardSearch> {
        Box::new(Self {
            rules,
            table: Table::new(bytes),
            work_on_table: Cell::new(0),
        })
    }

    /// Whenever the table is full, the walk starts again with a larger one, which holds what has
    /// been found.
    fn winning_state(&mut self, root: R::State, budget: &Budget) -> Result<Option<R::State>, Halt> {
        let [judgement, ..] = self.rules.judge(&[root; BATCH]);
        if judgement.mover_loses {
            return Ok(None);
        }
        while self.table.bytes_to_grow() > 0 {
            let work_that_fills_it = WORK_PER_ENTRY * self.table.capacity();
            match self.walk(root, work_that_fills_it, budget) {
                Err(Halt::Enough) => {}
                found => return found,
            }
            if budget.hold(self.table.bytes_to_grow()).is_err() {
                break;
            }
            self.table.grow();
            self.work_on_table.set(0);
        }
        self.walk(root, u64::MAX, budget)
    }

    /// It halts with `Enough` once the table has had `most_work`.
    fn walk(
        &self,
        root: R::State,
        most_work: u64,
        budget: &Budget,
    ) -> Result<Option<R::State>, Halt> {
        let threads = if self.table.capacity() <= LARGEST_TABLE_FOR_ONE_THREAD {
            1
        } else {
            thread::available_parallelism().map_or(1, usize::from)
        };
        let check = |work: u64| {
            budget.spend(work)?;
            // The other threads are taken to have done as much as this one.
            let done = self.work_on_table.get() + work * threads as u64;
            self.work_on_table.set(done);
            if done > most_work {
                Err(Halt::Enough)
            } else {
                Ok(())
            }
        };
        walk_together(&self.rules, &self.table, root, threads, &check)
    }

    /// The option of `part` that is `wanted`.
    fn option_of(&self, part: &Part, player: Player, wanted: R::State) -> Result<Vec<Part>, Halt> {
        // A win that has been found is not given up for want of the little work that this takes.
        let unhurried = Budget::new(Limits::default());
        let options = part.first_options(player, usize::MAX, &unhurried)?;
        let is_wanted = |option: &Vec<Part>| match &option[..] {
            [board] => self.rules.state(board, player.opponent()) == Some(wanted),
            _ => false,
        };
        options.into_iter().find(is_wanted).ok_or(Halt::Crashed)
    }
}

impl<R: SearchRules> BoardSearch for Search<R> {
    fn suits(&self, part: &Part) -> bool {
        self.rules.state(part, Player::Left).is_some()
    }

    fn winning_option(
        &mut self,
        part: &Part,
        player: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<Part>>, Halt> {
        let root = self.rules.state(part, player).ok_or(Halt::Crashed)?;
        self.winning_state(root, budget)?
            .map(|state| self.option_of(part, player, state))
            .transpose()
    }
}

/// The first thread to end, ends the others. Only this one answers to `check`.
fn walk_together<R: SearchRules>(
    rules: &R,
    table: &Table<R::Key>,
    root: R::State,
    threads: usize,
    check: &dyn Fn(u64) -> Flow,
) -> Result<Option<R::State>, Halt> {
    let result = OnceLock::new();
    let is_wanted = || match result.get() {
        Some(_) => Err(Halt::Stopped),
        None => Ok(()),
    };
    let walk = |check: &dyn Fn(u64) -> Flow| {
        let found = Walker::new(rules, table, check).winning_option(root, 0);
        result.get_or_init(|| found).clone()
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If no thread can be started, the search is only slower.
            let _ = thread::Builder::new().spawn_scoped(scope, || walk(&|_| is_wanted()));
        }
        walk(&|work| is_wanted().and_then(|()| check(work)))
    })
}
