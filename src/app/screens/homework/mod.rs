//! Homework as a pupil does it: a name, the steps, and handing in. It never touches the progress in
//! the course.

mod clock;
mod closing;
mod heading;
mod name_form;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::{Screen, inside_margins};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::widgets;
use crate::app::widgets::step::{self, Destination, StepView};
use crate::homework::{Homework, Sitting};
use crate::text::Msg;
use clock::WorkClock;
use name_form::NameForm;

/// Where the pupil wants to go.
#[derive(Clone, Copy)]
enum HomeworkRequest {
    Step(usize),
    Closing,
    NextPupil,
}

impl From<Destination> for HomeworkRequest {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Step(index) => Self::Step(index),
            Destination::End => Self::Closing,
        }
    }
}

/// What a pupil who has given a name is looking at.
enum HomeworkPage {
    Step,
    /// The page that hands in, and the file that it has saved.
    Closing {
        saved: Option<PathBuf>,
    },
}

/// One piece of homework, which pupils do in turn.
pub struct HomeworkScreen {
    homework: Arc<Homework>,
    name_form: NameForm,
    /// `None` until a name has been given.
    pub sitting: Option<Sitting>,
    page: HomeworkPage,
    view: StepView,
    clock: WorkClock,
}

impl Screen for HomeworkScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let request = inside_margins(ui, |ui| self.show_page(ui, cx));
        if let Some(request) = request {
            self.go_to(request);
            ui.ctx().request_repaint();
        }
    }
}

impl HomeworkScreen {
    pub fn new(homework: Arc<Homework>) -> Self {
        Self {
            homework,
            name_form: NameForm::default(),
            sitting: None,
            page: HomeworkPage::Step,
            view: StepView::default(),
            clock: WorkClock::default(),
        }
    }

    /// Tells the pupil where the answers have been saved.
    pub fn note_handed_in(&mut self, path: PathBuf) {
        if let HomeworkPage::Closing { saved } = &mut self.page {
            *saved = Some(path);
        }
    }

    /// What the user must be told of the keeping, once.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        let sitting = self.sitting.as_mut();
        sitting.map_or_else(Vec::new, Sitting::take_notices)
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<HomeworkRequest> {
        let Some(sitting) = &mut self.sitting else {
            self.sitting = self.name_form.show(ui, cx, &self.homework);
            return self
                .sitting
                .as_ref()
                .map(|new| HomeworkRequest::Step(new.index()));
        };
        let title = &self.homework.title;
        if let HomeworkPage::Closing { saved } = &self.page {
            return closing::show(ui, cx, title, sitting, saved.as_deref());
        }
        sitting.spend(self.clock.lap(ui.ctx()));
        let is_busy = sitting.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        let request = show_step(ui, cx, title, sitting, &mut self.view);
        sitting.keep();
        request
    }

    fn go_to(&mut self, request: HomeworkRequest) {
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        match request {
            HomeworkRequest::Step(index) => {
                sitting.go_to(index);
                self.page = HomeworkPage::Step;
                self.view = StepView::default();
            }
            HomeworkRequest::Closing => {
                sitting.keep_all();
                self.page = HomeworkPage::Closing { saved: None };
            }
            HomeworkRequest::NextPupil => *self = Self::new(self.homework.clone()),
        }
    }
}

fn show_step(
    ui: &mut Ui,
    cx: &mut Cx,
    title: &str,
    sitting: &mut Sitting,
    view: &mut StepView,
) -> Option<HomeworkRequest> {
    let heading = heading::Heading::of(title, sitting);
    let index = sitting.index();
    let count = sitting.steps().len();
    let mut from_heading = None;
    let mut from_buttons = None;
    let clicked = view.show(
        ui,
        cx,
        sitting.attempt_mut(),
        |ui, cx| from_heading = heading.show(ui, cx),
        |ui, cx, attempt| {
            from_buttons = step::navigation_among_steps(ui, cx, attempt, index, count)
        },
    );
    if let Some(position) = clicked {
        cx.emit(Command::Explore(position));
    }
    from_buttons.map(HomeworkRequest::from).or(from_heading)
}
