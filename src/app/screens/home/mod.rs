//! The home page: the course, the user's own lessons, and where to continue.

mod tile;
mod welcome;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui, UiBuilder, vec2};

use super::Screen;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::lesson::{Lesson, OwnLessons, course};
use crate::text::{Msg, msg};
use tile::LessonTile;

const WIDEST_COLUMN: f32 = 1220.0;
/// The least room on the two sides of the column, together.
const SIDE_MARGINS: f32 = 72.0;
const TOP_MARGIN: f32 = 22.0;

/// The least room across for a tile and the gap after it.
const LEAST_TILE_PITCH: f32 = 370.0;
const TILE_HEIGHT: f32 = 118.0;
const TILE_ROW_HEIGHT: f32 = 124.0;

/// The list of lessons.
pub struct HomeScreen {
    pub own_lessons: OwnLessons,
}

/// A lesson that can be opened from the list.
struct ListedLesson {
    lesson: Arc<Lesson>,
    /// Its file, if it is the user's own.
    path: Option<PathBuf>,
}

/// Whether the titles in a list have their places in it before them.
#[derive(Clone, Copy)]
enum Numbering {
    FromOne,
    Unnumbered,
}

impl Screen for HomeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        // The list scrolls under the top bar's line, and must not cover it.
        let rect = rect.with_min_y(rect.top() + 1.0);
        widgets::scroll(ui, rect, "home", |ui| {
            let width = (rect.width() - SIDE_MARGINS).min(WIDEST_COLUMN);
            let corner = ui.cursor().min + vec2((rect.width() - width) / 2.0, TOP_MARGIN);
            let column = Rect::from_min_size(corner, vec2(width, rect.height()));
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                self.show_column(ui, cx);
            });
        });
    }
}

impl HomeScreen {
    fn show_column(&self, ui: &mut Ui, cx: &mut Cx) {
        let built_in = list_course();
        let own = self.list_own_lessons();
        welcome::show(ui, cx, &built_in, &own);
        // The user's own section comes first, unless it has nothing in it.
        if self.own_lessons.entries.is_empty() {
            show_sections(ui, cx, &built_in, Numbering::FromOne);
            self.show_own_section(ui, cx, &own);
        } else {
            self.show_own_section(ui, cx, &own);
            show_sections(ui, cx, &built_in, Numbering::FromOne);
        }
        ui.add_space(gap::MARGIN);
    }

    /// Those of the user's files that have given a sound lesson.
    fn list_own_lessons(&self) -> Vec<ListedLesson> {
        let mut listed = Vec::new();
        for entry in &self.own_lessons.entries {
            if let Some(lesson) = &entry.last_sound {
                listed.push(ListedLesson {
                    lesson: lesson.clone(),
                    path: Some(entry.report.path.clone()),
                });
            }
        }
        listed
    }

    /// What is wrong in the user's files, their lessons, and the ways to open more.
    fn show_own_section(&self, ui: &mut Ui, cx: &mut Cx, own: &[ListedLesson]) {
        show_section_title(ui, cx, &msg!("your-lessons"));
        for entry in &self.own_lessons.entries {
            let report = &entry.report;
            if !report.faults.is_empty() {
                widgets::faults::show(ui, cx, report, msg!("lesson-has-faults"));
            } else if !report.warnings.is_empty() {
                widgets::faults::show(ui, cx, report, msg!("lesson-has-warnings"));
            }
        }
        show_sections(ui, cx, own, Numbering::Unnumbered);
        ui.horizontal(|ui| {
            if button(msg!("open-lesson")).clicked(ui, cx) {
                cx.emit(Command::ChooseFile(FileAction::Open));
            }
            if button(msg!("open-folder")).clicked(ui, cx) {
                cx.emit(Command::ChooseFile(FileAction::OpenFolder));
            }
            let help = msg!("own-lessons-help", folder = cx.lessons_folder());
            Words::of(cx, &help).aside().show(ui, cx);
        });
    }
}

impl ListedLesson {
    /// The command that opens it.
    fn study(&self) -> Command {
        Command::Study {
            lesson: self.lesson.clone(),
            path: self.path.clone(),
        }
    }
}

fn list_course() -> Vec<ListedLesson> {
    course()
        .iter()
        .map(|lesson| ListedLesson {
            lesson: lesson.clone(),
            path: None,
        })
        .collect()
}

fn show_section_title(ui: &mut Ui, cx: &mut Cx, title: &Msg) {
    ui.add_space(gap::MEDIUM);
    Words::of(cx, title).size(text::LARGE).bold().show(ui, cx);
}

/// A lesson that names a section begins it, and those that name none continue it.
fn show_sections(ui: &mut Ui, cx: &mut Cx, lessons: &[ListedLesson], numbering: Numbering) {
    let mut listed_before = 0;
    for section in lessons.chunk_by(|_, next| next.lesson.section.is_none()) {
        if let Some(title) = &section[0].lesson.section {
            let title = Msg::Raw(title.plain(cx.lang));
            show_section_title(ui, cx, &title);
        }
        let first_number = match numbering {
            Numbering::FromOne => Some(listed_before + 1),
            Numbering::Unnumbered => None,
        };
        show_tiles(ui, cx, section, first_number);
        listed_before += section.len();
    }
}

/// In as many columns as fit.
fn show_tiles(ui: &mut Ui, cx: &mut Cx, lessons: &[ListedLesson], first_number: Option<usize>) {
    let columns = ((ui.available_width() / LEAST_TILE_PITCH) as usize).max(1);
    let pitch = (ui.available_width() + gap::MEDIUM) / columns as f32;
    for (row, in_row) in lessons.chunks(columns).enumerate() {
        let (row_id, room) = ui.allocate_space(vec2(ui.available_width(), TILE_ROW_HEIGHT));
        for (column, listed) in in_row.iter().enumerate() {
            let corner = room.min + vec2(pitch * column as f32, 0.0);
            let rect = Rect::from_min_size(corner, vec2(pitch - gap::MEDIUM, TILE_HEIGHT));
            let number = first_number.map(|first| first + row * columns + column);
            let tile = LessonTile::new(cx, &listed.lesson, number);
            if tile.clicked(ui, cx, rect, row_id.with(column)) {
                cx.emit(listed.study());
            }
        }
    }
}
