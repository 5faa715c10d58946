//! Pupils' names, and the names of the files that are made from them.

use crate::files::safe_name;
use crate::text::{Msg, msg};

/// In characters.
const LONGEST_NAME: usize = 60;

/// What cannot be seen, and may come with a pasted name or turn the rest of a line around.
const INVISIBLE: &str = "\u{200b}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\
    \u{2060}\u{2066}\u{2067}\u{2068}\u{2069}\u{feff}";

/// A name that is not blank, on one line, with single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilName(String);

impl PupilName {
    pub fn new(typed: &str) -> Result<Self, Msg> {
        let name = on_one_line(typed);
        if name.is_empty() {
            return Err(msg!("homework-name-missing"));
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(msg!("homework-name-too-long", most = LONGEST_NAME));
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two spellings of one name have in common.
    pub(super) fn key(&self) -> String {
        // Class lists pad a Chinese name of two characters with a space.
        let is_chinese = |character| matches!(character, ' ' | '\u{3400}'..='\u{9fff}');
        if self.0.chars().all(is_chinese) {
            return self.0.replace(' ', "");
        }
        self.0.to_lowercase()
    }

    /// A number for this pupil and `subject`: their FNV-1a hash, which unlike a library's hasher is
    /// the same on every system and in every release.
    pub(super) fn digest(&self, subject: &str) -> u64 {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let text = format!("{subject}\n{}", self.key());
        text.bytes().fold(OFFSET, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(PRIME)
        })
    }
}

/// The words of `text`, with single spaces between them.
pub(super) fn on_one_line(text: &str) -> String {
    let text = text.replace(|character: char| INVISIBLE.contains(character), "");
    let is_gap = |character: char| character.is_whitespace() || character.is_control();
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// "first - second", as the name of a file on any system, without an ending.
pub(super) fn file_stem(first: &str, second: &str) -> String {
    format!("{} - {}", safe_name(first), safe_name(second))
}
