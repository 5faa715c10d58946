//! What the user reads, as data that can be shown in either language.

use super::{Lang, ToMsg, catalogue};

/// Words that are not yet in a language. They are plain text and never Markdown, so whatever a
/// user typed stays text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Msg {
    /// The key of a message in the catalogues, and its arguments by name. `msg!` makes one.
    Key(&'static str, Vec<(&'static str, Msg)>),
    /// A number that is small enough to choose a plural form.
    Count(u32),
    /// A large count, rounded to the units of the language: millions, or 万 and 亿.
    Roughly(u64),
    /// Text that is the same in every language.
    Raw(String),
    /// Items that read as "a, b and c".
    List(Vec<Msg>),
    /// Sentences, one after another.
    Joined(Vec<Msg>),
    /// A phrase that starts a sentence.
    Capital(Box<Msg>),
}

/// A message of the catalogues, as in `msg!("take", n = 3)`. A bare `n` stands for `n = n`.
///
/// The key is a literal so that a test can compare the keys in the code with the catalogues.
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Msg::Key(
            $key,
            vec![$((stringify!($name), $crate::text::msg!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::text::ToMsg::to_msg(&$name) };
    (@value $name:ident $value:expr) => { $crate::text::ToMsg::to_msg(&$value) };
}
pub(crate) use msg;

impl Msg {
    /// The items as "a, b and c".
    pub fn list<T: ToMsg>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(|item| item.to_msg()).collect())
    }

    /// This phrase as the start of a sentence.
    pub fn capital(self) -> Self {
        Self::Capital(Box::new(self))
    }

    /// This sentence, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self::Joined(vec![self, next])
    }

    /// Items with a symbol between them. The items are put into English at once, so they should
    /// read the same in every language, as numbers do.
    pub fn between<T: ToMsg>(symbol: &str, items: impl IntoIterator<Item = T>) -> Self {
        let texts: Vec<_> = items
            .into_iter()
            .map(|item| item.to_msg().say(Lang::En))
            .collect();
        Self::Raw(texts.join(symbol))
    }

    /// Whether `symbol` stands in one of the parts that read the same in every language.
    pub fn has_symbol(&self, symbol: &str) -> bool {
        match self {
            Self::Raw(text) => text.contains(symbol),
            Self::Key(_, arguments) => arguments.iter().any(|(_, part)| part.has_symbol(symbol)),
            Self::List(parts) | Self::Joined(parts) => {
                parts.iter().any(|part| part.has_symbol(symbol))
            }
            Self::Capital(phrase) => phrase.has_symbol(symbol),
            Self::Count(_) | Self::Roughly(_) => false,
        }
    }

    /// The text in `lang`.
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Key(key, arguments) => catalogue::format(lang, key, arguments),
            Self::Count(count) => count.to_string(),
            Self::Roughly(count) => say_roughly(*count, lang),
            Self::Raw(text) => text.clone(),
            Self::List(items) => say_list(items, lang),
            Self::Joined(sentences) => say_sentences(sentences, lang),
            Self::Capital(phrase) => capitalise(phrase.say(lang)),
        }
    }
}

fn say_roughly(count: u64, lang: Lang) -> String {
    let count = count as f64;
    match lang {
        Lang::En => format!("{:.1} million", count / 1e6),
        Lang::Zh if count < 1e8 => format!("{:.0} 万", count / 1e4),
        Lang::Zh => format!("{:.1} 亿", count / 1e8),
    }
}

fn say_each(messages: &[Msg], lang: Lang) -> Vec<String> {
    messages.iter().map(|message| message.say(lang)).collect()
}

fn say_list(items: &[Msg], lang: Lang) -> String {
    let mut texts = say_each(items, lang);
    let last = texts.pop().unwrap_or_default();
    if texts.is_empty() {
        return last;
    }
    match lang {
        Lang::En if last == "…" => texts.join(", ") + ", …",
        Lang::En => texts.join(", ") + " and " + last.as_str(),
        Lang::Zh => texts.join("、") + "、" + last.as_str(),
    }
}

fn say_sentences(sentences: &[Msg], lang: Lang) -> String {
    let gap = match lang {
        Lang::En => " ",
        Lang::Zh => "",
    };
    say_each(sentences, lang).join(gap)
}

/// Only an ASCII letter is changed, so a symbol such as φ keeps its meaning.
fn capitalise(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
