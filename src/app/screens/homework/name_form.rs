//! The first page of homework, which asks whose it is.

use std::sync::Arc;

use egui::Ui;

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, notice_card};
use crate::homework::{Homework, PupilName, Sitting};
use crate::lesson::SetStep;
use crate::text::{Msg, msg};
use crate::work::Job;

const FIELD_WIDTH: f32 = 320.0;

/// The name as far as it has been typed, and the making of that pupil's steps.
#[derive(Default)]
pub(super) struct NameForm {
    typed: String,
    has_taken_keyboard: bool,
    preparing: Option<Job<Result<Prepared, Msg>>>,
    refusal: Option<Msg>,
}

/// The steps that have been made for a pupil.
struct Prepared {
    name: PupilName,
    steps: Vec<SetStep>,
}

impl NameForm {
    /// Returns the pupil's sitting, once it can begin.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, homework: &Arc<Homework>) -> Option<Sitting> {
        notice_card::show(ui, cx, |ui, cx| {
            notice_card::scroll(ui, "name", 0.0, |ui| self.show_contents(ui, cx, homework));
        });
        widgets::keep_polling(ui.ctx(), self.preparing.is_some());
        match Job::finish(&mut self.preparing)? {
            Ok(Prepared { name, steps }) => {
                let folder = cx.home.join("homework");
                Some(Sitting::open(&folder, homework.clone(), name, steps))
            }
            Err(cause) => {
                self.refusal = Some(cause);
                None
            }
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Cx, homework: &Arc<Homework>) {
        Words::of(cx, &msg!("homework")).aside().show(ui, cx);
        let title = Words::plain(homework.title.clone());
        title.size(text::HEADING).bold().show(ui, cx);
        Words::of(cx, &msg!("homework-welcome")).show(ui, cx);
        layout::row(ui, CONTROL_HEIGHT, |ui| {
            match self.preparing.as_ref().and_then(Job::status) {
                Some(status) => widgets::searching(ui, cx, &status),
                None => self.show_field(ui, cx, homework),
            }
        });
        if let Some(refusal) = &self.refusal {
            let words = Words::of(cx, refusal).size(text::CONTROL).bold();
            widgets::announced(ui, |ui| words.show(ui, cx));
        }
        let recording = Words::of(cx, &msg!("homework-what-is-recorded"));
        recording.aside().show(ui, cx);
    }

    fn show_field(&mut self, ui: &mut Ui, cx: &Cx, homework: &Arc<Homework>) {
        let name = msg!("homework-your-name");
        let field = widgets::field(ui, cx, &mut self.typed, &name, FIELD_WIDTH);
        if !self.has_taken_keyboard {
            field.request_focus();
            self.has_taken_keyboard = true;
        }
        let start = button(msg!("homework-start")).primary(true);
        if start.clicked(ui, cx) || widgets::submitted(ui, &field) {
            self.start(homework.clone());
        }
    }

    fn start(&mut self, homework: Arc<Homework>) {
        match PupilName::new(&self.typed) {
            Ok(name) => {
                self.refusal = None;
                self.preparing = Some(Job::spawn(move |budget| {
                    let steps = homework.steps_for(&name, budget);
                    steps.map(|steps| Prepared { name, steps })
                }));
            }
            Err(cause) => {
                self.refusal = Some(cause);
                self.has_taken_keyboard = false;
            }
        }
    }
}
