//! Reading one whole number, which may be written with powers: `12`, `1.5e3` or `2^3^2`.

use num_bigint::BigUint;
use num_traits::{Pow, ToPrimitive, Zero};

use super::{ErrorCode, LONGEST_TEXT, NotationError, Parsed, Reader};
use crate::text::msg;

const MOST_DIGITS: usize = 1000;
/// `MOST_DIGITS` digits are about 3,322 bits, so a number with fewer bits than this is allowed.
const BITS_SURELY_ALLOWED: u64 = 3300;
/// A number with this many bits has too many digits, and need not be worked out.
const BITS_SURELY_REFUSED: u64 = 3400;
/// The most numbers that carets may join.
const TALLEST_TOWER: usize = 100;

/// The largest number that reads back as `NumberSize::Machine`, so no move or edit may pass it.
pub const LARGEST_MACHINE_NUMBER: u64 = u64::MAX / 2;

/// How large a game's numbers may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberSize {
    /// Up to a thousand digits.
    Exact,
    /// Below 2^63, so that it fits both a `u64` and an `i64`.
    Machine,
}

impl NumberSize {
    fn allows(self, number: &BigUint) -> bool {
        match self {
            Self::Exact => {
                number.bits() < BITS_SURELY_ALLOWED
                    || *number < BigUint::from(10u8).pow(MOST_DIGITS)
            }
            Self::Machine => number.bits() < 64,
        }
    }
}

