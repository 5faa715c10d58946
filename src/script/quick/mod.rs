//! A quicker way to run the rules that most people write: whole numbers, arrays, loops and calls.
//!
//! Rhai looks up each function by name and types as it is called, and builds every array, so a call
//! of `split` costs it half a microsecond, as a tree or as bytecode. Here Rhai's syntax tree is
//! turned into one whose variables and functions are already resolved (`lower`), and that is walked
//! (`machine`).
//!
//! Rhai alone says what a script means. A script with anything else in it is not lowered. A run
//! that meets anything unusual, such as an overflow, a negative index or a long search for a move,
//! *gives up*, and Rhai runs that position again from the start. So this module knows no errors of
//! the language, and a script cannot tell which of the two has run it. The tests compare them.

mod arrays;
mod lower;
mod machine;
#[cfg(test)]
mod tests;
mod tree;

use rhai::AST;

use super::constants::TopLevel;
use super::value::Value;
use super::{Offers, ScriptFailure, Shape};
use crate::math::Player;
use crate::work::Budget;
use machine::Machine;
use tree::Routine;

/// The function that offers the moves, and after it those that it calls.
pub struct QuickRule(Vec<Routine>);

impl QuickRule {
    /// `None` if `entry`, or a function that it calls, does more than is supported.
    pub fn of(ast: &AST, entry: &str, arity: usize, top_level: &TopLevel) -> Option<Self> {
        if top_level.has_offers {
            return None;
        }
        lower::lower(ast, entry, arity, &top_level.constants).map(Self)
    }

    /// `None` if the run gave up. It may have added to `offers` by then.
    pub fn run(
        &self,
        numbers: &[i64],
        player: Player,
        offers: &mut Offers,
        budget: &Budget,
    ) -> Option<Result<(), ScriptFailure>> {
        let mut arguments: Vec<_> = numbers.iter().copied().map(Value::Int).collect();
        if offers.shape() == Shape::List {
            arguments = vec![Value::array(arguments)];
        }
        Machine::new(&self.0, player, offers, budget).run(arguments)
    }
}
