//! Rhai's errors in the user's language, with their line and column.

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use super::engine::UndefinedCall;
use super::habits::{habit_on_line, spelling_of};
use crate::text::{Msg, abridge, msg};

// The most characters that an error quotes of a variable, of a call, and of what was thrown.
const LONGEST_NAME: usize = 30;
const LONGEST_CALL: usize = 60;
const LONGEST_DETAIL: usize = 80;

pub fn compile_fault(error: &ParseError, source: &str) -> Msg {
    let line = error.position().line();
    let habit = line.and_then(|line| habit_on_line(source, line));
    let cause = habit.unwrap_or_else(|| compile_cause(error.err_type()));
    with_place(error.position(), cause)
}

fn compile_cause(error: &ParseErrorType) -> Msg {
    let quoted = |text: &str| abridge(text, LONGEST_NAME);
    match error {
        ParseErrorType::MissingToken(symbol, _) if symbol == "{" => msg!("script-braces"),
        ParseErrorType::MissingToken(symbol, _) => msg!("expected-symbol", symbol),
        ParseErrorType::UnexpectedEOF | ParseErrorType::BadInput(LexError::UnterminatedString) => {
            msg!("script-unfinished")
        }
        ParseErrorType::ExprTooDeep => msg!("script-deep"),
        ParseErrorType::BadInput(LexError::MalformedNumber(found)) => {
            msg!("script-number", found = quoted(found))
        }
        ParseErrorType::BadInput(LexError::ImproperSymbol(found, _)) if found == "=" => {
            msg!("script-equals")
        }
        ParseErrorType::BadInput(
            LexError::UnexpectedInput(found)
            | LexError::ImproperSymbol(found, _)
            | LexError::MalformedIdentifier(found),
        )
        | ParseErrorType::UnknownOperator(found) => {
            msg!("script-unexpected", found = quoted(found))
        }
        ParseErrorType::Reserved(name) => msg!("script-reserved", name = quoted(name)),
        ParseErrorType::AssignmentToConstant(_) => msg!("script-constant"),
        ParseErrorType::AssignmentToInvalidLHS(_) => msg!("script-equals"),
        ParseErrorType::VariableExpected
        | ParseErrorType::PropertyExpected
        | ParseErrorType::FnMissingName => msg!("script-name-expected"),
        ParseErrorType::MismatchedType(wanted, _) if wanted.contains("boolean") => {
            msg!("script-condition")
        }
        ParseErrorType::WrongFnDefinition => msg!("script-nested-function"),
        ParseErrorType::FnMissingParams(_) | ParseErrorType::FnMissingBody(_) => {
            msg!("habit-function")
        }
        ParseErrorType::FnDuplicatedDefinition(name, _)
        | ParseErrorType::FnDuplicatedParam(_, name) => msg!("script-twice", name = quoted(name)),
        ParseErrorType::LoopBreak => msg!("script-break"),
        ParseErrorType::LiteralTooLarge(..) => msg!("script-memory"),
        _ => msg!("script-syntax"),
    }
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
            spelling_of(&name).unwrap_or_else(|| msg!("script-unknown-variable", name))
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => unknown_function(call),
        EvalAltResult::ErrorArithmetic(detail, _) => {
            // Rhai's words end with the calculation, which reads the same in every language.
            let Some((_, calculation)) = detail.split_once(": ") else {
                return msg!("script-out-of-range");
            };
            msg!(
                "script-arithmetic",
                detail = abridge(calculation, LONGEST_DETAIL)
            )
        }
        EvalAltResult::ErrorRuntime(thrown, _) => match thrown.read_lock::<UndefinedCall>() {
            Some(call) => msg!("script-undefined", call = call.0),
            None => msg!(
                "script-thrown",
                detail = abridge(&thrown.to_string(), LONGEST_DETAIL)
            ),
        },
        EvalAltResult::ErrorAssignmentToConstant(..)
        | EvalAltResult::ErrorNonPureMethodCallOnConstant(..) => msg!("script-constant"),
        EvalAltResult::ErrorFor(_) => msg!("habit-for"),
        EvalAltResult::ErrorDotExpr(..) | EvalAltResult::ErrorPropertyNotFound(..) => {
            msg!("script-dot")
        }
        EvalAltResult::ErrorArrayBounds(length, index, _) => msg!("script-index", length, index),
        EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => {
            msg!("script-condition")
        }
        EvalAltResult::ErrorStackOverflow(_) => msg!("script-deep"),
        EvalAltResult::ErrorDataTooLarge(..) => msg!("script-memory"),
        _ => msg!("script-wrong-kind"),
    }
}

/// `call` is the name of the function, followed by the types of its arguments.
fn unknown_function(call: &str) -> Msg {
    // `a ^ b != 0` is read as `a ^ (b != 0)`, and no operator takes a number and a bool.
    let lacks_brackets = call.starts_with(['^', '&', '|']) && call.contains("bool");
    if lacks_brackets {
        return msg!("script-brackets");
    }
    let name = call.split([' ', '(']).next().unwrap_or_default();
    if let Some(spelling) = spelling_of(name) {
        return spelling;
    }
    let call = abridge(call, LONGEST_CALL);
    msg!("script-unknown-function", call)
}

pub fn with_place(place: Position, cause: Msg) -> Msg {
    let Some(line) = place.line() else {
        return cause;
    };
    let column = place.position().unwrap_or(1);
    msg!("script-at", line, column, cause)
}
