//! The material of a step that the engine must work out before the learner can begin.

use crate::lesson::{Feedback, SharedState};
use crate::work::{Budget, Halt, Job, JobStatus};

/// A `T` that a job is making, or has made, or could not make.
pub enum Preparation<T> {
    Running(Job<Result<T, Halt>>),
    Ready(T),
    Failed,
}

impl<T: Clone + Send + Sync + 'static> Preparation<T> {
    pub fn spawn(prepare: impl FnOnce(&Budget) -> Result<T, Halt> + Send + 'static) -> Self {
        Self::Running(Job::spawn(prepare))
    }

    /// Takes in the job's result, and returns whether it did. A halt becomes the feedback.
    pub fn poll(&mut self, shared: &mut SharedState) -> bool {
        let Self::Running(job) = self else {
            return false;
        };
        let Some(result) = job.result().cloned() else {
            return false;
        };
        *self = match result {
            Ok(prepared) => Self::Ready(prepared),
            Err(halt) => {
                shared.feedback = Some(Feedback::wrong(halt.cause(), Vec::new()));
                Self::Failed
            }
        };
        true
    }

    /// True until `poll` has taken in the result.
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn status(&self) -> Option<JobStatus> {
        match self {
            Self::Running(job) => job.status(),
            Self::Ready(_) | Self::Failed => None,
        }
    }

    pub fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(prepared) => Some(prepared),
            Self::Running(_) | Self::Failed => None,
        }
    }

    pub fn ready_mut(&mut self) -> Option<&mut T> {
        match self {
            Self::Ready(prepared) => Some(prepared),
            Self::Running(_) | Self::Failed => None,
        }
    }
}
