//! `Table`: one game over a range of numbers, as the Tables screen shows it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::files::ron_reader::{RonFields, RonNode};
use crate::lesson::Step;
use crate::lesson::attempt::Guidance;
use crate::lesson::read::{LessonReader, read_up_to};
use crate::solve::Solver;
use crate::tables::{Extent, Family, MOST_CELLS, Row, Tabulator};
use crate::text::{Msg, msg};
use crate::work::Halt;

pub const FORMAT: StepFormat = StepFormat {
    name: "Table",
    board: BoardFields::Absent,
    read,
};

/// The most cells in a row of a table of one number.
pub const WIDEST_ROW: u32 = 200;
pub const FIRST_VERSION_WITH_RUNS: u32 = 6;
/// A lesson is checked whenever it is opened, so only the start of a long table is worked out.
const MOST_ENTRIES_CHECKED: usize = 20_000;

/// The ways to see a table. Lessons and kept work are stored with these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TablesTab {
    #[default]
    Table,
    /// A plot or, for two numbers, a colour map.
    Plot,
    /// The P-positions.
    Losing,
    /// The runs of equal outcomes, and the period of each line.
    Runs,
}

/// How a table is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableLook {
    pub tab: TablesTab,
    /// The cells in a row, for a game of one number.
    pub row_width: u32,
    pub is_binary: bool,
}

impl Default for TableLook {
    fn default() -> Self {
        Self {
            tab: TablesTab::default(),
            row_width: 10,
            is_binary: false,
        }
    }
}

/// A table to look at, which asks nothing.
#[derive(Clone, Debug)]
pub struct TableStep {
    /// The text that the extent's family was read from.
    pub game: String,
    pub extent: Extent,
    pub look: TableLook,
    /// Whether the same table under the other convention stands beside it.
    pub with_twin: bool,
    /// Whether the learner can ask for hints on its pattern.
    pub offers_pattern: bool,
}

impl TableStep {
    /// A step that has nothing but this table.
    pub fn alone(self) -> Arc<Step> {
        Arc::new(Step {
            kind: Kind::Table(self),
            ..Step::default()
        })
    }
}

/// `extent` and, if it is wanted, the same positions under the other convention.
pub fn shown_extents(extent: &Extent, with_twin: bool) -> Vec<Extent> {
    let mut extents = vec![extent.clone()];
    if with_twin {
        let other = extent.family.sample.convention.other();
        extents.push(Extent {
            family: extent.family.under(other),
            ranges: extent.ranges.clone(),
        });
    }
    extents
}

/// The positions of `family` from `from` to `to`, or why no table can hold them.
pub fn table_extent(family: Family, from: &[u32], to: &[u32]) -> Result<Extent, Msg> {
    let extent = Extent::new(family, from, to)?;
    if extent.count() > MOST_CELLS {
        return Err(msg!("table-too-large", most = MOST_CELLS));
    }
    Ok(extent)
}

fn read(reader: &mut LessonReader, fields: &mut RonFields) -> Option<Kind> {
    let game = fields.required("game");
    let family = game.and_then(|node| reader.tabulated_family(node));
    let from = fields.or_default("from", RonNode::number);
    let to = fields.required("to");
    let last = to.and_then(RonNode::number);
    let starts = fields.or_default("starts", |list| list.list(RonNode::number));
    let ends = fields.or_default("ends", |list| list.list(RonNode::number));
    let look = read_look(reader, fields);
    let with_twin = fields.or_default("beside_misere", RonNode::flag);
    let offers_pattern = fields.or_default("pattern", RonNode::flag);

    let family = family?;
    let filled = |mut own: Vec<u32>, shared: u32| {
        own.resize(own.len().max(family.arity), shared);
        own
    };
    let starts = filled(starts, from);
    let ends = filled(ends, last?);
    let extent = match table_extent(family, &starts, &ends) {
        Ok(extent) => extent,
        Err(cause) => return to?.fault(cause),
    };
    Some(Kind::Table(TableStep {
        game: game?.string()?,
        extent,
        look,
        with_twin,
        offers_pattern,
    }))
}

fn read_look(reader: &LessonReader, fields: &mut RonFields) -> TableLook {
    let tab = fields.or_default("tab", |node| match node.choice()? {
        TablesTab::Runs if !reader.is_at_least(FIRST_VERSION_WITH_RUNS) => node.fault(msg!(
            "lesson-later-field",
            name = "Runs",
            version = FIRST_VERSION_WITH_RUNS
        )),
        tab => Some(tab),
    });
    let row_width = fields
        .optional("row_width")
        .and_then(|node| read_up_to(node, WIDEST_ROW));
    TableLook {
        tab,
        row_width: row_width.unwrap_or(TableLook::default().row_width),
        is_binary: fields.or_default("binary", RonNode::flag),
    }
}

impl StepKind for TableStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Table(TableState {
            table: self.clone(),
            screenfuls: 1,
        })
    }

    /// The first entries must be within reach, and the rule must not fail at them.
    fn check(&self, _: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        for extent in shown_extents(&self.extent, self.with_twin) {
            let mut count = 0;
            Tabulator::new(&extent).rows(solver.budget(), |_, row| {
                if let Row::Failed(cause) = row {
                    return Err(Halt::rule(cause));
                }
                count += 1;
                if count < MOST_ENTRIES_CHECKED {
                    Ok(())
                } else {
                    Err(Halt::Enough)
                }
            })?;
        }
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Nothing
    }
}

/// A table on show. It fills while it is looked at, so its jobs belong to its view.
pub struct TableState {
    pub table: TableStep,
    /// How many screenfuls it takes, which only its view can tell.
    pub screenfuls: usize,
}

impl StepState for TableState {
    /// A clicker cannot scroll, so each press brings the next screenful.
    fn reveal_count(&self) -> usize {
        self.screenfuls.saturating_sub(1)
    }

    fn reveals_are_pages(&self) -> bool {
        true
    }
}
