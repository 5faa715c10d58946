//! Lowering expressions and calls.

use std::mem;

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr};

use super::Lowering;
use crate::script::offers::OfferKind;
use crate::script::quick::arrays::{Change, Query};
use crate::script::quick::tree::Node;
use crate::script::value::Value;
use crate::script::{Function, Operator};

/// `array[index]`, if nothing is chained after it. Rhai keeps such a chain in the index's place.
pub fn as_indexing(expression: &Expr) -> Option<&BinaryExpr> {
    let Expr::Index(sides, flags, _) = expression else {
        return None;
    };
    let may_go_on = matches!(sides.rhs, Expr::Index(..) | Expr::Dot(..));
    let goes_on = may_go_on && !flags.contains(ASTFlags::BREAK);
    // That flag marks `?[`.
    (!goes_on && !flags.contains(ASTFlags::NEGATED)).then_some(sides)
}

impl<'a> Lowering<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expr) -> Option<Node> {
        self.operations += 1;
        Some(match expression {
            Expr::IntegerConstant(number, _) => Node::Number(*number),
            Expr::BoolConstant(truth, _) => Node::Constant(Value::Bool(*truth)),
            Expr::DynamicConstant(constant, _) => Node::Constant(Value::of(constant)?),
            Expr::Unit(_) => Node::Constant(Value::Unit),
            Expr::Variable(variable, ..) => match self.slot_of(&variable.1) {
                Some(slot) => Node::Variable(slot),
                None => match Value::of(self.constants.get(variable.1.as_str())?)? {
                    Value::Int(number) => Node::Number(number),
                    constant => Node::Constant(constant),
                },
            },
            Expr::Array(items, _) => Node::Array(self.operands(items)?),
            Expr::And(conditions, _) => Node::All(self.operands(conditions.iter())?),
            Expr::Or(conditions, _) => Node::Any(self.operands(conditions.iter())?),
            Expr::Stmt(block) => self.block(block.statements())?,
            Expr::FnCall(call, _) => self.call(call)?,
            Expr::Index(..) => {
                let sides = as_indexing(expression)?;
                any_order_will_do(&sides.lhs, [&sides.rhs])?;
                Node::Query(Query::Item, self.operands([&sides.lhs, &sides.rhs])?)
            }
            Expr::Dot(sides, flags, _) if !flags.contains(ASTFlags::NEGATED) => {
                self.method(sides)?
            }
            _ => return None,
        })
    }

    pub(super) fn operand(&mut self, operand: &'a Expr) -> Option<Node> {
        let was_in_operand = mem::replace(&mut self.is_in_operand, true);
        let node = self.expression(operand);
        self.is_in_operand = was_in_operand;
        node
    }

    fn operands(&mut self, operands: impl IntoIterator<Item = &'a Expr>) -> Option<Vec<Node>> {
        operands
            .into_iter()
            .map(|operand| self.operand(operand))
            .collect()
    }

    pub(super) fn call(&mut self, call: &'a FnCallExpr) -> Option<Node> {
        if call.capture_parent_scope {
            return None;
        }
        let arguments = self.operands(&call.args)?;
        if let Some(routine) = self.routine_named(&call.name, arguments.len()) {
            return Some(Node::Call(routine, arguments));
        }
        match (call.name.as_str(), arguments.len()) {
            ("leave", 1..=4) => Some(Node::Offer(OfferKind::Leave, arguments)),
            ("split", 1..=4) => Some(Node::Offer(OfferKind::Split, arguments)),
            ("is_left", 0) => Some(Node::IsLeft),
            (name, _) => pure_call(name, arguments),
        }
    }

    fn is_local_constant(&self, expression: &Expr) -> bool {
        let Expr::Variable(variable, ..) = expression else {
            return false;
        };
        self.slot_of(&variable.1)
            .is_some_and(|slot| self.scope[slot].is_constant)
    }

    /// `receiver.method(…)`, with nothing chained after it.
    fn method(&mut self, sides: &'a BinaryExpr) -> Option<Node> {
        let Expr::MethodCall(call, _) = &sides.rhs else {
            return None;
        };
        if self.has_own(&call.name) {
            return None;
        }
        any_order_will_do(&sides.lhs, &call.args)?;
        // Rhai takes this for a change, which it refuses to make to a constant.
        if call.name == "extract" && self.is_local_constant(&sides.lhs) {
            return None;
        }
        let mut arguments = self.operands(&call.args)?;
        if let Some(change) = Change::named(&call.name, arguments.len()) {
            return Some(Node::Change(
                change,
                self.slot_to_change(&sides.lhs)?,
                arguments,
            ));
        }
        arguments.insert(0, self.operand(&sides.lhs)?);
        pure_call(&call.name, arguments)
    }
}

/// An operator, or a function that changes nothing.
fn pure_call(name: &str, mut arguments: Vec<Node>) -> Option<Node> {
    if let Some(function) = Function::named(name, arguments.len()) {
        return Some(Node::Function(function, arguments));
    }
    if let Some(query) = Query::named(name, arguments.len()) {
        return Some(Node::Query(query, arguments));
    }
    let last = Box::new(arguments.pop()?);
    let Some(first) = arguments.pop() else {
        return match name {
            "!" => Some(Node::Not(last)),
            "-" => Some(Node::Operation(
                Operator::Subtract,
                Node::Number(0).into(),
                last,
            )),
            _ => None,
        };
    };
    Some(Node::Operation(Operator::named(name)?, first.into(), last))
}

/// Rhai works out an index, or a method's arguments, before the receiver. That makes no difference
/// if either side is only variables and constants.
fn any_order_will_do<'a>(
    receiver: &Expr,
    arguments: impl IntoIterator<Item = &'a Expr>,
) -> Option<()> {
    let is_plain =
        |expression: &Expr| matches!(expression, Expr::Variable(..)) || expression.is_constant();
    (is_plain(receiver) || arguments.into_iter().all(is_plain)).then_some(())
}
