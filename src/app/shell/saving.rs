//! Doing what a file was chosen for.

use std::path::PathBuf;
use std::time::Duration;

use egui::Context;

use super::App;
use crate::app::command::Command;
use crate::app::file_action::FileAction;
use crate::app::widgets::keep_polling;
use crate::export::{self, Worksheet};
use crate::files::{self, Version};
use crate::store;
use crate::text::{Msg, msg};
use crate::work::Job;

/// A file that is being written, with what to tell the user when that has succeeded or failed.
pub type Writing = Job<Result<Msg, Msg>>;

fn with_warning(done: Msg) -> impl FnOnce(Option<Msg>) -> Msg {
    move |warning| Msg::Joined([done].into_iter().chain(warning).collect())
}

impl App {
    /// Saves to `file`, unless there is none or somebody else has changed it.
    pub(super) fn save(&mut self, ctx: &Context, action: FileAction, file: Option<Version>) {
        match file {
            None => self.choose_file(ctx, action),
            Some(file) if file.is_outdated() => {
                self.file_chooser.ask_about_change(action, file.path)
            }
            Some(file) => self.use_file(ctx, action, file.path),
        }
    }

    pub(super) fn use_file(&mut self, ctx: &Context, action: FileAction, path: PathBuf) {
        let lang = self.cx.lang;
        let saved = msg!("saved", path);
        let result = match action {
            FileAction::Open
            | FileAction::OpenFolder
            | FileAction::OpenDraft
            | FileAction::ImportProgress => {
                return self.open(path, action);
            }
            FileAction::Picture(figure, _) => {
                let write = move |_: &_| {
                    export::write_picture(&figure, lang, &path).map(with_warning(saved))
                };
                return self.writing.push(Job::spawn(write));
            }
            FileAction::Worksheet(sheet) => {
                let saved = msg!("sheet-saved", path, key = Worksheet::key_path(&path));
                return self.writing.push(Job::spawn(move |budget| {
                    sheet
                        .write(&path, budget)
                        .map_err(|halt| halt.cause())?
                        .map(with_warning(saved))
                }));
            }
            FileAction::Csv(text) => files::write(&path, text.as_bytes()),
            FileAction::SaveGame => self.screens.sandbox.save(&path),
            FileAction::SaveDraft => self.save_draft(ctx, path),
            FileAction::ExportProgress => store::export(self.cx.progress.get(), &path).map(drop),
        };
        self.report(result.map(|()| saved));
    }

    fn save_draft(&mut self, ctx: &Context, path: PathBuf) -> Result<(), Msg> {
        self.dialogs.add_to_lesson.draft.save(&path)?;
        self.autosave.keep_draft(&self.dialogs.add_to_lesson.draft);
        self.add_own_lessons(ctx, path);
        Ok(())
    }

    /// Says how the files being written in the background have fared.
    pub(super) fn follow_writing(&mut self, ctx: &Context) {
        let ended: Vec<_> = self
            .writing
            .extract_if(.., |job| job.result().is_some())
            .collect();
        ended
            .iter()
            .filter_map(Job::result)
            .for_each(|result| self.report(result.clone()));
        keep_polling(ctx, !self.writing.is_empty());
    }

    /// Waits for the files that are on their way, but not for ever.
    pub(super) fn finish_writing(&self) {
        const LONGEST_WAIT: Duration = Duration::from_secs(10);
        const PAUSE: Duration = Duration::from_millis(10);
        let is_worth_waiting_for = |job: &Writing| {
            job.status()
                .is_some_and(|status| status.elapsed < LONGEST_WAIT)
        };
        while self.writing.iter().any(is_worth_waiting_for) {
            std::thread::sleep(PAUSE);
        }
    }

    fn report(&mut self, result: Result<Msg, Msg>) {
        match result {
            Ok(done) => self.cx.emit(Command::Tell(done)),
            Err(cause) => self.notices.add(cause, None),
        }
    }
}
