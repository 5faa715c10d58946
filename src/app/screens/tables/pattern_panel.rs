//! Beside a table: its period, the test of a guess, hints on its pattern, and the selected
//! position.

use std::sync::Arc;

use egui::Ui;

use super::guess_form::GuessForm;
use super::selected_position::SelectedPosition;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::ladder::Ladder;
use crate::app::widgets::prose::Words;
use crate::app::widgets::table::TableRun;
use crate::app::widgets::{announced, button, keep_polling};
use crate::lesson::steps::table::WIDEST_ROW;
use crate::tables::{Coordinates, Extent, PeriodReport, find_period};
use crate::text::{Msg, msg};
use crate::work::Job;

/// The four parts of the panel, from the top. Each starts again when its subject changes.
pub struct PatternPanel {
    period: Option<PeriodJob>,
    guess: GuessForm,
    ladder: Ladder,
    selected: SelectedPosition,
    /// The last that a guess has had selected.
    counterexample: Option<Coordinates>,
}

/// The search for the period of one table.
struct PeriodJob {
    extent: Extent,
    job: Job<Result<PeriodReport, Msg>>,
}

/// What the panel asks of the table.
pub struct PatternRequest {
    /// Rows of this width would line the periods up.
    pub row_width: Option<u32>,
    /// A position at which the guess has just failed, to be selected.
    pub counterexample: Option<Coordinates>,
}

impl PatternPanel {
    /// `guess` is the text that its field starts with.
    pub fn new(guess: String) -> Self {
        Self {
            period: None,
            guess: GuessForm::new(guess),
            ladder: Ladder::default(),
            selected: SelectedPosition::default(),
            counterexample: None,
        }
    }

    /// The guess as it was typed.
    pub fn guess(&self) -> &str {
        &self.guess.text
    }

    /// The indices of all the positions at which the guess fails.
    pub fn counterexamples(&self) -> Arc<[u32]> {
        self.guess.counterexamples()
    }

    /// `selected` comes with its own extent, since it may be in the twin of `run`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        run: &TableRun,
        selected: Option<(&Extent, Coordinates)>,
    ) -> PatternRequest {
        ui.spacing_mut().item_spacing.y = gap::TINY;
        let period = self.follow_period(ui, run);
        // The region is there before the period, so that what follows keeps its ids.
        let row_width = announced(ui, |ui| show_period(ui, cx, period?));

        show_title(ui, cx, &msg!("test-guess"));
        let counterexample = self.guess.show(ui, cx, run);
        if counterexample.is_some() {
            self.counterexample.clone_from(&counterexample);
        }
        ui.add_space(gap::MEDIUM);

        show_title(ui, cx, &msg!("find-pattern"));
        ui.push_id("ladder", |ui| self.ladder.show(ui, cx, run));
        ui.add_space(gap::MEDIUM);

        if let Some((extent, numbers)) = selected
            && let Ok(position) = extent.family.member(&numbers)
        {
            let is_new = self.selected.show(ui, cx, &extent.name(&numbers), position);
            // Scrolling to a counterexample would hide the verdict on the guess.
            if is_new && self.counterexample != Some(numbers) {
                ui.scroll_to_cursor(None);
            }
        } else {
            Words::of(cx, &msg!("table-select")).aside().show(ui, cx);
        }
        PatternRequest {
            row_width,
            counterexample,
        }
    }

    /// Looks for a period once a table of one number has ended, as far as that table has come.
    /// `None` until the search has succeeded.
    fn follow_period(&mut self, ui: &Ui, run: &TableRun) -> Option<&PeriodReport> {
        if let Some(period) = &self.period
            && period.extent != run.extent
        {
            self.period = None;
        }
        let found = run.sheet().cells.len() as u32;
        if run.extent.family.is_grid() || !run.has_ended() || found == 0 {
            return None;
        }
        let last_found = run.extent.range(0).start() + (found - 1);
        let period = self
            .period
            .get_or_insert_with(|| PeriodJob::start(&run.extent, last_found));
        keep_polling(ui.ctx(), period.job.result().is_none());
        period.job.result()?.as_ref().ok()
    }
}

impl PeriodJob {
    fn start(extent: &Extent, to: u32) -> Self {
        let family = extent.family.clone();
        Self {
            extent: extent.clone(),
            job: Job::spawn(move |budget| find_period(&family, Some(to), budget)),
        }
    }
}

fn show_title(ui: &mut Ui, cx: &mut Cx, title: &Msg) {
    Words::of(cx, title).size(text::BODY).bold().show(ui, cx);
}

/// Returns the period, if the user asks for rows of that width.
fn show_period(ui: &mut Ui, cx: &mut Cx, repeat: &PeriodReport) -> Option<u32> {
    let [finding, certainty] = repeat.words();
    show_title(ui, cx, &finding);
    Words::of(cx, &certainty).aside().show(ui, cx);
    let mut chosen = None;
    if let Some(width) = row_width_for(repeat) {
        let line_up = button(msg!("line-up", width)).quiet().selected(true);
        if line_up.clicked(ui, cx) {
            chosen = Some(width);
        }
    }
    ui.add_space(gap::MEDIUM);
    chosen
}

/// The period, if a row can be that wide. A period of 1 lines up in rows of any width.
fn row_width_for(repeat: &PeriodReport) -> Option<u32> {
    let length = u32::try_from(repeat.period?.length).ok()?;
    (2..=WIDEST_ROW).contains(&length).then_some(length)
}
