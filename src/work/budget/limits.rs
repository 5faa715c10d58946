//! The limits that a budget enforces.

use std::thread;
use std::time::Duration;

/// What a computation may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// `None` means that there is no deadline.
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: usize,
    /// The work allowed for values and moves once the outcome is known. A unit is about one move
    /// examined.
    pub allowance: u64,
    /// The bytes of its thread's stack that a computation may use.
    pub stack: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Some(Duration::from_secs(60)),
            memory: Self::DEFAULT_MEMORY,
            allowance: 20_000_000,
            stack: Self::ORDINARY_STACK,
        }
    }
}

impl Limits {
    pub const DEFAULT_MEMORY: usize = 1 << 30;
    /// What `stack` may be on a `deep_thread`.
    pub const DEEP_STACK: usize = 24 << 20;
    /// What `stack` may be on any other thread.
    const ORDINARY_STACK: usize = 400 << 10;
    /// For the frames above the budget, and those below the last check of the stack.
    const SPARE_STACK: usize = 4 << 20;

    /// A builder of a thread whose stack has room for `DEEP_STACK`.
    pub fn deep_thread() -> thread::Builder {
        thread::Builder::new().stack_size(Self::DEEP_STACK + Self::SPARE_STACK)
    }
}