impl Reader<'_> {
    /// Whether the very next character is a digit.
    pub fn at_number(&self) -> bool {
        self.is_digit_after(0)
    }

    /// Takes a number such as `12`, `10^18` or `1e18`, after any spaces.
    pub fn number(&mut self, size: NumberSize) -> Parsed<BigUint> {
        self.skip_spaces();
        let start = self.at;
        if !self.at_number() {
            return Err(self.not_a_number());
        }
        if let Some(number) = self.plain_number() {
            let number = BigUint::from(number);
            self.count_digits(&number, start)?;
            return Ok(number);
        }
        let number = match self.tower(start)? {
            Some(number) if size.allows(&number) => number,
            _ => return Err(self.too_large(start, size)),
        };
        // Its digits will be printed, and copied a few times on their way out.
        self.charge(number.bits() / 8, number.bits() as usize * 3 / 2)?;
        self.count_digits(&number, start)?;
        Ok(number)
    }

    /// Takes a number below 2^63.
    pub fn machine_number(&mut self) -> Parsed<u64> {
        let number = self.number(NumberSize::Machine)?;
        Ok(number.to_u64().unwrap_or(u64::MAX))
    }

    pub(super) fn is_digit_after(&self, skipped: usize) -> bool {
        matches!(self.peek_after(skipped), Some('0'..='9'))
    }

    pub(super) fn take_digits(&mut self) -> String {
        self.take_while(|character| character.is_ascii_digit())
    }

    /// A short cut for long lists: a few plain digits, then a space and the next number. No point
    /// or power can follow those digits, so they are the whole of the number.
    fn plain_number(&mut self) -> Option<u32> {
        let length = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = self.rest().split_at(length);
        if !matches!(after.as_bytes(), [b' ', b'0'..=b'9', ..]) {
            return None;
        }
        let number = digits.parse().ok()?;
        self.at += length;
        Some(number)
    }

    /// Refuses a number that would make the position too long to be written out.
    fn count_digits(&mut self, number: &BigUint, start: usize) -> Parsed<()> {
        // A bit is 0.30103 of a digit. One more is for rounding, and one for the space after it.
        self.digits_read += number.bits() as usize * 30_103 / 100_000 + 2;
        if self.digits_read > LONGEST_TEXT {
            return Err(self.error(start, ErrorCode::Limit, msg!("text-too-long")));
        }
        Ok(())
    }

    /// One number, or several joined by carets. `None` if that is far past every limit.
    fn tower(&mut self, start: usize) -> Parsed<Option<BigUint>> {
        let mut bases = Vec::new();
        let Some(mut top) = self.scientific(start)? else {
            return Ok(None);
        };
        while self.eat_caret() {
            bases.push(top);
            top = match self.exponent(start)? {
                Some(exponent) if bases.len() < TALLEST_TOWER => exponent,
                _ => return Ok(None),
            };
        }
        // Powers group to the right: 2^3^2 is 2^9.
        let mut downwards = bases.into_iter().rev();
        Ok(downwards.try_fold(top, |exponent, base| power(base, &exponent)))
    }

    fn eat_caret(&mut self) -> bool {
        // An input method types the caret as an ellipsis.
        self.eat('^') || !self.take_while(|character| character == '…').is_empty()
    }

    /// The number after a caret. `None` if it is far past every limit.
    fn exponent(&mut self, start: usize) -> Parsed<Option<BigUint>> {
        self.skip_spaces();
        if self.peek() == Some('-') {
            return Err(self.not_whole(start));
        }
        if !self.at_number() {
            return Err(self.missing_number());
        }
        self.scientific(start)
    }

    /// Digits, perhaps with a point and a power of ten. `None` if that is far past every limit.
    fn scientific(&mut self, start: usize) -> Parsed<Option<BigUint>> {
        let mut digits = self.take_digits();
        let fraction = self.fraction();
        let power_of_ten = self.power_of_ten();
        // `1.000` is a thousand in some countries, so a point needs a power of ten after it.
        if !fraction.is_empty() && power_of_ten.is_none() {
            return Err(self.not_whole(start));
        }
        digits += &fraction;
        let significant = digits.trim_matches('0');
        if significant.is_empty() {
            return Ok(Some(BigUint::ZERO));
        }

        // The number is `significant` times 10^shift. Its last significant digit is not 0, so it
        // is whole exactly when the shift is not negative.
        let trailing_zeros = digits.len() - digits.trim_end_matches('0').len();
        let shift = power_of_ten.unwrap_or(0) - fraction.len() as i64 + trailing_zeros as i64;
        if shift < 0 {
            return Err(self.not_whole(start));
        }
        if significant.len() as i64 + shift > MOST_DIGITS as i64 {
            return Ok(None);
        }
        let number = significant.parse::<BigUint>().ok();
        Ok(number.map(|number| number * BigUint::from(10u8).pow(shift.unsigned_abs())))
    }

    /// Takes a point and the digits after it, and gives those. Without any, it takes nothing.
    fn fraction(&mut self) -> String {
        if self.peek() == Some('.') && self.is_digit_after(1) {
            self.advance();
            return self.take_digits();
        }
        String::new()
    }

    /// Takes `e18`, `e+18` or `e-18`, if such an ending comes next, and gives its exponent.
    fn power_of_ten(&mut self) -> Option<i64> {
        if self.peek() != Some('e') {
            return None;
        }
        let (sign, before_digits) = match self.peek_after(1) {
            Some('-') => (-1, 2),
            Some('+') => (1, 2),
            _ => (1, 1),
        };
        if !self.is_digit_after(before_digits) {
            return None;
        }
        for _ in 0..before_digits {
            self.advance();
        }
        // An exponent too long to parse is as far out of range as the largest that is not.
        let magnitude = self.take_digits().parse().unwrap_or(i32::MAX);
        Some(sign * i64::from(magnitude))
    }

    /// The error for whatever stands here in place of a digit.
    fn not_a_number(&self) -> NotationError {
        let start = self.at;
        let found = self.word_at(start);
        match self.peek() {
            Some('-') if self.is_digit_after(1) => {
                let message = msg!("number-negative", found);
                self.error(start, ErrorCode::NegativeNumber, message)
            }
            Some('.') if self.is_digit_after(1) => self.not_whole(start),
            None | Some('+') => self.missing_number(),
            _ => self.error(start, ErrorCode::NotANumber, msg!("number-expected", found)),
        }
    }

    fn missing_number(&self) -> NotationError {
        self.error(self.at, ErrorCode::MissingNumber, msg!("number-missing"))
    }

    fn not_whole(&self, start: usize) -> NotationError {
        let found = self.word_at(start);
        self.error(start, ErrorCode::NotWhole, msg!("number-not-whole", found))
    }

    fn too_large(&self, start: usize, size: NumberSize) -> NotationError {
        let found = self.word_at(start);
        let message = match size {
            NumberSize::Exact => msg!("number-past-digits", found),
            NumberSize::Machine => msg!("number-past-machine", found),
        };
        self.error(start, ErrorCode::Limit, message)
    }
}

/// `None` if the power is far past every limit.
fn power(base: BigUint, exponent: &BigUint) -> Option<BigUint> {
    // 0 and 1 are their own powers, however large the exponent is.
    if base.bits() <= 1 && !exponent.is_zero() {
        return Some(base);
    }
    let exponent = exponent.to_u32()?;
    let fewest_bits = u64::from(exponent) * base.bits().saturating_sub(1);
    if fewest_bits >= BITS_SURELY_REFUSED {
        return None;
    }
    Some(base.pow(exponent))
}
