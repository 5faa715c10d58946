//! The Tables view: tabulate a game, see its pattern, and test a guess.
//!
//! This file holds the state and divides the window among `toolbar`, `table_card` and `side_card`.
//! `tabulating` turns what is typed into running tables.

mod cells;
mod editor;
mod guess_form;
mod pane;
mod pattern_panel;
mod plot;
mod raster;
mod run;
mod selected_position;
mod side_card;
mod slot_grid;
mod table_card;
mod tabulating;
mod toolbar;

use egui::{Align, Rect, Ui, Vec2, vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_left, cut_top, keep_polling};
use crate::export::draw_sheet;
use crate::figure::arrange;
use crate::games::FIRST_TABLE;
use crate::store::{KeptTables, TablesTab};
use crate::tables::{Family, Place, surveys_around};
use crate::text::Msg;
use crate::work::Job;
use editor::RuleEditor;
use pane::TablePane;
use pattern_panel::PatternPanel;
use run::TableRun;
use tabulating::{LAST_FOR_ONE_NUMBER, RangeUpdate};

const FIRST_ROW_WIDTH: u32 = 10;
/// The most cells in a row of a table of one number.
const WIDEST_ROW: u32 = 200;

/// The height of the row of tabs at the top of a card.
const TABS_HEIGHT: f32 = 38.0;
const CARD_PADDING: Vec2 = vec2(gap::WIDE, gap::SMALL);
/// The share of the width that the card beside the table takes, by what it shows.
const PATTERN_SHARE: f32 = 0.33;
const EDITOR_SHARE: f32 = 0.42;
const NARROWEST_SIDE: f32 = 330.0;
const WIDEST_SIDE: f32 = 560.0;
/// The shape of the room in which the exported tables are arranged.
const PICTURE_SHAPE: Vec2 = vec2(2.0, 1.0);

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
    error: Option<Msg>,
    /// The table, and perhaps its twin under the other convention.
    panes: Vec<TablePane>,
    tab: TablesTab,
    /// The cells in a row, for a game of one number.
    row_width: u32,
    is_binary: bool,
    with_twin: bool,
    selected: Option<SelectedCell>,
    /// Whether the card beside the table shows the editor, and not the pattern.
    is_editing: bool,
    editor: RuleEditor,
    pattern: PatternPanel,
    /// What it opened with, if that is nothing of the user's.
    untouched: Option<KeptTables>,
}

/// The cell whose position is explained beside the table.
#[derive(Clone, Copy)]
struct SelectedCell {
    /// An index into the screen's panes.
    pane: usize,
    place: Place,
}

impl Screen for TablesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        self.follow_game(cx);

        let mut rect = inside_margins(rect);
        let toolbar = cut_top(&mut rect, CONTROL_HEIGHT);
        widgets::row(ui, toolbar, "game", Align::Min, |ui| {
            self.show_toolbar(ui, cx);
        });
        self.show_error(ui, cx, &mut rect);
        cut_top(&mut rect, gap::MEDIUM);
        self.show_cards(ui, cx, rect);

        keep_polling(ui.ctx(), self.reading.is_some());
        if let Some(untouched) = &self.untouched
            && *untouched != self.kept()
        {
            self.untouched = None;
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        if self.panes.is_empty() {
            return Vec::new();
        }
        let figures = self
            .panes
            .iter()
            .map(|pane| draw_sheet(&pane.run.sheet()))
            .collect();
        vec![Picture::of_figure(arrange(figures, PICTURE_SHAPE, 0.0))]
    }

    /// A class is shown the game's last chart, a cell at a time.
    fn presentation(&self) -> Option<Presentation<'_>> {
        let sample = &self.main_run()?.extent.family.sample;
        let survey = surveys_around(sample).pop()?;
        Some(Presentation::Plots(vec![survey]))
    }
}

impl TablesScreen {
    /// The view for a user who has kept no table.
    pub fn new(cx: &Cx) -> Self {
        let first = KeptTables {
            game: FIRST_TABLE.to_owned(),
            from: "0".to_owned(),
            to: LAST_FOR_ONE_NUMBER.to_owned(),
            tab: TablesTab::Table,
            row_width: FIRST_ROW_WIDTH,
            binary: false,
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
            panes: Vec::new(),
            tab: kept.tab,
            row_width: kept.row_width.clamp(1, WIDEST_ROW),
            is_binary: kept.binary,
            with_twin: kept.beside_misere,
            selected: None,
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
            tab: self.tab,
            row_width: self.row_width,
            binary: self.is_binary,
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
        let tab = if plotted {
            TablesTab::Plot
        } else {
            TablesTab::Table
        };
        Self {
            game: game.to_owned(),
            to: to.to_owned(),
            tab,
            ..Self::new(cx)
        }
    }

    /// The table that was asked for, and not its twin. `None` until the fields have given one.
    fn main_run(&self) -> Option<&TableRun> {
        self.panes.first().map(|pane| &pane.run)
    }

    /// Whether the table is that of the rule in the editor.
    fn shows_edited_rule(&self) -> bool {
        self.game == self.editor.game()
    }

    /// Takes its room from the top of `rect`.
    fn show_error(&self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let Some(error) = &self.error else {
            return;
        };
        // The editor shows the errors of its own rule.
        if self.is_editing && self.shows_edited_rule() {
            return;
        }
        let words = Words::of(cx, error).size(text::CONTROL).bold();
        let page = words.lay_out(ui, cx, rect.width());
        let room = cut_top(rect, page.size.y + gap::SMALL);
        page.show(ui, cx, room.min + vec2(gap::TINY, gap::MEDIUM));
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let side_share = if self.is_editing {
            EDITOR_SHARE
        } else {
            PATTERN_SHARE
        };
        let side_width = (rect.width() * side_share).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let table_width = rect.width() - side_width;
        let table = cut_left(&mut rect, table_width);
        cut_left(&mut rect, gap::WIDE);

        widgets::card(ui, cx, table);
        self.show_table_card(ui, cx, table.shrink2(CARD_PADDING));
        widgets::card(ui, cx, rect);
        self.show_side_card(ui, cx, rect.shrink2(CARD_PADDING));
    }
}
