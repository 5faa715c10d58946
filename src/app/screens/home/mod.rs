//! The home page: where to continue, the user's own files, and the course as a path.

mod cover;
mod itinerary;
mod own_files;
mod path;
mod recent_files;
mod road;
mod station;
mod welcome;

use egui::{Rect, Ui, UiBuilder, vec2};

use super::Screen;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::layout;
use crate::lesson::OwnLessons;
use itinerary::Itinerary;
use path::LessonPath;
use recent_files::RecentFiles;

const WIDEST_COLUMN: f32 = 1220.0;
/// The page scrolls under the top bar's line, and must not cover it.
const BAR_LINE_WIDTH: f32 = 1.0;

/// The page from which a lesson or a recent file is opened.
pub struct HomeScreen {
    pub own_lessons: OwnLessons,
    recent_files: RecentFiles,
}

impl Screen for HomeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.add_space(BAR_LINE_WIDTH);
        layout::scroll(ui, "home", |ui| {
            let room = layout::room(ui);
            let width = (room.x - 2.0 * gap::MARGIN).clamp(0.0, WIDEST_COLUMN);
            let corner = ui.cursor().min + vec2((room.x - width) / 2.0, gap::WIDE);
            let column = Rect::from_min_size(corner, vec2(width, room.y));
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                self.show_column(ui, cx);
            });
        });
    }
}

impl HomeScreen {
    pub fn new(own_lessons: OwnLessons) -> Self {
        Self {
            own_lessons,
            recent_files: RecentFiles::default(),
        }
    }

    fn show_column(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let itinerary = Itinerary::new(cx, &self.own_lessons);
        welcome::show(ui, cx, &itinerary);
        own_files::show_heading(ui, cx);
        self.recent_files.show(ui, cx);
        own_files::show_faults(ui, cx, &self.own_lessons);

        let mut path = LessonPath::new(&itinerary);
        path.add(ui, cx, itinerary.own());
        path.add(ui, cx, itinerary.course());
        path.paint(ui, cx);
        ui.add_space(gap::MARGIN);
    }
}
