//! Keys that act on a whole view, wherever the keyboard is in it.

use egui::{Key, Ui};

/// A key does not count while it belongs to a field or a dialog.
pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused()
        && ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input(|input| input.key_pressed(key))
}

/// Whether one of the keys that lead back was pressed.
pub fn is_back_pressed(ui: &Ui) -> bool {
    is_pressed(ui, Key::Escape) || is_pressed(ui, Key::Backspace)
}
