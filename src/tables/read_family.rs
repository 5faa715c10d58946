//! Reading a family from what a user types, or from a lesson.

use super::Family;
use super::family::{MOST_VARIABLES, Members, find_sample};
use super::names::Names;
use super::template::Template;
use crate::games::{Scripts, Sizes, parse_with, sizes_of_last_game, split_head};
use crate::notation::{ErrorCode, NotationError, Parsed};
use crate::rules::Position;
use crate::script::LONGEST_LIST;
use crate::text::{Msg, msg};

/// In bytes. A template is read again for every cell, so it must be short.
const LONGEST_TEMPLATE: usize = 10_000;

impl Family {
    /// A family whose numbers follow the text, as in `kayles`, unless blanks say where they go, as
    /// in `nim _ _`.
    pub fn read(text: &str, scripts: &Scripts) -> Parsed<Self> {
        let text = text.trim_end();
        let family = if Template::new(text, scripts).blanks() > 0 {
            // In `bash(_)` the rule is left open, and the heap is still to come.
            Self::read_template(text, LONGEST_LIST, scripts).or_else(|error| {
                let lacks_numbers = error.at >= text.chars().count();
                if lacks_numbers {
                    Self::read_game(text, scripts)
                } else {
                    Err(error)
                }
            })
        } else {
            match parse_with(text, scripts) {
                Ok(position) => return Err(numbers_were_given(text, &position)),
                Err(_) => Self::read_game(text, scripts),
            }
        };
        family.map_err(|error| blame_added_numbers(error, text, msg!("table-numbers")))
    }

    /// A family of `heaps` numbers after the text, which a guess sees as a list.
    pub fn read_list(text: &str, heaps: usize, scripts: &Scripts) -> Parsed<Self> {
        let text = text.trim_end();
        let cause = msg!("table-heaps", heaps);
        let mut family = Self::read_template(&with_blanks(text, heaps), LONGEST_LIST, scripts)
            .map_err(|error| blame_added_numbers(error, text, cause))?;
        family.names = Names::of(&family, Some(heaps)).into();
        Ok(family)
    }

    /// A family of one to three numbers, each of which is a blank in the text.
    pub fn read_blanks(text: &str, scripts: &Scripts) -> Parsed<Self> {
        Self::read_template(text, MOST_VARIABLES, scripts)
    }

    fn read_template(text: &str, most_blanks: usize, scripts: &Scripts) -> Parsed<Self> {
        if text.len() > LONGEST_TEMPLATE {
            return Err(NotationError::general(
                ErrorCode::Limit,
                msg!("pattern-too-long"),
            ));
        }
        let template = Template::new(text, scripts);
        let arity = template.blanks();
        if arity > LONGEST_LIST {
            let cause = msg!("table-too-many-numbers", most = LONGEST_LIST);
            return Err(NotationError::general(ErrorCode::Limit, cause));
        }
        if !(1..=most_blanks).contains(&arity) {
            return Err(NotationError::general(
                ErrorCode::Syntax,
                msg!("pattern-blanks"),
            ));
        }
        let sample = find_sample(arity, |numbers| template.fill(numbers))?;
        let members = if blanks_are_sizes(text, scripts) {
            Members::Resized
        } else {
            Members::Written(template)
        };
        Ok(Self::new(sample, arity, members))
    }

    /// A text that stops where its last game's sizes would come.
    fn read_game(text: &str, scripts: &Scripts) -> Parsed<Self> {
        // In `wythoff 1` or `cram 2x` the first size is given, and only the last is missing.
        let has_a_size = split_head(text.rsplit('+').next().unwrap_or(text))
            .is_some_and(|(_, body)| !body.contains('=') && body.contains(char::is_numeric));
        let template = match sizes_of_last_game(text, scripts) {
            _ if has_a_size => with_blanks(text, 1),
            Some(Sizes::Pair) => with_blanks(text, 2),
            Some(Sizes::Several(count)) => with_blanks(text, count),
            Some(Sizes::Rectangle) => format!("{text} _x_"),
            // Coins are not written as a number, so no blank can stand for their size.
            Some(Sizes::Coins)
                if let Ok(sample) = parse_with(&format!("{text} H"), scripts)
                    && sample.parts.len() == 1 =>
            {
                return Ok(Self::new(sample, 1, Members::Resized));
            }
            _ => with_blanks(text, 1),
        };
        Self::read_template(&template, LONGEST_LIST, scripts)
    }
}

/// `text`, and then `count` blanks.
pub fn with_blanks(text: &str, count: usize) -> String {
    format!("{text}{}", " _".repeat(count))
}

