//! One survey on screen: its search while it runs, and then its table or its plot.

use egui::Ui;

use super::ChartSetup;
use super::flight::Flight;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::board::BoardWidget;
use crate::app::widgets::points::{self, Ranges};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::export::draw_plot;
use crate::figure::cells::captioned;
use crate::figure::plot::{Marker, Plot, Series};
use crate::figure::{Figure, Ink, Layer, Mark, Shape, Spot};
use crate::lesson::SurveyJob;
use crate::rules::Chart;
use crate::tables::{Place, Survey, SurveyResult, SurveyTable};
use crate::text::msg;

const ANIMATION_SECONDS: f32 = 0.2;
/// In the figure's units: the outline of the current position's cell, and an exported caption.
const OUTLINE_WIDTH: f32 = 0.08;
const CAPTION_SIZE: f32 = 0.42;
/// An exported table is laid out for a space that is this many times as wide as it is high.
const EXPORT_ASPECT: f32 = 2.0;

/// The two views that a plot can fly to.
#[derive(Clone, Copy)]
enum Zoom {
    Near,
    Overview,
}

/// How a plot last looked, so that an export looks the same.
struct SeenPlot {
    /// The marked position.
    current: Option<Series>,
    view: Ranges,
}

/// How one survey is being looked at.
pub(super) struct Pane {
    survey: Survey,
    board: BoardWidget,
    /// The view that was last asked for.
    zoom: Zoom,
    flight: Option<Flight>,
    /// `None` until a plot has been drawn.
    seen: Option<SeenPlot>,
}

impl Pane {
    pub(super) fn new(survey: Survey) -> Self {
        Self {
            survey,
            board: BoardWidget::default(),
            zoom: Zoom::Near,
            flight: None,
            seen: None,
        }
    }

    pub(super) fn is_for(&self, survey: &Survey) -> bool {
        self.survey == *survey
    }

    /// In a heading: the search while it runs, and then the title.
    pub(super) fn show_title(&self, ui: &mut Ui, cx: &mut Cx, job: &SurveyJob) {
        if let Some(status) = job.job.status() {
            widgets::searching(ui, cx, &status);
        } else if let Some(Ok(SurveyResult::Plot(plot))) = job.job.result()
            && widgets::fits(ui, cx, &plot.title, style::bold(text::TINY))
        {
            widgets::title(ui, cx, &plot.title);
        } else {
            widgets::title(ui, cx, &self.survey.title());
        }
    }

    /// Fills `ui`. Returns a place that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        job: &SurveyJob,
        setup: ChartSetup,
    ) -> Option<Place> {
        widgets::keep_polling(ui.ctx(), job.job.result().is_none());
        match job.job.result()? {
            Err(halt) => {
                Words::of(cx, &halt.cause()).aside().show(ui, cx);
                None
            }
            Ok(SurveyResult::Table(table)) => self.show_table(ui, cx, table, setup),
            Ok(SurveyResult::Plot(plot)) => self.show_plot(ui, cx, plot, setup),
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
        table: &SurveyTable,
        setup: ChartSetup,
    ) -> Option<Place> {
        let rect = layout::fill(ui, 0.0).shrink(gap::TINY);
        let shown_cells = setup.reveals.unwrap_or(usize::MAX);
        let mut figure = table.figure(|index| index < shown_cells, rect.aspect_ratio());
        let touch = self.board.sense(ui, cx, rect, &figure, true);
        if let Some(place) = self.place_of_current(setup) {
            outline_cell(&mut figure, place);
        }
        if let Some(at) = touch.pointed.and_then(Mark::cell) {
            table.show_options(&mut figure, at);
        }
        self.board.paint(ui, cx, figure, &touch, ANIMATION_SECONDS);
        touch.picked?.cell()
    }

    /// In a heading: the button that flies between the two views, if the plot has both.
    pub(super) fn show_zoom(&mut self, ui: &mut Ui, cx: &Cx, job: &SurveyJob) {
        let Some(Ok(SurveyResult::Plot(plot))) = job.job.result() else {
            return;
        };
        let Some(overview) = plot.overview else {
            return;
        };
        let (name, other, to) = match self.zoom {
            Zoom::Near => (msg!("zoom-out"), Zoom::Overview, overview),
            Zoom::Overview => (msg!("zoom-in"), Zoom::Near, plot.view),
        };
        if button(name).quiet().selected(true).clicked(ui, cx) {
            self.zoom = other;
            self.flight = Some(Flight {
                from: self.view(plot),
                to,
                since: ui.input(|input| input.time),
            });
        }
    }

    /// The view that the plot must take in this frame. `None` leaves it where the user has put it.
    fn forced_view(&mut self, ui: &Ui, cx: &Cx, plot: &Plot) -> Option<Ranges> {
        let Some(flight) = &self.flight else {
            // egui keeps the bounds of whatever plot was here before.
            return self.seen.is_none().then_some(plot.view);
        };
        let now = ui.input(|input| input.time);
        if cx.settings.get().reduced_motion || flight.has_landed(now) {
            return self.flight.take().map(|flight| flight.to);
        }
        Some(flight.view_at(now))
    }

    fn show_plot(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        plot: &Plot,
        setup: ChartSetup,
    ) -> Option<Place> {
        let view = self.forced_view(ui, cx, plot);
        let current = self.place_of_current(setup).map(current_series);
        let first_points = setup
            .reveals
            .and_then(|reveals| SurveyJob::first_points(plot, reveals));
        let mut series: Vec<&Series> = match &first_points {
            Some(first_points) => vec![first_points],
            None => plot.series.iter().collect(),
        };
        series.extend(&current);

        let shown = points::show(ui, cx, plot, &series, view, None);
        self.seen = Some(SeenPlot {
            current,
            view: shown.view,
        });
        if self.has_positions() {
            shown.clicked
        } else {
            None
        }
    }

    /// For export: blank cells, or bare axes.
    pub(super) fn plain_figure(&self, result: &SurveyResult) -> Figure {
        match result {
            SurveyResult::Table(table) => self.with_caption(table.figure(|_| false, EXPORT_ASPECT)),
            SurveyResult::Plot(plot) => draw_plot(&plot.with_series(Vec::new()), self.view(plot)),
        }
    }

    /// As `plain_figure`, with every label or point.
    pub(super) fn solved_figure(&self, result: &SurveyResult) -> Figure {
        match result {
            SurveyResult::Table(table) => self.with_caption(table.figure(|_| true, EXPORT_ASPECT)),
            SurveyResult::Plot(plot) => {
                let mut series = plot.series.clone();
                series.extend(self.seen.as_ref().and_then(|seen| seen.current.clone()));
                draw_plot(&plot.with_series(series), self.view(plot))
            }
        }
    }

    /// What was last in sight of `plot`.
    fn view(&self, plot: &Plot) -> Ranges {
        self.seen.as_ref().map_or(plot.view, |seen| seen.view)
    }

    fn with_caption(&self, figure: Figure) -> Figure {
        captioned(figure, &self.survey.title(), CAPTION_SIZE)
    }
}

/// Marks the cell of the position on the board, if `figure` has it.
pub fn outline_cell(figure: &mut Figure, (x, y): Place) {
    if let Some(area) = figure.area(Spot::Cell(x, y).of(0)) {
        let outline = Shape::rect(area.rect, area.radius).stroke(OUTLINE_WIDTH, Ink::Text);
        figure.add(outline.on(Layer::Over));
    }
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
