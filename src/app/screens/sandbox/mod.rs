//! Any position, to edit, play and have explained.
//!
//! This file holds the state and divides the window. Each region has a file of its own, and `work`
//! says when a game is the user's work, which must not be lost.

mod analysis;
mod board_card;
mod compare;
pub mod game_graph;
mod history;
mod players;
mod plots;
mod position_field;
mod readings;
mod tabs;
mod toolbar;
mod work;

use egui::{Rect, Ui, Vec2, vec2};

pub use work::Fingerprint;

use super::{Presentation, Screen, inside_margins};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::charts::Charts;
use crate::app::widgets::game_board::GameBoard;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::reasons::ReasonList;
use crate::app::widgets::{self, cut_left, cut_top, keep_polling};
use crate::files::Version;
use crate::math::Player;
use crate::play::{Computer, Level, Match, Strength};
use crate::rules::{Position, View};
use crate::store::Origin;
use analysis::AskedHints;
use compare::ComparePanel;
use game_graph::{GraphRequest, GraphView};
use plots::ChartChoice;
use position_field::PositionField;
use tabs::{SandboxTab, SideLayout};

/// The height of the row of tabs or choices at the top of a panel.
const PANEL_HEADING_HEIGHT: f32 = 38.0;
/// Between the sides of a wide card and what is in it.
const WIDE_CARD_PADDING: f32 = 20.0;
const GRAPH_PADDING: Vec2 = vec2(WIDE_CARD_PADDING, gap::MEDIUM);
const ENLARGED_PLOT_PADDING: Vec2 = vec2(WIDE_CARD_PADDING, gap::MEDIUM);
const ANALYSIS_PADDING: Vec2 = vec2(gap::WIDE, gap::MEDIUM);
const TABS_PADDING: Vec2 = vec2(gap::WIDE, gap::SMALL);

/// The share of the width that the panels beside the board take, within the next two limits.
const SIDE_SHARE: f32 = 0.41;
const NARROWEST_SIDE: f32 = 370.0;
const WIDEST_SIDE: f32 = 560.0;
/// A lower side has room for one panel at a time.
const LOWEST_STACKED_SIDE: f32 = 600.0;

/// The share of the side's height that the analysis takes, by what the tabs under it may show.
const ANALYSIS_SHARE_OVER_PLOT: f32 = 0.53;
const ANALYSIS_SHARE_OVER_THERMOGRAPH: f32 = 0.62;
const ANALYSIS_SHARE_OVER_TEXT: f32 = 0.68;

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
    reasons: ReasonList,
    hints: AskedHints,
    /// The tab that was last chosen, which this game may not offer.
    tab: SandboxTab,
    compare: ComparePanel,
    charts: Charts,
    /// `None` until the user chooses.
    chart: Option<ChartChoice>,
    /// Whether the plot takes the place of the board and the panels.
    is_plot_enlarged: bool,
    /// Takes the place of the board and the panels while it is open.
    pub graph: Option<GraphView>,
    origin: Origin,
    /// The file that it was last saved to or opened from.
    pub file: Option<Version>,
    /// The revision of the game that is in that file.
    saved_revision: Option<u64>,
    /// Whether a game that is worth keeping has been replaced since the store was last told.
    has_replaced_work: bool,
}

impl Screen for SandboxScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let mut rect = inside_margins(rect);
        self.tick(ui);
        self.show_toolbar(ui, cx, &mut rect);
        cut_top(&mut rect, gap::MEDIUM);

        if self.graph.is_some() && !self.game.now().position.is_impartial() {
            self.graph = None;
        }
        if self.graph.is_some() {
            widgets::card(ui, cx, rect);
            self.show_graph(ui, cx, rect.shrink2(GRAPH_PADDING));
        } else if self.is_plot_enlarged {
            widgets::card(ui, cx, rect);
            self.show_plot(ui, cx, rect.shrink2(ENLARGED_PLOT_PADDING));
        } else {
            let side_width = (rect.width() * SIDE_SHARE).clamp(NARROWEST_SIDE, WIDEST_SIDE);
            let board_width = rect.width() - side_width;
            let board = cut_left(&mut rect, board_width);
            cut_left(&mut rect, gap::WIDE);
            self.show_board_card(ui, cx, board);
            self.show_side(ui, cx, rect);
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        if let Some(graph) = &self.graph {
            return Vec::from_iter(graph.picture());
        }
        let mut pictures = Vec::new();
        if !self.is_plot_enlarged {
            pictures.push(Picture::of_game(&self.game, self.view));
        }
        if let Some(plot) = self.plot_picture() {
            pictures.push(plot);
        }
        pictures
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        if self.is_plot_enlarged {
            return Some(Presentation::Plots(self.shown_surveys()));
        }
        Some(Presentation::Game {
            game: &self.game,
            view: self.view,
        })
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
            reasons: ReasonList::default(),
            hints: AskedHints { count: 0, position },
            tab: SandboxTab::Analysis,
            compare: ComparePanel::default(),
            charts: Charts::default(),
            chart: None,
            is_plot_enlarged: false,
            graph: None,
            origin: Origin::Given,
            file: None,
            saved_revision: None,
            has_replaced_work: false,
        }
    }

    /// Lets the game go on. The computer does not move in a position that is being changed.
    fn tick(&mut self, ui: &Ui) {
        let is_typing = PositionField::has_focus(ui);
        let may_reply = !self.is_editing && !is_typing;
        let now = ui.input(|input| input.time);
        let is_busy = self.game.tick(now, may_reply);
        keep_polling(ui.ctx(), is_busy);
    }

    fn show_graph(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let Some(graph) = &mut self.graph else {
            return;
        };
        match graph.show(ui, cx, rect, &self.game.now().position) {
            Some(GraphRequest::Open(position)) => cx.emit(Command::Explore(position)),
            Some(GraphRequest::Close) => self.graph = None,
            None => {}
        }
    }

    /// The panels beside the board.
    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let layout = if rect.height() >= LOWEST_STACKED_SIDE {
            SideLayout::AnalysisAboveTabs
        } else {
            SideLayout::TabsOnly
        };
        if layout == SideLayout::AnalysisAboveTabs {
            let height = rect.height() * self.analysis_share();
            let card = cut_top(&mut rect, height);
            cut_top(&mut rect, gap::MEDIUM);
            widgets::card(ui, cx, card);
            self.show_analysis(ui, cx, card.shrink2(ANALYSIS_PADDING));
        }
        widgets::card(ui, cx, rect);
        self.show_tabs(ui, cx, rect.shrink2(TABS_PADDING), layout);
    }

    fn analysis_share(&self) -> f32 {
        if !self.offered_surveys().is_empty() {
            ANALYSIS_SHARE_OVER_PLOT
        } else if self.game.start().position.is_impartial() {
            ANALYSIS_SHARE_OVER_TEXT
        } else {
            ANALYSIS_SHARE_OVER_THERMOGRAPH
        }
    }
}
