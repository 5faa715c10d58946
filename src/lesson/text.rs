//! The words of a lesson, in whatever languages its author wrote them.

use std::collections::BTreeMap;

use crate::text::{Lang, Msg, markdown};

/// Markdown by language code. A text that was given as one string is filed under "".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub BTreeMap<String, String>);

impl Text {
    /// The Markdown in `lang`, or else in English, or else in any language that is there.
    pub fn say(&self, lang: Lang) -> &str {
        let written = || self.0.iter().filter(|(_, text)| !text.is_empty());
        let written_in = |lang| written().find(|(code, _)| Lang::from_code(code) == Some(lang));
        written_in(lang)
            .or_else(|| written_in(Lang::En))
            .or_else(|| written().next())
            .map_or("", |(_, text)| text)
    }

    /// As `say`, without the markup.
    pub fn plain(&self, lang: Lang) -> String {
        markdown::plain_text(self.say(lang))
    }
}

impl From<&Msg> for Text {
    fn from(message: &Msg) -> Self {
        let mut by_language = BTreeMap::new();
        for lang in Lang::ALL {
            let words = markdown::escape(&message.say(lang));
            by_language.insert(lang.code().to_owned(), words);
        }
        Self(by_language)
    }
}

/// Words from the author, which are Markdown, or from the engine, which are not.
#[derive(Clone, Debug, PartialEq)]
pub enum Prose {
    Author(Text),
    Engine(Msg),
}
