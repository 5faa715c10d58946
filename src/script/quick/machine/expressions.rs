//! The value of a node.

use smallvec::SmallVec;

use super::{Exit, Machine, OPERATIONS_PER_CHECK, Walked, operate};
use crate::math::Player;
use crate::script::Function;
use crate::script::quick::arrays::{Query, may_hold};
use crate::script::quick::tree::Node;
use crate::script::value::Value;

impl Machine<'_> {
    pub(super) fn value(&mut self, node: &Node) -> Walked<Value> {
        Ok(match node {
            Node::Number(number) => Value::Int(*number),
            Node::Constant(constant) => constant.clone(),
            Node::Variable(slot) => self.variable(*slot).clone(),
            Node::Operation(operator, a, b) => {
                let a = self.value(a)?;
                operate(*operator, &a, &self.value(b)?)?
            }
            Node::Function(function, arguments) => {
                let numbers = self.numbers(arguments)?;
                if *function == Function::PrimeFactors && numbers[0] > u32::MAX.into() {
                    // That can take a millisecond.
                    self.count(OPERATIONS_PER_CHECK)?;
                }
                let result = function.apply(numbers[0], numbers.get(1).copied().unwrap_or(0));
                Value::Int(result.ok_or(Exit::End)?)
            }
            Node::Not(condition) => Value::Bool(!self.truth(condition)?),
            Node::All(conditions) => Value::Bool(!self.has_one(false, conditions)?),
            Node::Any(conditions) => Value::Bool(self.has_one(true, conditions)?),
            Node::Array(items) => self.array(items)?,
            Node::Query(query, arguments) => self.query(*query, arguments)?,
            Node::Change(change, slot, arguments) => self.change(*change, *slot, arguments)?,
            Node::Call(routine, arguments) => {
                let arguments = self.values(arguments)?;
                self.call(*routine, arguments)?
            }
            Node::IsLeft => Value::Bool(self.player == Player::Left),
            Node::Block {
                statements,
                operations,
            } => {
                self.count(*operations)?;
                let mut last = Value::Unit;
                for statement in statements {
                    last = self.value(statement)?;
                }
                last
            }
            Node::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let branch = if self.truth(condition)? {
                    then
                } else {
                    otherwise
                };
                self.value(branch)?
            }
            Node::Offer(kind, arguments) => self.offer(*kind, arguments)?,
            Node::Assign(assignment) => self.assign(assignment)?,
            Node::While { condition, body } => {
                while self.truth(condition)? && self.goes_on_after(body)? {}
                Value::Unit
            }
            Node::For(for_loop) => self.run_for(for_loop)?,
            Node::Break => return Err(Exit::Break),
            Node::Continue => return Err(Exit::Continue),
            Node::Return(value) => {
                self.returned = self.value(value)?;
                return Err(Exit::Return);
            }
        })
    }

    /// As `value`, where only a number will do. Most of a rule's work is here, and builds no values.
    #[inline]
    pub(super) fn number(&mut self, node: &Node) -> Walked<i64> {
        match node {
            Node::Number(number) => Ok(*number),
            Node::Variable(slot) => self.variable(*slot).as_int().ok_or(Exit::End),
            _ => self.compound_number(node),
        }
    }

    fn compound_number(&mut self, node: &Node) -> Walked<i64> {
        let number = match node {
            Node::Operation(operator, a, b) if !operator.is_comparison() => {
                operator.apply(self.number(a)?, self.number(b)?)
            }
            _ => self.value(node)?.as_int(),
        };
        number.ok_or(Exit::End)
    }

    fn truth(&mut self, node: &Node) -> Walked<bool> {
        match self.value(node)? {
            Value::Bool(truth) => Ok(truth),
            _ => Err(Exit::End),
        }
    }

    /// Whether one of the conditions is `wanted`. Those after it are not worked out.
    fn has_one(&mut self, wanted: bool, conditions: &[Node]) -> Walked<bool> {
        for condition in conditions {
            if self.truth(condition)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn values(&mut self, nodes: &[Node]) -> Walked<Vec<Value>> {
        nodes.iter().map(|node| self.value(node)).collect()
    }

    fn numbers(&mut self, nodes: &[Node]) -> Walked<SmallVec<[i64; 2]>> {
        nodes.iter().map(|node| self.number(node)).collect()
    }

    fn array(&mut self, items: &[Node]) -> Walked<Value> {
        let items = self.values(items)?;
        if !items.iter().all(|item| may_hold(items.len(), item)) {
            return Err(Exit::End);
        }
        Ok(Value::array(items))
    }

    fn query(&mut self, query: Query, arguments: &[Node]) -> Walked<Value> {
        let array = self.value(&arguments[0])?;
        let items = array.as_array().ok_or(Exit::End)?;
        if query.is_linear() {
            self.count_items(items.len())?;
        }
        query
            .apply(items, &self.numbers(&arguments[1..])?)
            .ok_or(Exit::End)
    }
}
