//! Bounds on the time, memory and work of a computation, and the means to stop it from another thread.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Flow, Halt};
use super::{FrameGuard, MemoryMeter};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: usize,
    /// The work allowed for values and moves once the outcome is known. A unit is about one move examined.
    pub allowance: u64,
    /// The bytes of its thread's stack that a computation may use.
    pub stack: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Some(Duration::from_secs(60)),
            memory: 1 << 30,
            allowance: 20_000_000,
            stack: 400 << 10,
        }
    }
}

impl Limits {
    /// What `stack` may be on a `deep_thread`.
    pub const DEEP_STACK: usize = 24 << 20;

    pub fn deep_thread() -> std::thread::Builder {
        std::thread::Builder::new().stack_size(Self::DEEP_STACK + (4 << 20))
    }
}

/// What another thread sees of a running computation.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: AtomicBool,
    work: AtomicU64,
    /// How far a task that knows its length has come, and that length.
    progress: [AtomicU64; 2],
}

impl Watch {
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn progress(&self) -> Option<(u64, u64)> {
        Some((
            self.progress[0].load(Relaxed),
            self.progress[1].load(Relaxed),
        ))
        .filter(|&(_, total)| total > 0)
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }
}

pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
    watch: Arc<Watch>,
    work: Cell<u64>,
    ceiling: Cell<u64>,
    next_look: Cell<u64>,
    /// What has been announced by `hold`. It refuses before memory is taken; the meter catches the rest.
    held: Cell<usize>,
    meter: MemoryMeter,
    stack_base: usize,
}

#[inline(always)]
fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}

impl Budget {
    /// Reading the clock costs more than examining a move.
    const WORK_BETWEEN_LOOKS: u64 = 512;
    /// For what is loaded at its first use, such as the messages and the engine for scripts.
    const UNCOUNTED_MEMORY: usize = 16 << 20;
    const WELL_WITHIN_A_FRAME: Duration = Duration::from_millis(4);

    pub fn new(limits: Limits) -> Self {
        Self::watched(limits, Arc::default())
    }

    pub fn watched(limits: Limits, watch: Arc<Watch>) -> Self {
        Self {
            limits,
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            watch,
            work: Cell::new(0),
            ceiling: Cell::new(u64::MAX),
            next_look: Cell::new(Self::WORK_BETWEEN_LOOKS),
            held: Cell::new(0),
            meter: MemoryMeter::start(),
            stack_base: stack_address(),
        }
    }

    /// A new budget that stops when this one is stopped.
    pub fn fresh(&self, time: Duration) -> Self {
        Self::watched(
            Limits {
                time: Some(time),
                ..self.limits
            },
            self.watch.clone(),
        )
    }

    /// A budget with the same deadline, for a task whose memory is freed when it ends.
    pub fn sibling(&self) -> Self {
        Self {
            deadline: self.deadline,
            ..Self::watched(self.limits, self.watch.clone())
        }
    }

    /// A budget that is stopped with this one, but allows as much optional work as a command does.
    pub fn thorough(&self) -> Self {
        let limits = Limits {
            allowance: Limits::default().allowance,
            ..self.limits
        };
        Self {
            limits,
            ..self.sibling()
        }
    }

    /// For a small question that can go unanswered. While the window waits for it, it has a deadline too.
    pub fn brief() -> Self {
        let time = FrameGuard::is_under_way().then_some(Self::WELL_WITHIN_A_FRAME);
        let budget = Self::new(Limits {
            time,
            memory: 32 << 20,
            allowance: 20_000,
            ..Limits::default()
        });
        budget.ceiling.set(50_000);
        budget
    }

    /// Drops a search's tables. That takes a while, so after Stop another thread does it.
    pub fn discard(&self, tables: impl Send + 'static) {
        if self.watch.stopped.load(Relaxed) && self.work.get() > 100_000 {
            let _ = std::thread::Builder::new().spawn(move || drop(tables));
        }
    }

    pub fn allowance(&self) -> u64 {
        self.limits.allowance
    }

    pub fn spent(&self) -> u64 {
        self.work.get()
    }

    /// Call on entering a recursive function, on the thread that made the budget.
    #[inline]
    pub fn descend(&self) -> Flow {
        if self.stack_base.abs_diff(stack_address()) > self.limits.stack {
            Err(Halt::TooDeep)
        } else {
            self.spend(1)
        }
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Flow {
        self.afford(work)?;
        let total = self.work.get().saturating_add(work);
        self.work.set(total);
        if total >= self.next_look.get() {
            self.watch.work.store(total, Relaxed);
            if self.watch.stopped.load(Relaxed) {
                return Err(Halt::Stopped);
            }
            if self
                .deadline
                .is_some_and(|deadline| Instant::now() > deadline)
            {
                return Err(Halt::Time);
            }
            if self.meter.bytes().saturating_sub(Self::UNCOUNTED_MEMORY) > self.limits.memory {
                return Err(Halt::Memory);
            }
            self.next_look
                .set(total.saturating_add(Self::WORK_BETWEEN_LOOKS));
        }
        Ok(())
    }

    /// The longest task so far is the one whose progress is shown.
    pub fn report(&self, done: u64, total: u64) {
        if total >= self.watch.progress[1].load(Relaxed) {
            self.watch
                .progress
                .iter()
                .zip([done, total])
                .for_each(|(cell, value)| cell.store(value, Relaxed));
        }
    }

    /// A test of this budget for code that cannot borrow it. It is given the work done since this call.
    pub fn alarm(&self) -> impl Fn(u64) -> Flow + 'static {
        let (watch, deadline, left) = (
            self.watch.clone(),
            self.deadline,
            self.ceiling.get().saturating_sub(self.work.get()),
        );
        move |work| match () {
            () if watch.stopped.load(Relaxed) => Err(Halt::Stopped),
            () if work > left => Err(Halt::Allowance),
            () if deadline.is_some_and(|deadline| Instant::now() > deadline) => Err(Halt::Time),
            () => Ok(()),
        }
    }

    /// Refuses at once what is known to need more than the allowance.
    pub fn afford(&self, work: u64) -> Flow {
        if self.work.get().saturating_add(work) > self.ceiling.get() {
            Err(Halt::Allowance)
        } else {
            Ok(())
        }
    }

    /// Call before allocating.
    pub fn hold(&self, bytes: usize) -> Flow {
        let total = self.held.get().saturating_add(bytes);
        if total > self.limits.memory {
            return Err(Halt::Memory);
        }
        self.held.set(total);
        Ok(())
    }

    pub fn release(&self, bytes: usize) {
        self.held.set(self.held.get().saturating_sub(bytes));
    }

    /// Runs something optional, within the fixed allowance.
    pub fn allow<T>(&self, task: impl FnOnce() -> T) -> T {
        self.within(self.limits.allowance, task)
    }

    /// As `allow`, for a task that may have to go over the work done so far once more.
    pub fn allow_again<T>(&self, task: impl FnOnce() -> T) -> T {
        self.within(
            self.limits
                .allowance
                .saturating_add(self.work.get().saturating_mul(2)),
            task,
        )
    }

    pub fn within<T>(&self, work: u64, task: impl FnOnce() -> T) -> T {
        let outer = self.ceiling.get();
        self.ceiling
            .set(outer.min(self.work.get().saturating_add(work)));
        let result = task();
        self.ceiling.set(outer);
        result
    }
}
