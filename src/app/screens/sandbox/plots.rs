//! The charts of the positions around the one on the board, and its thermograph.

use egui::{Role, Sense, Ui, WidgetInfo};

use super::{SandboxScreen, SandboxTab};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap};
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout, paint};
use crate::figure::{Figure, values};
use crate::play::Level;
use crate::rules::Chart;
use crate::tables::{Survey, surveys_around};
use crate::text::{Msg, msg};

/// In points to a unit of the figure.
const LARGEST_THERMOGRAPH_SCALE: f32 = 64.0;

/// One of the charts that the Plot tab offers.
#[derive(Clone, Copy, PartialEq)]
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
        if wants_twin && self.is_enlarged && survey.suits_both_conventions() {
            survey.under_both_conventions().into()
        } else {
            vec![survey.clone()]
        }
    }

    /// The chart that is on screen, if there is one; or else the thermograph.
    pub(super) fn plot_picture(&self) -> Option<Picture> {
        let mut surveys = self.shown_surveys();
        if self.tab_in_front() == SandboxTab::Board {
            surveys = self.offered_surveys().into_iter().take(1).collect();
        }
        if self.tab_in_front() != SandboxTab::Thermograph
            && self.charts.is_showing(&surveys)
            && let Some(picture) = self.charts.picture()
        {
            return Some(picture);
        }
        self.thermograph().map(Picture::of_figure)
    }

    pub(super) fn show_plot_tab(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "kinds", QUIET_HEIGHT, |ui| {
            layout::from_left(ui, |ui| self.show_chart_choices(ui, cx));
        });
        let shown = self.shown_surveys();
        let current = Some(&self.game.now().position);
        if let Some(clicked) = self.charts.show(ui, cx, &shown, current) {
            self.open(clicked);
            // The reason for the new position comes into view beside the plot.
            self.tab = SandboxTab::Plot;
        }
    }

    fn show_chart_choices(&mut self, ui: &mut Ui, cx: &Cx) {
        let shown = self.shown_surveys();
        let Some(first) = shown.first() else {
            return;
        };
        let mut choice = ChartChoice {
            chart: first.chart,
            with_twin: shown.len() > 1,
        };
        if widgets::choices(ui, cx, &mut choice, chart_choices(&self.offered_surveys())) {
            self.chart = Some(choice);
            self.is_enlarged |= choice.with_twin;
        }
        layout::from_right(ui, |ui| widgets::aside(ui, cx, &msg!("plot-help")));
    }

    pub(super) fn show_thermograph(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(figure) = self.thermograph() else {
            Words::of(cx, &msg!("no-thermograph")).aside().show(ui, cx);
            return;
        };
        let (rect, response) = ui.allocate_exact_size(layout::room(ui), Sense::hover());
        let name = cx.say(&msg!("thermograph"));
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &name));
        let frame = rect.shrink(gap::SMALL);
        paint::picture(ui.painter(), cx, figure, frame, LARGEST_THERMOGRAPH_SCALE);
    }

    /// `None` unless the position's canonical form has been found.
    fn thermograph(&self) -> Option<Figure> {
        let analysis = self.game.now().analysis()?;
        let canonical = analysis.canonical.as_ref()?;
        Some(values::thermograph(&canonical.thermograph))
    }
}

/// Each chart on its own, and then the first that has a twin, beside it.
fn chart_choices(offered: &[Survey]) -> Vec<(Msg, ChartChoice)> {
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
        items.push((msg!("beside-misere"), choice));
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
