//! One thread's depth-first search.
//!
//! The mover wins if some option is lost for the opponent, so the most promising option is tried
//! first and the rest only if it fails. All threads walk the same tree. They part where every option
//! must be tried, because each puts off an option that another has begun (Weill's ABDADA).

use pulp::{Arch, Simd, WithSimd};

use super::table::{Finding, Table};
use super::{Judgement, SearchRules};
use crate::work::{Flow, Halt};

/// Threads share out the options only so many moves from the start. Deeper down, the positions are
/// too quick to search to be worth announcing.
const DEEPEST_SHARED: usize = 7;
/// The limits are checked each time that so many options have been judged.
const OPTIONS_BETWEEN_CHECKS: u64 = 256;

/// An option that its bounds do not settle.
#[derive(Clone, Copy)]
struct Candidate<S> {
    state: S,
    /// How good it looks for the opponent, who moves next.
    prospects: i32,
}

/// The state of one thread.
pub struct Walker<'a, R: SearchRules> {
    rules: &'a R,
    table: &'a Table<R::Key>,
    /// It is given the work done since it was last called, and may halt the search.
    check: &'a dyn Fn(u64) -> Flow,
    /// The options of every position on the path, one list after another.
    candidates: Vec<Candidate<R::State>>,
    judged: u64,
    judged_at_last_check: u64,
    processor: Arch,
}

impl<'a, R: SearchRules> Walker<'a, R> {
    pub fn new(rules: &'a R, table: &'a Table<R::Key>, check: &'a dyn Fn(u64) -> Flow) -> Self {
        Self {
            rules,
            table,
            check,
            candidates: Vec::new(),
            judged: 0,
            judged_at_last_check: 0,
            processor: Arch::new(),
        }
    }

    /// An option of `state` that the opponent loses. `depth` counts the moves from the start.
    pub fn winning_option(
        &mut self,
        state: R::State,
        depth: usize,
    ) -> Result<Option<R::State>, Halt> {
        let start = self.candidates.len();
        let mut winning = self.list_candidates(state);
        if winning.is_none() {
            self.check_limits()?;
            winning = self.try_candidates(start, depth)?;
        }
        self.candidates.truncate(start);
        Ok(winning)
    }

    /// Adds the open options to the list, the best first, or returns one that wins outright.
    fn list_candidates(&mut self, state: R::State) -> Option<R::State> {
        let start = self.candidates.len();
        let winning = self.processor.dispatch(Listing {
            walker: self,
            state,
        });
        self.candidates[start..].sort_by_key(|candidate| candidate.prospects);
        winning
    }

    fn try_candidates(&mut self, start: usize, depth: usize) -> Result<Option<R::State>, Halt> {
        let listed = self.candidates.len();
        let mut index = start;
        while let Some(&candidate) = self.candidates.get(index) {
            let may_wait = index > start && index < listed;
            index += 1;
            let (rules, state) = (self.rules, candidate.state);
            if self.processor.dispatch(WinTest { rules, state }) {
                continue;
            }
            let key = self.rules.key(candidate.state);
            let opponent_wins = match self.table.find(key) {
                Finding::MoverWins => true,
                Finding::MoverLoses => false,
                Finding::Begun if may_wait => {
                    self.candidates.push(candidate);
                    continue;
                }
                Finding::Begun | Finding::Nothing => self.wins(candidate.state, key, depth + 1)?,
            };
            if !opponent_wins {
                return Ok(Some(candidate.state));
            }
        }
        Ok(None)
    }

    fn wins(&mut self, state: R::State, key: R::Key, depth: usize) -> Result<bool, Halt> {
        if depth <= DEEPEST_SHARED {
            self.table.store(key, Finding::Begun, u64::MAX);
        }
        let judged_before = self.judged;
        let wins = self.winning_option(state, depth)?.is_some();
        let finding = if wins {
            Finding::MoverWins
        } else {
            Finding::MoverLoses
        };
        self.table.store(key, finding, self.judged - judged_before);
        Ok(wins)
    }

    fn check_limits(&mut self) -> Flow {
        let unreported = self.judged - self.judged_at_last_check;
        if unreported < OPTIONS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.judged_at_last_check = self.judged;
        (self.check)(unreported)
    }
}

// These two tasks are compiled for each kind of processor, since only some can count the bits of a
// word in one instruction. A closure would not be inlined, and so would not be.

/// The judging of one position's options.
struct Listing<'w, 'a, R: SearchRules> {
    walker: &'w mut Walker<'a, R>,
    state: R::State,
}

impl<R: SearchRules> WithSimd for Listing<'_, '_, R> {
    type Output = Option<R::State>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Self::Output {
        let walker = self.walker;
        for state in walker.rules.options(self.state) {
            walker.judged += 1;
            match walker.rules.judge(state) {
                Judgement::MoverLoses => return Some(state),
                Judgement::Open { prospects } => {
                    walker.candidates.push(Candidate { state, prospects })
                }
            }
        }
        None
    }
}

/// The test of whether one position is plainly won.
struct WinTest<'a, R: SearchRules> {
    rules: &'a R,
    state: R::State,
}

impl<R: SearchRules> WithSimd for WinTest<'_, R> {
    type Output = bool;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> bool {
        self.rules.is_plainly_won(self.state)
    }
}
