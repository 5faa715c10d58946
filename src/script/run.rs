//! Watching the script that this thread is running.
//!
//! All threads share one engine, so its callbacks find their run in a thread-local. The first
//! failure is kept there, and the script is ended at its next operation.

use std::cell::RefCell;

use super::{Offer, OfferReceiver, ScriptFailure};
use crate::text::msg;
use crate::work::{Budget, Flow, MemoryMeter};

/// A script that runs for more operations than this without a new offer is taken to be endless.
const MOST_IDLE_OPERATIONS: u64 = 10_000_000;
/// Rhai's operations to one unit of a budget's work.
const OPERATIONS_PER_WORK: u64 = 8;
/// One operation can go through a whole array, so the clock is read often.
const OPERATIONS_PER_BUDGET_CHECK: u64 = 64;
/// In bytes. Rhai bounds each array, but not how many there are.
const MOST_MEMORY: usize = 64 << 20;
/// The bytes allowed for each new offer on top of that, since the offers are the caller's memory.
const BYTES_PER_OFFER: usize = 256;
/// In bytes: well inside the smallest stack that a platform gives a thread.
const MOST_STACK: usize = 500 << 10;

thread_local!(static RUN: RefCell<Option<ScriptRun>> = const { RefCell::new(None) });

/// A script that is running, and what it has used so far.
struct ScriptRun {
    /// Tests the budget, given the work that the script has done.
    check_budget: Box<dyn Fn(u64) -> Flow>,
    receive: OfferReceiver,
    operations: u64,
    operations_at_last_new_offer: u64,
    new_offers: usize,
    /// The address that the stack had reached when the run began.
    stack_start: usize,
    meter: MemoryMeter,
    failure: Option<ScriptFailure>,
}

impl ScriptRun {
    fn check_limits(&self) -> Result<(), ScriptFailure> {
        if self.stack_start.abs_diff(stack_address()) > MOST_STACK {
            return Err(ScriptFailure::Fault(msg!("script-deep")));
        }
        if self.operations - self.operations_at_last_new_offer > MOST_IDLE_OPERATIONS {
            return Err(ScriptFailure::Fault(msg!("script-endless")));
        }
        let offer_bytes = BYTES_PER_OFFER * self.new_offers;
        if self.meter.bytes().saturating_sub(offer_bytes) > MOST_MEMORY {
            return Err(ScriptFailure::Fault(msg!("script-memory")));
        }
        if self.operations.is_multiple_of(OPERATIONS_PER_BUDGET_CHECK) {
            (self.check_budget)(self.work()).map_err(ScriptFailure::Halt)?;
        }
        Ok(())
    }

    /// The work so far, in the units of a budget.
    fn work(&self) -> u64 {
        self.operations / OPERATIONS_PER_WORK
    }

    fn pass_on(&mut self, offer: Offer) -> Result<(), ScriptFailure> {
        let is_new = (self.receive)(offer)?;
        if is_new {
            self.operations_at_last_new_offer = self.operations;
            self.new_offers += 1;
        }
        Ok(())
    }
}

/// How a run went.
#[derive(Default)]
pub struct RunReport {
    /// In the units of a budget.
    pub work: u64,
    /// Why the run was ended from outside, if it was.
    pub failure: Option<ScriptFailure>,
}

/// Starts to watch the script that this thread runs next.
pub fn begin(budget: &Budget, receive: OfferReceiver) {
    RUN.set(Some(ScriptRun {
        check_budget: Box::new(budget.detached_check()),
        receive,
        operations: 0,
        operations_at_last_new_offer: 0,
        new_offers: 0,
        stack_start: stack_address(),
        meter: MemoryMeter::start(),
        failure: None,
    }));
}

/// Stops watching, and drops the receiver.
pub fn finish() -> RunReport {
    match RUN.take() {
        Some(run) => RunReport {
            work: run.work(),
            failure: run.failure,
        },
        None => RunReport::default(),
    }
}

/// Notes that the script has done `operations` operations in all. Returns whether it may go on.
pub fn record_progress(operations: u64) -> bool {
    with_run(|run| {
        run.operations = run.operations.max(operations);
        run.check_limits()
    })
}

/// Passes on the offer that `read` makes of a call's arguments, or fails the run as `read` says.
pub fn record_offer(read: impl FnOnce() -> Result<Offer, ScriptFailure>) {
    with_run(|run| run.pass_on(read()?));
}

/// Does `step` unless the run has failed already. Returns whether the script may go on.
fn with_run(step: impl FnOnce(&mut ScriptRun) -> Result<(), ScriptFailure>) -> bool {
    RUN.with_borrow_mut(|run| {
        let Some(run) = run.as_mut() else {
            return true;
        };
        if run.failure.is_none() {
            run.failure = step(run).err();
        }
        run.failure.is_none()
    })
}

/// Roughly where the top of the stack is now.
fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
