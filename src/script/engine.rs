//! The Rhai engine, which starts empty and is given only what a rule needs.

use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMathPackage, BitFieldPackage,
    LogicPackage, Package,
};
use rhai::{Array, Dynamic, Engine, EvalAltResult, OptimizationLevel};
use smallvec::SmallVec;

use super::MOST_NUMBERS_OFFERED;
use super::{Offer, ScriptFailure, run};
use crate::text::msg;

/// The most levels of calls, and of nesting in an expression.
const DEEPEST: usize = 100;
const MOST_ARRAY_ITEMS: usize = 200_000;
const MOST_STRING_BYTES: usize = 1000;
const MOST_MAP_ENTRIES: usize = 1000;

/// The one engine, which all threads share.
pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new_raw();
    register_packages(&mut engine);
    restrict(&mut engine);
    register_offers(&mut engine);
    register_number_theory(&mut engine);
    engine
});

fn register_packages(engine: &mut Engine) {
    for package in [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BitFieldPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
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

/// The function by which a script offers a move.
#[derive(Clone, Copy, PartialEq)]
enum OfferKind {
    Leave,
    Split,
}

/// Registers `leave` and `split`, each for one to four arguments.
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
}

fn offer(kind: OfferKind, arguments: &[Dynamic]) {
    run::record_offer(|| read_offer(kind, arguments));
}

fn read_offer(kind: OfferKind, arguments: &[Dynamic]) -> Result<Offer, ScriptFailure> {
    let Some(parts) = arguments.iter().map(numbers_of).collect::<Option<_>>() else {
        return Err(ScriptFailure::Fault(msg!("script-not-numbers")));
    };
    Ok(Offer {
        splits: kind == OfferKind::Split,
        parts,
    })
}

/// `None` unless `argument` is a whole number or an array of them.
fn numbers_of(argument: &Dynamic) -> Option<SmallVec<[i64; 2]>> {
    if let Ok(number) = argument.as_int() {
        return Some(SmallVec::from_slice(&[number]));
    }
    let array = argument.as_array_ref().ok()?;
    // One item more than is allowed is enough for the offer to be refused.
    let items = array.iter().take(MOST_NUMBERS_OFFERED + 1);
    items.map(|item| item.as_int().ok()).collect()
}

fn register_number_theory(engine: &mut Engine) {
    engine.register_fn("gcd", |a: i64, b: i64| {
        num_integer::gcd(a.unsigned_abs(), b.unsigned_abs()).cast_signed()
    });
    engine.register_fn("isqrt", |n: i64| {
        n.checked_isqrt()
            .ok_or_else(|| Box::<EvalAltResult>::from("isqrt(n < 0)"))
    });
    engine.register_fn("count_ones", |n: i64| i64::from(n.count_ones()));
    engine.register_fn("trailing_zeros", |n: i64| i64::from(n.trailing_zeros()));
    engine.register_fn("trailing_ones", |n: i64| i64::from(n.trailing_ones()));
}
