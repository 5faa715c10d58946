//! A guess as a term, so that it can be written in other languages. `None` always means that it has
//! something in it which a term cannot be, such as a loop.

use rhai::{ASTFlags, Array, BinaryExpr, Dynamic, Expr, FnCallExpr, FnPtr, Stmt};

use super::Term;
use crate::script::{Fold, Function, Operator, OwnFunction, own_functions};
use crate::tables::{Binding, Family, Guess, Source};

/// A term that repeats a `let` at each use could otherwise double in size with every line.
const LARGEST_TERM: usize = 500;

/// The caller must test the term on the table: it follows the guess's syntax, and not every turn of
/// its meaning.
pub fn read_guess(guess: &Guess, family: &Family) -> Option<Term> {
    let ast = guess.expression.syntax();
    let mut reader = GuessReader {
        functions: &own_functions(ast)?,
        family,
        locals: Vec::new(),
    };
    reader.block(ast.statements())
}

struct GuessReader<'a> {
    /// The script's, and the guess's closures.
    functions: &'a [OwnFunction],
    family: &'a Family,
    /// What each `let` in sight stands for, the innermost last.
    locals: Vec<(&'a str, Term)>,
}

impl<'a> GuessReader<'a> {
    fn block(&mut self, statements: &'a [Stmt]) -> Option<Term> {
        let in_sight = self.locals.len();
        let (last, earlier) = statements.split_last()?;
        for statement in earlier {
            let Stmt::Var(declaration, ..) = statement else {
                return None;
            };
            let term = self
                .term(&declaration.1)
                .filter(|term| term.subterms().len() <= LARGEST_TERM)?;
            self.locals.push((&declaration.0.name, term));
        }
        let term = match last {
            Stmt::Expr(expression) => self.term(expression),
            Stmt::FnCall(call, _) => self.call(call),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::If(flow, _) => Some(Term::If(Box::new([
                self.term(&flow.expr)?,
                self.block(flow.body.statements())?,
                self.block(flow.branch.statements())?,
            ]))),
            _ => None,
        };
        self.locals.truncate(in_sight);
        term
    }

    fn term(&mut self, expression: &'a Expr) -> Option<Term> {
        match expression {
            Expr::IntegerConstant(number, _) => Some(Term::Number(*number)),
            Expr::BoolConstant(truth, _) => Some(Term::Truth(*truth)),
            Expr::Variable(variable, ..) => self.variable(&variable.1),
            Expr::Stmt(block) => self.block(block.statements()),
            Expr::FnCall(call, _) => self.call(call),
            Expr::And(conditions, _) => self.joined(conditions, Term::And),
            Expr::Or(conditions, _) => self.joined(conditions, Term::Or),
            Expr::Index(sides, ..) => self.indexed(sides),
            Expr::Dot(sides, flags, _) if !flags.contains(ASTFlags::NEGATED) => self.method(sides),
            _ => None,
        }
    }

    fn variable(&self, name: &str) -> Option<Term> {
        if let Some((_, term)) = self.locals.iter().rfind(|(local, _)| *local == name) {
            return Some(term.clone());
        }
        match self.family.names.meaning(name)? {
            Binding::Number(source) => Some(term_of(*source)),
            Binding::List(_) => None,
        }
    }

    fn joined(&mut self, conditions: &'a [Expr], join: fn(Box<[Term; 2]>) -> Term) -> Option<Term> {
        let terms: Option<Vec<_>> = conditions
            .iter()
            .map(|condition| self.term(condition))
            .collect();
        terms?
            .into_iter()
            .reduce(|all, next| join(Box::new([all, next])))
    }

    fn call(&mut self, call: &'a FnCallExpr) -> Option<Term> {
        // The script's own function of that name would be meant.
        if self
            .functions
            .iter()
            .any(|own| own.name == call.name.as_str())
        {
            return None;
        }
        match (call.name.as_str(), &call.args[..]) {
            (name, [list]) if let Some(fold) = Fold::named(name) => {
                Some(Term::Fold(fold, self.items(list)?.into()))
            }
            ("count", [list, wanted]) if self.is_the_list(list) => {
                Some(Term::CountOf(self.term(wanted)?.into()))
            }
            ("uneven_columns", [list, Expr::IntegerConstant(modulus, _)])
                if self.is_the_list(list) =>
            {
                Some(Term::Columns(*modulus))
            }
            ("contains", [numbers, term]) => Some(Term::Among(
                self.term(term)?.into(),
                constant_numbers(numbers)?,
            )),
            ("!", [condition]) => Some(self.term(condition)?.negated()),
            ("-", [term]) => Some(Term::Number(0).with(Operator::Subtract, self.term(term)?)),
            (name, [left, right]) if let Some(operator) = Operator::named(name) => {
                let left = self.term(left)?;
                let right = self.term(right)?;
                (operator.is_comparison() || !left.is_condition())
                    .then(|| left.with(operator, right))
            }
            (name, arguments) => {
                let function = Function::named(name, arguments.len())?;
                let terms: Option<_> = arguments
                    .iter()
                    .map(|argument| self.term(argument))
                    .collect();
                Some(Term::Function(function, terms?))
            }
        }
    }

