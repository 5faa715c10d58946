//! Many positions of one game at once: strips, grids and plots of their outcomes or values.

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::tabulator::Tabulator;
use super::{Extent, Family, Place};
use crate::figure::cells::{self, CellLabel};
use crate::figure::plot::{Marker, Plot, Series};
use crate::figure::{Figure, Ink};
use crate::math::{Outcome, Player};
use crate::rules::Convention;
use crate::rules::{Chart, Position};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

#[derive(Clone, Debug)]
pub struct Cell {
    pub at: Place,
    pub label: CellLabel,
    /// The cells that it can move to.
    pub options: Vec<usize>,
    /// Whether those are all of its options.
    pub closed: bool,
}

impl Cell {
    pub fn loses(&self) -> bool {
        matches!(
            self.label,
            CellLabel::Outcome(Outcome::P) | CellLabel::Grundy(0)
        )
    }
}

/// What to survey: the pattern's first two blanks run up to `to`, and a third stands at `slice`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Survey {
    pub family: Family,
    pub chart: Chart,
    pub to: u32,
    pub slice: u32,
}

#[derive(Clone, Debug)]
pub struct SurveyTable {
    pub survey: Survey,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub enum SurveyResult {
    Table(SurveyTable),
    Plot(Plot),
}

impl Survey {
    pub fn is_strip(&self) -> bool {
        self.family.arity == 1
    }

    pub fn position(&self, place: Place) -> Option<Position> {
        self.family.sliced(self.slice).position(place).ok()
    }

    /// Where `position` lies, if it is of this pattern and slice.
    pub fn place_of(&self, position: &Position) -> Option<Place> {
        let numbers: Vec<_> = position
            .parts
            .iter()
            .take(3)
            .flat_map(|part| part.numbers())
            .map(|n| n.to_u32())
            .collect::<Option<_>>()?;
        let place = (*numbers.first()?, numbers.get(1).copied().unwrap_or(0));
        (self.position(place)?.parts == position.parts).then_some(place)
    }

    /// Whether the chart exists under both conventions.
    pub fn has_twin(&self) -> bool {
        matches!(self.chart, Chart::Outcomes | Chart::Pairs)
    }

    /// In normal play, and in misère play.
    pub fn twins(&self) -> [Self; 2] {
        Convention::BOTH.map(|convention| Self {
            family: self.family.under(convention),
            ..self.clone()
        })
    }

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
        let extent = Extent {
            family: self.family.sliced(self.slice),
            numbers: first..=self.to.max(first),
        };
        let mut tabulator = Tabulator::new(&extent).skipping_gaps();
        if self.chart != Chart::Values {
            tabulator = tabulator.outcomes_only();
        }
        let mut cells = Vec::new();
        tabulator.run(budget, |at, label| {
            cells.push(Cell {
                at,
                label,
                options: Vec::new(),
                closed: false,
            });
            Ok(())
        })?;
        Ok(SurveyTable {
            survey: self.clone(),
            cells,
        })
    }

    /// Every cell's label, and the cells that it can move to.
    pub fn table(&self, budget: &Budget) -> Result<SurveyTable, Halt> {
        const MOST_OPTIONS: usize = 1000;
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
                .filter_map(|play| indices.get(&position.after(play)).copied())
                .collect();
            cell.closed = cell.options.len() == moves.len();
        }
        Ok(table)
    }

    pub fn run(&self, budget: &Budget) -> Result<SurveyResult, Halt> {
        let sample = &self.family.sample;
        let own_charts = sample.parts[0].abilities().charted;
        if let Some(plot) =
            own_charts.and_then(|game| game.plot(self.chart, sample.convention, self.to))
        {
            return Ok(SurveyResult::Plot(plot));
        }
        if self.is_strip() || self.chart == Chart::Values {
            Ok(SurveyResult::Table(self.table(budget)?))
        } else {
            Ok(SurveyResult::Plot(self.labels(budget)?.losing_points()))
        }
    }
}

impl SurveyTable {
    pub fn index_of(&self, at: Place) -> Option<usize> {
        self.cells.iter().position(|cell| cell.at == at)
    }

