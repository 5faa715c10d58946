//! A field for the user's formula, and its test against every position of the table.

use std::mem;

use egui::{Response, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, button, keep_polling};
use crate::tables::{Extent, Guess, GuessReport, Place};
use crate::text::{Msg, msg};
use crate::work::Job;

/// A guess, and the last test that was asked for. A test is dropped when the table changes.
pub struct GuessForm {
    /// As it was typed, which may be since the test.
    pub text: String,
    test: Option<GuessTest>,
}

/// The test of one guess on one table.
struct GuessTest {
    extent: Extent,
    job: Job<Result<GuessReport, Msg>>,
    /// The result is scrolled to, and its counterexample selected, only once, so that the user can
    /// then look elsewhere.
    was_shown: bool,
}

impl GuessForm {
    pub fn new(text: String) -> Self {
        Self { text, test: None }
    }

    /// Returns the smallest counterexample, in the frame in which the test has found it.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, extent: &Extent) -> Option<Place> {
        if let Some(test) = &self.test
            && test.extent != *extent
        {
            self.test = None;
        }
        let wants_test = ui.horizontal(|ui| self.show_field(ui, cx)).inner;
        if wants_test {
            self.test = Some(GuessTest::start(self.text.clone(), extent));
        }
        if let Some(test) = &mut self.test {
            return test.show(ui, cx);
        }
        let help = if extent.family.is_square() {
            msg!("guess-help-two")
        } else {
            msg!("guess-help")
        };
        Words::of(cx, &help).aside().show(ui, cx);
        None
    }

    /// Returns whether the guess is to be tested.
    fn show_field(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        let test = button(msg!("test")).primary(true);
        let width = ui.available_width() - test.measure(ui, cx) - gap::SMALL;
        let field = widgets::field(ui, cx, &mut self.text, &msg!("your-formula"), width);
        let test = test.enabled(!self.text.trim().is_empty());
        test.clicked(ui, cx) || widgets::submitted(ui, &field)
    }
}

impl GuessTest {
    fn start(formula: String, extent: &Extent) -> Self {
        let tested = extent.clone();
        let job = Job::spawn(move |budget| {
            let guess = Guess::read(&formula)?;
            guess.test(&tested, budget).map_err(|halt| halt.cause())
        });
        Self {
            extent: extent.clone(),
            job,
            was_shown: false,
        }
    }

    /// The search or its result. Returns the counterexample the first time that it is shown.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Place> {
        if let Some(status) = self.job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        }
        let result = self.job.result()?;
        let shown = match result {
            Ok(report) if report.counterexample.is_none() => {
                show_result(ui, cx, Callout::Success, &report.words(&self.extent))
            }
            Ok(report) => show_result(ui, cx, Callout::Setback, &report.words(&self.extent)),
            Err(cause) => show_result(ui, cx, Callout::Setback, cause),
        };
        if mem::replace(&mut self.was_shown, true) {
            return None;
        }
        shown.scroll_to_me(None);
        Some(result.as_ref().ok()?.counterexample?.place)
    }
}

fn show_result(ui: &mut Ui, cx: &mut Cx, kind: Callout, result: &Msg) -> Response {
    let words = Words::of(cx, result).size(text::CONTROL);
    widgets::announced(ui, |ui| {
        widgets::callout(ui, cx, kind, |ui, cx| words.show(ui, cx)).response
    })
}
