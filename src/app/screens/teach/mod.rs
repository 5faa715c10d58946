//! The teacher's screen: a page from which to start, and the editor of one lesson.

mod board;
mod editor;
mod form;
mod preview;
mod start;
mod step_list;
mod toolbar;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use editor::Editor;

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::lesson::Lesson;
use crate::lesson::draft::Draft;
use crate::text::Lang;

/// One of the teacher's own lessons, which can be opened for editing.
pub struct LessonFile {
    pub path: PathBuf,
    /// `None` if it has had a fault ever since it was listed.
    pub lesson: Option<Arc<Lesson>>,
}

/// The start page, and the lesson that is being edited, which stays while that page is shown.
#[derive(Default)]
pub struct TeachScreen {
    pub editor: Option<Editor>,
    /// Whether the editor is in front of the start page.
    pub is_editing: bool,
    pub lesson_files: Vec<LessonFile>,
}

impl Screen for TeachScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let was_editing = self.is_editing;
        match &mut self.editor {
            Some(editor) if self.is_editing => {
                let goes_back = inside_margins(ui, |ui| editor.show(ui, cx));
                self.is_editing = !goes_back;
            }
            editor => {
                let draft = editor.as_ref().map(|editor| &editor.draft);
                self.is_editing = start::show(ui, cx, draft, &self.lesson_files);
            }
        }
        if self.is_editing != was_editing {
            ui.ctx().request_repaint();
        }
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        self.editor_in_front()?.presentation()
    }
}

impl TeachScreen {
    /// Puts `draft` in the editor, in place of what was there.
    pub fn edit(&mut self, draft: Draft, lang: Lang) {
        self.editor = Some(Editor::new(draft, lang));
        self.is_editing = true;
    }

    pub fn editor_in_front(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.is_editing)
    }

    pub fn draft(&self) -> Option<&Draft> {
        Some(&self.editor.as_ref()?.draft)
    }
}
