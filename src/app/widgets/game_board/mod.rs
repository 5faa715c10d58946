//! A game on its board: the move under the pointer, the last move, and typed amounts.

mod input;
mod preview;
mod setup;
mod sketch;

use egui::{Rect, Ui, vec2};

pub use setup::BoardSetup;

use super::board::{self, BoardInput, BoardWidget};
use super::cut_bottom;
use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::figure::Figure;
use crate::play::Match;
use crate::rules::{MOST_PARTS_DRAWN, Move, Position};
use crate::text::{Msg, msg};
use input::MoveInput;
use preview::{MovePreview, MoveTag};
use sketch::CanvasStroke;

const LOWEST_CAPTION: f32 = 26.0;
/// The room that a tag needs over what it names.
const TAG_ROOM: f32 = 22.0;
/// The computer's moves are animated slowly, since nobody knew that they were coming.
const OWN_MOVE_SECONDS: f32 = 0.2;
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
}

impl GameBoard {
    /// Fills `rect` with the board, and under it the rule or what forbids the last pick.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        setup: BoardSetup,
    ) -> Option<BoardAction> {
        let position = setup.position();
        self.input.forget_stale(setup);
        let caption = self
            .caption(cx, setup)
            .centred()
            .lay_out(ui, cx, rect.width());
        let caption_room = cut_bottom(&mut rect, caption.size.y.max(LOWEST_CAPTION) + gap::TINY);
        let mut controls = None;
        if self.input.needs_controls(setup) {
            controls = Some(cut_bottom(&mut rect, CONTROL_HEIGHT + gap::SMALL));
        }
        let frame = rect.shrink2(vec2(0.0, gap::SMALL));

        let mut figure = setup.figure(frame.size());
        let touch = self.board.sense(ui, cx, frame, &figure, setup.live);
        let stroke = CanvasStroke::find(&figure, &touch, setup);
        if let Some(stroke) = &stroke {
            stroke.draw(&mut figure);
        }
        let selection = self.input.selection(position);
        if let Some(selection) = &selection {
            selection.draw(&mut figure);
        }
        let tag = self.preview.draw(ui, &mut figure, touch.pointed, setup);
        let top = self.paint(ui, cx, figure, &touch, setup.game);
        if let Some(tag) = tag {
            show_tag(ui, cx, frame, top, &touch, &tag);
        }
        let corner = caption_room.left_center() - vec2(0.0, caption.size.y / 2.0);
        caption.show(ui, cx, corner);

        if let Some(stroke) = stroke {
            stroke.edited(position).map(BoardAction::Edit)
        } else if setup.editing {
            position.edited(touch.picked?).map(BoardAction::Edit)
        } else {
            let picked = touch.picked;
            let chosen = self.input.take(ui, cx, controls, picked, selection, setup);
            chosen.map(BoardAction::Play)
        }
    }

    fn caption(&self, cx: &Cx, setup: BoardSetup) -> Words {
        if let Some(rule) = self.input.refusal() {
            Words::of(cx, rule).size(text::CONTROL).bold()
        } else if setup.editing {
            Words::of(cx, &editing_help(setup.position())).aside()
        } else {
            Words::of(cx, &setup.position().rule()).aside()
        }
    }

    /// Returns the y of the figure's top on screen.
    fn paint(&mut self, ui: &Ui, cx: &Cx, figure: Figure, touch: &BoardInput, game: &Match) -> f32 {
        let last_mover = game.now().player.opponent();
        let seconds = if game.cursor() > 0 && !game.is_human(last_mover) {
            COMPUTERS_MOVE_SECONDS
        } else {
            OWN_MOVE_SECONDS
        };
        let top = (touch.to_screen * figure.bounds()).top();
        self.board.paint(ui, cx, figure, touch, seconds);
        top
    }
}

fn editing_help(position: &Position) -> Msg {
    let mut drawn = position.parts.iter().take(MOST_PARTS_DRAWN);
    let own_help = drawn.find_map(|part| part.editing_help());
    own_help.unwrap_or_else(|| msg!("editing-help"))
}

/// Above the whole figure a tag hides nothing, so it goes there if there is room.
fn show_tag(ui: &Ui, cx: &Cx, frame: Rect, figure_top: f32, touch: &BoardInput, tag: &MoveTag) {
    let over = touch.to_screen * tag.over;
    let top = figure_top.max(frame.top() + TAG_ROOM).min(over.top());
    board::tag(ui, cx, frame, over.with_min_y(top), &tag.text);
}
