//! Telling whether somebody else has changed a file.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::LARGEST_FILE;
use super::read::read_bytes;

/// A file as it was when it was last read or written. Contents are compared, since times are
/// coarse on some disks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// Absolute where possible, so that it holds in any working folder.
    pub path: PathBuf,
    digest: u64,
}

fn digest(bytes: &[u8]) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(bytes)
}

impl Version {
    /// The version of the file at `path` that holds `bytes`.
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.into()),
            digest: digest(bytes),
        }
    }

    /// Whether writing the file would destroy something other than this version.
    pub fn is_outdated(&self) -> bool {
        if !self.path.exists() {
            return false;
        }
        match read_bytes(&self.path, LARGEST_FILE) {
            Ok(bytes) => digest(&bytes) != self.digest,
            Err(_) => true,
        }
    }

    /// Whether it can be saved. RON can hold only a path that is Unicode.
    pub fn is_storable(&self) -> bool {
        self.path.to_str().is_some()
    }
}
