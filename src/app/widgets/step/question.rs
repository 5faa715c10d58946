//! The layout of most kinds of step: a board or a diagram, the author's card text or both, over the
//! room for the answers. Under a board come its history's buttons.

use std::mem;
use std::sync::Arc;

use egui::{Ui, vec2};

use super::{HEADING_HEIGHT, WorkArea, still};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::game_board::{BoardAction, BoardSetup};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout, turns};
use crate::lesson::steps::Goal;
use crate::lesson::{Attempt, Text};
use crate::play::Match;
use crate::scene::Aid;
use crate::text::msg;

pub(super) const FOOTER_HEIGHT: f32 = 44.0;
/// The most of the height that card text takes from a board.
const TEXT_SHARE: f32 = 0.38;
/// Card text gets smaller before it leaves a board and its caption less than this.
const LOWEST_BOARD: f32 = 230.0;
const LOWEST_ANSWERS: f32 = 64.0;
const WIDEST_TEXT: f32 = 720.0;

/// For a step that is answered on its board, or not at all.
pub(super) fn show_without_answers(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea) {
    show(ui, cx, area, 0.0);
}

/// Shows all but the answers, which the caller then adds to `ui` in `answers_height`.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, answers_height: f32) {
    let step = area.shared.step.clone();
    if let Some(game) = &area.shared.game {
        // Answers can scroll, and a board cannot.
        let least = least_height_with_board(ui, cx, area, game);
        let spare = (layout::room(ui).y - least).max(LOWEST_ANSWERS);
        layout::above(ui, "question", answers_height.min(spare), |ui| {
            layout::top(ui, "heading", HEADING_HEIGHT, |ui| {
                show_heading(ui, cx, area)
            });
            if let Some(card) = &step.card {
                show_text_over_board(ui, cx, card);
            }
            show_board(ui, cx, area);
        });
    } else if let Some(diagram) = &mut area.shared.diagram {
        let least = still::lowest_picture(ui) + gap::SMALL;
        let reserved = answers_height.min(layout::room(ui).y - least);
        layout::above(ui, "question", reserved, |ui| {
            if let Some(card) = &step.card {
                show_text_over_board(ui, cx, card);
            }
            let frame = layout::fill(ui, 0.0).shrink(gap::TINY);
            area.diagram.show(ui, cx, frame, diagram);
        });
    } else if let Some(card) = &step.card {
        layout::above(ui, "question", answers_height, |ui| {
            show_lone_text(ui, cx, card)
        });
    } else {
        ui.add_space(((layout::room(ui).y - answers_height) / 2.0).max(0.0));
    }
}

/// The height of the heading, any card text in its smallest type, and the smallest board.
fn least_height_with_board(ui: &Ui, cx: &mut Cx, area: &WorkArea, game: &Match) -> f32 {
    let setup = BoardSetup {
        live: area.may_move,
        ..BoardSetup::of(game)
    };
    let mut height = HEADING_HEIGHT + still::lowest_picture(ui);
    if let Some(card) = &area.shared.step.card {
        let page = fit_text_over_board(ui, cx, card, 0.0);
        height += page.size.y + ui.spacing().item_spacing.y;
    }
    height + area.game_board.height_below(ui, cx, setup)
}

fn fit_text_over_board(ui: &Ui, cx: &mut Cx, card: &Text, height: f32) -> Arc<Page> {
    let width = layout::room(ui).x.min(WIDEST_TEXT);
    let words = Words::text(cx, card).centred().size(text::LARGE);
    words.fit(ui, cx, vec2(width, height))
}

fn show_text_over_board(ui: &mut Ui, cx: &mut Cx, card: &Text) {
    let room = layout::room(ui);
    let height = (room.y * TEXT_SHARE).min(room.y - LOWEST_BOARD);
    let page = fit_text_over_board(ui, cx, card, height);
    layout::centred_row(ui, page.size, |ui| page.place(ui, cx));
}

