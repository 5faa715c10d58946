//! Doing what a file was chosen for, and telling the user how the writing went.

use std::mem;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use egui::Context;

use super::App;
use crate::app::command::Command;
use crate::app::file_action::FileAction;
use crate::app::widgets::keep_polling;
use crate::export::{self, Worksheet};
use crate::figure::Figure;
use crate::files::{self, Version};
use crate::store::{self, RecentKind};
use crate::text::{Msg, msg};
use crate::work::Job;

/// A file that is being written, with what to tell the user when that has succeeded or failed.
pub type Writing = Job<Result<Msg, Msg>>;

impl App {
    /// Saves to `file`. If there is none, or somebody else has changed it, the user is asked first.
    pub(super) fn save(&mut self, ctx: &Context, action: FileAction, file: Option<Version>) {
        let Some(file) = file else {
            self.choose_file(ctx, action);
            return;
        };
        if file.is_outdated() {
            self.file_chooser.ask_about_change(action, file.path);
        } else {
            self.use_file(ctx, action, file.path);
        }
    }

    /// Does `action` with `path`, and asks nothing more. What can be slow is done in a job.
    pub(super) fn use_file(&mut self, ctx: &Context, action: FileAction, path: PathBuf) {
        let saved = msg!("saved", path);
        match action {
            FileAction::Open
            | FileAction::OpenFolder
            | FileAction::OpenResults
            | FileAction::OpenResultsFolder
            | FileAction::OpenDraft
            | FileAction::ImportProgress => self.open(path, action),
            FileAction::Picture(figure, _) => self.start_writing_picture(figure, path, saved),
            FileAction::Worksheet(sheet) => self.start_writing_worksheet(*sheet, path),
            FileAction::Csv(text) | FileAction::ResultsCsv(text) => {
                let written = files::write(&path, text.as_bytes());
                self.report(written.map(|()| saved));
            }
            FileAction::SaveGame => {
                let written = self.screens.sandbox.save(&path);
                if written.is_ok() {
                    self.note_recent(&path, RecentKind::Sandbox);
                }
                self.report(written.map(|()| saved));
            }
            FileAction::SaveDraft => {
                let written = self.write_draft(ctx, path);
                self.report(written.map(|()| saved));
            }
            FileAction::SaveHomework(homework) => {
                let written = store::export(homework.as_ref(), &path);
                self.report(written.map(|_| msg!("homework-saved", path)));
            }
            FileAction::HandIn(answers) => {
                let written = store::export(answers.as_ref(), &path);
                if written.is_ok()
                    && let Some(screen) = &mut self.screens.homework
                {
                    screen.note_handed_in(path);
                } else {
                    self.report(written.map(|_| saved));
                }
            }
            FileAction::ExportProgress => {
                let written = store::export(self.cx.progress.get(), &path);
                self.report(written.map(|_| saved));
            }
        }
    }

    fn start_writing_picture(&mut self, figure: Figure, path: PathBuf, saved: Msg) {
        let lang = self.cx.lang;
        let job: Writing = Job::spawn(move |_| {
            let warning = export::write_picture(&figure, lang, &path)?;
            Ok(with_warning(saved, warning))
        });
        self.writing.push(job);
    }

    fn start_writing_worksheet(&mut self, sheet: Worksheet, path: PathBuf) {
        let saved = msg!("sheet-saved", path, key = Worksheet::key_path(&path));
        let job: Writing = Job::spawn(move |budget| match sheet.write(&path, budget) {
            Ok(written) => written.map(|warning| with_warning(saved, warning)),
            Err(unsolved) => Err(unsolved.cause()),
        });
        self.writing.push(job);
    }

    /// Says how the files being written in the background have fared.
    pub(super) fn follow_writing(&mut self, ctx: &Context) {
        for job in mem::take(&mut self.writing) {
            match job.result().cloned() {
                Some(result) => self.report(result),
                None => self.writing.push(job),
            }
        }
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
            thread::sleep(PAUSE);
        }
    }

    /// News of a success goes by itself, while a failure stays until it is dismissed.
    fn report(&mut self, result: Result<Msg, Msg>) {
        match result {
            Ok(done) => self.cx.emit(Command::Tell(done)),
            Err(cause) => self.notices.add(cause, None),
        }
    }
}

fn with_warning(saved: Msg, warning: Option<Msg>) -> Msg {
    let mut sentences = vec![saved];
    if let Some(warning) = warning {
        sentences.push(warning);
    }
    Msg::Joined(sentences)
}
