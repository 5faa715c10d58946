//! Values in writing, and their usual names.

use super::{Canonical, CanonicalStore, Nus};
use crate::math::{Dyadic, Player};
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::Halt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// What the parser reads and JSON holds.
    Notation,
    /// For sentences and labels.
    Symbols,
    Tex,
}

impl Style {
    pub fn number(self, number: &Dyadic) -> String {
        if self == Self::Notation {
            return number.to_string();
        }
        let (negative, numerator, denominator) = number.digits();
        let short = |digits: &str| {
            abridge(digits, 20).replace('…', if self == Self::Tex { r"\ldots " } else { "…" })
        };
        let size = match denominator {
            None => short(&numerator),
            Some(under) if self == Self::Tex => {
                format!(r"\tfrac{{{}}}{{{}}}", short(&numerator), short(&under))
            }
            Some(under) => format!("{}/{}", short(&numerator), short(&under)),
        };
        format!(
            "{}{size}",
            [["", "−"], ["", "-"]][usize::from(self == Self::Tex)][usize::from(negative)]
        )
    }

    pub fn nus(self, nus: &Nus) -> String {
        let [up, down, star] = match self {
            Self::Notation => ["^", "v", "*"],
            Self::Symbols => ["↑", "↓", "∗"],
            Self::Tex => [r"{\uparrow}", r"{\downarrow}", r"{\ast}"],
        };
        let (arrow, count) = (if nus.ups > 0 { up } else { down }, nus.ups.unsigned_abs());
        let mut text = if nus.number.is_zero() && !nus.is_number() {
            String::new()
        } else {
            self.number(&nus.number)
        };
        if count <= if self == Self::Notation { 1 } else { 3 } {
            text += &arrow.repeat(count as usize);
        } else {
            text += &format!("{arrow}{count}");
        }
        match nus.star {
            0 => text,
            1 => text + star,
            heap => format!("{text}{star}{heap}"),
        }
    }

    pub fn braces(self, [left, right]: &[Vec<String>; 2]) -> String {
        match self {
            Self::Notation => format!("{{{}|{}}}", left.join(","), right.join(",")),
            Self::Symbols => format!("{{{} | {}}}", left.join(", "), right.join(", ")),
            Self::Tex => format!(r"\{{{} \mid {}\}}", left.join(", "), right.join(", ")),
        }
    }
}

impl ToMsg for Dyadic {
    fn to_msg(&self) -> Msg {
        Msg::Raw(Style::Symbols.number(self))
    }
}

impl CanonicalStore<'_> {
    /// The whole value in the notation, unless that takes more than `most` bytes. Equal values give equal texts.
    pub fn notation(&mut self, value: Canonical, most: usize) -> Result<Option<String>, Halt> {
        self.written(value, Style::Notation, usize::MAX, most)
    }

    /// In about `most` characters, with the deeper options folded away if need be.
    pub fn folded(&mut self, value: Canonical, style: Style, most: usize) -> Result<String, Halt> {
        for depth in [12, 6, 4, 3, 2, 1] {
            let text = self.written(value, Style::Symbols, depth, 3 * most + 150)?;
            if text.is_some_and(|text| text.chars().count() <= most || self.nus(value).is_some()) {
                return Ok(self
                    .written(value, style, depth, usize::MAX)?
                    .unwrap_or_default());
            }
        }
        Ok(self
            .written(value, style, 0, usize::MAX)?
            .unwrap_or_default())
    }

    fn written(
        &mut self,
        value: Canonical,
        style: Style,
        depth: usize,
        most: usize,
    ) -> Result<Option<String>, Halt> {
        self.budget.descend()?;
        let text = if let Some(nus) = self.nus(value) {
            self.budget.spend(nus.number.bytes() as u64)?;
            style.nus(nus)
        } else if let Some([high, _]) = self
            .switch(value)
            .filter(|[a, b]| style != Style::Notation && *a == -b)
        {
            format!(
                "{}{}",
                if style == Style::Tex { r"{\pm}" } else { "±" },
                style.number(&high)
            )
        } else if depth == 0 {
            if style == Style::Tex {
                r"\{\cdots\}"
            } else {
                "{…}"
            }
            .to_owned()
        } else {
            let (mut sides, mut room) = ([Vec::new(), Vec::new()], most);
            for player in Player::BOTH {
                let mut options = Vec::new();
                for option in self.options(value, player)? {
                    let Some(text) = self.written(option, style, depth - 1, room)? else {
                        return Ok(None);
                    };
                    room -= text.len();
                    options.push((self.nus(option).is_none(), self.nus(option).cloned(), text));
                }
                options.sort();
                sides[player as usize] = options.into_iter().map(|(.., text)| text).collect();
            }
            style.braces(&sides)
        };
        Ok((text.len() <= most).then_some(text))
    }

    /// Left's only option and Right's, for a value that is no `Nus`.
    fn pair(&self, value: Canonical) -> Option<[Canonical; 2]> {
        let [from, _, to] = self
            .node(value)
            .span
            .filter(|_| self.nus(value).is_none())?;
        self.edges[from as usize..to as usize].try_into().ok()
    }

    fn switch(&self, value: Canonical) -> Option<[Dyadic; 2]> {
        let [left, right] = self.pair(value)?;
        Some([self.number(left)?.clone(), self.number(right)?.clone()])
    }

    /// The x of tiny x, {0 | {0 | −x}}, or for Right of its negative.
    fn tiny(&self, value: Canonical, player: Player) -> Option<Dyadic> {
        let (own, other, options) = (
            player as usize,
            player.opponent() as usize,
            self.pair(value)?,
        );
        let threat = self.switch(options[other])?;
        (self.number(options[own])?.is_zero() && threat[own].is_zero())
            .then(|| &threat[0] - &threat[1])
    }

    /// What kind of value it is, as a noun phrase.
    pub fn name(&self, value: Canonical) -> Msg {
        let [left, right] = self.stops(value);
        match self.nus(value) {
            Some(nus) if nus.is_number() && left.is_zero() => msg!("name-zero"),
            Some(nus) if nus.is_number() => msg!("name-number"),
            _ if let Some([high, low]) = self.switch(value) => {
                match ((&high + &low).halved(1), (&high - &low).halved(1)) {
                    (mean, _) if mean.is_zero() => msg!("name-even-switch"),
                    (mean, heat) => msg!("name-switch", mean, heat),
                }
            }
            _ if left != right => msg!("name-hot"),
            _ if !left.is_zero() => msg!("name-numberish", number = left),
            Some(Nus {
                ups: 0, star: 1, ..
            }) => msg!("name-star"),
            Some(Nus { ups: 0, .. }) => msg!("name-nimber"),
            Some(Nus {
                ups: 1, star: 0, ..
            }) => msg!("name-up"),
            Some(Nus {
                ups: -1, star: 0, ..
            }) => msg!("name-down"),
            _ if let Some(x) = self.tiny(value, Player::Left) => msg!("name-tiny", x),
            _ if let Some(x) = self.tiny(value, Player::Right) => msg!("name-miny", x),
            _ => msg!("name-infinitesimal"),
        }
    }
}
