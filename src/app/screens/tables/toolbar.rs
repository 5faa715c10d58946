//! Choosing what to tabulate: the game, the range of its numbers, and whether misère play too.

use egui::{Response, Ui};

use super::TablesScreen;
use super::tabulating::{RangeUpdate, ToolbarField};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Button, button, layout};
use crate::figure::Ink;
use crate::games::gallery::GalleryEntry;
use crate::games::split_head;
use crate::tables::{Family, with_blanks, without_last_blanks};
use crate::text::{Msg, msg};

const NARROWEST_GAME_BUTTON: f32 = 180.0;
const NARROWEST_GAME_FIELD: f32 = 80.0;
/// More can be typed as blanks.
const MOST_HEAPS_IN_MENU: usize = 8;
const FROM_WIDTH: f32 = 64.0;
const TO_WIDTH: f32 = 104.0;
/// Those two fields, with their labels and gaps.
const RANGE_WIDTH: f32 = FROM_WIDTH + TO_WIDTH + 92.0;

impl TablesScreen {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.show_game_button(ui, cx);

        let twin = button(msg!("beside-misere")).selected(self.with_twin);
        let heaps = self.heaps_button();
        let reserved =
            RANGE_WIDTH + 2.0 * gap::SMALL + twin.measure(ui, cx) + heaps.measure(ui, cx);
        let width = (layout::room(ui).x - reserved).max(NARROWEST_GAME_FIELD);
        let game = widgets::field(ui, cx, &mut self.game, &msg!("table-game"), width);
        if game.changed() {
            self.read_game(cx, RangeUpdate::KeepIfSuited);
        }

        if let Some(count) = heaps.menu(ui, cx, || heap_counts().collect()) {
            self.game = with_blanks(without_last_blanks(&self.tabulated_game), count);
            self.read_game(cx, RangeUpdate::KeepIfSuited);
        }

        let from = labelled_field(ui, cx, &mut self.from, &msg!("table-from"), FROM_WIDTH);
        let to = labelled_field(ui, cx, &mut self.to, &msg!("table-to"), TO_WIDTH);
        if from.changed() || to.changed() {
            // A game that is still being read must not undo what has just been typed.
            self.range_update = RangeUpdate::Keep;
            self.tabulate();
        }

        if layout::from_right(ui, |ui| twin.clicked(ui, cx)) {
            self.with_twin = !self.with_twin;
            self.tabulate();
            // Where only one fits, it is the twin that was asked for.
            self.tables.bring_twin_to_front();
        }

        if let Some(error) = &self.error {
            let field = match error.field {
                // The editor shows the errors of its own rule.
                ToolbarField::Game if self.is_editing && self.shows_edited_rule() => return,
                ToolbarField::Game => game,
                ToolbarField::From => from,
                ToolbarField::To => to,
            };
            let words = Words::of(cx, &error.cause).size(text::CONTROL);
            widgets::note_under(&field, cx, &words);
        }
    }

    /// It is enabled if the game may have any count of numbers.
    fn heaps_button(&self) -> Button {
        let family = self.main_run().map(|run| &run.extent.family);
        let count = family.map_or(1, |family| family.arity);
        let text = without_last_blanks(&self.tabulated_game);
        let takes_more = family.is_some_and(Family::takes_any_count)
            && split_head(text).is_some_and(|(_, body)| body.trim().is_empty());
        button(msg!("table-heap-count", n = count))
            .named(msg!("table-choose-heaps"))
            .opener()
            .enabled(takes_more)
    }

    fn show_game_button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let name = msg!("table-choose-game");
        let title = match self.main_run() {
            Some(run) => run.extent.family.sample.title(),
            None => name.clone(),
        };
        let opener = button(title).named(name.clone()).opener();
        let width = opener.measure(ui, cx).max(NARROWEST_GAME_BUTTON);
        if opener.width(width).clicked(ui, cx) {
            self.gallery.open();
        }
        if let Some(game) = self.gallery.show(ui, cx, &name, Vec::new, tabulated_game) {
            self.is_editing = false;
            self.game = game;
            self.read_game(cx, RangeUpdate::Reset);
        }
    }
}

fn heap_counts() -> impl Iterator<Item = (Msg, usize)> {
    (1..=MOST_HEAPS_IN_MENU).map(|n| (msg!("table-heap-count", n), n))
}

/// The game in the notation, without its numbers. `None` if it has no table.
fn tabulated_game(entry: &GalleryEntry) -> Option<String> {
    if entry.game.sizes.is_none() || !entry.example.is_impartial() {
        return None;
    }
    Some(entry.example.parts.first()?.head())
}

fn labelled_field(ui: &mut Ui, cx: &Cx, typed: &mut String, name: &Msg, width: f32) -> Response {
    widgets::label(ui, cx, name, style::regular(text::SMALL), Ink::Muted);
    widgets::field(ui, cx, typed, name, width)
}
