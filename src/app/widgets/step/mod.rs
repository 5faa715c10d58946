//! One step on screen: the prose beside it, and the work on the card. Lessons, practice and the
//! presenter all show steps.
//!
//! Each kind of step has its view in a file here, and an arm in `StepView::show_work`. A view draws
//! the kind's state and calls the methods that answer it; the rules are all in `lesson::steps`.

mod choice;
mod code;
mod defend;
mod graph;
mod guess;
mod label;
mod number;
mod play;
mod plot;
mod point;
mod predict;
mod proof;
mod sort;
mod table;

// What the kinds share.
mod column;
mod lines;
mod navigation;
mod options;
mod question;
mod still;

use egui::{Ui, Vec2, vec2};

pub use navigation::{BackButton, Destination, Navigation, navigation, navigation_among_steps};

use super::diagram::DiagramView;
use super::game_board::GameBoard;
use super::game_graph;
use super::layout::{self, ReservedRow};
use super::picture::Picture;
use super::reasons::ReasonList;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets;
use crate::figure::{Figure, Mark};
use crate::lesson::steps::KindState;
use crate::lesson::steps::play::Starter;
use crate::lesson::{Attempt, MoveLabel, SharedState};
use crate::rules::{Move, Position};
use crate::scene::{Aid, Aids};
use crate::text::Msg;
use column::ProseColumn;

/// The prose takes this share of the width, within the two limits.
const PROSE_SHARE: f32 = 0.33;
const NARROWEST_PROSE: f32 = 296.0;
const WIDEST_PROSE: f32 = 460.0;
const CARD_PADDING: Vec2 = vec2(gap::WIDE, gap::TINY);
/// The height of the row at the top of the card.
const HEADING_HEIGHT: f32 = 42.0;
/// The frame that a diagram is laid out for when it is exported.
const EXPORTED_DIAGRAM: Vec2 = vec2(780.0, 360.0);

/// The panel for the prose, which leaves the rest of `ui` for the card.
pub fn prose_column<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let width = (ui.available_width() * PROSE_SHARE).clamp(NARROWEST_PROSE, WIDEST_PROSE);
    let added = layout::left(ui, "prose", width, add);
    layout::gutter(ui, "prose", gap::WIDE);
    added
}

/// How a step is shown on the projector: what the presenter decides in place of the attempt.
pub struct Projection {
    pub aids: Aids,
    /// The places that the commentary points at.
    pub lit: Vec<Mark>,
    /// The commentary's picture, which stands in the board's place.
    pub frame: Option<Figure>,
    /// How many of the figure's reveals are on show. It is `usize::MAX` once all are.
    pub reveals: usize,
    /// What Left and Right are called.
    pub names: [Msg; 2],
    /// The move that the clicker has picked.
    pub picked: Option<Move>,
    /// Who starts, if that is what the clicker has picked.
    pub starter: Option<Starter>,
    /// The labels by which the class calls out its move.
    pub labels: Vec<MoveLabel>,
}

/// What the window remembers of one step, beyond the attempt. Each step gets a new one.
#[derive(Default)]
pub struct StepView {
    column: ProseColumn,
    game_board: GameBoard,
    /// The explanation is in the column, and lights up the board.
    reasons: ReasonList,
    diagram: DiagramView,
    code: code::CodeView,
    guess: guess::GuessView,
    point: point::PointView,
    proof: proof::ProofView,
    label: label::LabelView,
    number: number::NumberView,
    plot: plot::PlotView,
    table: table::TableStepView,
    graph: graph::GraphStepView,
}

/// What a kind's view works with in one frame, beside its own state.
struct WorkArea<'a> {
    shared: &'a mut SharedState,
    /// `None` unless the step is being presented.
    projection: Option<&'a Projection>,
    /// The places that the latest hint points at.
    hinted: Vec<Mark>,
    /// The aids on the board.
    aids: Aids,
    may_move: bool,
    awaits_starter: bool,
    /// Whether the game's rule stands under the board.
    states_rule: bool,
    /// What Left and Right are called, by a kind that runs the game itself.
    names: Option<[Msg; 2]>,
    diagram: &'a mut DiagramView,
    game_board: &'a mut GameBoard,
    reasons: &'a mut ReasonList,
}

impl WorkArea<'_> {
    fn is_presented(&self) -> bool {
        self.projection.is_some()
    }
}

