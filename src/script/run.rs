//! Watching the script that Rhai is running on this thread.
//!
//! Threads share an engine, so its callbacks find their run in a thread-local. The first failure is
//! kept there, and the script is ended at its next operation.

use std::cell::RefCell;
use std::mem;

use rhai::{Dynamic, EvalAltResult};

use super::errors::runtime_fault;
use super::offers::{Arguments, OfferKind};
use super::{KnownValues, Numbers, Offers, ScriptFailure};
use crate::math::Player;
use crate::text::msg;
use crate::work::{Budget, Flow, FrameGuard, Halt, MemoryMeter};

/// A script that runs for more operations than this without a new offer is taken to be endless.
pub const MOST_IDLE_OPERATIONS: u64 = 10_000_000;
/// Rhai's operations to one unit of a budget's work.
const OPERATIONS_PER_WORK: u64 = 8;
/// One operation can go through a whole array, so the clock is read often.
const OPERATIONS_PER_BUDGET_CHECK: u64 = 64;
/// In bytes. Rhai bounds each array, but not how many there are. The offers come on top of it,
/// since they are the caller's memory.
pub const MOST_MEMORY: usize = 64 << 20;
/// In bytes: well inside the smallest stack that a platform gives a thread.
pub const MOST_STACK: usize = 500 << 10;

thread_local!(static RUN: RefCell<Option<ScriptRun>> = const { RefCell::new(None) });

/// What a script can reach beyond its own variables. It is lent to the run.
#[derive(Default)]
pub struct Surroundings {
    /// `None` if offers are to be ignored.
    pub offers: Option<Offers>,
    /// Whether the script has called `leave` or `split`.
    pub has_offered: bool,
    /// Whose moves are asked for, if anyone's are.
    pub player: Option<Player>,
    /// `None` if the script may not call `value`.
    pub values: Option<KnownValues>,
    /// A position whose value was asked for and is not among `values`. That ends the run.
    pub missing_value: Option<Numbers>,
}

/// A script that is running, and what it has used so far.
struct ScriptRun {
    /// Tests the budget, given the work that the script has done.
    check_budget: Box<dyn Fn(u64) -> Flow>,
    surroundings: Surroundings,
    operations: u64,
    operations_at_last_new_offer: u64,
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
        let offer_bytes = self.surroundings.offers.as_ref().map_or(0, Offers::bytes);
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
}

/// No deadline would do on the window's thread: a single operation of Rhai's can take a good part
/// of a frame.
pub fn refuse_while_drawing() -> Result<(), ScriptFailure> {
    if FrameGuard::is_drawing() {
        return Err(ScriptFailure::Halt(Halt::Allowance));
    }
    Ok(())
}

/// Runs `task`, which calls an engine, within the limits, and charges its work to `budget`.
pub fn guarded(
    budget: &Budget,
    surroundings: &mut Surroundings,
    task: impl FnOnce() -> Result<Dynamic, Box<EvalAltResult>>,
) -> Result<Dynamic, ScriptFailure> {
    refuse_while_drawing()?;
    RUN.set(Some(ScriptRun {
        check_budget: Box::new(budget.detached_check()),
        surroundings: mem::take(surroundings),
        operations: 0,
        operations_at_last_new_offer: 0,
        stack_start: stack_address(),
        meter: MemoryMeter::start(),
        failure: None,
    }));
    let result = task();
    let run = RUN.take().ok_or(ScriptFailure::Halt(Halt::Crashed))?;
    let work = 1 + run.work();
    *surroundings = run.surroundings;

    // If the run was ended from outside, Rhai's own error does not say why.
    let result = match run.failure {
        Some(failure) => Err(failure),
        None => result.map_err(|error| ScriptFailure::Fault(runtime_fault(&error))),
    };
    let spent = budget.spend(work).map_err(ScriptFailure::Halt);
    if matches!(result, Ok(_) | Err(ScriptFailure::Halt(Halt::Enough))) {
        spent?;
    }
    result
}

/// Notes that the script has done `operations` operations in all. Returns whether it may go on.
pub fn record_progress(operations: u64) -> bool {
    let went_on = with_run(|run| {
        run.operations = run.operations.max(operations);
        run.check_limits()
    });
    went_on.is_some()
}

/// `given` is `None` if the arguments were not numbers.
pub fn record_offer(kind: OfferKind, given: Option<Arguments>) {
    with_run(|run| {
        run.surroundings.has_offered = true;
        let given = given.ok_or_else(|| ScriptFailure::Fault(msg!("script-not-numbers")))?;
        let Some(offers) = &mut run.surroundings.offers else {
            return Ok(());
        };
        let is_new = offers.add(kind, &given, run.operations)?;
        if is_new {
            run.operations_at_last_new_offer = run.operations;
        }
        Ok(())
    });
}

pub fn is_left() -> bool {
    let player = with_run(|run| {
        let player = run.surroundings.player;
        player.ok_or_else(|| ScriptFailure::Fault(msg!("script-no-player")))
    });
    player == Some(Player::Left)
}

/// What it gives means nothing if the value is not known, since the run has then failed.
pub fn value_of(numbers: &[i64]) -> i64 {
    let value = with_run(|run| {
        let Some(values) = &run.surroundings.values else {
            return Err(ScriptFailure::Fault(msg!("script-value-in-rule")));
        };
        if let Some(&value) = values.get(numbers) {
            return Ok(value);
        }
        run.surroundings.missing_value = Some(numbers.into());
        Err(ScriptFailure::Halt(Halt::Enough))
    });
    value.unwrap_or(0)
}

/// Does `step` unless the run has failed already. `None` if the script may not go on.
fn with_run<T>(step: impl FnOnce(&mut ScriptRun) -> Result<T, ScriptFailure>) -> Option<T> {
    RUN.with_borrow_mut(|run| {
        let run = run.as_mut().filter(|run| run.failure.is_none())?;
        match step(run) {
            Ok(result) => Some(result),
            Err(failure) => {
                run.failure = Some(failure);
                None
            }
        }
    })
}

/// Roughly where the top of the stack is now.
pub fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
