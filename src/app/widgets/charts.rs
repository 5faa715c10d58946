//! Surveys on screen: strips and grids through the board widget, and plots.

use egui::{Align, Rect, Ui, vec2};

use super::board::Board;
use super::picture::Picture;
use super::prose::Words;
use super::{button, cut_bottom, cut_top, points};
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::{style, widgets};
use crate::export::draw_plot;
use crate::figure::cells::captioned;
use crate::figure::plot::{Marker, Plot, Series};
use crate::figure::{Ink, Layer, Shape, Spot, arrange};
use crate::rules::{Chart, Position};
use crate::tables::{Place, Survey, SurveyResult, SurveyTable};
use crate::text::{Msg, msg};
use crate::work::{Halt, Job};

struct Pane {
    survey: Survey,
    job: Job<Result<SurveyResult, Halt>>,
    board: Board,
    /// The view that the plot is to jump to.
    jump: Option<bool>,
    /// What the plot last showed, and the position marked on it.
    seen: Option<(Plot, [[f64; 2]; 2])>,
}

/// One survey, or two side by side.
#[derive(Default)]
pub struct Charts {
    panes: Vec<Pane>,
    /// The slice that the user has chosen, and the one that was given when they did.
    slice: Option<(u32, u32)>,
    /// While presenting: how many cells or points are on show.
    pub limit: Option<usize>,
}

/// A presenter shows this many points one by one, and then the rest.
const SINGLE_POINTS: usize = 8;

impl Charts {
    /// How many presses disclose everything.
    pub fn secrets(&self) -> usize {
        let count = |pane: &Pane| match pane.job.result()? {
            Ok(SurveyResult::Table(table)) => Some(table.cells.len()),
            Ok(SurveyResult::Plot(plot)) => {
                Some(plot.series.last()?.points.len().min(SINGLE_POINTS + 1))
            }
            Err(_) => None,
        };
        self.panes.iter().filter_map(count).max().unwrap_or(0)
    }

    pub fn is_showing(&self, surveys: &[Survey]) -> bool {
        self.panes
            .iter()
            .map(|pane| (&pane.survey.family, pane.survey.chart))
            .eq(surveys.iter().map(|survey| (&survey.family, survey.chart)))
    }

    /// What is on screen, for export.
    pub fn picture(&self) -> Option<Picture> {
        let draw = |solved: bool| {
            let figure = |pane: &Pane| match pane.job.result()?.as_ref().ok()? {
                SurveyResult::Table(table) => Some(captioned(
                    table.figure(|_| solved, 2.0),
                    &pane.survey.title(),
                    0.42,
                )),
                SurveyResult::Plot(plot) => {
                    let (marked, view) = pane.seen.as_ref()?;
                    let series = plot
                        .series
                        .iter()
                        .chain(&marked.series)
                        .filter(|_| solved)
                        .cloned()
                        .collect();
                    Some(draw_plot(
                        &Plot {
                            series,
                            ..marked.clone()
                        },
                        *view,
                    ))
                }
            };
            Some(arrange(
                self.panes.iter().map(figure).collect::<Option<_>>()?,
                vec2(2.0, 1.0),
                0.0,
            ))
            .filter(|_| !self.panes.is_empty())
        };
        Some(Picture::of_table(draw(false)?, draw(true)?))
    }
    /// Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        surveys: &[Survey],
        current: Option<&Position>,
    ) -> Option<Position> {
        let first = surveys.first()?;
        self.slice.take_if(|(_, given)| *given != first.slice);
        let slice = self
            .slice
            .map_or(first.slice.max(first.family.first), |(chosen, _)| {
                chosen.min(first.to)
            });
        if first.family.arity == 3 {
            // Beside a single plot there is room that the plot cannot use.
            let beside = surveys.len() == 1 && rect.width() > rect.height() + 190.0;
            let room = if beside {
                rect.with_min_y(rect.bottom() - 38.0)
            } else {
                cut_bottom(&mut rect, 38.0)
            };
            widgets::row(ui, room, "slice", Align::Max, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (text, name, next) in [
                    ("+", msg!("slice-more"), slice + 1),
                    ("−", msg!("slice-less"), slice.wrapping_sub(1)),
                ] {
                    if button(text)
                        .quiet()
                        .selected(true)
                        .named(name)
                        .enabled((first.family.first..=first.to).contains(&next))
                        .clicked(ui, cx)
                    {
                        self.slice = Some((next, first.slice));
                    }
                }
                widgets::label(
                    ui,
                    cx,
                    &msg!("third-heap", n = slice),
                    style::font(text::COMPACT, false),
                    Ink::Text,
                );
            });
        }
        self.panes.truncate(surveys.len());
        let mut clicked = None;
        for (index, survey) in surveys.iter().enumerate() {
            let survey = Survey {
                slice,
                ..survey.clone()
            };
            if self
                .panes
                .get(index)
                .is_none_or(|pane| pane.survey != survey)
            {
                let task = survey.clone();
                self.panes.truncate(index);
                self.panes.push(Pane {
                    survey,
                    job: Job::spawn(move |budget| task.run(budget)),
                    board: Board::default(),
                    jump: Some(false),
                    seen: None,
                });
            }
            let share = if first.is_strip() {
                vec2(0.0, 1.0)
            } else {
                vec2(1.0, 0.0)
            } * (rect.size() + vec2(16.0, 16.0))
                / surveys.len() as f32;
            let frame = Rect::from_min_size(
                rect.min + share * index as f32,
                rect.size() - share * (surveys.len() - 1) as f32,
            );
            let pane = &mut self.panes[index];
            let place = ui
                .push_id(index, |ui| pane.show(ui, cx, frame, current, self.limit))
                .inner;
            clicked = clicked.or(place.and_then(|place| pane.survey.position(place)));
        }
        clicked
    }
}

