//! One survey on screen: its search while it runs, and then its table or its plot.

use egui::{Align, Rect, Ui};

use super::ChartSetup;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_top, points};
use crate::export::draw_plot;
use crate::figure::cells::captioned;
use crate::figure::plot::{Marker, Plot, Series};
use crate::figure::{Figure, Ink, Layer, Mark, Shape, Spot};
use crate::lesson::SurveyJob;
use crate::rules::Chart;
use crate::tables::{Place, Survey, SurveyResult, SurveyTable};
use crate::text::{Msg, msg};

const HEADING_HEIGHT: f32 = 32.0;
const ANIMATION_SECONDS: f32 = 0.2;
/// In the figure's units: the outline of the current position's cell, and an exported caption.
const OUTLINE_WIDTH: f32 = 0.08;
const CAPTION_SIZE: f32 = 0.42;
/// An exported table is laid out for a space that is this many times as wide as it is high.
const EXPORT_ASPECT: f32 = 2.0;

/// The two views that a plot can jump to.
#[derive(Clone, Copy, Default)]
enum Zoom {
    #[default]
    Near,
    Overview,
}

/// How a plot last looked, so that an export looks the same.
struct SeenPlot {
    /// Its title and axes, with the marked position as its only series.
    marked: Plot,
    view: [[f64; 2]; 2],
}

/// How one survey is being looked at.
pub(super) struct Pane {
    survey: Survey,
    board: BoardWidget,
    /// The view that the plot is to jump to, when it is next drawn.
    jump: Option<Zoom>,
    seen: Option<SeenPlot>,
}

impl Pane {
    pub(super) fn new(survey: Survey) -> Self {
        Self {
            survey,
            board: BoardWidget::default(),
            jump: Some(Zoom::Near),
            seen: None,
        }
    }

    pub(super) fn is_for(&self, survey: &Survey) -> bool {
        self.survey == *survey
    }