impl StepView {
    /// Fills `ui` with the step's words and its card. `add_heading` goes over the words, and
    /// `add_navigation` fills the row under them. Returns a position that was clicked in a plot.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        attempt: &mut Attempt,
        add_heading: impl FnOnce(&mut Ui, &mut Cx),
        add_navigation: impl FnOnce(&mut Ui, &mut Cx, &mut Attempt),
    ) -> Option<Position> {
        let navigation = prose_column(ui, |ui| {
            add_heading(ui, cx);
            layout::above(ui, "words", CONTROL_HEIGHT + gap::SMALL, |ui| {
                self.column.show(ui, cx, attempt, &mut self.reasons);
            });
            ui.add_space(gap::SMALL);
            ReservedRow::new(ui, CONTROL_HEIGHT)
        });
        let clicked = self.show_card(ui, cx, attempt, None);
        navigation.fill(ui, "navigation", |ui| add_navigation(ui, cx, attempt));
        clicked
    }

    /// Fills `ui` with the card alone. Returns a position that was clicked in a plot.
    pub fn show_card(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        attempt: &mut Attempt,
        projection: Option<&Projection>,
    ) -> Option<Position> {
        widgets::card(ui, cx, CARD_PADDING, |ui, cx| {
            if let Some(status) = attempt.status() {
                layout::row(ui, HEADING_HEIGHT, |ui| widgets::searching(ui, cx, &status));
                return None;
            }
            let has_own_game = attempt.game().is_some() && attempt.step().position.is_some();
            let has_footer = has_own_game && projection.is_none();
            let reserved = if has_footer {
                question::FOOTER_HEIGHT
            } else {
                gap::TINY
            };
            let clicked = layout::above(ui, "work", reserved, |ui| {
                self.show_work(ui, cx, attempt, projection)
            });
            if has_footer {
                question::show_footer(ui, cx, attempt);
            }
            clicked
        })
    }

    /// What is on the card, with no card around it and no footer.
    pub fn show_work_alone(&mut self, ui: &mut Ui, cx: &mut Cx, attempt: &mut Attempt) {
        if let Some(status) = attempt.status() {
            layout::row(ui, HEADING_HEIGHT, |ui| widgets::searching(ui, cx, &status));
        } else {
            self.show_work(ui, cx, attempt, None);
        }
    }

    fn show_work(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        attempt: &mut Attempt,
        projection: Option<&Projection>,
    ) -> Option<Position> {
        let area = &mut WorkArea {
            projection,
            hinted: attempt.hints().marks,
            aids: projection.map_or_else(|| attempt.aids(), |projection| projection.aids),
            may_move: attempt.may_move(),
            awaits_starter: attempt.awaits_starter(),
            shared: &mut attempt.shared,
            states_rule: true,
            names: None,
            diagram: &mut self.diagram,
            game_board: &mut self.game_board,
            reasons: &mut self.reasons,
        };
        match &mut attempt.state {
            KindState::Read(_) | KindState::Move(_) => question::show_without_answers(ui, cx, area),
            KindState::Predict(state) => predict::show(ui, cx, area, state),
            KindState::Play(state) => play::show(ui, cx, area, state),
            KindState::Choice(state) => choice::show(ui, cx, area, state),
            KindState::Number(state) => self.number.show(ui, cx, area, state),
            KindState::Sort(state) => sort::show(ui, cx, area, state),
            KindState::Label(state) => self.label.show(ui, cx, area, state),
            KindState::Plot(state) => return self.plot.show(ui, cx, area, state),
            KindState::Table(state) => return self.table.show(ui, cx, area, state),
            KindState::Graph(state) => return self.graph.show(ui, cx, area, state),
            KindState::Code(state) => self.code.show(ui, cx, state),
            KindState::Guess(state) => self.guess.show(ui, cx, area, state),
            KindState::Point(state) => self.point.show(ui, cx, area, state),
            KindState::Defend(state) => defend::show(ui, cx, area, state),
            KindState::Proof(state) => self.proof.show(ui, cx, area, state),
        }
        None
    }

    /// What is on the card, for export. Unless the kind has a figure of its own, that is the board.
    pub fn picture(&self, attempt: &Attempt) -> Option<Picture> {
        if let Some(diagram) = &attempt.shared.diagram {
            return Some(Picture::of_figure(diagram.draw(EXPORTED_DIAGRAM)));
        }
        match &attempt.state {
            KindState::Guess(state) => guess::picture(state),
            KindState::Point(state) => Some(still::picture(&state.targets()?.board)),
            KindState::Proof(state) => state.board().map(still::picture),
            KindState::Label(state) => label::picture(state),
            KindState::Plot(state) => self.plot.picture(state),
            KindState::Table(_) => self.table.picture(),
            KindState::Graph(state) => game_graph::picture(state),
            KindState::Read(_) if attempt.step().show.has(Aid::Thermograph) => {
                let scene = attempt.game()?.scene(attempt.step().show);
                Some(Picture::of_figure(scene.draw_still(EXPORTED_DIAGRAM)))
            }
            _ => Some(Picture::of_game(attempt.game()?, attempt.step().view)),
        }
    }
}
