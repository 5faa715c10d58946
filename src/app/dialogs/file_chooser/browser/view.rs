//! Drawing the browser and taking its input. From the top: the places to go to, the folder's path,
//! its entries, and the name with its button.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, fs};

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Modifiers, Response, ScrollArea, TextEdit, Ui};

use super::Browser;
use super::row::{ROW_HEIGHT, show_row};
use crate::app::context::Cx;
use crate::app::dialogs::parts::{CONTROL_ROW, flexible, outlined, show_refusal};
use crate::app::file_action::FileAction;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, layout};
use crate::figure::Ink;
use crate::text::{Msg, ToMsg, abridge, msg};

/// In characters.
const LONGEST_FOLDER_PATH: usize = 64;
const LIST_HEIGHTS: RangeInclusive<f32> = 3.0 * ROW_HEIGHT..=10.0 * ROW_HEIGHT;
/// The name, and a refusal of two lines.
const BELOW_LIST: f32 = CONTROL_ROW + 60.0;
const BUTTON_WIDTH: f32 = 130.0;

/// A click on the entry with this index.
#[derive(Clone, Copy)]
struct EntryClick {
    index: usize,
    is_double: bool,
}

impl Browser {
    /// Returns the path once one is chosen.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, action: &FileAction) -> Option<PathBuf> {
        keep_polling(ui.ctx(), self.listing.result().is_none());
        ui.horizontal(|ui| self.show_places(ui, cx, action));
        self.show_folder_path(ui, cx);

        let mut scroll_to = None;
        if let Some(index) = self.take_arrow_key(ui) {
            self.select(index);
            scroll_to = self.selected;
        }
        let mut is_double_clicked = false;
        let click = flexible(ui, LIST_HEIGHTS, BELOW_LIST, |ui| {
            outlined(ui, cx, |ui, cx| self.show_list(ui, cx, scroll_to))
        });
        if let Some(click) = click {
            is_double_clicked = self.follow_click(action, click);
        }

        let name_row = ui.horizontal(|ui| self.show_name_and_button(ui, cx, action));
        if let Some(refusal) = &self.refusal {
            show_refusal(ui, cx, refusal);
        }
        if is_double_clicked || name_row.inner {
            self.confirm(action)
        } else {
            None
        }
    }

    fn show_places(&mut self, ui: &mut Ui, cx: &Cx, action: &FileAction) {
        let places = [
            (msg!("browse-up"), self.folder.parent().map(Path::to_owned)),
            (msg!("browse-home"), env::home_dir()),
            (msg!("your-lessons"), Some(cx.lessons_folder())),
        ];
        for (name, place) in places {
            let is_clicked = button(name).enabled(place.is_some()).clicked(ui, cx);
            if is_clicked && let Some(place) = place {
                if place == cx.lessons_folder() {
                    // If it cannot be made, the list says that it is missing.
                    let _ = fs::create_dir_all(&place);
                }
                self.enter(action, place);
            }
        }
    }

    fn show_folder_path(&self, ui: &mut Ui, cx: &Cx) {
        let path = abridge(&self.folder.display().to_string(), LONGEST_FOLDER_PATH);
        let font = style::bold(text::SMALL);
        widgets::label(ui, cx, &path.to_msg(), font, Ink::Text);
    }

    /// Takes an up or down arrow while the name has the keyboard, and returns the index that it
    /// leads to, which may lie past the last entry.
    fn take_arrow_key(&self, ui: &Ui) -> Option<usize> {
        let field = widgets::field_id(&msg!("path"));
        if !ui.memory(|memory| memory.has_focus(field)) {
            return None;
        }
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if take(Key::ArrowDown) {
            Some(self.selected.map_or(0, |index| index + 1))
        } else if take(Key::ArrowUp) {
            let from = self.selected.unwrap_or(self.entries().len());
            Some(from.saturating_sub(1))
        } else {
            None
        }
    }

    /// Fills `ui` with the entries, with the one at `scroll_to` brought to the middle.
    fn show_list(&self, ui: &mut Ui, cx: &mut Cx, scroll_to: Option<usize>) -> Option<EntryClick> {
        if let Some(note) = self.why_no_entries() {
            Words::of(cx, &note).aside().show(ui, cx);
            return None;
        }
        let mut area = ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        if let Some(index) = scroll_to {
            let offset = index as f32 * ROW_HEIGHT - layout::room(ui).y / 2.0;
            area = area.vertical_scroll_offset(offset.max(0.0));
        }
        self.show_entries(ui, cx, area)
    }

    /// `None` if there are entries, or if the folder is still being read.
    fn why_no_entries(&self) -> Option<Msg> {
        match self.listing.result()? {
            Err(cause) => Some(cause.clone()),
            Ok(entries) if entries.is_empty() => Some(msg!("browse-empty")),
            Ok(_) => None,
        }
    }

    fn show_entries(&self, ui: &mut Ui, cx: &Cx, area: ScrollArea) -> Option<EntryClick> {
        let entries = self.entries();
        let mut click = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, visible| {
            for index in visible {
                let is_selected = self.selected == Some(index);
                let response = show_row(ui, cx, &entries[index], is_selected);
                if response.clicked() {
                    let is_double = response.double_clicked();
                    click = Some(EntryClick { index, is_double });
                }
            }
        });
        click
    }

    /// Enters a folder, or selects a file. Returns whether that file was double-clicked.
    fn follow_click(&mut self, action: &FileAction, click: EntryClick) -> bool {
        let entry = &self.entries()[click.index];
        if entry.is_folder {
            let folder = entry.path.clone();
            self.enter(action, folder);
            return false;
        }
        // The first click of the two may have been on a folder that had this place in the list.
        let was_selected = self.selected == Some(click.index);
        self.select(click.index);
        click.is_double && was_selected
    }

    /// Returns whether the name was confirmed.
    fn show_name_and_button(&mut self, ui: &mut Ui, cx: &Cx, action: &FileAction) -> bool {
        let width = ui.available_width() - BUTTON_WIDTH - ui.spacing().item_spacing.x;
        let field = widgets::field(ui, cx, &mut self.name, &msg!("path"), width);
        if field.changed() {
            self.selected = None;
            self.refusal = None;
        }
        // A window's first pass only measures it, and cannot hold the keyboard.
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            focus_and_select_all(ui, &field, &self.name);
        }
        let verb = if action.writes() {
            msg!("save")
        } else {
            msg!("browse-open")
        };
        // Without a name, it is the folder on show that is chosen.
        let can_confirm = action.wants_folder() || !self.name.trim().is_empty();
        let confirm = button(verb).primary(true).width(BUTTON_WIDTH);
        let is_clicked = confirm.enabled(can_confirm).clicked(ui, cx);
        is_clicked || widgets::submitted(ui, &field)
    }
}

/// Gives the keyboard to `field`, so that typing replaces its `contents`.
fn focus_and_select_all(ui: &Ui, field: &Response, contents: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(contents.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), field.id);
    ui.ctx().request_repaint();
}
