//! A computation on a thread of its own. Dropping the job cancels it, and a panic ends it like any other halt.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::time::{Duration, Instant};

use super::{Budget, Halt, Limits, Watch};
use crate::text::{Msg, abridge, msg};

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

/// A result that can say why there is none.
pub trait Fallible: Send + Sync + 'static {
    fn halted(halt: Halt) -> Self;
}

impl<T: Send + Sync + 'static> Fallible for Result<T, Halt> {
    fn halted(halt: Halt) -> Self {
        Err(halt)
    }
}

impl<T: Send + Sync + 'static> Fallible for Result<T, Msg> {
    fn halted(halt: Halt) -> Self {
        Err(halt.cause())
    }
}

impl<T: Send + Sync + 'static> Fallible for Option<T> {
    fn halted(_: Halt) -> Self {
        None
    }
}

/// What the panics of the jobs that one thread started have said.
#[derive(Clone, Default)]
struct Crashes(Arc<Mutex<Vec<String>>>);

impl Crashes {
    fn list(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A test that met a panic fails, unless it took the news of it.
#[cfg(test)]
impl<T> Job<T> {
    fn fail_on_crashes() {
        let crashes = CRASHES
            .try_with(|crashes| crashes.list().clone())
            .unwrap_or_default();
        assert!(
            crashes.is_empty() || std::thread::panicking(),
            "a job panicked: {crashes:?}"
        );
    }
}

thread_local!(static CRASHES: Crashes = Crashes::default());

/// What to tell the user, once, about this thread's jobs that have panicked.
pub fn take_crashes() -> Vec<Msg> {
    let details = CRASHES.with(|crashes| std::mem::take(&mut *crashes.list()));
    details
        .iter()
        .map(|detail| msg!("job-crashed", detail = abridge(detail, 200)))
        .collect()
}

pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
    literal
        .or_else(|| panic.downcast_ref().cloned())
        .unwrap_or_default()
}

#[derive(Clone)]
pub struct Status {
    pub watch: Arc<Watch>,
    pub elapsed: Duration,
}

pub struct Job<T> {
    receiver: Mutex<mpsc::Receiver<T>>,
    result: OnceLock<T>,
    watch: Arc<Watch>,
    started: Instant,
}

impl<T: Fallible> Job<T> {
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
        let limits = Limits {
            time,
            memory: MEMORY.load(Relaxed),
            allowance,
            stack: Limits::DEEP_STACK,
        };
        let watch = Arc::<Watch>::default();
        let started = Instant::now();
        let (sender, receiver) = mpsc::channel();
        let crashes = CRASHES.with(Crashes::clone);
        let workers_watch = watch.clone();
        let work = move || {
            let result = panic::catch_unwind(AssertUnwindSafe(|| {
                task(&Budget::watched(limits, workers_watch))
            }));
            let result = result.unwrap_or_else(|panic| {
                crashes.list().push(panic_message(&*panic));
                T::halted(Halt::Crashed)
            });
            // Nobody listens to a job that was dropped.
            let _ = sender.send(result);
        };
        let early = match Limits::deep_thread().spawn(work) {
            Ok(_) => receiver.recv_timeout(grace).ok(),
            Err(_) => Some(T::halted(Halt::Memory)),
        };
        Self {
            receiver: Mutex::new(receiver),
            result: early.map_or_else(OnceLock::new, OnceLock::from),
            watch,
            started,
        }
    }
}

impl<T> Job<T> {
    pub fn result(&self) -> Option<&T> {
        if self.result.get().is_none()
            && let Ok(result) = self
                .receiver
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .try_recv()
        {
            self.result.get_or_init(|| result);
        }
        self.result.get()
    }

    /// Once the job in `slot` has ended, empties the slot and gives the result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.take_if(|job| job.result().is_some())?.result.take()
    }

    /// `None` once it has ended.
    pub fn status(&self) -> Option<Status> {
        self.result().is_none().then(|| Status {
            watch: self.watch.clone(),
            elapsed: self.started.elapsed(),
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.stop();
        #[cfg(test)]
        Self::fail_on_crashes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn crashed_job() -> Job<Result<(), Halt>> {
        let job = Job::spawn(|_| panic!("on purpose"));
        while job.status().is_some() {
            std::thread::yield_now();
        }
        job
    }

    #[test]
    fn dropping_a_job_frees_its_worker() {
        let (sender, receiver) = mpsc::channel();
        let job = Job::spawn(move |budget| {
            sender
                .send(std::iter::repeat_with(|| budget.spend(1)).find_map(Result::err))
                .ok()
        });
        assert!(job.status().is_some());
        drop(job);
        assert_eq!(receiver.recv(), Ok(Some(Halt::Stopped)));
    }

    #[test]
    fn a_job_that_panics_ends_with_a_message() {
        let job = crashed_job();
        assert_eq!(job.result(), Some(&Err(Halt::Crashed)));
        assert!(
            Msg::Joined(take_crashes())
                .say(Lang::En)
                .contains("on purpose")
        );
    }

    #[test]
    #[should_panic(expected = "a job panicked")]
    fn a_job_that_panics_fails_the_test_that_met_it() {
        crashed_job();
    }
}
