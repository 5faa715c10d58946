//! A `Table` step: its tables, and under them the way to the position that is chosen.

use egui::Ui;

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::ladder::Ladder;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::table::TableView;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::steps::table::{TableState, TableStep};
use crate::rules::Position;
use crate::text::msg;

/// Of the height, once a hint has been asked for.
const LADDER_SHARE: f32 = 0.42;

/// How the tables are being looked at.
#[derive(Default)]
pub(super) struct TableStepView {
    tables: TableView,
    ladder: Ladder,
    /// The screenful that a presenter last turned to.
    turned_to: usize,
}

impl TableStepView {
    /// Returns a position that is to be opened.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        area: &WorkArea,
        state: &mut TableState,
    ) -> Option<Position> {
        let table = &state.table;
        self.tables.follow(&table.extent, table.with_twin);
        let opened = self.show_parts(ui, cx, table, area.projection.is_some());
        let Some(projection) = area.projection else {
            return opened;
        };
        state.screenfuls = self.tables.screenfuls();
        if self.turned_to != projection.reveals {
            self.turned_to = projection.reveals;
            self.tables.turn_to(projection.reveals);
            ui.ctx().request_repaint();
        }
        None
    }

    /// A slide has no line for the position that is chosen.
    fn show_parts(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        table: &TableStep,
        is_slide: bool,
    ) -> Option<Position> {
        let line_height = if is_slide { 0.0 } else { QUIET_HEIGHT };
        let ladder_height = match (table.offers_pattern, self.ladder.has_begun()) {
            (false, _) => 0.0,
            (true, false) => CONTROL_HEIGHT,
            (true, true) => layout::room(ui).y * LADDER_SHARE,
        };
        layout::above(ui, "tables", line_height + ladder_height, |ui| {
            self.tables.show(ui, cx, table.look)
        });
        let mut opened = None;
        if !is_slide {
            opened = layout::top(ui, "selected", line_height, |ui| {
                layout::row(ui, line_height, |ui| self.show_selected(ui, cx))
            });
        }
        if table.offers_pattern
            && let Some(run) = self.tables.runs().next()
        {
            layout::scroll(ui, "ladder", |ui| {
                ui.spacing_mut().item_spacing.y = gap::TINY;
                self.ladder.show(ui, cx, run);
            });
        }
        opened
    }

    /// The arrow keys choose cells too, so choosing one does not yet leave the lesson.
    fn show_selected(&self, ui: &mut Ui, cx: &Cx) -> Option<Position> {
        let Some((extent, numbers)) = self.tables.selected() else {
            widgets::aside(ui, cx, &msg!("exhibit-choose-cell"));
            return None;
        };
        let font = style::regular(text::CONTROL);
        widgets::announced(ui, |ui| {
            widgets::label(ui, cx, &extent.name(&numbers), font, Ink::Text)
        });
        let open = button(msg!("open-position")).quiet();
        if !layout::from_right(ui, |ui| open.clicked(ui, cx)) {
            return None;
        }
        extent.family.member(&numbers).ok()
    }

    pub(super) fn picture(&self) -> Option<Picture> {
        self.tables.picture()
    }
}
