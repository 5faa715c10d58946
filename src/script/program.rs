//! A rule's script, compiled: what it declares, and the moves that it offers.

use std::sync::OnceLock;
use std::{fmt, mem};

use rhai::{AST, Array, CallFnOptions, Dynamic, Scope};

use super::constants::{TopLevel, first_change, with_constant};
use super::engine::compile;
use super::errors::with_place;
use super::quick::QuickRule;
use super::run::{self, Surroundings};
use super::tokens::code_tokens;
use super::{Offers, ScriptFailure, Shape};
use crate::math::Player;
use crate::text::{Msg, msg};
use crate::work::Budget;

/// A script has one of these two. Its parameters are the numbers of a part, or their array.
const MOVES: &str = "moves";
const LIST_MOVES: &str = "list_moves";
const MOST_ARITY: usize = 4;

/// A constant of a script that is a whole number, as the script has it or as a position sets it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    pub name: String,
    pub number: i64,
}

/// A compiled rule. It keeps no state from one run to the next.
pub struct Program {
    pub(super) ast: AST,
    pub shape: Shape,
    /// The names of the parameters of `moves` or `list_moves`.
    pub parameters: Vec<String>,
    /// Whether it calls `is_left`.
    pub is_partizan: bool,
    /// Its constants that are whole numbers, in order. A position can set those.
    pub settable: Vec<Constant>,
    /// Filled by the first run, since compiling must run nothing.
    ready: OnceLock<Result<Ready, Msg>>,
}

/// What every run of a program needs.
pub(super) struct Ready {
    pub top_level: TopLevel,
    /// `None` if only Rhai can run it.
    pub quick: Option<QuickRule>,
}

impl fmt::Debug for Program {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Program({:?})", self.parameters)
    }
}

impl Program {
    /// Compiles `source` with some constants set, or says why it is no rule. None of it is run.
    pub fn compile(source: &str, settings: &[Constant]) -> Result<Self, Msg> {
        let mut source = source.to_owned();
        for Constant { name, number } in settings {
            source = with_constant(&source, name, *number);
        }
        let ast = compile(&source)?;
        let (shape, parameters) = find_entry(&ast).ok_or_else(|| msg!("script-no-moves"))?;
        if let Some(place) = first_change(&ast) {
            return Err(with_place(place, msg!("script-constant")));
        }
        let constants = ast.iter_literal_variables(true, false);
        let settable = constants.filter_map(|(name, _, value)| {
            Some(Constant {
                name: name.to_owned(),
                number: value.as_int().ok()?,
            })
        });
        Ok(Self {
            shape,
            parameters,
            is_partizan: calls_is_left(&source, &ast),
            settable: settable.collect(),
            ready: OnceLock::new(),
            ast,
        })
    }

    /// Fills `offers` with `player`'s options from the part with these numbers.
    pub fn list_moves(
        &self,
        numbers: &[i64],
        player: Player,
        offers: &mut Offers,
        budget: &Budget,
    ) -> Result<(), ScriptFailure> {
        run::refuse_while_drawing()?;
        offers.truncate(0);
        offers.room = budget.spare_memory();
        if let Some(quick) = &self.ready(budget)?.quick
            && let Some(ending) = quick.run(numbers, player, offers, budget)
        {
            return ending;
        }
        offers.truncate(0);
        self.list_moves_by_rhai(numbers, player, offers, budget)
    }

    pub(super) fn list_moves_by_rhai(
        &self,
        numbers: &[i64],
        player: Player,
        offers: &mut Offers,
        budget: &Budget,
    ) -> Result<(), ScriptFailure> {
        let top_level = &self.ready(budget)?.top_level;
        let mut arguments: Array = numbers.iter().copied().map(Dynamic::from_int).collect();
        if self.shape == Shape::List {
            arguments = vec![Dynamic::from_array(arguments)];
        }
        let mut surroundings = Surroundings {
            offers: Some(mem::replace(offers, Offers::all(offers.shape()))),
            player: self.is_partizan.then_some(player),
            ..Surroundings::default()
        };
        let result = run::guarded(budget, &mut surroundings, || {
            let options = CallFnOptions::new().eval_ast(top_level.has_offers);
            let scope = &mut Scope::new();
            let engine = &top_level.engine;
            engine.call_fn_with_options(options, scope, &self.ast, self.entry(), arguments)
        });
        if let Some(filled) = surroundings.offers {
            *offers = filled;
        }
        result.map(drop)
    }

    fn entry(&self) -> &'static str {
        match self.shape {
            Shape::Fixed(_) => MOVES,
            Shape::List => LIST_MOVES,
        }
    }

    pub(super) fn ready(&self, budget: &Budget) -> Result<&Ready, ScriptFailure> {
        let ready = match self.ready.get() {
            Some(ready) => ready,
            None => {
                let made = match TopLevel::run(&self.ast, budget) {
                    Ok(top_level) => Ok(self.ready_with(top_level)),
                    Err(ScriptFailure::Fault(cause)) => Err(cause),
                    // Another budget may be enough.
                    Err(halt) => return Err(halt),
                };
                self.ready.get_or_init(|| made)
            }
        };
        ready
            .as_ref()
            .map_err(|cause| ScriptFailure::Fault(cause.clone()))
    }

    fn ready_with(&self, top_level: TopLevel) -> Ready {
        let quick = QuickRule::of(&self.ast, self.entry(), self.parameters.len(), &top_level);
        Ready { top_level, quick }
    }
}

/// The shape of a part, and the names of its numbers. `moves` comes first, since a script that has
/// it may use the other name for something else.
fn find_entry(ast: &AST) -> Option<(Shape, Vec<String>)> {
    let parameter_lists = |name: &str| -> Vec<Vec<String>> {
        let functions = ast
            .iter_functions()
            .filter(|function| function.name == name);
        functions
            .map(|function| {
                function
                    .params
                    .iter()
                    .map(|&name| name.to_owned())
                    .collect()
            })
            .collect()
    };
    match (
        &parameter_lists(MOVES)[..],
        &parameter_lists(LIST_MOVES)[..],
    ) {
        ([names], _) if (1..=MOST_ARITY).contains(&names.len()) => {
            Some((Shape::Fixed(names.len()), names.clone()))
        }
        ([], [names]) if names.len() == 1 => Some((Shape::List, names.clone())),
        _ => None,
    }
}

/// It goes by the text, since the optimiser may have dropped the call under some constants only.
fn calls_is_left(source: &str, ast: &AST) -> bool {
    let mut functions = ast.iter_functions();
    let has_its_own = functions.any(|own| own.name == "is_left" && own.params.is_empty());
    let tokens = code_tokens(source);
    let mut runs = tokens.windows(3);
    !has_its_own
        && runs.any(|run| {
            run.iter()
                .map(|token| &token.text)
                .eq(["is_left", "(", ")"])
        })
}
