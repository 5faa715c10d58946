//! Writes work in hand as it changes.
//!
//! Work is kept rather than asked about. Each piece has a file of its own, which its window locks,
//! so a piece that is replaced on the screen simply stays behind as earlier work. The writing is
//! done on the keeper's own thread, so that a slow disk never holds up the window.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::{iter, mem};

use super::{ScreenWork, Slot, Work, WorkKind, import, work_files};
use crate::text::{Msg, msg};

/// Of earlier sandboxes, and of earlier tables. An unsaved lesson stays until the user deletes it.
const MOST_EARLIER: usize = 50;

/// What a slot is to hold. With no work, its file is to be removed.
struct SlotUpdate {
    slot: Arc<Slot>,
    work: Option<Work>,
}

impl SlotUpdate {
    fn creates_a_file(&self) -> bool {
        self.work.is_some() && !self.slot.path().exists()
    }
}

/// The window's end of the thread that writes. Dropping it waits until everything is written.
pub struct Keeper {
    updates: mpsc::Sender<SlotUpdate>,
    notices: mpsc::Receiver<Msg>,
    /// `None` once it has finished.
    writer: Option<JoinHandle<()>>,
}

impl Keeper {
    /// `wake` is called, on the keeper's thread, when there is a notice.
    pub fn start(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let (updates, update_receiver) = mpsc::channel();
        let (notice_sender, notices) = mpsc::channel();
        let notify = move |notice| {
            let _ = notice_sender.send(notice);
            wake();
        };
        let writer = thread::spawn(move || write_until_closed(&folder, &update_receiver, notify));
        Self {
            updates,
            notices,
            writer: Some(writer),
        }
    }

    /// Has `piece` written to the slot soon. With no piece, the slot's file is removed.
    pub fn keep(&self, slot: &Arc<Slot>, piece: Option<ScreenWork>) {
        let _ = self.updates.send(SlotUpdate {
            slot: slot.clone(),
            work: piece.map(Work::from),
        });
    }

    /// What the user must be told, once.
    pub fn take_notices(&self) -> Vec<Msg> {
        self.notices.try_iter().collect()
    }

    /// Waits until everything is written. Nothing is kept after this.
    pub fn finish(&mut self) {
        // Replacing the only sender closes the channel, which ends the thread.
        let (unconnected, _) = mpsc::channel();
        self.updates = unconnected;
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

/// The keeper's thread. An update that fails waits, and is tried again with the next one and at
/// the end.
fn write_until_closed(folder: &Path, updates: &mpsc::Receiver<SlotUpdate>, notify: impl Fn(Msg)) {
    let mut waiting: Vec<SlotUpdate> = Vec::new();
    while let Ok(first) = updates.recv() {
        let was_failing = !waiting.is_empty();
        // Only the latest update of each slot needs writing.
        for update in iter::once(first).chain(updates.try_iter()) {
            waiting.retain(|earlier| !Arc::ptr_eq(&earlier.slot, &update.slot));
            waiting.push(update);
        }
        let has_new_piece = waiting.iter().any(SlotUpdate::creates_a_file);
        match apply_all(&mut waiting) {
            Ok(()) if has_new_piece => {
                remove_oldest(folder, WorkKind::Sandbox);
                remove_oldest(folder, WorkKind::Tables);
            }
            Err(cause) if !was_failing => notify(cause.then(msg!("work-not-kept"))),
            _ => {}
        }
    }
    // The window is closing, so nobody can be told of a failure.
    let _ = apply_all(&mut waiting);
}

/// Tries every update. Those that fail are left in `updates`, and the last one's cause is returned.
fn apply_all(updates: &mut Vec<SlotUpdate>) -> Result<(), Msg> {
    let mut result = Ok(());
    for update in mem::take(updates) {
        let Some(work) = &update.work else {
            update.slot.remove();
            continue;
        };
        if let Err(cause) = update.slot.write(work) {
            result = Err(cause);
            updates.push(update);
        }
    }
    result
}

/// Removes all pieces of a kind but the latest that are worth keeping, and any that are in use.
fn remove_oldest(folder: &Path, kind: WorkKind) {
    let mut kept = 0;
    for (_, path) in work_files(folder, kind) {
        // What cannot be read may be a later version's, and is left alone.
        let Ok(work) = import::<Work>(&path) else {
            continue;
        };
        if work.piece.is_worth_keeping() && kept < MOST_EARLIER {
            kept += 1;
            continue;
        }
        let Some(slot) = Slot::claim(&path) else {
            continue;
        };
        // Another window may have changed it before the lock was taken.
        if slot.read() == Ok(work.piece) {
            slot.remove();
        }
    }
}
