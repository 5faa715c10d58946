//! Reading the numbers in a value: counts, and dyadic fractions however they are written.

use num_integer::gcd;

use super::{MOST_BITS, Parser};
use crate::math::Dyadic;
use crate::notation::{ErrorCode, LONGEST_QUOTED, NotationError, Parsed};
use crate::text::{abridge, msg};

const DIGITS: &str = "0123456789";
/// Ten to this power still fits in `MOST_BITS`.
const MOST_DECIMAL_PLACES: usize = 18;
/// In characters: how much of a fraction an error quotes.
const LONGEST_QUOTED_FRACTION: usize = 40;

/// A fraction as it was typed. It may not be in lowest terms, and its denominator may be 0.
struct TypedFraction {
    numerator: u64,
    denominator: u64,
}

impl TypedFraction {
    fn new(numerator: u64, denominator: u64) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The fraction that a single character stands for. Thirds are known so that an error can say
    /// what is wrong with them.
    fn of_character(character: char) -> Option<Self> {
        Some(match character {
            '½' => Self::new(1, 2),
            '¼' => Self::new(1, 4),
            '¾' => Self::new(3, 4),
            '⅛' => Self::new(1, 8),
            '⅜' => Self::new(3, 8),
            '⅝' => Self::new(5, 8),
            '⅞' => Self::new(7, 8),
            '⅓' => Self::new(1, 3),
            '⅔' => Self::new(2, 3),
            _ => return None,
        })
    }

    /// `whole`, a point and the digits `places`. `None` if there are no places, or too many digits.
    fn of_decimal(whole: u64, places: &str) -> Option<Self> {
        if !(1..=MOST_DECIMAL_PLACES).contains(&places.len()) {
            return None;
        }
        let numerator = format!("{whole}{places}").parse().ok()?;
        Some(Self::new(numerator, 10u64.pow(places.len() as u32)))
    }

    /// `None` if `whole` is too large to be put over the denominator.
    fn plus_whole(self, whole: u64) -> Option<Self> {
        let scaled = whole.checked_mul(self.denominator)?;
        let numerator = scaled.saturating_add(self.numerator);
        Some(Self::new(numerator, self.denominator))
    }

    /// `None` unless, in lowest terms, the denominator is a power of 2 and the numerator fits.
    fn into_dyadic(self) -> Option<Dyadic> {
        let common = gcd(self.numerator, self.denominator).max(1);
        let numerator = self.numerator / common;
        let denominator = self.denominator / common;
        if !denominator.is_power_of_two() || numerator >> MOST_BITS > 0 {
            return None;
        }
        Some(Dyadic::new(numerator.into(), denominator.ilog2().into()))
    }
}

/// Whether `character` is a fraction by itself, such as ½.
pub fn is_fraction(character: char) -> bool {
    TypedFraction::of_character(character).is_some()
}

/// The number that `typed` spells in the ten `digits`. `None` if it has more than `MOST_BITS`.
fn spelt_number(typed: &str, digits: &str) -> Option<u64> {
    let mut number: u64 = 0;
    for character in typed.chars() {
        let digit = digits.chars().position(|digit| digit == character)?;
        number = number.checked_mul(10)?.checked_add(digit as u64)?;
    }
    (number >> MOST_BITS == 0).then_some(number)
}

impl Parser<'_, '_, '_> {
    /// A whole number, if one is next.
    pub(super) fn count(&mut self) -> Parsed<Option<u64>> {
        self.count_in(DIGITS)
    }

    /// A whole number in the given ten digits, which may be raised or lowered ones.
    pub(super) fn count_in(&mut self, digits: &str) -> Parsed<Option<u64>> {
        let at = self.reader.at;
        let typed = self.reader.take_while(|next| digits.contains(next));
        if typed.is_empty() {
            return Ok(None);
        }
        let Some(number) = spelt_number(&typed, digits) else {
            let found = abridge(&typed, LONGEST_QUOTED);
            return self.fail(at, ErrorCode::Limit, msg!("number-past-machine", found));
        };
        Ok(Some(number))
    }

    pub(super) fn required_count(&mut self) -> Parsed<u64> {
        self.reader.skip_spaces();
        let at = self.reader.at;
        match self.count()? {
            Some(count) => Ok(count),
            None => self.fail(at, ErrorCode::MissingNumber, msg!("number-missing")),
        }
    }

    /// `3`, `3/4`, `0.75`, `¾` or `1½`, if such a number is next.
    pub(super) fn number(&mut self) -> Parsed<Option<Dyadic>> {
        let start = self.reader.at;
        let whole = self.count()?;
        let next = self.reader.peek();
        let fraction = if let Some(fraction) = next.and_then(TypedFraction::of_character) {
            self.reader.advance();
            fraction.plus_whole(whole.unwrap_or(0))
        } else if let Some(whole) = whole {
            self.fraction_after(whole)?
        } else {
            return Ok(None);
        };
        match fraction.and_then(TypedFraction::into_dyadic) {
            Some(number) => Ok(Some(number)),
            None => Err(self.not_dyadic(start)),
        }
    }

    /// The fraction that starts with `whole`, and may go on with a point or a slash. `None` for a
    /// decimal that cannot be read.
    fn fraction_after(&mut self, whole: u64) -> Parsed<Option<TypedFraction>> {
        if self.reader.peek() == Some('.') {
            self.reader.advance();
            let places = self.reader.take_while(|digit| digit.is_ascii_digit());
            return Ok(TypedFraction::of_decimal(whole, &places));
        }
        let denominator = if self.reader.eat('/') {
            self.required_count()?
        } else {
            1
        };
        Ok(Some(TypedFraction::new(whole, denominator)))
    }

    /// The error for all that has been read since `start`.
    fn not_dyadic(&self, start: usize) -> NotationError {
        let mut from_start = self.reader.clone();
        from_start.at = start;
        let typed = &from_start.rest()[..self.reader.at - start];
        let found = abridge(typed, LONGEST_QUOTED_FRACTION);
        let cause = msg!("value-not-dyadic", found);
        self.reader.error(start, ErrorCode::NotDyadic, cause)
    }
}
