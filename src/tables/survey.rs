//! Small tables and plots of a game's outcomes or values, for lessons and the sandbox.

use std::ops::RangeInclusive;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::family::MOST_VARIABLES;
use super::survey_table::SurveyCell;
use super::tabulator::Tabulator;
use super::{Extent, Family, Place, SurveyTable};
use crate::figure::cells::CellLabel;
use crate::figure::plot::Plot;
use crate::math::Player;
use crate::rules::{Chart, Convention, Position};
use crate::text::Msg;
use crate::work::{Budget, Halt};

/// How many of a cell's moves are followed.
const MOST_OPTIONS: usize = 1000;

/// What to survey: the family's first two numbers run up to `to`, and a third stands at `slice`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Survey {
    pub family: Family,
    pub chart: Chart,
    pub to: u32,
    pub slice: u32,
}

/// What a survey shows.
#[derive(Clone, Debug)]
pub enum SurveyResult {
    Table(SurveyTable),
    Plot(Plot),
}

impl Survey {
    /// Whether only one number varies.
    pub fn is_strip(&self) -> bool {
        self.family.arity == 1
    }

    /// `None` if the numbers at `place` make no position.
    pub fn position(&self, place: Place) -> Option<Position> {
        self.family.sliced(self.slice).position(place).ok()
    }

    /// Where `position` lies, if it is of this family and slice.
    pub fn place_of(&self, position: &Position) -> Option<Place> {
        let mut numbers = Vec::new();
        for part in position.parts.iter().take(MOST_VARIABLES) {
            for number in part.numbers() {
                numbers.push(number.to_u32()?);
            }
        }
        let place = (*numbers.first()?, numbers.get(1).copied().unwrap_or(0));
        (self.position(place)?.parts == position.parts).then_some(place)
    }

    /// Whether the chart exists under both conventions.
    pub fn suits_both_conventions(&self) -> bool {
        matches!(self.chart, Chart::Outcomes | Chart::Pairs)
    }

    /// The same survey in normal play, and in misère play.
    pub fn under_both_conventions(&self) -> [Self; 2] {
        Convention::BOTH.map(|convention| Self {
            family: self.family.under(convention),
            ..self.clone()
        })
    }

    /// "7", or "(1, 2)".
    pub fn name(&self, (x, y): Place) -> Msg {
        if self.is_strip() {
            Msg::Count(x)
        } else {
            Msg::Raw(format!("({x}, {y})"))
        }
    }

    pub fn title(&self) -> Msg {
        self.family.title()
    }

    /// Every cell's label, without its options.
    pub fn labels(&self, budget: &Budget) -> Result<SurveyTable, Halt> {
        let first = self.family.first;
        let mut ranges = vec![first..=self.to.max(first); 2];
        ranges.resize(self.family.arity, self.slice..=self.slice);
        let family = self.family.clone();
        let extent = Extent { family, ranges };
        let mut tabulator = Tabulator::new(&extent);
        if self.chart != Chart::Values {
            tabulator = tabulator.outcomes_only();
        }
        let mut cells = Vec::new();
        tabulator.labels(budget, |numbers, label| {
            cells.push(SurveyCell {
                at: (numbers[0], numbers.get(1).copied().unwrap_or(0)),
                label,
                options: Vec::new(),
                has_all_options: false,
            });
        })?;
        Ok(SurveyTable {
            survey: self.clone(),
            cells,
        })
    }

    /// The outcome of a strip at each of `numbers`, which need not be within its own range. A
    /// number that makes no position has none.
    pub fn outcomes_at(
        &self,
        numbers: RangeInclusive<u32>,
        budget: &Budget,
    ) -> Result<Vec<Option<CellLabel>>, Halt> {
        let first = *numbers.start();
        let mut labels = vec![None; numbers.clone().count()];
        let family = self.family.clone();
        let extent = Extent {
            family,
            ranges: vec![numbers],
        };
        Tabulator::new(&extent)
            .outcomes_only()
            .labels(budget, |numbers, label| {
                labels[(numbers[0] - first) as usize] = Some(label);
            })?;
        Ok(labels)
    }