fn show_lone_text(ui: &mut Ui, cx: &mut Cx, card: &Text) {
    let room = layout::room(ui);
    let words = Words::text(cx, card).centred().size(text::HEADING);
    let page = words.fit(ui, cx, vec2(room.x.min(WIDEST_TEXT), room.y));
    layout::scroll(ui, "card text", |ui| {
        ui.add_space(((room.y - page.size.y) / 2.0).max(0.0));
        layout::centred_row(ui, page.size, |ui| page.place(ui, cx));
    });
}

/// Whose turn it is, or the game's name until it is being played.
fn show_heading(ui: &mut Ui, cx: &mut Cx, area: &WorkArea) {
    let Some(game) = &area.shared.game else {
        return;
    };
    let is_played = area.shared.step.goal() == Goal::Moves && !area.awaits_starter;
    turns::show_heading(ui, cx, game, area.aids.has(Aid::Verdict), |ui, cx| {
        if is_played || game.cursor() > 0 {
            let names = area.projection.map(|projection| &projection.names);
            turns::show_turn(ui, cx, game, names);
        } else {
            show_title(ui, cx, game, area);
        }
    });
}

fn show_title(ui: &mut Ui, cx: &mut Cx, game: &Match, area: &WorkArea) {
    let position = &game.now().position;
    let mut title = position.full_title();
    if !widgets::fits(ui, cx, &title, style::bold(text::SMALL)) {
        title = position.title();
    }
    widgets::title(ui, cx, &title);
    if area.may_move && !area.is_presented() {
        widgets::aside(ui, cx, &msg!("try-a-move"));
    }
}

pub(super) fn show_board(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea) {
    let Some(game) = &area.shared.game else {
        return;
    };
    let mut lit = mem::take(&mut area.hinted);
    let highlight = area.reasons.highlight(game.now());
    lit.extend(highlight.marks);
    let mut setup = BoardSetup {
        aids: area.aids,
        view: area.shared.step.view,
        live: area.may_move,
        states_rule: area.states_rule,
        frame: highlight.frame.as_ref(),
        ..BoardSetup::of(game)
    };
    if let Some(projection) = area.projection {
        lit.extend(&projection.lit);
        // A presenter may move whatever the step asks.
        setup.live = game.awaits_human() && !area.awaits_starter;
        setup.frame = projection.frame.as_ref();
        setup.reveals = Some(projection.reveals);
        setup.picked = projection.picked.as_ref();
        setup.labels = &projection.labels;
        setup.names = Some(&projection.names);
    }
    if let Some(names) = &area.names {
        setup.names = Some(names);
        setup.reveals = None;
    }
    setup.lit = &lit;

    let Some(BoardAction::Play(chosen)) = area.game_board.show(ui, cx, setup) else {
        return;
    };
    if area.is_presented() {
        if let Some(game) = &mut area.shared.game {
            game.play(&chosen);
        }
    } else if area.may_move {
        area.shared.play(&chosen);
    }
}

/// Undo, Redo, Restart and the way to the sandbox, at the foot of a card that has a board.
pub(super) fn show_footer(ui: &mut Ui, cx: &mut Cx, attempt: &mut Attempt) {
    // The sandbox would give the answer away.
    let offers_sandbox = attempt.shared.solved || !attempt.shared.guidance.has_stake;
    let Some(game) = &mut attempt.shared.game else {
        return;
    };
    let position = game.now().position.clone();
    ui.add_space(gap::TINY);
    widgets::divider(ui, cx);
    ui.add_space(gap::TINY);
    let restarts = layout::from_left(ui, |ui| {
        turns::obey_undo_keys(ui, game);
        turns::undo_and_redo(ui, cx, game);
        let restarts = button(msg!("restart")).quiet().clicked(ui, cx);
        layout::from_right(ui, |ui| {
            if offers_sandbox && button(msg!("open-in-sandbox")).quiet().clicked(ui, cx) {
                cx.emit(Command::Explore(position));
            }
        });
        restarts
    });
    if restarts {
        attempt.restart();
    }
}
