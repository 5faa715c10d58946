//! Bounds on the time, memory and work of a computation, and the means to stop it from another
//! thread.

mod limits;
mod watch;

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{ptr, thread};

pub use limits::Limits;
pub use watch::Watch;

use super::{Flow, FrameGuard, Halt, MemoryMeter};

/// Reading the clock costs more than examining a move.
const WORK_BETWEEN_CHECKS: u64 = 512;
/// For what is loaded at its first use, such as the messages and the engine for scripts.
const UNCOUNTED_MEMORY: usize = 16 << 20;
/// The tables of a search that did no more work than this are quick to drop.
const WORK_OF_SMALL_SEARCH: u64 = 100_000;

/// Well within a frame.
const BRIEF_TIME: Duration = Duration::from_millis(4);
const BRIEF_MEMORY: usize = 32 << 20;
const BRIEF_ALLOWANCE: u64 = 20_000;
/// All the work of a brief budget, optional or not.
const BRIEF_WORK: u64 = 50_000;

/// The account of one computation against its `Limits`.
///
/// Nothing is interrupted from outside: the computation calls `spend`, `descend` and `hold` as it
/// goes, and passes on the halts that they give. A budget measures the stack and the memory of the
/// thread that made it, so it must be used on that thread.
pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
    watch: Arc<Watch>,
    /// The units spent so far.
    work: Cell<u64>,
    /// What `work` may not exceed. It is lowered while an optional task runs.
    ceiling: Cell<u64>,
    /// The `work` at which the watch, the clock and the meter are next checked.
    next_check: Cell<u64>,
    /// The bytes announced by `hold`. It refuses before memory is taken; the meter catches the
    /// rest.
    held: Cell<usize>,
    meter: MemoryMeter,
    /// Where the stack stood when the budget was made.
    stack_base: usize,
}

/// An address in the caller's frame.
#[inline(always)]
fn stack_address() -> usize {
    let marker = 0u8;
    ptr::from_ref(&marker).addr()
}

#[inline]
fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() > deadline)
}

impl Budget {
    /// A budget that no other thread can stop. Its time starts now.
    pub fn new(limits: Limits) -> Self {
        Self::watched(limits, Arc::default())
    }

    /// A budget that reports to `watch`, and is stopped through it. Its time starts now.
    pub fn watched(limits: Limits, watch: Arc<Watch>) -> Self {
        // A time too long for the clock is no limit at all.
        let deadline = limits
            .time
            .and_then(|time| Instant::now().checked_add(time));
        Self {
            limits,
            deadline,
            watch,
            work: Cell::new(0),
            ceiling: Cell::new(u64::MAX),
            next_check: Cell::new(WORK_BETWEEN_CHECKS),
            held: Cell::new(0),
            meter: MemoryMeter::start(),
            stack_base: stack_address(),
        }
    }

    /// For a small question that can go unanswered. While the window waits for it, it has a
    /// deadline too.
    pub fn brief() -> Self {
        let budget = Self::new(Limits {
            time: FrameGuard::is_drawing().then_some(BRIEF_TIME),
            memory: BRIEF_MEMORY,
            allowance: BRIEF_ALLOWANCE,
            ..Limits::default()
        });
        budget.ceiling.set(BRIEF_WORK);
        budget
    }

    /// A new budget with the same deadline, for a task whose memory is freed when it ends. It stops
    /// when this one is stopped.
    pub fn sibling(&self) -> Self {
        Self {
            deadline: self.deadline,
            ..Self::watched(self.limits, self.watch.clone())
        }
    }

    /// A sibling that has `time` from now, whatever this budget's deadline is.
    pub fn sibling_with_time(&self, time: Duration) -> Self {
        let limits = Limits {
            time: Some(time),
            ..self.limits
        };
        Self::watched(limits, self.watch.clone())
    }

    /// A sibling that allows as much optional work as a command does.
    pub fn sibling_with_full_allowance(&self) -> Self {
        let limits = Limits {
            allowance: Limits::default().allowance,
            ..self.limits
        };
        Self {
            limits,
            ..self.sibling()
        }
    }

    /// The units of work that an optional task may spend.
    pub fn allowance(&self) -> u64 {
        self.limits.allowance
    }

    /// The units of work spent so far.
    pub fn spent(&self) -> u64 {
        self.work.get()
    }

