//! A stored value that survives kills, full disks and a second window.
//!
//! A change is a function. It is applied, under a lock, to what is on disk at that moment, and the file is replaced
//! atomically. Changes that could not be written wait, and go with the next.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use crate::files::ron_reader::{RonText, options};
use crate::files::{self, Version};
use crate::text::{Msg, msg};

pub trait Stored: Clone + Serialize + DeserializeOwned {
    const FORMAT: u32;
    const NAME: &'static str;
    /// Whether the file starts with the type's name, to tell it from a lesson.
    const NAMED: bool = false;
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct StoredFile<T> {
    folder: PathBuf,
    value: T,
    /// The value as it was last read or written.
    saved: T,
    waiting: Vec<Change<T>>,
    notices: Vec<Msg>,
    failing: bool,
    has_kept_original: bool,
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Msg> {
    let source = RonText::new(text);
    let format = source
        .root()
        .and_then(|root| root.fields()?.format_version(T::FORMAT));
    match source.take_faults().into_iter().next() {
        Some(fault) if format.is_none() => Err(fault.cause),
        _ => options().from_str(text).map_err(|_| msg!("store-damaged")),
    }
}

pub fn export<T: Stored>(value: &T, path: &Path) -> Result<Version, Msg> {
    let text = ron::ser::to_string_pretty(
        value,
        ron::ser::PrettyConfig::new()
            .new_line("\n")
            .struct_names(T::NAMED),
    )
    .map_err(|error| Msg::Raw(error.to_string()))?
        + "\n";
    // A file that could not be opened again would be a loss.
    if text.len() > files::LARGEST_FILE {
        return Err(files::too_large(path, files::LARGEST_FILE));
    }
    files::write(path, text.as_bytes())?;
    Ok(Version::of(path, text.as_bytes()))
}

pub fn import<T: Stored>(path: &Path) -> Result<T, Msg> {
    decode(&files::read_text(path, files::LARGEST_FILE)?)
        .map_err(|cause| msg!("store-not-imported", path, cause))
}

impl<T: Stored + Default> StoredFile<T> {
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

    pub fn get(&self) -> &T {
        &self.value
    }

    /// What the user must be told, once.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.waiting.push(Box::new(change));
        self.refresh();
    }

    /// Takes in what another window has stored, and writes what is waiting.
    pub fn refresh(&mut self) {
        let result = self.synchronise();
        // Say so when saving begins to fail, not at every step.
        if let Err(cause) = &result
            && !self.failing
        {
            self.notices
                .push(cause.clone().then(msg!("store-carrying-on")));
        }
        self.failing = result.is_err();
    }

    /// Starts from nothing, and returns where the old value was kept.
    pub fn reset(&mut self) -> Result<PathBuf, Msg> {
        self.refresh();
        let copy = self.free_name("before-reset");
        export(&self.value, &copy)?;
        self.change(|value| *value = T::default());
        Ok(copy)
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.ron", T::NAME))
    }

    fn free_name(&self, why: &str) -> PathBuf {
        let names = (1..).map(|number| self.folder.join(format!("{}.{why}-{number}.ron", T::NAME)));
        names
            .into_iter()
            .find(|name| name.symlink_metadata().is_err())
            .unwrap_or_default()
    }

    /// `None` where there can be no lock, as on a read-only disk; writing then reports its own failure.
    fn lock(&self) -> Result<Option<File>, Msg> {
        let path = self.folder.join(format!("{}.lock", T::NAME));
        let Ok(file) = File::options().create(true).append(true).open(path) else {
            return Ok(None);
        };
        for _ in 0..400 {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                Err(TryLockError::Error(_)) => return Ok(None),
            }
        }
        Err(msg!("store-busy", path = self.path()))
    }

    fn keep_original(&mut self, encoding: &str, bytes: &[u8]) -> Result<(), Msg> {
        // One copy is enough, however often the write that follows fails.
        if !self.has_kept_original {
            let aside = self.free_name("kept");
            files::write(&aside, bytes)?;
            self.notices
                .push(msg!("store-guessed", path = self.path(), encoding, aside));
            self.has_kept_original = true;
        }
        Ok(())
    }

    fn synchronise(&mut self) -> Result<(), Msg> {
        let path = self.path();
        if !self.waiting.is_empty() {
            fs::create_dir_all(&self.folder)
                .map_err(|error| msg!("file-unwritable", path, cause = files::io_cause(&error)))?;
        }
        let _lock = self.lock()?;
        let mut guessed = None;
        match fs::read(&path) {
            Ok(bytes) => {
                let decoded = files::decode(&bytes).ok_or_else(|| msg!("store-damaged"));
                match decoded.and_then(|(text, encoding)| Ok((decode(&text)?, encoding))) {
                    Ok((stored, encoding)) => {
                        self.saved = stored;
                        guessed = files::is_guessed(encoding).then_some((encoding, bytes));
                    }
                    Err(cause) => {
                        let aside = self.free_name("kept");
                        fs::rename(&path, &aside)
                            .map_err(|_| msg!("store-left-alone", path, cause))?;
                        self.notices
                            .push(msg!("store-kept-aside", path, cause, aside));
                    }
                }
            }
            Err(error)
                if matches!(
                    error.kind(),
                    std::io::ErrorKind::NotFound | std::io::ErrorKind::NotADirectory
                ) => {}
            Err(error) => {
                return Err(msg!(
                    "file-unreadable",
                    path,
                    cause = files::io_cause(&error)
                ));
            }
        }
        self.value = self.saved.clone();
        self.waiting
            .iter()
            .for_each(|change| change(&mut self.value));
        if !self.waiting.is_empty() {
            // A wrong guess would be made permanent by writing it back.
            if let Some((encoding, bytes)) = guessed {
                self.keep_original(encoding.name(), &bytes)?;
            }
            export(&self.value, &path)?;
            self.saved = self.value.clone();
            self.waiting.clear();
            self.has_kept_original = false;
        }
        Ok(())
    }
}
