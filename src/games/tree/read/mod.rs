//! Reading a value: numbers, ups and stars, braces with any run of bars, and arithmetic.
//!
//! The parser descends this grammar. Names and braces are kept as they were typed, but a sum of
//! several terms is replaced by its canonical form.
//!
//! ```text
//! sum    = term, then any more that start with a sign         (sum.rs)
//! term   = signs, then one of: tiny term, ± term, ± (list),
//!          (sum), braces, named
//! braces = { list, then bars and a list at least once }       (braces.rs)
//! list   = any number of sums, with commas between them
//! named  = number, arrows, star: at least one of the three    (named.rs, number.rs)
//! ```

mod braces;
mod named;
mod number;
mod sum;

use number::is_fraction;
use sum::eat_tiny_sign;

use super::Tree;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore, NumberUpStar};
use crate::notation::{ErrorCode, NotationError, Parsed, Reader};
use crate::rules::Part;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, Limits};

/// How deep a value may nest.
const DEEPEST: usize = 100;
/// The values that one tree may hold. A sum of twenty switches is short to type, and has a million.
const LARGEST: usize = 200_000;
/// The bits that a typed numerator or count may have.
const MOST_BITS: u64 = 63;
/// In bytes: how long the text of a canonical form may be.
const LONGEST_CANONICAL_TEXT: usize = 8 * LARGEST;
/// Reading has no Stop button, so its arithmetic gets a fixed allowance.
const WORK: u64 = 3_000_000;
/// The allowance for an answer, which is read while the window waits.
const ANSWER_WORK: u64 = 20_000;

pub fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    parse(reader, |_, tree| Ok(vec![Part::new(tree)]))
}

/// The canonical form of a typed value, in the notation. Equal values give equal texts.
pub fn canonical_text(text: &str) -> Parsed<String> {
    read_canonical_text(&mut Reader::new(text))
}

/// As `canonical_text`, with little time for arithmetic.
pub fn canonical_answer(text: &str) -> Parsed<String> {
    let mut reader = Reader::new(text);
    reader.arithmetic_work = WORK - ANSWER_WORK;
    read_canonical_text(&mut reader)
}

/// Whether a value comes next that needs no `game` before it. Bare numbers do, since they may be
/// meant as heaps.
pub fn starts_value(reader: &Reader) -> bool {
    let mut ahead = reader.clone();
    let signs = ahead.take_while(|sign| "+- ".contains(sign));
    let is_switch = signs.contains("+-");
    let digits = ahead.take_while(|digit| digit.is_ascii_digit());
    if !digits.is_empty() {
        let continues_value = |next: char| "/↑↓⇑⇓".contains(next) || is_fraction(next);
        return is_switch || ahead.peek().is_some_and(continues_value);
    }
    let opens_value = |next: char| "±*∗^↑↓⇑⇓".contains(next) || is_fraction(next);
    match ahead.peek() {
        Some('{') => is_switch || ahead.rest().contains(['|', '｜', '‖']),
        Some(next) if opens_value(next) => true,
        _ => eat_tiny_sign(&mut reader.clone()).is_some(),
    }
}

fn read_canonical_text(reader: &mut Reader) -> Parsed<String> {
    parse(reader, |parser, tree| {
        if parser.peek_past_spaces().is_some() {
            return Err(parser.reader.unexpected());
        }
        let text = tree
            .canonical_form(&mut parser.store)
            .and_then(|value| parser.store.notation(value, LONGEST_CANONICAL_TEXT));
        match text {
            Ok(Some(text)) => Ok(text),
            Ok(None) | Err(_) => Err(parser.too_large(0)),
        }
    })
}

/// Reads a sum and hands it to `finish`. Both draw on what the reader has left of `WORK`.
fn parse<T>(reader: &mut Reader, finish: impl FnOnce(&mut Parser, Tree) -> Parsed<T>) -> Parsed<T> {
    /// In bytes.
    const MEMORY: usize = 64 << 20;

    let budget = Budget::new(Limits {
        time: None,
        memory: MEMORY,
        ..Limits::default()
    });
    let mut parser = Parser {
        reader,
        store: CanonicalStore::new(&budget),
        depth: 0,
        size: 0,
    };
    let work_left = WORK.saturating_sub(parser.reader.arithmetic_work);
    let result = budget.within(work_left, || {
        let tree = parser.sum()?;
        finish(&mut parser, tree)
    });
    parser.reader.arithmetic_work += budget.spent();
    parser.reader.charge(budget.spent(), 0)?;
    result
}

/// The state of reading one value. An `at` in its methods is a place in the text, in bytes.
struct Parser<'reader, 'text, 'budget> {
    reader: &'reader mut Reader<'text>,
    /// Where the arithmetic is done.
    store: CanonicalStore<'budget>,
    /// How many terms enclose the one that is being read.
    depth: usize,
    /// How many names and pairs of braces have been read.
    size: usize,
}

impl Parser<'_, '_, '_> {
    fn peek_past_spaces(&mut self) -> Option<char> {
        self.reader.skip_spaces();
        self.reader.peek()
    }

    fn fail<T>(&self, at: usize, code: ErrorCode, cause: Msg) -> Parsed<T> {
        Err(self.reader.error(at, code, cause))
    }

    fn too_large(&self, at: usize) -> NotationError {
        let cause = msg!("value-too-large");
        self.reader.error(at, ErrorCode::Limit, cause)
    }

    fn too_deep(&self, at: usize) -> NotationError {
        let cause = msg!("value-too-deep", most = DEEPEST);
        self.reader.error(at, ErrorCode::Limit, cause)
    }

    fn within_limits(&self, tree: Tree, at: usize) -> Parsed<Tree> {
        if tree.depth() > DEEPEST {
            Err(self.too_deep(at))
        } else if tree.size() > LARGEST {
            Err(self.too_large(at))
        } else {
            Ok(tree)
        }
    }

    /// Runs `read` one level deeper. All recursion on terms passes here, so the stack is safe.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed<Tree>) -> Parsed<Tree> {
        let at = self.reader.at;
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(self.too_deep(at));
        }
        let tree = read(self)?;
        self.depth -= 1;
        self.within_limits(tree, at)
    }

    /// The canonical form `value` as a tree, with names wherever it has them.
    fn tree_of(&mut self, value: Canonical) -> Result<Tree, Halt> {
        let mut size = 0;
        self.subtree_of(value, &mut size)
    }

    /// `size` counts the values so far in the whole tree.
    fn subtree_of(&mut self, value: Canonical, size: &mut usize) -> Result<Tree, Halt> {
        self.store.budget.descend()?;
        *size += 1;
        if let Some(nus) = self.store.nus(value) {
            // What is printed must read back.
            if !can_be_typed(nus) {
                return Err(Halt::Overflow);
            }
            return Ok(Tree::Named(nus.clone()));
        }
        if *size > LARGEST {
            return Err(Halt::Memory);
        }
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in self.store.options(value, player)? {
                sides[player as usize].push(self.subtree_of(option, size)?);
            }
        }
        Ok(Tree::of_options(sides))
    }
}

fn can_be_typed(nus: &NumberUpStar) -> bool {
    let (numerator, _) = nus.number.lowest_terms();
    numerator.bits() <= MOST_BITS && nus.ups.unsigned_abs() >> MOST_BITS == 0
}
