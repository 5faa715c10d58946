//! Bringing lessons into the editor, and saving them from it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::App;
use crate::app::command::{Command, ScreenId};
use crate::app::file_action::FileAction;
use crate::app::screens::teach::LessonFile;
use crate::files;
use crate::lesson::draft::Draft;
use crate::store::{RecentKind, Slot, WorkKind};
use crate::text::{Msg, msg};

impl App {
    /// Goes on with `draft`, which is kept in `slot` or, given `None`, in a new one.
    pub(super) fn replace_draft(&mut self, draft: Draft, slot: Option<Arc<Slot>>) {
        if let Some(old) = self.screens.teach.draft().filter(|old| old.is_unsaved()) {
            let title = old.title(self.cx.lang);
            self.cx.emit(Command::Tell(msg!("teach-set-aside", title)));
        }
        self.autosave.switch_slot(WorkKind::Lesson, slot);
        self.autosave.keep_draft(&draft, self.cx.lang);
        self.screens.teach.edit(draft, self.cx.lang);
    }

    pub(super) fn begin_editing(&mut self, draft: Result<Draft, Msg>) {
        match draft {
            Ok(draft) => {
                self.replace_draft(draft, None);
                self.go(ScreenId::Teach);
            }
            Err(cause) => self.notices.add(cause, None),
        }
    }

    /// A file that is in the editor already keeps its unsaved changes.
    pub(super) fn edit_lesson(&mut self, path: PathBuf) {
        let file = self
            .screens
            .teach
            .draft()
            .and_then(|draft| draft.file.as_ref());
        if file.is_some_and(|file| files::is_same_file(&file.path, &path)) {
            self.screens.teach.is_editing = true;
            self.go(ScreenId::Teach);
        } else {
            self.open(path, FileAction::OpenDraft);
        }
    }

    pub(super) fn add_to_lesson(&mut self) {
        if let Err(cause) = self.try_adding_to_lesson() {
            self.cx.emit(Command::Tell(cause));
        }
    }

    fn try_adding_to_lesson(&mut self) -> Result<(), Msg> {
        let outline = self.screens.in_front(&self.cx).outline()?;
        if self.screens.teach.editor.is_none() {
            self.replace_draft(Draft::new(self.cx.lang)?, None);
        }
        if let Some(editor) = &mut self.screens.teach.editor {
            editor.add(&outline)?;
        }
        self.screens.teach.is_editing = true;
        self.go(ScreenId::Teach);
        Ok(())
    }

    /// A new lesson gets a file in the lessons folder, and so is on the home page.
    pub(super) fn save_draft(&mut self, ctx: &Context) {
        let Some(draft) = self.screens.teach.draft() else {
            return;
        };
        if draft.file.is_some() || !draft.is_new {
            return self.save(ctx, FileAction::SaveDraft, draft.file.clone());
        }
        let folder = self.cx.lessons_folder();
        // If the folder cannot be made, writing the file says why.
        let _ = std::fs::create_dir_all(&folder);
        let name = format!("{}.ron", files::safe_name(&draft.title(self.cx.lang)));
        let mut path = folder.join(name);
        if path.exists() {
            path = FileAction::SaveDraft.unused_path(&path);
        }
        self.use_file(ctx, FileAction::SaveDraft, path);
    }

    /// The saved lesson is then listed among the user's own.
    pub(super) fn write_draft(&mut self, ctx: &Context, path: PathBuf) -> Result<(), Msg> {
        let Some(editor) = &mut self.screens.teach.editor else {
            return Ok(());
        };
        editor.draft.save(&path)?;
        self.autosave.keep_draft(&editor.draft, self.cx.lang);
        self.note_recent(&path, RecentKind::Lesson);
        self.add_own_lessons(ctx, path);
        Ok(())
    }

    /// Lists the user's lessons for the teacher. One that is in the editor, with nothing unsaved,
    /// follows what a text editor does to its file.
    pub(super) fn follow_edited_files(&mut self) {
        let entries = self.screens.home.own_lessons.entries.iter();
        let teach = &mut self.screens.teach;
        teach.lesson_files = Vec::from_iter(entries.map(|entry| LessonFile {
            path: entry.report.path.clone(),
            lesson: entry.last_sound.clone(),
        }));
        if let Some(editor) = &mut teach.editor {
            editor.draft.follow_file();
        }
    }
}