    /// `aspect` is the width of the space over its height.
    pub fn figure(&self, shown: impl Fn(usize) -> bool, aspect: f32) -> Figure {
        let labels: Vec<_> = self
            .cells
            .iter()
            .enumerate()
            .map(|(index, cell)| shown(index).then_some(cell.label))
            .collect();
        let (first, count) = (self.survey.family.first, labels.len() as u32);
        if !self.survey.is_strip() {
            return cells::grid(first, count.isqrt(), &labels);
        }
        // A short strip reads best in one line, whatever the space.
        let scale = |lines: &u32| {
            (aspect / count.div_ceil(*lines) as f32)
                .min(1.0 / (1.75 * *lines as f32))
                .min(aspect / 13.0)
        };
        let lines = (1..=20)
            .rev()
            .max_by(|a, b| scale(a).total_cmp(&scale(b)))
            .unwrap_or(1);
        cells::strip(first, &labels, count.div_ceil(lines).max(1))
    }

    pub fn show_options(&self, figure: &mut Figure, from: Place) {
        let options = self
            .index_of(from)
            .into_iter()
            .flat_map(|index| &self.cells[index].options);
        cells::show_options(
            figure,
            from,
            &options
                .map(|&option| self.cells[option].at)
                .collect::<Vec<_>>(),
            self.survey.is_strip(),
        );
    }

    fn losing_points(&self) -> Plot {
        let points = self
            .cells
            .iter()
            .filter(|cell| cell.loses())
            .map(|cell| [cell.at.0.into(), cell.at.1.into()])
            .collect();
        Plot {
            title: self.survey.title(),
            axes: [msg!("axis-first"), msg!("axis-second")],
            series: vec![Series {
                name: msg!("series-p"),
                marker: Marker::Ring,
                ink: Ink::P,
                points,
            }],
            view: [[-0.6, f64::from(self.survey.to) + 0.6]; 2],
            overview: None,
            y_is_whole: true,
            same_scale: true,
        }
    }
}

/// The charts that suit `position`, each with a range that holds it where that is small enough to read.
pub fn surveys_around(position: &Position) -> Vec<Survey> {
    let Some(family) = Family::around(position) else {
        return Vec::new();
    };
    let numbers: Vec<_> = position
        .parts
        .iter()
        .flat_map(|part| part.numbers())
        .map(|n| n.to_u32().unwrap_or(u32::MAX))
        .collect();
    let (largest, slice) = (
        numbers.iter().copied().max().unwrap_or(0),
        numbers.get(2).copied().unwrap_or(0),
    );
    let charted = position.parts[0].abilities().charted;
    let own = charted.map_or(&[][..], |game| game.charts());
    let charts = own
        .iter()
        .copied()
        .chain(own.is_empty().then_some(Chart::Outcomes));
    let values = (!position.is_misere() && position.is_impartial() && numbers.len() < 3)
        .then_some(Chart::Values);
    let survey = |chart| {
        let to = match (chart, numbers.len()) {
            _ if let Some(game) = charted
                && own.contains(&chart) =>
            {
                game.reach(chart, largest)
            }
            (_, 1) => (largest.clamp(23, 59) + 1).next_multiple_of(12) - 1,
            (Chart::Values, _) => largest.clamp(7, 11),
            _ => (largest.clamp(7, 63) + 1).next_power_of_two() - 1,
        };
        Survey {
            family: family.clone(),
            chart,
            to,
            slice: slice.min(to),
        }
    };
    charts.chain(values).map(survey).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(family: &str, chart: Chart, slice: u32) -> Vec<[f64; 2]> {
        let survey = Survey {
            family: Family::read_blanks(family, &Default::default()).unwrap(),
            chart,
            to: 3,
            slice,
        };
        let Ok(SurveyResult::Plot(mut plot)) = survey.run(&Budget::brief()) else {
            panic!("no plot")
        };
        plot.series.pop().unwrap().points
    }

    #[test]
    fn plots_hold_the_p_positions() {
        assert_eq!(
            points("misere nim _ _", Chart::Outcomes, 0),
            [[0., 1.], [1., 0.], [2., 2.], [3., 3.]]
        );
        assert_eq!(
            points("nim _ _ _", Chart::Outcomes, 3),
            [[0., 3.], [1., 2.], [2., 1.], [3., 0.]]
        );
        let pairs = points("wythoff _ _", Chart::Pairs, 0);
        assert_eq!(
            (pairs.len(), pairs[3], pairs[199_999]),
            (200_001, [3., 5.], [161_803., 261_803.])
        );
    }
}
