//! An explanation in a column of prose, where "why?" opens an option in its place.

use std::mem;

use egui::{Align, Ui, vec2};

use super::{OptionStyle, ReasonList, search_or_verdict};
use crate::app::context::Cx;
use crate::app::widgets::game_board::BoardSetup;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{button, is_back_pressed, keep_polling, layout, paint};
use crate::play::Inquiry;
use crate::rules::Position;
use crate::text::msg;

const BOARD_HEIGHT: f32 = 150.0;
/// In points to a unit of the figure.
const LARGEST_BOARD_SCALE: f32 = 36.0;

/// What the panel remembers between frames.
#[derive(Default)]
pub struct ExplanationPanel {
    opened: Option<OpenedOption>,
}

/// An inquiry, with a small board of its own.
struct OpenedOption {
    /// The position whose explanation it was opened from.
    origin: Position,
    inquiry: Inquiry,
    list: ReasonList,
    /// The depth at which it was last shown.
    shown_depth: usize,
}

impl ExplanationPanel {
    /// Explains the position on `board`, which is lit by `list`. The board of an option takes its
    /// aids and its view.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: BoardSetup, list: &mut ReasonList) {
        let game = board.game;
        let now = game.now();
        if let Some(mut opened) = self.opened.take()
            && opened.origin == now.position
        {
            let stays_open = opened.show(ui, cx, board);
            self.opened = stays_open.then_some(opened);
            return;
        }
        let Some(analysis) = now.analysis() else {
            return;
        };
        if analysis.outcome.is_err() {
            Words::of(cx, &analysis.explanation.gist).show(ui, cx);
            return;
        }
        let heading = Words::of(cx, &msg!("engine-says")).aside().bold();
        heading.show(ui, cx);
        list.show_whole(
            ui,
            cx,
            &analysis.explanation,
            OptionStyle::with_why(board.view),
        );
        self.opened = list.take_asked().map(|option| OpenedOption {
            origin: now.position.clone(),
            inquiry: Inquiry::new(game, &option),
            list: ReasonList::default(),
            shown_depth: 0,
        });
    }
}

impl OpenedOption {
    /// Returns false once the user has gone back out of it.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, outer: BoardSetup) -> bool {
        let is_busy = self.inquiry.tick(ui.input(|input| input.time));
        keep_polling(ui.ctx(), is_busy);
        let depth = self.inquiry.depth();
        let is_new = mem::replace(&mut self.shown_depth, depth) != depth;
        let top = ui.cursor().top();

        let mut goes_back = is_back_pressed(ui);
        let mut closes = false;
        ui.horizontal_wrapped(|ui| {
            goes_back |= button(msg!("go-back")).id("inquiry back").clicked(ui, cx);
            closes = depth > 1 && button(msg!("inquiry-close")).clicked(ui, cx);
        });
        self.show_board(ui, cx, outer);
        let game = self.inquiry.game();
        if let Some(explanation) = search_or_verdict(ui, cx, game, &self.list) {
            self.list
                .show_whole(ui, cx, explanation, OptionStyle::with_why(outer.view));
        }
        if is_new {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top), Some(Align::Min));
        }

        if let Some(option) = self.list.take_asked() {
            self.inquiry.ask(&option);
        }
        if goes_back || closes {
            ui.ctx().request_repaint();
            return !closes && self.inquiry.back();
        }
        true
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Cx, outer: BoardSetup) {
        let game = self.inquiry.game();
        let highlight = self.list.highlight(game.now());
        let setup = BoardSetup {
            aids: outer.aids,
            view: outer.view,
            lit: &highlight.marks,
            frame: highlight.frame.as_ref(),
            ..BoardSetup::of(game)
        };
        let figure = setup.figure(vec2(ui.available_width(), BOARD_HEIGHT));
        let frame = layout::strip(ui, BOARD_HEIGHT);
        paint::picture(ui.painter(), cx, figure, frame, LARGEST_BOARD_SCALE);
    }
}
