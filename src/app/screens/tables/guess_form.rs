//! A field for the user's formula, and its test against every position of the table.

use egui::Ui;

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling};
use crate::figure::Ink;
use crate::tables::{Extent, Guess, GuessReport, Place};
use crate::text::{Msg, msg};
use crate::work::Job;

const TEST_BUTTON_WIDTH: f32 = 60.0;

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
    /// A counterexample is selected only once, so that the user can then select another cell.
    has_given_counterexample: bool,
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
        let width = ui.available_width() - (TEST_BUTTON_WIDTH + gap::SMALL);
        let field = widgets::field(ui, cx, &mut self.text, &msg!("your-formula"), width);
        let test = button(msg!("test"))
            .primary(true)
            .enabled(!self.text.trim().is_empty())
            .width(TEST_BUTTON_WIDTH);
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
            has_given_counterexample: false,
        }
    }

    /// The search or its result. Returns the counterexample the first time that it is shown.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Place> {
        if let Some(status) = self.job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        }
        let finding = match self.job.result()? {
            Ok(finding) => finding,
            Err(cause) => {
                show_result(ui, cx, cause, Ink::Muted);
                return None;
            }
        };
        let holds = finding.counterexample.is_none();
        let bar = if holds { Ink::Look } else { Ink::Muted };
        show_result(ui, cx, &finding.words(&self.extent), bar);

        let place = finding.counterexample?.place;
        if self.has_given_counterexample {
            return None;
        }
        self.has_given_counterexample = true;
        Some(place)
    }
}

fn show_result(ui: &mut Ui, cx: &mut Cx, result: &Msg, bar: Ink) {
    widgets::callout(ui, cx, bar, |ui, cx| {
        Words::of(cx, result).size(text::CONTROL).show(ui, cx);
    });
}
