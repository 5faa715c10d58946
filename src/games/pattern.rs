//! A position with blanks, such as `bash(3) _`, which stands for a table of positions.

use super::{Mistake, parse};
use crate::rules::Position;
use crate::text::msg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    text: String,
    /// The smallest number that a blank can hold.
    pub first: u32,
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, Mistake> {
        let mut pattern = Self { text: text.replace('＿', "_"), first: 1 };
        if !(1..=3).contains(&pattern.blanks()) {
            return Err(Mistake { code: "syntax", at: 0, message: msg!("pattern-blanks") });
        }
        pattern.fill(&[1; 3])?;
        pattern.first = u32::from(pattern.fill(&[0; 3]).is_err());
        Ok(pattern)
    }

    /// The pattern that `position` belongs to, if it is a few numbers under one rule.
    pub fn around(position: &Position) -> Option<Self> {
        let head = position.parts.first().filter(|_| position.parts.len() <= 3 && position.is_one_game())?.head();
        let blanks: usize = position.parts.iter().map(|part| part.numbers().len()).sum();
        let text = format!("{}{head}{}", if position.misere { "misere " } else { "" }, " _".repeat(blanks));
        Self::new(&text).ok()
    }

    /// A pattern made by `around`, under the given convention.
    pub fn under(&self, misere: bool) -> Self {
        let text = self.text.trim_start_matches("misere ");
        Self { text: if misere { format!("misere {text}") } else { text.to_owned() }, first: self.first }
    }

    pub fn blanks(&self) -> usize {
        self.text.matches('_').count()
    }

    pub fn fill(&self, numbers: &[u32]) -> Result<Position, Mistake> {
        let mut pieces = self.text.split('_');
        let start = pieces.next().unwrap_or_default().to_owned();
        parse(&pieces.zip(numbers).fold(start, |text, (piece, number)| format!("{text}{number}{piece}")))
    }

    pub fn sample(&self) -> Position {
        self.fill(&[1; 3]).unwrap_or_else(|_| super::first_position())
    }
}
