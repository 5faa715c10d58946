//! Reading text as people save it, and writing without ever damaging what was there.

mod kind;
mod name;
mod read;
pub mod ron_reader;
pub mod ron_tree;
mod version;
mod write;

use std::io;
use std::path::Path;

pub use kind::{FileKind, is_export};
pub use name::safe_name;
pub use read::{TextFile, decode, is_guessed, read, read_text};
pub use version::Version;
pub use write::{numbered, write, write_together};

use crate::text::{Msg, msg};

const KILOBYTE: usize = 1 << 10;
const MEGABYTE: usize = 1 << 20;

/// The size limit of a lesson or saved file, in bytes.
pub const LARGEST_FILE: usize = 4 * MEGABYTE;

/// Why a file could not be used, in the user's language where the cause is a common one.
pub fn io_cause(error: &io::Error) -> Msg {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-full"),
        io::ErrorKind::IsADirectory => msg!("io-folder"),
        _ => Msg::Raw(error.to_string()),
    }
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize()
        .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Says that the file has more than `limit` bytes.
pub fn too_large(path: &Path, limit: usize) -> Msg {
    let limit = if limit >= MEGABYTE {
        format!("{} MB", limit / MEGABYTE)
    } else {
        format!("{} KB", limit / KILOBYTE)
    };
    msg!("file-too-large", path, limit)
}
