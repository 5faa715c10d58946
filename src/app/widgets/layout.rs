//! Dividing the window with egui's panels, in the few ways that the app needs.
//!
//! A view fills the `Ui` that it is given. Each function here takes its room from that `Ui`, so
//! that no two things can be given the same place. Panels add no space between them, and clip what
//! they hold. Controls take the keyboard in the order in which they are added, which is why there
//! is [`above`] and no panel at the bottom.

use egui::{
    Align, CentralPanel, Frame, Layout, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::sizes::gap;

/// A panel along the top of what is left of `ui`. `name` tells it from its siblings.
pub fn top<T>(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    show_panel(ui, Panel::top(name), height, add)
}

/// A panel that takes all the height but `reserved`, which is for what is added next.
pub fn above<T>(ui: &mut Ui, name: &str, reserved: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    top(ui, name, room(ui).y - reserved, add)
}

/// A panel along the left of what is left of `ui`.
pub fn left<T>(ui: &mut Ui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    show_panel(ui, Panel::left(name), width, add)
}

/// Leaves space after a panel made by [`left`].
pub fn gutter(ui: &mut Ui, name: &str, width: f32) {
    show_panel(ui, Panel::left((name, "gutter")), width, |_| {});
}

/// All that the panels have left. Nothing can be added to `ui` after it.
pub fn rest<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    CentralPanel::no_frame().show(ui, add).inner
}

/// As [`rest`], with `padding` on each side.
pub fn padded<T>(ui: &mut Ui, padding: Vec2, add: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().inner_margin(padding);
    CentralPanel::no_frame().frame(frame).show(ui, add).inner
}

fn show_panel<T>(ui: &mut Ui, panel: Panel, size: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let fixed = panel.exact_size(size.max(0.0)).resizable(false);
    let bare = fixed.show_separator_line(false).frame(Frame::NONE);
    let outer_clip = ui.clip_rect();
    let shown = bare.show(ui, |ui| {
        // A letter such as j reaches a little outside its line.
        let clip = ui.clip_rect().expand2(vec2(gap::TINY, 0.0));
        ui.set_clip_rect(clip.intersect(outer_clip));
        add(ui)
    });
    shown.inner
}

/// The size of what is left of `ui`.
pub fn room(ui: &Ui) -> Vec2 {
    ui.available_rect_before_wrap().size().max(Vec2::ZERO)
}

/// Takes all the height but `reserved`, for something that is painted.
pub fn fill(ui: &mut Ui, reserved: f32) -> Rect {
    strip(ui, room(ui).y - reserved)
}

/// Takes the next `height` points at the full width, for something that is painted.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(room(ui).x, height.max(0.0)));
    rect
}

/// A column of exactly this size, which takes its place in a row or a column as a control does.
pub fn block<T>(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui) -> T) -> T {
    sized(ui, size, Layout::top_down(Align::Min), add)
}

/// A row at the full width, whose controls go from the left.
pub fn row<T>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(room(ui).x, height);
    sized(ui, size, Layout::left_to_right(Align::Center), add)
}

/// A row whose controls, which have this size together, stand in the middle.
pub fn centred_row<T>(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui) -> T) -> T {
    row(ui, size.y, |ui| {
        ui.add_space(((room(ui).x - size.x) / 2.0).max(0.0));
        add(ui)
    })
}

/// The rest of a row, filled from its right end.
pub fn from_right<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    sized(ui, room(ui), Layout::right_to_left(Align::Center), add)
}

/// What [`from_right`] has left of a row, filled from its left end. A label goes here, since it
/// gives way to the controls.
pub fn from_left<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    sized(ui, room(ui), Layout::left_to_right(Align::Center), add)
}

/// A row that has taken its room but is filled later, so that the keyboard reaches it later.
pub struct ReservedRow(Rect);

impl ReservedRow {
    pub fn new(ui: &mut Ui, height: f32) -> Self {
        Self(strip(ui, height))
    }

    /// `ui` must not clip the row.
    pub fn fill<T>(self, ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
        let layout = Layout::left_to_right(Align::Center);
        let row = UiBuilder::new().id_salt(name).max_rect(self.0);
        add(&mut ui.new_child(row.layout(layout)))
    }
}

fn sized<T>(ui: &mut Ui, size: Vec2, layout: Layout, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (_, rect) = ui.allocate_space(size.max(Vec2::ZERO));
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// Fills what is left of `ui` with a column that scrolls if it is too tall.
pub fn scroll<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let area = ScrollArea::vertical()
        .id_salt(name)
        // egui overshoots a target that it is given during a glide, as when a remark grows.
        .animated(false)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    area.show(ui, add).inner
}

/// Brings `rect` into view in a column of which `height` can be seen. What is too long to be seen
/// whole shows its start.
pub fn scroll_to_start_of(ui: &Ui, rect: Rect, height: f32) {
    let lowest = rect.top() + height - gap::WIDE;
    ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(lowest)), None);
}
