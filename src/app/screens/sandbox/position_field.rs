//! The position as text. What is typed or pasted is read by a job, since reading can mean arithmetic or a script.

use egui::{Rect, Ui};

use super::readings::Chooser;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, LONGEST_IN_FIELD, cut_top, keep_polling};
use crate::games::parse_within;
use crate::notation::ReadFailure;
use crate::paste::Paste;
use crate::rules::Position;
use crate::store::Origin;
use crate::text::{Msg, msg};
use crate::work::Job;

/// The characters that are shown on each side of a mistake.
const AROUND_MISTAKE: usize = 24;

pub struct PositionField {
    text: String,
    /// The position that the text was last made from or read as.
    position: Position,
    /// Whether the text is as it was typed, and not yet in the plain form.
    is_typed: bool,
    typed: Option<Job<Result<Position, ReadFailure>>>,
    pasted: Option<Job<Result<Chooser, Msg>>>,
    chooser: Option<Chooser>,
    /// Where, in characters, and why.
    error: Option<(usize, Msg)>,
    is_too_long: bool,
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
            typed: None,
            pasted: None,
            chooser: None,
            error: None,
            is_too_long,
        }
    }

    /// Returns a position that was typed or pasted. `now` is the one on the board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        now: &Position,
        width: f32,
    ) -> Option<(Position, Origin)> {
        let has_focus = ui.memory(|memory| memory.has_focus(widgets::field_id(&msg!("position"))));
        let is_finished =
            self.is_typed && !has_focus && self.typed.is_none() && self.error.is_none();
        if self.position != *now || is_finished {
            let fresh = Self::new(now);
            *self = Self {
                pasted: self.pasted.take(),
                chooser: self.chooser.take(),
                ..fresh
            };
        }
        if let Some(text) = take_paste(ui, has_focus) {
            let paste = Paste {
                text,
                typed: self.text.clone(),
                current: now.clone(),
                scripts: cx.scripts(Some(now)),
            };
            self.pasted = Some(Job::spawn(move |budget| {
                paste
                    .readings(budget)
                    .map(Chooser::new)
                    .map_err(|unread| msg!("paste-unread", cause = unread.cause()))
            }));
        }
        if widgets::field(ui, cx, &mut self.text, &msg!("position"), width).changed() {
            let (text, scripts) = (self.text.clone(), cx.scripts(Some(now)));
            self.typed = Some(Job::spawn(move |budget| {
                parse_within(&text, &scripts, budget)
            }));
            self.is_typed = true;
            self.is_too_long = false;
        }
        let typed = self
            .follow_typing()
            .map(|position| (position, Origin::Typed));
        let pasted = self
            .follow_paste(ui, cx)
            .map(|position| (position, Origin::Made));
        keep_polling(ui.ctx(), self.typed.is_some() || self.pasted.is_some());
        pasted.or(typed)
    }

    fn follow_typing(&mut self) -> Option<Position> {
        match Job::finish(&mut self.typed)? {
            Ok(position) => {
                self.error = None;
                self.position = position.clone();
                return Some(position);
            }
            Err(ReadFailure::Notation(error)) => self.error = Some((error.at, error.message)),
            Err(ReadFailure::Halt(halt)) => self.error = Some((0, halt.cause())),
        }
        None
    }

    fn follow_paste(&mut self, ui: &Ui, cx: &mut Cx) -> Option<Position> {
        match Job::finish(&mut self.pasted) {
            Some(Ok(chooser)) => self.chooser = Some(chooser),
            Some(Err(cause)) => cx.emit(Command::Tell(cause)),
            None => {}
        }
        let chooser = self.chooser.as_ref()?;
        let mut chosen = chooser.only_reading(cx);
        let closed = chosen.is_none()
            && widgets::modal(
                ui.ctx(),
                cx,
                &msg!("paste-title"),
                Chooser::WIDTH,
                |ui, cx| chosen = chooser.show(ui, cx),
            );
        if closed || chosen.is_some() {
            self.chooser = None;
            ui.ctx().request_repaint();
        }
        if let Some(position) = &chosen {
            *self = Self::new(position);
        }
        chosen
    }

    /// What is wrong with the text, if anything is. Takes its room from the top of `rect`.
    pub fn remark(&self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let words = if self.pasted.is_some() {
            Words::of(cx, &msg!("reading")).aside()
        } else if let Some((at, cause)) = &self.error {
            // The text up to the spot says where, in any font.
            let before: String = self
                .text
                .chars()
                .take(*at)
                .skip(at.saturating_sub(AROUND_MISTAKE))
                .collect();
            let after: String = self.text.chars().skip(*at).take(AROUND_MISTAKE).collect();
            Words::plain(format!("{before}▸{after}     {}", cx.say(cause)))
                .size(text::LIST)
                .bold()
        } else if self.is_too_long {
            Words::of(cx, &msg!("position-too-long")).aside()
        } else {
            return;
        };
        let page = words.lay(ui, cx, rect.width());
        page.show(
            ui,
            cx,
            cut_top(rect, page.size.y + 6.0).min + egui::vec2(4.0, 10.0),
        );
    }
}

/// Takes a paste that is for the sandbox and that the field could not hold: it would join the lines.
fn take_paste(ui: &Ui, has_focus: bool) -> Option<String> {
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
    if is_covered || !has_focus && ui.ctx().text_edit_focused() {
        return None;
    }
    let is_ours = |event: &mut egui::Event| match event {
        egui::Event::Paste(text) => {
            !has_focus || text.trim().contains(['\n', '\r']) || text.len() > LONGEST_IN_FIELD
        }
        _ => false,
    };
    match ui.input_mut(|input| input.events.extract_if(.., is_ours).last())? {
        egui::Event::Paste(text) => Some(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => None,
    }
}
