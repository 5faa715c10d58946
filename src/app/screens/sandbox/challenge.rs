//! "Try to beat it": the learner's game against a strategy, beside what the strategy says.

use egui::{Rect, Ui, Vec2, vec2};

use super::cards;
use super::history::{SMALL_BOARD, name_of_ply};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::game_board::{BoardSetup, GameBoard};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{
    self, Callout, Ending, button, is_back_pressed, keep_polling, layout, reasons, thumbnail, turns,
};
use crate::play::Challenge;
use crate::scene::{Aid, Aids};
use crate::text::msg;

/// The idea gets smaller type before it takes more of the column's height than this.
const IDEA_SHARE: f32 = 0.3;
/// A narrower column has no small boards beside the moves.
const NARROWEST_WITH_BOARDS: f32 = 340.0;
/// The room for who has won, and for the buttons under that.
const ENDING_HEIGHT: f32 = 100.0;
/// What the strategy may point at. Other aids would show the solver's moves, which need not be its.
const AIDS_ALLOWED: [Aid; 3] = [Aid::Groups, Aid::Values, Aid::Xor];

/// A challenge, with a board of its own.
pub struct ChallengeView {
    pub challenge: Challenge,
    board: GameBoard,
    /// `None` before the first frame.
    scrolled_for: Option<MovesInRoom>,
}

/// All that moves the latest entry of the list of moves.
#[derive(Clone, Copy, PartialEq)]
struct MovesInRoom {
    cursor: usize,
    height: f32,
    room: Vec2,
}

impl ChallengeView {
    pub fn new(challenge: Challenge) -> Self {
        Self {
            challenge,
            board: GameBoard::default(),
            scrolled_for: None,
        }
    }

    /// Returns whether the user wants to go back.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        turns::obey_undo_keys(ui, &mut self.challenge.game);
        let is_busy = self.challenge.tick(ui.input(|input| input.time));
        keep_polling(ui.ctx(), is_busy);

        let mut leaves = is_back_pressed(ui);
        cards::banner(ui, cx, &msg!("beat-banner"), |ui| {
            leaves |= button(msg!("go-back")).id("beat back").clicked(ui, cx);
        });
        cards::beside_reason(ui, cx, |ui, cx| {
            self.show_board(ui, cx);
            layout::from_left(ui, |ui| self.show_footer(ui, cx));
        });
        leaves |= cards::reason(ui, cx, |ui, cx| self.show_column(ui, cx));
        leaves
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let game = &self.challenge.game;
        let wanted = Aids::default().explaining(&game.now().position);
        let aids = AIDS_ALLOWED.into_iter().filter(|&aid| wanted.has(aid));
        let setup = BoardSetup {
            aids: aids.collect(),
            view: game.view(),
            live: game.awaits_human(),
            lit: self.challenge.marks(),
            ..BoardSetup::of(game)
        };
        if let Some(chosen) = cards::bare_board(ui, cx, &mut self.board, setup) {
            self.challenge.game.play(&chosen);
            ui.ctx().request_repaint();
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, cx: &Cx) {
        turns::undo_and_redo(ui, cx, &mut self.challenge.game);
        if button(msg!("restart")).quiet().clicked(ui, cx) {
            self.challenge.game.rewind(0);
        }
    }

    /// The idea and the ending stay put, and the moves scroll between them. Returns whether the
    /// user wants to go back.
    fn show_column(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        ui.add_space(gap::SMALL);
        let tallest = layout::room(ui).y * IDEA_SHARE;
        widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
            let room = vec2(ui.available_width(), tallest);
            let page = reasons::idea_words(cx, &self.challenge.idea).fit(ui, cx, room);
            page.place(ui, cx);
        });
        let game = &self.challenge.game;
        let winner = game.now().winner();
        let has_held = winner.map(|winner| !game.is_human(winner));
        let reserved = has_held.map_or(gap::TINY, |_| ENDING_HEIGHT);
        layout::above(ui, "moves", reserved, |ui| self.show_moves(ui, cx));
        has_held.is_some_and(|has_held| self.show_ending(ui, cx, has_held))
    }

    fn show_moves(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let room = layout::room(ui);
        let cursor = self.challenge.game.cursor();
        layout::scroll(ui, "challenge", |ui| {
            ui.set_width(room.x - gap::MEDIUM);
            if cursor == 0 {
                self.show_invitation(ui, cx);
                return;
            }
            for index in 1..cursor {
                self.show_move(ui, cx, index);
            }
            let latest = widgets::announced(ui, |ui| self.show_move(ui, cx, cursor));
            let moves = MovesInRoom {
                cursor,
                height: ui.min_rect().height().round(),
                room,
            };
            if self.scrolled_for.replace(moves) != Some(moves) {
                layout::scroll_to_start_of(ui, latest, room.y);
            }
        });
    }

    fn show_invitation(&self, ui: &mut Ui, cx: &mut Cx) {
        let game = &self.challenge.game;
        let invitation = if !game.awaits_human() {
            msg!("beat-wait")
        } else if game.now().is_drawn() {
            msg!("beat-draw")
        } else {
            msg!("beat-begin")
        };
        Words::of(cx, &invitation).aside().show(ui, cx);
    }

    /// The move that led to the ply at `index`, and how the strategy gave it. Returns where it is.
    fn show_move(&self, ui: &mut Ui, cx: &mut Cx, index: usize) -> Rect {
        let game = &self.challenge.game;
        let has_board = ui.available_width() >= NARROWEST_WITH_BOARDS;
        let entry = ui.horizontal_top(|ui| {
            if has_board {
                let (_, frame) = ui.allocate_space(SMALL_BOARD);
                thumbnail::of_ply(ui.painter(), cx, frame.shrink(gap::HAIR), game, index);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = gap::HAIR;
                let name = Words::of(cx, &name_of_ply(game, index));
                name.size(text::SMALL).bold().tight().show(ui, cx);
                if let Some(comment) = self.challenge.comment_on(index) {
                    let words = Words::of(cx, comment).size(text::CONTROL);
                    words.tight().show(ui, cx);
                }
            });
        });
        entry.response.rect
    }

    /// Returns whether the user wants to go back.
    fn show_ending(&mut self, ui: &mut Ui, cx: &mut Cx, has_held: bool) -> bool {
        widgets::divider(ui, cx);
        ui.add_space(gap::TINY);
        widgets::announced(ui, |ui| {
            if has_held {
                widgets::moment(ui, cx, Ending::Setback, &msg!("beat-held"), text::LARGE);
            } else {
                widgets::moment(ui, cx, Ending::Success, &msg!("you-win"), text::LARGE);
            }
        });
        layout::row(ui, CONTROL_HEIGHT, |ui| {
            if button(msg!("beat-again")).primary(true).clicked(ui, cx) {
                self.challenge.game.rewind(0);
                ui.ctx().request_repaint();
            }
            button(msg!("go-back")).id("beat end").clicked(ui, cx)
        })
    }
}
