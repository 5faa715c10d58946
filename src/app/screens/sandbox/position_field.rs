//! The position as text. What is typed or pasted is read by a job, since reading can mean
//! arithmetic or a script.

use egui::{Event, Ui};

use super::readings::ReadingChooser;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, LONGEST_IN_FIELD, keep_polling};
use crate::games::parse_within;
use crate::notation::ReadFailure;
use crate::paste::Paste;
use crate::rules::Position;
use crate::store::Origin;
use crate::text::{Msg, msg};
use crate::work::Job;

/// The characters that are shown on each side of a mistake.
const AROUND_MISTAKE: usize = 24;

/// A field that follows the position on the board, and through which the user can replace it.
pub struct PositionField {
    text: String,
    /// The position that the text was last made from or read as.
    position: Position,
    /// Whether the text is as it was typed, and not yet in the plain form.
    is_typed: bool,
    typing_job: Option<Job<Result<Position, ReadFailure>>>,
    paste_job: Option<Job<Result<ReadingChooser, Msg>>>,
    /// The readings of a paste, until the user has chosen one or closed them.
    chooser: Option<ReadingChooser>,
    mistake: Option<TypingMistake>,
    /// Whether the field is left empty, because it cannot hold the position.
    is_too_long: bool,
}

/// A position that was typed or pasted.
pub struct EnteredPosition {
    pub position: Position,
    pub origin: Origin,
}

/// Why the text is no position.
struct TypingMistake {
    /// In characters from the start of the text.
    at: usize,
    cause: Msg,
}

impl PositionField {
    pub fn new(position: &Position) -> Self {
        let text = position.to_string();
        // Part of the text would be another position.
        let is_too_long = text.len() > LONGEST_IN_FIELD;
        Self {
            text: if is_too_long { String::new() } else { text },
            position: position.clone(),
            is_typed: false,
            typing_job: None,
            paste_job: None,
            chooser: None,
            mistake: None,
            is_too_long,
        }
    }

    /// Whether the field has the keyboard.
    pub fn has_focus(ui: &Ui) -> bool {
        let id = widgets::field_id(&msg!("position"));
        ui.memory(|memory| memory.has_focus(id))
    }

