//! Opening files and bringing back kept work: starting the jobs, and taking in what they have read.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::App;
use super::reading::{Opened, read, revive};
use crate::app::command::{Command, ScreenId};
use crate::app::dialogs::Dialog;
use crate::app::file_action::FileAction;
use crate::app::screens::presenter::Presenter;
use crate::app::screens::sandbox::SandboxScreen;
use crate::app::screens::{Presentation, TablesScreen};
use crate::app::widgets::{self, keep_polling};
use crate::lesson::{Draft, read_sound};
use crate::store::{PieceKind, Slot};
use crate::text::{Msg, msg};
use crate::work::Job;

/// A file that opens sooner than this needs no window to wait in.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Loading {
    job: Option<Job<Result<Opened, Msg>>>,
    /// Where the piece is kept, if it is this user's own work in hand.
    slot: Option<Arc<Slot>>,
    /// The kind of piece, if it is coming back unasked at the start. It then changes no screen.
    unasked: Option<PieceKind>,
}

impl App {
    pub(super) fn open(&mut self, path: PathBuf, action: FileAction) {
        let lang = self.cx.lang;
        let job = Job::spawn(move |budget| read(&path, &action, lang, budget));
        self.loading.push(Loading {
            job: Some(job),
            slot: None,
            unasked: None,
        });
    }

    pub(super) fn open_dropped_files(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        for file in dropped {
            self.open(file.path().to_owned(), FileAction::Open);
        }
    }

    pub(super) fn present_draft(&mut self) {
        let text = self.dialogs.add_to_lesson.draft.text();
        let job = Job::spawn(move |_| read_sound(&text).map(Opened::Slides));
        self.loading.push(Loading {
            job: Some(job),
            slot: None,
            unasked: None,
        });
    }

    /// Brings back the latest work of this kind that no other window is using.
    pub(super) fn restore_latest(&mut self, kind: PieceKind) {
        if let Some(slot) = Slot::claim_latest(&self.cx.work_folder(), kind) {
            self.load_piece(slot, Some(kind));
        }
    }

    /// What the user has asked for must not be replaced by a sandbox that is still coming back.
    pub(super) fn stop_restoring_sandbox(&mut self) {
        self.loading
            .retain(|loading| loading.unasked != Some(PieceKind::Sandbox));
    }

    pub(super) fn resume(&mut self, path: &Path) {
        self.dialogs.open = None;
        match Slot::claim(path) {
            Some(slot) => self.load_piece(slot, None),
            None => self.cx.emit(Command::Tell(msg!("earlier-taken"))),
        }
    }

    fn load_piece(&mut self, slot: Slot, unasked: Option<PieceKind>) {
        let slot = Arc::new(slot);
        let source = slot.clone();
        let job = Job::spawn_without_waiting(move |budget| {
            let refused = |cause| msg!("store-not-imported", path = source.path(), cause);
            revive(source.read()?, budget).map_err(refused)
        });
        self.loading.push(Loading {
            job: Some(job),
            slot: Some(slot),
            unasked,
        });
    }

    pub(super) fn follow_loading(&mut self, ctx: &Context) {
        for mut loading in std::mem::take(&mut self.loading) {
            match Job::finish(&mut loading.job) {
                None => self.loading.push(loading),
                Some(Ok(opened)) => self.take_in(ctx, opened, loading),
                Some(Err(cause)) => self.notices.add(cause, None),
            }
        }
        keep_polling(ctx, !self.loading.is_empty());
    }

    /// Offers to stop a slow file. Work that is coming back is waited for only where it would be seen.
    pub(super) fn show_loading(&mut self, ctx: &Context) {
        let is_awaited = |loading: &&Loading| {
            loading.unasked.is_none() || self.screens.current == ScreenId::Sandbox
        };
        let status = self
            .loading
            .iter()
            .filter(is_awaited)
            .find_map(|loading| loading.job.as_ref()?.status());
        let Some(status) = status.filter(|status| status.elapsed > PATIENCE) else {
            return;
        };
        let closed = widgets::modal(ctx, &mut self.cx, &msg!("opening"), 460.0, |ui, cx| {
            ui.horizontal(|ui| widgets::searching(ui, cx, &status));
        });
        if closed {
            self.loading.clear();
        }
    }

    pub(super) fn replace_draft(&mut self, draft: Draft, slot: Option<Arc<Slot>>) {
        self.dialogs.add_to_lesson.draft = draft;
        self.autosave.move_on(PieceKind::Lesson, slot);
        self.autosave.keep_draft(&self.dialogs.add_to_lesson.draft);
    }

    fn take_in(&mut self, ctx: &Context, opened: Opened, Loading { slot, unasked, .. }: Loading) {
        let mut screen = None;
        match opened {
            Opened::Lessons(path) => {
                self.go(ScreenId::Home);
                self.awaited_lesson = Some(self.add_own_lessons(ctx, path));
            }
            Opened::Sandbox(opened) => {
                let (kept, game) = *opened;
                self.stop_restoring_sandbox();
                self.screens.sandbox = SandboxScreen::resume(kept, game);
                // A long search must not start again with every window, behind a lesson.
                if unasked.is_some() {
                    self.screens.sandbox.game.pause();
                }
                self.autosave.move_on(PieceKind::Sandbox, slot);
                screen = Some(ScreenId::Sandbox);
            }
            Opened::Tables(kept) => {
                self.screens.tables = Some(TablesScreen::resume(&self.cx, kept));
                self.autosave.move_on(PieceKind::Tables, slot);
                screen = Some(ScreenId::Tables);
            }
            Opened::Draft(draft) => {
                self.replace_draft(draft, slot);
                match unasked {
                    Some(_) => self.cx.emit(Command::Tell(msg!("draft-back"))),
                    None => self.open_dialog(Dialog::AddToLesson),
                }
                screen = Some(ScreenId::Sandbox);
            }
            Opened::Slides(lesson) => self.set_presenter(
                ctx,
                Some(Presenter::of(Presentation::Lesson {
                    lesson: lesson.into(),
                    step: 0,
                })),
            ),
            Opened::Import(import) if import.is_wanted => import.apply(&mut self.cx),
            Opened::Import(import) => self.open_dialog(Dialog::Import(import)),
        }
        if let Some(screen) = screen.filter(|_| unasked.is_none()) {
            self.go(screen);
        }
    }
}
