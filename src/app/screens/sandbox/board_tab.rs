//! The board, with whose turn it is above it, a plot or a strip with it, and its history below.

use egui::{Ui, Vec2, vec2};

use super::outcome_strip::OutcomeStrip;
use super::{SandboxScreen, cards};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap};
use crate::app::widgets::game_board::{BoardAction, BoardSetup, GameBoard};
use crate::app::widgets::reasons::Highlight;
use crate::app::widgets::{button, layout};
use crate::play::Level;
use crate::rules::{Chart, MOST_PARTS_DRAWN, Position, View};
use crate::scene::{Aids, Scene};
use crate::tables::Survey;
use crate::text::msg;

/// The share of the width that a plot takes from the board, and the least that it is worth.
const PLOT_SHARE: f32 = 0.47;
const SMALLEST_PLOT: Vec2 = vec2(330.0, 400.0);
/// A board has a plot beside it if it keeps this share of its scale, or this many points to a unit.
const LEAST_SHARE_OF_SCALE: f32 = 0.65;
const AMPLE_SCALE: f32 = 60.0;

/// Whether a board leaves room for a plot. Finding that out draws the board twice, so it is kept.
pub(super) struct PlotBesideBoard {
    board: BoardInRoom,
    fits: bool,
}

/// All that decides how large a board is drawn.
#[derive(PartialEq)]
struct BoardInRoom {
    start: Position,
    view: Option<View>,
    aids: Aids,
    room: Vec2,
}

impl BoardInRoom {
    fn leaves_room_for_plot(&self) -> bool {
        let scene = Scene {
            view: self.view,
            aids: self.aids,
            ..Scene::of(&self.start)
        };
        let scale_in = |frame: Vec2| (frame / scene.draw(frame).size).min_elem();
        let beside_plot = scale_in(self.room * vec2(1.0 - PLOT_SHARE, 1.0));
        beside_plot >= AMPLE_SCALE.min(LEAST_SHARE_OF_SCALE * scale_in(self.room))
    }
}

impl SandboxScreen {
    pub(super) fn show_board_tab(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "turn", QUIET_HEIGHT, |ui| self.show_turn(ui, cx));
        cards::above_footer(ui, cx, |ui, cx| self.show_board_and_chart(ui, cx));
        self.show_history(ui, cx);
    }

    fn show_turn(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::from_right(ui, |ui| {
            self.show_view_switch(ui, cx);
            cards::show_turn(ui, cx, &self.game);
        });
    }

    /// For a game with two views, a button that leads to the one which is not on show.
    fn show_view_switch(&mut self, ui: &mut Ui, cx: &Cx) {
        let parts = &self.game.now().position.parts;
        let mut drawn_parts = parts.iter().take(MOST_PARTS_DRAWN);
        if !drawn_parts.any(|part| part.style().has_views) {
            return;
        }
        let is_on_board = match self.view {
            Some(view) => view == View::Board,
            None => parts.len() == 1,
        };
        let (text, other_view) = if is_on_board {
            (msg!("view-heaps"), View::Heaps)
        } else {
            (msg!("view-board"), View::Board)
        };
        if button(text).quiet().clicked(ui, cx) {
            self.view = Some(other_view);
            self.game_board = GameBoard::default();
            ui.ctx().request_repaint();
        }
    }

    fn show_board_and_chart(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let room = layout::room(ui);
        let survey = self.offered_surveys().into_iter().next();
        let strip = survey.as_ref().filter(|survey| survey.is_strip());
        let plot = survey
            .as_ref()
            .filter(|survey| self.has_room_for(survey, room));

        let mut size = room;
        if strip.is_some() {
            size.y -= OutcomeStrip::HEIGHT;
        } else if plot.is_some() {
            size.x *= 1.0 - PLOT_SHARE;
        }
        let mut clicked = None;
        layout::top(ui, "board", size.y, |ui| {
            layout::left(ui, "board", size.x, |ui| self.show_board(ui, cx));
            if let Some(survey) = plot {
                layout::gutter(ui, "board", gap::MEDIUM);
                let current = Some(&self.game.now().position);
                clicked = self
                    .charts
                    .show(ui, cx, std::slice::from_ref(survey), current);
            }
        });
        if let Some(survey) = strip {
            clicked = self.outcome_strip.show(ui, cx, survey, &self.game);
        }
        if let Some(position) = clicked {
            self.open(position);
        }
    }

    /// Whether `survey` is a plot that fits beside the board in `room`, with both at a good size.
    fn has_room_for(&mut self, survey: &Survey, room: Vec2) -> bool {
        let is_plot = !survey.is_strip() && survey.chart != Chart::Values;
        if !is_plot || room.x * PLOT_SHARE < SMALLEST_PLOT.x || room.y < SMALLEST_PLOT.y {
            return false;
        }
        let start = &self.game.start().position;
        let board = BoardInRoom {
            start: start.clone(),
            view: self.view,
            aids: self.level.aids(start),
            room,
        };
        match &self.plot_beside_board {
            Some(known) if known.board == board => known.fits,
            _ => {
                let fits = board.leaves_room_for_plot();
                self.plot_beside_board = Some(PlotBesideBoard { board, fits });
                fits
            }
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let position = self.game.now().position.clone();
        let mut highlight = self.reasons.highlight(self.game.now());
        if self.level < Level::Moves {
            // A step that was pinned would give the answer away.
            highlight = Highlight::default();
        }
        if let Some(latest_hint) = self.shown_hints().pop() {
            highlight.marks.extend(latest_hint.marks);
        }
        let takes_clicks = self.is_editing || self.game.awaits_human();
        let setup = BoardSetup {
            aids: self.level.aids(&position),
            view: self.view,
            // A playback has the arrow keys.
            live: takes_clicks && !self.reasons.is_playing(),
            editing: self.is_editing,
            lit: &highlight.marks,
            frame: highlight.frame.as_ref(),
            ..BoardSetup::of(&self.game)
        };
        match self.game_board.show(ui, cx, setup) {
            Some(BoardAction::Play(chosen)) => self.game.play(&chosen),
            Some(BoardAction::Edit(edited)) => self.edit(edited),
            None => {}
        }
    }
}
