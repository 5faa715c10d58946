//! `Plot`: a table or a plot of many positions of one game, or of two games side by side.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::Step;
use crate::lesson::SurveyJobs;
use crate::lesson::attempt::Guidance;
use crate::lesson::read::{LessonReader, counted, read_up_to, read_within};
use crate::rules::{Chart, Position};
use crate::tables::{Family, MOST_VARIABLES, Survey};
use crate::text::msg;

pub const FORMAT: StepFormat = StepFormat {
    name: "Plot",
    board: BoardFields::Absent,
    read,
};

const GAME_COUNT: RangeInclusive<usize> = 1..=2;

/// The largest `to` of each sort of chart.
const LARGEST_IN_OWN_CHART: u32 = 300_000;
const LARGEST_IN_STRIP: u32 = 120;
const LARGEST_IN_GRID_OF_VALUES: u32 = 31;
const LARGEST_IN_PLOT_OF_OUTCOMES: u32 = 127;

/// Something to look at, which asks nothing.
#[derive(Clone, Debug)]
pub struct PlotStep {
    pub surveys: Vec<Survey>,
}

impl PlotStep {
    /// A step that has nothing but these plots.
    pub fn alone(surveys: Vec<Survey>) -> Arc<Step> {
        Arc::new(Step {
            kind: Kind::Plot(Self { surveys }),
            ..Step::default()
        })
    }
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let games = fields.required("games");
    let to = fields.required("to");
    let chart: Chart = fields.or_default("chart", RonNode::choice);
    let slice = fields.optional("slice");

    let games = games?;
    let families = games.list(|node| read_family(reader, node, chart))?;
    let families = counted(games, families, GAME_COUNT)?;
    let to = read_up_to(to?, largest_number(chart, &families))?;
    let slice = match slice {
        Some(node) => read_slice(node, &families, to)?,
        None => 0,
    };
    let survey = |family| Survey {
        family,
        chart,
        to,
        slice,
    };
    let surveys = families.into_iter().map(survey).collect();
    Some(Kind::Plot(PlotStep { surveys }))
}

/// The third number, of the games that have one.
fn read_slice(node: RonNode, families: &[Family], to: u32) -> Option<u32> {
    if families.iter().all(|family| family.arity < MOST_VARIABLES) {
        return node.fault(msg!("exhibit-no-slice"));
    }
    read_within(node, 0..=to)
}

/// A game that has `chart`.
fn read_family(reader: &mut LessonReader, node: RonNode, chart: Chart) -> Option<Family> {
    let family = reader.family(node)?;
    match chart {
        Chart::Values if !family.sample.has_grundy_value() => node.fault(msg!("lesson-no-values")),
        Chart::Pairs | Chart::Ratio if !has_own_chart(&family.sample, chart) => {
            node.fault(msg!("lesson-no-chart"))
        }
        _ => Some(family),
    }
}

fn has_own_chart(position: &Position, chart: Chart) -> bool {
    let [part] = &position.parts[..] else {
        return false;
    };
    let charted = part.abilities().charted;
    charted.is_some_and(|game| game.charts().contains(&chart))
}

fn largest_number(chart: Chart, families: &[Family]) -> u32 {
    let are_strips = families.iter().all(|family| family.arity == 1);
    match chart {
        Chart::Pairs | Chart::Ratio => LARGEST_IN_OWN_CHART,
        Chart::Outcomes | Chart::Values if are_strips => LARGEST_IN_STRIP,
        Chart::Values => LARGEST_IN_GRID_OF_VALUES,
        Chart::Outcomes => LARGEST_IN_PLOT_OF_OUTCOMES,
    }
}

impl StepKind for PlotStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        let mut surveys = SurveyJobs::default();
        surveys.follow(&self.surveys);
        KindState::Plot(PlotState { surveys })
    }

    fn goal(&self) -> Goal {
        Goal::Nothing
    }
}

/// The surveys of a `Plot` step, running or done.
pub struct PlotState {
    pub surveys: SurveyJobs,
}

impl StepState for PlotState {
    fn reveal_count(&self) -> usize {
        self.surveys.reveal_count()
    }
}
