//! A game on its board: the move under the pointer, the last move, and typed amounts.

mod input;
mod labels;
mod preview;
mod seats;
mod setup;
mod sketch;

use egui::{Pos2, Ui, vec2};

pub use setup::BoardSetup;

use super::board::{self, BoardInput, BoardWidget};
use super::layout;
use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::figure::Motion;
use crate::play::Match;
use crate::rules::{MOST_PARTS_DRAWN, Move, Position};
use crate::text::{Msg, msg};
use input::MoveInput;
use labels::PlacedLabels;
use preview::MovePreview;
use seats::SeatRow;
use sketch::CanvasStroke;

/// In the figure's units: how far the number of a winning move may stand outside the board.
const ROOM_FOR_MARKS: f32 = 0.22;
/// The computer's moves are animated slowly, since nobody knew that they were coming.
const OWN_MOVE_SECONDS: f32 = 0.3;
const COMPUTERS_MOVE_SECONDS: f32 = 0.55;

/// What the user has done on the board, for its owner to carry out.
pub enum BoardAction {
    Play(Move),
    /// The position after an edit.
    Edit(Position),
}

/// The widget on which every game is played and edited. It never changes the game itself.
#[derive(Default)]
pub struct GameBoard {
    board: BoardWidget,
    input: MoveInput,
    preview: MovePreview,
    /// The index of the ply that was last shown, to tell a move from any other change.
    shown_ply: usize,
}

impl GameBoard {
    /// Fills `ui` with the board, and under it the players and the rule or what forbids the last
    /// pick.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, setup: BoardSetup) -> Option<BoardAction> {
        layout::rest(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.show_parts(ui, cx, setup)
        })
    }

    /// The height of what stands under the board, in a `ui` of this width.
    pub fn height_below(&self, ui: &Ui, cx: &mut Cx, setup: BoardSetup) -> f32 {
        let rule = Words::of(cx, &setup.position().rule()).aside();
        self.controls_height(setup) + SeatRow::lay_out(ui, cx, rule).height()
    }

    fn controls_height(&self, setup: BoardSetup) -> f32 {
        if self.input.needs_controls(setup) {
            CONTROL_HEIGHT + gap::TINY
        } else {
            0.0
        }
    }

    fn show_parts(&mut self, ui: &mut Ui, cx: &mut Cx, setup: BoardSetup) -> Option<BoardAction> {
        let position = setup.position();
        self.input.forget_stale(setup);
        let caption = self.caption(cx, setup);
        let mut seat_row = SeatRow::lay_out(ui, cx, caption);
        if let Some(picked) = setup.picked {
            let words = Words::of(cx, &position.describe(picked).words.capital());
            seat_row.replace_caption(ui, cx, words.size(text::CONTROL).bold().tight());
        }
        let controls_height = self.controls_height(setup);
        let frame = layout::fill(ui, controls_height + seat_row.height()).shrink(gap::HAIR);

        let mut figure = setup.figure(frame.size());
        let to_screen = board::fitting(&figure, frame, ROOM_FOR_MARKS);
        let touch = self
            .board
            .sense_through(ui, cx, frame, to_screen, &figure, setup.live);
        let labels = PlacedLabels::lay_out(ui, &figure, frame, to_screen, setup);
        let stroke = CanvasStroke::find(&figure, &touch, setup);
        if let Some(stroke) = &stroke {
            stroke.draw(&mut figure);
        }
        let selection = self.input.selection(position);
        if let Some(selection) = &selection {
            selection.draw(&mut figure);
        }
        if let Some(tag) = self.preview.draw(ui, &mut figure, touch.pointed, setup) {
            board::tag(ui, cx, touch.to_screen * tag.over, &tag.text);
        }

        let controls = vec2(ui.available_width(), controls_height);
        let action = layout::block(ui, controls, |ui| {
            if let Some(stroke) = stroke {
                stroke.edited(position).map(BoardAction::Edit)
            } else if setup.editing {
                position.edited(touch.picked?).map(BoardAction::Edit)
            } else {
                let chosen = self.input.take(ui, cx, touch.picked, selection, setup);
                chosen.map(BoardAction::Play)
            }
        });
        let seats = seat_row.show(ui, cx, setup);
        let motion = self.motion(setup.game, seats, &touch);
        self.board.paint_with(ui, cx, figure, &touch, motion);
        labels.show(ui, cx).map(BoardAction::Play).or(action)
    }

    fn caption(&self, cx: &Cx, setup: BoardSetup) -> Words {
        if let Some(rule) = self.input.refusal() {
            Words::of(cx, rule).size(text::CONTROL).bold()
        } else if setup.editing {
            Words::of(cx, &editing_help(setup.position())).aside()
        } else if setup.frame.is_some() {
            Words::of(cx, &msg!("playback-frame")).aside()
        } else if setup.states_rule {
            Words::of(cx, &setup.position().rule()).aside()
        } else {
            Words::plain(String::new())
        }
    }

    /// How to show a change that begins in this frame. What a move takes goes to its player's seat.
    fn motion(&mut self, game: &Match, seats: Option<[Pos2; 2]>, touch: &BoardInput) -> Motion {
        let is_move = game.cursor() == self.shown_ply + 1;
        self.shown_ply = game.cursor();
        let mover = game.now().player.opponent();
        let seconds = if is_move && !game.is_human(mover) {
            COMPUTERS_MOVE_SECONDS
        } else {
            OWN_MOVE_SECONDS
        };
        let seat = seats.filter(|_| is_move).map(|seats| seats[mover as usize]);
        Motion {
            seconds,
            taker: seat.map(|seat| touch.to_screen.inverse() * seat),
        }
    }
}

fn editing_help(position: &Position) -> Msg {
    let mut drawn = position.parts.iter().take(MOST_PARTS_DRAWN);
    let own_help = drawn.find_map(|part| part.editing_help());
    own_help.unwrap_or_else(|| msg!("editing-help"))
}
