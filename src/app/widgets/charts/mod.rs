//! Surveys on screen: strips and grids through the board widget, and plots.

mod pane;

use egui::{Align, Rect, Ui, Vec2, vec2};

use super::picture::Picture;
use super::{button, cut_bottom};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::{style, widgets};
use crate::figure::{Ink, arrange};
use crate::lesson::SurveyJobs;
use crate::rules::Position;
use crate::tables::Survey;
use crate::text::msg;
use pane::Pane;

const SLICE_ROW_HEIGHT: f32 = 38.0;
/// A plot is square, so in a space that is this much wider than high it has room beside it.
const WIDTH_BESIDE_PLOT: f32 = 190.0;
/// The proportions of the space that an exported picture is laid out for.
const EXPORT_FRAME: Vec2 = vec2(2.0, 1.0);

/// Charts with jobs of their own, for a screen whose surveys follow its position.
#[derive(Default)]
pub struct Charts {
    jobs: SurveyJobs,
    view: ChartView,
}

impl Charts {
    /// Whether these games and charts are the ones that it has, over whatever range.
    pub fn is_showing(&self, surveys: &[Survey]) -> bool {
        let jobs = self.jobs.jobs();
        jobs.len() == surveys.len()
            && jobs.iter().zip(surveys).all(|(job, survey)| {
                job.survey.family == survey.family && job.survey.chart == survey.chart
            })
    }

    /// What is on screen, for export.
    pub fn picture(&self) -> Option<Picture> {
        self.view.picture(&self.jobs)
    }

    /// Marks `current` where it lies. Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        surveys: &[Survey],
        current: Option<&Position>,
    ) -> Option<Position> {
        if surveys.is_empty() {
            return None;
        }
        self.jobs.follow(surveys);
        let setup = ChartSetup {
            current,
            reveals: None,
        };
        self.view.show(ui, cx, rect, &mut self.jobs, setup)
    }
}

/// What to show of the surveys' results, and on them.
#[derive(Clone, Copy)]
pub struct ChartSetup<'a> {
    /// A position to mark.
    pub current: Option<&'a Position>,
    /// While presenting: how many of the reveals are on show.
    pub reveals: Option<usize>,
}

/// Draws the surveys that it is given: one, or two side by side.
#[derive(Default)]
pub struct ChartView {
    /// One for each survey.
    panes: Vec<Pane>,
}

impl ChartView {
    /// Passes a slice that the user chooses on to `surveys`. Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        surveys: &mut SurveyJobs,
        setup: ChartSetup,
    ) -> Option<Position> {
        let jobs = surveys.jobs();
        let first = &jobs.first()?.survey;
        let mut chosen_slice = None;
        if first.family.arity == 3 {
            let room = room_for_slices(&mut rect, jobs.len());
            chosen_slice = show_slices(ui, cx, room, first);
        }

        // Strips are wide, so they go one over the other.
        let direction = if first.is_strip() { Vec2::Y } else { Vec2::X };
        let pitch = direction * (rect.size() + Vec2::splat(gap::WIDE)) / jobs.len() as f32;
        let size = rect.size() - pitch * (jobs.len() - 1) as f32;
        self.panes.truncate(jobs.len());
        let mut clicked = None;
        for (index, job) in jobs.iter().enumerate() {
            let frame = Rect::from_min_size(rect.min + pitch * index as f32, size);
            let pane = self.pane_for(index, &job.survey);
            let shown = ui.push_id(index, |ui| pane.show(ui, cx, frame, job, setup));
            if let Some(place) = shown.inner {
                clicked = clicked.or(job.survey.position(place));
            }
        }
        if let Some(slice) = chosen_slice {
            surveys.choose_slice(slice);
        }
        clicked
    }

    /// A pane starts afresh when its survey changes, and so do those after it.
    fn pane_for(&mut self, index: usize, survey: &Survey) -> &mut Pane {
        if self
            .panes
            .get(index)
            .is_none_or(|pane| !pane.is_for(survey))
        {
            self.panes.truncate(index);
            self.panes.push(Pane::new(survey.clone()));
        }
        &mut self.panes[index]
    }

    /// What is on screen, for export. `None` until every survey has been drawn.
    pub fn picture(&self, surveys: &SurveyJobs) -> Option<Picture> {
        if self.panes.is_empty() {
            return None;
        }
        let mut plain = Vec::new();
        let mut solved = Vec::new();
        for (pane, job) in self.panes.iter().zip(surveys.jobs()) {
            let result = job.job.result()?.as_ref().ok()?;
            plain.push(pane.plain_figure(result)?);
            solved.push(pane.solved_figure(result)?);
        }
        Some(Picture::of_table(
            arrange(plain, EXPORT_FRAME, 0.0),
            arrange(solved, EXPORT_FRAME, 0.0),
        ))
    }
}

/// A row at the bottom of `rect`. It is cut off, unless a single plot leaves room beside it.
fn room_for_slices(rect: &mut Rect, survey_count: usize) -> Rect {
    if survey_count == 1 && rect.width() > rect.height() + WIDTH_BESIDE_PLOT {
        rect.with_min_y(rect.bottom() - SLICE_ROW_HEIGHT)
    } else {
        cut_bottom(rect, SLICE_ROW_HEIGHT)
    }
}

/// The third number, and the buttons that change it. Returns a slice that was chosen.
fn show_slices(ui: &mut Ui, cx: &mut Cx, rect: Rect, survey: &Survey) -> Option<u32> {
    let slice = survey.slice;
    let slices = survey.family.first..=survey.to;
    widgets::row(ui, rect, "slice", Align::Max, |ui| {
        ui.spacing_mut().item_spacing.x = gap::TINY;
        let mut chosen = None;
        for (sign, name, next) in [
            ("+", msg!("slice-more"), slice + 1),
            ("−", msg!("slice-less"), slice.wrapping_sub(1)),
        ] {
            let control = button(sign).quiet().selected(true).named(name);
            if control.enabled(slices.contains(&next)).clicked(ui, cx) {
                chosen = Some(next);
            }
        }
        let font = style::regular(text::SMALL);
        widgets::label(ui, cx, &msg!("third-heap", n = slice), font, Ink::Text);
        chosen
    })
}
