//! A game without its numbers, such as `kayles` or `misere wythoff`: the positions of a table.

use super::Pattern;
use super::pattern::around_blanks;
use crate::games::{Scripts, parse_with};
use crate::notation::ErrorCode;
use crate::notation::NotationError;
use crate::rules::Position;
use crate::text::{Msg, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub sample: Position,
    /// `None` where the sample can be resized, which is quicker and keeps what its rule has computed.
    pattern: Option<Pattern>,
    /// The smallest legal number.
    pub first: u32,
}

impl Family {
    /// Blanks may say where the numbers go, as in `nim _ _`.
    pub fn read(text: &str, scripts: &Scripts) -> Result<Self, NotationError> {
        let (text, reads) = (text.trim_end(), |rest: &str| {
            parse_with(&format!("{text} {rest}"), scripts).ok()
        });
        let blanks = match around_blanks(text).len() - 1 {
            0 if let Ok(position) = parse_with(text, scripts) => {
                let at = text
                    .rfind([' ', ')'])
                    .map_or(0, |at| text[..=at].chars().count());
                return Err(NotationError {
                    code: ErrorCode::Syntax,
                    at,
                    message: if position.parts[0].numbers().is_empty() {
                        msg!("table-numbers")
                    } else {
                        msg!("game-without-numbers")
                    },
                });
            }
            0 if let Some(sample) = reads("H").filter(|sample| {
                sample.parts.len() == 1 && sample.parts[0].resized(1).is_some()
            }) =>
            {
                return Ok(Self {
                    sample,
                    pattern: None,
                    first: 1,
                });
            }
            0 if reads("2x2").is_some() => " _x_",
            0 if reads("1").is_none() && reads("1 1").is_some() => " _ _",
            0 => " _",
            1 | 2 => "",
            _ => {
                return Err(NotationError::general(
                    ErrorCode::Syntax,
                    msg!("table-numbers"),
                ));
            }
        };
        let past_the_end = |error: &NotationError| {
            error.at >= text.chars().count() && error.code != ErrorCode::MissingParameter
        };
        let pattern = Pattern::new(&format!("{text}{blanks}"), scripts).map_err(|error| {
            if past_the_end(&error) && !text.is_empty() {
                NotationError {
                    at: 0,
                    message: msg!("table-numbers"),
                    ..error
                }
            } else {
                error
            }
        })?;
        let (sample, first) = (pattern.sample(), pattern.first);
        let resizable =
            blanks == " _" && sample.parts.len() == 1 && sample.parts[0].resized(1).is_some();
        Ok(Self {
            sample,
            first,
            pattern: (!resizable).then_some(pattern),
        })
    }

    pub fn is_square(&self) -> bool {
        self.pattern
            .as_ref()
            .is_some_and(|pattern| pattern.blanks() == 2)
    }

    /// The names of its numbers, in a guess and at the head of a column.
    pub fn variables(&self) -> &'static [&'static str] {
        if self.is_square() {
            &["a", "b"]
        } else {
            &["n"]
        }
    }

    pub fn has_values(&self) -> bool {
        !self.sample.misere && self.sample.is_impartial() && !self.sample.is_loopy()
    }

    pub fn under(&self, misere: bool) -> Self {
        Self {
            sample: Position {
                misere,
                ..self.sample.clone()
            },
            ..self.clone()
        }
    }

    pub fn position(&self, (a, b): (u32, u32)) -> Result<Position, Msg> {
        let parts = match &self.pattern {
            Some(pattern) => pattern.fill(&[a, b]).map_err(|error| error.message)?.parts,
            None => vec![
                self.sample.parts[0]
                    .resized(a.into())
                    .ok_or_else(|| msg!("too-many-heaps"))?,
            ],
        };
        Ok(Position {
            misere: self.sample.misere,
            parts,
        })
    }

    pub fn title(&self) -> Msg {
        let game = self.sample.full_title();
        if self.sample.misere {
            msg!("survey-misere", game)
        } else {
            msg!("survey-normal", game)
        }
    }
}
