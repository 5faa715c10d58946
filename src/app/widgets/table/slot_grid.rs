//! A scrolling grid of equal slots, of which a click or an arrow key selects one. Only those on
//! screen are laid out, so a million cost no more than a hundred.

use egui::{
    EventFilter, Key, Painter, Pos2, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::paging::Paging;
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap};
use crate::figure::Ink;
use crate::text::msg;

const SLOT_RING_RADIUS: f32 = 5.0;
const HOVERED_RING_WIDTH: f32 = 1.5;
const SELECTED_RING_WIDTH: f32 = 3.0;
const FOCUS_RING_RADIUS: f32 = 4.0;
const FOCUS_RING_WIDTH: f32 = 2.0;
/// Besides the rows or columns that fit in the frame, one may show in part at each end.
const PARTLY_SHOWN: usize = 2;

/// `count` slots, numbered from 0 along each row in turn, from the top.
#[derive(Clone, Copy)]
pub struct SlotGrid {
    pub slot_size: Vec2,
    /// At least 1.
    pub columns: usize,
    pub count: usize,
    pub start: GridStart,
}

/// The end of a grid that is in view until the user scrolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridStart {
    Top,
    Bottom,
}

/// A grid as it is scrolled in one frame. Far down a long table f32 no longer counts pixels, so
/// places are measured from the first row and column on screen.
struct ScrolledGrid {
    grid: SlotGrid,
    /// The part of the screen in which it scrolls.
    frame: Rect,
    first_row: usize,
    first_column: usize,
    /// Where the slot in that row and column begins on screen.
    corner: Pos2,
}

impl SlotGrid {
    /// Fills `ui`, and calls `paint_slot` for each slot on screen, in order. Returns the one that
    /// is chosen.
    pub fn show(
        self,
        ui: &mut Ui,
        cx: &Cx,
        paging: &mut Paging,
        is_selected: impl Fn(usize) -> bool,
        paint_slot: impl FnMut(&Painter, usize, Rect),
    ) -> Option<usize> {
        let frame = ui.available_rect_before_wrap();
        let mut area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .min_scrolled_width(0.0);
        let jump = self.follow_paging(paging, frame.size());
        if self.start == GridStart::Bottom {
            // With another number of rows, it starts at the bottom again.
            area = area.id_salt(self.count).stick_to_bottom(jump.is_none());
        }
        if let Some(offset) = jump {
            area = area.vertical_scroll_offset(offset);
        }
        let mut drawn_top = 0.0;
        let scrolled = area.show_viewport(ui, |ui, viewport| {
            drawn_top = viewport.top();
            ui.set_min_size(self.size());
            ScrolledGrid::new(self, frame, viewport).show(ui, cx, is_selected, paint_slot)
        });
        // egui finds the bottom only after the frame has been drawn.
        if (scrolled.state.clamped_offset().y - drawn_top).abs() >= 1.0 {
            ui.ctx().request_repaint();
        }
        scrolled.inner
    }

    /// Counts the pages of whole rows that it takes in `room`. Returns how far down it must scroll,
    /// if a page has been turned to.
    fn follow_paging(self, paging: &mut Paging, room: Vec2) -> Option<f32> {
        let size = self.size();
        let mut height = room.y;
        if size.x > room.x {
            height -= SCROLL_BAR_ROOM;
        }
        let rows = self.count.div_ceil(self.columns);
        let rows_in_page = ((height / self.slot_size.y) as usize).max(1);
        let page = paging.follow(rows.div_ceil(rows_in_page))?;

        let furthest = (size.y - height).max(0.0);
        let travelled = ((page * rows_in_page) as f32 * self.slot_size.y).min(furthest);
        Some(match self.start {
            GridStart::Top => travelled,
            GridStart::Bottom => furthest - travelled,
        })
    }

    /// The height that it needs, with a scroll bar if it is too wide, or else that of `room`.
    pub fn height_within(self, room: Vec2) -> f32 {
        let size = self.size();
        let below = if size.x > room.x {
            SCROLL_BAR_ROOM
        } else {
            gap::HAIR
        };
        room.y.min(size.y + below)
    }

    fn size(self) -> Vec2 {
        let rows = self.count.div_ceil(self.columns);
        self.slot_size * vec2(self.columns as f32, rows as f32)
    }
}

impl ScrolledGrid {
    /// `viewport` is the part of the whole grid that is on screen.
    fn new(grid: SlotGrid, frame: Rect, viewport: Rect) -> Self {
        let left = viewport.left().max(0.0);
        let top = viewport.top().max(0.0);
        let size = grid.slot_size;
        Self {
            grid,
            frame,
            first_row: (top / size.y) as usize,
            first_column: (left / size.x) as usize,
            corner: frame.min - vec2(left % size.x, top % size.y),
        }
    }

