//! The proof that a defence comes to: the claim, and under each check the reasons of its cases.

use std::sync::Arc;

use egui::Ui;

use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::layout;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::lines::ProofLine;
use crate::lesson::steps::defend::{Check, DefendStep};
use crate::text::msg;

/// The proof is set at the first of these sizes at which all can be seen, or else at the last.
const SIZES: [f32; 4] = [text::LARGE, text::BODY, text::CONTROL, text::SMALL];
const ROW_GAP: f32 = 6.0;

/// One row of the proof, laid out.
enum Row {
    Words(Arc<Page>),
    Line(ProofLine),
}

impl Row {
    fn height(&self) -> f32 {
        match self {
            Self::Words(page) => page.size.y,
            Self::Line(line) => line.height(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, defence: &DefendStep) {
    let room = layout::room(ui);
    let width = room.x - SCROLL_BAR_ROOM;
    let mut rows = Vec::new();
    for size in SIZES {
        rows = lay_out(ui, cx, defence, size, width);
        let height: f32 = rows.iter().map(|row| row.height() + ROW_GAP).sum();
        if height + gap::SMALL <= room.y {
            break;
        }
    }
    layout::scroll(ui, "proof", |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        for row in rows {
            match row {
                Row::Words(page) => {
                    page.place(ui, cx);
                }
                Row::Line(line) => line.show(ui, cx),
            }
        }
    });
}

/// What `check` asks, after its number if the defence has both.
pub(super) fn statement(cx: &Cx, defence: &DefendStep, check: Check) -> Words {
    let statement = defence.statement_of(check);
    if defence.has_both_checks() {
        Words::led(cx, &msg!("check-title", n = check as usize + 1), &statement)
    } else {
        Words::of(cx, &statement)
    }
}

fn lay_out(ui: &Ui, cx: &mut Cx, defence: &DefendStep, size: f32, width: f32) -> Vec<Row> {
    let row =
        |cx: &mut Cx, words: Words| Row::Words(words.size(size).tight().lay_out(ui, cx, width));
    let claim = Words::text(cx, &defence.claim).bold();
    let mut rows = vec![row(cx, claim)];
    let mut last_check = None;
    for (number, case) in (1..).zip(&defence.cases) {
        if last_check.replace(case.check) != Some(case.check) {
            let statement = statement(cx, defence, case.check);
            rows.push(row(cx, statement));
        }
        if let Some(because) = case.because() {
            let words = Words::text(cx, because);
            rows.push(Row::Line(ProofLine::lay_out(
                ui, cx, number, words, size, width,
            )));
        }
    }
    if let Some(conclusion) = defence.conclusion() {
        let words = Words::of(cx, &conclusion);
        rows.push(row(cx, words));
    }
    rows
}
