//! A computation on a thread of its own. Dropping the job cancels it, and a panic ends it like any
//! other halt.

mod crashes;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::time::{Duration, Instant};

use crashes::Crashes;
pub use crashes::{panic_message, take_crashes};

use super::{Budget, Halt, Limits, Watch};
use crate::text::Msg;

/// Most jobs end within this wait, and so never flash a progress bar.
const FIRST_WAIT: Duration = Duration::from_millis(4);
/// Smaller than a command's, since a result is shown only once its job has ended.
const ALLOWANCE: u64 = 1_000_000;
/// What fits in a frame.
const SMALL_ALLOWANCE: u64 = 15_000;

static MEMORY_LIMIT: AtomicUsize = AtomicUsize::new(Limits::DEFAULT_MEMORY);

/// Sets the memory, in bytes, that each job may use.
pub fn limit_job_memory(bytes: usize) {
    MEMORY_LIMIT.store(bytes, Relaxed);
}

/// A result that can stand for a job which panicked, or whose thread could not be started.
pub trait JobResult: Send + Sync + 'static {
    fn halted(halt: Halt) -> Self;
}

impl<T: Send + Sync + 'static> JobResult for Result<T, Halt> {
    fn halted(halt: Halt) -> Self {
        Err(halt)
    }
}

impl<T: Send + Sync + 'static> JobResult for Result<T, Msg> {
    fn halted(halt: Halt) -> Self {
        Err(halt.cause())
    }
}

/// For work whose caller has no use for the cause. A panic is still told, by `take_crashes`.
impl<T: Send + Sync + 'static> JobResult for Option<T> {
    fn halted(_: Halt) -> Self {
        None
    }
}

/// A job that is still running, as the window shows it.
#[derive(Clone)]
pub struct JobStatus {
    pub watch: Arc<Watch>,
    pub elapsed: Duration,
}

/// A task that runs on another thread with a budget of its own, and in the end its result.
///
/// Dropping a job stops its budget, and the task then halts by itself. So whoever leaves a position
/// needs no clean-up, and nobody waits for the thread.
pub struct Job<T> {
    /// The lock only lets a job be shared between threads, which a bare receiver cannot be.
    receiver: Mutex<mpsc::Receiver<T>>,
    result: OnceLock<T>,
    watch: Arc<Watch>,
    started: Instant,
}

impl<T: JobResult> Job<T> {
    /// Starts `task` with no deadline, and waits a moment in case it ends at once.
    pub fn spawn(task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::timed(None, task)
    }

    /// As `spawn`, but the task halts after `time`, if that is given.
    pub fn timed(time: Option<Duration>, task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::start(job_limits(time, ALLOWANCE), FIRST_WAIT, task)
    }

    /// As `timed`, but it does hardly any optional work, so that a verdict is not kept waiting.
    pub fn with_small_allowance(
        time: Option<Duration>,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        Self::start(job_limits(time, SMALL_ALLOWANCE), FIRST_WAIT, task)
    }

    /// For work that is asked for frame after frame, and so must never hold one up.
    pub fn spawn_without_waiting(task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::start(job_limits(None, ALLOWANCE), Duration::ZERO, task)
    }

    /// Starts the thread, and waits up to `wait` for its result.
    fn start(
        limits: Limits,
        wait: Duration,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let watch = Arc::<Watch>::default();
        let started = Instant::now();
        let (sender, receiver) = mpsc::channel();
        let crashes = Crashes::of_this_thread();
        let workers_watch = watch.clone();
        let (detaching, detached) = mpsc::channel::<()>();
        let worker = Limits::deep_thread().spawn(move || {
            // The budget is made here, so that it measures this thread's stack and memory.
            let result =
                catching_panics(&crashes, || task(&Budget::watched(limits, workers_watch)));
            // Nobody listens to a job that was dropped.
            let _ = sender.send(result);
            let _ = detached.recv();
        });
        // glibc can crash if a thread with a large stack ends while it is being detached, so this
        // one is kept until that is over.
        let spawned = worker.map(drop);
        drop(detaching);
        let early_result = match spawned {
            Ok(()) => receiver.recv_timeout(wait).ok(),
            // A system refuses a thread when it has no room for the deep stack.
            Err(_) => Some(T::halted(Halt::Memory)),
        };
        Self {
            receiver: Mutex::new(receiver),
            result: early_result.map_or_else(OnceLock::new, OnceLock::from),
            watch,
            started,
        }
    }
}

fn job_limits(time: Option<Duration>, allowance: u64) -> Limits {
    Limits {
        time,
        memory: MEMORY_LIMIT.load(Relaxed),
        allowance,
        stack: Limits::DEEP_STACK,
    }
}

/// Runs `task`. If it panics, that is recorded in `crashes` and the result is `Halt::Crashed`.
fn catching_panics<T: JobResult>(crashes: &Crashes, task: impl FnOnce() -> T) -> T {
    match panic::catch_unwind(AssertUnwindSafe(task)) {
        Ok(result) => result,
        Err(panic) => {
            crashes.record(&*panic);
            T::halted(Halt::Crashed)
        }
    }
}

impl<T> Job<T> {
    /// `None` while it is running. This never waits for the task.
    pub fn result(&self) -> Option<&T> {
        if self.result.get().is_none() {
            let receiver = self.receiver.lock().unwrap_or_else(PoisonError::into_inner);
            if let Ok(result) = receiver.try_recv() {
                return Some(self.result.get_or_init(|| result));
            }
        }
        self.result.get()
    }

    /// Once the job in `slot` has ended, empties the slot and gives the result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let has_ended = slot.as_ref().is_some_and(|job| job.result().is_some());
        if !has_ended {
            return None;
        }
        let mut job = slot.take()?;
        job.result.take()
    }

    /// `None` once it has ended.
    pub fn status(&self) -> Option<JobStatus> {
        if self.result().is_some() {
            return None;
        }
        Some(JobStatus {
            watch: self.watch.clone(),
            elapsed: self.started.elapsed(),
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.stop();
        #[cfg(test)]
        crashes::fail_test_on_crashes();
    }
}
