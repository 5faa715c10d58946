//! From Rhai's syntax tree to the resolved one. `None` always means "not supported".
//!
//! This file has the functions and their statements, and `expressions` the rest.

mod expressions;

use std::collections::BTreeMap;
use std::mem;
use std::ops::{Range, RangeInclusive};

use rhai::{AST, ASTFlags, BinaryExpr, Dynamic, Expr, OpAssignment, Stmt};

use super::tree::{Assignment, ForLoop, Items, Node, Routine, Slot};
use crate::script::value::Value;
use crate::script::{Operator, OwnFunction, own_functions};

/// The routines that `entry` needs, itself first.
pub fn lower(
    ast: &AST,
    entry: &str,
    arity: usize,
    constants: &BTreeMap<String, Dynamic>,
) -> Option<Vec<Routine>> {
    let mut lowering = Lowering {
        functions: &own_functions(ast)?,
        constants,
        wanted: Vec::new(),
        scope: Vec::new(),
        slots: 0,
        operations: 0,
        is_in_operand: false,
    };
    lowering.routine_named(entry, arity)?;
    let mut routines = Vec::new();
    while let Some(&function) = lowering.wanted.get(routines.len()) {
        routines.push(lowering.routine(function)?);
    }
    Some(routines)
}

struct Lowering<'a> {
    functions: &'a [OwnFunction],
    constants: &'a BTreeMap<String, Dynamic>,
    /// The functions that are called, in the order of their routines.
    wanted: Vec<&'a OwnFunction>,
    /// The variables in sight, the innermost last. A variable's slot is its index.
    scope: Vec<Declared<'a>>,
    /// The most that have been in sight at once, in this routine.
    slots: usize,
    /// The nodes so far of the innermost block.
    operations: u64,
    /// No variable may change within an operand, since Rhai may read a variable after the operands
    /// that follow it.
    is_in_operand: bool,
}

struct Declared<'a> {
    name: &'a str,
    is_constant: bool,
}

impl<'a> Lowering<'a> {
    /// The index of the script's own function, if it has that one.
    fn routine_named(&mut self, name: &str, arity: usize) -> Option<usize> {
        let is_it =
            |function: &OwnFunction| function.name == name && function.parameters.len() == arity;
        if let Some(index) = self.wanted.iter().position(|function| is_it(function)) {
            return Some(index);
        }
        self.wanted
            .push(self.functions.iter().find(|function| is_it(function))?);
        Some(self.wanted.len() - 1)
    }

    fn routine(&mut self, function: &'a OwnFunction) -> Option<Routine> {
        self.scope.clear();
        self.slots = 0;
        for parameter in &function.parameters {
            self.declare(parameter, false);
        }
        let body = self.block(&function.body)?;
        Some(Routine {
            slots: self.slots,
            body,
        })
    }

    fn declare(&mut self, name: &'a str, is_constant: bool) -> Slot {
        self.scope.push(Declared { name, is_constant });
        self.slots = self.slots.max(self.scope.len());
        self.scope.len() - 1
    }

    fn slot_of(&self, name: &str) -> Option<Slot> {
        self.scope
            .iter()
            .rposition(|declared| declared.name == name)
    }

    /// The slot of `target`, if that is a variable which may change here.
    fn slot_to_change(&self, target: &Expr) -> Option<Slot> {
        let Expr::Variable(variable, ..) = target else {
            return None;
        };
        let slot = self.slot_of(&variable.1)?;
        (!self.is_in_operand && !self.scope[slot].is_constant).then_some(slot)
    }

    fn block(&mut self, statements: &'a [Stmt]) -> Option<Node> {
        let in_sight = self.scope.len();
        let block = self.counted(|lowering| {
            statements
                .iter()
                .map(|statement| lowering.statement(statement))
                .collect()
        });
        self.scope.truncate(in_sight);
        block
    }

    /// A block that is charged for its own operations, each time that it is run.
    fn counted(&mut self, lower: impl FnOnce(&mut Self) -> Option<Vec<Node>>) -> Option<Node> {
        let outer_operations = mem::replace(&mut self.operations, 1);
        let statements = lower(self)?;
        let operations = mem::replace(&mut self.operations, outer_operations);
        Some(Node::Block {
            statements,
            operations,
        })
    }

