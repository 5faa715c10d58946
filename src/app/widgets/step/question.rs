//! The layout of most kinds of step: a board, the author's card text or both, over the room for
//! the answers. Under a board come its history's buttons.

use std::mem;

use egui::{Align, Rect, Ui, vec2};

use super::WorkArea;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{BAR_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::game_board::{BoardAction, BoardSetup};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top, turns};
use crate::figure::Ink;
use crate::lesson::steps::Goal;
use crate::lesson::{Attempt, Step};
use crate::play::Match;
use crate::scene::Aid;
use crate::text::msg;

const HEADING_HEIGHT: f32 = 44.0;
/// The size of card text that has no board under it.
const LONE_TEXT_SIZE: f32 = 25.0;
/// The most of the height that card text takes from a board.
const TEXT_SHARE: f32 = 0.38;
const WIDEST_TEXT: f32 = 720.0;
/// With less room than this after the title, the invitation to move is left out.
const NARROWEST_INVITATION: f32 = 130.0;

/// For a step that is answered on its board, or not at all.
pub(super) fn show_without_answers(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea) {
    show(ui, cx, area, 0.0);
}

/// The width of the room that `show` returns.
pub(super) fn answers_width(area: &WorkArea) -> f32 {
    body(area).width()
}

/// Shows all but the answers, and returns the room for them, which is `answers_height` high.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, area: &mut WorkArea, answers_height: f32) -> Rect {
    let mut rect = body(area);
    if area.shared.game.is_some() {
        let heading = cut_top(&mut rect, HEADING_HEIGHT);
        let answers = cut_bottom(&mut rect, answers_height);
        show_card_text(ui, cx, &mut rect, &area.shared.step);
        show_heading(ui, cx, heading, area);
        show_board(ui, cx, rect, area);
        answers
    } else if area.shared.step.card.is_some() {
        let answers = cut_bottom(&mut rect, answers_height);
        show_card_text(ui, cx, &mut rect, &area.shared.step);
        answers
    } else {
        Rect::from_center_size(rect.center(), vec2(rect.width(), answers_height))
    }
}

/// The card less its footer and its margins.
fn body(area: &WorkArea) -> Rect {
    let mut rect = area.card;
    if area.shared.game.is_some() && !area.is_presented() {
        cut_bottom(&mut rect, BAR_HEIGHT);
    }
    rect.shrink2(vec2(gap::MARGIN, gap::MEDIUM))
}

/// Over a board it takes its room from the top of `rect`. Without one it stands in the middle.
fn show_card_text(ui: &mut Ui, cx: &mut Cx, rect: &mut Rect, step: &Step) {
    let Some(card) = &step.card else {
        return;
    };
    let words = Words::text(cx, card).centred();
    let width = rect.width().min(WIDEST_TEXT);
    if step.position.is_some() {
        let room = vec2(width, rect.height() * TEXT_SHARE);
        let page = words.size(text::LARGE).fit(ui, cx, room);
        let place = cut_top(rect, page.size.y + gap::MEDIUM);
        page.show(ui, cx, place.center() - page.size / 2.0);
    } else {
        let room = vec2(width, rect.height());
        let page = words.size(LONE_TEXT_SIZE).fit(ui, cx, room);
        page.show(ui, cx, rect.center() - page.size / 2.0);
    }
}

/// Whose turn it is, or the game's name until it is being played.
fn show_heading(ui: &mut Ui, cx: &mut Cx, rect: Rect, area: &WorkArea) {
    let Some(game) = &area.shared.game else {
        return;
    };
    let room = turns::show_standing(ui, cx, rect, game, area.aids.has(Aid::Verdict));
    let is_played = area.shared.step.goal() == Goal::Moves && !area.awaits_starter;
    widgets::row(ui, room, "turn", Align::Min, |ui| {
        if is_played || game.cursor() > 0 {
            let names = area.projection.map(|projection| &projection.names);
            turns::show_turn(ui, cx, game, names);
        } else {
            show_title(ui, cx, game, area);
        }
    });
}

fn show_title(ui: &mut Ui, cx: &mut Cx, game: &Match, area: &WorkArea) {
    let title = game.now().position.full_title();
    widgets::label(ui, cx, &title, style::bold(text::BODY), Ink::Text);
    if area.may_move && !area.is_presented() && ui.available_width() > NARROWEST_INVITATION {
        let font = style::regular(text::SMALL);
        widgets::label(ui, cx, &msg!("try-a-move"), font, Ink::Muted);
    }
}

fn show_board(ui: &mut Ui, cx: &mut Cx, rect: Rect, area: &mut WorkArea) {
    let Some(game) = &area.shared.game else {
        return;
    };
    let mut lit = mem::take(&mut area.hinted);
    lit.extend(area.reasons.lit(&game.now().position));
    let mut setup = BoardSetup {
        aids: area.aids,
        view: area.shared.step.view,
        live: area.may_move,
        ..BoardSetup::of(game)
    };
    if let Some(projection) = area.projection {
        lit.extend(&projection.lit);
        // A presenter may move whatever the step asks.
        setup.live = game.awaits_human() && !area.awaits_starter;
        setup.reveals = Some(projection.reveals);
        setup.picked = projection.picked.as_ref();
    }
    setup.lit = &lit;

    let Some(BoardAction::Play(chosen)) = area.game_board.show(ui, cx, rect, setup) else {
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
pub(super) fn show_footer(ui: &mut Ui, cx: &mut Cx, mut card: Rect, attempt: &mut Attempt) {
    let Some(game) = &mut attempt.shared.game else {
        return;
    };
    let footer = cut_bottom(&mut card, BAR_HEIGHT);
    widgets::divider(ui, cx, footer, footer.top());
    let inner = footer.shrink2(vec2(gap::MEDIUM, 0.0));
    let position = game.now().position.clone();
    let restarts = widgets::row(ui, inner, "history", Align::Min, |ui| {
        turns::history_buttons(ui, cx, game)
    });
    if restarts {
        attempt.restart();
    }
    let explores = widgets::row(ui, inner, "sandbox", Align::Max, |ui| {
        button(msg!("open-in-sandbox")).quiet().clicked(ui, cx)
    });
    if explores {
        cx.emit(Command::Explore(position));
    }
}
