//! Any position, to edit, play and have explained.

mod analysis;
mod compare;
pub mod game_graph;
mod history;
mod position_field;
mod readings;
mod toolbar;
mod work;

use egui::{Align, Rect, Ui, vec2};
use position_field::PositionField;
pub use work::Fingerprint;

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::charts::Charts;
use crate::app::widgets::game_board::{Action, BoardSetup, GameBoard};
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::Reasons;
use crate::app::widgets::{self, button, cut_bottom, cut_left, cut_top, turns};
use crate::files::Version;
use crate::math::Player;
use crate::play::{Computer, Level, Match, Strength};
use crate::rules::{Chart, Position, View};
use crate::store::Origin;
use crate::tables::{Survey, surveys_around};
use crate::text::{Msg, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Analysis,
    Plot,
    Thermograph,
    Compare,
    History,
}

pub struct SandboxScreen {
    pub game: Match,
    pub level: Level,
    pub view: Option<View>,
    editing: bool,
    field: PositionField,
    game_board: GameBoard,
    reasons: Reasons,
    /// How many hints have been asked for, and in which position.
    hints: (usize, Position),
    tab: Tab,
    compare: compare::Compare,
    pub charts: Charts,
    origin: Origin,
    /// The file that it was last saved to or opened from.
    pub file: Option<Version>,
    /// The revision of the game that is in that file.
    saved_revision: Option<u64>,
    /// Whether a game that is worth keeping has been replaced since the store was last told.
    has_replaced_work: bool,
    chart: Option<Chart>,
    beside_misere: bool,
    pub enlarged: bool,
    /// Takes the board's place while it is open.
    pub graph: Option<game_graph::GraphView>,
}

impl Screen for SandboxScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let mut rect = inside_margins(rect);
        let typing = ui.memory(|memory| memory.has_focus(widgets::field_id(&msg!("position"))));
        crate::app::widgets::keep_polling(
            ui.ctx(),
            self.game
                .tick(ui.input(|input| input.time), !self.editing && !typing),
        );
        self.toolbar(ui, cx, &mut rect);
        cut_top(&mut rect, 14.0);
        self.graph
            .take_if(|_| !self.game.now().position.is_impartial());
        if let Some(graph) = &mut self.graph {
            widgets::card(ui, cx, rect);
            return match graph.show(
                ui,
                cx,
                rect.shrink2(vec2(20.0, 10.0)),
                &self.game.now().position,
            ) {
                Some(game_graph::Wish::Open(position)) => {
                    cx.emit(crate::app::command::Command::Explore(position))
                }
                wish => _ = self.graph.take_if(|_| wish.is_some()),
            };
        }
        if self.enlarged {
            widgets::card(ui, cx, rect);
            return self.plot(ui, cx, rect.shrink2(vec2(20.0, 12.0)));
        }
        let width = rect.width() - (rect.width() * 0.41).clamp(370.0, 560.0);
        let board = cut_left(&mut rect, width);
        cut_left(&mut rect, 16.0);
        self.board(ui, cx, board);
        // A short window has room for one panel at a time.
        let stacked = rect.height() >= 600.0;
        if stacked {
            let height = rect.height()
                * if !self.surveys().is_empty() {
                    0.53
                } else if self.game.start().position.is_impartial() {
                    0.68
                } else {
                    0.62
                };
            let top = cut_top(&mut rect, height);
            cut_top(&mut rect, 14.0);
            widgets::card(ui, cx, top);
            self.analysis(ui, cx, top.shrink2(vec2(16.0, 10.0)));
        }
        widgets::card(ui, cx, rect);
        self.tabs(ui, cx, rect.shrink2(vec2(16.0, 8.0)), stacked);
    }

    fn pictures(&self) -> Vec<Picture> {
        if let Some(graph) = &self.graph {
            return Vec::from_iter(graph.picture());
        }
        let mut pictures = Vec::new();
        if !self.enlarged {
            pictures.push(Picture::of_game(&self.game, self.view));
        }
        let plot = self
            .charts
            .picture()
            .filter(|_| self.charts.is_showing(&self.plotted()));
        if let Some(picture) = plot.or_else(|| self.thermograph().map(Picture::of_figure)) {
            pictures.push(picture);
        }
        pictures
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        Some(if self.enlarged {
            Presentation::Plots(self.plotted())
        } else {
            Presentation::Game {
                game: &self.game,
                view: self.view,
            }
        })
    }
}

