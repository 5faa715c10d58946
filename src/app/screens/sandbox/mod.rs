//! Any position, to edit, play and have explained.
//!
//! This file holds the state and divides the window. Each region has a file of its own, and `work`
//! says when a game is the user's work, which must not be lost.

mod analysis;
mod board_tab;
mod cards;
mod challenge;
mod compare;
mod detour;
mod for_class;
mod game_end;
mod graph_tab;
mod history;
mod inquiry;
mod outcome_strip;
mod players;
mod plots;
mod position_field;
mod readings;
mod reason;
mod tabs;
mod toolbar;
mod work;

use egui::Ui;

pub use tabs::SandboxTab;
pub use work::Fingerprint;

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::charts::Charts;
use crate::app::widgets::gallery::Gallery;
use crate::app::widgets::game_board::GameBoard;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::reasons::ReasonList;
use crate::app::widgets::{keep_polling, layout, turns};
use crate::files::Version;
use crate::lesson::StepOutline;
use crate::math::Player;
use crate::play::{Computer, Level, Match, Strength};
use crate::rules::{Position, View};
use crate::store::Origin;
use crate::text::Msg;
use analysis::AskedHints;
use board_tab::PlotBesideBoard;
use challenge::ChallengeView;
use compare::ComparePanel;
use graph_tab::GraphTab;
use inquiry::InquiryView;
use outcome_strip::OutcomeStrip;
use plots::ChartChoice;
use position_field::PositionField;
use reason::FittedReason;

/// The height of the row of tabs at the top of a card.
const TABS_HEIGHT: f32 = 40.0;

/// A game from any position, with its board, its analysis and its plots.
pub struct SandboxScreen {
    pub game: Match,
    /// How much of the analysis is on show.
    pub level: Level,
    /// How a part with two views is drawn. `None` until the user chooses.
    pub view: Option<View>,
    /// Whether a click on the board changes the position, and does not make a move.
    is_editing: bool,
    field: PositionField,
    game_board: GameBoard,
    reason: FittedReason,
    reasons: ReasonList,
    hints: AskedHints,
    /// These two stand in front of the game, which waits meanwhile.
    inquiry: Option<InquiryView>,
    challenge: Option<ChallengeView>,
    /// The tab that was last chosen, which this game may not offer.
    pub tab: SandboxTab,
    /// Whether the large card takes the reason's room too, unless it shows the board.
    is_enlarged: bool,
    compare: ComparePanel,
    charts: Charts,
    /// `None` until the user chooses.
    chart: Option<ChartChoice>,
    outcome_strip: OutcomeStrip,
    /// `None` until the board has been shown with room for a plot.
    plot_beside_board: Option<PlotBesideBoard>,
    /// `None` until its tab is opened.
    graph: Option<GraphTab>,
    games: Gallery,
    games_to_add: Gallery,
    origin: Origin,
    /// The file that it was last saved to or opened from.
    pub file: Option<Version>,
    /// The revision of the game that is in that file.
    saved_revision: Option<u64>,
    /// Whether a game that is worth keeping has been replaced since the store was last told.
    has_replaced_work: bool,
}

impl Screen for SandboxScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.game_of_detour().is_some() {
            inside_margins(ui, |ui| self.show_detour(ui, cx));
            return;
        }
        self.tick(ui);
        inside_margins(ui, |ui| {
            layout::top(ui, "toolbar", CONTROL_HEIGHT, |ui| {
                self.show_toolbar(ui, cx)
            });
            ui.add_space(gap::SMALL);
            self.show_cards(ui, cx);
        });
    }

    fn pictures(&self) -> Vec<Picture> {
        if let Some(game) = self.game_of_detour() {
            return vec![Picture::of_game(game, self.view)];
        }
        let board = || Picture::of_game(&self.game, self.view);
        match self.tab_in_front() {
            SandboxTab::Board => [board()].into_iter().chain(self.plot_picture()).collect(),
            SandboxTab::Plot | SandboxTab::Thermograph => {
                self.plot_picture().into_iter().chain([board()]).collect()
            }
            SandboxTab::GameGraph => {
                Vec::from_iter(self.graph.as_ref().and_then(GraphTab::picture))
            }
            SandboxTab::Compare => vec![board()],
        }
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        Some(match self.step_in_front() {
            Some(step) => Presentation::Step(step),
            None => Presentation::Game {
                game: self.shown_game(),
                view: self.view,
            },
        })
    }

    fn outline(&self) -> Result<StepOutline, Msg> {
        self.outline_in_front()
    }
}

impl SandboxScreen {
    /// The user moves first, as Left, against a perfect computer.
    pub fn new(position: Position) -> Self {
        let computer = Computer {
            side: Player::Right,
            strength: Strength::Perfect,
        };
        Self::of(Match::new(position, Player::Left, Some(computer)))
    }

    fn of(game: Match) -> Self {
        let position = game.now().position.clone();
        Self {
            game,
            level: Level::Reason,
            view: None,
            is_editing: false,
            field: PositionField::new(&position),
            game_board: GameBoard::default(),
            reason: FittedReason::default(),
            reasons: ReasonList::default(),
            hints: AskedHints { count: 0, position },
            inquiry: None,
            challenge: None,
            tab: SandboxTab::Board,
            is_enlarged: false,
            compare: ComparePanel::default(),
            charts: Charts::default(),
            chart: None,
            outcome_strip: OutcomeStrip::default(),
            plot_beside_board: None,
            graph: None,
            games: Gallery::default(),
            games_to_add: Gallery::default(),
            origin: Origin::Given,
            file: None,
            saved_revision: None,
            has_replaced_work: false,
        }
    }

    /// Lets the game go on. The computer does not move in a position that is being changed, or
    /// whose explanation is playing itself.
    fn tick(&mut self, ui: &Ui) {
        self.game.set_view(self.view);
        let is_typing = PositionField::has_focus(ui);
        let may_reply = !self.is_editing && !is_typing && !self.reasons.is_playing();
        let now = ui.input(|input| input.time);
        let is_busy = self.game.tick(now, may_reply);
        keep_polling(ui.ctx(), is_busy);
    }

    /// The large card, and the reason beside it.
    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx) {
        turns::obey_undo_keys(ui, &mut self.game);
        self.reasons.tick_playback(ui, cx, self.game.now());
        if self.reasons.is_playing() {
            self.tab = SandboxTab::Board;
        }
        if self.is_enlarged && self.tab_in_front() != SandboxTab::Board {
            cards::alone(ui, cx, |ui, cx| self.show_tabs(ui, cx));
        } else {
            cards::beside_reason(ui, cx, |ui, cx| self.show_tabs(ui, cx));
            cards::reason(ui, cx, |ui, cx| self.show_analysis(ui, cx));
        }
    }
}
