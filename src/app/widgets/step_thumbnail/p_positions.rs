//! The first P-positions of a step's table or plot, as dots for its thumbnail.

use std::hash::BuildHasher;
use std::time::Duration;

use egui::{Context, Id, Painter, Rect, Stroke, vec2};
use rustc_hash::FxBuildHasher;

use super::LINE_WIDTH;
use crate::app::context::Cx;
use crate::app::widgets::keep_polling;
use crate::figure::Ink;
use crate::lesson::{Kind, Step};
use crate::rules::Chart;
use crate::tables::{MOST_VARIABLES, Place, Survey, SurveyTable};
use crate::work::Job;

/// A game that takes longer keeps the sketch of its kind of step.
const SEARCH_TIME: Duration = Duration::from_secs(1);
/// The largest number that is drawn: of a strip, of a table, and of a plot.
const LAST_IN_STRIP: u32 = 23;
const LAST_IN_TABLE: u32 = 11;
const LAST_IN_PLOT: u32 = 40;
/// A strip is broken into lines of so many cells.
const CELLS_IN_LINE: u32 = 6;
/// In cells.
const DOT_RADIUS: f32 = 0.38;
/// In points.
const LEAST_DOT_RADIUS: f32 = 1.0;
const GRID_WIDTH: f32 = 0.6;

/// A lattice with dots in some of its cells.
pub(super) struct Miniature {
    columns: u32,
    rows: u32,
    /// Counted from the bottom left corner.
    dots: Vec<Place>,
}

impl Miniature {
    /// `None` if the step has no such picture, or its search has not given one.
    pub(super) fn of(ctx: &Context, cx: &mut Cx, step: &Step) -> Option<Self> {
        let survey = small_survey(step)?;
        let key = Id::unique(FxBuildHasher.hash_one(&survey));
        let job = cx.small_tables.get_or_make(key, || {
            Job::timed(Some(SEARCH_TIME), move |budget| survey.labels(budget).ok())
        });
        let result = job.result();
        keep_polling(ctx, result.is_none());
        result?.as_ref().map(Self::of_table)
    }

    fn of_table(table: &SurveyTable) -> Self {
        let first = table.survey.family.first;
        let side = table.survey.to.saturating_sub(first) + 1;
        let losing = table.cells.iter().filter(|cell| cell.loses());
        let places = losing.map(|cell| cell.at);
        if !table.survey.is_strip() {
            return Self {
                columns: side,
                rows: side,
                dots: places.map(|(x, y)| (x - first, y - first)).collect(),
            };
        }
        let columns = side.min(CELLS_IN_LINE);
        let rows = side.div_ceil(columns);
        let dot = |(number, _): Place| {
            let index = number - first;
            (index % columns, rows - 1 - index / columns)
        };
        Self {
            columns,
            rows,
            dots: places.map(dot).collect(),
        }
    }

    /// A lattice too fine to be ruled has two axes instead.
    pub(super) fn paint(&self, painter: &Painter, cx: &Cx, frame: Rect) {
        let cells = vec2(self.columns as f32, self.rows as f32);
        let cell = (frame.size() / cells).min_elem();
        let rect = Rect::from_center_size(frame.center(), cells * cell);
        if self.columns <= LAST_IN_TABLE + 1 {
            let stroke = Stroke::new(GRID_WIDTH, cx.colour(Ink::Line));
            for column in 0..=self.columns {
                painter.vline(rect.left() + column as f32 * cell, rect.y_range(), stroke);
            }
            for row in 0..=self.rows {
                painter.hline(rect.x_range(), rect.top() + row as f32 * cell, stroke);
            }
        } else {
            let stroke = Stroke::new(LINE_WIDTH, cx.colour(Ink::Muted));
            painter.vline(rect.left(), rect.y_range(), stroke);
            painter.hline(rect.x_range(), rect.bottom(), stroke);
        }
        let radius = (DOT_RADIUS * cell).max(LEAST_DOT_RADIUS);
        for &(x, y) in &self.dots {
            let centre = rect.left_bottom() + vec2(x as f32 + 0.5, -(y as f32 + 0.5)) * cell;
            painter.circle_filled(centre, radius, cx.colour(Ink::P));
        }
    }
}

/// The outcomes of the step's game, as far as a thumbnail can show them.
fn small_survey(step: &Step) -> Option<Survey> {
    let survey = match &step.kind {
        Kind::Plot(plot) => plot.surveys.first()?.clone(),
        Kind::Label(label) => label.survey.clone(),
        Kind::Table(table) if table.extent.family.arity < MOST_VARIABLES => Survey {
            family: table.extent.family.clone(),
            chart: Chart::Outcomes,
            to: table.extent.largest(),
            slice: 0,
        },
        _ => return None,
    };
    let last = match (&step.kind, survey.chart) {
        // Its points are not positions.
        (_, Chart::Ratio) => return None,
        _ if survey.is_strip() => LAST_IN_STRIP,
        (Kind::Plot(_), Chart::Outcomes | Chart::Pairs) => LAST_IN_PLOT,
        _ => LAST_IN_TABLE,
    };
    Some(Survey {
        chart: Chart::Outcomes,
        to: survey.to.min(last),
        slice: survey.slice.max(survey.family.first),
        family: survey.family,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::read_sound;
    use crate::work::Budget;

    fn dots_of(step: &str) -> Vec<Place> {
        let text = format!(r#"Lesson(format: 5, id: "a", title: "A", steps: [{step}])"#);
        let survey = small_survey(&read_sound(&text).unwrap().steps[0]).unwrap();
        Miniature::of_table(&survey.labels(&Budget::brief()).unwrap()).dots
    }

    #[test]
    fn the_dots_are_the_games_own_p_positions() {
        let plot = r#"Plot(id: "p", text: "x", games: ["wythoff _ _"], to: 4)"#;
        assert_eq!(dots_of(plot), [(0, 0), (1, 2), (2, 1)]);
    }

    #[test]
    fn a_strip_reads_from_the_top_left() {
        let strip = r#"Label(id: "l", text: "x", game: "simple-nim _", to: 8)"#;
        assert_eq!(dots_of(strip), [(0, 1), (4, 1), (2, 0)]);
    }
}