impl SandboxScreen {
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
            editing: false,
            field: PositionField::new(&position),
            game_board: GameBoard::default(),
            reasons: Reasons::default(),
            hints: (0, position),
            tab: Tab::Analysis,
            compare: Default::default(),
            charts: Charts::default(),
            origin: Origin::Given,
            file: None,
            saved_revision: None,
            has_replaced_work: false,
            chart: None,
            beside_misere: false,
            enlarged: false,
            graph: None,
        }
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, stacked: bool) {
        let (plotted, start) = (!self.surveys().is_empty(), &self.game.start().position);
        let partizan = start.has_value() && !start.is_impartial();
        let tabs = [
            (msg!("analysis"), Tab::Analysis, !stacked),
            (msg!("plot"), Tab::Plot, plotted),
            (
                if stacked {
                    msg!("thermograph")
                } else {
                    msg!("plot")
                },
                Tab::Thermograph,
                partizan && self.level > Level::Hidden,
            ),
            (msg!("compare"), Tab::Compare, start.has_value()),
            (msg!("history"), Tab::History, true),
        ];
        let tabs: Vec<_> = tabs
            .into_iter()
            .filter(|(_, _, offered)| *offered)
            .map(|(text, tab, _)| (text, tab))
            .collect();
        let mut tab = if tabs.iter().any(|(_, tab)| *tab == self.tab) {
            self.tab
        } else {
            tabs.iter()
                .map(|(_, tab)| *tab)
                .find(|tab| *tab != Tab::Compare)
                .unwrap_or(Tab::History)
        };
        let heading = cut_top(&mut rect, 38.0);
        if widgets::row(ui, heading, "tabs", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut tab, tabs)
        }) {
            self.tab = tab;
        }
        match tab {
            Tab::Analysis => {
                widgets::divider(ui, cx, rect, rect.top() + 3.0);
                self.analysis(ui, cx, rect.with_min_y(rect.top() + 8.0));
            }
            Tab::Thermograph => match self.thermograph() {
                Some(figure) => crate::app::widgets::paint::picture(
                    ui.painter(),
                    cx,
                    figure,
                    rect.shrink(gap::TINY),
                    36.0,
                ),
                None => {
                    _ = widgets::within(ui, rect, "no value", |ui| {
                        Words::of(cx, &msg!("no-thermograph")).aside().show(ui, cx)
                    })
                }
            },
            Tab::Compare => self.compare.show(
                ui,
                cx,
                rect.with_min_y(rect.top() + 4.0),
                &self.game.now().position,
            ),
            Tab::Plot if stacked && rect.width() > 450.0 => self.plot(ui, cx, rect.union(heading)),
            Tab::Plot => self.plot(ui, cx, rect),
            Tab::History => self.history(ui, cx, rect),
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        widgets::card(ui, cx, rect);
        let footer = cut_bottom(&mut rect, 54.0);
        rect = rect.shrink2(vec2(20.0, 8.0));
        let room = turns::standing(ui, cx, cut_top(&mut rect, 42.0), &self.game, false);
        widgets::row(ui, room, "turn", Align::Min, |ui| {
            turns::turn(ui, cx, &self.game, None)
        });

        let position = self.game.now().position.clone();
        let mut lit = self.reasons.lit(&position);
        lit.extend(
            self.shown_hints()
                .pop()
                .into_iter()
                .flat_map(|hint| hint.marks),
        );
        let live = self.editing || self.game.awaits_human();
        let setting = BoardSetup {
            aids: self.level.aids(&position),
            view: self.view,
            live,
            editing: self.editing,
            lit: &lit,
            ..BoardSetup::of(&self.game)
        };
        match self.game_board.show(ui, cx, rect, setting) {
            Some(Action::Play(chosen)) => self.game.play(&chosen),
            Some(Action::Edit(edited)) => self.edit(edited),
            None => {}
        }

        widgets::divider(ui, cx, footer, footer.top());
        let footer = footer.shrink2(vec2(12.0, 0.0));
        if widgets::row(ui, footer, "history", Align::Min, |ui| {
            turns::history_buttons(ui, cx, &mut self.game)
        }) {
            self.game.rewind(0);
        }
        widgets::row(ui, footer, "modes", Align::Max, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            self.editing ^= button(if self.editing {
                msg!("edit-done")
            } else {
                msg!("edit")
            })
            .id("edit")
            .quiet()
            .selected(self.editing)
            .clicked(ui, cx);
            if position.is_impartial() && button(msg!("game-graph-view")).quiet().clicked(ui, cx) {
                self.graph = Some(game_graph::GraphView::new(position.clone()));
            }
            if position
                .parts
                .iter()
                .take(crate::rules::MOST_PARTS_DRAWN)
                .any(|part| part.style().has_views)
            {
                let on_board = self
                    .view
                    .map_or(position.parts.len() == 1, |view| view == View::Board);
                if button(if on_board {
                    msg!("view-heaps")
                } else {
                    msg!("view-board")
                })
                .quiet()
                .clicked(ui, cx)
                {
                    (self.view, self.game_board) = (
                        Some(if on_board { View::Heaps } else { View::Board }),
                        GameBoard::default(),
                    );
                }
            }
        });
    }

    pub fn thermograph(&self) -> Option<crate::figure::Figure> {
        Some(crate::figure::values::thermograph(
            &self.game.now().analysis()?.canonical.as_ref()?.thermograph,
        ))
    }

    /// The charts that suit the game. They give the verdict away, so they hide with it.
    fn surveys(&self) -> Vec<Survey> {
        let (start, now) = (&self.game.start().position, &self.game.now().position);
        let slice = surveys_around(now).first().map_or(0, |survey| survey.slice);
        let all = surveys_around(start)
            .into_iter()
            .filter(|_| self.level > Level::Hidden);
        all.map(|survey| Survey { slice, ..survey }).collect()
    }

    /// The surveys on show: the chosen chart, and its twin under the other convention.
    pub fn plotted(&self) -> Vec<Survey> {
        let all = self.surveys();
        let Some(chosen) = all
            .iter()
            .find(|survey| Some(survey.chart) == self.chart)
            .or(all.first())
        else {
            return Vec::new();
        };
        if self.beside_misere && self.enlarged && chosen.has_twin() {
            chosen.twins().into()
        } else {
            vec![chosen.clone()]
        }
    }

    fn plot(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let (all, shown) = (self.surveys(), self.plotted());
        let Some(first) = shown.first() else {
            return self.enlarged = false;
        };
        widgets::row(
            ui,
            cut_top(&mut rect, 38.0),
            "plot controls",
            Align::Max,
            |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                self.enlarged ^= button(if self.enlarged {
                    msg!("back-to-board")
                } else {
                    msg!("enlarge")
                })
                .id("enlarge")
                .quiet()
                .clicked(ui, cx);
                let mut views: Vec<_> = all
                    .iter()
                    .map(|survey| (chart_name(survey.chart), (survey.chart, false)))
                    .collect();
                views.extend(
                    all.iter()
                        .find(|survey| survey.has_twin())
                        .map(|survey| (msg!("chart-twins"), (survey.chart, true))),
                );
                let current = if shown.len() == 2 {
                    msg!("chart-twins")
                } else {
                    chart_name(first.chart)
                };
                if let Some((chart, twins)) = button(current)
                    .quiet()
                    .named(msg!("choose-chart"))
                    .menu(ui, cx, || views)
                {
                    (self.chart, self.beside_misere, self.enlarged) =
                        (Some(chart), twins, self.enlarged || twins);
                }
                if self.enlarged {
                    widgets::row(
                        ui,
                        ui.available_rect_before_wrap(),
                        "help",
                        Align::Min,
                        |ui| Words::of(cx, &msg!("plot-help")).aside().show(ui, cx),
                    );
                }
            },
        );
        if let Some(position) =
            self.charts
                .show(ui, cx, rect, &shown, Some(&self.game.now().position))
        {
            self.open(position);
        }
    }
}

fn chart_name(chart: Chart) -> Msg {
    match chart {
        Chart::Outcomes | Chart::Pairs => msg!("series-p"),
        Chart::Values => msg!("chart-values"),
        Chart::Ratio => msg!("chart-ratio"),
    }
}