    /// Call on entering a recursive function. It spends one unit, and halts the recursion before
    /// the stack can overflow.
    #[inline]
    pub fn descend(&self) -> Flow {
        if self.stack_base.abs_diff(stack_address()) > self.limits.stack {
            Err(Halt::TooDeep)
        } else {
            self.spend(1)
        }
    }

    /// Counts `work` units, and every so often checks the other limits.
    #[inline]
    pub fn spend(&self, work: u64) -> Flow {
        self.afford(work)?;
        let total = self.work.get().saturating_add(work);
        self.work.set(total);
        if total >= self.next_check.get() {
            self.watch.set_work(total);
            // After a halt the next check stays due, so a caller that goes on is halted again.
            self.check_limits()?;
            self.next_check
                .set(total.saturating_add(WORK_BETWEEN_CHECKS));
        }
        Ok(())
    }

    #[inline]
    fn check_limits(&self) -> Flow {
        if self.watch.is_stopped() {
            Err(Halt::Stopped)
        } else if has_passed(self.deadline) {
            Err(Halt::Time)
        } else if self.meter.bytes().saturating_sub(UNCOUNTED_MEMORY) > self.limits.memory {
            Err(Halt::Memory)
        } else {
            Ok(())
        }
    }

    /// Refuses at once what is known to need more work than is left. It spends nothing.
    pub fn afford(&self, work: u64) -> Flow {
        if self.work.get().saturating_add(work) > self.ceiling.get() {
            Err(Halt::Allowance)
        } else {
            Ok(())
        }
    }

    /// A test of this budget for code that cannot borrow it. It is given the work done since this
    /// call. It spends nothing, and does not look at memory.
    pub fn detached_check(&self) -> impl Fn(u64) -> Flow + 'static {
        let watch = self.watch.clone();
        let deadline = self.deadline;
        let work_left = self.ceiling.get().saturating_sub(self.work.get());
        move |work| {
            if watch.is_stopped() {
                Err(Halt::Stopped)
            } else if work > work_left {
                Err(Halt::Allowance)
            } else if has_passed(deadline) {
                Err(Halt::Time)
            } else {
                Ok(())
            }
        }
    }

    /// Says how far a task has come. The longest task so far is the one whose progress is shown.
    pub fn report_progress(&self, done: u64, total: u64) {
        self.watch.set_progress(done, total);
    }

    /// Call before allocating `bytes`. If it refuses, they are not counted.
    pub fn hold(&self, bytes: usize) -> Flow {
        let total = self.held.get().saturating_add(bytes);
        if total > self.limits.memory {
            return Err(Halt::Memory);
        }
        self.held.set(total);
        Ok(())
    }

    /// The bytes that may still be held.
    pub fn spare_memory(&self) -> usize {
        let used = self.held.get().max(self.meter.bytes());
        self.limits.memory.saturating_sub(used)
    }

    /// Gives back bytes that were held.
    pub fn release(&self, bytes: usize) {
        self.held.set(self.held.get().saturating_sub(bytes));
    }

    /// Drops a search's tables. That takes a while, so after Stop another thread does it.
    pub fn discard(&self, tables: impl Send + 'static) {
        if self.watch.is_stopped() && self.work.get() > WORK_OF_SMALL_SEARCH {
            // If no thread can be started, the tables are dropped here with the closure.
            let _ = thread::Builder::new().spawn(move || drop(tables));
        }
    }

    /// Runs something optional, within the fixed allowance.
    pub fn within_allowance<T>(&self, task: impl FnOnce() -> T) -> T {
        self.within(self.limits.allowance, task)
    }

    /// Runs something optional that may have to go over the work done so far once more. It gets
    /// twice that work on top of the fixed allowance.
    pub fn within_allowance_and_rework<T>(&self, task: impl FnOnce() -> T) -> T {
        let rework = self.work.get().saturating_mul(2);
        self.within(self.limits.allowance.saturating_add(rework), task)
    }

    /// Runs `task` with at most `work` more units, or fewer if an enclosing task has fewer left.
    /// Beyond that, spending gives `Halt::Allowance`.
    pub fn within<T>(&self, work: u64, task: impl FnOnce() -> T) -> T {
        let outer_ceiling = self.ceiling.get();
        let own_ceiling = self.work.get().saturating_add(work);
        self.ceiling.set(outer_ceiling.min(own_ceiling));
        let result = task();
        self.ceiling.set(outer_ceiling);
        result
    }
}
