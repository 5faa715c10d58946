//! A lesson as it stands in memory. `docs/writing-lessons.md` describes each field.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::math::{Outcome, Player};
use crate::rules::{Chart, Position, View};
use crate::scene::Aids;
use crate::tables::Family;
use crate::text::{Lang, Msg, markdown};

/// Markdown by language code; a text given as one string is filed under "".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub BTreeMap<String, String>);

impl Text {
    pub fn say(&self, lang: Lang) -> &str {
        let written = || self.0.iter().filter(|(_, text)| !text.is_empty());
        let of = |lang| written().find(|(code, _)| Lang::from_code(code) == Some(lang));
        of(lang)
            .or_else(|| of(Lang::En))
            .or_else(|| written().next())
            .map_or("", |(_, text)| text)
    }

    pub fn plain(&self, lang: Lang) -> String {
        markdown::plain_text(self.say(lang))
    }
}

impl From<&Msg> for Text {
    fn from(message: &Msg) -> Self {
        Self(
            Lang::ALL
                .map(|lang| (lang.code().to_owned(), markdown::escape(&message.say(lang))))
                .into(),
        )
    }
}

/// Words from the author or from the engine.
#[derive(Clone, Debug)]
pub enum Prose {
    Author(Text),
    Engine(Msg),
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    pub title: Text,
    pub summary: Option<Text>,
    /// A heading that starts with this lesson on the home page.
    pub section: Option<Text>,
    pub cover: Option<Position>,
    pub optional: bool,
    pub steps: Vec<Arc<Step>>,
    /// The text that it was read from.
    pub source: Arc<str>,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub id: String,
    pub title: Option<Text>,
    pub text: Text,
    pub then: Option<Text>,
    pub notes: Option<Text>,
    pub card: Option<Text>,
    pub hints: Vec<Text>,
    pub challenge: bool,
    pub reveal: bool,
    pub position: Option<Position>,
    pub view: Option<View>,
    pub show: Aids,
    pub kind: Kind,
}

#[derive(Clone, Debug, Default)]
pub enum Kind {
    #[default]
    Read,
    Predict,
    Move {
        side: Player,
        demo: bool,
    },
    Play {
        side: Player,
        first: First,
        demo: bool,
    },
    Choice(Vec<Alternative>),
    Number(Ask),
    Sort {
        kinds: Vec<Text>,
        items: Vec<Item>,
    },
    SortPositions(Vec<Position>),
    Label {
        family: Family,
        to: u32,
        given: Option<u32>,
        with: LabelMethod,
    },
    Plot {
        families: Vec<Family>,
        chart: Chart,
        to: u32,
    },
    Code(Code),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum First {
    #[default]
    Learner,
    Opponent,
    Choose,
}

#[derive(Clone, Debug)]
pub struct Alternative {
    pub text: Text,
    pub right: bool,
    pub why: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ask {
    Value,
    WinningMoves,
    Answer(u64),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub text: Text,
    /// Every kind that is right.
    pub kinds: Vec<usize>,
    pub why: Option<Text>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum LabelMethod {
    #[default]
    Outcomes,
    Values,
    Sieve,
}

#[derive(Clone, Debug)]
pub struct Code {
    pub cpp: String,
    pub python: String,
    pub problems: Vec<String>,
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "only the tests of the samples use it")
    )]
    pub trial: Trial,
}

/// The positions on which a sample is tested.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only the tests of the samples use it")
)]
pub struct Trial {
    pub solves: Option<String>,
    pub large: Vec<Vec<u64>>,
    /// Each with its arguments as Python writes them.
    pub examples: Vec<(Position, String)>,
    pub scripts: crate::games::Scripts,
}

/// Something that the author asserts or relies on, for the checker to test.
#[derive(Clone, Debug)]
pub enum Claim {
    Outcome(Position, Outcome),
    Value(Position, String),
    Markdown(String),
    /// The step's task has an answer that the engine can find and the learner can give.
    Task(Arc<Step>),
}

impl Step {
    pub fn is_task(&self) -> bool {
        !matches!(self.kind, Kind::Read | Kind::Plot { .. } | Kind::Code(_))
    }

    /// Whether the lesson is unfinished without it.
    pub fn is_required(&self) -> bool {
        !self.challenge && !matches!(self.kind, Kind::Code(_))
    }
}

impl Lesson {
    pub fn index_of(&self, step: &str) -> Option<usize> {
        self.steps.iter().position(|candidate| candidate.id == step)
    }
}
