//! A position with blanks, such as `bash(3) _`, which stands for a table of positions.

use crate::games::{self, Scripts, parse_with};
use crate::notation::ErrorCode;
use crate::notation::{NotationError, Reader};
use crate::rules::Position;
use crate::text::msg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The text around the blanks.
    pieces: Vec<String>,
    scripts: Scripts,
    /// The smallest number that a blank can hold.
    pub first: u32,
}

/// An underscore in the name of a rule is no blank.
pub fn around_blanks(text: &str) -> Vec<String> {
    let (mut reader, mut pieces, mut from) = (Reader::new(text), Vec::new(), 0);
    while let Some(character) = reader.peek() {
        let (at, mut ahead) = (reader.at, reader.clone());
        reader.advance();
        if character == '_' {
            pieces.push(text[std::mem::replace(&mut from, reader.at)..at].to_owned());
        } else if character.is_alphabetic()
            && games::eat_rule(&mut ahead)
            && games::read_rule_name(&mut ahead).is_ok()
        {
            reader = ahead;
        }
    }
    pieces.push(text[from..].to_owned());
    pieces
}

impl Pattern {
    pub fn new(text: &str, scripts: &Scripts) -> Result<Self, NotationError> {
        if text.len() > 10_000 {
            return Err(NotationError::general(
                ErrorCode::Limit,
                msg!("pattern-too-long"),
            ));
        }
        let mut pattern = Self {
            pieces: around_blanks(text),
            scripts: scripts.clone(),
            first: 1,
        };
        if !(1..=3).contains(&pattern.blanks()) {
            return Err(NotationError::general(
                ErrorCode::Syntax,
                msg!("pattern-blanks"),
            ));
        }
        pattern.fill(&[1; 3])?;
        pattern.first = u32::from(pattern.fill(&[0; 3]).is_err());
        Ok(pattern)
    }

    /// The pattern that `position` belongs to, if it is a few numbers under one rule.
    pub fn around(position: &Position) -> Option<Self> {
        let has_numbers =
            |first: &&crate::rules::Part| position.parts.len() <= 3 && !first.numbers().is_empty();
        let head = position
            .parts
            .first()
            .filter(has_numbers)
            .filter(|_| position.is_one_game())?
            .head();
        let blanks: usize = position.parts.iter().map(|part| part.numbers().len()).sum();
        let text = format!(
            "{}{head}{}",
            if position.misere { "misere " } else { "" },
            " _".repeat(blanks)
        );
        Self::new(&text, &Scripts::carried(position.scripts())).ok()
    }

    /// A pattern made by `around`, under the given convention.
    pub fn under(&self, misere: bool) -> Self {
        let mut pattern = self.clone();
        pattern.pieces[0] = format!(
            "{}{}",
            if misere { "misere " } else { "" },
            self.pieces[0].trim_start_matches("misere ")
        );
        pattern
    }

    pub fn blanks(&self) -> usize {
        self.pieces.len() - 1
    }

    pub fn fill(&self, numbers: &[u32]) -> Result<Position, NotationError> {
        let filled = self.pieces[1..]
            .iter()
            .zip(numbers)
            .fold(self.pieces[0].clone(), |text, (piece, number)| {
                format!("{text}{number}{piece}")
            });
        parse_with(&filled, &self.scripts)
    }

    pub fn sample(&self) -> Position {
        self.fill(&[1; 3])
            .unwrap_or_else(|_| crate::games::first_position())
    }
}
