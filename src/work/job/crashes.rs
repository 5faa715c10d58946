//! The panics of jobs, kept for the thread that started them until it tells the user.

use std::any::Any;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::text::{Msg, abridge, msg};

/// The most characters of a panic's message that the user is shown.
const MOST_DETAIL: usize = 200;

thread_local!(static CRASHES: Crashes = Crashes::default());

/// What the panics of the jobs that one thread started have said. Its clones share one list.
#[derive(Clone, Default)]
pub(super) struct Crashes(Arc<Mutex<Vec<String>>>);

impl Crashes {
    pub(super) fn of_this_thread() -> Self {
        CRASHES.with(Self::clone)
    }

    pub(super) fn record(&self, panic: &(dyn Any + Send)) {
        self.messages().push(panic_message(panic));
    }

    fn messages(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What to tell the user, once, about this thread's jobs that have panicked.
pub fn take_crashes() -> Vec<Msg> {
    let details = CRASHES.with(|crashes| take(&mut *crashes.messages()));
    details
        .iter()
        .map(|detail| msg!("job-crashed", detail = abridge(detail, MOST_DETAIL)))
        .collect()
}

/// What a panic said, or nothing if its payload is not text.
pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    if let Some(&literal) = panic.downcast_ref::<&str>() {
        literal.to_owned()
    } else if let Some(formatted) = panic.downcast_ref::<String>() {
        formatted.clone()
    } else {
        String::new()
    }
}

/// Fails a test that met a panic, unless the test took the news of it or is failing already.
#[cfg(test)]
pub(super) fn fail_test_on_crashes() {
    // A job may be dropped as its thread ends, when the list is already gone.
    let Ok(messages) = CRASHES.try_with(|crashes| crashes.messages().clone()) else {
        return;
    };
    if !std::thread::panicking() {
        assert!(messages.is_empty(), "a job panicked: {messages:?}");
    }
}
