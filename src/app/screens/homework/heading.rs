//! Over a step's prose: whose homework it is, the way to hand in, and a marker for each step.

use std::sync::Arc;

use egui::{Ui, Vec2};

use super::HomeworkRequest;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::step_markers::{self, StepMark};
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::homework::Sitting;
use crate::lesson::Step;
use crate::text::{Msg, msg};

/// What the heading shows. It is copied from the sitting, which the step's view has meanwhile.
pub(super) struct Heading {
    title: Msg,
    trail: Msg,
    steps: Vec<Arc<Step>>,
    marks: Vec<StepMark>,
    current: usize,
}

impl Heading {
    pub fn of(title: &str, sitting: &Sitting) -> Self {
        let steps = sitting.steps();
        let current = sitting.index();
        let name = sitting.name.as_str();
        let mark = |step: &Arc<Step>| match (sitting.is_done(step), step.challenge) {
            (false, _) => StepMark::Open,
            (true, false) => StepMark::Done,
            (true, true) => StepMark::Starred,
        };
        Self {
            title: Msg::Raw(title.to_owned()),
            trail: msg!("homework-trail", name, n = current + 1, total = steps.len()),
            marks: steps.iter().map(mark).collect(),
            steps,
            current,
        }
    }

    /// Returns where a click in it leads.
    pub fn show(&self, ui: &mut Ui, cx: &Cx) -> Option<HomeworkRequest> {
        let heading = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let closes = layout::row(ui, QUIET_HEIGHT, |ui| self.show_trail(ui, cx));
            layout::row(ui, QUIET_HEIGHT, |ui| {
                widgets::excerpt(ui, cx, &self.title, style::bold(text::LARGE), Ink::Text);
            });
            let marked = step_markers::show(ui, cx, &self.steps, &self.marks, self.current);
            let closing = closes.then_some(HomeworkRequest::Closing);
            closing.or(marked.map(HomeworkRequest::Step))
        });
        heading.inner
    }

    /// Returns whether the pupil wants to hand in.
    fn show_trail(&self, ui: &mut Ui, cx: &Cx) -> bool {
        layout::from_right(ui, |ui| {
            let closes = button(msg!("homework-to-hand-in")).quiet().clicked(ui, cx);
            layout::from_left(ui, |ui| {
                widgets::excerpt(ui, cx, &self.trail, style::regular(text::SMALL), Ink::Muted);
            });
            closes
        })
    }
}
