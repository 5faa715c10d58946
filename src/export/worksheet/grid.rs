//! A strip or a grid of positions, for pupils to label.

use emath::TSTransform;

use super::tasks::Unsolved;
use crate::figure::{Figure, Ink, Shape, cells};
use crate::games::{Scripts, parse_number};
use crate::notation::{ErrorCode, NotationError, Parsed};
use crate::rules::{Chart, Part, Position};
use crate::tables::{Family, Survey, SurveyTable};
use crate::text::{Msg, msg};
use crate::work::Budget;

const MOST_BLANKS: usize = 2;
/// The side of a cell, about a centimetre. It is the same in a grid of any size.
pub(super) const CELL: f32 = 28.0;
/// The largest number in a strip, and along a side of a grid. With more, they would not fit a page.
const LARGEST_IN_STRIP: u32 = 100;
const LARGEST_IN_GRID: u32 = 15;
const MOST_IN_LINE: u32 = 17;
/// In the short answer. An ellipsis stands for the rest.
const MOST_LISTED: usize = 16;

/// What a pupil writes in each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridLabels {
    Outcomes,
    /// Grundy values, or outcomes in a game that has none.
    Values,
}

/// The positions of a game with one or two blanks, up to a largest number.
#[derive(Clone)]
pub struct Grid {
    survey: Survey,
    notation: String,
}

impl Grid {
    /// Reads `game` as a table's game is read. A fault in `largest` has the code `BadRange`.
    pub fn read(game: &str, largest: &str, labels: GridLabels, scripts: &Scripts) -> Parsed<Self> {
        let family = Family::read(game, scripts)?;
        if family.arity > MOST_BLANKS {
            let message = msg!("paper-grid-blanks", game = game.trim());
            return Err(NotationError::general(ErrorCode::BadRange, message));
        }
        let most = if family.is_grid() {
            LARGEST_IN_GRID
        } else {
            LARGEST_IN_STRIP
        };
        let number = parse_number(largest).ok();
        let to = number.and_then(|number| u32::try_from(number).ok());
        let Some(to) = to.filter(|to| (1..=most).contains(to)) else {
            let message = msg!("paper-grid-range", game = game.trim(), most);
            return Err(NotationError::general(ErrorCode::BadRange, message));
        };
        let chart = if labels == GridLabels::Values && family.has_grundy_values() {
            Chart::Values
        } else {
            Chart::Outcomes
        };
        Ok(Self {
            survey: Survey {
                family,
                chart,
                to,
                slice: 0,
            },
            notation: game.trim().to_owned(),
        })
    }

    pub(super) fn fill(&self, budget: &Budget) -> Result<FilledGrid, Unsolved> {
        let survey = &self.survey;
        let table = survey
            .labels(budget)
            .map_err(|halt| Unsolved::at(&self.notation, halt))?;
        let sample = &survey.family.sample;
        let members = table
            .cells
            .iter()
            .filter_map(|cell| survey.position(cell.at));
        let unlike = members
            .rev()
            .find(|member| rule_heads(member) != rule_heads(sample));
        Ok(FilledGrid {
            has_blank_in_rule: unlike.is_some(),
            example: unlike.as_ref().unwrap_or(sample).viewed(None),
            notation: self.notation.clone(),
            table,
        })
    }
}

/// The games of a position, with their parameters.
fn rule_heads(position: &Position) -> Vec<String> {
    let mut heads: Vec<_> = position.parts.iter().map(|part| part.head()).collect();
    heads.dedup();
    heads
}

/// Whether a grid is printed for the sheet or for the key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    Blank,
    Labelled,
}

/// A grid with the label of each of its cells.
pub(super) struct FilledGrid {
    table: SurveyTable,
    pub notation: String,
    /// One of its positions, by which the rules are stated.
    pub example: Position,
    /// Whether the rule differs from cell to cell, as a limit on a move does if it is a blank.
    pub has_blank_in_rule: bool,
}

impl FilledGrid {
    pub fn prompt(&self) -> Msg {
        if self.table.survey.chart == Chart::Values {
            msg!("paper-label-values")
        } else if self.example.is_impartial() {
            msg!("paper-label-outcomes")
        } else {
            msg!("paper-label-partizan")
        }
    }

    /// What its numbers stand for, in the words of the rule that is printed.
    pub fn legend(&self) -> Msg {
        let family = &self.table.survey.family;
        let is_numbered = self.example.parts.iter().all(Part::is_numbered);
        let as_viewed = Family::around(&self.example)
            .filter(|viewed| family.is_resized() && is_numbered && viewed.arity == family.arity);
        match &as_viewed.as_ref().unwrap_or(family).axis_names()[..] {
            [across, up, ..] => msg!("paper-grid-axes", across, up),
            [name] => msg!("paper-strip-axis", name),
            [] => Msg::Joined(Vec::new()),
        }
    }

    /// The P-positions, by which a pupil's grid is checked at a glance.
    pub fn short_answer(&self) -> Msg {
        let survey = &self.table.survey;
        let losing = self.table.cells.iter().filter(|cell| cell.loses());
        let mut names: Vec<Msg> = losing.map(|cell| survey.name(cell.at)).collect();
        if names.is_empty() {
            return msg!("paper-no-p-cells");
        }
        if names.len() > MOST_LISTED {
            names.truncate(MOST_LISTED);
            names.push(Msg::Raw("…".to_owned()));
        }
        let cells = Msg::between(", ", names);
        if survey.chart == Chart::Values {
            msg!("paper-zero-cells", cells)
        } else {
            msg!("paper-p-cells", cells)
        }
    }

    /// Its lengths are in points.
    pub fn figure(&self, cells: Cells) -> Figure {
        let mut figure = if self.table.survey.is_strip() {
            self.strip(cells)
        } else {
            self.table.figure(|_| cells == Cells::Labelled, 1.0)
        };
        self.block_gaps(&mut figure);
        figure.transform(TSTransform::from_scaling(CELL));
        figure
    }

    /// In lines of equal length, and as few as fit the page.
    fn strip(&self, shown: Cells) -> Figure {
        let survey = &self.table.survey;
        let first = survey.family.first;
        let label_at = |number: u32| {
            let index = self.table.index_of((number, 0))?;
            (shown == Cells::Labelled).then_some(self.table.cells[index].label)
        };
        let labels: Vec<_> = (first..=survey.to).map(label_at).collect();
        let count = (labels.len() as u32).max(1);
        let lines = count.div_ceil(MOST_IN_LINE);
        cells::strip(first, &labels, count.div_ceil(lines))
    }

    /// Fills in the cells whose numbers make no position, so that nobody tries to label them.
    fn block_gaps(&self, figure: &mut Figure) {
        /// In cells.
        const INSET: f32 = 0.05;
        const RADIUS: f32 = 0.16;
        let mut blocks = Vec::new();
        for area in &figure.areas {
            if let Some(place) = area.mark.cell()
                && self.table.index_of(place).is_none()
            {
                blocks.push(Shape::rect(area.rect.shrink(INSET), RADIUS).fill(Ink::Blocked));
            }
        }
        figure.shapes.extend(blocks);
    }
}
