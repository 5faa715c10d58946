//! Replacing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::cause;
use crate::text::{Msg, msg};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Either the whole of `bytes` replaces the file, or the file stays as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Msg> {
    write_together(&[(path, bytes)])
}

/// Either all the files are replaced, or none is.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<(), Msg> {
    let prepared: Vec<_> = files
        .iter()
        .map(|(path, bytes)| Prepared::new(path, bytes))
        .collect::<Result<_, _>>()?;
    let mut replaced: Vec<(PathBuf, Option<Vec<u8>>)> = Vec::new();
    for (index, Prepared { path, target, file }) in prepared.into_iter().enumerate() {
        // On Windows the last step can still fail, when another program has the file open.
        let may_be_undone = index + 1 < files.len();
        let before = if may_be_undone {
            fs::read(&target).ok()
        } else {
            None
        };
        if let Err(error) = file.commit() {
            for (target, before) in replaced {
                put_back(&target, before);
            }
            return Err(unwritable(path, &error));
        }
        replaced.push((target, before));
    }
    Ok(())
}

/// `notes (2).ron`, `notes (3).ron` and so on, for `notes.ron`.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    (2u64..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({number})"));
        path.with_file_name(name)
            .with_added_extension(path.extension().unwrap_or_default())
    })
}

/// New contents that are on the disk, under a temporary name.
struct Prepared<'a> {
    path: &'a Path,
    target: PathBuf,
    file: AtomicWriteFile,
}

impl<'a> Prepared<'a> {
    fn new(path: &'a Path, bytes: &[u8]) -> Result<Self, Msg> {
        let failed = |error| unwritable(path, &error);
        let target = behind_links(path)
            .ok_or_else(|| msg!("file-unwritable", path, cause = msg!("io-link-loop")))?;
        // Renaming asks only the folder's permission, so the file's own is tested here.
        if let Ok(metadata) = path.metadata() {
            if !metadata.is_file() {
                let cause = if metadata.is_dir() {
                    msg!("io-folder")
                } else {
                    msg!("io-not-plain")
                };
                return Err(msg!("file-unwritable", path, cause));
            }
            if metadata.permissions().readonly() {
                return Err(msg!("file-unwritable", path, cause = msg!("io-read-only")));
            }
            File::options().write(true).open(path).map_err(failed)?;
        }
        let mut file = AtomicWriteFile::open(&target).map_err(failed)?;
        file.write_all(bytes).map_err(failed)?;
        file.sync_all().map_err(failed)?;
        Ok(Self { path, target, file })
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Msg {
    msg!("file-unwritable", path, cause = cause(error))
}

/// Where the links lead, even to a file that does not exist yet. `None` if they go round in a circle.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(next) => path = path.with_file_name("").join(next),
            Err(_) => return Some(path),
        }
    }
    None
}

/// The failure that made this necessary is the one to report.
fn put_back(target: &Path, before: Option<Vec<u8>>) {
    match before {
        Some(bytes) => _ = write(target, &bytes),
        None => _ = fs::remove_file(target),
    }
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
        let [real, link, far, circle] =
            ["real", "link", "far", "circle"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        symlink(&link, &far).unwrap();
        for text in ["created", "replaced"] {
            write(&far, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&real).unwrap(), text);
            assert!(link.is_symlink() && far.is_symlink());
        }
        symlink("circle", &circle).unwrap();
        assert!(
            write(&circle, b"x")
                .unwrap_err()
                .say(Lang::En)
                .contains("circle")
        );
    }

    #[test]
    fn a_read_only_file_is_left_alone_and_so_is_its_companion() {
        let folder = tempfile::tempdir().unwrap();
        let [sheet, key] = ["sheet", "key"].map(|name| folder.path().join(name));
        write_together(&[(&sheet, b"old"), (&key, b"old")]).unwrap();
        let mut permissions = key.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&key, permissions).unwrap();

        let refusal = write_together(&[(&sheet, b"new"), (&key, b"new")]).unwrap_err();
        assert!(refusal.say(Lang::En).contains("read-only"));
        assert_eq!(
            [&sheet, &key].map(|path| fs::read(path).unwrap()),
            [b"old", b"old"]
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_numbered_name_keeps_its_ending() {
        assert_eq!(
            numbered(Path::new("3.2.ron")).nth(1).unwrap(),
            Path::new("3.2 (3).ron")
        );
    }
}
