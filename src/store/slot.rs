//! The files of work in hand. Each piece has its own, and the window that is using it holds a lock on it, so no
//! window can overwrite another's. The system frees the lock however the window ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::{Piece, PieceKind, Work, export, import};
use crate::files;
use crate::text::{Msg, msg};

/// The right to one piece's file.
pub struct Slot {
    path: PathBuf,
    /// Taken before the file is first written.
    lock: OnceLock<File>,
}

/// The lock is on a file of its own, since the piece's file is replaced at each write.
fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

impl Slot {
    /// For a new piece. Nothing is on the disk until it is written.
    pub fn fresh(folder: &Path, kind: PieceKind) -> Self {
        // The clock keeps names apart even where two windows have the same random numbers.
        let time = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_micros();
        let name = format!("{}{time:x}-{:04x}.ron", kind.prefix(), fastrand::u16(..));
        Self {
            path: folder.join(name),
            lock: OnceLock::new(),
        }
    }

    /// `None` if another window has it.
    pub fn claim(path: &Path) -> Option<Self> {
        let slot = Self {
            path: path.into(),
            lock: OnceLock::new(),
        };
        slot.take_lock().then_some(slot)
    }

    /// The latest piece of its kind that no window is using.
    pub fn claim_latest(folder: &Path, kind: PieceKind) -> Option<Self> {
        pieces(folder, kind)
            .iter()
            .find_map(|(_, path)| Self::claim(path))
    }

    /// Returns false only if another window holds the lock. Some disks have no locks.
    fn take_lock(&self) -> bool {
        if self.lock.get().is_some() {
            return true;
        }
        let Ok(file) = File::options()
            .create(true)
            .append(true)
            .open(lock_path(&self.path))
        else {
            return true;
        };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        self.lock.get_or_init(|| file);
        true
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read(&self) -> Result<Piece, Msg> {
        Ok(import::<Work>(&self.path)?.piece)
    }

    pub(super) fn write(&self, work: &Work) -> Result<(), Msg> {
        let unwritable = |error| {
            msg!(
                "file-unwritable",
                path = self.path,
                cause = files::io_cause(&error)
            )
        };
        fs::create_dir_all(self.path.with_file_name("")).map_err(unwritable)?;
        self.take_lock();
        export(work, &self.path).map(drop)
    }

    /// A file that cannot be removed only stays in the list of earlier work.
    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(lock_path(&self.path));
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
pub fn pieces(folder: &Path, kind: PieceKind) -> Vec<(SystemTime, PathBuf)> {
    let dated = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_piece = name.starts_with(kind.prefix()) && name.ends_with(".ron");
        Some((
            entry
                .metadata()
                .ok()
                .filter(|_| is_piece)?
                .modified()
                .ok()?,
            entry.path(),
        ))
    };
    let mut pieces: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(dated)
        .collect();
    pieces.sort();
    pieces.reverse();
    pieces
}
