//! Dividing a rectangle among controls.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

/// A child laid out from the top of `rect`.
pub fn within<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    add(&mut ui.new_child(
        UiBuilder::new()
            .id_salt(name)
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    ))
}

/// A row of controls in `rect`, from its left or its right.
pub fn row<T>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    from: Align,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let layout = if from == Align::Max {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    };
    add(&mut ui.new_child(
        UiBuilder::new()
            .id_salt((name, from == Align::Max))
            .max_rect(rect)
            .layout(layout),
    ))
}

pub fn scroll<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    within(ui, rect, name, |ui| {
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, add)
            .inner
    })
}

/// Takes a strip from the top of `rect`.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let top;
    (top, *rect) = rect.split_top_bottom_at_y((rect.top() + height).min(rect.bottom()));
    top
}

pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let bottom;
    (*rect, bottom) = rect.split_top_bottom_at_y((rect.bottom() - height).max(rect.top()));
    bottom
}

pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let left;
    (left, *rect) = rect.split_left_right_at_x((rect.left() + width).min(rect.right()));
    left
}
