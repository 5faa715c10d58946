//! The toolbar's layout, and its controls for choosing the game and the position.

use egui::{Align, Rect, Ui};

use super::SandboxScreen;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::{self, button, cut_top};
use crate::games::REGISTRY;
use crate::rules::{Part, Position};
use crate::text::{Msg, msg};

/// A narrower toolbar has the players' controls in a second row.
const NARROWEST_IN_ONE_ROW: f32 = 960.0;
/// The players' three menus, with the gaps between them.
const PLAYER_CONTROLS_WIDTH: f32 = 474.0;
const GAME_MENU_WIDTH: f32 = 176.0;
const ADD_MENU_WIDTH: f32 = 92.0;

impl SandboxScreen {
    /// Takes its room from the top of `rect`.
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let mut position_row = cut_top(rect, CONTROL_HEIGHT);
        let players_row;
        if rect.width() < NARROWEST_IN_ONE_ROW {
            let below = cut_top(rect, CONTROL_HEIGHT + gap::SMALL);
            players_row = below.with_min_y(position_row.bottom() + gap::SMALL);
        } else {
            players_row = position_row.with_min_x(position_row.right() - PLAYER_CONTROLS_WIDTH);
            position_row = position_row.with_max_x(players_row.left() - gap::SMALL);
        }
        widgets::row(ui, position_row, "position", Align::Min, |ui| {
            self.show_position_controls(ui, cx);
        });
        widgets::row(ui, players_row, "players", Align::Min, |ui| {
            self.show_player_controls(ui, cx);
        });
        self.field.show_note(ui, cx, rect);
    }

    fn show_position_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let position = self.game.now().position.clone();
        let games = button(position.title())
            .named(msg!("choose-game"))
            .width(GAME_MENU_WIDTH);
        if let Some(example) = games.menu(ui, cx, game_menu) {
            cx.emit(Command::Explore(Position {
                convention: position.convention,
                ..example
            }));
        }

        let field_width = ui.available_width() - (ADD_MENU_WIDTH + gap::SMALL);
        if let Some(entered) = self.field.show(ui, cx, &position, field_width) {
            self.replace(entered.position, entered.origin);
        }

        let add = button(msg!("add")).width(ADD_MENU_WIDTH);
        if let Some(part) = add.menu(ui, cx, || part_menu(&position)) {
            let mut sum = position;
            sum.parts.push(part);
            if sum.is_sound() {
                self.edit(sum);
            } else {
                cx.emit(Command::Tell(msg!("loopy-partizan")));
            }
        }
    }
}

/// An example of each game.
fn game_menu() -> Vec<(Msg, Position)> {
    REGISTRY
        .iter()
        .filter_map(|game| game.example().ok())
        .map(|example| (example.title(), example))
        .collect()
}

/// What can be added to `position`: a copy of its last part if that is a heap, or a part of any
/// game.
fn part_menu(position: &Position) -> Vec<(Msg, Part)> {
    let mut items = Vec::new();
    if let Some(last) = position.parts.last()
        && last.is_heap()
    {
        items.push((msg!("add-heap"), last.clone()));
    }
    for (title, mut example) in game_menu() {
        if let Some(part) = example.parts.pop() {
            items.push((title, part));
        }
    }
    items
}
