//! The buttons and fields with which a question is answered.

use std::sync::Arc;

use egui::{Align, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, paint};
use crate::figure::Ink;
use crate::lesson::{Attempt, Kind, Task, Text};
use crate::math::{Outcome, Player};
use crate::text::{Msg, msg};

const GAP: f32 = 8.0;
/// The room before an option's text, for its mark.
const MARGIN: f32 = 42.0;

/// How an option stands.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Right,
    Wrong,
    Closed,
}

fn options(attempt: &Attempt) -> Vec<(Text, State)> {
    let open = |text: Msg| (Text::from(&text), State::Open);
    match (&attempt.step.kind, &attempt.task) {
        (_, Task::ChooseFirst) => vec![open(msg!("i-start")), open(msg!("opponent-starts"))],
        (Kind::Choice(options), Task::Choice { tried }) => {
            let state = |tried: bool, right: bool| {
                if !tried {
                    State::Open
                } else if right {
                    State::Right
                } else {
                    State::Wrong
                }
            };
            options
                .iter()
                .zip(tried)
                .map(|(option, &tried)| (option.text.clone(), state(tried, option.right)))
                .collect()
        }
        (Kind::Predict, _) => {
            let option = |&outcome: &Outcome| {
                let text = match outcome {
                    Outcome::N => msg!("predict-n"),
                    Outcome::P => msg!("predict-p"),
                    Outcome::D => msg!("predict-d"),
                    Outcome::L => msg!("verdict-side", player = Player::Left),
                    Outcome::R => msg!("verdict-side", player = Player::Right),
                };
                let state = match attempt.prediction {
                    None => State::Open,
                    Some((_, right)) if right == outcome => State::Right,
                    Some((guess, _)) => {
                        if guess == outcome {
                            State::Wrong
                        } else {
                            State::Closed
                        }
                    }
                };
                (Text::from(&text), state)
            };
            attempt.predictions().iter().map(option).collect()
        }
        _ => Vec::new(),
    }
}

/// Each option's text and its place, from the corner of the room.
fn layout(
    ui: &Ui,
    cx: &mut Cx,
    width: f32,
    attempt: &Attempt,
    size: f32,
) -> Vec<(Arc<Page>, Rect, State)> {
    let options = options(attempt);
    let shares_the_card = attempt.step.position.is_some() || attempt.step.card.is_some();
    let across = if shares_the_card && options.len() != 3 {
        2
    } else {
        1
    };
    let total = width.min(if across == 2 { 760.0 } else { 560.0 });
    let each = (total + GAP) / across as f32 - GAP;
    let (mut placed, mut y) = (Vec::new(), GAP);
    for line in options.chunks(across) {
        let pages: Vec<_> = line
            .iter()
            .map(|(text, _)| {
                Words::text(cx, text)
                    .size(size)
                    .lay(ui, cx, each - MARGIN - 10.0)
            })
            .collect();
        let height = pages.iter().map(|page| page.size.y).fold(0.0, f32::max)
            + if shares_the_card { 16.0 } else { 28.0 };
        for (column, (page, (_, state))) in pages.into_iter().zip(line).enumerate() {
            placed.push((
                page,
                Rect::from_min_size(
                    egui::pos2((width - total) / 2.0 + column as f32 * (each + GAP), y),
                    vec2(each, height),
                ),
                *state,
            ));
        }
        y += height + GAP;
    }
    placed
}

pub fn height(ui: &Ui, cx: &mut Cx, width: f32, attempt: &Attempt, size: f32) -> f32 {
    match attempt.step.kind {
        Kind::Number(_) => CONTROL_HEIGHT + 2.0 * GAP,
        _ => layout(ui, cx, width, attempt, size)
            .last()
            .map_or(0.0, |(_, rect, _)| rect.bottom() + GAP / 2.0),
    }
}

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    room: Rect,
    attempt: &mut Attempt,
    typed: &mut String,
    size: f32,
) {
    if matches!(attempt.step.kind, Kind::Number(_)) {
        return number(ui, cx, room, attempt, typed);
    }
    for (index, (page, rect, state)) in layout(ui, cx, room.width(), attempt, size)
        .into_iter()
        .enumerate()
    {
        let rect = rect.translate(room.min.to_vec2());
        let response = widgets::touch(
            ui,
            cx,
            rect,
            ui.scope_id().with(("option", index)),
            Role::Button,
            &Msg::Raw(page.spoken().to_owned()),
        );
        let (fill, line, mark) = match state {
            State::Right => (Ink::LookSoft, Ink::Look, "✓"),
            State::Wrong => (Ink::Wash, Ink::Line, "×"),
            State::Open if response.hovered() => (Ink::Wash, Ink::Text, ""),
            State::Open => (Ink::Paper, Ink::Muted, ""),
            State::Closed => (Ink::Paper, Ink::Line, ""),
        };
        let (painter, centre) = (
            ui.painter(),
            rect.left_center() + vec2(MARGIN / 2.0 + 1.0, 0.0),
        );
        painter.rect(
            rect,
            10.0,
            cx.colour(fill),
            Stroke::new(1.0, cx.colour(line)),
            StrokeKind::Inside,
        );
        if mark.is_empty() {
            painter.circle_stroke(centre, 7.0, (1.5, cx.colour(line)));
        }
        paint::text(
            painter,
            centre,
            Align::Center,
            mark,
            style::font(text::LARGE, true),
            cx.colour(if state == State::Right {
                Ink::Look
            } else {
                Ink::Text
            }),
        );
        page.paint(
            painter,
            cx,
            rect.left_center() + vec2(MARGIN, -page.size.y / 2.0),
        );
        match &attempt.task {
            _ if !response.clicked() => {}
            Task::ChooseFirst => attempt.choose_first(index == 0),
            Task::Choice { .. } => attempt.pick(index),
            _ => attempt
                .predictions()
                .get(index)
                .into_iter()
                .for_each(|&guess| attempt.predict(guess)),
        }
    }
}

fn number(ui: &mut Ui, cx: &mut Cx, room: Rect, attempt: &mut Attempt, typed: &mut String) {
    widgets::row(
        ui,
        Rect::from_center_size(room.center(), vec2(310.0, CONTROL_HEIGHT)),
        "number",
        Align::Min,
        |ui| {
            let is_text =
                |event: &egui::Event| matches!(event, egui::Event::Text(text) if text != " ");
            if !ui.ctx().text_edit_focused() && ui.input(|input| input.events.iter().any(is_text)) {
                ui.memory_mut(|memory| {
                    memory.request_focus(widgets::field_id(&msg!("your-answer")))
                });
            }
            let field = widgets::field(ui, cx, typed, &msg!("your-answer"), 200.0);
            let check = button(msg!("check-answer"))
                .primary(!attempt.solved)
                .enabled(!typed.trim().is_empty())
                .width(100.0);
            if check.clicked(ui, cx) || widgets::submitted(ui, &field) {
                attempt
                    .enter_number(typed)
                    .unwrap_or_else(|cause| cx.emit(Command::Tell(cause)));
            }
        },
    );
}
