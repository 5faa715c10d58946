//! One thread's depth-first search.
//!
//! The mover wins if some option is lost for the opponent, so the most promising option is tried
//! first and the rest only if it fails. All threads walk the same tree. They part where every
//! option must be tried, because each puts off an option that another has begun (Weill's ABDADA).

use std::ops::Range;

use pulp::{Arch, Simd, WithSimd};

use super::table::{Finding, Table};
use super::{BATCH, Judgement, SearchRules};
use crate::work::{Flow, Halt};

/// Threads share out the options only so many moves from the start. Deeper down, the positions are
/// too quick to search to be worth announcing.
const DEEPEST_SHARED: usize = 7;
/// The limits are checked each time that so many options have been judged.
const OPTIONS_BETWEEN_CHECKS: u64 = 256;
/// Each move empties a cell, and a word has no more cells than this.
const LONGEST_PLAY: usize = 128;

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
    /// By depth, the moves that last won outright there. One often wins in the next position too.
    killers: Vec<[Option<R::Move>; BATCH]>,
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
            killers: vec![[None; BATCH]; LONGEST_PLAY + 1],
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
        let rules = self.rules;
        let winning = match self.list_candidates(state, rules.moves(state)) {
            Some(play) => {
                self.killers[depth].rotate_right(1);
                self.killers[depth][0] = Some(play);
                Some(rules.after(state, play))
            }
            None => {
                self.check_limits()?;
                self.try_candidates(start, depth)?
            }
        };
        self.candidates.truncate(start);
        Ok(winning)
    }

    /// Adds the open options among `moves` to the list, or returns a move that wins outright.
    fn list_candidates(
        &mut self,
        state: R::State,
        moves: impl Iterator<Item = R::Move>,
    ) -> Option<R::Move> {
        self.processor.dispatch(Listing {
            walker: self,
            state,
            moves,
        })
    }

    /// Trying these first spares most positions both the table and the list of their moves.
    fn is_won_by_a_killer(&mut self, state: R::State, depth: usize) -> bool {
        let start = self.candidates.len();
        let rules = self.rules;
        let killers = self.killers[depth].into_iter().flatten();
        let winning =
            self.list_candidates(state, killers.filter(|&play| rules.allows(state, play)));
        self.candidates.truncate(start);
        winning.is_some()
    }

    fn try_candidates(&mut self, start: usize, depth: usize) -> Result<Option<R::State>, Halt> {
        let listed = self.candidates.len();
        let mut index = start;
        while index < self.candidates.len() {
            self.bring_forward(index - start, index..listed);
            let candidate = self.candidates[index];
            let is_first = index == start;
            let may_wait = !is_first && index < listed;
            index += 1;
            if !is_first && self.is_won_by_a_killer(candidate.state, depth + 1) {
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

    /// Puts the best of the `untried` candidates first, after so many `failures`. The first nearly
    /// always wins if any does, so the others are sorted only when it has failed.
    fn bring_forward(&mut self, failures: usize, untried: Range<usize>) {
        match failures {
            0 => {
                let untried = &mut self.candidates[untried];
                let best = (0..untried.len()).min_by_key(|&index| untried[index].prospects);
                untried.swap(0, best.unwrap_or(0));
            }
            1 => self.candidates[untried].sort_by_key(|candidate| candidate.prospects),
            _ => {}
        }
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

/// The judging of some of a position's moves. It is compiled for each kind of processor, since only
/// some can work on a whole batch in one instruction.
struct Listing<'w, 'a, R: SearchRules, M> {
    walker: &'w mut Walker<'a, R>,
    state: R::State,
    moves: M,
}

impl<R: SearchRules, M: Iterator<Item = R::Move>> WithSimd for Listing<'_, '_, R, M> {
    type Output = Option<R::Move>;

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, _: S) -> Self::Output {
        let walker = self.walker;
        while let Some(first) = self.moves.next() {
            // A batch that is not full is padded with its first move.
            let mut batch = [first; BATCH];
            let mut count = 1;
            for (place, play) in batch[1..].iter_mut().zip(&mut self.moves) {
                *place = play;
                count += 1;
            }
            let mut options = [self.state; BATCH];
            for index in 0..BATCH {
                options[index] = walker.rules.after(self.state, batch[index]);
            }
            walker.judged += count as u64;
            let judgements = walker.rules.judge(&options);
            for index in 0..count {
                let Judgement {
                    mover_wins,
                    mover_loses,
                    prospects,
                } = judgements[index];
                if mover_loses {
                    return Some(batch[index]);
                }
                if !mover_wins {
                    walker.candidates.push(Candidate {
                        state: options[index],
                        prospects,
                    });
                }
            }
        }
        None
    }
}
