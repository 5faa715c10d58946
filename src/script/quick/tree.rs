//! A script whose names have been resolved.

use super::arrays::{Change, Query};
use crate::script::offers::OfferKind;
use crate::script::value::Value;
use crate::script::{Function, Operator};

/// A variable's index among those of its routine.
pub type Slot = usize;

/// One of the script's own functions.
pub struct Routine {
    /// How many variables it has, its parameters first.
    pub slots: usize,
    pub body: Node,
}

/// A statement or an expression. Both have a value, as in Rhai.
pub enum Node {
    Number(i64),
    Constant(Value),
    Variable(Slot),
    Operation(Operator, Box<Node>, Box<Node>),
    Function(Function, Vec<Node>),
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    Array(Vec<Node>),
    /// The array comes first among the arguments.
    Query(Query, Vec<Node>),
    Change(Change, Slot, Vec<Node>),
    /// Of the routine with this index.
    Call(usize, Vec<Node>),
    Offer(OfferKind, Vec<Node>),
    IsLeft,
    Assign(Box<Assignment>),
    /// `operations` is about how many of Rhai's the statements take, without their inner blocks.
    Block {
        statements: Vec<Node>,
        operations: u64,
    },
    /// The condition, and the two branches.
    If(Box<[Node; 3]>),
    While {
        condition: Box<Node>,
        body: Box<Node>,
    },
    For(Box<ForLoop>),
    Break,
    Continue,
    Return(Box<Node>),
}

/// `x = value`, `x += value`, `x[index] = value` and the like. A `let` is one too.
pub struct Assignment {
    pub slot: Slot,
    pub index: Option<Node>,
    pub operator: Option<Operator>,
    pub value: Node,
}

pub struct ForLoop {
    pub slot: Slot,
    pub items: Items,
    pub body: Node,
}

/// What a `for` runs over.
pub enum Items {
    Range {
        from: Node,
        to: Node,
        step: Node,
        is_inclusive: bool,
    },
    Array(Node),
}
