//! Starting a talk, leaving it, and going back to one that was left by accident.

use std::mem;
use std::sync::Arc;

use egui::Context;

use super::App;
use crate::app::command::ScreenId;
use crate::app::desktop;
use crate::app::screens::{Presentation, Presenter};
use crate::lesson::Lesson;
use crate::text::msg;

/// Many clickers have a button that sends Escape and F5 in turn, and it is pressed by mistake. After
/// this long, F5 is meant for another class.
const SECONDS_TO_GO_BACK: f64 = 60.0;

/// A talk that has just been left, with what the screen behind it would have presented then.
pub(super) struct LeftTalk {
    presenter: Presenter,
    left_at: f64,
    lesson: Arc<Lesson>,
    step: usize,
}

impl LeftTalk {
    /// Whether the teacher is back soon, and has changed nothing meanwhile.
    fn is_meant_by(&self, presentation: &Presentation, now: f64) -> bool {
        let Presentation::Lesson { lesson, step } = presentation else {
            return false;
        };
        let is_unchanged = lesson.text == self.lesson.text && *step == self.step;
        is_unchanged && now - self.left_at < SECONDS_TO_GO_BACK
    }
}

impl App {
    /// Presents what the current screen shows.
    pub(super) fn present(&mut self, ctx: &Context) {
        let Some(presentation) = self.screens.in_front(&self.cx).presentation() else {
            if self.screens.current == ScreenId::Results {
                self.tell(ctx, msg!("results-pick"));
            } else {
                self.tell(ctx, msg!("nothing-to-present"));
            }
            return;
        };
        let now = ctx.input(|input| input.time);
        let presenter = match self.left_talk.take() {
            Some(left) if left.is_meant_by(&presentation, now) => left.presenter,
            _ => Presenter::of(presentation),
        };
        self.set_presenter(ctx, Some(presenter));
    }

    pub(super) fn stop_presenting(&mut self, ctx: &Context) {
        let presenter = self.set_presenter(ctx, None);
        let behind = self.screens.in_front(&self.cx).presentation();
        if let Some(presenter) = presenter
            && let Some(Presentation::Lesson { lesson, step }) = behind
        {
            self.left_talk = Some(LeftTalk {
                presenter,
                left_at: ctx.input(|input| input.time),
                lesson,
                step,
            });
        }
    }

    /// Starts presenting or, given `None`, stops. Returns the presenter that it replaces.
    pub(super) fn set_presenter(
        &mut self,
        ctx: &Context,
        presenter: Option<Presenter>,
    ) -> Option<Presenter> {
        if presenter.is_some() != self.screens.presenter.is_some() {
            desktop::set_full_screen(ctx, presenter.is_some());
        }
        self.dialogs.open = None;
        self.left_talk = None;
        mem::replace(&mut self.screens.presenter, presenter)
    }
}
