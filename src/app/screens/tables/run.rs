//! A table that fills while it is looked at.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use egui::{Align, Rect, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_top, keep_polling};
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

    /// The title, with the search or what ended it. Takes its room from the top of `rect`.
    pub fn show_heading(&self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        keep_polling(ui.ctx(), !self.has_ended());
        let heading = cut_top(rect, CONTROL_HEIGHT);
        let room = widgets::row(ui, heading, "status", Align::Max, |ui| {
            if let Some(status) = self.job.status() {
                widgets::searching(ui, cx, &status);
            }
            ui.available_rect_before_wrap()
        });
        widgets::row(ui, room, "title", Align::Min, |ui| {
            let font = style::bold(text::CONTROL);
            widgets::label(ui, cx, &self.extent.family.title(), font, Ink::Text);
        });
        if let Some(halt) = self.halt() {
            let cause = Words::of(cx, &halt.cause()).aside();
            let page = cause.lay_out(ui, cx, rect.width());
            let room = cut_top(rect, page.size.y + gap::TINY);
            page.show(ui, cx, room.min);
        }
    }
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
