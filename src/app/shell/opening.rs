//! Opening files and bringing back kept work: starting the jobs, and taking in what they have read.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::App;
use super::reading::{Opened, OpenedSandbox, open_work, read_path, read_paths};
use crate::app::command::{Command, ScreenId};
use crate::app::dialogs::Dialog;
use crate::app::file_action::FileAction;
use crate::app::screens::{HomeworkScreen, SandboxScreen, TablesScreen};
use crate::app::widgets::{self, keep_polling};
use crate::lesson::draft::Draft;
use crate::store::{RecentKind, Slot, WorkKind};
use crate::text::{Msg, msg};
use crate::work::{Job, JobStatus};

/// A file that opens sooner than this needs no window to wait in.
const LONGEST_SILENT_WAIT: Duration = Duration::from_millis(200);
const WAITING_WINDOW_WIDTH: f32 = 460.0;

/// Something that a job is reading. Dropping it cancels the job.
pub struct Loading {
    /// `None` once its result has been taken.
    job: Option<Job<Result<Opened, Msg>>>,
    /// Where the piece is kept, if it is this user's own work in hand.
    slot: Option<Arc<Slot>>,
    /// The file or folder that the user has named, if that is what is being read.
    path: Option<PathBuf>,
    reason: LoadingReason,
}

/// Why something is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LoadingReason {
    /// The user has asked for it, and is taken to it.
    Asked,
    /// The latest piece of this kind is coming back unasked at the start. It changes no screen.
    Restoring(WorkKind),
}

impl App {
    /// Starts to read a file of any kind, or a folder of lessons.
    pub(super) fn open(&mut self, path: PathBuf, action: FileAction) {
        let path_to_read = path.clone();
        let job = Job::spawn(move |budget| read_path(&path_to_read, &action, budget));
        self.wait_for(job, Some(path));
    }

    /// As `open`. The results of a whole class are read in one job, and give one notice.
    pub(super) fn open_several(&mut self, paths: Vec<PathBuf>, action: FileAction) {
        match &paths[..] {
            [] => {}
            [path] => self.open(path.clone(), action),
            _ => {
                let job = Job::spawn(move |budget| read_paths(paths, &action, budget));
                self.wait_for(job, None);
            }
        }
    }

    /// Puts `path` first among the recent files.
    pub(super) fn note_recent(&mut self, path: &Path, kind: RecentKind) {
        let path = path.to_owned();
        self.cx
            .recent
            .change(move |recent| recent.note(path.clone(), kind));
    }

    /// A lesson's file is noted once it has proved sound, and only if it was opened by itself: a
    /// folder stands for all that is in it.
    pub(super) fn note_studied(&mut self, path: &Path) {
        let roots = self.screens.home.own_lessons.roots();
        if roots.iter().any(|root| root == path) {
            self.note_recent(path, RecentKind::Lesson);
        }
    }

    pub(super) fn open_dropped_files(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let paths = dropped.iter().map(|file| file.path().to_owned());
        self.open_several(paths.collect(), FileAction::Open);
    }

    /// Brings back the latest work of this kind that no other window is using.
    pub(super) fn restore_latest(&mut self, kind: WorkKind) {
        if let Some(slot) = Slot::claim_latest(&self.cx.work_folder(), kind) {
            self.load_work(slot, LoadingReason::Restoring(kind));
        }
    }

    /// What the user has asked for must not be replaced by a sandbox that is still coming back.
    pub(super) fn stop_restoring_sandbox(&mut self) {
        self.loading
            .retain(|loading| loading.reason != LoadingReason::Restoring(WorkKind::Sandbox));
    }

    /// Takes up the earlier work at `path`, unless another window has done so.
    pub(super) fn resume(&mut self, path: &Path) {
        self.dialogs.open = None;
        match Slot::claim(path) {
            Some(slot) => self.load_work(slot, LoadingReason::Asked),
            None => self.cx.emit(Command::Tell(msg!("earlier-taken"))),
        }
    }

    /// Adds a job that the user has asked for, and that reads no slot.
    fn wait_for(&mut self, job: Job<Result<Opened, Msg>>, path: Option<PathBuf>) {
        self.loading.push(Loading {
            job: Some(job),
            slot: None,
            path,
            reason: LoadingReason::Asked,
        });
    }

