//! Answers for scripts. Each is one line of JSON, whose keys and their order must stay.

use serde::Serialize;

/// Whether a command answers, and refuses, in words or in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerFormat {
    Text,
    Json,
}

/// `value` on one line.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
