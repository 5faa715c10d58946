//! One step on screen: the prose beside it, and the work on the card. Lessons, practice and the
//! presenter all show steps.
//!
//! Each kind of step has its view in a file here, and an arm in [`StepView::work`]. A view draws
//! the kind's state and calls the methods that answer it; the rules are all in `lesson::steps`.

mod choice;
mod code;
mod label;
mod number;
mod play;
mod plot;
mod predict;
mod sort;

// What the kinds share.
mod column;
mod navigation;
mod options;
mod question;

use egui::{Align, Rect, Ui, vec2};

pub use navigation::{BackButton, Navigation, navigation};

use super::game_board::GameBoard;
use super::picture::Picture;
use super::reasons::ReasonList;
use super::{cut_left, cut_top};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets;
use crate::figure::Mark;
use crate::lesson::steps::KindState;
use crate::lesson::{Attempt, SharedState};
use crate::rules::{Move, Position};
use crate::scene::Aids;
use crate::text::Msg;
use column::ProseColumn;

/// The prose takes this share of the width, within the two limits.
const PROSE_SHARE: f32 = 0.33;
const NARROWEST_PROSE: f32 = 300.0;
const WIDEST_PROSE: f32 = 470.0;
const SPACE_BEFORE_CARD: f32 = 18.0;

/// The room for prose, and the card beside it.
pub fn columns(mut rect: Rect) -> (Rect, Rect) {
    let width = (rect.width() * PROSE_SHARE).clamp(NARROWEST_PROSE, WIDEST_PROSE);
    let mut prose = cut_left(&mut rect, width);
    prose.min.x += gap::SMALL;
    prose.max.x -= SPACE_BEFORE_CARD;
    (prose, rect)
}

/// How a step is shown on the projector: what the presenter decides in place of the attempt.
pub struct Projection {
    pub aids: Aids,
    /// The places that the commentary points at.
    pub lit: Vec<Mark>,
    /// How many of the figure's reveals are on show.
    pub reveals: usize,
    /// What Left and Right are called.
    pub names: [Msg; 2],
    /// The move that the clicker has picked.
    pub picked: Option<Move>,
    /// Whether the card has the screen to itself, with no prose beside it.
    pub is_alone: bool,
}

/// What the window remembers of one step, beyond the attempt. Each step gets a new one.
#[derive(Default)]
pub struct StepView {
    column: ProseColumn,
    game_board: GameBoard,
    /// The explanation is in the column, and lights up the board.
    reasons: ReasonList,
    code: code::CodeView,
    label: label::LabelView,
    number: number::NumberView,
    plot: plot::PlotView,
}

/// What a kind's view works with in one frame, beside its own state.
struct WorkArea<'a> {
    card: Rect,
    shared: &'a mut SharedState,
    /// `None` unless the step is being presented.
    projection: Option<&'a Projection>,
    /// The places that the latest hint points at.
    hinted: Vec<Mark>,
    /// The aids on the board.
    aids: Aids,
    may_move: bool,
    awaits_starter: bool,
    game_board: &'a mut GameBoard,
    reasons: &'a mut ReasonList,
}

impl WorkArea<'_> {
    /// The card less its margins.
    fn inside(&self) -> Rect {
        self.card.shrink2(vec2(gap::MARGIN, gap::MEDIUM))
    }

    fn is_presented(&self) -> bool {
        self.projection.is_some()
    }
}

impl StepView {
    /// The step's words, and all that has been said to the learner.
    pub fn prose(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, attempt: &mut Attempt) {
        self.column.show(ui, cx, rect, attempt, &mut self.reasons);
    }

    /// The card, and the work on it. Returns a position that was clicked in a plot.
    pub fn work(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        card: Rect,
        attempt: &mut Attempt,
        projection: Option<&Projection>,
    ) -> Option<Position> {
        widgets::card(ui, cx, card);
        let status = attempt.status();
        let area = &mut WorkArea {
            card,
            projection,
            hinted: attempt.hints().marks,
            aids: projection.map_or_else(|| attempt.aids(), |projection| projection.aids),
            may_move: attempt.may_move(),
            awaits_starter: attempt.awaits_starter(),
            shared: &mut attempt.shared,
            game_board: &mut self.game_board,
            reasons: &mut self.reasons,
        };
        if let Some(status) = status {
            let line = cut_top(&mut area.inside(), CONTROL_HEIGHT);
            widgets::row(ui, line, "status", Align::Min, |ui| {
                widgets::searching(ui, cx, &status);
            });
            return None;
        }
        match &mut attempt.state {
            KindState::Read(_) | KindState::Move(_) => question::show_without_answers(ui, cx, area),
            KindState::Predict(state) => predict::show(ui, cx, area, state),
            KindState::Play(state) => play::show(ui, cx, area, state),
            KindState::Choice(state) => choice::show(ui, cx, area, state),
            KindState::Number(state) => self.number.show(ui, cx, area, state),
            KindState::Sort(state) => sort::show(ui, cx, area, state),
            KindState::Label(state) => self.label.show(ui, cx, area, state),
            KindState::Plot(state) => return self.plot.show(ui, cx, area, state),
            KindState::Code(state) => self.code.show(ui, cx, area, state),
        }
        if projection.is_none() {
            question::show_footer(ui, cx, card, attempt);
        }
        None
    }

    /// What is on the card, for export. Unless the kind has a figure of its own, that is the board.
    pub fn picture(&self, attempt: &Attempt) -> Option<Picture> {
        match &attempt.state {
            KindState::Label(state) => label::picture(state),
            KindState::Plot(state) => self.plot.picture(state),
            _ => Some(Picture::of_game(attempt.game()?, attempt.step().view)),
        }
    }
}
