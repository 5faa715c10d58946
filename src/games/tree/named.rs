//! Reading a value that has a name: a number, then ups or downs, then a star.

use super::Tree;
use super::read::{DEEPEST, LARGEST, Parser};
use crate::math::Dyadic;
use crate::math::partizan::{Canonical, NumberUpStar, OptionList};
use crate::notation::ErrorCode;
use crate::notation::{NotationError, Parsed};
use crate::text::{abridge, msg};
use crate::work::Halt;

/// Each with its numerator and denominator.
const FRACTIONS: [(char, u64, u64); 9] = [
    ('½', 1, 2),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
];

pub fn is_fraction(character: char) -> bool {
    FRACTIONS.iter().any(|fraction| fraction.0 == character)
}

/// The sum of the powers of up from `first` to `last`.
#[derive(Clone, Copy)]
struct Powers {
    first: u64,
    last: u64,
    downwards: bool,
}

enum Arrows {
    /// Negative for downs.
    Ups(i128),
    Powers(Powers),
}

impl Parser<'_, '_, '_> {
    fn not_dyadic(&self, start: usize) -> NotationError {
        let mut back = self.reader.clone();
        back.at = start;
        let found = abridge(&back.rest()[..self.reader.at - start], 40);
        self.reader
            .error(start, ErrorCode::NotDyadic, msg!("value-not-dyadic", found))
    }

    fn count(&mut self) -> Parsed<Option<u64>> {
        self.small_number("0123456789")
    }

    /// A number in the given ten digits, which may be raised or lowered ones.
    pub(super) fn small_number(&mut self, digits: &str) -> Parsed<Option<u64>> {
        let at = self.reader.at;
        let typed = self.reader.take_while(|next| digits.contains(next));
        if typed.is_empty() {
            return Ok(None);
        }
        let mut values = typed
            .chars()
            .filter_map(|next| digits.chars().position(|digit| digit == next));
        match values.try_fold(0i64, |number, digit| {
            number.checked_mul(10)?.checked_add(digit as i64)
        }) {
            Some(number) => Ok(Some(number.unsigned_abs())),
            None => self.fault(
                at,
                ErrorCode::Limit,
                msg!("number-past-machine", found = abridge(&typed, 30)),
            ),
        }
    }

    fn required_count(&mut self) -> Parsed<u64> {
        self.reader.skip_spaces();
        self.count()?.map_or_else(
            || {
                self.fault(
                    self.reader.at,
                    ErrorCode::MissingNumber,
                    msg!("number-missing"),
                )
            },
            Ok,
        )
    }

    /// `3`, `3/4`, `0.75`, `¾` or `1½`.
    fn number(&mut self) -> Parsed<Option<Dyadic>> {
        let start = self.reader.at;
        let whole = self.count()?;
        let fraction = FRACTIONS
            .iter()
            .find(|fraction| Some(fraction.0) == self.reader.peek());
        let (numerator, denominator) = match (whole, fraction) {
            (None, None) => return Ok(None),
            (whole, Some(&(_, numerator, denominator))) => {
                self.reader.advance();
                let wholes = whole
                    .unwrap_or(0)
                    .checked_mul(denominator)
                    .ok_or_else(|| self.not_dyadic(start))?;
                (wholes.saturating_add(numerator), denominator)
            }
            (Some(whole), None) if self.reader.peek() == Some('.') => {
                self.reader.advance();
                let places = self.reader.take_while(|digit| digit.is_ascii_digit());
                let digits = format!("{whole}{places}")
                    .parse()
                    .ok()
                    .filter(|_| (1..19).contains(&places.len()));
                (
                    digits.ok_or_else(|| self.not_dyadic(start))?,
                    10u64.pow(places.len() as u32),
                )
            }
            (Some(whole), None) if self.reader.eat('/') => (whole, self.required_count()?),
            (Some(whole), None) => (whole, 1),
        };
        let common = num_integer::gcd(numerator, denominator).max(1);
        if !(denominator / common).is_power_of_two() || (numerator / common) >> 63 > 0 {
            return Err(self.not_dyadic(start));
        }
        Ok(Some(Dyadic::new(
            (numerator / common).into(),
            (denominator / common).ilog2().into(),
        )))
    }

    fn arrows(&mut self) -> Parsed<Arrows> {
        for (symbols, sign) in [("^↑⇑…", 1), ("v↓⇓", -1)] {
            // An input method types the caret as two ellipses.
            let run = self
                .reader
                .take_while(|arrow| symbols.contains(arrow))
                .replace("……", "^");
            let count = match run.replace(['⇑', '⇓'], "^^").chars().count() as u64 {
                0 => continue,
                1 if let Some(powers) = self.powers(sign < 0)? => {
                    return Ok(Arrows::Powers(powers));
                }
                1 => self.count()?.unwrap_or(1),
                count => count,
            };
            if count > 0 {
                return Ok(Arrows::Ups(sign * i128::from(count)));
            }
        }
        Ok(Arrows::Ups(0))
    }

    /// What may follow an arrow: `<n>` or a raised n for one power, `[n]` for the first n.
    fn powers(&mut self, downwards: bool) -> Parsed<Option<Powers>> {
        let at = self.reader.at;
        let (first, last) = match self.reader.peek() {
            Some(open @ ('<' | '[')) => {
                self.reader.advance();
                let n = self.required_count()?;
                self.reader.expect(if open == '<' { '>' } else { ']' })?;
                (if open == '<' { n } else { 1 }, n)
            }
            _ => match self.small_number("⁰¹²³⁴⁵⁶⁷⁸⁹")? {
                Some(n) => (n, n),
                None => return Ok(None),
            },
        };
        if first == 0 {
            return self.fault(at, ErrorCode::TooSmall, msg!("power-of-up-zero"));
        }
        if last >= DEEPEST as u64 {
            return self.fault(at, ErrorCode::Limit, msg!("value-too-deep", most = DEEPEST));
        }
        Ok(Some(Powers {
            first,
            last,
            downwards,
        }))
    }

    /// The first n powers of up add up to {G|*}, where G is the sum of the first n - 1.
    fn sum_of_first_powers(&mut self, count: u64) -> Result<Canonical, Halt> {
        let star = self.values.of_nus(NumberUpStar::nimber(1))?;
        let mut sum = self.values.zero()?;
        for _ in 0..count {
            sum = self.values.of_options([
                OptionList::from_slice(&[sum]),
                OptionList::from_slice(&[star]),
            ])?;
        }
        Ok(sum)
    }

    fn with_powers(&mut self, nus: NumberUpStar, powers: Powers) -> Result<Tree, Halt> {
        let all = self.sum_of_first_powers(powers.last)?;
        let skipped = self.sum_of_first_powers(powers.first - 1)?;
        let (more, less) = if powers.downwards {
            (skipped, all)
        } else {
            (all, skipped)
        };
        let sum = self.values.difference(more, less)?;
        let rest = self.values.of_nus(nus)?;
        let total = self.values.sum(sum, rest)?;
        self.tree_of(total, &mut 0)
    }

    /// A minus belongs to the number, if there is one.
    pub(super) fn named(&mut self, negative: bool) -> Parsed<Tree> {
        let start = self.reader.at;
        self.size += 1;
        if self.size > LARGEST {
            return Err(self.too_large(start));
        }
        let number = self.number()?;
        let arrows = self.arrows()?;
        let mut star = 0;
        if matches!(self.reader.peek(), Some('*' | '∗')) {
            self.reader.advance();
            star = self.count()?.unwrap_or(1);
        }
        if self.reader.at == start {
            return self.fault(start, ErrorCode::MissingValue, msg!("value-missing"));
        }
        let turns_arrows = negative && number.is_none();
        let number = number.map_or(
            Dyadic::ZERO,
            |number| if negative { -&number } else { number },
        );
        match arrows {
            Arrows::Ups(ups) => Ok(Tree::Named(NumberUpStar {
                number,
                ups: if turns_arrows { -ups } else { ups },
                star,
            })),
            Arrows::Powers(powers) => {
                let powers = Powers {
                    downwards: powers.downwards != turns_arrows,
                    ..powers
                };
                self.with_powers(
                    NumberUpStar {
                        number,
                        ups: 0,
                        star,
                    },
                    powers,
                )
                .map_err(|_| self.too_large(start))
            }
        }
    }
}
