//! The toolbar's layout, and its controls for choosing the game and the position.

use egui::Ui;

use super::SandboxScreen;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::gallery::another_heap;
use crate::app::widgets::{button, layout};
use crate::games::gallery::GalleryEntry;
use crate::rules::Position;
use crate::text::msg;

/// The button is as wide for most games, so that the field stays put while one is typed.
const NARROWEST_GAME_BUTTON: f32 = 168.0;
/// A narrower toolbar gives its buttons their short names.
const NARROWEST_WITH_FULL_NAMES: f32 = 1150.0;

impl SandboxScreen {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let position = self.game.now().position.clone();
        layout::from_left(ui, |ui| self.show_controls(ui, cx, &position));
        self.show_games(ui, cx, &position);
        self.show_games_to_add(ui, cx, position);
    }

    fn show_controls(&mut self, ui: &mut Ui, cx: &mut Cx, position: &Position) {
        let in_full = ui.available_width() >= NARROWEST_WITH_FULL_NAMES;
        let games = button(position.title()).named(msg!("choose-game")).opener();
        let width = games.measure(ui, cx).max(NARROWEST_GAME_BUTTON);
        if games.width(width).clicked(ui, cx) {
            self.games.open();
        }

        let add = button(if in_full {
            msg!("add-game")
        } else {
            msg!("add")
        })
        .named(msg!("add-game"));
        let convention = self.convention_button();
        let players = self.players_button(in_full);
        let after_field: f32 = [&add, &convention, &players]
            .map(|control| control.measure(ui, cx) + gap::SMALL)
            .iter()
            .sum();
        let field_width = ui.available_width() - after_field;
        if let Some(entered) = self.field.show(ui, cx, position, field_width) {
            self.replace(entered.position, entered.origin);
        }
        if add.clicked(ui, cx) {
            self.games_to_add.open();
        }
        self.show_convention_menu(ui, cx, convention);
        self.show_players_menu(ui, cx, players);
    }

    fn show_games(&mut self, ui: &Ui, cx: &mut Cx, position: &Position) {
        let example_of = |entry: &GalleryEntry| Some(entry.example.clone());
        let title = msg!("gallery-title");
        if let Some(example) = self.games.show(ui, cx, &title, Vec::new, example_of) {
            cx.emit(Command::Explore(example.under(position.convention)));
        }
    }

    fn show_games_to_add(&mut self, ui: &Ui, cx: &mut Cx, mut sum: Position) {
        let part_of = |entry: &GalleryEntry| entry.example.parts.last().cloned();
        let leading = || Vec::from_iter(another_heap(&sum));
        let title = msg!("add-game");
        let Some(part) = self.games_to_add.show(ui, cx, &title, leading, part_of) else {
            return;
        };
        sum.parts.push(part);
        if sum.is_sound() {
            self.edit(sum);
        } else {
            cx.emit(Command::Tell(msg!("loopy-partizan")));
        }
    }
}
