//! Running what users write in Rhai, with no way out of the process and a bound on time, stack and memory.

use std::cell::RefCell;
use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMathPackage, BitFieldPackage,
    LogicPackage, Package,
};
use rhai::{AST, Dynamic, Engine, EvalAltResult, ParseErrorType, Scope};
use smallvec::SmallVec;

use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, FrameGuard, Halt, MemoryMeter};

pub const LONGEST: usize = 64 << 10;
const PATIENCE: u64 = 10_000_000;
/// Rhai's operations to one unit of a budget's work.
const OPERATIONS: u64 = 8;
const MOST_MEMORY: usize = 64 << 20;
const OFFER_BYTES: usize = 256;
/// Well inside the smallest stack that a platform gives a thread.
const MOST_STACK: usize = 500 << 10;

/// What one call of `leave` or `split` was given: each argument as its numbers.
pub struct Offer {
    pub splits: bool,
    pub parts: SmallVec<[SmallVec<[i64; 2]>; 2]>,
}

pub enum Failure {
    Halt(Halt),
    /// What the script did wrong.
    Fault(Msg),
}

type Receiver = Box<dyn FnMut(Offer) -> Result<bool, Failure>>;

/// The script that this thread is running.
struct Run {
    alarm: Box<dyn Fn(u64) -> Flow>,
    /// Says whether the offer was a new one.
    receive: Receiver,
    operations: u64,
    last_offer: u64,
    offers: usize,
    stack: usize,
    meter: MemoryMeter,
    failure: Option<Failure>,
}

thread_local!(static RUN: RefCell<Option<Run>> = const { RefCell::new(None) });

fn stack_level() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

impl Run {
    fn check(&mut self) -> Result<(), Failure> {
        if self.stack.abs_diff(stack_level()) > MOST_STACK {
            return Err(Failure::Fault(msg!("script-deep")));
        }
        if self.operations - self.last_offer > PATIENCE {
            return Err(Failure::Fault(msg!("script-endless")));
        }
        // Rhai bounds each array, but not how many there are. The offers are the caller's memory.
        if self.meter.bytes().saturating_sub(OFFER_BYTES * self.offers) > MOST_MEMORY {
            return Err(Failure::Fault(msg!("script-memory")));
        }
        // One operation can go through a whole array, so the clock is read often.
        if self.operations.is_multiple_of(64) {
            (self.alarm)(self.operations / OPERATIONS).map_err(Failure::Halt)?;
        }
        Ok(())
    }
}

/// Returns whether the script may go on.
fn with_run(step: impl FnOnce(&mut Run) -> Result<(), Failure>) -> bool {
    RUN.with_borrow_mut(|run| {
        run.as_mut().is_none_or(|run| {
            if run.failure.is_none() {
                run.failure = step(run).err();
            }
            run.failure.is_none()
        })
    })
}

fn offer(splits: bool, arguments: &[Dynamic]) {
    let numbers = |argument: &Dynamic| match argument.as_int() {
        Ok(number) => Some([number].into_iter().collect()),
        Err(_) => argument
            .as_array_ref()
            .ok()?
            .iter()
            .take(5)
            .map(|item| item.as_int().ok())
            .collect(),
    };
    with_run(|run| {
        let parts = arguments
            .iter()
            .map(numbers)
            .collect::<Option<_>>()
            .ok_or_else(|| Failure::Fault(msg!("script-not-numbers")))?;
        if (run.receive)(Offer { splits, parts })? {
            (run.last_offer, run.offers) = (run.operations, run.offers + 1);
        }
        Ok(())
    });
}

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new_raw();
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
    for symbol in ["eval", "Fn", "curry", "print", "debug"] {
        engine.disable_symbol(symbol);
    }
    engine
        .set_max_call_levels(100)
        .set_max_expr_depths(100, 100)
        .set_max_array_size(200_000)
        .set_max_string_size(1000)
        .set_max_map_size(1000);
    // The optimiser would run calls while compiling, outside every guard.
    engine.set_optimization_level(rhai::OptimizationLevel::Simple);
    engine.on_progress(|operations| {
        let going = with_run(|run| {
            run.operations = run.operations.max(operations);
            run.check()
        });
        (!going).then_some(Dynamic::UNIT)
    });
    for (name, splits) in [("leave", false), ("split", true)] {
        engine.register_fn(name, move |a: Dynamic| offer(splits, &[a]));
        engine.register_fn(name, move |a: Dynamic, b: Dynamic| offer(splits, &[a, b]));
        engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| {
            offer(splits, &[a, b, c])
        });
        engine.register_fn(
            name,
            move |a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| offer(splits, &[a, b, c, d]),
        );
    }
    // These shapes would otherwise reach Rhai's own `split` for arrays.
    engine.register_fn("split", |a: rhai::Array, b: i64| {
        offer(true, &[a.into(), b.into()])
    });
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
    engine
});

