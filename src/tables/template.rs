//! A position's text with blanks in it, such as `bash(_) 10`.

use crate::games::{Scripts, eat_constant, eat_rule, parse_with, read_rule_name};
use crate::notation::{Parsed, Reader};
use crate::rules::Position;

/// A text with blanks, which gives a position when they are filled with numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template {
    /// The text before, between and after the blanks.
    segments: Vec<String>,
    scripts: Scripts,
}

impl Template {
    /// Each underscore is a blank, unless it is in the name of a rule or of a constant.
    pub fn new(text: &str, scripts: &Scripts) -> Self {
        let mut reader = Reader::new(text);
        let mut segments = Vec::new();
        let mut segment_start = 0;
        while let Some(character) = reader.peek() {
            if character.is_alphabetic()
                && (eat_constant(&mut reader).is_some() || skip_rule_name(&mut reader))
            {
                continue;
            }
            let at = reader.at;
            reader.advance();
            if character == '_' {
                segments.push(text[segment_start..at].to_owned());
                segment_start = reader.at;
            }
        }
        segments.push(text[segment_start..].to_owned());
        Self {
            segments,
            scripts: scripts.clone(),
        }
    }

    pub fn blanks(&self) -> usize {
        self.segments.len() - 1
    }

    /// The position with `numbers` in the blanks, of which there must be enough.
    pub fn fill(&self, numbers: &[u32]) -> Parsed<Position> {
        let mut text = self.segments[0].clone();
        for (number, segment) in numbers.iter().zip(&self.segments[1..]) {
            text += &number.to_string();
            text += segment;
        }
        parse_with(&text, &self.scripts)
    }
}

/// Takes `rule(name)`, if it comes next.
fn skip_rule_name(reader: &mut Reader) -> bool {
    let mut ahead = reader.clone();
    let is_rule = eat_rule(&mut ahead) && read_rule_name(&mut ahead).is_ok();
    if is_rule {
        *reader = ahead;
    }
    is_rule
}
