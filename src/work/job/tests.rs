//! How a job ends when it is dropped, and when it panics.

use std::sync::mpsc;
use std::thread;

use super::{Job, take_crashes};
use crate::text::{Lang, Msg};
use crate::work::{Budget, Halt};

fn crashed_job() -> Job<Result<(), Halt>> {
    let job = Job::spawn(|_| panic!("on purpose"));
    while job.status().is_some() {
        thread::yield_now();
    }
    job
}

fn spend_until_halted(budget: &Budget) -> Halt {
    loop {
        if let Err(halt) = budget.spend(1) {
            return halt;
        }
    }
}

#[test]
fn dropping_a_job_frees_its_worker() {
    let (sender, receiver) = mpsc::channel();
    let job = Job::spawn(move |budget| sender.send(spend_until_halted(budget)).ok());
    assert!(job.status().is_some());
    drop(job);
    assert_eq!(receiver.recv(), Ok(Halt::Stopped));
}

#[test]
fn a_job_that_panics_ends_with_a_message() {
    let job = crashed_job();
    assert_eq!(job.result(), Some(&Err(Halt::Crashed)));
    let notice = Msg::Joined(take_crashes()).say(Lang::En);
    assert!(notice.contains("on purpose"));
}

#[test]
#[should_panic(expected = "a job panicked")]
fn a_job_that_panics_fails_the_test_that_met_it() {
    crashed_job();
}
