//! Doing what a file was chosen for.

use std::path::PathBuf;

use egui::Context;

use crate::app::dialog::Errand;
use crate::app::{App, Event, keep_polling};
use crate::export::{self, Worksheet};
use crate::files::{self, Version};
use crate::store;
use crate::text::{Msg, msg};
use crate::work::Job;

fn with_warning(done: Msg) -> impl FnOnce(Option<Msg>) -> Msg {
    move |warning| Msg::Joined([done].into_iter().chain(warning).collect())
}

impl App {
    /// Saves to `file`, unless there is none or somebody else has changed it.
    pub(super) fn save(&mut self, ctx: &Context, errand: Errand, file: Option<Version>) {
        match file {
            None => self.cx.emit(Event::Ask(errand)),
            Some(file) if file.is_outdated() => self.dialogs.ask_about_change(errand, file.path),
            Some(file) => self.run_errand(ctx, errand, file.path),
        }
    }

    pub(in crate::app) fn run_errand(&mut self, ctx: &Context, errand: Errand, path: PathBuf) {
        let lang = self.cx.lang;
        let saved = msg!("saved", path);
        let result = match errand {
            Errand::Open | Errand::OpenFolder | Errand::OpenDraft | Errand::ImportProgress => {
                return self.open(path, errand);
            }
            Errand::Picture(figure, _) => {
                let write = move |_: &_| {
                    export::write_picture(&figure, lang, &path).map(with_warning(saved))
                };
                return self.writing.push(Job::spawn(write));
            }
            Errand::Worksheet(sheet) => {
                let saved = msg!("sheet-saved", path, key = Worksheet::key_path(&path));
                return self.writing.push(Job::spawn(move |budget| {
                    sheet
                        .write(&path, budget)
                        .map_err(|halt| halt.cause())?
                        .map(with_warning(saved))
                }));
            }
            Errand::Csv(text) => files::write(&path, text.as_bytes()),
            Errand::SaveGame => self.sandbox.save(&path),
            Errand::SaveDraft => self.save_draft(ctx, path),
            Errand::ExportProgress => store::export(self.cx.progress.get(), &path).map(drop),
        };
        self.report(result.map(|()| saved));
    }

    fn save_draft(&mut self, ctx: &Context, path: PathBuf) -> Result<(), Msg> {
        self.builder.draft.save(&path)?;
        self.keeping.keep_draft(&self.builder.draft);
        self.shelve(ctx, path);
        Ok(())
    }

    /// Says how the files being written in the background have fared.
    pub(in crate::app) fn follow_writing(&mut self, ctx: &Context) {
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

    fn report(&mut self, result: Result<Msg, Msg>) {
        match result {
            Ok(done) => self.cx.emit(Event::Tell(done)),
            Err(cause) => self.notices.add(cause, None),
        }
    }
}
