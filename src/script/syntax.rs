//! A script's own functions, as syntax.

use rhai::{AST, ASTNode, Stmt};

/// The time to list them grows with the square of their number.
const MOST_FUNCTIONS: usize = 200;

pub struct OwnFunction {
    pub name: String,
    pub parameters: Vec<String>,
    pub body: Vec<Stmt>,
}

/// `None` if there are too many, or if one is a method of a type, which its name and arity would
/// not pick out.
pub fn own_functions(ast: &AST) -> Option<Vec<OwnFunction>> {
    let mut functions = Vec::new();
    for function in ast.iter_functions() {
        if function.this_type.is_some() || functions.len() == MOST_FUNCTIONS {
            return None;
        }
        // Rhai shows a body only to a walk, which does not say whose it is. Its
        // `clone_functions_only_filtered` ignores the filter.
        let mut alone = ast.clone_functions_only();
        alone.retain_functions(|_, _, name, arity| {
            name == function.name && arity == function.params.len()
        });
        let mut body = Vec::new();
        alone.walk(&mut |path: &[ASTNode]| {
            if let [ASTNode::Stmt(statement)] = path {
                body.push(Stmt::clone(statement));
            }
            true
        });
        functions.push(OwnFunction {
            name: function.name.to_owned(),
            parameters: function
                .params
                .iter()
                .map(|&name| name.to_owned())
                .collect(),
            body,
        });
    }
    Some(functions)
}
