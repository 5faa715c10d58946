//! Saying why a command cannot go on. Each way returns the status to end with.
//!
//! A refusal in words goes to standard error. One in JSON goes to standard output, in the place
//! of the answer, so that a script reads one line for each question.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::json::{AnswerFormat, to_json};
use super::output::warn;
use super::status::Status;
use crate::notation::{ErrorCode, NotationError};
use crate::text::{Lang, Msg};
use crate::work::Halt;

/// How many characters are quoted before a mistake, and from the mistake on.
const QUOTED_BEFORE: usize = 30;
const QUOTED_AFTER: usize = 40;

/// A refusal as a script reads it.
#[derive(Serialize)]
struct JsonRefusal {
    error: String,
    code: ErrorCode,
    /// The number of characters before the mistake.
    at: usize,
}

/// Refuses with text that is already in the user's language.
pub fn complain(text: &str) -> Status {
    warn(text);
    Status::BadInput
}

impl Context<'_> {
    /// Refuses in words, whatever the format of answers.
    pub fn refuse(&self, cause: &Msg) -> Status {
        complain(&self.say(cause))
    }

    /// Refuses `text`, and says where its mistake is.
    pub fn refuse_notation(
        &self,
        text: &str,
        mistake: &NotationError,
        format: AnswerFormat,
    ) -> Status {
        match format {
            AnswerFormat::Text => complain(&point_at(text, mistake, self.lang)),
            AnswerFormat::Json => self.refuse_in_json(mistake),
        }
    }

    /// Refuses for a fault that has no place in the text. Only JSON shows the code.
    pub fn refuse_with_code(&self, cause: Msg, code: ErrorCode, format: AnswerFormat) -> Status {
        match format {
            AnswerFormat::Text => self.refuse(&cause),
            AnswerFormat::Json => self.refuse_in_json(&NotationError::general(code, cause)),
        }
    }

    /// Says in words why work halted.
    pub fn give_up(&self, halt: &Halt) -> Status {
        warn(&self.say(&halt.cause()));
        match halt {
            Halt::Rule(_) => Status::BadInput,
            _ => Status::OverBudget,
        }
    }

    /// Reports on writing a file. A warning is printed, but is no failure.
    pub fn report_written(&self, written: Result<Option<Msg>, Msg>) -> Result<(), Status> {
        let warning = written.map_err(|cause| self.refuse(&cause))?;
        if let Some(warning) = warning {
            warn(&self.say(&warning));
        }
        Ok(())
    }

    fn refuse_in_json(&self, mistake: &NotationError) -> Status {
        self.output.print(&to_json(&JsonRefusal {
            error: self.say(&mistake.message),
            code: mistake.code,
            at: mistake.at,
        }));
        Status::BadInput
    }
}

/// The cause, then the text with a caret under the mistake.
fn point_at(text: &str, mistake: &NotationError, lang: Lang) -> String {
    let start = mistake.at.saturating_sub(QUOTED_BEFORE);
    let mut before = String::new();
    if start > 0 {
        before.push('…');
    }
    before.extend(text.chars().skip(start).take(mistake.at - start));
    let after: String = text.chars().skip(mistake.at).take(QUOTED_AFTER).collect();

    let cause = mistake.message.say(lang);
    let quotation = format!("{before}{after}").replace('\n', " ");
    let indent = " ".repeat(before.width());
    format!("{cause}\n  {quotation}\n  {indent}^")
}
