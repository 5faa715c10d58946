//! Many positions of one game at once: tables and plots, their periods, guesses about them, and
//! game graphs.
//!
//! A [`Family`] turns numbers into positions, an [`Extent`] gives their range, and one tabulator
//! solves them in turn. A [`Sheet`] keeps a long table; a [`Survey`] is a small one for a lesson or
//! the sandbox.

mod axis_names;
mod colour_map;
mod columns;
mod entry;
mod extent;
mod family;
mod game_graph;
mod guess;
mod lines;
mod names;
mod period;
mod read_family;
mod rule_form;
mod sheet;
mod sheet_plot;
mod survey;
mod survey_table;
mod symmetry;
mod tabulator;
mod template;
#[cfg(test)]
mod tests;

pub use colour_map::{FAILED_SIGN, shade};
pub use columns::{Columns, UNKNOWN_OUTCOME, canonical_notation, delimited_line};
pub use entry::{CanonicalText, Row, TableEntry};
pub use extent::{Coordinates, Extent, sum_of_numbers};
pub use family::{Family, MOST_VARIABLES, Place};
pub use game_graph::GameGraph;
#[cfg(test)]
pub use guess::GuessedAnswer;
pub use guess::{Guess, GuessReport, Predictor, Wanted};
pub use lines::{Line, Run};
pub use names::{Binding, LIST, Source};
pub use period::{PeriodReport, find_period};
pub use read_family::{with_blanks, without_last_blanks};
pub use rule_form::RuleForm;
pub use sheet::{Cell, MOST_CELLS, Sheet};
pub use survey::{Survey, SurveyResult, surveys_around};
pub use survey_table::SurveyTable;
pub use tabulator::Tabulator;
