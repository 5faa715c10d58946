//! The Tables view: tabulate a game, see its pattern, and test a guess.
//!
//! This file holds the state and divides the window among `toolbar`, `table_card` and `side_card`.
//! `tabulating` turns what is typed into running tables.

mod editor;
mod guess_form;
mod pattern_panel;
mod selected_position;
mod side_card;
mod table_card;
mod tabulating;
mod toolbar;

use egui::{Ui, Vec2, vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap};
use crate::app::widgets::gallery::Gallery;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::table::{TableRun, TableView};
use crate::app::widgets::{self, keep_polling, layout};
use crate::games::FIRST_TABLE;
use crate::lesson::StepOutline;
use crate::lesson::steps::table::{TableLook, TableStep, WIDEST_ROW};
use crate::store::KeptTables;
use crate::tables::Family;
use crate::text::{Msg, msg};
use crate::work::Job;
use editor::RuleEditor;
use pattern_panel::PatternPanel;
use tabulating::{FieldError, LAST_FOR_ONE_NUMBER, RangeUpdate};

const CARD_PADDING: Vec2 = vec2(gap::WIDE, gap::SMALL);
/// The share of the width that the card beside the table takes, by what it shows.
const PATTERN_SHARE: f32 = 0.33;
const EDITOR_SHARE: f32 = 0.42;
const NARROWEST_PATTERN: f32 = 330.0;
const NARROWEST_EDITOR: f32 = 380.0;
const WIDEST_SIDE: f32 = 560.0;

/// The table of a game over a range of numbers, beside its pattern or an editor for its rule.
pub struct TablesScreen {
    /// The toolbar's three fields, as they were typed, right or wrong.
    game: String,
    from: String,
    to: String,
    /// The game as it was last read. Nothing is read, or tabulated, until the view is first shown.
    family: Option<Result<Family, Msg>>,
    /// Reads `game` after it has changed.
    reading: Option<Job<Result<Family, Msg>>>,
    range_update: RangeUpdate,
    /// Why the fields give no table.
    error: Option<FieldError>,
    gallery: Gallery,
    tables: TableView,
    /// The text that gave those tables. They stay while `game` is wrong.
    tabulated_game: String,
    look: TableLook,
    with_twin: bool,
    /// Whether the card beside the table shows the editor, and not the pattern.
    is_editing: bool,
    editor: RuleEditor,
    pattern: PatternPanel,
    /// What it opened with, if that is nothing of the user's.
    untouched: Option<KeptTables>,
}

impl Screen for TablesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.follow_game(cx);

        inside_margins(ui, |ui| {
            layout::row(ui, CONTROL_HEIGHT, |ui| self.show_toolbar(ui, cx));
            self.show_cards(ui, cx);
        });

        keep_polling(ui.ctx(), self.reading.is_some());
        if let Some(untouched) = &self.untouched
            && *untouched != self.kept()
        {
            self.untouched = None;
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        Vec::from_iter(self.tables.picture())
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        Some(Presentation::Step(self.shown_table()?.alone()))
    }

    /// Only a table that is whole is known to pass `check`.
    fn outline(&self) -> Result<StepOutline, Msg> {
        for run in self.tables.runs() {
            if let Some(cause) = run.fault() {
                return Err(cause);
            }
            if !run.has_ended() || run.halt().is_some() {
                return Err(msg!("exhibit-table-unfinished"));
            }
        }
        let table = self.shown_table().ok_or_else(|| msg!("nothing-to-add"))?;
        Ok(StepOutline::of_table(&table))
    }
}

impl TablesScreen {
    /// The view for a user who has kept no table.
    pub fn new(cx: &Cx) -> Self {
        let look = TableLook::default();
        let first = KeptTables {
            game: FIRST_TABLE.to_owned(),
            from: "0".to_owned(),
            to: LAST_FOR_ONE_NUMBER.to_owned(),
            tab: look.tab,
            row_width: look.row_width,
            binary: look.is_binary,
            beside_misere: false,
            guess: String::new(),
            editing: false,
            editor: RuleEditor::first(cx),
        };
        Self {
            untouched: Some(first.clone()),
            ..Self::resume(cx, first)
        }
    }

