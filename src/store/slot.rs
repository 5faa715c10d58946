//! The files of work in hand.
//!
//! Each piece has its own, and the window that is using it holds a lock on it, so no window can
//! overwrite another's. The system frees the lock however the window ends.

use std::fs::{self, DirEntry, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::lock_file::open_for_lock;
use super::{ScreenWork, Work, WorkKind, export, import};
use crate::files;
use crate::text::{Msg, msg};

/// The right to one piece's file, which lasts until the slot is dropped.
pub struct Slot {
    path: PathBuf,
    /// Taken before the file is first written.
    lock: OnceLock<File>,
}

impl Slot {
    /// For a new piece. Nothing is on the disk until it is written.
    pub fn fresh(folder: &Path, kind: WorkKind) -> Self {
        // The clock keeps names apart even where two windows have the same random numbers.
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let time = since_epoch.as_micros();
        let name = format!("{}{time:x}-{:04x}.ron", kind.prefix(), fastrand::u16(..));
        Self::unlocked(folder.join(name))
    }

    /// For the piece at `path`. `None` if another window has it.
    pub fn claim(path: &Path) -> Option<Self> {
        let slot = Self::unlocked(path.to_owned());
        if slot.take_lock() { Some(slot) } else { None }
    }

    /// The latest piece of its kind that no window is using.
    pub fn claim_latest(folder: &Path, kind: WorkKind) -> Option<Self> {
        work_files(folder, kind)
            .iter()
            .find_map(|(_, path)| Self::claim(path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read(&self) -> Result<ScreenWork, Msg> {
        Ok(import::<Work>(&self.path)?.piece)
    }

    pub(super) fn write(&self, work: &Work) -> Result<(), Msg> {
        let folder = self.path.with_file_name("");
        if let Err(error) = fs::create_dir_all(folder) {
            let cause = files::io_cause(&error);
            return Err(msg!("file-unwritable", path = self.path, cause));
        }
        self.take_lock();
        export(work, &self.path)?;
        Ok(())
    }

    /// Deletes the piece. A file that cannot be removed only stays in the list of earlier work.
    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.lock_path());
    }

    fn unlocked(path: PathBuf) -> Self {
        Self {
            path,
            lock: OnceLock::new(),
        }
    }

    /// The lock is on a file of its own, since the piece's file is replaced at each write.
    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }

    /// Returns false only if another window holds the lock. Some disks have no locks.
    fn take_lock(&self) -> bool {
        if self.lock.get().is_some() {
            return true;
        }
        let path = self.lock_path();
        let Ok(file) = open_for_lock(&path) else {
            return true;
        };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        self.lock.get_or_init(|| file);
        true
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // Closing would not be enough while a child process that is starting shares the file.
        if let Some(file) = self.lock.get() {
            let _ = file.unlock();
        }
    }
}

/// The files of one kind of piece, each with the time of its last change, the latest first.
pub fn work_files(folder: &Path, kind: WorkKind) -> Vec<(SystemTime, PathBuf)> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut dated = Vec::new();
    for entry in entries.flatten() {
        if holds_work(&entry, kind)
            && let Ok(metadata) = entry.metadata()
            && let Ok(modified) = metadata.modified()
        {
            dated.push((modified, entry.path()));
        }
    }
    dated.sort();
    dated.reverse();
    dated
}

fn holds_work(entry: &DirEntry, kind: WorkKind) -> bool {
    let Ok(name) = entry.file_name().into_string() else {
        return false;
    };
    name.starts_with(kind.prefix()) && name.ends_with(".ron")
}
