//! The numbers that a claim can speak of.

use serde::{Deserialize, Serialize};

use crate::text::{Msg, msg};

/// A whole number that follows from a position's own. Lessons are stored with these names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quantity {
    Number(u32),
    First,
    Second,
    Third,
    Sum,
    /// The largest number less the smallest.
    Difference,
    Smallest,
    Largest,
    Xor,
    /// How many binary columns have an odd count of ones, for those who have yet to meet XOR.
    UnbalancedColumns,
    Plus(Box<Quantity>, u32),
    Times(Box<Quantity>, u32),
    Mod(Box<Quantity>, u32),
    /// φ times the quantity, rounded down.
    Golden(Box<Quantity>),
}

impl Quantity {
    /// What is on offer unless the author says.
    pub(super) fn usual(arity: usize) -> Vec<Self> {
        let mut quantities = vec![Self::First, Self::Second, Self::Third];
        quantities.truncate(arity);
        if arity > 1 {
            quantities.extend([Self::Sum, Self::Difference, Self::Smallest, Self::Largest]);
        }
        quantities
    }

    /// `None` if it has no value for these numbers, or is too large.
    pub(super) fn value(&self, numbers: &[u32]) -> Option<u64> {
        let all = || numbers.iter().copied().map(u64::from);
        let xor = all().fold(0, |xor, number| xor ^ number);
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::First => all().next(),
            Self::Second => all().nth(1),
            Self::Third => all().nth(2),
            Self::Sum => Some(all().sum()),
            Self::Difference => Some(all().max()? - all().min()?),
            Self::Smallest => all().min(),
            Self::Largest => all().max(),
            Self::Xor => Some(xor),
            Self::UnbalancedColumns => Some(xor.count_ones().into()),
            Self::Plus(inner, n) => inner.value(numbers)?.checked_add((*n).into()),
            Self::Times(inner, n) => inner.value(numbers)?.checked_mul((*n).into()),
            Self::Mod(inner, n) => inner.value(numbers)?.checked_rem((*n).into()),
            Self::Golden(inner) => {
                // φn is (n + √(5n²)) / 2, and rounding the root down first leaves its floor
                // as it is. So whole numbers give it exactly.
                let n = inner.value(numbers)?;
                Some(n.midpoint(n.checked_mul(n)?.checked_mul(5)?.isqrt()))
            }
        }
    }

    /// `names` are the letters of the position's numbers.
    pub fn words(&self, names: &[String]) -> Msg {
        let name = |index: usize| Msg::Raw(names.get(index).cloned().unwrap_or_default());
        match self {
            Self::Number(number) => Msg::Raw(number.to_string()),
            Self::First => name(0),
            Self::Second => name(1),
            Self::Third => name(2),
            Self::Sum => Msg::Raw(names.join(" + ")),
            Self::Difference if names.len() == 2 => Msg::Raw(format!("|{}|", names.join(" − "))),
            Self::Difference => msg!("quantity-spread"),
            Self::Smallest => msg!("quantity-smallest", count = names.len()),
            Self::Largest => msg!("quantity-largest", count = names.len()),
            Self::Xor => Msg::Raw(names.join(" ⊕ ")),
            Self::UnbalancedColumns => msg!("quantity-unbalanced"),
            Self::Plus(inner, n) => msg!("quantity-plus", of = inner.as_factor(names), n),
            Self::Times(inner, n) => msg!("quantity-times", of = inner.as_factor(names), n),
            Self::Mod(inner, n) => msg!("quantity-mod", of = inner.as_factor(names), n),
            Self::Golden(inner) => msg!("quantity-golden", of = inner.as_factor(names)),
        }
    }

    /// As `words`, in brackets if it has an operator of its own.
    fn as_factor(&self, names: &[String]) -> Msg {
        let words = self.words(names);
        match self {
            Self::Sum | Self::Xor | Self::Plus(..) | Self::Times(..) | Self::Mod(..) => {
                msg!("quantity-bracketed", of = words)
            }
            _ => words,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_golden_multiples_are_exact() {
        let golden = Quantity::Golden(Box::new(Quantity::First));
        let first: Vec<_> = (0..8).filter_map(|n| golden.value(&[n])).collect();
        assert_eq!(first, [0, 1, 3, 4, 6, 8, 9, 11]);
        assert_eq!(golden.value(&[102_334_155]), Some(165_580_140));
    }

    #[test]
    fn a_quantity_without_a_value_says_so() {
        assert_eq!(Quantity::Third.value(&[1, 2]), None);
        assert_eq!(
            Quantity::Mod(Box::new(Quantity::First), 0).value(&[1]),
            None
        );
    }
}
