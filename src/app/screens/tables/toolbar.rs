//! Choosing the game to tabulate, and the range of its numbers.

use egui::Ui;

use super::TablesScreen;
use super::tabulating::RangeUpdate;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::{self, button};
use crate::figure::Ink;
use crate::games::{REGISTRY, rule_head};
use crate::text::{Msg, msg};

const GAME_MENU_WIDTH: f32 = 196.0;
const FROM_WIDTH: f32 = 64.0;
const TO_WIDTH: f32 = 112.0;
/// Those two fields, with their labels and gaps.
const RANGE_WIDTH: f32 = 290.0;

impl TablesScreen {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, cx: &Cx) {
        self.show_game_menu(ui, cx);

        let width = ui.available_width() - RANGE_WIDTH;
        if widgets::field(ui, cx, &mut self.game, &msg!("table-game"), width).changed() {
            self.read_game(cx, RangeUpdate::KeepIfSuited);
        }

        let from_changed = labelled_field(ui, cx, &mut self.from, &msg!("table-from"), FROM_WIDTH);
        let to_changed = labelled_field(ui, cx, &mut self.to, &msg!("table-to"), TO_WIDTH);
        if from_changed || to_changed {
            // A game that is still being read must not undo what has just been typed.
            self.range_update = RangeUpdate::Keep;
            self.tabulate();
        }
    }

    fn show_game_menu(&mut self, ui: &mut Ui, cx: &Cx) {
        let title = match self.main_run() {
            Some(run) => run.extent.family.sample.title(),
            None => msg!("choose-game"),
        };
        let games = button(title)
            .named(msg!("choose-game"))
            .width(GAME_MENU_WIDTH);
        if let Some(game) = games.menu(ui, cx, || game_menu(cx)) {
            self.is_editing = false;
            self.game = game;
            self.read_game(cx, RangeUpdate::Reset);
        }
    }
}

/// The built-in games that have a table, and then the user's own rules, each with its notation.
fn game_menu(cx: &Cx) -> Vec<(Msg, String)> {
    let mut items = Vec::new();
    for game in REGISTRY.iter() {
        if game.sizes.is_some()
            && let Ok(example) = game.example()
            && example.is_impartial()
            && let Some(part) = example.parts.first()
        {
            items.push((game.title(), part.head()));
        }
    }
    for name in cx.rulebook.get().rules.keys() {
        items.push((Msg::Raw(name.clone()), rule_head(name)));
    }
    items
}

/// Returns whether the text has changed.
fn labelled_field(ui: &mut Ui, cx: &Cx, typed: &mut String, name: &Msg, width: f32) -> bool {
    widgets::label(ui, cx, name, style::regular(text::SMALL), Ink::Muted);
    widgets::field(ui, cx, typed, name, width).changed()
}
