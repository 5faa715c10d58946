//! From the toolbar's text to running tables: the game is read by a job, and then each table whose
//! game or range has changed starts again.

use super::TablesScreen;
use crate::app::context::Cx;
use crate::games::parse_ends;
use crate::lesson::steps::table::table_extent;
use crate::tables::{Extent, Family};
use crate::text::Msg;
use crate::work::Job;

/// The last number that suits a game, as it stands in the field.
pub const LAST_FOR_ONE_NUMBER: &str = "200";
/// For two numbers, for three, and so on. More than that go up to 1.
const LAST_FOR_MORE_NUMBERS: [&str; 7] = ["32", "10", "6", "4", "3", "2", "2"];
/// Partizan values are slow to find, and wide.
const LAST_FOR_PARTIZAN: [&str; 2] = ["40", "10"];
/// Boards take far longer to solve than heaps.
const LAST_FOR_BOARDS: &str = "5";

/// What is to become of the last number once the game has been read.
#[derive(Clone, Copy)]
pub enum RangeUpdate {
    Keep,
    /// Keep it, unless the game is of another size than the last.
    KeepIfSuited,
    /// Replace it with one that suits the game.
    Reset,
}

/// One of the fields that say what to tabulate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolbarField {
    Game,
    From,
    To,
}

/// Why there is no table, and the field in which to mend that.
pub struct FieldError {
    pub field: ToolbarField,
    pub cause: Msg,
}

impl ToolbarField {
    fn error(self, cause: Msg) -> FieldError {
        FieldError { field: self, cause }
    }
}

/// Reading a game can mean compiling a script, or finding it on a slow disk.
pub fn read_family(cx: &Cx, game: String) -> Job<Result<Family, Msg>> {
    let scripts = cx.scripts(None);
    Job::spawn(move |_| Family::read(&game, &scripts).map_err(|error| error.message))
}

impl TablesScreen {
    /// Reads the game if it never has been, or if another window has changed its script, and takes
    /// in a reading that has ended.
    pub(super) fn follow_game(&mut self, cx: &Cx) {
        if self.family.is_none() && self.reading.is_none() {
            self.read_game(cx, RangeUpdate::Keep);
        }
        let has_script_changed = self.editor.follow_rulebook(cx);
        if has_script_changed && self.shows_edited_rule() {
            self.read_game(cx, RangeUpdate::KeepIfSuited);
        }
        self.follow_reading();
    }

    /// Starts to read the game in the field, and tabulates it at once if that was quick.
    pub(super) fn read_game(&mut self, cx: &Cx, range_update: RangeUpdate) {
        self.reading = Some(read_family(cx, self.game.clone()));
        self.range_update = range_update;
        self.follow_reading();
    }

    fn follow_reading(&mut self) {
        let Some(read) = Job::finish(&mut self.reading) else {
            return;
        };
        if let Ok(family) = &read
            && !self.keeps_range_for(family)
        {
            self.to = suited_last_number(family).to_owned();
            if parse_ends(&self.from).is_ok_and(|starts| starts.len() > 1) {
                self.from = "0".to_owned();
            }
        }
        self.family = Some(read);
        self.tabulate();
    }

    fn keeps_range_for(&self, family: &Family) -> bool {
        match self.range_update {
            RangeUpdate::Keep => true,
            RangeUpdate::KeepIfSuited => self.main_run().is_some_and(|run| {
                suited_last_number(&run.extent.family) == suited_last_number(family)
                    && run.extent.family.arity == family.arity
            }),
            RangeUpdate::Reset => false,
        }
    }

    /// Makes the tables those that are asked for. While the text is wrong, the last good ones stay.
    pub(super) fn tabulate(&mut self) {
        // The family is not yet that of the text, and this is called again once it is.
        if self.reading.is_some() {
            return;
        }
        let Some(read) = self.family.clone() else {
            return;
        };
        match self.typed_extent(read) {
            Ok(extent) => {
                self.error = None;
                self.tabulated_game = self.game.clone();
                self.tables.follow(&extent, self.with_twin);
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn typed_extent(&self, read: Result<Family, Msg>) -> Result<Extent, FieldError> {
        let family = read.map_err(|cause| ToolbarField::Game.error(cause))?;
        let from = parse_ends(&self.from).map_err(|cause| ToolbarField::From.error(cause))?;
        let to = parse_ends(&self.to).map_err(|cause| ToolbarField::To.error(cause))?;
        table_extent(family, &from, &to).map_err(|cause| ToolbarField::To.error(cause))
    }
}

/// The usual one, unless the game does not go that far, as a board of two rows does not.
fn suited_last_number(family: &Family) -> &'static str {
    let usual = usual_last_number(family);
    let extent = parse_ends(usual).and_then(|ends| table_extent(family.clone(), &[0], &ends));
    if extent.is_ok() {
        usual
    } else {
        LAST_FOR_BOARDS
    }
}

fn usual_last_number(family: &Family) -> &'static str {
    if family.is_grid() && family.sample.parts[0].numbers().is_empty() {
        LAST_FOR_BOARDS
    } else if !family.sample.is_impartial() && family.arity <= LAST_FOR_PARTIZAN.len() {
        LAST_FOR_PARTIZAN[family.arity - 1]
    } else if family.is_grid() {
        LAST_FOR_MORE_NUMBERS.get(family.arity - 2).unwrap_or(&"1")
    } else {
        LAST_FOR_ONE_NUMBER
    }
}
