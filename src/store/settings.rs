//! The user's choices of language and look.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::figure::Theme;
use crate::text::Lang;

/// A setting that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(super) format: u32,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// In per cent.
    pub text_size: u32,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            lang: None,
            theme: Theme::Light,
            text_size: 100,
            reduced_motion: false,
        }
    }
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "settings";
}
