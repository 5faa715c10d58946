//! The card of tabs beside the board, and which tabs a game is offered.

use egui::{Align, Rect, Ui};

use super::{PANEL_HEADING_HEIGHT, SandboxScreen};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, cut_top};
use crate::play::Level;
use crate::text::{Msg, msg};

/// Between the tabs and the line that parts them from the analysis's own row of choices.
const SPACE_ABOVE_DIVIDER: f32 = 3.0;
/// A wider card has room for the plot's controls in the row of its tabs.
const NARROWEST_WITH_CONTROLS_BESIDE_TABS: f32 = 450.0;

/// A panel that the card of tabs can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SandboxTab {
    Analysis,
    Plot,
    Thermograph,
    Compare,
    History,
}

/// How the panels beside the board share its height.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SideLayout {
    /// The analysis has a card of its own.
    AnalysisAboveTabs,
    /// The analysis is one of the tabs.
    TabsOnly,
}

impl SandboxScreen {
    pub(super) fn show_tabs(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        layout: SideLayout,
    ) {
        let offered = self.offered_tabs(layout);
        let mut tab = tab_in_front(self.tab, &offered);
        let heading = cut_top(&mut rect, PANEL_HEADING_HEIGHT);
        let changed = widgets::row(ui, heading, "tabs", Align::Min, |ui| {
            let choices = offered.into_iter().map(|tab| (tab.title(layout), tab));
            widgets::choices(ui, cx, &mut tab, choices)
        });
        if changed {
            self.tab = tab;
        }

        match tab {
            SandboxTab::Analysis => {
                widgets::divider(ui, cx, rect, rect.top() + SPACE_ABOVE_DIVIDER);
                self.show_analysis(ui, cx, rect.with_min_y(rect.top() + gap::SMALL));
            }
            SandboxTab::Plot => {
                let shares_heading = layout == SideLayout::AnalysisAboveTabs
                    && rect.width() > NARROWEST_WITH_CONTROLS_BESIDE_TABS;
                if shares_heading {
                    rect = rect.union(heading);
                }
                self.show_plot(ui, cx, rect);
            }
            SandboxTab::Thermograph => self.show_thermograph(ui, cx, rect),
            SandboxTab::Compare => {
                let panel = rect.with_min_y(rect.top() + gap::TINY);
                self.compare.show(ui, cx, panel, &self.game.now().position);
            }
            SandboxTab::History => self.show_history(ui, cx, rect),
        }
    }

    /// They depend on the first position, so that they do not come and go during play.
    fn offered_tabs(&self, layout: SideLayout) -> Vec<SandboxTab> {
        let start = &self.game.start().position;
        let mut tabs = Vec::new();
        if layout == SideLayout::TabsOnly {
            tabs.push(SandboxTab::Analysis);
        }
        if !self.offered_surveys().is_empty() {
            tabs.push(SandboxTab::Plot);
        }
        if start.has_value() && !start.is_impartial() && self.level > Level::Hidden {
            tabs.push(SandboxTab::Thermograph);
        }
        if start.has_value() {
            tabs.push(SandboxTab::Compare);
        }
        tabs.push(SandboxTab::History);
        tabs
    }
}

impl SandboxTab {
    fn title(self, layout: SideLayout) -> Msg {
        match self {
            Self::Analysis => msg!("analysis"),
            Self::Plot => msg!("plot"),
            // With the analysis in it too, the row of tabs needs the shorter name.
            Self::Thermograph if layout == SideLayout::TabsOnly => msg!("plot"),
            Self::Thermograph => msg!("thermograph"),
            Self::Compare => msg!("compare"),
            Self::History => msg!("history"),
        }
    }
}

/// The chosen tab if it is offered, and else the first that has something to show unasked.
fn tab_in_front(chosen: SandboxTab, offered: &[SandboxTab]) -> SandboxTab {
    if offered.contains(&chosen) {
        return chosen;
    }
    offered
        .iter()
        .copied()
        .find(|&tab| tab != SandboxTab::Compare)
        .unwrap_or(SandboxTab::History)
}
