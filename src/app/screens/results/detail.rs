//! The card beside the results: one pupil's step or one common mistake, with its board.

use egui::{Ui, vec2};

use super::{GridCell, Selection, lists};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, SCROLL_BAR_ROOM, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, paint};
use crate::homework::{MarkSheet, MarkedBoard, MarkedStep, Marking, Verdict};
use crate::text::{Msg, ToMsg, msg};

/// The board takes the height that the words leave, and at least this.
const LOWEST_BOARD: f32 = 160.0;
/// In points for a unit of the figure, so that a lone stone does not fill the card.
const LARGEST_SCALE: f32 = 72.0;

/// Returns another of the pupil's answers, if one was picked.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    sheet: &MarkSheet,
    selection: Option<Selection>,
) -> Option<Selection> {
    let Some(selection) = selection else {
        layout::scroll(ui, "help", |ui| show_help(ui, cx));
        return None;
    };
    let (step, marking) = selection.on(sheet);
    let turned = layout::above(ui, "detail", CONTROL_HEIGHT + gap::SMALL, |ui| {
        layout::scroll(ui, "detail", |ui| {
            ui.set_max_width(ui.available_width() - SCROLL_BAR_ROOM);
            ui.spacing_mut().item_spacing.y = gap::TINY;
            Words::of(cx, &step.name(cx.lang)).aside().show(ui, cx);
            let mut turned = None;
            match selection {
                Selection::Cell(cell, answer) => {
                    show_pupil(ui, cx, &sheet.rows[cell.row].name(), step);
                    turned = choose_answer(ui, cx, cell, step, answer);
                }
                Selection::Mistake(index) => {
                    let who = lists::who_made(sheet, &sheet.mistakes[index]);
                    Words::of(cx, &who).size(text::SMALL).show(ui, cx);
                }
            }
            if let Some(marking) = marking {
                show_answer(ui, cx, marking);
            }
            turned
        })
    });
    ui.add_space(gap::SMALL);
    let present = button(msg!("results-present")).primary(marking.is_some());
    let present = present.enabled(marking.is_some());
    if layout::from_left(ui, |ui| present.clicked(ui, cx)) {
        cx.emit(Command::Present);
    }
    turned
}

fn show_help(ui: &mut Ui, cx: &mut Cx) {
    let pick = Words::of(cx, &msg!("results-pick")).size(text::CONTROL);
    pick.show(ui, cx);
    for note in [msg!("results-totals-help"), msg!("results-no-proof")] {
        Words::of(cx, &note).aside().show(ui, cx);
    }
}

fn show_pupil(ui: &mut Ui, cx: &mut Cx, name: &Msg, step: &MarkedStep) {
    const SECONDS_IN_MINUTE: u32 = 60;
    let heading = msg!("results-pupil", name, grade = step.grade_in_words());
    widgets::announced(ui, |ui| Words::of(cx, &heading).bold().show(ui, cx));
    let record = &step.record;
    let effort = msg!(
        "results-effort",
        tries = record.tries,
        hints = record.hints,
        minutes = record.seconds / SECONDS_IN_MINUTE,
        seconds = record.seconds % SECONDS_IN_MINUTE,
    );
    let warm_up = record.warm_up.then(|| msg!("results-warm-up-help"));
    let lines = [Some(effort), step.entries_in_words(), warm_up];
    for line in lines.into_iter().flatten() {
        Words::of(cx, &line).size(text::SMALL).show(ui, cx);
    }
}

/// A button for each answer, if there are several.
fn choose_answer(
    ui: &mut Ui,
    cx: &Cx,
    cell: GridCell,
    step: &MarkedStep,
    shown: Option<usize>,
) -> Option<Selection> {
    if step.markings.len() < 2 {
        return None;
    }
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(gap::HAIR, gap::HAIR);
        for (index, marking) in step.markings.iter().enumerate() {
            let n = index + 1;
            let text = match marking.verdict {
                Verdict::Wrong => Msg::Raw(format!("{n} ×")),
                _ => n.to_msg(),
            };
            let control = button(text).quiet().named(msg!("results-answer-number", n));
            if control.selected(shown == Some(index)).clicked(ui, cx) {
                picked = Some(Selection::Cell(cell, Some(index)));
            }
        }
    });
    picked
}

fn show_answer(ui: &mut Ui, cx: &mut Cx, marking: &Marking) {
    let lead = match marking.verdict {
        Verdict::Right => msg!("results-lead-right"),
        Verdict::Wrong => msg!("results-lead-wrong"),
        Verdict::Unfinished | Verdict::Unknown => msg!("results-lead-answer"),
    };
    let said = marking.said.say(cx.lang).to_msg();
    Words::led(cx, &lead, &said)
        .size(text::CONTROL)
        .show(ui, cx);
    if let Some(correction) = &marking.correction {
        let correction = correction.say(cx.lang).to_msg();
        let words = Words::led(cx, &msg!("results-lead-correction"), &correction);
        words.size(text::CONTROL).show(ui, cx);
    }
    if let Some(halt) = &marking.halt {
        let why = msg!("results-undecided").then(halt.cause());
        Words::of(cx, &why).size(text::SMALL).show(ui, cx);
    }
    if let Some(board) = &marking.board {
        show_board(ui, cx, board, marking.verdict);
    }
}

/// Under the board stand what its signs mean, and the rule of its game.
fn show_board(ui: &mut Ui, cx: &mut Cx, board: &MarkedBoard, verdict: Verdict) {
    let mut caption = board.position.rule();
    if !board.said.is_empty() && !board.winning.is_empty() {
        caption = msg!("results-board-key").then(caption);
    }
    let caption = Words::of(cx, &caption).aside();
    let caption = caption.lay_out(ui, cx, ui.available_width());
    let spare = layout::room(ui).y - caption.size.y - gap::SMALL;
    let frame = layout::strip(ui, spare.floor().max(LOWEST_BOARD)).shrink(gap::TINY);
    if ui.is_rect_visible(frame) {
        let figure = board.draw(frame.size(), verdict);
        paint::picture(ui.painter(), cx, figure, frame, LARGEST_SCALE);
    }
    caption.place(ui, cx);
}