impl Pane {
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        current: Option<&Position>,
        limit: Option<usize>,
    ) -> Option<Place> {
        let heading = cut_top(&mut rect, 32.0);
        let here = current
            .filter(|_| self.survey.chart != Chart::Ratio)
            .and_then(|position| self.survey.place_of(position));
        if let Some(status) = self.job.status() {
            super::keep_polling(ui.ctx(), true);
            widgets::row(ui, heading, "status", Align::Min, |ui| {
                widgets::searching(ui, cx, &status)
            });
        }
        let title = |ui: &mut Ui, cx: &Cx, room, title: &Msg| {
            widgets::row(ui, room, "title", Align::Min, |ui| {
                widgets::label(ui, cx, title, style::font(text::CONTROL, true), Ink::Text)
            })
        };
        match self.job.result()? {
            Err(halt) => {
                widgets::within(ui, rect, "halt", |ui| {
                    Words::of(cx, &halt.cause()).aside().show(ui, cx)
                });
                None
            }
            Ok(SurveyResult::Table(table)) => {
                title(ui, cx, heading, &self.survey.title());
                cells(
                    ui,
                    cx,
                    rect,
                    &mut self.board,
                    table,
                    here,
                    limit.unwrap_or(usize::MAX),
                )
            }
            Ok(SurveyResult::Plot(plot)) => {
                let room = widgets::row(ui, heading, "zoom", Align::Max, |ui| {
                    let far = ui
                        .data(|data| data.get_temp(ui.scope_id()))
                        .unwrap_or(false)
                        && self.jump.is_none();
                    if plot.overview.is_some()
                        && button(if far {
                            msg!("zoom-in")
                        } else {
                            msg!("zoom-out")
                        })
                        .quiet()
                        .selected(true)
                        .clicked(ui, cx)
                    {
                        self.jump = Some(!far);
                    }
                    ui.data_mut(|data| data.insert_temp(ui.scope_id(), self.jump.unwrap_or(far)));
                    ui.available_rect_before_wrap()
                });
                title(ui, cx, room, &plot.title);
                let view = self
                    .jump
                    .take()
                    .map(|far| plot.overview.filter(|_| far).unwrap_or(plot.view));
                let current = here.map(|(x, y)| Series {
                    name: msg!("series-current"),
                    marker: Marker::Current,
                    ink: Ink::Text,
                    points: vec![[x.into(), y.into()]],
                });
                let first_few = limit
                    .filter(|&limit| limit <= SINGLE_POINTS)
                    .zip(plot.series.last())
                    .map(|(limit, series)| series.truncated(limit));
                let series: Vec<_> = first_few
                    .as_ref()
                    .map_or_else(|| plot.series.iter().collect(), |few| vec![few]);
                let points::Shown {
                    clicked,
                    view: seen,
                    ..
                } = points::show(
                    ui,
                    cx,
                    rect,
                    plot,
                    &series.into_iter().chain(&current).collect::<Vec<_>>(),
                    view,
                    None,
                );
                self.seen = Some((plot.with_series(current.into_iter().collect()), seen));
                clicked.filter(|_| self.survey.chart != Chart::Ratio)
            }
        }
    }
}

fn cells(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    board: &mut Board,
    table: &SurveyTable,
    here: Option<Place>,
    limit: usize,
) -> Option<Place> {
    let mut figure = table.figure(|index| index < limit, rect.aspect_ratio());
    let touch = board.sense(ui, cx, rect, &figure, true);
    if let Some(area) = here.and_then(|(x, y)| figure.area(Spot::Cell(x, y).of(0))) {
        figure.add(
            Shape::rect(area.rect, area.radius)
                .stroke(0.08, Ink::Text)
                .on(Layer::Over),
        );
    }
    touch
        .pointed
        .and_then(|mark| mark.cell())
        .into_iter()
        .for_each(|at| table.show_options(&mut figure, at));
    board.paint(ui, cx, figure, &touch, 0.2);
    touch.picked?.cell()
}
