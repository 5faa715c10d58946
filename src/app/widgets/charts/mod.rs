//! Surveys on screen: strips and grids through the board widget, and plots.

mod flight;
mod pane;

use egui::{Ui, Vec2, vec2};

pub use pane::outline_cell;

use super::picture::Picture;
use super::{button, layout, points};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::{style, widgets};
use crate::figure::{Ink, arrange};
use crate::lesson::{SurveyJob, SurveyJobs};
use crate::rules::Position;
use crate::tables::Survey;
use crate::text::msg;
use pane::Pane;

const HEADING_HEIGHT: f32 = QUIET_HEIGHT + gap::HAIR;
/// In pixels: the least height for a strip and its heading.
const LOWEST_STRIP: f32 = 210.0;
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

    /// `surveys` at the slice that is on screen, which the user may have changed.
    pub fn at_shown_slice(&self, mut surveys: Vec<Survey>) -> Vec<Survey> {
        if self.is_showing(&surveys) {
            for (survey, job) in surveys.iter_mut().zip(self.jobs.jobs()) {
                survey.slice = job.survey.slice;
            }
        }
        surveys
    }

    /// What is on screen, for export.
    pub fn picture(&self) -> Option<Picture> {
        self.view.picture(&self.jobs)
    }

    /// Fills `ui`, and marks `current` where it lies. Returns a position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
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
        self.view.show(ui, cx, &mut self.jobs, setup)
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

/// Draws the surveys that it is given: one, or two together if there is room for both.
#[derive(Default)]
pub struct ChartView {
    /// One for each survey.
    panes: Vec<Pane>,
    /// The index of the survey on show where there is room for only one.
    in_front: usize,
}

/// What the user has asked of the charts in one frame.
#[derive(Default)]
struct ChartInput {
    clicked: Option<Position>,
    slice: Option<u32>,
}

/// How several surveys share the room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharing {
    SideBySide,
    /// Strips are wide, so they go one over the other.
    Stacked,
    OneAtATime,
}

impl Sharing {
    /// For `count` surveys like `first`, in a room that is measured in pixels.
    fn of(first: &Survey, count: usize, room: Vec2) -> Self {
        let share = room / count as f32;
        match first.is_strip() {
            true if share.y >= LOWEST_STRIP || count == 1 => Self::Stacked,
            false if share.x >= points::LEAST_ROOM.x + gap::WIDE || count == 1 => Self::SideBySide,
            _ => Self::OneAtATime,
        }
    }
}

impl ChartView {
    /// Fills `ui`, and passes a slice that the user chooses on to `surveys`. Returns a position
    /// that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        surveys: &mut SurveyJobs,
        setup: ChartSetup,
    ) -> Option<Position> {
        let jobs = surveys.jobs();
        let count = jobs.len() as f32;
        let room = layout::room(ui);
        let width = (room.x + gap::WIDE) / count - gap::WIDE;
        let sharing = Sharing::of(
            &jobs.first()?.survey,
            jobs.len(),
            room * ui.ctx().zoom_factor(),
        );
        self.panes.truncate(jobs.len());
        self.in_front = self.in_front.min(jobs.len() - 1);
        let in_front = self.in_front;

        let mut input = ChartInput::default();
        for (index, job) in jobs.iter().enumerate() {
            self.keep_pane_for(index, &job.survey);
            let name = format!("chart {index}");
            let show = |ui: &mut Ui| {
                let heading = |ui: &mut Ui| self.show_heading(ui, cx, jobs, index, sharing);
                let slice = layout::top(ui, "heading", HEADING_HEIGHT, heading);
                input.slice = input.slice.or(slice);
                if let Some(place) = self.panes[index].show(ui, cx, job, setup) {
                    input.clicked = job.survey.position(place);
                }
            };
            match sharing {
                Sharing::Stacked => layout::top(ui, &name, room.y / count, show),
                Sharing::OneAtATime if index == in_front => layout::top(ui, &name, room.y, show),
                Sharing::OneAtATime => {}
                Sharing::SideBySide => {
                    layout::left(ui, &name, width, show);
                    layout::gutter(ui, &name, gap::WIDE);
                }
            }
        }
        if let Some(slice) = input.slice {
            surveys.choose_slice(slice);
        }
        input.clicked
    }

    /// Returns a slice that was chosen.
    fn show_heading(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        jobs: &[SurveyJob],
        index: usize,
        sharing: Sharing,
    ) -> Option<u32> {
        let job = &jobs[index];
        let is_alone = sharing == Sharing::OneAtATime;
        let is_last_shown = is_alone || index + 1 == jobs.len();
        layout::from_right(ui, |ui| {
            let mut slice = None;
            if job.survey.family.arity == 3 && is_last_shown {
                slice = show_slices(ui, cx, &job.survey);
            }
            self.panes[index].show_zoom(ui, cx, job);
            layout::from_left(ui, |ui| {
                if is_alone {
                    let name = |job: &SurveyJob| job.survey.family.sample.convention.name();
                    widgets::tabs(ui, cx, &mut self.in_front, jobs.iter().map(name).zip(0..));
                } else {
                    self.panes[index].show_title(ui, cx, job);
                }
            });
            slice
        })
    }

    /// A pane starts afresh when its survey changes, and so do those after it.
    fn keep_pane_for(&mut self, index: usize, survey: &Survey) {
        if self
            .panes
            .get(index)
            .is_none_or(|pane| !pane.is_for(survey))
        {
            self.panes.truncate(index);
            self.panes.push(Pane::new(survey.clone()));
        }
    }

    /// What is on screen, for export. `None` until every survey has ended.
    pub fn picture(&self, surveys: &SurveyJobs) -> Option<Picture> {
        if self.panes.is_empty() {
            return None;
        }
        let mut plain = Vec::new();
        let mut solved = Vec::new();
        for (pane, job) in self.panes.iter().zip(surveys.jobs()) {
            let result = job.job.result()?.as_ref().ok()?;
            plain.push(pane.plain_figure(result));
            solved.push(pane.solved_figure(result));
        }
        Some(Picture::of_table(
            arrange(plain, EXPORT_FRAME, 0.0),
            arrange(solved, EXPORT_FRAME, 0.0),
        ))
    }
}

/// From right to left: the buttons that change the third number, and that number. Returns a slice
/// that was chosen.
fn show_slices(ui: &mut Ui, cx: &Cx, survey: &Survey) -> Option<u32> {
    let slice = survey.slice;
    let slices = survey.family.first..=survey.to;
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
    let name = survey.family.axis_names().pop()?;
    let font = style::regular(text::SMALL);
    widgets::label(ui, cx, &msg!("slice-at", name, n = slice), font, Ink::Text);
    chosen
}
