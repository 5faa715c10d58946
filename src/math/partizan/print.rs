//! Whole values in writing, within a limit of length.

use super::{Canonical, CanonicalStore, NumberUpStar, ValueStyle};
use crate::math::Player;
use crate::work::Halt;

/// The depths of braces that are tried for a folded value, the fullest first.
const FOLDING_DEPTHS: [usize; 6] = [12, 6, 4, 3, 2, 1];
/// The most that a character of a value takes in UTF-8.
const BYTES_PER_CHARACTER: usize = 3;
/// Enough for any abridged number with ups and a star, which is never folded.
const NUS_BYTES: usize = 150;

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
        self.write(value, ValueStyle::Notation, usize::MAX, most_bytes)
    }

    /// The value in about `most_characters`, with the deeper options folded away if need be.
    pub fn folded(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        most_characters: usize,
    ) -> Result<String, Halt> {
        let depth = self.depth_that_fits(value, most_characters)?;
        // No text is too long for this limit.
        self.write(value, style, depth, usize::MAX)?
            .ok_or(Halt::Crashed)
    }

    /// It measures in symbols whatever the style, since TeX's source is longer than what it shows.
    fn depth_that_fits(&mut self, value: Canonical, most_characters: usize) -> Result<usize, Halt> {
        let most_bytes = BYTES_PER_CHARACTER * most_characters + NUS_BYTES;
        for depth in FOLDING_DEPTHS {
            if let Some(text) = self.write(value, ValueStyle::Symbols, depth, most_bytes)?
                && (text.chars().count() <= most_characters || self.nus(value).is_some())
            {
                return Ok(depth);
            }
        }
        Ok(0)
    }

    /// The value with options shown in at most `depth` levels of braces, or `None` if that takes
    /// more than `most_bytes`.
    fn write(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        depth: usize,
        most_bytes: usize,
    ) -> Result<Option<String>, Halt> {
        self.budget.descend()?;
        let text = if let Some(nus) = self.nus(value) {
            self.budget.spend(nus.number.heap_bytes() as u64)?;
            style.nus(nus)
        } else if style != ValueStyle::Notation
            && let Some([high, low]) = self.switch(value)
            && *high == -low
        {
            style.plus_or_minus(high)
        } else if depth == 0 {
            style.folded_braces().to_owned()
        } else {
            let Some(options) = self.write_options(value, style, depth - 1, most_bytes)? else {
                return Ok(None);
            };
            style.braces(&options)
        };
        Ok((text.len() <= most_bytes).then_some(text))
    }

    /// Each player's options in writing, or `None` as soon as they take more than `most_bytes`
    /// together. The text of a form can be exponentially longer than the form in the store.
    #[inline]
    fn write_options(
        &mut self,
        value: Canonical,
        style: ValueStyle,
        depth: usize,
        most_bytes: usize,
    ) -> Result<Option<[Vec<String>; 2]>, Halt> {
        let mut sides = [Vec::new(), Vec::new()];
        let mut room = most_bytes;
        for player in Player::BOTH {
            let mut written = Vec::new();
            for option in self.options(value, player)? {
                let Some(text) = self.write(option, style, depth, room)? else {
                    return Ok(None);
                };
                room -= text.len();
                let nus = self.nus(option).cloned();
                written.push(WrittenOption {
                    is_listed_by_text: nus.is_none(),
                    nus,
                    text,
                });
            }
            written.sort();
            sides[player as usize] = written.into_iter().map(|option| option.text).collect();
        }
        Ok(Some(sides))
    }
}
