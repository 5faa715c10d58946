//! The empty files whose locks keep two windows apart.

use std::fs::File;
use std::io;
use std::path::Path;

/// Windows refuses to lock a file that is open only for appending, so it is open for reading too.
pub fn open_for_lock(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(path)
}

#[cfg(test)]
mod tests {
    use std::fs::TryLockError;

    use super::open_for_lock;

    #[test]
    fn one_holder_shuts_out_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.lock");
        let first = open_for_lock(&path).unwrap();
        first.try_lock().unwrap();
        let second = open_for_lock(&path).unwrap();
        assert!(matches!(second.try_lock(), Err(TryLockError::WouldBlock)));
    }
}
