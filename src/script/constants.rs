//! The constants at the top of a script. Rhai hides them from its functions, so they are worked out
//! once and given to an engine of the script's own.

use std::collections::BTreeMap;
use std::ops::Range;

use rhai::{AST, ASTFlags, ASTNode, Dynamic, Engine, Expr, Module, Position, Scope, Shared, Stmt};

use super::ScriptFailure;
use super::engine::{ENGINE, engine_with};
use super::run::{self, Surroundings};
use super::tokens::code_tokens;
use crate::work::Budget;

/// Rhai's methods that change the array on which they are called.
const CHANGING_METHODS: [&str; 17] = [
    "push", "pop", "insert", "remove", "append", "shift", "pad", "set", "clear", "truncate",
    "chop", "splice", "sort", "reverse", "dedup", "retain", "drain",
];

/// What running the statements outside a script's functions has given.
pub struct TopLevel {
    pub constants: BTreeMap<String, Dynamic>,
    /// It lets every function see the constants.
    pub engine: Shared<Engine>,
    /// Whether those statements offer moves, and so must be run for every position.
    pub has_offers: bool,
}

impl TopLevel {
    /// A constant may come from a function that needs an earlier one. So after a fault the
    /// statements are run again, for as long as each run gets further.
    pub fn run(ast: &AST, budget: &Budget) -> Result<Self, ScriptFailure> {
        let mut top = Self {
            constants: BTreeMap::new(),
            engine: ENGINE.clone(),
            has_offers: false,
        };
        loop {
            let mut scope = Scope::new();
            let mut surroundings = Surroundings::default();
            let result = run::guarded(budget, &mut surroundings, || {
                top.engine.eval_ast_with_scope(&mut scope, ast)
            });
            top.has_offers = surroundings.has_offered;
            let known_before = top.constants.len();
            top.take_constants(&scope);
            match result {
                Ok(_) => return Ok(top),
                Err(ScriptFailure::Fault(_)) if top.constants.len() > known_before => {}
                Err(failure) => return Err(failure),
            }
        }
    }

    fn take_constants(&mut self, scope: &Scope) {
        for (name, is_constant, value) in scope.iter() {
            if is_constant {
                self.constants.insert(name.to_owned(), value);
            }
        }
        if self.constants.is_empty() {
            return;
        }
        let mut module = Module::new();
        for (name, value) in &self.constants {
            module.set_var(name, value.clone().into_read_only());
        }
        self.engine = engine_with(module).into();
    }
}

/// Where a function changes one of the constants, if one does. Rhai would change a copy in silence.
pub fn first_change(ast: &AST) -> Option<Position> {
    let declarations = ast
        .statements()
        .iter()
        .filter_map(|statement| match statement {
            Stmt::Var(declaration, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                Some(&declaration.0.name)
            }
            _ => None,
        });
    let names: Vec<_> = declarations.collect();
    let mut found = None;
    ast.walk(&mut |path: &[ASTNode]| {
        // Only a variable that is not local has no index.
        if let Some(Expr::Variable(variable, _, place)) = path.last().and_then(changed_by)
            && variable.0.is_none()
            && names.contains(&&variable.1)
        {
            found = Some(*place);
        }
        found.is_none()
    });
    found
}

/// The array that `node` changes, by an assignment to an item or by a method.
fn changed_by<'a>(node: &ASTNode<'a>) -> Option<&'a Expr> {
    match *node {
        ASTNode::Stmt(Stmt::Assignment(assignment)) => match &assignment.1.lhs {
            Expr::Index(sides, ..) => Some(&sides.lhs),
            _ => None,
        },
        ASTNode::Expr(Expr::Dot(sides, ..)) => match &sides.rhs {
            Expr::MethodCall(call, _) if CHANGING_METHODS.contains(&call.name.as_str()) => {
                Some(&sides.lhs)
            }
            _ => None,
        },
        _ => None,
    }
}

/// `source` with `number` as the value of the constant `name`, so that later constants follow it.
pub fn with_constant(source: &str, name: &str, number: i64) -> String {
    let mut changed = source.to_owned();
    for place in places_of_value(source, name).into_iter().rev() {
        // Errors must keep their lines.
        let line_ends = "\n".repeat(source[place.clone()].matches('\n').count());
        changed.replace_range(place, &format!(" {number}{line_ends}"));
    }
    changed
}

/// For each `const NAME = …;` outside all brackets, the bytes between its `=` and its `;`.
fn places_of_value(source: &str, name: &str) -> Vec<Range<usize>> {
    let tokens = code_tokens(source);
    let mut places = Vec::new();
    let mut start = None;
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        if depth != 0 {
            continue;
        }
        if let [.., keyword, constant, equals] = &tokens[..=index]
            && keyword.text == "const"
            && constant.text == name
        {
            start = Some(equals.place.end);
        } else if token.text == ";" {
            places.extend(start.take().map(|start| start..token.place.start));
        }
    }
    places.extend(start.map(|start| start..source.len()));
    places
}
