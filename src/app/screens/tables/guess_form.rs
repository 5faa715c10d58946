//! A field for the user's formula, and its test against every position of the table.

use std::sync::Arc;

use egui::{Response, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::ladder::offer_programs;
use crate::app::widgets::prose::Words;
use crate::app::widgets::table::TableRun;
use crate::app::widgets::{self, Callout, button, keep_polling};
use crate::formula::Solution;
use crate::pattern::solution_from_guess;
use crate::tables::{Coordinates, Extent, Guess, GuessReport, Wanted};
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
    formula: String,
    job: Job<Result<GuessReport, Msg>>,
    /// Once the guess has held: gives it in a form that other languages can have, if it has one.
    translation: Option<Job<Option<Solution>>>,
    /// The result is scrolled to, and its counterexample selected, only once, so that the user can
    /// then look elsewhere.
    was_shown: bool,
}

impl GuessForm {
    pub fn new(text: String) -> Self {
        Self { text, test: None }
    }

    /// Returns the smallest counterexample, in the frame in which the test has found it.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) -> Option<Coordinates> {
        let extent = &run.extent;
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
            return test.show(ui, cx, run);
        }
        let help = if extent.family.names.list.is_some() {
            msg!("guess-help-list")
        } else if extent.family.is_grid() {
            msg!("guess-help-two")
        } else {
            msg!("guess-help")
        };
        Words::of(cx, &help).aside().show(ui, cx);
        None
    }

    /// The indices of all the positions at which the last test failed.
    pub fn counterexamples(&self) -> Arc<[u32]> {
        let report = self
            .test
            .as_ref()
            .and_then(|test| test.job.result()?.as_ref().ok());
        report.map_or_else(Arc::default, |report| report.wrong.clone())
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
        let text = formula.clone();
        let job = Job::spawn(move |budget| {
            let guess = Guess::read(&text, &tested.family)?;
            guess
                .test(&tested, Wanted::All, budget)
                .map_err(|halt| halt.cause())
        });
        Self {
            extent: extent.clone(),
            formula,
            job,
            translation: None,
            was_shown: false,
        }
    }

    /// The search or its result. Returns the counterexample the first time that it is shown.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) -> Option<Coordinates> {
        if let Some(status) = self.job.status() {
            keep_polling(ui.ctx(), true);
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        }
        let result = self.job.result()?;
        let counterexample = result
            .as_ref()
            .ok()
            .and_then(|report| Some(report.counterexample.as_ref()?.numbers.clone()));
        let holds = result.is_ok() && counterexample.is_none();
        let words = match result {
            Ok(report) => report.words(&self.extent),
            Err(cause) => cause.clone(),
        };
        let shown = show_result(
            ui,
            cx,
            if holds {
                Callout::Success
            } else {
                Callout::Setback
            },
            &words,
        );
        if holds {
            self.offer_as_program(ui, cx, run);
        }
        if self.was_shown {
            return None;
        }
        self.was_shown = true;
        shown.scroll_to_me(None);
        counterexample
    }

    fn offer_as_program(&mut self, ui: &mut Ui, cx: &mut Cx, run: &TableRun) {
        if self.translation.is_none() {
            let formula = self.formula.clone();
            self.translation = run.study(None, move |sheet, _| {
                solution_from_guess(&Guess::read(&formula, &sheet.extent.family).ok()?, sheet)
            });
        }
        match self.translation.as_ref().and_then(Job::result) {
            Some(Some(solution)) => offer_programs(ui, cx, solution, &self.extent),
            Some(None) => {
                Words::of(cx, &msg!("guess-not-copied"))
                    .aside()
                    .show(ui, cx);
            }
            None => keep_polling(ui.ctx(), true),
        }
    }
}

fn show_result(ui: &mut Ui, cx: &mut Cx, kind: Callout, result: &Msg) -> Response {
    let words = Words::of(cx, result).size(text::CONTROL);
    widgets::announced(ui, |ui| {
        widgets::callout(ui, cx, kind, |ui, cx| words.show(ui, cx)).response
    })
}
