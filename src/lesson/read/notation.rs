//! Reading strings that are in the notation of positions. A fault points into the string.

use super::LessonReader;
use crate::files::ron_reader::{LocatedFault, RonNode};
use crate::games::parse_with;
use crate::notation::NotationError;
use crate::rules::Position;
use crate::tables::Family;
use crate::text::{abridge, msg};

/// The most characters of a bad position that a fault quotes.
const LONGEST_EXCERPT: usize = 40;

impl LessonReader {
    pub fn position(&mut self, node: RonNode) -> Option<Position> {
        let text = node.string()?;
        let parsed = parse_with(&text, &self.scripts);
        self.accept(parsed, &text, inside_quote(node))
    }

    /// The position that is the `key` of a map, before `value`.
    pub fn position_in_key(&mut self, key: &str, value: RonNode) -> Option<Position> {
        let parsed = parse_with(key, &self.scripts);
        self.accept(parsed, key, value.key_offset(key))
    }

    /// A position with blanks for its numbers, such as `nim _ _`.
    pub fn family(&mut self, node: RonNode) -> Option<Family> {
        let text = node.string()?;
        let parsed = Family::read_blanks(&text, &self.scripts);
        self.accept(parsed, &text, inside_quote(node))
    }

    /// A game as it is typed in Tables, where blanks at its end may be left out.
    pub fn tabulated_family(&mut self, node: RonNode) -> Option<Family> {
        let text = node.string()?;
        let parsed = Family::read(&text, &self.scripts);
        self.accept(parsed, &text, inside_quote(node))
    }

    /// What was parsed from `text`, which begins at the byte `start`. An error becomes a fault.
    fn accept<T>(
        &mut self,
        parsed: Result<T, NotationError>,
        text: &str,
        start: usize,
    ) -> Option<T> {
        let error = match parsed {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let bytes_before: usize = text.chars().take(error.at).map(char::len_utf8).sum();
        self.faults.push(LocatedFault {
            at: start + bytes_before,
            cause: msg!(
                "lesson-bad-position",
                text = abridge(text, LONGEST_EXCERPT),
                cause = error.message
            ),
        });
        None
    }
}

/// The byte at which a string's contents begin.
fn inside_quote(node: RonNode) -> usize {
    node.offset() + node.text.find('"').map_or(0, |quote| quote + 1)
}
