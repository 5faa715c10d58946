//! Handing the window's work to the store whenever it changes, so that no way of ending the program loses any.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::screens::sandbox::{Fingerprint, SandboxScreen};
use crate::lesson::{Draft, KeptDraft};
use crate::store::{Keeper, KeptTables, Piece, PieceKind, Slot};
use crate::text::Msg;

/// One piece's file, and what the piece was when it was last handed over.
struct Kept<T> {
    slot: Arc<Slot>,
    last: Option<T>,
}

pub struct Autosave {
    folder: PathBuf,
    keeper: Keeper,
    sandbox: Kept<Fingerprint>,
    tables: Kept<KeptTables>,
    draft: Kept<KeptDraft>,
}

impl Autosave {
    /// The sandbox is not kept until it differs from `untouched`.
    pub fn start(ctx: &egui::Context, folder: PathBuf, untouched: &SandboxScreen) -> Self {
        let fresh = |kind| Arc::new(Slot::fresh(&folder, kind));
        let ctx = ctx.clone();
        Self {
            keeper: Keeper::start(folder.clone(), move || ctx.request_repaint()),
            sandbox: Kept {
                slot: fresh(PieceKind::Sandbox),
                last: Some(untouched.fingerprint()),
            },
            tables: Kept {
                slot: fresh(PieceKind::Tables),
                last: None,
            },
            draft: Kept {
                slot: fresh(PieceKind::Lesson),
                last: None,
            },
            folder,
        }
    }

    /// From now on the piece of this kind is kept in `slot`, or in a new one. What the old slot holds stays there, as
    /// earlier work.
    pub fn move_on(&mut self, kind: PieceKind, slot: Option<Arc<Slot>>) {
        let slot = slot.unwrap_or_else(|| Arc::new(Slot::fresh(&self.folder, kind)));
        match kind {
            PieceKind::Sandbox => self.sandbox = Kept { slot, last: None },
            PieceKind::Tables => self.tables = Kept { slot, last: None },
            PieceKind::Lesson => self.draft = Kept { slot, last: None },
        }
    }

    pub fn keep_sandbox(&mut self, sandbox: &mut SandboxScreen) {
        if sandbox.take_replaced_work() {
            self.move_on(PieceKind::Sandbox, None);
        }
        let now = Some(sandbox.fingerprint());
        if self.sandbox.last != now {
            self.sandbox.last = now;
            self.keeper
                .keep(&self.sandbox.slot, Some(Piece::Sandbox(sandbox.kept())));
        }
    }

    pub fn keep_tables(&mut self, tables: KeptTables) {
        if self.tables.last.as_ref() != Some(&tables) {
            self.tables.last = Some(tables.clone());
            self.keeper
                .keep(&self.tables.slot, Some(Piece::Tables(tables)));
        }
    }

    pub fn keep_draft(&mut self, draft: &Draft) {
        let now = draft.kept();
        if self.draft.last != now {
            self.keeper
                .keep(&self.draft.slot, now.clone().map(Piece::Lesson));
            if now.is_none() {
                self.move_on(PieceKind::Lesson, None);
            }
            self.draft.last = now;
        }
    }

    pub fn take_notices(&self) -> Vec<Msg> {
        self.keeper.take_notices()
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.keeper.finish();
    }
}
