//! Walking the resolved tree. This file has the state of a run, its calls and its limits.

mod expressions;
mod statements;

use std::mem;

use super::tree::{Routine, Slot};
use crate::math::Player;
use crate::script::run::{MOST_IDLE_OPERATIONS, MOST_MEMORY, MOST_STACK, stack_address};
use crate::script::value::Value;
use crate::script::{Offers, Operator, ScriptFailure};
use crate::work::{Budget, MemoryMeter};

// A run gives up well before any of Rhai's limits, so that it is Rhai that enforces them. Only
// memory can differ: a run that shares a large array may succeed where Rhai's copies would not fit.
const MOST_IDLE: u64 = MOST_IDLE_OPERATIONS / 4;
const MOST_BYTES: usize = MOST_MEMORY / 4;
const MOST_STACK_BYTES: usize = MOST_STACK / 4;
const MOST_CALLS: u32 = 40;

const OPERATIONS_PER_WORK: u64 = 16;
const OPERATIONS_PER_CHECK: u64 = 4096;
/// Going through this many items of an array counts as an operation.
const ITEMS_PER_OPERATION: usize = 4;

/// Why a node has no value.
#[derive(Clone, Copy)]
enum Exit {
    Break,
    Continue,
    /// With `Machine::returned`.
    Return,
    /// With `Machine::failure` or, if there is none, by giving up.
    End,
}

type Walked<T> = Result<T, Exit>;

/// One run of a rule.
pub struct Machine<'a> {
    routines: &'a [Routine],
    player: Player,
    offers: &'a mut Offers,
    budget: &'a Budget,
    /// Those of every routine that is running, the innermost last.
    variables: Vec<Value>,
    /// Where the innermost routine's begin.
    base: usize,
    calls: u32,
    returned: Value,
    failure: Option<ScriptFailure>,
    operations: u64,
    operations_at_last_new_offer: u64,
    operations_at_last_check: u64,
    stack_start: usize,
    meter: MemoryMeter,
}

impl<'a> Machine<'a> {
    pub fn new(
        routines: &'a [Routine],
        player: Player,
        offers: &'a mut Offers,
        budget: &'a Budget,
    ) -> Self {
        Self {
            routines,
            player,
            offers,
            budget,
            variables: Vec::new(),
            base: 0,
            calls: 0,
            returned: Value::Unit,
            failure: None,
            operations: OPERATIONS_PER_WORK,
            operations_at_last_new_offer: 0,
            operations_at_last_check: 0,
            stack_start: stack_address(),
            meter: MemoryMeter::start(),
        }
    }

    /// Calls the first routine. `None` if that gave up.
    pub fn run(mut self, arguments: Vec<Value>) -> Option<Result<(), ScriptFailure>> {
        match self.call(0, arguments).and_then(|_| self.check_limits()) {
            Ok(()) => Some(Ok(())),
            Err(_) => self.failure.map(Err),
        }
    }

    fn call(&mut self, routine: usize, arguments: Vec<Value>) -> Walked<Value> {
        let stack = self.stack_start.abs_diff(stack_address());
        if self.calls >= MOST_CALLS || stack > MOST_STACK_BYTES {
            return Err(Exit::End);
        }
        let routine = &self.routines[routine];
        let outer_base = mem::replace(&mut self.base, self.variables.len());
        self.variables.extend(arguments);
        self.variables
            .resize(self.base + routine.slots, Value::Unit);
        self.calls += 1;
        let result = self.value(&routine.body);
        self.calls -= 1;
        self.variables.truncate(self.base);
        self.base = outer_base;
        match result {
            Err(Exit::Return) => Ok(mem::take(&mut self.returned)),
            result => result.map_err(|_| Exit::End),
        }
    }

    #[inline]
    fn count(&mut self, operations: u64) -> Walked<()> {
        self.operations += operations;
        if self.operations - self.operations_at_last_check < OPERATIONS_PER_CHECK {
            return Ok(());
        }
        self.check_limits()
    }

    fn count_items(&mut self, items: usize) -> Walked<()> {
        self.count((items / ITEMS_PER_OPERATION) as u64)
    }

    fn check_limits(&mut self) -> Walked<()> {
        let unpaid = self.operations - self.operations_at_last_check;
        self.operations_at_last_check = self.operations;
        if let Err(halt) = self.budget.spend(unpaid / OPERATIONS_PER_WORK) {
            return Err(self.fail(ScriptFailure::Halt(halt)));
        }
        let idle = self.operations - self.operations_at_last_new_offer;
        let bytes = self.meter.bytes().saturating_sub(self.offers.bytes());
        if idle > MOST_IDLE || bytes > MOST_BYTES {
            return Err(Exit::End);
        }
        Ok(())
    }

    fn fail(&mut self, failure: ScriptFailure) -> Exit {
        self.failure = Some(failure);
        Exit::End
    }

    #[inline]
    fn variable(&mut self, slot: Slot) -> &mut Value {
        &mut self.variables[self.base + slot]
    }
}

#[inline]
fn operate(operator: Operator, a: &Value, b: &Value) -> Walked<Value> {
    match (a, b, operator) {
        (Value::Int(a), Value::Int(b), _) => match operator.apply(*a, *b) {
            Some(truth) if operator.is_comparison() => Ok(Value::Bool(truth == 1)),
            Some(number) => Ok(Value::Int(number)),
            None => Err(Exit::End),
        },
        (Value::Bool(a), Value::Bool(b), Operator::Equal) => Ok(Value::Bool(a == b)),
        (Value::Bool(a), Value::Bool(b), Operator::Unequal) => Ok(Value::Bool(a != b)),
        _ => Err(Exit::End),
    }
}
