//! Pupils by steps. Only the rows in view are made, so a thousand are as quick as ten.

use egui::{Align, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{GridCell, Selection, signs};
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, radius, text};
use crate::app::style;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::homework::MarkSheet;
use crate::text::{Msg, ToMsg, msg};

const ROW_HEIGHT: f32 = 30.0;
const HEAD_ROW_HEIGHT: f32 = 22.0;
const NARROWEST_NAME: f32 = 104.0;
const WIDEST_NAME: f32 = 220.0;
const NAME_SHARE: f32 = 0.22;
const TOTAL_WIDTH: f32 = 56.0;
const NARROWEST_CELL: f32 = 26.0;
const WIDEST_CELL: f32 = 56.0;
/// A step's number or total needs this much for each of its digits.
const DIGIT_WIDTH: f32 = 9.0;
const SELECTED_EDGE: f32 = 2.0;
const WARM_UP_OPACITY: f32 = 0.4;

/// The width in which all of the sheet's steps can be seen at once.
pub(super) fn least_width(sheet: &MarkSheet) -> f32 {
    let cells = NARROWEST_CELL * sheet.columns().len() as f32;
    NARROWEST_NAME + TOTAL_WIDTH + cells + SCROLL_BAR_ROOM
}

/// Returns the cell that was picked.
pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx,
    sheet: &MarkSheet,
    selection: Option<Selection>,
) -> Option<Selection> {
    signs::show_legend(ui, cx);
    let grid = PupilGrid::new(cx, sheet, selection, layout::room(ui).x - SCROLL_BAR_ROOM);
    let across = ScrollArea::horizontal().id_salt("steps").auto_shrink(false);
    let shown = across.show(ui, |ui| {
        ui.set_width(grid.width() + SCROLL_BAR_ROOM);
        ui.spacing_mut().item_spacing.y = 0.0;
        grid.show_head(ui);
        let down = ScrollArea::vertical()
            .id_salt("pupils")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let rows = down.show_viewport(ui, |ui, viewport| {
            let picked = grid.show_rows(ui, viewport);
            grid.show_titles(ui);
            picked
        });
        rows.inner
    });
    let cell = shown.inner?;
    let step = &sheet.rows[cell.row].hand_in.steps[cell.column];
    let only_right = (!step.markings.is_empty()).then_some(0);
    Some(Selection::Cell(cell, step.telling_answer().or(only_right)))
}

/// A sheet with the widths of its columns: the names, the totals, and then the steps.
struct PupilGrid<'a> {
    cx: &'a Cx,
    sheet: &'a MarkSheet,
    selected: Option<GridCell>,
    name_width: f32,
    cell_width: f32,
}

impl<'a> PupilGrid<'a> {
    fn new(cx: &'a Cx, sheet: &'a MarkSheet, selection: Option<Selection>, width: f32) -> Self {
        let spare = width + SCROLL_BAR_ROOM - least_width(sheet);
        let name_width = (width * NAME_SHARE)
            .min(NARROWEST_NAME + spare)
            .clamp(NARROWEST_NAME, WIDEST_NAME);
        let share = (width - name_width - TOTAL_WIDTH) / sheet.columns().len() as f32;
        let for_totals = sheet.rows.len().to_string().len() as f32 * DIGIT_WIDTH;
        Self {
            cx,
            sheet,
            selected: match selection {
                Some(Selection::Cell(cell, _)) => Some(cell),
                _ => None,
            },
            name_width,
            cell_width: share
                .floor()
                .clamp(NARROWEST_CELL, WIDEST_CELL)
                .max(for_totals),
        }
    }

    fn width(&self) -> f32 {
        self.name_width + TOTAL_WIDTH + self.cell_width * self.sheet.columns().len() as f32
    }

    fn total_in(&self, row: Rect) -> Rect {
        slice(row, self.name_width, TOTAL_WIDTH)
    }

    fn cell_in(&self, row: Rect, column: usize) -> Rect {
        let start = self.name_width + TOTAL_WIDTH + self.cell_width * column as f32;
        slice(row, start, self.cell_width)
    }

    /// The steps' numbers, and under each how many had it right at first.
    fn show_head(&self, ui: &mut Ui) {
        let (_, head) = ui.allocate_space(vec2(self.width(), 2.0 * HEAD_ROW_HEIGHT));
        let (numbers, totals) = head.split_top_bottom_at_fraction(0.5);
        let both_columns = self.name_width + TOTAL_WIDTH;
        for (row, title) in [
            (numbers, msg!("results-column-step")),
            (totals, msg!("results-right-at-first")),
        ] {
            self.write(
                ui,
                slice(row, 0.0, both_columns),
                &title,
                Align::Min,
                Ink::Muted,
            );
        }
        for (column, step) in self.sheet.columns().iter().enumerate() {
            let number = step.record.number.to_msg();
            let right = self.sheet.right_by_step[column];
            let total = right.to_msg();
            self.write(
                ui,
                self.cell_in(numbers, column),
                &number,
                Align::Center,
                Ink::Text,
            );
            self.write(
                ui,
                self.cell_in(totals, column),
                &total,
                Align::Center,
                Ink::Muted,
            );

            let id = ui.scope_id().with(("column", column));
            let response = ui.interact(self.cell_in(head, column), id, Sense::hover());
            let name = step.name(self.cx.lang);
            let words = self.cx.say(&msg!("results-column", name, right));
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
            response.on_hover_text(words);
        }
        let line = (1.0, self.cx.colour(Ink::Line));
        ui.painter().hline(head.x_range(), head.bottom(), line);
    }

