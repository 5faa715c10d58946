//! The charts of the positions around the one on the board, and its thermograph.

use egui::{Align, Rect, Ui};

use super::{PANEL_HEADING_HEIGHT, SandboxScreen};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_top, paint};
use crate::figure::{Figure, values};
use crate::play::Level;
use crate::rules::Chart;
use crate::tables::{Survey, surveys_around};
use crate::text::{Msg, msg};

/// In points to a unit of the figure.
const LARGEST_THERMOGRAPH_SCALE: f32 = 36.0;

/// An item of the menu of charts.
#[derive(Clone, Copy)]
pub struct ChartChoice {
    chart: Chart,
    /// Whether the same chart under the other convention is to stand beside it.
    with_twin: bool,
}

impl SandboxScreen {
    /// The charts that suit the game. They give the verdict away, so they hide with it.
    pub(super) fn offered_surveys(&self) -> Vec<Survey> {
        if self.level == Level::Hidden {
            return Vec::new();
        }
        // The charts are those of the first position, but their slice follows the play.
        let slice = surveys_around(&self.game.now().position)
            .first()
            .map_or(0, |survey| survey.slice);
        surveys_around(&self.game.start().position)
            .into_iter()
            .map(|survey| Survey { slice, ..survey })
            .collect()
    }

    /// The chosen chart, or else the first. Only an enlarged plot has room for its twin too.
    pub(super) fn shown_surveys(&self) -> Vec<Survey> {
        let offered = self.offered_surveys();
        let chosen = self
            .chart
            .and_then(|choice| offered.iter().find(|survey| survey.chart == choice.chart));
        let Some(survey) = chosen.or(offered.first()) else {
            return Vec::new();
        };
        let wants_twin = self.chart.is_some_and(|choice| choice.with_twin);
        if wants_twin && self.is_plot_enlarged && survey.suits_both_conventions() {
            survey.under_both_conventions().into()
        } else {
            vec![survey.clone()]
        }
    }

    /// The charts as they were last drawn, if they are still the game's; or else the thermograph.
    pub(super) fn plot_picture(&self) -> Option<Picture> {
        if let Some(picture) = self.charts.picture()
            && self.charts.is_showing(&self.shown_surveys())
        {
            return Some(picture);
        }
        self.thermograph().map(Picture::of_figure)
    }

    pub(super) fn show_plot(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let shown = self.shown_surveys();
        let title = match &shown[..] {
            [] => {
                self.is_plot_enlarged = false;
                return;
            }
            [survey] => chart_name(survey.chart),
            _ => msg!("chart-twins"),
        };
        let heading = cut_top(&mut rect, PANEL_HEADING_HEIGHT);
        widgets::row(ui, heading, "plot controls", Align::Max, |ui| {
            self.show_plot_controls(ui, cx, title);
        });
        let current = Some(&self.game.now().position);
        if let Some(clicked) = self.charts.show(ui, cx, rect, &shown, current) {
            self.open(clicked);
        }
    }

    /// From right to left. `title` names what is on show.
    fn show_plot_controls(&mut self, ui: &mut Ui, cx: &mut Cx, title: Msg) {
        ui.spacing_mut().item_spacing.x = gap::HAIR;
        let text = if self.is_plot_enlarged {
            msg!("back-to-board")
        } else {
            msg!("enlarge")
        };
        if button(text).id("enlarge").quiet().clicked(ui, cx) {
            self.is_plot_enlarged = !self.is_plot_enlarged;
        }

        let menu = button(title).quiet().named(msg!("choose-chart"));
        if let Some(choice) = menu.menu(ui, cx, || chart_menu(&self.offered_surveys())) {
            self.chart = Some(choice);
            if choice.with_twin {
                self.is_plot_enlarged = true;
            }
        }

        if self.is_plot_enlarged {
            let room = ui.available_rect_before_wrap();
            widgets::row(ui, room, "help", Align::Min, |ui| {
                Words::of(cx, &msg!("plot-help")).aside().show(ui, cx);
            });
        }
    }

    pub(super) fn show_thermograph(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        if let Some(figure) = self.thermograph() {
            let frame = rect.shrink(gap::TINY);
            paint::picture(ui.painter(), cx, figure, frame, LARGEST_THERMOGRAPH_SCALE);
        } else {
            widgets::within(ui, rect, "no value", |ui| {
                Words::of(cx, &msg!("no-thermograph")).aside().show(ui, cx);
            });
        }
    }

    /// `None` unless the position's canonical form has been found.
    fn thermograph(&self) -> Option<Figure> {
        let analysis = self.game.now().analysis()?;
        let canonical = analysis.canonical.as_ref()?;
        Some(values::thermograph(&canonical.thermograph))
    }
}

/// Each chart on its own, and then the first that has a twin, beside it.
fn chart_menu(offered: &[Survey]) -> Vec<(Msg, ChartChoice)> {
    let mut items = Vec::new();
    for survey in offered {
        let choice = ChartChoice {
            chart: survey.chart,
            with_twin: false,
        };
        items.push((chart_name(survey.chart), choice));
    }
    if let Some(survey) = offered
        .iter()
        .find(|survey| survey.suits_both_conventions())
    {
        let choice = ChartChoice {
            chart: survey.chart,
            with_twin: true,
        };
        items.push((msg!("chart-twins"), choice));
    }
    items
}

fn chart_name(chart: Chart) -> Msg {
    match chart {
        Chart::Outcomes | Chart::Pairs => msg!("series-p"),
        Chart::Values => msg!("chart-values"),
        Chart::Ratio => msg!("chart-ratio"),
    }
}
