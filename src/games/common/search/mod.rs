//! Who wins a partizan board, by a search on bitboards and on all cores.
//!
//! It looks for the winner alone, and so leaves a position at its first winning move. A game joins
//! in by implementing [`SearchRules`]; the better its bounds and its guesses, the less is searched.

mod shape;
mod table;
mod walker;

use std::hash::Hash;
use std::sync::OnceLock;
use std::thread;

pub use shape::{Shape, Word, indices};
use table::Table;
use walker::Walker;

use crate::math::Player;
use crate::rules::{BoardSearch, Part};
use crate::work::{Budget, Flow, Halt, Limits};

/// A search that is no longer than this stays on one thread, and so always finds the same move.
const WORK_ON_ONE_THREAD: u64 = 100_000;

/// The boards of one game and one size, in a few machine words.
pub trait SearchRules: Send + Sync + 'static {
    /// A board with a player to move.
    type State: Copy + Eq + Send + Sync;
    /// States with equal keys have the same winner: the mover, or the other.
    type Key: Copy + Default + Eq + Hash + Send;

    /// `None` if the part is of another game or size.
    fn state(&self, part: &Part, mover: Player) -> Option<Self::State>;

    /// The mover's options. One may be left out if another is at least as good.
    fn options(&self, state: Self::State) -> impl Iterator<Item = Self::State>;

    /// It is asked of every option, before any is searched.
    fn judge(&self, state: Self::State) -> Judgement;

    /// Whether the mover can be seen to win. It is asked only of an option that is about to be
    /// searched, and most never are.
    fn is_plainly_won(&self, _state: Self::State) -> bool {
        false
    }

    fn key(&self, state: Self::State) -> Self::Key;
}

/// What can be seen of a state without a search.
pub enum Judgement {
    MoverLoses,
    /// The higher the `prospects`, the better it looks for the mover.
    Open {
        prospects: i32,
    },
}

/// A game's rules, with what has been found out under them.
pub struct Search<R: SearchRules> {
    rules: R,
    table: Table<R::Key>,
    /// How much of the table has been charged to the budget.
    bytes_held: usize,
}

impl<R: SearchRules> Search<R> {
    /// Its table takes at most `bytes`.
    pub fn boxed(rules: R, bytes: usize) -> Box<dyn BoardSearch> {
        Box::new(Self {
            rules,
            table: Table::new(bytes),
            bytes_held: 0,
        })
    }

    fn winning_state(&self, root: R::State, budget: &Budget) -> Result<Option<R::State>, Halt> {
        if matches!(self.rules.judge(root), Judgement::MoverLoses) {
            return Ok(None);
        }
        let alone = budget.within(WORK_ON_ONE_THREAD, || {
            self.walk(root, &|work| budget.spend(work))
        });
        if !matches!(alone, Err(Halt::Allowance)) {
            return alone;
        }
        budget.afford(WORK_ON_ONE_THREAD)?;
        self.walk_together(root, budget)
    }

    /// The first thread to end, ends the others. Only this one answers to the budget.
    fn walk_together(&self, root: R::State, budget: &Budget) -> Result<Option<R::State>, Halt> {
        let result = OnceLock::new();
        let is_wanted = || match result.get() {
            Some(_) => Err(Halt::Enough),
            None => Ok(()),
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            for _ in 1..cores {
                let help = || {
                    let found = self.walk(root, &|_| is_wanted());
                    result.get_or_init(|| found);
                };
                // If no thread can be started, the search is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let found = self.walk(root, &|work| is_wanted().and_then(|()| budget.spend(work)));
            result.get_or_init(|| found).clone()
        })
    }

    fn walk(&self, root: R::State, check: &dyn Fn(u64) -> Flow) -> Result<Option<R::State>, Halt> {
        Walker::new(&self.rules, &self.table, check).winning_option(root, 0)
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
        let winning = self.winning_state(root, budget);
        // The table keeps to its own limit. This leaves that much less for what follows.
        let bytes = self.table.bytes();
        if budget.hold(bytes - self.bytes_held).is_ok() {
            self.bytes_held = bytes;
        }
        winning?
            .map(|state| self.option_of(part, player, state))
            .transpose()
    }
}