fn at_line(place: rhai::Position, cause: Msg) -> Msg {
    match (place.line(), place.position()) {
        (Some(line), column) => msg!("script-at", line, column = column.unwrap_or(1), cause),
        _ => cause,
    }
}

fn runtime_fault(error: &EvalAltResult) -> Msg {
    let error = error.unwrap_inner();
    let cause = match error {
        EvalAltResult::ErrorVariableNotFound(name, _) => {
            msg!("script-unknown-variable", name = abridge(name, 30))
        }
        EvalAltResult::ErrorFunctionNotFound(call, _)
            if call.contains("bool") && call.starts_with(['^', '&', '|']) =>
        {
            msg!("script-brackets")
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => {
            msg!("script-unknown-function", call = abridge(call, 60))
        }
        EvalAltResult::ErrorArithmetic(detail, _) => {
            msg!("script-arithmetic", detail = abridge(detail, 80))
        }
        EvalAltResult::ErrorArrayBounds(length, index, _) => msg!("script-index", length, index),
        EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => {
            msg!("script-condition")
        }
        EvalAltResult::ErrorStackOverflow(_) => msg!("script-deep"),
        EvalAltResult::ErrorDataTooLarge(..) => msg!("script-memory"),
        other => {
            msg!(
                "script-other",
                detail = abridge(
                    other
                        .to_string()
                        .split(" (line ")
                        .next()
                        .unwrap_or_default(),
                    80
                )
            )
        }
    };
    at_line(error.position(), cause)
}

#[derive(Debug)]
pub struct Program(AST);

impl Program {
    pub fn compile(source: &str) -> Result<Self, Msg> {
        if source.len() > LONGEST {
            return Err(msg!("script-too-long"));
        }
        // What an input method or a web page puts in place of plain punctuation and spaces.
        let plain = |character| match character {
            '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
            '\u{a0}' | '\u{3000}' | '\u{feff}' => ' ',
            _ => character,
        };
        ENGINE
            .compile(source.chars().map(plain).collect::<String>())
            .map(Self)
            .map_err(|error| {
                let cause = match error.err_type() {
                    ParseErrorType::MissingToken(symbol, _) => msg!("expected-symbol", symbol),
                    ParseErrorType::UnexpectedEOF => msg!("script-unfinished"),
                    ParseErrorType::ExprTooDeep => msg!("script-deep"),
                    other => msg!("script-other", detail = abridge(&other.to_string(), 80)),
                };
                at_line(error.position(), cause)
            })
    }

    /// The number of parameters of each function called `name`.
    pub fn arities(&self, name: &str) -> Vec<usize> {
        self.0
            .iter_functions()
            .filter(|function| function.name == name)
            .map(|function| function.params.len())
            .collect()
    }

    fn guarded(
        budget: &Budget,
        receive: Receiver,
        task: impl FnOnce() -> Result<Dynamic, Box<EvalAltResult>>,
    ) -> Result<Dynamic, Failure> {
        // No deadline would do: a single operation of Rhai's can take a good part of a frame.
        if FrameGuard::is_under_way() {
            return Err(Failure::Halt(Halt::Allowance));
        }
        LazyLock::force(&ENGINE);
        RUN.set(Some(Run {
            alarm: Box::new(budget.alarm()),
            receive,
            operations: 0,
            last_offer: 0,
            offers: 0,
            stack: stack_level(),
            meter: MemoryMeter::start(),
            failure: None,
        }));
        let result = task();
        let (operations, failure) = RUN
            .take()
            .map_or((0, None), |run| (run.operations, run.failure));
        match failure {
            Some(Failure::Halt(Halt::Enough)) | None => budget
                .spend(1 + operations / OPERATIONS)
                .map_err(Failure::Halt)?,
            Some(_) => {}
        }
        failure.map_or_else(
            || result.map_err(|error| Failure::Fault(runtime_fault(&error))),
            Err,
        )
    }

    /// Calls the function `name`, and passes on what it offers.
    pub fn call(
        &self,
        name: &str,
        arguments: &[i64],
        budget: &Budget,
        receive: Receiver,
    ) -> Result<(), Failure> {
        Self::guarded(budget, receive, || {
            ENGINE.call_fn(&mut Scope::new(), &self.0, name, arguments.to_vec())
        })
        .map(drop)
    }

    /// The value of the program as an expression in `variables`.
    pub fn evaluate(&self, variables: &[(&str, i64)], budget: &Budget) -> Result<Dynamic, Failure> {
        let mut scope = Scope::new();
        variables
            .iter()
            .for_each(|&(name, value)| _ = scope.push(name, value));
        Self::guarded(budget, Box::new(|_| Ok(false)), || {
            ENGINE.eval_ast_with_scope(&mut scope, &self.0)
        })
    }
}
