//! A formula that the user has typed, such as a guess.

use std::mem;

use rhai::{AST, Dynamic, Scope};
use rustc_hash::FxHashMap;

use super::engine::{ENGINE, compile};
use super::run::{self, Surroundings};
use super::{Numbers, Program, ScriptFailure};
use crate::text::Msg;
use crate::work::Budget;

/// What a call of `value` gives, by its numbers.
pub type KnownValues = FxHashMap<Numbers, i64>;

/// What a name stands for in an expression.
pub enum Variable {
    Number(i64),
    List(Vec<i64>),
}

/// What came of working out an expression.
pub enum Evaluation {
    Number(i64),
    Truth(bool),
    /// Something else, such as an array.
    Other,
    /// It asked for the value of this position. The solver cannot run inside a script, so the caller
    /// must find that value, and try again.
    NeedsValue(Numbers),
}

/// A compiled formula.
pub struct Expression(AST);

impl Expression {
    /// Compiles `source`, which may call the functions of `rule`, or says what is wrong with it.
    pub fn compile(source: &str, rule: Option<&Program>) -> Result<Self, Msg> {
        let ast = compile(source)?;
        Ok(Self(match rule {
            Some(rule) => rule.ast.clone_functions_only().merge(&ast),
            None => ast,
        }))
    }

    pub fn syntax(&self) -> &AST {
        &self.0
    }

    /// It sees the constants of `rule`, and `variables`, of which a later one hides an earlier.
    /// Its offers are ignored.
    pub fn evaluate(
        &self,
        variables: &[(&str, Variable)],
        rule: Option<&Program>,
        values: &mut KnownValues,
        budget: &Budget,
    ) -> Result<Evaluation, ScriptFailure> {
        let engine = match rule {
            Some(rule) => &rule.ready(budget)?.top_level.engine,
            None => &*ENGINE,
        };
        let mut scope = Scope::new();
        for (name, variable) in variables {
            let value = match variable {
                Variable::Number(number) => Dynamic::from_int(*number),
                Variable::List(numbers) => numbers.iter().copied().collect(),
            };
            scope.push_dynamic(*name, value);
        }
        let mut surroundings = Surroundings {
            values: Some(mem::take(values)),
            ..Surroundings::default()
        };
        let result = run::guarded(budget, &mut surroundings, || {
            engine.eval_ast_with_scope(&mut scope, &self.0)
        });
        *values = surroundings.values.unwrap_or_default();
        if let Some(numbers) = surroundings.missing_value {
            return Ok(Evaluation::NeedsValue(numbers));
        }
        let result = result?;
        Ok(match (result.as_int(), result.as_bool()) {
            (Ok(number), _) => Evaluation::Number(number),
            (_, Ok(truth)) => Evaluation::Truth(truth),
            _ => Evaluation::Other,
        })
    }
}