    fn load_work(&mut self, slot: Slot, reason: LoadingReason) {
        let slot = Arc::new(slot);
        let slot_to_read = slot.clone();
        let job = Job::spawn_without_waiting(move |budget| {
            let piece = slot_to_read.read()?;
            open_work(piece, budget)
                .map_err(|cause| msg!("store-not-imported", path = slot_to_read.path(), cause))
        });
        self.loading.push(Loading {
            job: Some(job),
            slot: Some(slot),
            path: None,
            reason,
        });
    }

    /// Takes in what has been read since the last frame, or says why it could not be.
    pub(super) fn follow_loading(&mut self, ctx: &Context) {
        for mut loading in mem::take(&mut self.loading) {
            match Job::finish(&mut loading.job) {
                None => self.loading.push(loading),
                Some(Ok(opened)) => {
                    if let Some(path) = &loading.path
                        && let Some(kind) = opened.recent_kind(path)
                    {
                        self.note_recent(path, kind);
                    }
                    self.take_in(ctx, opened, loading.slot, loading.reason);
                }
                Some(Err(cause)) => self.notices.add(cause, None),
            }
        }
        keep_polling(ctx, !self.loading.is_empty());
    }

    /// Offers to stop a slow file.
    pub(super) fn show_loading(&mut self, ctx: &Context) {
        let Some(status) = self.first_awaited_job() else {
            return;
        };
        if status.elapsed <= LONGEST_SILENT_WAIT {
            return;
        }
        let title = msg!("opening");
        let is_closed =
            widgets::modal(ctx, &mut self.cx, &title, WAITING_WINDOW_WIDTH, |ui, cx| {
                ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            });
        if is_closed {
            self.loading.clear();
        }
    }

    /// Work that is coming back unasked is waited for only where it would be seen.
    fn first_awaited_job(&self) -> Option<JobStatus> {
        let is_in_sandbox = self.screens.current == ScreenId::Sandbox;
        self.loading
            .iter()
            .filter(|loading| loading.reason == LoadingReason::Asked || is_in_sandbox)
            .find_map(|loading| loading.job.as_ref()?.status())
    }

    fn take_in(
        &mut self,
        ctx: &Context,
        opened: Opened,
        slot: Option<Arc<Slot>>,
        reason: LoadingReason,
    ) {
        match opened {
            Opened::Lessons(path) => {
                self.go(ScreenId::Home);
                self.awaited_lesson = Some(self.add_own_lessons(ctx, path));
            }
            Opened::Sandbox(sandbox) => self.take_in_sandbox(*sandbox, slot, reason),
            Opened::Tables(kept) => {
                self.screens.tables = Some(TablesScreen::resume(&self.cx, kept));
                self.autosave.switch_slot(WorkKind::Tables, slot);
                if reason == LoadingReason::Asked {
                    self.go(ScreenId::Tables);
                }
            }
            Opened::Draft(draft) => self.take_in_draft(draft, slot, reason),
            Opened::Homework(homework) => {
                self.screens.homework = Some(HomeworkScreen::new(homework));
                self.go(ScreenId::Homework);
            }
            Opened::Results { batch, lessons } => {
                if let Some(folder) = lessons {
                    self.add_own_lessons(ctx, folder);
                }
                let news = self.screens.results.add(batch);
                self.cx.emit(Command::Tell(news));
                self.go(ScreenId::Results);
            }
            Opened::Several(paths) => {
                for path in paths {
                    self.open(path, FileAction::Open);
                }
            }
            Opened::Import(import) if import.is_wanted => import.apply(&mut self.cx),
            Opened::Import(import) => self.open_dialog(Dialog::Import(import)),
        }
    }

    fn take_in_sandbox(
        &mut self,
        opened: OpenedSandbox,
        slot: Option<Arc<Slot>>,
        reason: LoadingReason,
    ) {
        self.stop_restoring_sandbox();
        self.screens.sandbox = SandboxScreen::resume(opened.kept, opened.game);
        match reason {
            LoadingReason::Asked => self.go(ScreenId::Sandbox),
            // A long search must not start again with every window, behind a lesson.
            LoadingReason::Restoring(_) => self.screens.sandbox.game.pause(),
        }
        self.autosave.switch_slot(WorkKind::Sandbox, slot);
    }

    fn take_in_draft(&mut self, draft: Draft, slot: Option<Arc<Slot>>, reason: LoadingReason) {
        self.replace_draft(draft, slot);
        match reason {
            LoadingReason::Asked => self.go(ScreenId::Teach),
            LoadingReason::Restoring(_) => self.cx.emit(Command::Tell(msg!("draft-back"))),
        }
    }
}