    fn show_rows(&self, ui: &mut Ui, viewport: Rect) -> Option<GridCell> {
        let count = self.sheet.rows.len();
        let (_, all) = ui.allocate_space(vec2(self.width(), ROW_HEIGHT * count as f32));
        // A row more at each end lets the keyboard go on to one that is out of view.
        let first = ((viewport.top() / ROW_HEIGHT) as usize).saturating_sub(1);
        let end = ((viewport.bottom() / ROW_HEIGHT) as usize + 2).min(count);
        let mut picked = None;
        for row in first..end {
            let corner = all.min + vec2(0.0, ROW_HEIGHT * row as f32);
            let rect = Rect::from_min_size(corner, vec2(all.width(), ROW_HEIGHT));
            picked = picked.or(self.show_row(ui, rect, row));
        }
        picked
    }

    /// Under the pupils, what each of the steps' numbers stands for.
    fn show_titles(&self, ui: &mut Ui) {
        ui.add_space(gap::MEDIUM);
        for step in self.sheet.columns() {
            let (_, line) = ui.allocate_space(vec2(self.width(), HEAD_ROW_HEIGHT));
            self.write(ui, line, &step.name(self.cx.lang), Align::Min, Ink::Muted);
        }
    }

    fn show_row(&self, ui: &Ui, rect: Rect, index: usize) -> Option<GridCell> {
        let row = &self.sheet.rows[index];
        if index % 2 == 1 {
            let stripe = self.cx.colour(Ink::Page);
            ui.painter().rect_filled(rect, 0.0, stripe);
        }
        let name_rect = slice(rect, 0.0, self.name_width);
        self.write(ui, name_rect, &row.name(), Align::Min, Ink::Text);
        let steps = row.hand_in.steps.len();
        let total = Msg::Raw(row.total());
        self.write(ui, self.total_in(rect), &total, Align::Center, Ink::Muted);

        let within_reach = ui.clip_rect().x_range().expand(2.0 * self.cell_width);
        let mut picked = None;
        for column in 0..steps {
            let cell = GridCell { row: index, column };
            let cell_rect = self.cell_in(rect, column);
            if within_reach.contains(cell_rect.center().x) && self.show_cell(ui, cell_rect, cell) {
                picked = Some(cell);
            }
        }
        picked
    }

    /// Returns whether it was pressed.
    fn show_cell(&self, ui: &Ui, rect: Rect, cell: GridCell) -> bool {
        let cx = self.cx;
        let row = &self.sheet.rows[cell.row];
        let step = &row.hand_in.steps[cell.column];
        let n = step.record.number;
        let name = msg!(
            "results-cell",
            name = row.name(),
            n,
            grade = step.grade_in_words()
        );
        let id = ui.scope_id().with((cell.row, cell.column));
        let response = widgets::clickable(ui, cx, rect, id, Role::Button, &name);
        let mut painter = ui.painter().clone();
        if response.hovered() {
            widgets::describe(&response, &cx.say(&step.name(cx.lang)));
            painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::Wash));
        }
        if self.selected == Some(cell) {
            let edge = (SELECTED_EDGE, cx.colour(Ink::Text));
            painter.rect_stroke(rect, radius::CONTROL, edge, StrokeKind::Inside);
        }
        if step.record.warm_up {
            painter.multiply_opacity(WARM_UP_OPACITY);
        }
        signs::paint_sign(&painter, cx, rect.center(), step.grade);
        if step.record.hints > 0 {
            signs::paint_hinted(&painter, cx, rect.center());
        }
        response.clicked()
    }

    /// One line in `rect`, cut short if it is too long.
    fn write(&self, ui: &Ui, rect: Rect, words: &Msg, align: Align, ink: Ink) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (at, room, size) = match align {
            Align::Min => {
                let start = rect.left_center() + vec2(gap::TINY, 0.0);
                (start, rect.width() - gap::SMALL, text::SMALL)
            }
            _ => (rect.center(), rect.width(), text::TINY),
        };
        let font = style::regular(size);
        let shown = paint::elided(ui.painter(), &self.cx.say(words), &font, room);
        paint::text(ui.painter(), at, align, &shown, font, self.cx.colour(ink));
    }
}

/// The part of `row` that begins `start` from its left end.
fn slice(row: Rect, start: f32, width: f32) -> Rect {
    Rect::from_min_size(row.min + vec2(start, 0.0), vec2(width, row.height()))
}
