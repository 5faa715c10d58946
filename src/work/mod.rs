//! Bounded computation: budgets, the reasons for which work halts, and jobs on other threads.

mod budget;
mod halt;
mod job;
mod thread;

pub use budget::{Budget, Limits, Watch};
pub use halt::{Flow, Halt, until_enough};
pub use job::{Job, JobResult, JobStatus, limit_job_memory, panic_message, take_crashes};
pub use thread::{FrameGuard, MemoryMeter};
