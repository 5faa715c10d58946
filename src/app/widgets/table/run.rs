//! A table that fills while it is looked at.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use egui::{FontId, Ui};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::tables::{Extent, Sheet};
use crate::work::{Budget, Flow, Halt, Job};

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

    /// Says what ended the job early. Otherwise it takes no room.
    pub fn show_halt(&self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(halt) = self.halt() {
            let cause = Words::of(cx, &halt.cause()).aside();
            widgets::announced(ui, |ui| cause.show(ui, cx));
        }
    }
}

fn title_font() -> FontId {
    style::bold(text::CONTROL)
}

/// Tabulates `extent` into `shared`. Entries are held back while the sheet is being read, since
/// never waiting for the lock keeps the search and the window out of each other's way.
fn fill(shared: &RwLock<Sheet>, extent: &Extent, budget: &Budget) -> Flow {
    let mut held_back = Vec::new();
    let flow = extent.tabulate(budget, |_, entry| {
        held_back.push(entry);
        if let Ok(mut sheet) = shared.try_write() {
            for entry in held_back.drain(..) {
                sheet.push(entry);
            }
        }
        Ok(())
    });
    let mut sheet = shared.write().unwrap_or_else(PoisonError::into_inner);
    for entry in held_back {
        sheet.push(entry);
    }
    flow
}
