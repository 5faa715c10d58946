//! A file browser of our own, for systems that have no dialog.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Key, Modifiers, Rect, Role, Ui, vec2};

use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, keep_polling, paint};
use crate::figure::Ink;
use crate::files;
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::{Budget, Job};

const ROW_HEIGHT: f32 = 32.0;
const ICON_WIDTH: f32 = 36.0;
/// What the window needs above and below the list.
const AROUND_LIST: f32 = 330.0;

struct Entry {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

pub struct Browser {
    folder: PathBuf,
    listing: Job<Result<Vec<Entry>, Msg>>,
    /// A name in the folder, or a whole path.
    name: String,
    /// The entry that the arrows or the pointer have put in `name`.
    selected: Option<usize>,
    refusal: Option<Msg>,
    /// Whether the name is yet to take the keyboard, with its text selected.
    wants_focus: bool,
}

/// Folders first, then the files that the errand can use.
fn list(folder: &Path, action: &FileAction, budget: &Budget) -> Result<Vec<Entry>, Msg> {
    let unreadable = |error| {
        msg!(
            "file-unreadable",
            path = folder,
            cause = files::io_cause(&error)
        )
    };
    let mut entries = Vec::new();
    for entry in folder.read_dir().map_err(unreadable)?.flatten() {
        budget.spend(1).map_err(|halt| halt.cause())?;
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder = path.is_dir();
        if !name.starts_with('.')
            && (is_folder || !action.wants_folder() && action.has_ending(&path))
        {
            entries.push(Entry {
                name,
                path,
                is_folder,
            });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

impl Browser {
    pub fn new(action: &FileAction, folder: PathBuf) -> Self {
        let (listed, wanted) = (folder.clone(), action.clone());
        Self {
            folder,
            listing: Job::spawn(move |budget| list(&listed, &wanted, budget)),
            name: action.suggestion().unwrap_or_default(),
            selected: None,
            refusal: None,
            wants_focus: true,
        }
    }

    fn entries(&self) -> &[Entry] {
        self.listing
            .result()
            .and_then(|entries| entries.as_deref().ok())
            .unwrap_or_default()
    }

    /// The name for a new file goes along.
    fn enter(&mut self, action: &FileAction, folder: PathBuf) {
        let keeps_name = action.writes() && !self.named_path().is_dir();
        let name = keeps_name.then(|| std::mem::take(&mut self.name));
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        *self = Self::new(action, folder);
        if let Some(name) = name {
            self.name = name;
        }
    }

    fn select(&mut self, index: usize) {
        if let Some(entry) = self.entries().get(index) {
            self.name = entry.name.clone();
            self.selected = Some(index);
            self.refusal = None;
            self.wants_focus = true;
        }
    }

    fn named_path(&self) -> PathBuf {
        if let Some(entry) = self.selected.and_then(|index| self.entries().get(index)) {
            return entry.path.clone();
        }
        // Windows puts quotes around a path that it copies.
        let typed = Path::new(self.name.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ if typed == Path::new("..") => {
                self.folder.parent().unwrap_or(&self.folder).to_owned()
            }
            _ => self.folder.join(typed),
        }
    }

    /// The named path, if it will do. A folder is entered instead, where a file is wanted.
    fn confirm(&mut self, action: &FileAction) -> Option<PathBuf> {
        let path = self.named_path();
        self.wants_focus = true;
        if path.is_dir() {
            if action.wants_folder() {
                return Some(path);
            }
            self.enter(action, path);
            return None;
        }
        let with_ending = path.with_added_extension(action.ending());
        if action.writes() && path.parent().is_some_and(Path::is_dir)
            || !action.wants_folder() && path.exists()
        {
            return Some(path);
        }
        if !action.wants_folder() && with_ending.exists() {
            return Some(with_ending);
        }
        let missing = if action.writes() {
            path.parent().unwrap_or(&path)
        } else {
            &path
        };
        self.refusal = Some(msg!("browse-missing", path = missing));
        None
    }

    /// Returns the path once one is chosen.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, action: &FileAction) -> Option<PathBuf> {
        keep_polling(ui.ctx(), self.listing.result().is_none());
        self.places(ui, cx, action);
        let stepped = self.step_by_arrows(ui);
        let mut confirmed = self.rows(ui, cx, action, stepped);
        if let Some(refusal) = &self.refusal {
            Words::of(cx, refusal).size(text::LIST).bold().show(ui, cx);
        }
        confirmed |= ui
            .horizontal(|ui| self.name_and_button(ui, cx, action))
            .inner;
        if confirmed {
            self.confirm(action)
        } else {
            None
        }
    }

    fn places(&mut self, ui: &mut Ui, cx: &mut Cx, action: &FileAction) {
        let places = [
            (msg!("browse-up"), self.folder.parent().map(Path::to_owned)),
            (msg!("browse-home"), std::env::home_dir()),
            (msg!("your-lessons"), Some(cx.lessons_folder())),
        ];
        ui.horizontal(|ui| {
            for (text, place) in places {
                if button(text).enabled(place.is_some()).clicked(ui, cx)
                    && let Some(place) = place
                {
                    if place == cx.lessons_folder() {
                        // If it cannot be made, the list says that it is missing.
                        let _ = std::fs::create_dir_all(&place);
                    }
                    self.enter(action, place);
                }
            }
        });
        let here = abridge(&self.folder.display().to_string(), 64).to_msg();
        widgets::label(ui, cx, &here, style::font(text::COMPACT, true), Ink::Text);
    }

    /// Returns whether the selection has moved.
    fn step_by_arrows(&mut self, ui: &Ui) -> bool {
        let is_typing = ui.memory(|memory| memory.has_focus(widgets::field_id(&msg!("path"))));
        let pressed =
            |key| is_typing && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let target = if pressed(Key::ArrowDown) {
            self.selected.map_or(0, |index| index + 1)
        } else if pressed(Key::ArrowUp) {
            self.selected
                .unwrap_or(self.entries().len())
                .saturating_sub(1)
        } else {
            return false;
        };
        self.select(target);
        true
    }

    /// Returns whether a file was double-clicked.
    fn rows(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        action: &FileAction,
        follow_selection: bool,
    ) -> bool {
        let height = (ui.ctx().content_rect().height() - AROUND_LIST)
            .clamp(3.0 * ROW_HEIGHT, 10.0 * ROW_HEIGHT);
        let frame = ui.allocate_space(vec2(ui.available_width(), height)).1;
        ui.painter().rect_stroke(
            frame,
            8.0,
            (1.0, cx.colour(Ink::Line)),
            egui::StrokeKind::Inside,
        );
        let note = match self.listing.result() {
            Some(Err(cause)) => Some(cause.clone()),
            Some(Ok(entries)) if entries.is_empty() => Some(msg!("browse-empty")),
            _ => None,
        };
        if let Some(note) = note {
            widgets::within(ui, frame.shrink(gap::LARGE), "note", |ui| {
                Words::of(cx, &note).aside().show(ui, cx)
            });
            return false;
        }
        let mut area = egui::ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        if let Some(index) = self.selected.filter(|_| follow_selection) {
            area = area.vertical_scroll_offset((index as f32 * ROW_HEIGHT - height / 2.0).max(0.0));
        }
        let mut clicked = None;
        widgets::within(ui, frame.shrink(gap::TIGHT), "entries", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW_HEIGHT, self.entries().len(), |ui, visible| {
                for index in visible {
                    let response =
                        row(ui, cx, &self.entries()[index], self.selected == Some(index));
                    if response.clicked() {
                        clicked = Some((index, response.double_clicked()));
                    }
                }
            });
        });
        let Some((index, twice)) = clicked else {
            return false;
        };
        let entry = &self.entries()[index];
        if entry.is_folder {
            self.enter(action, entry.path.clone());
            return false;
        }
        let is_second_click = twice && self.selected == Some(index);
        self.select(index);
        is_second_click
    }

    /// Returns whether the name was confirmed.
    fn name_and_button(&mut self, ui: &mut Ui, cx: &mut Cx, action: &FileAction) -> bool {
        const BUTTON_WIDTH: f32 = 130.0;
        let width = ui.available_width() - BUTTON_WIDTH - ui.spacing().item_spacing.x;
        let field = widgets::field(ui, cx, &mut self.name, &msg!("path"), width);
        if field.changed() {
            self.selected = None;
            self.refusal = None;
        }
        // A window's first pass only measures it, and cannot hold the keyboard.
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            field.request_focus();
            let mut state = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
            state.cursor.set_char_range(Some(all));
            state.store(ui.ctx(), field.id);
            ui.ctx().request_repaint();
        }
        let text = if action.writes() {
            msg!("save")
        } else {
            msg!("browse-open")
        };
        let is_named = action.wants_folder() || !self.name.trim().is_empty();
        let clicked = button(text)
            .primary(true)
            .enabled(is_named)
            .width(BUTTON_WIDTH)
            .clicked(ui, cx);
        clicked || widgets::submitted(ui, &field)
    }
}

