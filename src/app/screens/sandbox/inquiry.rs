//! "Why?": an option on the board with its own reason, and the trail that led to it.

use egui::{Role, Ui};

use super::history::{SMALL_BOARD, paint_small_board};
use super::reason::{FittedReason, Objection, ReasonColumn};
use super::{TABS_HEIGHT, cards};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::game_board::{BoardSetup, GameBoard};
use crate::app::widgets::reasons::{self, ReasonList};
use crate::app::widgets::{self, button, is_back_pressed, keep_polling, layout};
use crate::play::{Inquiry, Level, Match};
use crate::text::msg;

/// What an inquiry leaves to the sandbox.
pub enum InquiryRequest {
    Object(Objection),
    Leave,
}

/// An inquiry, with a board and a reason of its own.
pub struct InquiryView {
    pub inquiry: Inquiry,
    board: GameBoard,
    reason: FittedReason,
    reasons: ReasonList,
}

impl InquiryView {
    pub fn new(inquiry: Inquiry) -> Self {
        Self {
            inquiry,
            board: GameBoard::default(),
            reason: FittedReason::default(),
            reasons: ReasonList::default(),
        }
    }

    /// `origin` is the game in which it began.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, origin: &Match) -> Option<InquiryRequest> {
        let is_busy = self.inquiry.tick(ui.input(|input| input.time));
        keep_polling(ui.ctx(), is_busy);
        let depth = self.inquiry.depth();
        // Escape ends a playback first.
        let is_keyed_back = !self.reasons.is_playing() && is_back_pressed(ui);
        self.reasons
            .tick_playback(ui, cx, self.inquiry.game().now());

        // The depth to go back to, where the user's game is at 0.
        let mut target = is_keyed_back.then_some(depth - 1);
        cards::banner(ui, cx, &msg!("inquiry-banner"), |ui| {
            if button(msg!("go-back")).id("inquiry back").clicked(ui, cx) {
                target = Some(depth - 1);
            }
            if button(msg!("inquiry-close")).clicked(ui, cx) {
                target = Some(0);
            }
        });
        cards::beside_reason(ui, cx, |ui, cx| {
            self.show_board(ui, cx);
            let clicked = layout::from_left(ui, |ui| self.show_trail(ui, cx, origin));
            target = clicked.or(target);
        });
        let objection = cards::reason(ui, cx, |ui, cx| self.show_reason(ui, cx));

        match target {
            Some(0) => Some(InquiryRequest::Leave),
            Some(depth) => {
                self.inquiry.back_to(depth);
                ui.ctx().request_repaint();
                None
            }
            None => objection.map(InquiryRequest::Object),
        }
    }

    /// A move on it asks "why?" of that move, whether or not the reason lists it.
    fn show_board(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let game = self.inquiry.game();
        let highlight = self.reasons.highlight(game.now());
        let setup = BoardSetup {
            aids: Level::Reason.aids(&game.now().position),
            view: game.view(),
            live: game.awaits_human() && !self.reasons.is_playing(),
            lit: &highlight.marks,
            frame: highlight.frame.as_ref(),
            ..BoardSetup::of(game)
        };
        if let Some(chosen) = cards::bare_board(ui, cx, &mut self.board, setup) {
            self.inquiry.try_move(&chosen);
            ui.ctx().request_repaint();
        }
    }

    /// A small board for the user's game and for each open position, or for as many of the last as
    /// fit. Returns the depth of the one that was clicked.
    fn show_trail(&self, ui: &mut Ui, cx: &mut Cx, origin: &Match) -> Option<usize> {
        ui.spacing_mut().item_spacing.x = gap::TINY;
        let deepest = self.inquiry.depth();
        let most_shown = (ui.available_width() / (SMALL_BOARD.x + gap::TINY)) as usize;
        let left_out = (deepest + 1).saturating_sub(most_shown);
        let games = [origin].into_iter().chain(self.inquiry.trail());
        let mut clicked = None;
        for (depth, game) in games.enumerate().skip(left_out) {
            let name = match depth {
                0 => msg!("inquiry-origin"),
                n => msg!("inquiry-step", n),
            };
            let (id, rect) = ui.allocate_space(SMALL_BOARD);
            let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
            paint_small_board(ui, cx, &response, game, game.cursor(), depth == deepest);
            if response.on_hover_text(cx.say(&name)).clicked() {
                clicked = Some(depth);
            }
        }
        ui.add_space(gap::SMALL);
        widgets::aside(ui, cx, &msg!("inquiry-help"));
        clicked
    }

    fn show_reason(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Objection> {
        let game = self.inquiry.game();
        layout::top(ui, "heading", TABS_HEIGHT, |ui| {
            if self.reasons.is_playing() {
                self.reasons.show_playback_controls(ui, cx, game.now());
            } else {
                layout::from_left(ui, |ui| widgets::title(ui, cx, &msg!("inquiry-heading")));
            }
        });
        let room = layout::room(ui);
        // Each position keeps its own place in the column, and so does a playback.
        let scroll_name = format!("inquiry {} {}", game.revision(), self.reasons.is_playing());
        layout::scroll(ui, &scroll_name, |ui| {
            ui.set_width(room.x - gap::MEDIUM);
            reasons::search_or_verdict(ui, cx, game, &self.reasons)?;
            let column = ReasonColumn {
                height: room.y,
                has_primary_button: false,
            };
            self.reason.show(ui, cx, &mut self.reasons, game, column)
        })
    }
}
