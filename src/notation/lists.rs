//! Reading a game's numbers: its list of heaps, and the parameter of its rule.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{ErrorCode, NotationError, NumberSize, Parsed, Reader};
use crate::text::{abridge, msg};

/// In a whole position.
pub const MOST_HEAPS: usize = 1_000_000;
/// What a heap takes while it is read and solved.
const HEAP_BYTES: usize = 160;
/// In characters: how much an error quotes on each side of a comma.
const LONGEST_QUOTED: usize = 20;
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

impl Reader<'_> {
    /// One or more numbers, each with the byte at which it starts. Commas between them and brackets
    /// around them are optional.
    pub fn numbers(&mut self, size: NumberSize) -> Parsed<Vec<(usize, BigUint)>> {
        self.eat(':');
        let closing = self.open_bracket();
        let mut numbers = Vec::new();
        loop {
            self.skip_spaces();
            let start = self.at;
            numbers.push((start, self.number(size)?));
            let end = self.at;
            self.count_heap(start)?;
            if self.eat(',') && self.at_leading_zero() {
                return Err(self.ambiguous_comma(start, end));
            }
            if self.at_part_end() || matches!(self.peek(), Some(')' | ']' | '}')) {
                break;
            }
            let is_separated = self.at > end;
            if !is_separated || self.peek().is_some_and(char::is_alphabetic) {
                return Err(self.unexpected());
            }
        }
        if let Some(closing) = closing {
            self.expect(closing)?;
        }
        self.eat(',');
        Ok(numbers)
    }

    /// The numbers of a game that takes exactly `N`. An error shows `example`.
    pub fn exactly<const N: usize>(
        &mut self,
        size: NumberSize,
        example: &str,
    ) -> Parsed<[BigUint; N]> {
        let numbers = self.numbers(size)?;
        let found = numbers.len();
        let first_extra = numbers.get(N).map_or(self.at, |&(at, _)| at);
        let numbers: Vec<_> = numbers.into_iter().map(|(_, number)| number).collect();
        numbers.try_into().map_err(|_| {
            let message = msg!("wrong-count", wanted = N, found, example);
            self.error(first_extra, ErrorCode::WrongCount, message)
        })
    }

    /// A parameter of at least 1 in brackets, as in `bash(4)`. An error shows `example`.
    pub fn parameter(&mut self, size: NumberSize, example: &str) -> Parsed<BigUint> {
        self.open_parameters(example)?;
        let start = self.at;
        let number = self.number(size)?;
        self.expect(')')?;
        if number.is_zero() {
            let message = msg!("parameter-zero", example);
            return Err(self.error(start, ErrorCode::BadParameter, message));
        }
        Ok(number)
    }

    /// Takes the bracket that must open a rule's parameters. An error shows `example`.
    pub fn open_parameters(&mut self, example: &str) -> Parsed<()> {
        if self.eat('(') {
            return Ok(());
        }
        let message = msg!("parameter-missing", example);
        Err(self.error(self.at, ErrorCode::MissingParameter, message))
    }

    /// Takes an opening bracket, if one comes next, and gives the one that must close it.
    fn open_bracket(&mut self) -> Option<char> {
        for (opening, closing) in BRACKETS {
            if self.eat(opening) {
                return Some(closing);
            }
        }
        None
    }

    /// Counts the heap that starts at `start` against the limit and the budget.
    fn count_heap(&mut self, start: usize) -> Parsed<()> {
        self.heaps_read += 1;
        if self.heaps_read > MOST_HEAPS {
            return Err(self.error(start, ErrorCode::Limit, msg!("too-many-heaps")));
        }
        self.charge(1, HEAP_BYTES)
    }

    /// Skips spaces, and says whether a 0 and another digit come next. Nobody writes a heap so,
    /// and a comma before them may be that of `1,000`.
    fn at_leading_zero(&mut self) -> bool {
        self.skip_spaces();
        self.peek() == Some('0') && self.is_digit_after(1)
    }

    /// The error for a comma between the number at `start..end` and the digits that come next.
    fn ambiguous_comma(&mut self, start: usize, end: usize) -> NotationError {
        let first = abridge(&self.text[start..end], LONGEST_QUOTED);
        let second = abridge(&self.take_digits(), LONGEST_QUOTED);
        let alone = match second.parse::<BigUint>() {
            Ok(number) => number.to_string(),
            Err(_) => second.clone(),
        };
        let message = msg!("ambiguous-comma", first, second, alone);
        self.error(end, ErrorCode::AmbiguousComma, message)
    }
}
