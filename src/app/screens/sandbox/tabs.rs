//! The large card's tabs, and which of them a game is offered.

use egui::Ui;

use super::{SandboxScreen, TABS_HEIGHT};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, button, layout};
use crate::play::Level;
use crate::text::{Msg, msg};

/// What the large card can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SandboxTab {
    Board,
    Plot,
    GameGraph,
    Thermograph,
    Compare,
}

impl SandboxTab {
    fn title(self) -> Msg {
        match self {
            Self::Board => msg!("board"),
            Self::Plot => msg!("plot"),
            Self::GameGraph => msg!("game-graph-view"),
            Self::Thermograph => msg!("thermograph"),
            Self::Compare => msg!("compare"),
        }
    }
}

impl SandboxScreen {
    pub(super) fn show_tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "tabs", TABS_HEIGHT, |ui| {
            layout::from_left(ui, |ui| self.show_tab_row(ui, cx));
        });
        let tab = self.tab_in_front();
        let reserved = if tab == SandboxTab::Board {
            0.0
        } else {
            gap::TINY
        };
        layout::above(ui, "tab", reserved, |ui| match tab {
            SandboxTab::Board => self.show_board_tab(ui, cx),
            SandboxTab::Plot => self.show_plot_tab(ui, cx),
            SandboxTab::GameGraph => self.show_graph(ui, cx),
            SandboxTab::Thermograph => self.show_thermograph(ui, cx),
            SandboxTab::Compare => self.compare.show(ui, cx, &self.game.now().position),
        });
    }

    fn show_tab_row(&mut self, ui: &mut Ui, cx: &Cx) {
        let mut tab = self.tab_in_front();
        let offered = self.offered_tabs().into_iter();
        if widgets::tabs(ui, cx, &mut tab, offered.map(|tab| (tab.title(), tab))) {
            self.tab = tab;
            self.reasons.stop_playback();
        }
        if tab == SandboxTab::Board {
            return;
        }
        let text = if self.is_enlarged {
            msg!("show-reason")
        } else {
            msg!("enlarge")
        };
        layout::from_right(ui, |ui| {
            if button(text).id("enlarge").quiet().clicked(ui, cx) {
                self.is_enlarged = !self.is_enlarged;
                ui.ctx().request_repaint();
            }
        });
    }

    /// The chosen tab if this game is offered it, and else the board.
    pub(super) fn tab_in_front(&self) -> SandboxTab {
        if self.tab == SandboxTab::Board || self.offered_tabs().contains(&self.tab) {
            self.tab
        } else {
            SandboxTab::Board
        }
    }

    /// They depend on the first position, so that they do not come and go during play.
    fn offered_tabs(&self) -> Vec<SandboxTab> {
        let start = &self.game.start().position;
        let mut tabs = vec![SandboxTab::Board];
        if !self.offered_surveys().is_empty() {
            tabs.push(SandboxTab::Plot);
        }
        if start.is_impartial() {
            tabs.push(SandboxTab::GameGraph);
        } else if start.has_value() && self.level > Level::Hidden {
            tabs.push(SandboxTab::Thermograph);
        }
        if start.has_value() {
            tabs.push(SandboxTab::Compare);
        }
        tabs
    }
}