    fn statement(&mut self, statement: &'a Stmt) -> Option<Node> {
        self.operations += 1;
        Some(match statement {
            Stmt::Noop(_) => Node::Constant(Value::Unit),
            Stmt::Expr(expression) => self.expression(expression)?,
            Stmt::FnCall(call, _) => self.call(call)?,
            Stmt::Block(block) => self.block(block.statements())?,
            Stmt::Var(declaration, flags, _) => {
                let (name, value, _) = &**declaration;
                let value = self.expression(value)?;
                let slot = self.declare(&name.name, flags.contains(ASTFlags::CONSTANT));
                Node::Assign(Box::new(Assignment {
                    slot,
                    index: None,
                    operator: None,
                    value,
                }))
            }
            Stmt::Assignment(assignment) => self.assignment(&assignment.0, &assignment.1)?,
            Stmt::If(flow, _) => Node::If(Box::new([
                self.expression(&flow.expr)?,
                self.block(flow.body.statements())?,
                self.block(flow.branch.statements())?,
            ])),
            Stmt::While(flow, _) => {
                let condition = match flow.expr {
                    // This is `loop`.
                    Expr::Unit(_) => Node::Constant(Value::Bool(true)),
                    _ => self.counted(|lowering| Some(vec![lowering.expression(&flow.expr)?]))?,
                };
                let body = self.block(flow.body.statements())?;
                Node::While {
                    condition: condition.into(),
                    body: body.into(),
                }
            }
            Stmt::For(parts, _) if parts.1.is_none() => {
                let (variable, _, flow) = &**parts;
                let items = self.items(&flow.expr)?;
                let slot = self.declare(&variable.name, false);
                let body = self.block(flow.body.statements())?;
                self.scope.pop();
                Node::For(Box::new(ForLoop { slot, items, body }))
            }
            Stmt::BreakLoop(None, flags, _) if flags.contains(ASTFlags::BREAK) => Node::Break,
            Stmt::BreakLoop(None, ..) => Node::Continue,
            // With the flag it is `throw`.
            Stmt::Return(value, flags, _) if !flags.contains(ASTFlags::BREAK) => {
                Node::Return(Box::new(match value {
                    Some(value) => self.expression(value)?,
                    None => Node::Constant(Value::Unit),
                }))
            }
            _ => return None,
        })
    }

    fn assignment(&mut self, kind: &OpAssignment, sides: &'a BinaryExpr) -> Option<Node> {
        let operator = match kind.get_op_assignment_info() {
            Some((.., symbol)) => Some(Operator::named(symbol)?),
            None => None,
        };
        let (slot, index) = match expressions::as_indexing(&sides.lhs) {
            Some(indexing) => (
                self.slot_to_change(&indexing.lhs)?,
                Some(self.operand(&indexing.rhs)?),
            ),
            None => (self.slot_to_change(&sides.lhs)?, None),
        };
        let value = self.expression(&sides.rhs)?;
        Some(Node::Assign(Box::new(Assignment {
            slot,
            index,
            operator,
            value,
        })))
    }

    fn items(&mut self, items: &'a Expr) -> Option<Items> {
        let range = |from, to, is_inclusive| Items::Range {
            from,
            to,
            step: Node::Number(1),
            is_inclusive,
        };
        if let Expr::DynamicConstant(constant, _) = items {
            if let Some(ends) = constant.read_lock::<Range<i64>>() {
                return Some(range(
                    Node::Number(ends.start),
                    Node::Number(ends.end),
                    false,
                ));
            }
            if let Some(ends) = constant.read_lock::<RangeInclusive<i64>>() {
                return Some(range(
                    Node::Number(*ends.start()),
                    Node::Number(*ends.end()),
                    true,
                ));
            }
        }
        let call = match items {
            Expr::FnCall(call, _) if !self.has_own(&call.name) => call,
            _ => return Some(Items::Array(self.expression(items)?)),
        };
        Some(match (call.name.as_str(), &call.args[..]) {
            (".." | "range", [from, to]) => range(self.operand(from)?, self.operand(to)?, false),
            ("..=", [from, to]) => range(self.operand(from)?, self.operand(to)?, true),
            ("range", [from, to, step]) => Items::Range {
                from: self.operand(from)?,
                to: self.operand(to)?,
                step: self.operand(step)?,
                is_inclusive: false,
            },
            _ => Items::Array(self.expression(items)?),
        })
    }

    /// Whether the script has a function of that name, which may then be meant in place of Rhai's.
    fn has_own(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }
}
