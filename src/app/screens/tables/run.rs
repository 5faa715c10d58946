//! A table that fills while it is looked at.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use egui::{Align, Rect, Ui};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_top, keep_polling};
use crate::figure::Ink;
use crate::tables::{Extent, Sheet};
use crate::work::{Flow, Halt, Job};

pub struct Run {
    pub extent: Extent,
    pub shared: Arc<RwLock<Sheet>>,
    job: Job<Flow>,
}

impl Run {
    pub fn start(extent: Extent) -> Self {
        let shared = Arc::new(RwLock::new(Sheet::new(extent.clone())));
        let (sheet, task) = (shared.clone(), extent.clone());
        let job = Job::spawn(move |budget| {
            // Never waiting for the lock keeps the search and the window out of each other's way.
            let mut waiting = Vec::new();
            let flow = task.tabulate(budget, |_, entry| {
                waiting.push(entry);
                sheet
                    .try_write()
                    .into_iter()
                    .for_each(|mut sheet| waiting.drain(..).for_each(|entry| sheet.push(entry)));
                Ok(())
            });
            let mut sheet = sheet.write().unwrap_or_else(PoisonError::into_inner);
            waiting.into_iter().for_each(|entry| sheet.push(entry));
            flow
        });
        Self {
            extent,
            shared,
            job,
        }
    }

    pub fn sheet(&self) -> RwLockReadGuard<'_, Sheet> {
        self.shared.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_ended(&self) -> bool {
        self.job.result().is_some()
    }

    pub fn halt(&self) -> Option<&Halt> {
        self.job.result()?.as_ref().err()
    }

    /// The title, with the search or what ended it. Takes its room from the top of `rect`.
    pub fn heading(&self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        keep_polling(ui.ctx(), !self.has_ended());
        let room = widgets::row(
            ui,
            cut_top(rect, CONTROL_HEIGHT),
            "status",
            Align::Max,
            |ui| {
                self.job
                    .status()
                    .iter()
                    .for_each(|status| widgets::searching(ui, cx, status));
                ui.available_rect_before_wrap()
            },
        );
        widgets::row(ui, room, "title", Align::Min, |ui| {
            widgets::label(
                ui,
                cx,
                &self.extent.family.title(),
                style::font(text::CONTROL, true),
                Ink::Text,
            )
        });
        if let Some(halt) = self.halt() {
            let page = Words::of(cx, &halt.cause())
                .aside()
                .lay(ui, cx, rect.width());
            page.show(ui, cx, cut_top(rect, page.size.y + 4.0).min);
        }
    }
}
