//! The three ways of writing the parts of a value: numbers, ups, stars, switches and braces.

use super::NumberUpStar;
use crate::math::Dyadic;
use crate::text::{Msg, ToMsg, abridge};

/// A longer numerator or denominator is abridged, except in the notation.
const MOST_DIGITS: usize = 20;

/// A way of writing values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueStyle {
    /// What the parser reads and JSON holds. It is ASCII, and never abridges a number.
    Notation,
    /// For sentences and labels.
    Symbols,
    /// For typeset formulas.
    Tex,
}

impl ValueStyle {
    /// An integer, or a fraction in lowest terms.
    pub fn number(self, number: &Dyadic) -> String {
        if self == Self::Notation {
            return number.to_string();
        }
        let digits = number.digits();
        let minus = if self == Self::Tex { "-" } else { "−" };
        let sign = if digits.is_negative { minus } else { "" };
        let numerator = self.abridged(&digits.numerator);
        let Some(denominator) = digits.denominator else {
            return format!("{sign}{numerator}");
        };
        let denominator = self.abridged(&denominator);
        if self == Self::Tex {
            format!(r"{sign}\tfrac{{{numerator}}}{{{denominator}}}")
        } else {
            format!("{sign}{numerator}/{denominator}")
        }
    }

    fn abridged(self, digits: &str) -> String {
        let text = abridge(digits, MOST_DIGITS);
        if self == Self::Tex {
            text.replace('…', r"\ldots ")
        } else {
            text
        }
    }

    /// The number, the ups and the star side by side, as in 1↑∗2. A part that is 0 is left out,
    /// unless all are.
    pub fn nus(self, nus: &NumberUpStar) -> String {
        let mut text = String::new();
        if nus.is_number() || !nus.number.is_zero() {
            text = self.number(&nus.number);
        }
        text += &self.ups(nus.ups);
        text += &self.star(nus.star);
        text
    }

    /// A few arrows in a row, or one arrow and a count.
    fn ups(self, ups: i128) -> String {
        let [up, down] = match self {
            Self::Notation => ["^", "v"],
            Self::Symbols => ["↑", "↓"],
            Self::Tex => [r"{\uparrow}", r"{\downarrow}"],
        };
        let arrow = if ups > 0 { up } else { down };
        let most_in_a_row = if self == Self::Notation { 1 } else { 3 };
        let count = ups.unsigned_abs();
        if count <= most_in_a_row {
            arrow.repeat(count as usize)
        } else {
            format!("{arrow}{count}")
        }
    }

    fn star(self, heap: u64) -> String {
        let star = match self {
            Self::Notation => "*",
            Self::Symbols => "∗",
            Self::Tex => r"{\ast}",
        };
        match heap {
            0 => String::new(),
            1 => star.to_owned(),
            _ => format!("{star}{heap}"),
        }
    }

    /// A game from its options, which are already in writing.
    pub fn braces(self, [left, right]: &[Vec<String>; 2]) -> String {
        match self {
            Self::Notation => format!("{{{}|{}}}", left.join(","), right.join(",")),
            Self::Symbols => format!("{{{} | {}}}", left.join(", "), right.join(", ")),
            Self::Tex => format!(r"\{{{} \mid {}\}}", left.join(", "), right.join(", ")),
        }
    }

    /// The switch {x | −x} as ±x. It is not for the notation.
    pub(super) fn plus_or_minus(self, x: &Dyadic) -> String {
        let sign = if self == Self::Tex { r"{\pm}" } else { "±" };
        format!("{sign}{}", self.number(x))
    }

    /// A game whose options are left out. It is not for the notation.
    pub(super) fn folded_braces(self) -> &'static str {
        if self == Self::Tex {
            r"\{\cdots\}"
        } else {
            "{…}"
        }
    }
}

impl ToMsg for Dyadic {
    fn to_msg(&self) -> Msg {
        Msg::Raw(ValueStyle::Symbols.number(self))
    }
}
