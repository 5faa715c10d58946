//! Setting up one of a draft's positions on a board.

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap};
use crate::app::widgets::gallery::{Gallery, another_heap};
use crate::app::widgets::game_board::{BoardAction, BoardSetup, GameBoard};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::files::ron_tree::RonPath;
use crate::games::gallery::GalleryEntry;
use crate::lesson::draft::{Draft, WrittenBoard};
use crate::play::Match;
use crate::rules::{Convention, Position};
use crate::text::{Msg, msg};

/// The board of whichever position is being edited.
#[derive(Default)]
pub(super) struct BoardEditor {
    written: Option<WrittenBoard>,
    /// No move is made in it. It is there for its picture and its analysis.
    game: Option<Match>,
    widget: GameBoard,
    games: Gallery,
    games_to_add: Gallery,
}

impl BoardEditor {
    /// Takes up the position at `path`. Returns whether one is written there, right or wrong.
    pub(super) fn follow(&mut self, ui: &Ui, draft: &Draft, path: &RonPath) -> bool {
        let written = draft.board_at(path);
        if written != self.written {
            let game_of =
                |board: &WrittenBoard| Some(Match::new(board.position()?, board.side, None));
            self.game = written.as_ref().and_then(game_of);
            self.written = written;
        }
        if let Some(game) = &mut self.game {
            let may_reply = false;
            let is_busy = game.tick(ui.input(|input| input.time), may_reply);
            widgets::keep_polling(ui.ctx(), is_busy);
        }
        self.written.is_some()
    }

    /// Who wins, and how.
    pub(super) fn verdict(&self) -> Option<Msg> {
        let now = self.game.as_ref()?.now();
        let analysis = now.analysis()?;
        let verdict = msg!("sentence", text = analysis.known()?.verdict());
        let mut moves = analysis.moves_for(now.player);
        let Some(first) = moves.next() else {
            return Some(verdict);
        };
        let play = now.position.describe(first).words;
        Some(
            verdict.then(if analysis.complete && moves.next().is_none() {
                msg!("teach-only-move", play)
            } else {
                msg!("teach-some-move", play)
            }),
        )
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, draft: &mut Draft, path: &RonPath) {
        let position = self.game.as_ref().map(|game| game.now().position.clone());
        let changed = layout::top(ui, "game", QUIET_HEIGHT + gap::TINY, |ui| {
            layout::from_left(ui, |ui| self.show_controls(ui, cx, position.as_ref()))
        });
        let edited = layout::above(ui, "board", gap::TINY, |ui| self.show_board(ui, cx));
        let chosen = self.show_galleries(ui, cx, position);
        if let Some(position) = changed.or(edited).or(chosen) {
            draft.set_position(path, &position);
        }
    }

    /// Returns the position under another convention, if one was chosen.
    fn show_controls(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        position: Option<&Position>,
    ) -> Option<Position> {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let title = position.map_or_else(|| msg!("gallery-title"), Position::title);
        let games = button(title).named(msg!("choose-game")).quiet().opener();
        let games = games.selected(position.is_none());
        let width = games.measure(ui, cx).min(ui.available_width() / 2.0);
        if games.width(width).clicked(ui, cx) {
            self.games.open();
        }
        let position = position?;
        let convention = button(position.convention.name()).named(msg!("choose-convention"));
        let conventions = || Vec::from(Convention::BOTH.map(|choice| (choice.name(), choice)));
        let chosen = convention.quiet().menu(ui, cx, conventions);
        if button(msg!("add-game")).quiet().clicked(ui, cx) {
            self.games_to_add.open();
        }
        Some(position.clone().under(chosen?))
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Position> {
        let Some(game) = &self.game else {
            let help = match self.written {
                Some(_) => msg!("teach-no-board"),
                None => msg!("teach-first-choose"),
            };
            Words::of(cx, &help).aside().show(ui, cx);
            return None;
        };
        let setup = BoardSetup {
            view: self.written.as_ref().and_then(|board| board.view),
            live: true,
            editing: true,
            ..BoardSetup::of(game)
        };
        match self.widget.show(ui, cx, setup)? {
            BoardAction::Edit(edited) => Some(edited),
            BoardAction::Play(_) => None,
        }
    }

    fn show_galleries(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        position: Option<Position>,
    ) -> Option<Position> {
        let example_of = |entry: &GalleryEntry| Some(entry.example.clone());
        if let Some(example) = self
            .games
            .show(ui, cx, &msg!("gallery-title"), Vec::new, example_of)
        {
            return Some(example);
        }
        let mut sum = position?;
        let part_of = |entry: &GalleryEntry| entry.example.parts.last().cloned();
        let leading = || Vec::from_iter(another_heap(&sum));
        let part = self
            .games_to_add
            .show(ui, cx, &msg!("add-game"), leading, part_of)?;
        sum.parts.push(part);
        if !sum.is_sound() {
            cx.emit(Command::Tell(msg!("loopy-partizan")));
            return None;
        }
        Some(sum)
    }
}