    /// Returns a position in the frame in which it has been read. `now` is the one on the board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        now: &Position,
        width: f32,
    ) -> Option<EnteredPosition> {
        let has_focus = Self::has_focus(ui);
        let has_finished_typing =
            self.is_typed && !has_focus && self.typing_job.is_none() && self.mistake.is_none();
        if self.position != *now || has_finished_typing {
            self.write_out(now);
        }
        if let Some(text) = take_paste(ui, has_focus) {
            self.start_reading_paste(cx, text, now);
        }
        let field = widgets::field(ui, cx, &mut self.text, &msg!("position"), width);
        if field.changed() {
            self.start_reading_text(cx, now);
        }

        let typed = self.follow_typing();
        let pasted = self.follow_paste(ui, cx);
        let is_reading = self.typing_job.is_some() || self.paste_job.is_some();
        keep_polling(ui.ctx(), is_reading);
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if !is_covered && let Some(note) = self.note(cx) {
            widgets::note_under(&field, cx, &note);
        }
        pasted.or(typed)
    }

    /// Replaces the text with the plain form of `position`. A paste that is under way goes on.
    fn write_out(&mut self, position: &Position) {
        *self = Self {
            paste_job: self.paste_job.take(),
            chooser: self.chooser.take(),
            ..Self::new(position)
        };
    }

    fn start_reading_paste(&mut self, cx: &Cx, text: String, now: &Position) {
        let paste = Paste {
            text,
            typed: self.text.clone(),
            current: now.clone(),
            scripts: cx.scripts(Some(now)),
        };
        self.paste_job = Some(Job::spawn(move |budget| {
            paste
                .readings(budget)
                .map(ReadingChooser::new)
                .map_err(|unread| msg!("paste-unread", cause = unread.cause()))
        }));
    }

    fn start_reading_text(&mut self, cx: &Cx, now: &Position) {
        let text = self.text.clone();
        let scripts = cx.scripts(Some(now));
        self.typing_job = Some(Job::spawn(move |budget| {
            parse_within(&text, &scripts, budget)
        }));
        self.is_typed = true;
        self.is_too_long = false;
    }

    fn follow_typing(&mut self) -> Option<EnteredPosition> {
        match Job::finish(&mut self.typing_job)? {
            Ok(position) => {
                self.mistake = None;
                self.position = position.clone();
                Some(EnteredPosition {
                    position,
                    origin: Origin::Typed,
                })
            }
            Err(failure) => {
                self.mistake = Some(TypingMistake::of(failure));
                None
            }
        }
    }

    fn follow_paste(&mut self, ui: &Ui, cx: &mut Cx) -> Option<EnteredPosition> {
        match Job::finish(&mut self.paste_job) {
            Some(Ok(chooser)) => self.chooser = Some(chooser),
            Some(Err(cause)) => cx.emit(Command::Tell(cause)),
            None => {}
        }
        let chooser = self.chooser.as_ref()?;
        let mut chosen = chooser.accept_only_reading(cx);
        let mut is_closed = false;
        if chosen.is_none() {
            let title = msg!("paste-title");
            is_closed = widgets::modal(ui.ctx(), cx, &title, ReadingChooser::WIDTH, |ui, cx| {
                chosen = chooser.show(ui, cx);
            });
        }
        if is_closed || chosen.is_some() {
            self.chooser = None;
            ui.ctx().request_repaint();
        }
        let position = chosen?;
        *self = Self::new(&position);
        Some(EnteredPosition {
            position,
            origin: Origin::Made,
        })
    }

    /// What is wrong with the text, or that a paste is being read.
    fn note(&self, cx: &Cx) -> Option<Words> {
        if self.paste_job.is_some() {
            Some(Words::of(cx, &msg!("reading")).aside())
        } else if let Some(mistake) = &self.mistake {
            let note = mistake.describe(cx, &self.text);
            Some(Words::plain(note).size(text::CONTROL))
        } else if self.is_too_long {
            Some(Words::of(cx, &msg!("position-too-long")).aside())
        } else {
            None
        }
    }
}

impl TypingMistake {
    fn of(failure: ReadFailure) -> Self {
        match failure {
            ReadFailure::Notation(error) => Self {
                at: error.at,
                cause: error.message,
            },
            ReadFailure::Halt(halt) => Self {
                at: 0,
                cause: halt.cause(),
            },
        }
    }

    /// Quotes `text` with a mark at the spot, which says where in any font, and gives the cause.
    fn describe(&self, cx: &Cx, text: &str) -> String {
        let start = self.at.saturating_sub(AROUND_MISTAKE);
        let before: String = text.chars().take(self.at).skip(start).collect();
        let after: String = text.chars().skip(self.at).take(AROUND_MISTAKE).collect();
        format!("{before}▸{after}\n{}", cx.say(&self.cause))
    }
}

/// Takes this frame's pastes from the input, and returns the last, if they are for the sandbox.
/// While the field has the keyboard, those that it can hold are left to it.
fn take_paste(ui: &Ui, has_focus: bool) -> Option<String> {
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
    let is_for_another_field = !has_focus && ui.ctx().text_edit_focused();
    if is_covered || is_for_another_field {
        return None;
    }
    let is_ours = |event: &mut Event| match event {
        Event::Paste(text) => !has_focus || !fits_in_field(text),
        _ => false,
    };
    match ui.input_mut(|input| input.events.extract_if(.., is_ours).last())? {
        Event::Paste(text) => Some(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => None,
    }
}

/// The field would join several lines into one.
fn fits_in_field(text: &str) -> bool {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    is_one_line && text.len() <= LONGEST_IN_FIELD
}
