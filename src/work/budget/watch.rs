//! Following a computation, and stopping it, from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// What another thread sees of a running computation. Its figures may lag a little.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: AtomicBool,
    work: AtomicU64,
    /// How far a task that knows its length has come.
    done: AtomicU64,
    /// That length, or 0 while no task has reported one.
    total: AtomicU64,
}

impl Watch {
    /// Makes the computation halt the next time that its budget checks its limits.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// How far the longest task so far has come, and its length. `None` if no task knows its
    /// length.
    pub fn progress(&self) -> Option<(u64, u64)> {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed);
        (total > 0).then_some((done, total))
    }

    /// The units of work spent so far.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    #[inline]
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    #[inline]
    pub(super) fn set_work(&self, work: u64) {
        self.work.store(work, Relaxed);
    }

    /// Ignores a task that is shorter than one reported before.
    pub(super) fn set_progress(&self, done: u64, total: u64) {
        if total >= self.total.load(Relaxed) {
            self.done.store(done, Relaxed);
            self.total.store(total, Relaxed);
        }
    }
}
