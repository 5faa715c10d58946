//! What a learner has said, in a form that can be stored and marked again elsewhere.
//!
//! An answer holds all that marking it needs, and never says whether it is right. Positions are in
//! the notation. The names that serde gives are in pupils' files, so they must stay.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::{Scripts, parse_within};
use crate::lesson::Text;
use crate::lesson::steps::guess::RecordedClaim;
use crate::lesson::steps::point::RecordedPlace;
use crate::math::{Outcome, Player};
use crate::notation::ReadFailure;
use crate::rules::Position;
use crate::text::{Lang, Msg, abridge};
use crate::work::{Budget, Halt};

/// In characters.
const LONGEST_PHRASE: usize = 200;

/// One short line of plain text, in each language in which it differs from the English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Phrase(BTreeMap<Lang, String>);

impl Phrase {
    /// What is too long is abridged.
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        let mut phrase = Self::default();
        for lang in Lang::ALL {
            let line = say(lang).replace(char::is_control, " ");
            let line = abridge(line.trim(), LONGEST_PHRASE);
            if line != phrase.say(lang) {
                phrase.0.insert(lang, line);
            }
        }
        phrase
    }

    pub fn say(&self, lang: Lang) -> &str {
        let line = self.0.get(&lang).or_else(|| self.0.get(&Lang::En));
        line.map_or("", String::as_str)
    }

    /// As `new` would have made it. One that was read from a file may be anything.
    pub fn tidied(&self) -> Self {
        Self::new(|lang| self.say(lang).to_owned())
    }
}

impl From<&Msg> for Phrase {
    fn from(message: &Msg) -> Self {
        Self::new(|lang| message.say(lang))
    }
}

impl From<&Text> for Phrase {
    fn from(text: &Text) -> Self {
        Self::new(|lang| text.plain(lang))
    }
}

/// One try at a step, or at one entry of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    Outcome {
        position: String,
        said: Outcome,
    },
    /// A Grundy value or, for a partizan position, a canonical one.
    Value {
        position: String,
        said: String,
    },
    /// How many winning moves Left has.
    WinningMoves {
        position: String,
        said: String,
    },
    Move {
        position: String,
        side: Player,
        to: String,
    },
    Game(RecordedGame),
    Place(RecordedPlace),
    Claim(RecordedClaim),
    /// The answer to a question whose `key` the author gives.
    Number {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        position: Option<String>,
        said: String,
        key: u64,
    },
    Choice(RecordedChoice),
}

/// A game against the computer, as far as it went.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub struct RecordedGame {
    /// The start, then the position after each move.
    pub history: Vec<String>,
    /// The learner's.
    pub side: Player,
    pub first: Player,
    /// Whether it was the learner who said who starts.
    pub chose_first: bool,
}

/// One of the author's options, bins, reasons or cards. They count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Choice", deny_unknown_fields)]
pub struct RecordedChoice {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    pub said: usize,
    pub words: Phrase,
    /// All that the author calls right.
    pub key: Vec<usize>,
    /// The first of those in words, unless one of them was said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key_words: Option<Phrase>,
}

impl Answer {
    /// Whether this is the game `earlier` played on, and so no new try.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(game), Self::Game(earlier)) => {
                game.first == earlier.first && game.history.starts_with(&earlier.history)
            }
            _ => false,
        }
    }

    /// Reads one of an answer's positions. One that cannot be read is a `Halt::Rule`.
    pub fn read_position(text: &str, scripts: &Scripts, budget: &Budget) -> Result<Position, Halt> {
        parse_within(text, scripts, budget).map_err(|failure| match failure {
            ReadFailure::Notation(error) => Halt::rule(error.message),
            ReadFailure::Halt(halt) => halt,
        })
    }
}
