//! RON as people write it, read a field at a time so that every fault has its place and none hides
//! another.
//!
//! ron checks the syntax of the whole text once. After that each value is a slice of the text, so
//! its address gives its place, and it is parsed only when a reader asks for it. A method that
//! finds a fault records it in the [`RonText`] and returns `None`, and the reader goes on.

mod fields;
mod node;
mod syntax;
mod tokens;

use std::cell::RefCell;

use ron::Options;
use ron::extensions::Extensions;
use ron::value::RawValue;

pub use fields::RonFields;
pub use node::RonNode;
pub use tokens::{leading_name, quote, skip_trivia};

use crate::text::{Msg, abridge, msg, nearest};
use syntax::syntax_fault;

/// The most levels of brackets.
const DEEPEST: usize = 100;
/// The most characters of an unknown name that a fault quotes.
const LONGEST_NAME: usize = 40;

/// Something that is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct LocatedFault {
    /// In bytes from the start of the text.
    pub at: usize,
    pub cause: Msg,
}

/// A whole text in RON, and the faults that have been found in it so far.
pub struct RonText<'a> {
    pub text: &'a str,
    recorded: RefCell<Vec<LocatedFault>>,
}

impl<'a> RonText<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            recorded: RefCell::default(),
        }
    }

    /// Records a fault at the byte `at`.
    pub fn fault(&self, at: usize, cause: Msg) {
        self.recorded.borrow_mut().push(LocatedFault { at, cause });
    }

    /// Removes and returns the faults, in the order in which they were found.
    pub fn take_faults(&self) -> Vec<LocatedFault> {
        self.recorded.take()
    }

    /// The whole text as one value, if its syntax is sound.
    pub fn root(&'a self) -> Option<RonNode<'a>> {
        if skip_trivia(self.text).is_empty() {
            self.fault(0, msg!("ron-empty"));
            return None;
        }
        // ron refuses a raw value that ends inside a line comment.
        let closed = format!("{}\n", self.text);
        match options().from_str::<&RawValue>(&closed) {
            Ok(raw) => {
                // The raw value starts after any `#![enable(…)]`.
                let start = offset_in(&closed, raw.get_ron());
                Some(RonNode::new(self, &self.text[start..]))
            }
            Err(error) => {
                let fault = syntax_fault(self.text, &error);
                self.recorded.borrow_mut().push(fault);
                None
            }
        }
    }
}

/// How all files are read: `Some` may be left out, and nesting is bounded.
pub fn options() -> Options {
    // A level of nesting takes two of ron's steps.
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(2 * DEEPEST)
}

/// The byte at which `part` starts. It must be a slice of `whole`, and not a copy.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The place of the byte `at`. Both numbers start at 1, and columns count characters.
pub fn line_and_column(text: &str, at: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(at)];
    let line = before.matches('\n').count() + 1;
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let column = before[line_start..].chars().count() + 1;
    (line, column)
}

/// "There is no field “x”", followed by the likeliest name and all the known ones. `what` is the
/// word for the kind of name, such as "field".
pub fn unknown_name(what: Msg, found: &str, known: &[&str]) -> Msg {
    let name = abridge(found, LONGEST_NAME);
    let mut sentences = vec![msg!("ron-unknown", what, name)];
    if let Some(guess) = nearest(found, known.iter().copied()) {
        sentences.push(msg!("ron-did-you-mean", nearest = guess));
    }
    sentences.push(msg!("ron-known", known = Msg::list(known)));
    Msg::Joined(sentences)
}