    /// Returns a place that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        job: &SurveyJob,
        setup: ChartSetup,
    ) -> Option<Place> {
        let heading = cut_top(&mut rect, HEADING_HEIGHT);
        if let Some(status) = job.job.status() {
            widgets::keep_polling(ui.ctx(), true);
            widgets::row(ui, heading, "status", Align::Min, |ui| {
                widgets::searching(ui, cx, &status);
            });
        }
        match job.job.result()? {
            Err(halt) => {
                widgets::within(ui, rect, "halt", |ui| {
                    Words::of(cx, &halt.cause()).aside().show(ui, cx);
                });
                None
            }
            Ok(SurveyResult::Table(table)) => {
                show_title(ui, cx, heading, &self.survey.title());
                self.show_table(ui, cx, rect, table, setup)
            }
            Ok(SurveyResult::Plot(plot)) => {
                let room = widgets::row(ui, heading, "zoom", Align::Max, |ui| {
                    self.show_zoom(ui, cx, plot);
                    ui.available_rect_before_wrap()
                });
                show_title(ui, cx, room, &plot.title);
                self.show_plot(ui, cx, rect, plot, setup)
            }
        }
    }

    /// The points of a plot of ratios are not positions.
    fn has_positions(&self) -> bool {
        self.survey.chart != Chart::Ratio
    }

    fn place_of_current(&self, setup: ChartSetup) -> Option<Place> {
        if !self.has_positions() {
            return None;
        }
        self.survey.place_of(setup.current?)
    }

    fn show_table(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        table: &SurveyTable,
        setup: ChartSetup,
    ) -> Option<Place> {
        let shown_cells = setup.reveals.unwrap_or(usize::MAX);
        let mut figure = table.figure(|index| index < shown_cells, rect.aspect_ratio());
        let touch = self.board.sense(ui, cx, rect, &figure, true);
        if let Some((x, y)) = self.place_of_current(setup)
            && let Some(area) = figure.area(Spot::Cell(x, y).of(0))
        {
            let outline = Shape::rect(area.rect, area.radius).stroke(OUTLINE_WIDTH, Ink::Text);
            figure.add(outline.on(Layer::Over));
        }
        if let Some(at) = touch.pointed.and_then(Mark::cell) {
            table.show_options(&mut figure, at);
        }
        self.board.paint(ui, cx, figure, &touch, ANIMATION_SECONDS);
        touch.picked?.cell()
    }

    /// The button that goes between the two views, if the plot has both. egui keeps which was
    /// chosen last, as it keeps the plot's own bounds.
    fn show_zoom(&mut self, ui: &mut Ui, cx: &mut Cx, plot: &Plot) {
        let id = ui.scope_id();
        let stored: Option<Zoom> = ui.data(|data| data.get_temp(id));
        let zoom = self.jump.or(stored).unwrap_or_default();
        let (name, other) = match zoom {
            Zoom::Near => (msg!("zoom-out"), Zoom::Overview),
            Zoom::Overview => (msg!("zoom-in"), Zoom::Near),
        };
        if plot.overview.is_some() && button(name).quiet().selected(true).clicked(ui, cx) {
            self.jump = Some(other);
        }
        let latest = self.jump.unwrap_or(zoom);
        ui.data_mut(|data| data.insert_temp(id, latest));
    }

    fn show_plot(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        plot: &Plot,
        setup: ChartSetup,
    ) -> Option<Place> {
        let view = self.jump.take().map(|zoom| match zoom {
            Zoom::Near => plot.view,
            Zoom::Overview => plot.overview.unwrap_or(plot.view),
        });
        let current = self.place_of_current(setup).map(current_series);
        let first_points = setup
            .reveals
            .and_then(|reveals| SurveyJob::first_points(plot, reveals));
        let mut series: Vec<&Series> = match &first_points {
            Some(first_points) => vec![first_points],
            None => plot.series.iter().collect(),
        };
        series.extend(&current);

        let shown = points::show(ui, cx, rect, plot, &series, view, None);
        self.seen = Some(SeenPlot {
            marked: plot.with_series(Vec::from_iter(current)),
            view: shown.view,
        });
        if self.has_positions() {
            shown.clicked
        } else {
            None
        }
    }

    /// For export: blank cells, or bare axes. `None` for a plot that has not been drawn.
    pub(super) fn plain_figure(&self, result: &SurveyResult) -> Option<Figure> {
        match result {
            SurveyResult::Table(table) => {
                Some(self.with_caption(table.figure(|_| false, EXPORT_ASPECT)))
            }
            SurveyResult::Plot(_) => {
                let seen = self.seen.as_ref()?;
                Some(draw_plot(&seen.marked.with_series(Vec::new()), seen.view))
            }
        }
    }

    /// As `plain_figure`, with every label or point.
    pub(super) fn solved_figure(&self, result: &SurveyResult) -> Option<Figure> {
        match result {
            SurveyResult::Table(table) => {
                Some(self.with_caption(table.figure(|_| true, EXPORT_ASPECT)))
            }
            SurveyResult::Plot(plot) => {
                let seen = self.seen.as_ref()?;
                let mut series = plot.series.clone();
                series.extend_from_slice(&seen.marked.series);
                Some(draw_plot(&seen.marked.with_series(series), seen.view))
            }
        }
    }

    fn with_caption(&self, figure: Figure) -> Figure {
        captioned(figure, &self.survey.title(), CAPTION_SIZE)
    }
}

fn show_title(ui: &mut Ui, cx: &Cx, rect: Rect, title: &Msg) {
    widgets::row(ui, rect, "title", Align::Min, |ui| {
        widgets::label(ui, cx, title, style::bold(text::CONTROL), Ink::Text);
    });
}

/// The position on the board, as a series of one point.
fn current_series((x, y): Place) -> Series {
    Series {
        name: msg!("series-current"),
        marker: Marker::Current,
        ink: Ink::Text,
        points: vec![[x.into(), y.into()]],
    }
}
