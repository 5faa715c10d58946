//! What the owner of a board decides about it, and the figure that follows from that.

use egui::Vec2;

use crate::figure::{Emphasis, Figure, Mark};
use crate::lesson::MoveLabel;
use crate::play::Match;
use crate::rules::{Move, Position, View};
use crate::scene::{Aid, Aids, Scene};
use crate::text::Msg;

/// A game, and how its board is to be shown in this frame.
#[derive(Clone, Copy)]
pub struct BoardSetup<'a> {
    pub game: &'a Match,
    pub aids: Aids,
    pub view: Option<View>,
    /// Whether it answers to the pointer and the keyboard.
    pub live: bool,
    /// Whether a click changes the position, in place of making a move.
    pub editing: bool,
    /// Whether the game's rule stands under it.
    pub states_rule: bool,
    /// What an explanation or a hint points at.
    pub lit: &'a [Mark],
    /// A picture from an explanation, which stands in the board's place.
    pub frame: Option<&'a Figure>,
    /// While presenting: how many of the figure's reveals are on show.
    pub reveals: Option<usize>,
    /// A move to preview without the pointer.
    pub picked: Option<&'a Move>,
    /// While presenting: the labels by which moves are called out.
    pub labels: &'a [MoveLabel],
    /// What Left and Right are called, if not the usual.
    pub names: Option<&'a [Msg; 2]>,
}

impl<'a> BoardSetup<'a> {
    /// A board that is only looked at, with no aids.
    pub fn of(game: &'a Match) -> Self {
        Self {
            game,
            aids: Aids::default(),
            view: None,
            live: false,
            editing: false,
            states_rule: true,
            lit: &[],
            frame: None,
            reveals: None,
            picked: None,
            labels: &[],
            names: None,
        }
    }

    /// The position on the board.
    pub(super) fn position(&self) -> &'a Position {
        &self.game.now().position
    }

    /// Whether moves are being made on it, or have been.
    pub(super) fn is_played(&self) -> bool {
        !self.editing && (self.live || self.game.cursor() > 0 || self.game.awaits_computer())
    }

    /// The board as it is shown, without the move under the pointer.
    pub fn figure(&self, frame: Vec2) -> Figure {
        if self.editing {
            let scene = Scene {
                view: self.view,
                editing: true,
                ..Scene::of(self.position())
            };
            return scene.draw(frame);
        }
        if let Some(picture) = self.frame {
            // Its places need not be those of the position, so no move can be made on it.
            let mut figure = picture.clone();
            figure.areas.clear();
            return figure;
        }
        let scene = Scene {
            view: self.view,
            ..self.game.scene(self.aids)
        };
        let mut figure = scene.draw(frame);
        // The buttons stay while the computer moves, or they would blink at every turn.
        if !self.live && !self.game.awaits_computer() {
            figure.still_buttons();
        }
        figure.emphasise(self.game.now().marks_of_last_move(), Emphasis::Last);
        if self.aids.has(Aid::Moves) && self.lit.is_empty() {
            self.mark_winning_moves(&mut figure);
        }
        figure.keep_reveals(self.reveals.unwrap_or(usize::MAX));
        figure.emphasise(self.lit, Emphasis::Look);
        figure
    }

    fn mark_winning_moves(&self, figure: &mut Figure) {
        let now = self.game.now();
        if let Some(analysis) = now.analysis() {
            figure.mark_winning(&analysis.marks_of_moves(&now.position, now.player));
        }
    }
}
