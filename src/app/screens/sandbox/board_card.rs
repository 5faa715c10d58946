//! The card that holds the board, with whose turn it is above it and its buttons below.

use egui::{Align, Rect, Ui, vec2};

use super::game_graph::GraphView;
use super::{SandboxScreen, WIDE_CARD_PADDING};
use crate::app::context::Cx;
use crate::app::sizes::{BAR_HEIGHT, gap};
use crate::app::widgets::game_board::{BoardAction, BoardSetup, GameBoard};
use crate::app::widgets::{self, button, cut_bottom, cut_top, turns};
use crate::rules::{MOST_PARTS_DRAWN, Position, View};
use crate::text::msg;

const HEADING_HEIGHT: f32 = 42.0;

impl SandboxScreen {
    pub(super) fn show_board_card(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        widgets::card(ui, cx, rect);
        let footer = cut_bottom(&mut rect, BAR_HEIGHT);
        let mut inner = rect.shrink2(vec2(WIDE_CARD_PADDING, gap::SMALL));
        let heading = cut_top(&mut inner, HEADING_HEIGHT);
        let position = self.game.now().position.clone();
        self.show_turn(ui, cx, heading);
        self.show_board(ui, cx, inner, &position);
        self.show_board_footer(ui, cx, footer, &position);
    }

    fn show_turn(&self, ui: &mut Ui, cx: &mut Cx, heading: Rect) {
        // The verdict belongs to the analysis, which can hide it.
        let with_verdict = false;
        let room = turns::show_standing(ui, cx, heading, &self.game, with_verdict);
        widgets::row(ui, room, "turn", Align::Min, |ui| {
            turns::show_turn(ui, cx, &self.game, None);
        });
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, position: &Position) {
        let mut lit = self.reasons.lit(position);
        if let Some(latest_hint) = self.shown_hints().pop() {
            lit.extend(latest_hint.marks);
        }
        let setup = BoardSetup {
            aids: self.level.aids(position),
            view: self.view,
            live: self.is_editing || self.game.awaits_human(),
            editing: self.is_editing,
            lit: &lit,
            ..BoardSetup::of(&self.game)
        };
        match self.game_board.show(ui, cx, rect, setup) {
            Some(BoardAction::Play(chosen)) => self.game.play(&chosen),
            Some(BoardAction::Edit(edited)) => self.edit(edited),
            None => {}
        }
    }

    fn show_board_footer(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect, position: &Position) {
        widgets::divider(ui, cx, rect, rect.top());
        let inner = rect.shrink2(vec2(gap::MEDIUM, 0.0));
        let wants_restart = widgets::row(ui, inner, "history", Align::Min, |ui| {
            turns::history_buttons(ui, cx, &mut self.game)
        });
        if wants_restart {
            self.game.rewind(0);
        }
        widgets::row(ui, inner, "modes", Align::Max, |ui| {
            self.show_modes(ui, cx, position);
        });
    }

    /// From right to left.
    fn show_modes(&mut self, ui: &mut Ui, cx: &Cx, position: &Position) {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let text = if self.is_editing {
            msg!("edit-done")
        } else {
            msg!("edit")
        };
        let edit = button(text).id("edit").quiet().selected(self.is_editing);
        if edit.clicked(ui, cx) {
            self.is_editing = !self.is_editing;
        }
        if position.is_impartial() && button(msg!("game-graph-view")).quiet().clicked(ui, cx) {
            self.graph = Some(GraphView::new(position.clone()));
        }
        let mut drawn_parts = position.parts.iter().take(MOST_PARTS_DRAWN);
        if drawn_parts.any(|part| part.style().has_views) {
            self.show_view_switch(ui, cx, position);
        }
    }

    /// A button that leads to the view which is not on show.
    fn show_view_switch(&mut self, ui: &mut Ui, cx: &Cx, position: &Position) {
        let is_on_board = match self.view {
            Some(view) => view == View::Board,
            None => position.parts.len() == 1,
        };
        let (text, other_view) = if is_on_board {
            (msg!("view-heaps"), View::Heaps)
        } else {
            (msg!("view-board"), View::Board)
        };
        if button(text).quiet().clicked(ui, cx) {
            self.view = Some(other_view);
            self.game_board = GameBoard::default();
        }
    }
}
