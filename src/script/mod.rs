//! Running what users write in Rhai, with no way out of the process and a bound on time, stack and
//! memory.
//!
//! A [`Program`] is a rule, and an [`Expression`] a guess. `engine` decides what they can call,
//! `run` watches them while they run, and `errors` puts Rhai's errors into the user's words.
//! `quick` runs the plainest rules without Rhai's interpreter. `tokens` and `indent` work on text
//! that need not compile, as in the editor.

mod arithmetic;
mod constants;
mod engine;
mod errors;
mod expression;
mod habits;
mod indent;
mod offers;
mod program;
mod quick;
mod releases;
mod run;
mod syntax;
mod tokens;
mod value;

pub use arithmetic::{Fold, Function, Operator, uneven_columns};
pub use expression::{Evaluation, Expression, KnownValues, Variable};
pub use indent::{indentation_after, reindented};
pub use offers::{LONGEST_LIST, Numbers, Offers, Parts, Shape};
pub use program::{Constant, Program};
pub use releases::needs_later_release;
pub use syntax::{OwnFunction, own_functions};
pub use tokens::{TokenKind, tokens};

use crate::text::Msg;
use crate::work::Halt;

/// The size limit of a script, in bytes.
pub const LONGEST_SCRIPT: usize = 64 << 10;
/// How far Unicode's full-width forms are from the ASCII characters that they stand for.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Why a script did not run to its end.
#[derive(Debug)]
pub enum ScriptFailure {
    /// The budget stopped it, or it has made as many offers as were wanted.
    Halt(Halt),
    /// What the script did wrong.
    Fault(Msg),
}

/// Undoes what an input method or a web page puts in place of plain punctuation and spaces.
pub fn plain_character(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        '\u{a0}' | '\u{3000}' | '\u{feff}' => ' ',
        _ => character,
    }
}
