//! A stored value that survives kills, full disks and a second window.
//!
//! A change is a function. It is applied, under a lock, to what is on disk at that moment, and the
//! file is then replaced atomically. A second window or a kill therefore loses nothing that was
//! saved. Changes that could not be written wait, and go with the next.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs::Encoding;

use super::lock_file::open_for_lock;
use super::{Stored, decode, export};
use crate::files;
use crate::text::{Msg, msg};

/// Together these bound the wait for another window's lock, during which this window stands still.
const LOCK_ATTEMPTS: u32 = 400;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(1);

/// It may be applied many times, each time to a value that does not have it yet.
type Change<T> = Box<dyn Fn(&mut T)>;

/// One window's view of a file that every window shares.
pub struct StoredFile<T> {
    folder: PathBuf,
    /// `saved`, with the waiting changes applied.
    value: T,
    /// The value as it was last read or written.
    saved: T,
    /// The changes that are not yet on disk, oldest first.
    waiting: Vec<Change<T>>,
    notices: Vec<Msg>,
    /// Whether the last attempt to read and write failed.
    failing: bool,
    /// Whether the file that is on disk has been copied because its encoding was guessed.
    has_kept_original: bool,
}

/// The contents of a file that could be read only by guessing its encoding.
struct GuessedFile {
    encoding: &'static Encoding,
    bytes: Vec<u8>,
}

impl<T: Stored + Default> StoredFile<T> {
    /// Reads the file in `folder`. If it cannot, the value is the default, and a notice says why
    /// unless there is simply no file yet.
    pub fn open(folder: &Path) -> Self {
        let mut stored_file = Self {
            folder: folder.into(),
            value: T::default(),
            saved: T::default(),
            waiting: Vec::new(),
            notices: Vec::new(),
            failing: false,
            has_kept_original: false,
        };
        stored_file.refresh();
        stored_file
    }

    /// The value with all of this window's changes, written or not.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// What the user must be told, once.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        mem::take(&mut self.notices)
    }

    /// Changes the value and writes it. `change` is called again on whatever the disk holds, at
    /// each attempt until one succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.waiting.push(Box::new(change));
        self.refresh();
    }

    /// Takes in what another window has stored, and writes what is waiting.
    pub fn refresh(&mut self) {
        let Err(cause) = self.synchronise() else {
            self.failing = false;
            return;
        };
        // Say so when saving begins to fail, not at every step.
        if !self.failing {
            self.notices.push(cause.then(msg!("store-carrying-on")));
        }
        self.failing = true;
    }

    /// Starts from nothing, and returns where the old value was kept.
    pub fn reset(&mut self) -> Result<PathBuf, Msg> {
        self.refresh();
        let copy = self.unused_path("before-reset");
        export(&self.value, &copy)?;
        self.change(|value| *value = T::default());
        Ok(copy)
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.ron", T::NAME))
    }

    /// A path for a copy, such as `progress.kept-1.ron`, at which there is nothing yet.
    fn unused_path(&self, label: &str) -> PathBuf {
        (1..)
            .map(|number| format!("{}.{label}-{number}.ron", T::NAME))
            .map(|name| self.folder.join(name))
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default()
    }

    /// Reads the file, applies the waiting changes and writes it back, all under the lock.
    fn synchronise(&mut self) -> Result<(), Msg> {
        let path = self.path();
        if !self.waiting.is_empty() {
            fs::create_dir_all(&self.folder)
                .map_err(|error| msg!("file-unwritable", path, cause = files::io_cause(&error)))?;
        }
        let _lock = self.lock()?;
        let guessed = self.read_saved(&path)?;
        self.value = self.saved.clone();
        if self.waiting.is_empty() {
            return Ok(());
        }

        for change in &self.waiting {
            change(&mut self.value);
        }
        // A wrong guess would be made permanent by writing it back.
        if let Some(original) = guessed {
            self.keep_original(&original)?;
        }
        export(&self.value, &path)?;
        self.saved = self.value.clone();
        self.waiting.clear();
        self.has_kept_original = false;
        Ok(())
    }

    /// The lock is held until the file is dropped. `None` where there can be no lock, as on a
    /// read-only disk; writing then reports its own failure.
    fn lock(&self) -> Result<Option<File>, Msg> {
        let path = self.folder.join(format!("{}.lock", T::NAME));
        let Ok(file) = open_for_lock(&path) else {
            return Ok(None);
        };
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE_BETWEEN_ATTEMPTS),
                Err(TryLockError::Error(_)) => return Ok(None),
            }
        }
        Err(msg!("store-busy", path = self.path()))
    }

    /// Reads the file into `saved`, which stays as it is if the file is missing or makes no sense.
    /// Returns the file's contents if its encoding was guessed.
    fn read_saved(&mut self, path: &Path) -> Result<Option<GuessedFile>, Msg> {
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) => {
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                    return Ok(None);
                }
                let cause = files::io_cause(&error);
                return Err(msg!("file-unreadable", path, cause));
            }
        };
        let Some((text, encoding)) = files::decode(&bytes) else {
            self.move_aside(path, msg!("store-damaged"))?;
            return Ok(None);
        };
        match decode(&text) {
            Ok(saved) => self.saved = saved,
            Err(cause) => {
                self.move_aside(path, cause)?;
                return Ok(None);
            }
        }
        Ok(files::is_guessed(encoding).then_some(GuessedFile { encoding, bytes }))
    }

    /// Renames a file that is damaged or of a later version, so that it is never written over.
    fn move_aside(&mut self, path: &Path, cause: Msg) -> Result<(), Msg> {
        let aside = self.unused_path("kept");
        if fs::rename(path, &aside).is_err() {
            return Err(msg!("store-left-alone", path, cause));
        }
        let notice = msg!("store-kept-aside", path, cause, aside);
        self.notices.push(notice);
        Ok(())
    }

    fn keep_original(&mut self, original: &GuessedFile) -> Result<(), Msg> {
        // One copy is enough, however often the write that follows fails.
        if self.has_kept_original {
            return Ok(());
        }
        let aside = self.unused_path("kept");
        files::write(&aside, &original.bytes)?;
        let encoding = original.encoding.name();
        let notice = msg!("store-guessed", path = self.path(), encoding, aside);
        self.notices.push(notice);
        self.has_kept_original = true;
        Ok(())
    }
}
