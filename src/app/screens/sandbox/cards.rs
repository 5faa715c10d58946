//! The pieces of layout that the user's game shares with an inquiry and a challenge.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap, radius};
use crate::app::widgets::game_board::{BoardAction, BoardSetup, GameBoard};
use crate::app::widgets::{self, layout, turns};
use crate::figure::Ink;
use crate::play::Match;
use crate::rules::Move;
use crate::text::Msg;

const CARD_PADDING: Vec2 = vec2(gap::MEDIUM, gap::TINY);
/// Of the row under a board, with room for a scroll bar under its small boards.
const FOOTER_HEIGHT: f32 = 58.0;

/// The share of the width that the reason takes, within the next two limits.
const REASON_SHARE: f32 = 0.41;
const NARROWEST_REASON: f32 = 320.0;
const WIDEST_REASON: f32 = 560.0;

/// The large card, at the full width.
pub fn alone<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    let width = ui.available_width();
    large(ui, cx, width, add)
}

/// The large card, which leaves room for [`reason`].
pub fn beside_reason<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    let width = ui.available_width();
    let reserved = (width * REASON_SHARE).clamp(NARROWEST_REASON, WIDEST_REASON) + gap::MEDIUM;
    let added = large(ui, cx, width - reserved, add);
    layout::gutter(ui, "large card", gap::MEDIUM);
    added
}

/// The card that fills the rest.
pub fn reason<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    widgets::card(ui, cx, CARD_PADDING, add)
}

fn large<T>(ui: &mut Ui, cx: &mut Cx, width: f32, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    layout::left(ui, "large card", width, |ui| {
        widgets::card(ui, cx, CARD_PADDING, add)
    })
}

/// Fills a card but for a row at its foot, and draws the line over that row.
pub fn above_footer<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    let added = layout::above(ui, "play", FOOTER_HEIGHT + gap::TINY, |ui| add(ui, cx));
    ui.add_space(gap::TINY);
    widgets::divider(ui, cx);
    added
}

/// Whose turn it is and the board, above a footer. Returns a move that was made on it.
pub fn bare_board(
    ui: &mut Ui,
    cx: &mut Cx,
    board: &mut GameBoard,
    setup: BoardSetup,
) -> Option<Move> {
    layout::top(ui, "turn", QUIET_HEIGHT + gap::SMALL, |ui| {
        show_turn(ui, cx, setup.game);
    });
    match above_footer(ui, cx, |ui, cx| board.show(ui, cx, setup))? {
        BoardAction::Play(chosen) => Some(chosen),
        BoardAction::Edit(_) => None,
    }
}

/// Fills a row with whose turn it is.
pub fn show_turn(ui: &mut Ui, cx: &mut Cx, game: &Match) {
    // The verdict belongs to the analysis, which can hide it.
    let with_verdict = false;
    turns::show_heading(ui, cx, game, with_verdict, |ui, cx| {
        ui.add_space(gap::TINY);
        turns::show_turn(ui, cx, game, None);
    });
}

/// A band in the toolbar's place: the ways back, and then what is going on.
pub fn banner(ui: &mut Ui, cx: &Cx, text: &Msg, add_buttons: impl FnOnce(&mut Ui)) {
    layout::top(ui, "banner", CONTROL_HEIGHT, |ui| {
        ui.painter()
            .rect_filled(ui.max_rect(), radius::CONTROL, cx.colour(Ink::LookSoft));
        layout::from_left(ui, |ui| {
            add_buttons(ui);
            ui.add_space(gap::SMALL);
            widgets::announced(ui, |ui| widgets::title(ui, cx, text));
        });
    });
    ui.add_space(gap::SMALL);
}
