//! Reading a value that has a name: a number, then ups or downs, then a star.

use super::{DEEPEST, LARGEST, Parser};
use crate::games::tree::Tree;
use crate::math::Dyadic;
use crate::math::partizan::{Canonical, NumberUpStar, OptionList};
use crate::notation::{ErrorCode, Parsed};
use crate::text::msg;
use crate::work::Halt;

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Which way arrows point.
#[derive(Clone, Copy)]
enum ArrowDirection {
    Up,
    Down,
}

impl ArrowDirection {
    fn symbols(self) -> &'static str {
        match self {
            Self::Up => "^↑⇑…",
            Self::Down => "v↓⇓",
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// The sum of the powers of up from `first` to `last`, which count from 1.
#[derive(Clone, Copy)]
struct Powers {
    first: u64,
    last: u64,
}

/// How much a name's arrows come to, whichever way they point.
enum ArrowAmount {
    /// A multiple of up or down.
    Count(u64),
    Powers(Powers),
}

/// The ups or downs in a name.
struct Arrows {
    direction: ArrowDirection,
    amount: ArrowAmount,
}

impl Parser<'_, '_, '_> {
    /// The named value that comes next. A minus before it belongs to the number if there is one,
    /// and otherwise to the arrows.
    pub(super) fn named(&mut self, is_negative: bool) -> Parsed<Tree> {
        let start = self.reader.at;
        self.size += 1;
        if self.size > LARGEST {
            return Err(self.too_large(start));
        }
        let mut number = self.number()?;
        let mut arrows = self.arrows()?;
        let star = self.star()?;
        if self.reader.at == start {
            return self.fail(start, ErrorCode::MissingValue, msg!("value-missing"));
        }
        if is_negative {
            match &mut number {
                Some(number) => *number = -&*number,
                None => arrows.direction = arrows.direction.reversed(),
            }
        }
        let without_arrows = NumberUpStar {
            number: number.unwrap_or(Dyadic::ZERO),
            ups: 0,
            star,
        };
        self.add_arrows(without_arrows, arrows)
            .map_err(|_| self.too_large(start))
    }

    /// The n of a `*n`, which is 1 for a bare star and 0 if no star is next.
    fn star(&mut self) -> Parsed<u64> {
        if !matches!(self.reader.peek(), Some('*' | '∗')) {
            return Ok(0);
        }
        self.reader.advance();
        Ok(self.count()?.unwrap_or(1))
    }

    /// The arrows that come next: 0 ups, if there are none.
    fn arrows(&mut self) -> Parsed<Arrows> {
        for direction in [ArrowDirection::Up, ArrowDirection::Down] {
            let amount = self.arrow_amount(direction)?;
            if !matches!(amount, ArrowAmount::Count(0)) {
                return Ok(Arrows { direction, amount });
            }
        }
        Ok(Arrows {
            direction: ArrowDirection::Up,
            amount: ArrowAmount::Count(0),
        })
    }

    /// A run of arrows such as `^^^`, or one arrow with a count or powers after it.
    fn arrow_amount(&mut self, direction: ArrowDirection) -> Parsed<ArrowAmount> {
        let symbols = direction.symbols();
        let typed = self.reader.take_while(|arrow| symbols.contains(arrow));
        // An input method types the caret as two ellipses.
        let single_arrows = typed.replace("……", "^").replace(['⇑', '⇓'], "^^");
        let length = single_arrows.chars().count() as u64;
        if length != 1 {
            return Ok(ArrowAmount::Count(length));
        }
        if let Some(powers) = self.powers()? {
            return Ok(ArrowAmount::Powers(powers));
        }
        Ok(ArrowAmount::Count(self.count()?.unwrap_or(1)))
    }

    /// What may follow an arrow: `<n>` or a raised n for one power, `[n]` for the first n.
    fn powers(&mut self) -> Parsed<Option<Powers>> {
        let at = self.reader.at;
        let powers = match self.reader.peek() {
            Some('<') => {
                let n = self.bracketed_count('>')?;
                Powers { first: n, last: n }
            }
            Some('[') => {
                let n = self.bracketed_count(']')?;
                Powers { first: 1, last: n }
            }
            _ => match self.count_in(RAISED_DIGITS)? {
                Some(n) => Powers { first: n, last: n },
                None => return Ok(None),
            },
        };
        if powers.first == 0 {
            return self.fail(at, ErrorCode::TooSmall, msg!("power-of-up-zero"));
        }
        if powers.last >= DEEPEST as u64 {
            return Err(self.too_deep(at));
        }
        Ok(Some(powers))
    }

    /// The count between the bracket that comes next and `close`.
    fn bracketed_count(&mut self, close: char) -> Parsed<u64> {
        self.reader.advance();
        let count = self.required_count()?;
        self.reader.expect(close)?;
        Ok(count)
    }

    /// `nus`, which has no ups, plus `arrows`. Powers of up have no name, and so need arithmetic.
    fn add_arrows(&mut self, nus: NumberUpStar, arrows: Arrows) -> Result<Tree, Halt> {
        match arrows.amount {
            ArrowAmount::Count(count) => {
                let ups = match arrows.direction {
                    ArrowDirection::Up => i128::from(count),
                    ArrowDirection::Down => -i128::from(count),
                };
                Ok(Tree::Named(NumberUpStar { ups, ..nus }))
            }
            ArrowAmount::Powers(powers) => {
                let powers = self.sum_of_powers(powers, arrows.direction)?;
                let rest = self.store.of_nus(nus)?;
                let total = self.store.sum(powers, rest)?;
                self.tree_of(total)
            }
        }
    }

    fn sum_of_powers(
        &mut self,
        powers: Powers,
        direction: ArrowDirection,
    ) -> Result<Canonical, Halt> {
        let all = self.sum_of_first_powers(powers.last)?;
        let skipped = self.sum_of_first_powers(powers.first - 1)?;
        match direction {
            ArrowDirection::Up => self.store.difference(all, skipped),
            ArrowDirection::Down => self.store.difference(skipped, all),
        }
    }

    /// The first n powers of up add up to {G|*}, where G is the sum of the first n - 1.
    fn sum_of_first_powers(&mut self, count: u64) -> Result<Canonical, Halt> {
        let star = self.store.of_nus(NumberUpStar::nimber(1))?;
        let mut sum = self.store.zero()?;
        for _ in 0..count {
            let left = OptionList::from_slice(&[sum]);
            let right = OptionList::from_slice(&[star]);
            sum = self.store.of_options([left, right])?;
        }
        Ok(sum)
    }
}