    fn show(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        is_selected: impl Fn(usize) -> bool,
        mut paint_slot: impl FnMut(&Painter, usize, Rect),
    ) -> Option<usize> {
        let frame = self.frame;
        let response = ui.interact(frame, ui.scope_id().with("cells"), Sense::click());
        let name = || cx.say(&msg!("table-cells"));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let painter = ui.painter().with_clip_rect(frame.intersect(ui.clip_rect()));
        let pointer = response.hover_pos();

        let mut selected = None;
        let mut clicked = None;
        for slot in self.slots_on_screen() {
            let rect = self.rect_of(slot);
            paint_slot(&painter, slot, rect);
            if is_selected(slot) {
                selected = Some(slot);
            }
            if pointer.is_some_and(|pointer| rect.contains(pointer)) {
                paint_ring(&painter, cx, rect, SLOT_RING_RADIUS, HOVERED_RING_WIDTH);
                clicked = response.clicked().then_some(slot);
            }
        }
        if let Some(slot) = selected {
            let rect = self.rect_of(slot);
            paint_ring(&painter, cx, rect, SLOT_RING_RADIUS, SELECTED_RING_WIDTH);
        }
        if !response.has_focus() {
            return clicked;
        }
        paint_ring(&painter, cx, frame, FOCUS_RING_RADIUS, FOCUS_RING_WIDTH);
        let reached = self.follow_arrows(ui, &response, selected);
        clicked.or(reached)
    }

    fn slots_on_screen(&self) -> impl Iterator<Item = usize> {
        let SlotGrid {
            slot_size,
            columns,
            count,
            ..
        } = self.grid;
        let frame = self.frame;
        let end_row = self.first_row + (frame.height() / slot_size.y) as usize + PARTLY_SHOWN;
        let end_column = self.first_column + (frame.width() / slot_size.x) as usize + PARTLY_SHOWN;
        let across = self.first_column..end_column.min(columns);
        (self.first_row..end_row)
            .flat_map(move |row| across.clone().map(move |column| row * columns + column))
            .filter(move |&slot| slot < count)
    }

    /// Where a slot is on screen, or would be if it is out of view.
    fn rect_of(&self, slot: usize) -> Rect {
        let row = slot / self.grid.columns;
        let column = slot % self.grid.columns;
        let across = column as f32 - self.first_column as f32;
        let down = (row as i64 - self.first_row as i64) as f32;
        let size = self.grid.slot_size;
        Rect::from_min_size(self.corner + size * vec2(across, down), size)
    }

    /// The slot that an arrow key leads to, which is scrolled into view. If no slot on screen is
    /// `selected`, any arrow leads to `starting_slot`.
    fn follow_arrows(
        &self,
        ui: &Ui,
        response: &Response,
        selected: Option<usize>,
    ) -> Option<usize> {
        // Otherwise egui would use the arrows to move the focus.
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));

        let step = self.pressed_step(ui)?;
        let reached = match selected {
            Some(slot) => slot.checked_add_signed(step)?,
            None => self.starting_slot()?,
        };
        if reached >= self.grid.count {
            return None;
        }
        let with_neighbours = self.rect_of(reached).expand2(self.grid.slot_size);
        ui.scroll_to_rect(with_neighbours, None);
        Some(reached)
    }

    /// The leftmost slot on screen, at the end where the grid starts.
    fn starting_slot(&self) -> Option<usize> {
        let mut leftmost = self
            .slots_on_screen()
            .filter(|slot| slot % self.grid.columns == self.first_column);
        match self.grid.start {
            GridStart::Top => leftmost.next(),
            GridStart::Bottom => leftmost
                .filter(|&slot| self.rect_of(slot).center().y < self.frame.bottom())
                .last(),
        }
    }

    /// By how many slots the arrow that was pressed moves the selection.
    fn pressed_step(&self, ui: &Ui) -> Option<isize> {
        let row = self.grid.columns as isize;
        let steps = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowUp, -row),
            (Key::ArrowDown, row),
        ];
        steps
            .into_iter()
            .find(|&(key, _)| ui.input(|input| input.key_pressed(key)))
            .map(|(_, step)| step)
    }
}

fn paint_ring(painter: &Painter, cx: &Cx, rect: Rect, radius: f32, width: f32) {
    let stroke = (width, cx.colour(Ink::Look));
    painter.rect_stroke(rect, radius, stroke, StrokeKind::Inside);
}
