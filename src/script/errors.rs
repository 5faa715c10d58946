//! Rhai's errors in the user's language, with their line and column.

use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};

use crate::text::{Msg, abridge, msg};

// The most characters that an error quotes of a variable, of a call, and of Rhai's own words.
const LONGEST_NAME: usize = 30;
const LONGEST_CALL: usize = 60;
const LONGEST_DETAIL: usize = 80;

pub fn compile_fault(error: &ParseError) -> Msg {
    let cause = match error.err_type() {
        ParseErrorType::MissingToken(symbol, _) => msg!("expected-symbol", symbol),
        ParseErrorType::UnexpectedEOF => msg!("script-unfinished"),
        ParseErrorType::ExprTooDeep => msg!("script-deep"),
        other => untranslated(&other.to_string()),
    };
    with_place(error.position(), cause)
}

/// Tells of the innermost error, and not of the calls that led to it.
pub fn runtime_fault(error: &EvalAltResult) -> Msg {
    let error = error.unwrap_inner();
    with_place(error.position(), runtime_cause(error))
}

fn runtime_cause(error: &EvalAltResult) -> Msg {
    match error {
        EvalAltResult::ErrorVariableNotFound(name, _) => {
            let name = abridge(name, LONGEST_NAME);
            msg!("script-unknown-variable", name)
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => unknown_function(call),
        EvalAltResult::ErrorArithmetic(detail, _) => {
            let detail = abridge(detail, LONGEST_DETAIL);
            msg!("script-arithmetic", detail)
        }
        EvalAltResult::ErrorArrayBounds(length, index, _) => msg!("script-index", length, index),
        EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => {
            msg!("script-condition")
        }
        EvalAltResult::ErrorStackOverflow(_) => msg!("script-deep"),
        EvalAltResult::ErrorDataTooLarge(..) => msg!("script-memory"),
        other => {
            let text = other.to_string();
            let without_place = text.split(" (line ").next().unwrap_or_default();
            untranslated(without_place)
        }
    }
}

/// `call` is the name of the function, followed by the types of its arguments.
fn unknown_function(call: &str) -> Msg {
    // `a ^ b != 0` is read as `a ^ (b != 0)`, and no operator takes a number and a bool.
    let lacks_brackets = call.starts_with(['^', '&', '|']) && call.contains("bool");
    if lacks_brackets {
        return msg!("script-brackets");
    }
    let call = abridge(call, LONGEST_CALL);
    msg!("script-unknown-function", call)
}

/// Quotes Rhai's English, for an error that has no message of its own.
fn untranslated(detail: &str) -> Msg {
    msg!("script-other", detail = abridge(detail, LONGEST_DETAIL))
}

fn with_place(place: Position, cause: Msg) -> Msg {
    let Some(line) = place.line() else {
        return cause;
    };
    let column = place.position().unwrap_or(1);
    msg!("script-at", line, column, cause)
}
