//! Dividing a rectangle among controls.

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder};

/// A child laid out from the top of `rect`. `name` keeps its ids apart from those of its siblings.
pub fn within<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = Layout::top_down(Align::Min);
    let child = UiBuilder::new().id_salt(name).max_rect(rect).layout(layout);
    add(&mut ui.new_child(child))
}

/// A row of controls in `rect`: from its right if `from` is `Align::Max`, and else from its left.
pub fn row<T>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    from: Align,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let from_right = from == Align::Max;
    let layout = if from_right {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    };
    let child = UiBuilder::new()
        .id_salt((name, from_right))
        .max_rect(rect)
        .layout(layout);
    add(&mut ui.new_child(child))
}

/// As `within`, but what is too tall for `rect` scrolls.
pub fn scroll<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    within(ui, rect, name, |ui| area.show(ui, add).inner)
}

/// Takes a strip from the top of `rect`, or all of it if it is too low.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let y = (rect.top() + height).min(rect.bottom());
    let (strip, rest) = rect.split_top_bottom_at_y(y);
    *rect = rest;
    strip
}

/// Takes a strip from the bottom of `rect`, or all of it if it is too low.
pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let y = (rect.bottom() - height).max(rect.top());
    let (rest, strip) = rect.split_top_bottom_at_y(y);
    *rect = rest;
    strip
}

/// Takes a strip from the left of `rect`, or all of it if it is too narrow.
pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let x = (rect.left() + width).min(rect.right());
    let (strip, rest) = rect.split_left_right_at_x(x);
    *rect = rest;
    strip
}