fn row(ui: &mut Ui, cx: &Cx, entry: &Entry, selected: bool) -> egui::Response {
    let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1;
    let response = widgets::touch(
        ui,
        cx,
        rect,
        ui.scope_id().with(&entry.path),
        Role::Button,
        &entry.name.to_msg(),
    );
    let painter = ui.painter();
    if selected || response.hovered() {
        painter.rect_filled(
            rect,
            6.0,
            cx.colour(if selected { Ink::LookSoft } else { Ink::Wash }),
        );
    }
    let icon = rect.left_center() + vec2(ICON_WIDTH / 2.0, 0.0);
    let ink = cx.colour(Ink::Muted);
    if entry.is_folder {
        painter.rect_filled(
            Rect::from_min_size(icon + vec2(-9.0, -8.0), vec2(8.0, 5.0)),
            1.5,
            ink,
        );
        painter.rect_filled(
            Rect::from_center_size(icon + vec2(0.0, 1.0), vec2(18.0, 13.0)),
            2.0,
            ink,
        );
    } else {
        painter.rect_stroke(
            Rect::from_center_size(icon, vec2(13.0, 17.0)),
            2.0,
            (1.3, ink),
            egui::StrokeKind::Inside,
        );
    }
    let font = style::font(text::CONTROL, false);
    let name = paint::elided(painter, &entry.name, &font, rect.width() - ICON_WIDTH);
    paint::text(
        painter,
        rect.left_center() + vec2(ICON_WIDTH, 0.0),
        Align::Min,
        &name,
        font,
        cx.colour(Ink::Text),
    );
    response
}
