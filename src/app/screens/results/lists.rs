//! The list of the commonest wrong answers, and that of the files which could not be used.

use egui::{Align, Rect, Role, StrokeKind, Ui, vec2};

use super::Selection;
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, radius, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint, thumbnail};
use crate::figure::Ink;
use crate::homework::{MarkSheet, Mistake, Refusal};
use crate::text::{Msg, msg};

const MOST_MISTAKES: usize = 40;
const MOST_REFUSALS: usize = 200;
const MOST_NAMES: usize = 40;
const MISTAKE_HEIGHT: f32 = 84.0;
const BOARD_WIDTH: f32 = 72.0;
const LINE_PITCH: f32 = 23.0;
const SELECTED_EDGE: f32 = 2.0;

/// Returns the mistake that was picked.
pub(super) fn show_mistakes(
    ui: &mut Ui,
    cx: &mut Cx,
    sheet: &MarkSheet,
    selection: Option<Selection>,
) -> Option<Selection> {
    layout::scroll(ui, "mistakes", |ui| {
        if sheet.mistakes.is_empty() {
            Words::of(cx, &msg!("results-no-mistakes")).show(ui, cx);
        }
        let mut picked = None;
        for index in 0..sheet.mistakes.len().min(MOST_MISTAKES) {
            let this = Selection::Mistake(index);
            let size = vec2(layout::room(ui).x - SCROLL_BAR_ROOM, MISTAKE_HEIGHT);
            let (_, rect) = ui.allocate_space(size);
            if show_mistake(ui, cx, rect, sheet, index) {
                picked = Some(this);
            }
            if selection == Some(this) {
                let edge = (SELECTED_EDGE, cx.colour(Ink::Text));
                ui.painter()
                    .rect_stroke(rect, radius::CARD, edge, StrokeKind::Inside);
            }
        }
        show_rest(ui, cx, sheet.mistakes.len(), MOST_MISTAKES);
        picked
    })
}

/// Returns whether it was pressed.
fn show_mistake(ui: &Ui, cx: &mut Cx, rect: Rect, sheet: &MarkSheet, index: usize) -> bool {
    let mistake = &sheet.mistakes[index];
    let step = sheet.columns()[mistake.column].name(cx.lang);
    let said = Msg::Raw(mistake.marking.said.say(cx.lang).to_owned());
    let who = who_made(sheet, mistake);
    let name = msg!("results-mistake", step, said, who);
    let id = ui.scope_id().with(("mistake", index));
    let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
    widgets::describe(&response, &cx.say(&name));
    let Some(painter) = widgets::clickable_card(ui, cx, &response) else {
        return response.clicked();
    };
    let mut inside = rect.shrink(gap::SMALL);
    if let Some(board) = &mistake.marking.board {
        let (frame, rest) = inside.split_left_right_at_x(inside.left() + BOARD_WIDTH);
        thumbnail::of_position(&painter, cx, frame, &board.position);
        inside = rest;
    }
    let lines = [
        (step, style::regular(text::TINY), Ink::Muted),
        (said, style::bold(text::CONTROL), Ink::Text),
        (who, style::regular(text::SMALL), Ink::Text),
    ];
    let mut at = inside.left_center() + vec2(gap::SMALL, -LINE_PITCH);
    for (words, font, ink) in lines {
        let room = inside.width() - gap::SMALL;
        let shown = paint::elided(&painter, &cx.say(&words), &font, room);
        paint::text(&painter, at, Align::Min, &shown, font, cx.colour(ink));
        at.y += LINE_PITCH;
    }
    response.clicked()
}

/// How many pupils gave a wrong answer, and their names.
pub(super) fn who_made(sheet: &MarkSheet, mistake: &Mistake) -> Msg {
    let rows = mistake.rows.iter().take(MOST_NAMES);
    let mut names: Vec<Msg> = rows.map(|&row| sheet.rows[row].name()).collect();
    if mistake.rows.len() > MOST_NAMES {
        names.push(Msg::Raw("…".to_owned()));
    }
    msg!(
        "results-who",
        n = mistake.rows.len(),
        names = Msg::List(names)
    )
}

pub(super) fn show_refusals(ui: &mut Ui, cx: &mut Cx, refusals: &[Refusal]) {
    layout::scroll(ui, "refusals", |ui| {
        for refusal in refusals.iter().take(MOST_REFUSALS) {
            let words = Words::of(cx, &refusal.cause).size(text::CONTROL);
            words.show(ui, cx);
        }
        show_rest(ui, cx, refusals.len(), MOST_REFUSALS);
    });
}

/// Says how many of `count` things are left out of a list that holds `most`.
fn show_rest(ui: &mut Ui, cx: &mut Cx, count: usize, most: usize) {
    if count > most {
        let rest = msg!("results-not-listed", n = count - most);
        Words::of(cx, &rest).aside().show(ui, cx);
    }
}