    /// The view as it was kept. Its table is worked out again when it is first shown.
    pub fn resume(cx: &Cx, kept: KeptTables) -> Self {
        Self {
            game: kept.game,
            from: kept.from,
            to: kept.to,
            family: None,
            reading: None,
            range_update: RangeUpdate::Keep,
            error: None,
            gallery: Gallery::default(),
            tables: TableView::default(),
            tabulated_game: String::new(),
            look: TableLook {
                tab: kept.tab,
                row_width: kept.row_width.clamp(1, WIDEST_ROW),
                is_binary: kept.binary,
            },
            with_twin: kept.beside_misere,
            is_editing: kept.editing,
            editor: RuleEditor::resume(cx, kept.editor),
            pattern: PatternPanel::new(kept.guess),
            untouched: None,
        }
    }

    /// What the store keeps, for `resume` to take up.
    pub fn kept(&self) -> KeptTables {
        KeptTables {
            game: self.game.clone(),
            from: self.from.clone(),
            to: self.to.clone(),
            tab: self.look.tab,
            row_width: self.look.row_width,
            binary: self.look.is_binary,
            beside_misere: self.with_twin,
            guess: self.pattern.guess().to_owned(),
            editing: self.is_editing,
            editor: self.editor.kept(),
        }
    }

    /// Whether it holds anything of the user's, and so is to be kept.
    pub fn is_touched(&self) -> bool {
        self.untouched.is_none()
    }

    /// The table of `game` from 0 to `to`, as a plot or as cells.
    #[cfg(feature = "measure")]
    pub fn for_benchmark(cx: &Cx, game: &str, to: &str, plotted: bool) -> Self {
        use crate::lesson::steps::table::TablesTab;

        let tab = if plotted {
            TablesTab::Plot
        } else {
            TablesTab::Table
        };
        Self {
            game: game.to_owned(),
            to: to.to_owned(),
            look: TableLook {
                tab,
                ..TableLook::default()
            },
            ..Self::new(cx)
        }
    }

    /// The table that was asked for, and not its twin. `None` until the fields have given one.
    fn main_run(&self) -> Option<&TableRun> {
        self.tables.runs().next()
    }

    /// What is on the table's card.
    fn shown_table(&self) -> Option<TableStep> {
        Some(TableStep {
            game: self.tabulated_game.clone(),
            extent: self.main_run()?.extent.clone(),
            look: self.look,
            with_twin: self.tables.runs().count() > 1,
            offers_pattern: false,
        })
    }

    /// Whether the table is that of the rule in the editor, perhaps in misère play, with constants
    /// or with blanks.
    fn shows_edited_rule(&self) -> bool {
        self.game.contains(&self.editor.game())
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = layout::room(ui).x;
        let side_width = if self.is_editing {
            (width * EDITOR_SHARE).clamp(NARROWEST_EDITOR, WIDEST_SIDE)
        } else {
            (width * PATTERN_SHARE).clamp(NARROWEST_PATTERN, WIDEST_SIDE)
        };
        layout::left(ui, "table", width - side_width - gap::WIDE, |ui| {
            widgets::card(ui, cx, CARD_PADDING, |ui, cx| self.show_table_card(ui, cx));
        });
        layout::gutter(ui, "table", gap::WIDE);
        widgets::card(ui, cx, CARD_PADDING, |ui, cx| self.show_side_card(ui, cx));
    }
}

/// The row at the top of a card.
fn tabs_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    layout::top(ui, "tabs", QUIET_HEIGHT + gap::HAIR, |ui| {
        layout::row(ui, QUIET_HEIGHT, add);
    });
}
