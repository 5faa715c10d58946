//! A `Table` step: its tables, and under them the way to the position that is chosen.

use egui::Ui;

use super::WorkArea;
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::table::TableView;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::steps::table::TableState;
use crate::rules::Position;
use crate::text::msg;

/// How the tables are being looked at.
#[derive(Default)]
pub(super) struct TableStepView {
    tables: TableView,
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
        let look = table.look;
        self.tables.follow(&table.extent, table.with_twin);
        let Some(projection) = area.projection else {
            layout::above(ui, "tables", QUIET_HEIGHT, |ui| {
                self.tables.show(ui, cx, look)
            });
            return layout::row(ui, QUIET_HEIGHT, |ui| self.show_selected(ui, cx));
        };

        layout::rest(ui, |ui| self.tables.show(ui, cx, look));
        state.screenfuls = self.tables.screenfuls();
        if self.turned_to != projection.reveals {
            self.turned_to = projection.reveals;
            self.tables.turn_to(projection.reveals);
            ui.ctx().request_repaint();
        }
        None
    }

    /// The arrow keys choose cells too, so choosing one does not yet leave the lesson.
    fn show_selected(&self, ui: &mut Ui, cx: &Cx) -> Option<Position> {
        let Some((extent, place)) = self.tables.selected() else {
            widgets::aside(ui, cx, &msg!("exhibit-choose-cell"));
            return None;
        };
        let font = style::regular(text::CONTROL);
        widgets::announced(ui, |ui| {
            widgets::label(ui, cx, &extent.name(place), font, Ink::Text)
        });
        let open = button(msg!("open-position")).quiet();
        if !layout::from_right(ui, |ui| open.clicked(ui, cx)) {
            return None;
        }
        extent.family.position(place).ok()
    }

    pub(super) fn picture(&self) -> Option<Picture> {
        self.tables.picture()
    }
}
