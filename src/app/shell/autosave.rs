//! Handing the window's work to the store whenever it changes, so that no way of ending the program
//! loses any.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use crate::app::screens::sandbox::{Fingerprint, SandboxScreen};
use crate::files::ron_tree::RonTree;
use crate::lesson::draft::Draft;
use crate::store::{Keeper, KeptTables, ScreenWork, Slot, WorkKind};
use crate::text::{Lang, Msg};

/// Keeps one piece of work of each kind, each in a file of its own. Its `keep_…` methods may be
/// called on every frame, since they write only what has changed.
pub struct Autosave {
    /// Where new slots are made.
    folder: PathBuf,
    keeper: Keeper,
    sandbox: TrackedWork<Fingerprint>,
    tables: TrackedWork<KeptTables>,
    draft: TrackedWork<RonTree>,
}

/// One piece's file, and enough of the piece to tell whether it has changed.
struct TrackedWork<T> {
    slot: Arc<Slot>,
    /// The piece as it was last handed over. `None` if nothing has been for this slot.
    last_kept: Option<T>,
}

impl<T> TrackedWork<T> {
    fn new(slot: Arc<Slot>) -> Self {
        Self {
            slot,
            last_kept: None,
        }
    }
}

impl Autosave {
    /// The sandbox is not kept until it differs from `untouched`.
    pub fn start(ctx: &Context, folder: PathBuf, untouched: &SandboxScreen) -> Self {
        let fresh_slot = |kind| Arc::new(Slot::fresh(&folder, kind));
        let ctx = ctx.clone();
        Self {
            keeper: Keeper::start(folder.clone(), move || ctx.request_repaint()),
            sandbox: TrackedWork {
                slot: fresh_slot(WorkKind::Sandbox),
                last_kept: Some(untouched.fingerprint()),
            },
            tables: TrackedWork::new(fresh_slot(WorkKind::Tables)),
            draft: TrackedWork::new(fresh_slot(WorkKind::Lesson)),
            folder,
        }
    }

    /// From now on the piece of this kind is kept in `slot` or, given `None`, in a new one. What
    /// the old slot holds stays there, as earlier work.
    pub fn switch_slot(&mut self, kind: WorkKind, slot: Option<Arc<Slot>>) {
        let slot = slot.unwrap_or_else(|| Arc::new(Slot::fresh(&self.folder, kind)));
        match kind {
            WorkKind::Sandbox => self.sandbox = TrackedWork::new(slot),
            WorkKind::Tables => self.tables = TrackedWork::new(slot),
            WorkKind::Lesson => self.draft = TrackedWork::new(slot),
        }
    }

    /// If the sandbox's game has replaced some work, that work is left in its old slot.
    pub fn keep_sandbox(&mut self, sandbox: &mut SandboxScreen) {
        if sandbox.take_replaced_work() {
            self.switch_slot(WorkKind::Sandbox, None);
        }
        let fingerprint = sandbox.fingerprint();
        if self.sandbox.last_kept.as_ref() == Some(&fingerprint) {
            return;
        }
        self.sandbox.last_kept = Some(fingerprint);
        let piece = ScreenWork::Sandbox(sandbox.kept());
        self.keeper.keep(&self.sandbox.slot, Some(piece));
    }

    pub fn keep_tables(&mut self, tables: KeptTables) {
        if self.tables.last_kept.as_ref() == Some(&tables) {
            return;
        }
        self.tables.last_kept = Some(tables.clone());
        let piece = ScreenWork::Tables(tables);
        self.keeper.keep(&self.tables.slot, Some(piece));
    }

    /// A draft is kept only while it has something that its own file lacks. After that its slot is
    /// given up.
    pub fn keep_draft(&mut self, draft: &Draft, lang: Lang) {
        let unsaved = draft.is_unsaved().then(|| draft.tree().clone());
        if self.draft.last_kept == unsaved {
            return;
        }
        let piece = draft.kept(lang).map(ScreenWork::Lesson);
        self.keeper.keep(&self.draft.slot, piece);
        if unsaved.is_none() {
            self.switch_slot(WorkKind::Lesson, None);
        }
        self.draft.last_kept = unsaved;
    }

    /// What has gone wrong with the writing since this was last called.
    pub fn take_notices(&self) -> Vec<Msg> {
        self.keeper.take_notices()
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.keeper.finish();
    }
}