    /// Every cell's label, and the cells that it can move to.
    pub fn table(&self, budget: &Budget) -> Result<SurveyTable, Halt> {
        let mut table = self.labels(budget)?;
        let positions: Vec<_> = table
            .cells
            .iter()
            .filter_map(|cell| self.position(cell.at))
            .collect();
        let indices: FxHashMap<_, _> = positions.iter().zip(0..).collect();
        for (cell, position) in table.cells.iter_mut().zip(&positions) {
            let moves = position.first_moves(Player::Left, MOST_OPTIONS, budget)?;
            cell.options = moves
                .iter()
                .filter_map(|chosen| indices.get(&position.after(chosen)).copied())
                .collect();
            cell.has_all_options = cell.options.len() == moves.len();
        }
        Ok(table)
    }

    /// The game's own plot, if it has one for this chart. Otherwise the outcomes of two numbers are
    /// plotted, and anything else is a table.
    pub fn run(&self, budget: &Budget) -> Result<SurveyResult, Halt> {
        let sample = &self.family.sample;
        if let Some(game) = sample.parts[0].abilities().charted
            && let Some(plot) = game.plot(self.chart, sample.convention, self.to)
        {
            return Ok(SurveyResult::Plot(plot));
        }
        if self.is_strip() || self.chart == Chart::Values {
            return Ok(SurveyResult::Table(self.table(budget)?));
        }
        let plot = self.labels(budget)?.plot_of_p_positions();
        Ok(SurveyResult::Plot(plot))
    }
}

/// The charts that suit `position`, each with a range that holds it where that is small enough to
/// read.
pub fn surveys_around(position: &Position) -> Vec<Survey> {
    let Some(family) = Family::around(position) else {
        return Vec::new();
    };
    let numbers: Vec<_> = position
        .parts
        .iter()
        .flat_map(|part| part.numbers())
        .map(|number| number.to_u32().unwrap_or(u32::MAX))
        .collect();
    let largest = numbers.iter().copied().max().unwrap_or(0);
    let third = numbers.get(2).copied().unwrap_or(0);
    let charted = position.parts[0].abilities().charted;

    let mut surveys = Vec::new();
    for chart in charts_for(position, family.arity) {
        let to = match charted {
            Some(game) if game.charts().contains(&chart) => game.reach(chart, largest),
            _ => plain_reach(chart, family.arity, largest),
        };
        surveys.push(Survey {
            family: family.clone(),
            chart,
            to,
            slice: third.min(to),
        });
    }
    surveys
}

/// The game's own charts, or else its outcomes; and then its Grundy values, if they fit a table.
fn charts_for(position: &Position, arity: usize) -> Vec<Chart> {
    let mut charts = Vec::new();
    if let Some(game) = position.parts[0].abilities().charted {
        charts.extend_from_slice(game.charts());
    }
    if charts.is_empty() {
        charts.push(Chart::Outcomes);
    }
    if !position.is_misere() && position.is_impartial() && arity < MOST_VARIABLES {
        charts.push(Chart::Values);
    }
    charts
}

/// The last number of a chart that is not a game's own, to hold `largest` if it can.
fn plain_reach(chart: Chart, arity: usize, largest: u32) -> u32 {
    if arity == 1 {
        // A strip has two to five dozen cells.
        (largest.clamp(23, 59) + 1).next_multiple_of(12) - 1
    } else if chart == Chart::Values {
        // A grid is 8 to 12 cells wide.
        largest.clamp(7, 11)
    } else {
        // A plot is 8, 16, 32 or 64 points wide.
        (largest.clamp(7, 63) + 1).next_power_of_two() - 1
    }
}
