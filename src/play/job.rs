//! A computation on a thread of its own. Dropping the job cancels it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use crate::math::{Budget, Limits, Watch};

static MEMORY: AtomicUsize = AtomicUsize::new(1 << 30);

/// Sets the memory, in bytes, that each job may use.
pub fn limit_memory(bytes: usize) {
    MEMORY.store(bytes, Relaxed);
}

/// Most jobs end within this wait, and so never flash a progress bar.
const GRACE: Duration = Duration::from_millis(4);
/// Smaller than a command's, since a result is shown only once its job has ended.
const ALLOWANCE: u64 = 1_000_000;
/// What fits in a frame.
const HASTY_ALLOWANCE: u64 = 15_000;

#[derive(Clone)]
pub struct Status {
    pub watch: Arc<Watch>,
    pub elapsed: Duration,
}

pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    watch: Arc<Watch>,
    started: Instant,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn spawn(task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::timed(None, task)
    }

    pub fn timed(time: Option<Duration>, task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::start(time, GRACE, ALLOWANCE, task)
    }

    /// Does hardly any optional work, so that a verdict is not kept waiting.
    pub fn hasty(time: Option<Duration>, task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::start(time, GRACE, HASTY_ALLOWANCE, task)
    }

    /// For work that is asked for frame after frame, and so must never hold one up.
    pub fn behind(task: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::start(None, Duration::ZERO, ALLOWANCE, task)
    }

    fn start(
        time: Option<Duration>,
        grace: Duration,
        allowance: u64,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let job = Self { result: Arc::default(), watch: Arc::default(), started: Instant::now() };
        let (result, watch, (alive, ended)) = (job.result.clone(), job.watch.clone(), mpsc::channel::<()>());
        let limits = Limits { time, memory: MEMORY.load(Relaxed), allowance, stack: Limits::DEEP_STACK };
        // If the system has no thread to give, the job stays unfinished and the window goes on.
        let _ = Limits::deep_thread().spawn(move || {
            result.get_or_init(|| task(&Budget::watched(limits, watch)));
            drop(alive);
        });
        let _ = ended.recv_timeout(grace);
        job
    }
}

impl<T> Job<T> {
    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }

    /// `None` once it has ended.
    pub fn status(&self) -> Option<Status> {
        self.result().is_none().then(|| Status { watch: self.watch.clone(), elapsed: self.started.elapsed() })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Halt;

    #[test]
    fn dropping_a_job_frees_its_worker() {
        let (sender, receiver) = mpsc::channel();
        let job =
            Job::spawn(move |budget| sender.send(std::iter::repeat_with(|| budget.spend(1)).find_map(Result::err)));
        assert!(job.status().is_some());
        drop(job);
        assert_eq!(receiver.recv(), Ok(Some(Halt::Stopped)));
    }
}
