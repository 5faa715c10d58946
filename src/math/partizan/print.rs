//! Whole values in writing, within a limit of length.

use std::fmt;

use super::{Canonical, CanonicalStore, NumberUpStar, ValueStyle};
use crate::math::Player;
use crate::text::{Msg, ToMsg};
use crate::work::Halt;

/// The most that a character of a value takes in UTF-8.
const BYTES_PER_CHARACTER: usize = 3;
/// The least that a pair of braces adds to its options.
const BYTES_OF_BRACES: usize = 2;

/// Which values are written by name. A number with ups and a star always is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// No others: they are given by their options.
    Braces,
    /// Also switches, games that are their own negatives, tinies and the powers of up.
    Usual,
}

/// A value for people to read. One that is too long is given by its stops, after "≈".
#[derive(Clone, Debug)]
pub struct WrittenValue {
    style: ValueStyle,
    /// If not, `text` is the number or the switch that has the same stops.
    is_whole: bool,
    text: String,
}

impl WrittenValue {
    /// What stands before the stops, in symbols.
    pub const SIGN_OF_STOPS: &str = "≈";

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The end of an equation: "= 1/2", or "≈ 1/2".
    pub fn equated(&self) -> String {
        let relation = match self.style {
            _ if self.is_whole => "=",
            ValueStyle::Tex => r"\approx",
            _ => Self::SIGN_OF_STOPS,
        };
        format!("{relation} {}", self.text)
    }
}

impl fmt::Display for WrittenValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_whole {
            out.write_str(&self.text)
        } else {
            out.write_str(&self.equated())
        }
    }
}

impl ToMsg for WrittenValue {
    fn to_msg(&self) -> Msg {
        Msg::Raw(self.to_string())
    }
}

/// An option in writing. The derived order is the one in which options are listed: numbers with
/// ups and a star first, and then the rest by their text. Unlike the order of handles, it does not
/// depend on what the store has met before.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WrittenOption {
    is_listed_by_text: bool,
    nus: Option<NumberUpStar>,
    text: String,
}

impl CanonicalStore<'_> {
    /// The whole value in the notation, or `None` if that takes more than `most_bytes`. Equal
    /// values give equal texts.
    pub fn notation(
        &mut self,
        value: Canonical,
        most_bytes: usize,
    ) -> Result<Option<String>, Halt> {
        self.write(value, ValueStyle::Notation, Naming::Braces, most_bytes)
    }

    /// The value whole if it has a name or fits in `most_characters`, and otherwise its stops.
    pub fn written(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        naming: Naming,
        most_characters: usize,
    ) -> WrittenValue {
        // The stops cost no work, so they also stand in where the work runs out.
        let whole = self.by_name(value, style, naming).or_else(|| {
            self.write_if_short(value, style, naming, most_characters)
                .ok()
                .flatten()
        });
        WrittenValue {
            style,
            is_whole: whole.is_some(),
            text: whole.unwrap_or_else(|| style.stops(self.stops(value))),
        }
    }

    /// It measures in symbols whatever the style, since TeX's source is longer than what it shows.
    fn write_if_short(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        naming: Naming,
        most_characters: usize,
    ) -> Result<Option<String>, Halt> {
        let most_bytes = BYTES_PER_CHARACTER * most_characters;
        match self.write(value, ValueStyle::Symbols, naming, most_bytes)? {
            Some(text) if text.chars().count() <= most_characters => {
                self.write(value, style, naming, usize::MAX)
            }
            _ => Ok(None),
        }
    }

    fn by_name(&self, value: Canonical, style: ValueStyle, naming: Naming) -> Option<String> {
        match (self.nus(value), naming) {
            (Some(nus), _) => Some(style.nus(nus)),
            (None, Naming::Usual) => Some(style.usual_name(&self.usual_name(value)?)),
            (None, Naming::Braces) => None,
        }
    }

    /// The value, or `None` as soon as it takes more than `most_bytes`. The text of a form can be
    /// exponentially longer than the form in the store.
    fn write(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        naming: Naming,
        most_bytes: usize,
    ) -> Result<Option<String>, Halt> {
        self.budget.descend()?;
        if let Some(nus) = self.nus(value) {
            self.budget.spend(nus.number.heap_bytes() as u64)?;
        }
        let if_short = |text: String| Ok((text.len() <= most_bytes).then_some(text));
        if let Some(text) = self.by_name(value, style, naming) {
            return if_short(text);
        }
        let Some(mut room) = most_bytes.checked_sub(BYTES_OF_BRACES) else {
            return Ok(None);
        };
        let Some(left) = self.write_options(value, Player::Left, style, naming, &mut room)? else {
            return Ok(None);
        };
        if naming == Naming::Usual && self.is_own_negative(value)? {
            return if_short(style.plus_or_minus(&left));
        }
        match self.write_options(value, Player::Right, style, naming, &mut room)? {
            Some(right) => if_short(style.braces(&[left, right])),
            None => Ok(None),
        }
    }

    /// The options of `player` in writing, which use up `room`; or `None` if that is too little.
    #[inline]
    fn write_options(
        &mut self,
        value: Canonical,
        player: Player,
        style: ValueStyle,
        naming: Naming,
        room: &mut usize,
    ) -> Result<Option<Vec<String>>, Halt> {
        let mut written = Vec::new();
        for option in self.options(value, player)? {
            let Some(text) = self.write(option, style, naming, *room)? else {
                return Ok(None);
            };
            *room -= text.len();
            let nus = self.nus(option).cloned();
            written.push(WrittenOption {
                is_listed_by_text: nus.is_none(),
                nus,
                text,
            });
        }
        written.sort();
        Ok(Some(
            written.into_iter().map(|option| option.text).collect(),
        ))
    }

    /// It negates only Left's options, which are known to be short by the time that it is asked.
    fn is_own_negative(&mut self, value: Canonical) -> Result<bool, Halt> {
        let left = self.options(value, Player::Left)?;
        let right = self.options(value, Player::Right)?;
        for &option in &left {
            if !right.contains(&self.negative(option)?) {
                return Ok(false);
            }
        }
        Ok(left.len() == right.len())
    }
}
