//! Replacing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::io_cause;
use crate::text::{Msg, msg};

/// The most symbolic links that are followed in a row: as many as Linux follows.
const MOST_LINKS: usize = 40;

/// Either the whole of `bytes` replaces the file, or the file stays as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Msg> {
    write_together(&[(path, bytes)])
}

/// Either all the files are replaced, or none is.
///
/// All the new contents are written under temporary names before any file is touched, so only the
/// renaming remains to fail. If it does, the files that were already replaced are put back.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<(), Msg> {
    let mut pending_files = Vec::new();
    for &(path, bytes) in files {
        pending_files.push(PendingFile::new(path, bytes)?);
    }
    let mut backups: Vec<FileBackup> = Vec::new();
    for (index, pending) in pending_files.into_iter().enumerate() {
        // Nothing can fail after the last file, so it is never put back.
        let is_last = index + 1 == files.len();
        if !is_last {
            backups.push(FileBackup::of(pending.target));
        }
        // On Windows this step can still fail, when another program has the file open.
        if let Err(error) = pending.file.commit() {
            let replaced = &backups[..index];
            for backup in replaced {
                backup.put_back();
            }
            return Err(unwritable(pending.path, &error));
        }
    }
    Ok(())
}

/// `notes (2).ron`, `notes (3).ron` and so on, for `notes.ron`.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    (2u64..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({number})"));
        let extension = path.extension().unwrap_or_default();
        path.with_file_name(name).with_added_extension(extension)
    })
}

/// New contents that are on the disk, under a temporary name. Dropping it removes them.
struct PendingFile<'a> {
    /// The path as it was given, for messages.
    path: &'a Path,
    /// The file to replace, behind any links.
    target: PathBuf,
    file: AtomicWriteFile,
}

impl<'a> PendingFile<'a> {
    fn new(path: &'a Path, bytes: &[u8]) -> Result<Self, Msg> {
        let Some(target) = behind_links(path) else {
            return Err(msg!("file-unwritable", path, cause = msg!("io-link-loop")));
        };
        check_replaceable(path).map_err(|cause| msg!("file-unwritable", path, cause))?;

        let failed = |error: io::Error| unwritable(path, &error);
        let mut file = AtomicWriteFile::open(&target).map_err(failed)?;
        file.write_all(bytes).map_err(failed)?;
        file.sync_all().map_err(failed)?;
        Ok(Self { path, target, file })
    }
}

/// Renaming asks only the folder's permission, so the file's own is tested here. The error is the
/// bare cause, without the path.
fn check_replaceable(path: &Path) -> Result<(), Msg> {
    let Ok(metadata) = path.metadata() else {
        return Ok(());
    };
    if metadata.is_dir() {
        return Err(msg!("io-folder"));
    }
    if !metadata.is_file() {
        return Err(msg!("io-not-plain"));
    }
    if metadata.permissions().readonly() {
        return Err(msg!("io-read-only"));
    }
    match File::options().write(true).open(path) {
        Ok(_) => Ok(()),
        Err(error) => Err(io_cause(&error)),
    }
}

/// A file as it was before it was replaced.
struct FileBackup {
    path: PathBuf,
    /// `None` if there was no file that could be read.
    contents: Option<Vec<u8>>,
}

impl FileBackup {
    fn of(path: PathBuf) -> Self {
        let contents = fs::read(&path).ok();
        Self { path, contents }
    }

    /// Errors are ignored, since the failure that made this necessary is the one to report.
    fn put_back(&self) {
        if let Some(bytes) = &self.contents {
            let _ = write(&self.path, bytes);
        } else {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Msg {
    msg!("file-unwritable", path, cause = io_cause(error))
}

/// Where the links lead, even to a file that does not exist yet. `None` if they go round in a
/// circle.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = path.read_link() else {
            return Some(path);
        };
        // A relative link starts from the folder that it is in.
        path = path.with_file_name("").join(next);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[cfg(unix)]
    #[test]
    fn links_are_followed_and_stay_links() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        let far = folder.path().join("far");
        let circle = folder.path().join("circle");
        symlink("real", &link).unwrap();
        symlink(&link, &far).unwrap();
        for text in ["created", "replaced"] {
            write(&far, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&real).unwrap(), text);
            assert!(link.is_symlink());
            assert!(far.is_symlink());
        }
        symlink("circle", &circle).unwrap();
        let refusal = write(&circle, b"x").unwrap_err();
        assert!(refusal.say(Lang::En).contains("circle"));
    }

    #[test]
    fn a_read_only_file_is_left_alone_and_so_is_its_companion() {
        let folder = tempfile::tempdir().unwrap();
        let sheet = folder.path().join("sheet");
        let key = folder.path().join("key");
        write_together(&[(&sheet, b"old"), (&key, b"old")]).unwrap();
        let mut permissions = key.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&key, permissions).unwrap();

        let refusal = write_together(&[(&sheet, b"new"), (&key, b"new")]).unwrap_err();
        assert!(refusal.say(Lang::En).contains("read-only"));
        assert_eq!(fs::read(&sheet).unwrap(), b"old");
        assert_eq!(fs::read(&key).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_numbered_name_keeps_its_ending() {
        let third = numbered(Path::new("3.2.ron")).nth(1).unwrap();
        assert_eq!(third, Path::new("3.2 (3).ron"));
    }
}
