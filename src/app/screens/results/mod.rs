//! What a class has handed in: pupils by steps, the commonest mistakes, and any one answer.

mod detail;
mod grid;
mod lists;
mod signs;
mod toolbar;

use std::sync::Arc;

use egui::{Ui, Vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, layout};
use crate::homework::{Batch, Gradebook, MarkSheet, MarkedStep, Marking};
use crate::text::{Msg, msg};

/// The card of details takes what the grid leaves of the width, between these two shares.
const LEAST_DETAIL_SHARE: f32 = 0.36;
const GREATEST_DETAIL_SHARE: f32 = 0.5;
const NARROWEST_DETAIL: f32 = 250.0;

/// What the card on the left shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ResultsTab {
    #[default]
    Pupils,
    Mistakes,
    /// The files that could not be used.
    Refusals,
}

/// One pupil's step, by its indices on the sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GridCell {
    row: usize,
    column: usize,
}

/// What the card of details is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Selection {
    /// With the index of the answer on show, if the step lists any.
    Cell(GridCell, Option<usize>),
    Mistake(usize),
}

impl Selection {
    /// The step that it is about, and the answer.
    fn on(self, sheet: &MarkSheet) -> (&MarkedStep, Option<&Marking>) {
        match self {
            Self::Cell(cell, answer) => {
                let step = &sheet.rows[cell.row].hand_in.steps[cell.column];
                (step, answer.map(|index| step.markings[index].as_ref()))
            }
            Self::Mistake(index) => {
                let mistake = &sheet.mistakes[index];
                let step = &sheet.columns()[mistake.column];
                (step, Some(mistake.marking.as_ref()))
            }
        }
    }
}

/// The files that have been opened since the program started. Nothing of them is stored.
#[derive(Default)]
pub struct ResultsScreen {
    pub book: Gradebook,
    /// The index of the sheet on show, if there is any.
    sheet: usize,
    tab: ResultsTab,
    selection: Option<Selection>,
}

impl Screen for ResultsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        inside_margins(ui, |ui| {
            if self.book.sheets.is_empty() && self.book.refusals.is_empty() {
                toolbar::show_invitation(ui, cx);
                return;
            }
            self.show_toolbar(ui, cx);
            self.show_cards(ui, cx);
        });
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        let (step, marking) = self.selection?.on(self.book.sheets.get(self.sheet)?);
        let slide = marking?.slide(&step.record.title);
        Some(Presentation::Step(Arc::new(slide)))
    }
}

impl ResultsScreen {
    /// Returns what to tell the teacher, in one notice however many files there were.
    pub fn add(&mut self, batch: Batch) -> Msg {
        let addition = self.book.add(batch);
        let mut news = vec![msg!("results-added", n = addition.added)];
        if addition.repeated > 0 {
            news.push(msg!("results-repeated", n = addition.repeated));
        }
        if addition.refused > 0 {
            news.push(msg!("results-refused", n = addition.refused));
        }
        if let Some(sheet) = addition.sheet {
            self.turn_to(sheet);
        } else if addition.refused > 0 {
            self.tab = ResultsTab::Refusals;
        }
        Msg::Joined(news)
    }

    fn turn_to(&mut self, sheet: usize) {
        self.sheet = sheet;
        self.tab = ResultsTab::Pupils;
        self.selection = None;
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let padding = Vec2::splat(gap::MEDIUM);
        let sheet = self.book.sheets.get(self.sheet);
        let Some(sheet) = sheet.filter(|_| self.tab != ResultsTab::Refusals) else {
            widgets::card(ui, cx, padding, |ui, cx| {
                lists::show_refusals(ui, cx, &self.book.refusals);
            });
            return;
        };
        let width = ui.available_width();
        let spare = width - grid::least_width(sheet) - 2.0 * padding.x - gap::MEDIUM;
        let detail_width = spare
            .min(width * GREATEST_DETAIL_SHARE)
            .max(width * LEAST_DETAIL_SHARE)
            .max(NARROWEST_DETAIL);
        let picked = layout::left(ui, "sheet", width - detail_width - gap::MEDIUM, |ui| {
            widgets::card(ui, cx, padding, |ui, cx| {
                if self.tab == ResultsTab::Mistakes {
                    lists::show_mistakes(ui, cx, sheet, self.selection)
                } else {
                    grid::show(ui, cx, sheet, self.selection)
                }
            })
        });
        layout::gutter(ui, "sheet", gap::MEDIUM);
        let turned = widgets::card(ui, cx, padding, |ui, cx| {
            detail::show(ui, cx, sheet, self.selection)
        });
        if let Some(selection) = picked.or(turned) {
            self.selection = Some(selection);
            ui.ctx().request_repaint();
        }
    }
}
