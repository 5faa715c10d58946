//! The languages that the program speaks.

use serde::{Deserialize, Serialize};

/// English or Simplified Chinese. Every message exists in both.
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

    /// The ISO 639-1 code, which also names the folder of the language's catalogue.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// Reads `zh`, `zh-CN`, `en_GB.UTF-8` and the like. `None` for any other language.
    pub fn from_code(code: &str) -> Option<Self> {
        let language = code.split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(language))
    }

    /// The first of the system's preferred languages that the program has, or else English.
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
