//! The Rhai engine, which starts empty and is given only what a rule needs.

use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMathPackage, BitFieldPackage,
    LogicPackage, Package,
};
use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, Module, OptimizationLevel, Shared};

use super::errors::compile_fault;
use super::offers::{Arguments, OfferKind};
use super::value::Value;
use super::{Fold, Function, LONGEST_SCRIPT, plain_character, run, uneven_columns};
use crate::text::{Msg, msg};

/// The most levels of calls, and of nesting in an expression.
const DEEPEST: usize = 100;
pub const MOST_ARRAY_ITEMS: usize = 200_000;
const MOST_STRING_BYTES: usize = 1000;
const MOST_MAP_ENTRIES: usize = 1000;

type Called<T> = Result<T, Box<EvalAltResult>>;

static PACKAGES: LazyLock<[Shared<Module>; 6]> = LazyLock::new(|| {
    [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BitFieldPackage::new().as_shared_module(),
    ]
});

/// The engine for scripts without constants, which all threads share.
pub static ENGINE: LazyLock<Shared<Engine>> = LazyLock::new(|| engine_with(Module::new()).into());

/// An engine in which every function sees the variables of `constants`.
pub fn engine_with(constants: Module) -> Engine {
    let mut engine = Engine::new_raw();
    for package in PACKAGES.iter() {
        engine.register_global_module(package.clone());
    }
    engine.register_global_module(constants.into());
    restrict(&mut engine);
    register_offers(&mut engine);
    register_number_theory(&mut engine);
    register_lists(&mut engine);
    register_value(&mut engine);
    engine
}

/// Compiles `source` without running any of it, or says what is wrong with it.
pub fn compile(source: &str) -> Result<AST, Msg> {
    if source.len() > LONGEST_SCRIPT {
        return Err(msg!("script-too-long"));
    }
    let source: String = source.chars().map(plain_character).collect();
    ENGINE
        .compile(&source)
        .map_err(|error| compile_fault(&error, &source))
}

fn restrict(engine: &mut Engine) {
    for symbol in ["eval", "Fn", "curry", "print", "debug"] {
        engine.disable_symbol(symbol);
    }
    engine
        .set_max_call_levels(DEEPEST)
        .set_max_expr_depths(DEEPEST, DEEPEST)
        .set_max_array_size(MOST_ARRAY_ITEMS)
        .set_max_string_size(MOST_STRING_BYTES)
        .set_max_map_size(MOST_MAP_ENTRIES);
    // Full optimisation would run calls while compiling, outside every guard.
    engine.set_optimization_level(OptimizationLevel::Simple);
    // Rhai ends the script as soon as this gives it a value.
    engine.on_progress(|operations| {
        if run::record_progress(operations) {
            None
        } else {
            Some(Dynamic::UNIT)
        }
    });
}

/// Registers `leave` and `split`, each for one to four arguments, and `is_left`.
fn register_offers(engine: &mut Engine) {
    for (name, kind) in [("leave", OfferKind::Leave), ("split", OfferKind::Split)] {
        let with_one = move |a: Dynamic| offer(kind, &[a]);
        let with_two = move |a: Dynamic, b: Dynamic| offer(kind, &[a, b]);
        let with_three = move |a: Dynamic, b: Dynamic, c: Dynamic| offer(kind, &[a, b, c]);
        let with_four =
            move |a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| offer(kind, &[a, b, c, d]);
        engine.register_fn(name, with_one);
        engine.register_fn(name, with_two);
        engine.register_fn(name, with_three);
        engine.register_fn(name, with_four);
    }
    // These arguments would otherwise reach Rhai's own `split` for arrays.
    engine.register_fn("split", |array: Array, number: i64| {
        offer(OfferKind::Split, &[array.into(), number.into()])
    });
    engine.register_fn("is_left", run::is_left);
}

fn offer(kind: OfferKind, given: &[Dynamic]) {
    let values: Option<Vec<_>> = given.iter().map(Value::of).collect();
    run::record_offer(kind, values.and_then(|values| Arguments::of(kind, &values)));
}

fn register_number_theory(engine: &mut Engine) {
    for (function, name) in Function::NAMES {
        if function.arity() == 1 {
            engine.register_fn(name, move |a: i64| {
                defined(function.apply(a, 0), || format!("{name}({a})"))
            });
        } else {
            engine.register_fn(name, move |a: i64, b: i64| {
                defined(function.apply(a, b), || format!("{name}({a}, {b})"))
            });
        }
    }
}

fn register_lists(engine: &mut Engine) {
    for fold in Fold::ALL {
        engine.register_fn(fold.name(), move |array: Array| {
            let result = whole_numbers(&array).and_then(|numbers| fold.apply(&numbers));
            defined(result, || format!("{}([…])", fold.name()))
        });
    }
    engine.register_fn("sorted", |array: Array| -> Called<Array> {
        let mut numbers = defined(whole_numbers(&array), || "sorted([…])".to_owned())?;
        numbers.sort_unstable();
        Ok(numbers.into_iter().map(Dynamic::from_int).collect())
    });
    engine.register_fn("uneven_columns", |array: Array, modulus: i64| {
        let count = whole_numbers(&array).and_then(|numbers| uneven_columns(&numbers, modulus));
        defined(count, || format!("uneven_columns([…], {modulus})"))
    });
    engine.register_fn("count", |array: Array, wanted: i64| {
        let equal = array.iter().filter(|item| item.as_int() == Ok(wanted));
        equal.count() as i64
    });
}

/// Registers a guess's `value`, for one to four numbers and for an array of them.
fn register_value(engine: &mut Engine) {
    engine.register_fn("value", |a: i64| run::value_of(&[a]));
    engine.register_fn("value", |a: i64, b: i64| run::value_of(&[a, b]));
    engine.register_fn("value", |a: i64, b: i64, c: i64| run::value_of(&[a, b, c]));
    engine.register_fn("value", |a: i64, b: i64, c: i64, d: i64| {
        run::value_of(&[a, b, c, d])
    });
    engine.register_fn("value", |array: Array| -> Called<i64> {
        let numbers = defined(whole_numbers(&array), || "value([…])".to_owned())?;
        Ok(run::value_of(&numbers))
    });
}

fn whole_numbers(array: &[Dynamic]) -> Option<Vec<i64>> {
    array.iter().map(|item| item.as_int().ok()).collect()
}

/// A call that has no result, as the script's error holds it.
#[derive(Clone)]
pub struct UndefinedCall(pub String);

fn defined<T>(result: Option<T>, call: impl FnOnce() -> String) -> Called<T> {
    result.ok_or_else(|| {
        let call = Dynamic::from(UndefinedCall(call()));
        EvalAltResult::ErrorRuntime(call, rhai::Position::NONE).into()
    })
}