    /// `[…][index]`, `h[2]` or `sorted(h)[2]`.
    fn indexed(&mut self, sides: &'a BinaryExpr) -> Option<Term> {
        if let Some(table) = constant_numbers(&sides.lhs) {
            return Some(Term::Lookup(table, self.term(&sides.rhs)?.into()));
        }
        let Expr::IntegerConstant(index, _) = sides.rhs else {
            return None;
        };
        let index = usize::try_from(index).ok()?;
        match &sides.lhs {
            Expr::FnCall(call, _)
                if call.name == "sorted" && self.is_the_list(call.args.first()?) =>
            {
                Some(Term::Sorted(index))
            }
            list => self.sources(list)?.get(index).copied().map(term_of),
        }
    }

    /// `h.some(…)`, `h.all(…)` or `h.filter(…).len()`.
    fn method(&mut self, sides: &'a BinaryExpr) -> Option<Term> {
        if !self.is_the_list(&sides.lhs) {
            return None;
        }
        let count = |condition: Term| Term::Count(Box::new(condition));
        if let Expr::Dot(chain, ..) = &sides.rhs {
            let is_length = matches!(&chain.rhs, Expr::MethodCall(call, _) if call.name == "len");
            return self
                .closure_of("filter", &chain.lhs)
                .filter(|_| is_length)
                .map(count);
        }
        if let Some(condition) = self.closure_of("some", &sides.rhs) {
            return Some(count(condition).with(Operator::Greater, 0));
        }
        let condition = self.closure_of("all", &sides.rhs)?;
        Some(count(condition.negated()).with(Operator::Equal, 0))
    }

    /// For `h` or `h.map(…)`: what becomes of each item.
    fn items(&mut self, list: &'a Expr) -> Option<Term> {
        match list {
            Expr::Dot(sides, ..) if self.is_the_list(&sides.lhs) => {
                self.closure_of("map", &sides.rhs)
            }
            _ => self.is_the_list(list).then_some(Term::Item),
        }
    }

    /// For `method(|x| …)`: the body, as a term in `Term::Item`.
    fn closure_of(&mut self, method: &str, call: &'a Expr) -> Option<Term> {
        let Expr::MethodCall(call, _) = call else {
            return None;
        };
        if call.name != method {
            return None;
        }
        let [Expr::DynamicConstant(closure, _)] = &call.args[..] else {
            return None;
        };
        let closure = closure.read_lock::<FnPtr>()?;
        let function = self
            .functions
            .iter()
            .find(|function| function.name == closure.fn_name())?;
        let [item] = &function.parameters[..] else {
            return None;
        };
        let mut inner = GuessReader {
            locals: vec![(item, Term::Item)],
            ..*self
        };
        inner.block(&function.body)
    }

    fn sources(&self, list: &Expr) -> Option<&'a [Source]> {
        let Expr::Variable(variable, ..) = list else {
            return None;
        };
        let is_hidden = self.locals.iter().any(|(local, _)| variable.1 == *local);
        match self.family.names.meaning(&variable.1)? {
            Binding::List(sources) if !is_hidden => Some(sources),
            _ => None,
        }
    }

    /// Whether it is a name for the table's list.
    fn is_the_list(&self, list: &Expr) -> bool {
        match (self.sources(list), self.family.names.list.clone()) {
            (Some(sources), Some(indices)) => {
                sources.iter().copied().eq(indices.map(Source::Blank))
            }
            _ => false,
        }
    }
}

fn term_of(source: Source) -> Term {
    match source {
        Source::Blank(index) => Term::Variable(index),
        Source::Fixed(number) => Term::Number(number),
    }
}

fn constant_numbers(expression: &Expr) -> Option<Vec<i64>> {
    let constant: Dynamic = expression.get_literal_value(None)?;
    constant
        .try_cast::<Array>()?
        .iter()
        .map(|item| item.as_int().ok())
        .collect()
}
