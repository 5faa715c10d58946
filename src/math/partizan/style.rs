//! The three ways of writing the parts of a value: numbers, ups, stars, names and braces.

use super::NumberUpStar;
use super::names::{Powers, UsualName};
use crate::math::{Dyadic, Player};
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

    /// The game in which Left has these options and Right their negatives. Like the methods below,
    /// it is not for the notation.
    pub(super) fn plus_or_minus(self, options: &[String]) -> String {
        let [sign, open, close] = match self {
            Self::Tex => [r"{\pm}", r"\{", r"\}"],
            _ => ["±", "{", "}"],
        };
        match options {
            [only] if only.starts_with(open) => format!("{sign}{only}"),
            [only] => format!("{sign}({only})"),
            _ => format!("{sign}{open}{}{close}", options.join(", ")),
        }
    }

    /// The number or the switch that has these stops.
    pub(super) fn stops(self, [left, right]: &[Dyadic; 2]) -> String {
        if left == right {
            self.number(left)
        } else {
            self.braces(&[vec![self.number(left)], vec![self.number(right)]])
        }
    }

    pub(super) fn usual_name(self, name: &UsualName) -> String {
        match name {
            UsualName::Switch { mean, temperature } => {
                let [sign, operation] = match self {
                    Self::Tex => [r"{\pm}", r" \pm "],
                    _ => ["±", " ± "],
                };
                let lead = self
                    .lead(mean, operation)
                    .unwrap_or_else(|| sign.to_owned());
                format!("{lead}{}", self.number(temperature))
            }
            UsualName::Tiny {
                number,
                favours,
                subscript,
            } => {
                let lead = self.lead(number, " + ").unwrap_or_default();
                format!("{lead}{}({})", self.tiny(*favours), self.nus(subscript))
            }
            UsualName::Powers {
                number,
                favours,
                powers,
                star,
            } => {
                let lead = self.lead(number, "").unwrap_or_default();
                let arrow = self.ups(if *favours == Player::Left { 1 } else { -1 });
                format!("{lead}{arrow}{}{}", self.powers(*powers), self.star(*star))
            }
        }
    }

    /// A number that starts a name, with the `operation` after it. `None` for 0, which is left out.
    fn lead(self, number: &Dyadic, operation: &str) -> Option<String> {
        (!number.is_zero()).then(|| format!("{}{operation}", self.number(number)))
    }

    /// The fonts lack the textbooks' signs, so these are the words of the notation.
    fn tiny(self, favours: Player) -> &'static str {
        match (self, favours) {
            (Self::Tex, Player::Left) => r"\mathrm{tiny}",
            (Self::Tex, Player::Right) => r"\mathrm{miny}",
            (_, Player::Left) => "tiny",
            (_, Player::Right) => "miny",
        }
    }

    /// What follows an arrow. The fonts have few raised digits, so the rest are as they are typed.
    fn powers(self, powers: Powers) -> String {
        match (self, powers) {
            (Self::Tex, Powers::Only(n)) => format!("^{{{n}}}"),
            (Self::Tex, Powers::UpTo(n)) => format!("^{{[{n}]}}"),
            (_, Powers::Only(2)) => "²".to_owned(),
            (_, Powers::Only(3)) => "³".to_owned(),
            (_, Powers::Only(n)) => format!("<{n}>"),
            (_, Powers::UpTo(n)) => format!("[{n}]"),
        }
    }
}

impl ToMsg for Dyadic {
    fn to_msg(&self) -> Msg {
        Msg::Raw(ValueStyle::Symbols.number(self))
    }
}
