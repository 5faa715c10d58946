//! The divisor game: subtract a divisor that is smaller than the number.
//!
//! Odd numbers lose, and the Grundy value is the number of factors 2.

mod board;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_prime::nt_funcs::factorize64;
use num_traits::ToPrimitive;

use super::{Game, Sizes, random_heaps};
use crate::math::Player;
use crate::notation::{ErrorCode, NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static DIVISOR: Game = Game {
    id: "divisor",
    names: &["divisor", "divisor game", "除数", "约数", "因数"],
    read,
    example: "divisor 12",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &["divisor [1-9]", "divisor [1-6]_", "divisor [1-9] [1-9]"],
};

/// One number at the lower levels, and a sum at the higher.
fn exercise(random: &mut Rng, level: u32) -> String {
    if level <= 3 {
        let largest = [12, 24, 60, 200][level as usize];
        format!("divisor {}", random.u32(2..=largest))
    } else {
        format!("divisor {}", random_heaps(random, level - 2, 24))
    }
}

/// A position of the divisor game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Divisor {
    /// At least 1, where play ends.
    number: u64,
}

impl Divisor {
    fn is_odd(self) -> bool {
        !self.number.is_multiple_of(2)
    }

    fn minus(self, divisor: u64) -> Self {
        Self {
            number: self.number - divisor,
        }
    }

    /// The divisors smaller than the number, in order.
    fn proper_divisors(self) -> Vec<u64> {
        let mut divisors: Vec<u64> = vec![1];
        for (prime, multiplicity) in factorize64(self.number) {
            if prime <= 1 {
                continue;
            }
            let without_prime = divisors.clone();
            for exponent in 1..=multiplicity as u32 {
                let power = prime.pow(exponent);
                divisors.extend(without_prime.iter().map(|divisor| divisor * power));
            }
        }
        divisors.sort_unstable();
        // The largest is the number itself.
        divisors.pop();
        divisors
    }

    /// What factorising the number is charged, in moves. It grows as the square of its length.
    fn factorising_work(self) -> u64 {
        u64::from(self.number.ilog2()).pow(2) / 16
    }
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut parts = Vec::new();
    for (at, number) in reader.numbers(NumberSize::Machine)? {
        let Some(number @ 1..) = number.to_u64() else {
            return Err(reader.error(at, ErrorCode::TooSmall, msg!("divisor-zero")));
        };
        parts.push(Part::new(Divisor { number }));
    }
    Ok(parts)
}

impl Rules for Divisor {
    fn head(&self) -> String {
        "divisor".to_owned()
    }

    fn body(&self) -> String {
        self.number.to_string()
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-divisor")
    }

    fn rule(&self) -> Msg {
        msg!("rule-divisor")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        // Offering 1 first answers "is there a move?" without factorising.
        if self.number > 1 {
            visitor.leave(self.minus(1))?;
        }
        visitor.budget.spend(self.factorising_work())?;
        for divisor in self.proper_divisors().into_iter().skip(1) {
            visitor.leave(self.minus(divisor))?;
        }
        Ok(())
    }

    fn is_heap(&self) -> bool {
        true
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            decomposable: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Divisor {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.number.into()]
    }

    fn number_name(&self, _index: usize) -> Option<Msg> {
        Some(msg!("axis-number"))
    }
}

impl Resizable for Divisor {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let number = u64::from(sizes[0]);
        if number == 0 {
            return Err(msg!("divisor-zero"));
        }
        Ok(Part::new(Self { number }))
    }
}
