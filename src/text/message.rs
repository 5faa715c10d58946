//! What the user reads, as data that can be shown in either language.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::catalogue;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// Reads `zh`, `zh-CN`, `en_GB.UTF-8` and the like.
    pub fn from_code(code: &str) -> Option<Self> {
        let language = code.split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(language))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|code| Self::from_code(&code))
            .unwrap_or_default()
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Zh,
            Self::Zh => Self::En,
        }
    }
}

/// Plain text: never Markdown, so whatever a user typed stays text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Msg {
    Key(&'static str, Vec<(&'static str, Msg)>),
    /// Small enough to choose a plural form.
    Count(u32),
    Raw(String),
    /// "a, b and c"
    List(Vec<Msg>),
    /// Sentences, one after another.
    Joined(Vec<Msg>),
    /// A phrase that starts a sentence.
    Capital(Box<Msg>),
}

/// `msg!("take", n = 3)`; a bare `n` stands for `n = n`.
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Msg::Key($key, vec![$((stringify!($name), $crate::text::msg!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $crate::text::ToMsg::to_msg(&$name) };
    (@value $name:ident $value:expr) => { $crate::text::ToMsg::to_msg(&$value) };
}
pub(crate) use msg;

impl Msg {
    pub fn list<T: ToMsg>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(|item| item.to_msg()).collect())
    }

    pub fn capital(self) -> Self {
        Self::Capital(Box::new(self))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Joined(vec![self, next])
    }

    /// Items with a symbol between them that reads the same in every language.
    pub fn between<T: ToMsg>(symbol: &str, items: impl IntoIterator<Item = T>) -> Self {
        let texts: Vec<_> = items
            .into_iter()
            .map(|item| item.to_msg().say(Lang::En))
            .collect();
        Self::Raw(texts.join(symbol))
    }

    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Key(key, arguments) => catalogue::format(lang, key, arguments),
            Self::Count(count) => count.to_string(),
            Self::Raw(text) => text.clone(),
            Self::Capital(phrase) => {
                let mut text = phrase.say(lang);
                text.get_mut(..1)
                    .into_iter()
                    .for_each(str::make_ascii_uppercase);
                text
            }
            Self::List(items) => {
                let (comma, and) = if lang == Lang::En {
                    (", ", " and ")
                } else {
                    ("、", "、")
                };
                let mut texts: Vec<_> = items.iter().map(|item| item.say(lang)).collect();
                match texts.pop() {
                    Some(last) if !texts.is_empty() => texts.join(comma) + and + last.as_str(),
                    last => last.unwrap_or_default(),
                }
            }
            Self::Joined(sentences) => {
                let texts: Vec<_> = sentences
                    .iter()
                    .map(|sentence| sentence.say(lang))
                    .collect();
                texts.join(if lang == Lang::En { " " } else { "" })
            }
        }
    }
}

/// Keeps both ends of a text that is too long to read.
pub fn abridge(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    let tail = most / 3;
    text.chars()
        .take(most - tail - 1)
        .chain(['…'])
        .chain(text.chars().skip(length - tail))
        .collect()
}

pub trait ToMsg {
    fn to_msg(&self) -> Msg;
}

impl<T: ToMsg + ?Sized> ToMsg for &T {
    fn to_msg(&self) -> Msg {
        (**self).to_msg()
    }
}

impl ToMsg for Msg {
    fn to_msg(&self) -> Msg {
        self.clone()
    }
}

impl ToMsg for BigUint {
    fn to_msg(&self) -> Msg {
        self.to_u32()
            .map_or_else(|| Msg::Raw(abridge(&self.to_string(), 26)), Msg::Count)
    }
}

macro_rules! counts {
    ($($kind:ty),*) => {$(
        impl ToMsg for $kind {
            fn to_msg(&self) -> Msg {
                self.to_u32().map_or_else(|| Msg::Raw(self.to_string()), Msg::Count)
            }
        }
    )*};
}
counts!(u8, u32, u64, usize, i32, i64);

macro_rules! texts {
    ($($kind:ty),*) => {$(
        impl ToMsg for $kind {
            fn to_msg(&self) -> Msg {
                Msg::Raw(self.to_string())
            }
        }
    )*};
}
texts!(str, String, char, std::io::Error);

impl ToMsg for std::path::Path {
    fn to_msg(&self) -> Msg {
        Msg::Raw(self.display().to_string())
    }
}

impl ToMsg for std::path::PathBuf {
    fn to_msg(&self) -> Msg {
        self.as_path().to_msg()
    }
}
