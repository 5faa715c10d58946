//! The rules that a position may name.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::script::{Script, Settings};
use crate::files::read_text;
use crate::notation::ErrorCode;
use crate::script::LONGEST_SCRIPT;
use crate::text::{Msg, abridge, msg};

/// In characters: how much of a script's name a sentence quotes.
pub const LONGEST_QUOTED_NAME: usize = 40;

/// Scripts by name. Only what a user types in person may also name a file.
///
/// Two are equal if they carry the same texts. Clones share what has been compiled.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    texts: Arc<BTreeMap<String, String>>,
    /// Whether a name that is not among `texts` is taken for a path.
    from_disk: bool,
    compiled: Arc<Mutex<BTreeMap<String, Arc<Script>>>>,
}

/// Why a name gives no script.
#[derive(Debug)]
pub struct ScriptLookupError {
    pub code: ErrorCode,
    pub cause: Msg,
}

impl PartialEq for Scripts {
    fn eq(&self, other: &Self) -> bool {
        self.texts == other.texts
    }
}

impl Eq for Scripts {}

impl Hash for Scripts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.texts.hash(state);
    }
}

impl Scripts {
    /// Just these texts, by name, as a lesson or a saved game carries them.
    pub fn carried(texts: BTreeMap<String, String>) -> Self {
        Self {
            texts: Arc::new(texts),
            ..Self::default()
        }
    }

    /// The same scripts, and any file whose path is given as a name.
    pub fn or_from_disk(self) -> Self {
        Self {
            from_disk: true,
            ..self
        }
    }

    /// Why `text` is no rule, if it is not.
    pub fn fault(text: &str) -> Option<Msg> {
        Script::compile("", text, Settings::default()).err()
    }

    /// The script called `name`, which is compiled when it is first asked for.
    pub fn get(&self, name: &str) -> Result<Arc<Script>, ScriptLookupError> {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(script) = compiled.get(name) {
            return Ok(script.clone());
        }
        let script = Script::shared(name, &self.text_of(name)?).map_err(|cause| {
            let part = abridge(name, LONGEST_QUOTED_NAME);
            ScriptLookupError {
                code: ErrorCode::BadRule,
                cause: msg!("in-part", part, text = cause),
            }
        })?;
        compiled.insert(name.to_owned(), script.clone());
        Ok(script)
    }

    fn text_of(&self, name: &str) -> Result<String, ScriptLookupError> {
        if let Some(text) = self.texts.get(name) {
            return Ok(text.clone());
        }
        if !self.from_disk {
            return Err(ScriptLookupError {
                code: ErrorCode::UnknownRule,
                cause: msg!("script-unknown", name = abridge(name, LONGEST_QUOTED_NAME)),
            });
        }
        read_text(name.as_ref(), LONGEST_SCRIPT).map_err(|cause| ScriptLookupError {
            code: ErrorCode::UnreadableRule,
            cause,
        })
    }
}
