//! The jobs behind a chart. Whoever shows a chart owns them, and the widget only draws them.

use crate::figure::plot::{Plot, Series};
use crate::tables::{Survey, SurveyResult};
use crate::work::{Halt, Job};

/// One survey, running or done.
pub struct SurveyJob {
    pub survey: Survey,
    pub job: Job<Result<SurveyResult, Halt>>,
}

impl SurveyJob {
    fn spawn(survey: Survey) -> Self {
        let copy = survey.clone();
        Self {
            survey,
            job: Job::spawn(move |budget| copy.run(budget)),
        }
    }

    /// Each cell of a table is a reveal, and so is each point of a plot. There are none until the
    /// job has ended well.
    fn reveal_count(&self) -> usize {
        match self.job.result() {
            Some(Ok(SurveyResult::Table(table))) => table.cells.len(),
            Some(Ok(SurveyResult::Plot(plot))) => {
                plot.series.last().map_or(0, |series| series.points.len())
            }
            Some(Err(_)) | None => 0,
        }
    }

    /// All that is seen of `plot` after so many reveals. `None` once the whole of it is.
    pub fn first_points(plot: &Plot, reveals: usize) -> Option<Series> {
        let series = plot.series.last()?;
        (reveals < series.points.len()).then(|| series.truncated(reveals))
    }
}

/// Surveys that are shown together. They share a slice: the value of a game's third number.
#[derive(Default)]
pub struct SurveyJobs {
    jobs: Vec<SurveyJob>,
    /// The slice that the surveys were last asked for with.
    given_slice: u32,
    /// The slice that the user has chosen. It holds until the given one changes.
    chosen_slice: Option<u32>,
}

impl SurveyJobs {
    pub fn jobs(&self) -> &[SurveyJob] {
        &self.jobs
    }

    pub fn is_running(&self) -> bool {
        self.jobs.iter().any(|job| job.job.result().is_none())
    }

    /// Runs `surveys`, unless they are the ones that it has. An empty list changes nothing.
    pub fn follow(&mut self, surveys: &[Survey]) {
        let Some(first) = surveys.first() else {
            return;
        };
        if self.given_slice != first.slice {
            self.given_slice = first.slice;
            self.chosen_slice = None;
        }
        let slice = match self.chosen_slice {
            Some(chosen) => chosen.min(first.to),
            None => first.slice.max(first.family.first),
        };
        self.run(surveys, slice);
    }

    /// Runs the same surveys at another slice.
    pub fn choose_slice(&mut self, slice: u32) {
        self.chosen_slice = Some(slice);
        let surveys: Vec<_> = self.jobs.iter().map(|job| job.survey.clone()).collect();
        self.run(&surveys, slice);
    }

    /// Keeps the jobs before the first survey that differs, and starts the rest.
    fn run(&mut self, surveys: &[Survey], slice: u32) {
        self.jobs.truncate(surveys.len());
        for (index, survey) in surveys.iter().enumerate() {
            let survey = Survey {
                slice,
                ..survey.clone()
            };
            if self.jobs.get(index).is_none_or(|job| job.survey != survey) {
                self.jobs.truncate(index);
                self.jobs.push(SurveyJob::spawn(survey));
            }
        }
    }

    /// How many reveals show everything. Each one advances all the surveys.
    pub fn reveal_count(&self) -> usize {
        let counts = self.jobs.iter().map(SurveyJob::reveal_count);
        counts.max().unwrap_or(0)
    }
}