/// `text` without the blanks that end it.
pub fn without_last_blanks(text: &str) -> &str {
    let mut rest = text.trim_end();
    while let Some(shorter) = rest
        .strip_suffix(" _")
        .filter(|shorter| !shorter.trim_end().ends_with('='))
    {
        rest = shorter.trim_end();
    }
    rest
}

/// An error in the numbers that were put after `text` would speak of what the user never typed, so
/// it gets `cause`.
fn blame_added_numbers(error: NotationError, text: &str, cause: Msg) -> NotationError {
    let is_in_added_numbers = !text.is_empty() && error.at >= text.chars().count();
    if is_in_added_numbers && error.code != ErrorCode::MissingParameter {
        NotationError::general(error.code, cause)
    } else {
        error
    }
}

/// Whether `text` is one game with a fixed rule, and then a blank for each of its sizes.
fn blanks_are_sizes(text: &str, scripts: &Scripts) -> bool {
    let Some((head, body)) = split_head(text) else {
        return false;
    };
    if Template::new(head, scripts).blanks() > 0 {
        return false;
    }
    match sizes_of_last_game(head, scripts) {
        Some(Sizes::Numbers | Sizes::Pair | Sizes::Several(_)) => {
            body.split_whitespace().all(|word| word == "_")
        }
        Some(Sizes::Rectangle) => body.trim() == "_x_",
        Some(Sizes::Coins) | None => false,
    }
}

/// The error for a whole position where a family was wanted. It points at the last word.
fn numbers_were_given(text: &str, position: &Position) -> NotationError {
    let last_word = text
        .rfind([' ', ')'])
        .map_or(0, |before| text[..=before].chars().count());
    let message = if position.parts[0].is_numbered() {
        msg!("game-without-numbers")
    } else {
        msg!("table-numbers")
    };
    NotationError {
        code: ErrorCode::Syntax,
        at: last_word,
        message,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The member at (3, 2), in the notation.
    fn member(text: &str) -> String {
        let family = Family::read(text, &Scripts::default()).unwrap();
        family.position((3, 2)).unwrap().to_string()
    }

    #[test]
    fn the_numbers_go_where_they_are_missing() {
        for (text, expected) in [
            ("misere kayles", "misere kayles 3"),
            ("wythoff", "wythoff 3 2"),
            ("wythoff 1", "wythoff 1 3"),
            ("cram", "cram 3x2"),
            ("cram 2x", "cram 2x3"),
            ("turtles", "turtles TTH"),
            ("nim 5 + euclid", "nim 5 + euclid 3 2"),
            ("nim _ _", "nim 3 2"),
            ("bash(_) 10", "bash(3) 10"),
            ("chomp _ _", "chomp 3 2"),
            ("nimble _ _", "nimble 2 3"),
            ("silver-dollar _ _", "silver-dollar 2 3"),
            ("silver-dollar 1 2 _", "silver-dollar 1 2 3"),
        ] {
            let expected = parse_with(expected, &Scripts::default()).unwrap();
            assert_eq!(member(text), expected.to_string(), "{text}");
        }
    }

    #[test]
    fn numbers_that_must_differ_start_at_0_and_leave_gaps() {
        for text in ["silver-dollar _ _", "silver-dollar _ _ _"] {
            let family = Family::read_blanks(text, &Scripts::default()).unwrap();
            assert_eq!(family.first, 0);
            assert!(family.position((2, 2)).is_err());
            assert_eq!(Family::around(&family.sample).as_ref(), Some(&family));
        }
    }

    #[test]
    fn resizing_a_game_gives_what_reading_its_text_gives() {
        let scripts = Scripts::default();
        for game in crate::games::REGISTRY {
            let blanks = match game.sizes {
                Some(Sizes::Numbers) => "_",
                Some(Sizes::Pair) => "_ _",
                Some(Sizes::Rectangle) => "_x_",
                Some(Sizes::Coins | Sizes::Several(_)) | None => continue,
            };
            let text = format!("{} {blanks}", game.example().unwrap().parts[0].head());
            let family = Family::read(&text, &scripts).unwrap();
            assert!(family.is_resized(), "{text}");
            for (a, b) in [(0, 0), (1, 1), (0, 3), (4, 2), (7, 9), (1, 200), (40, 40)] {
                let read = Template::new(&text, &scripts).fill(&[a, b]);
                assert_eq!(family.position((a, b)).ok(), read.ok(), "{text}: {a}, {b}");
            }
        }
    }
}
