//! Assignments, loops and offers. Each has the value `Value::Unit`, unless it takes an item out of
//! an array.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Exit, ITEMS_PER_OPERATION, Machine, Walked, operate};
use crate::script::offers::{Arguments, OfferKind};
use crate::script::quick::arrays::{Change, may_hold};
use crate::script::quick::tree::{Assignment, ForLoop, Items, Node, Slot};
use crate::script::value::Value;

impl Machine<'_> {
    /// The array in `slot`, which is copied first if it is shared.
    fn array_to_change(&mut self, slot: Slot) -> Walked<&mut Vec<Value>> {
        let Value::Array(items) = &mut self.variables[self.base + slot] else {
            return Err(Exit::End);
        };
        if Arc::strong_count(items) > 1 {
            self.operations += (items.len() / ITEMS_PER_OPERATION) as u64;
        }
        Ok(Arc::make_mut(items))
    }

    pub(super) fn change(
        &mut self,
        change: Change,
        slot: Slot,
        arguments: &[Node],
    ) -> Walked<Value> {
        let arguments = arguments.iter().map(|argument| self.value(argument));
        let arguments: SmallVec<[Value; 2]> = arguments.collect::<Walked<_>>()?;
        let items = self.array_to_change(slot)?;
        let result = change.apply(items, &arguments).ok_or(Exit::End)?;
        let touched = if change.is_linear() { items.len() } else { 0 };
        self.count_items(touched)?;
        Ok(result)
    }

    pub(super) fn assign(&mut self, assignment: &Assignment) -> Walked<Value> {
        let value = self.value(&assignment.value)?;
        let target = match &assignment.index {
            None => self.variable(assignment.slot),
            Some(index) => {
                let index = usize::try_from(self.number(index)?).map_err(|_| Exit::End)?;
                let items = self.array_to_change(assignment.slot)?;
                let is_allowed = may_hold(items.len(), &value);
                items
                    .get_mut(index)
                    .filter(|_| is_allowed)
                    .ok_or(Exit::End)?
            }
        };
        *target = match assignment.operator {
            Some(operator) => operate(operator, target, &value)?,
            None => value,
        };
        self.count(0)?;
        Ok(Value::Unit)
    }

    /// Runs a loop's body once. Returns whether the loop goes on.
    #[inline]
    pub(super) fn goes_on_after(&mut self, body: &Node) -> Walked<bool> {
        match self.value(body) {
            Ok(_) | Err(Exit::Continue) => Ok(true),
            Err(Exit::Break) => Ok(false),
            Err(exit) => Err(exit),
        }
    }

    pub(super) fn run_for(&mut self, for_loop: &ForLoop) -> Walked<Value> {
        match &for_loop.items {
            Items::Array(array) => {
                let array = self.value(array)?;
                let items = array.as_array().ok_or(Exit::End)?;
                self.run_over(items.iter().cloned(), for_loop)
            }
            Items::Range {
                from,
                to,
                step,
                is_inclusive,
            } => {
                let from = self.number(from)?;
                let end = self.number(to)?.checked_add(i64::from(*is_inclusive));
                let step = usize::try_from(self.number(step)?)
                    .ok()
                    .filter(|&step| step > 0);
                let (end, step) = end.zip(step).ok_or(Exit::End)?;
                // Rhai leaves out an item whose successor would overflow.
                end.checked_add(step as i64).ok_or(Exit::End)?;
                self.run_over((from..end).step_by(step).map(Value::Int), for_loop)
            }
        }
    }

    fn run_over(
        &mut self,
        items: impl Iterator<Item = Value>,
        for_loop: &ForLoop,
    ) -> Walked<Value> {
        for item in items {
            *self.variable(for_loop.slot) = item;
            if !self.goes_on_after(&for_loop.body)? {
                break;
            }
        }
        Ok(Value::Unit)
    }

    pub(super) fn offer(&mut self, kind: OfferKind, arguments: &[Node]) -> Walked<Value> {
        let mut given = Arguments::default();
        if let (OfferKind::Split, [parts]) = (kind, arguments) {
            given = Arguments::of(kind, &[self.value(parts)?]).ok_or(Exit::End)?;
        } else {
            for argument in arguments {
                self.add_argument(argument, &mut given)?;
            }
        }
        self.count_items(given.numbers.len())?;
        match self.offers.add(kind, &given, self.operations) {
            Ok(true) => self.operations_at_last_new_offer = self.operations,
            Ok(false) => {}
            Err(failure) => return Err(self.fail(failure)),
        }
        Ok(Value::Unit)
    }

    /// An array that is written out in the call is never built.
    fn add_argument(&mut self, argument: &Node, given: &mut Arguments) -> Walked<()> {
        if let Node::Array(items) = argument {
            for item in items {
                given.numbers.push(self.number(item)?);
            }
            given.lengths.push(items.len());
            return Ok(());
        }
        given.push(&self.value(argument)?).ok_or(Exit::End)
    }
}
