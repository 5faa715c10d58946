//! A button that opens a list to choose from.

use egui::{Align, Popup, Ui, Vec2, vec2};

use super::{Button, button};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{aside, layout, paint};
use crate::text::Msg;

const LEAST_ENTRY_WIDTH: f32 = 120.0;
/// How much wider an entry is than its text.
const ENTRY_EXTRA_WIDTH: f32 = 28.0;
/// From the top of one entry to the top of the next.
const ENTRY_PITCH: f32 = 36.0;
/// The part of the window's height that a menu leaves free.
const HEIGHT_LEFT_FREE: f32 = 150.0;
/// However low the window is, a column may have this many entries.
const ENTRIES_THAT_ALWAYS_FIT: f32 = 4.0;

/// One list of a grouped menu.
pub struct MenuGroup<T> {
    pub title: Msg,
    pub items: Vec<(Msg, T)>,
    /// The text of the item that is selected.
    pub current: Msg,
}

impl Button {
    /// Opens a list of `items`, and returns the one chosen. An item with the button's own text is
    /// shown as selected.
    pub fn menu<T>(self, ui: &mut Ui, cx: &Cx, items: impl FnOnce() -> Vec<(Msg, T)>) -> Option<T> {
        let current = self.text.clone();
        self.popup(ui, cx, |ui| show_entries(ui, cx, items(), &current))
    }

    /// Opens several lists side by side, and returns the item chosen from any of them.
    pub fn grouped_menu<T>(
        self,
        ui: &mut Ui,
        cx: &Cx,
        groups: impl FnOnce() -> Vec<MenuGroup<T>>,
    ) -> Option<T> {
        self.popup(ui, cx, |ui| show_groups(ui, cx, groups()))
    }

    fn popup<T>(self, ui: &mut Ui, cx: &Cx, add: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
        let response = self.opener().show(ui, cx);
        let shown = Popup::menu(&response).gap(gap::TINY).show(add)?;
        let chosen = shown.inner?;
        // The entry that had the keyboard is gone, so the button takes it back.
        let by_keyboard = ui.input(|input| !input.pointer.any_click());
        if by_keyboard {
            response.request_focus();
        }
        Some(chosen)
    }
}

fn show_entries<T>(ui: &mut Ui, cx: &Cx, items: Vec<(Msg, T)>, current: &Msg) -> Option<T> {
    let width = entry_width(ui, cx, &items);
    let per_column = entries_per_column(ui, items.len());
    let mut items = items.into_iter().peekable();
    let mut chosen = None;
    ui.spacing_mut().item_spacing = Vec2::splat(gap::HAIR);
    ui.horizontal_top(|ui| {
        while items.peek().is_some() {
            let column = items.by_ref().take(per_column);
            if let Some(item) = show_column(ui, cx, column, current, width) {
                chosen = Some(item);
            }
        }
    });
    chosen
}

fn show_groups<T>(ui: &mut Ui, cx: &Cx, groups: Vec<MenuGroup<T>>) -> Option<T> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::HAIR);
    ui.horizontal_top(|ui| {
        for group in groups {
            let width = entry_width(ui, cx, &group.items);
            ui.vertical(|ui| {
                ui.set_width(width);
                layout::row(ui, QUIET_HEIGHT, |ui| {
                    ui.add_space(gap::SMALL);
                    aside(ui, cx, &group.title);
                });
                let items = group.items.into_iter();
                if let Some(item) = show_column(ui, cx, items, &group.current, width) {
                    chosen = Some(item);
                }
            });
        }
    });
    chosen
}

fn show_column<T>(
    ui: &mut Ui,
    cx: &Cx,
    items: impl Iterator<Item = (Msg, T)>,
    current: &Msg,
    width: f32,
) -> Option<T> {
    let mut chosen = None;
    ui.vertical(|ui| {
        for (name, item) in items {
            let entry = Button {
                align: Align::Min,
                ..button(&name)
            };
            let entry = entry.quiet().selected(name == *current).width(width);
            if entry.clicked(ui, cx) {
                chosen = Some(item);
                ui.close();
            }
        }
    });
    chosen
}

/// Every entry has room for the longest text, in bold.
fn entry_width<T>(ui: &Ui, cx: &Cx, items: &[(Msg, T)]) -> f32 {
    let mut widest = LEAST_ENTRY_WIDTH;
    for (name, _) in items {
        let font = style::bold(text::CONTROL);
        let width = paint::width(ui.painter(), &cx.say(name), font) + ENTRY_EXTRA_WIDTH;
        widest = widest.max(width);
    }
    widest
}

/// Shares the entries among as few columns as the window's height allows.
fn entries_per_column(ui: &Ui, count: usize) -> usize {
    let room = ui.ctx().content_rect().height() - HEIGHT_LEFT_FREE;
    let most_in_column = (room / ENTRY_PITCH).max(ENTRIES_THAT_ALWAYS_FIT) as usize;
    let columns = count.div_ceil(most_in_column).max(1);
    count.div_ceil(columns)
}
