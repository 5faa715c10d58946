//! Reaching the places of a board by keyboard and by screen reader.
//!
//! The board is one stop for Tab, and the arrows move a cursor within it. The place under the
//! cursor takes the board's own id, so the focus stays put while the cursor moves. Screen readers
//! get every other named place as well, as a button that Tab passes over.

use egui::{
    EventFilter, FocusDirection, Id, Key, Popup, Pos2, Response, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::BoardInput;
use crate::app::context::Cx;
use crate::figure::{Area, Figure, Mark};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

/// In the figure's units. A place that is no further ahead than this is level with the cursor.
const LEAST_ADVANCE: f32 = 0.05;
/// What a step to the side costs, where a step ahead costs 1.
const SIDEWAYS_COST: f32 = 1.2;
/// The cost of the straight distance, which is small so that it only settles close cases.
const DISTANCE_COST: f32 = 0.01;

/// The keyboard's part of a board's state.
#[derive(Default)]
pub(super) struct BoardKeyboard {
    /// `None` until the board first has the focus.
    cursor: Option<BoardCursor>,
    focused: bool,
}

/// The place that the keyboard is on.
#[derive(Clone, Copy)]
struct BoardCursor {
    mark: Mark,
    /// Where that was in the figure, for when it goes.
    centre: Pos2,
}

impl BoardKeyboard {
    /// The place under the cursor, while the board has the focus.
    pub(super) fn focused_mark(&self) -> Option<Mark> {
        match self.cursor {
            Some(cursor) if self.focused => Some(cursor.mark),
            _ => None,
        }
    }

    /// Moves the cursor, and records in `touch` what is pointed at or picked without the pointer.
    pub(super) fn sense(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        id: Id,
        figure: &Figure,
        live: bool,
        touch: &mut BoardInput,
    ) {
        let arrow = pressed_arrow(ui);
        let Some(area) = self.area_under_cursor(figure, arrow) else {
            self.focused = false;
            return;
        };
        for other in named_areas(figure).filter(|other| other.mark != area.mark) {
            let sense = if live { Sense::CLICK } else { Sense::hover() };
            let response = ui.interact(touch.to_screen * other.rect, id.with(other.mark), sense);
            name_as_button(&response, cx, other, live);
            if response.clicked() {
                touch.picked = Some(other.mark);
            }
        }

        // The keyboard stays on the board while the opponent moves.
        let sense = if live || self.focused {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = ui.interact(touch.to_screen * area.rect, id, sense);
        name_as_button(&response, cx, area, live);
        let is_keyboard_free =
            ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx());
        if live && arrow.is_some() && is_keyboard_free {
            response.request_focus();
        }
        self.focused = response.has_focus();
        if self.focused {
            claim_arrows(ui, id, arrow);
            self.cursor = Some(BoardCursor {
                mark: area.mark,
                centre: area.rect.center(),
            });
            touch.pointed = Some(area.mark);
        }
        if live && response.clicked() {
            touch.picked = Some(area.mark);
        }
    }

    /// Where the cursor is once `arrow` has moved it. `None` if the figure has no named place.
    fn area_under_cursor<'a>(&self, figure: &'a Figure, arrow: Option<Vec2>) -> Option<&'a Area> {
        let area = match self.cursor {
            Some(cursor) => named_areas(figure)
                .find(|area| area.mark == cursor.mark)
                .or_else(|| nearest(figure, cursor.centre))?,
            // It starts at the bottom right.
            None => nearest(figure, figure.size.to_pos2())?,
        };
        if self.focused
            && let Some(direction) = arrow
            && let Some(next) = neighbour(figure, area.rect.center(), direction)
        {
            return Some(next);
        }
        Some(area)
    }
}

/// The direction of an arrow that was pressed in this frame.
fn pressed_arrow(ui: &Ui) -> Option<Vec2> {
    let (_, direction) =
        ui.input(|input| ARROWS.into_iter().find(|&(key, _)| input.key_pressed(key)))?;
    Some(direction)
}

/// Keeps the arrows from moving the focus to another control.
fn claim_arrows(ui: &Ui, id: Id, pressed: Option<Vec2>) {
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    if pressed.is_some() {
        // The lock takes a frame to hold, and egui would move the focus meanwhile.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn name_as_button(response: &Response, cx: &Cx, area: &Area, enabled: bool) {
    response.widget_info(|| {
        let name = match &area.name {
            Some(name) => cx.say(&name.clone().capital()),
            None => String::new(),
        };
        WidgetInfo::labeled(Role::Button, enabled, name)
    });
}

fn named_areas(figure: &Figure) -> impl Iterator<Item = &Area> {
    figure
        .areas
        .iter()
        .filter(|area| area.touchable && area.name.is_some())
}

fn nearest(figure: &Figure, point: Pos2) -> Option<&Area> {
    // The bits of floats that are not negative sort as the floats do.
    named_areas(figure).min_by_key(|area| area.rect.center().distance_sq(point).to_bits())
}

/// The nearest named place in a direction, with a strong liking for the same line.
fn neighbour(figure: &Figure, from: Pos2, direction: Vec2) -> Option<&Area> {
    named_areas(figure)
        .filter(|area| (area.rect.center() - from).dot(direction) > LEAST_ADVANCE)
        .min_by_key(|area| cost_of_step(area.rect.center() - from, direction).to_bits())
}

fn cost_of_step(offset: Vec2, direction: Vec2) -> f32 {
    let ahead = offset.dot(direction);
    let sideways = offset.dot(direction.rot90()).abs();
    ahead + SIDEWAYS_COST * sideways + DISTANCE_COST * offset.length()
}
