//! What every command is given.

use super::output::Output;
use crate::games::Scripts;
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

/// The options that hold for all commands, and the place to print.
pub struct Context<'a> {
    pub output: &'a Output,
    /// The language of everything that is printed.
    pub lang: Lang,
    /// What `--lang` asked for. Without it, the window follows its own settings.
    pub chosen_lang: Option<Lang>,
    pub limits: Limits,
    /// Where the rules that a position names are found.
    pub scripts: Scripts,
}

impl Context<'_> {
    /// A budget of the full limits, whose time starts now.
    pub fn fresh_budget(&self) -> Budget {
        Budget::new(self.limits)
    }

    pub fn say(&self, text: &Msg) -> String {
        text.say(self.lang)
    }
}
