//! Following the user's own lesson files, so that an author sees each save in the window.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::App;
use super::lesson_watcher::LessonWatcher;
use crate::app::command::Command;
use crate::app::widgets::keep_polling;
use crate::lesson::{Lesson, OwnLessons};

impl App {
    /// Lists and watches a file or a folder. Returns the name under which it is listed.
    pub(super) fn add_own_lessons(&mut self, ctx: &Context, path: PathBuf) -> PathBuf {
        let own_lessons = &mut self.screens.home.own_lessons;
        let path = own_lessons.listed_path(path);
        let mut roots = own_lessons.roots().to_vec();
        roots.push(path.clone());
        self.lesson_watcher = LessonWatcher::new(ctx, roots);
        own_lessons.add(path.clone());
        path
    }

    pub(super) fn follow_lesson_files(&mut self, ctx: &Context) {
        let own_lessons = &mut self.screens.home.own_lessons;
        if self.lesson_watcher.take_change() {
            own_lessons.reload();
        }
        keep_polling(ctx, own_lessons.is_loading());
        let has_news = own_lessons.poll();
        if !has_news {
            return;
        }
        if let Some(screen) = &mut self.screens.lesson
            && let Some(lesson) = last_good_version(own_lessons, screen.path.as_ref())
        {
            screen.reload(&mut self.cx, &lesson);
        }
        if let Some(lesson) = last_good_version(own_lessons, self.awaited_lesson.as_ref()) {
            let path = self.awaited_lesson.take();
            self.cx.emit(Command::Study { lesson, path });
        }
        self.update_lesson_faults();
        self.follow_edited_files();
    }

    /// Tells the lesson on screen whether its file has faults now.
    pub(super) fn update_lesson_faults(&mut self) {
        let Some(screen) = &mut self.screens.lesson else {
            return;
        };
        let own_lessons = &self.screens.home.own_lessons;
        let entry = screen
            .path
            .as_ref()
            .and_then(|path| own_lessons.entry(path));
        let report = entry.map(|entry| &entry.report);
        screen.faults = report.filter(|report| !report.faults.is_empty()).cloned();
    }
}

fn last_good_version(own_lessons: &OwnLessons, path: Option<&PathBuf>) -> Option<Arc<Lesson>> {
    own_lessons.entry(path?)?.last_sound.clone()
}
