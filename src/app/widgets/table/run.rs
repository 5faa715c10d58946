//! A table that fills while it is looked at.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use egui::{FontId, Ui};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::tables::{Extent, Sheet, Tabulator};
use crate::text::Msg;
use crate::work::{Budget, Flow, Halt, Job, JobResult};

/// A sheet, and the job that fills it. Dropping it stops the job.
pub struct TableRun {
    pub extent: Extent,
    /// For other jobs to read. It only ever gains entries.
    pub shared_sheet: Arc<RwLock<Sheet>>,
    job: Job<Flow>,
}

impl TableRun {
    pub fn start(extent: Extent) -> Self {
        let shared_sheet = Arc::new(RwLock::new(Sheet::new(extent.clone())));
        let job = {
            let sheet = shared_sheet.clone();
            let extent = extent.clone();
            Job::spawn(move |budget| fill(&sheet, &extent, budget))
        };
        Self {
            extent,
            shared_sheet,
            job,
        }
    }

    /// The entries so far. None is added while the guard is held.
    pub fn sheet(&self) -> RwLockReadGuard<'_, Sheet> {
        self.shared_sheet
            .read()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the sheet has all the entries that it will ever have.
    pub fn has_ended(&self) -> bool {
        self.job.result().is_some()
    }

    /// What ended the job before the sheet was full.
    pub fn halt(&self) -> Option<&Halt> {
        self.job.result()?.as_ref().err()
    }

    /// Fills a row with the title, which gives way to the search.
    pub fn show_heading(&self, ui: &mut Ui, cx: &mut Cx) {
        layout::from_right(ui, |ui| {
            self.show_search(ui, cx);
            layout::from_left(ui, |ui| {
                widgets::label(ui, cx, &self.extent.family.title(), title_font(), Ink::Text);
            });
        });
    }

    pub fn title_width(&self, ui: &Ui, cx: &Cx) -> f32 {
        let title = cx.say(&self.extent.family.title());
        paint::width(ui.painter(), &title, title_font())
    }

    /// Shows nothing once the job has ended.
    pub fn show_search(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(status) = self.job.status() {
            widgets::searching(ui, cx, &status);
        }
    }

    /// Why the rule has failed, if it has.
    pub fn fault(&self) -> Option<Msg> {
        match self.halt() {
            Some(halt @ Halt::Rule(_)) => Some(halt.cause()),
            _ => self.sheet().first_fault.clone(),
        }
    }

    /// Says what ended the job early, or else where the rule fails. Otherwise it takes no room.
    pub fn show_trouble(&self, ui: &mut Ui, cx: &mut Cx) {
        let trouble = self
            .halt()
            .map(Halt::cause)
            .or_else(|| self.sheet().failures_in_words());
        if let Some(cause) = trouble {
            let cause = Words::of(cx, &cause).aside();
            widgets::announced(ui, |ui| cause.show(ui, cx));
        }
    }

    /// Starts a job that reads the sheet. `None` until the table has ended, since a long reader
    /// would hold up the job that fills it.
    pub fn study<T: JobResult>(
        &self,
        time: Option<Duration>,
        task: impl FnOnce(&Sheet, &Budget) -> T + Send + 'static,
    ) -> Option<Job<T>> {
        let shared = self.shared_sheet.clone();
        let read = move |budget: &Budget| {
            task(
                &shared.read().unwrap_or_else(PoisonError::into_inner),
                budget,
            )
        };
        self.has_ended().then(|| Job::timed(time, read))
    }
}

fn title_font() -> FontId {
    style::bold(text::CONTROL)
}

/// Tabulates `extent` into `shared`. Entries are held back while the sheet is being read, since
/// never waiting for the lock keeps the search and the window out of each other's way.
fn fill(shared: &RwLock<Sheet>, extent: &Extent, budget: &Budget) -> Flow {
    let mut held_back = Vec::new();
    let flow = Tabulator::new(extent)
        .with_canonical(true)
        .rows(budget, |_, row| {
            held_back.push(row);
            if let Ok(mut sheet) = shared.try_write() {
                for row in held_back.drain(..) {
                    sheet.push(row);
                }
            }
            Ok(())
        });
    let mut sheet = shared.write().unwrap_or_else(PoisonError::into_inner);
    for row in held_back {
        sheet.push(row);
    }
    flow
}
