//! Reading text as people save it, and writing without ever damaging what was there.

mod kind;
mod read;
pub mod ron_reader;
mod version;
mod write;

use std::io;

pub use kind::{FileKind, is_export};
pub use read::{TextFile, decode, is_guessed, read, read_text};
pub use version::Version;
pub use write::{numbered, write, write_together};

use crate::text::{Msg, msg};

/// The size limit of a lesson or saved file, in bytes.
pub const LARGEST: usize = 4 << 20;

/// Why a file could not be used, in the user's language where the cause is a common one.
pub fn cause(error: &io::Error) -> Msg {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-full"),
        io::ErrorKind::IsADirectory => msg!("io-folder"),
        _ => Msg::Raw(error.to_string()),
    }
}

pub fn too_large(path: &std::path::Path, limit: usize) -> Msg {
    let limit = if limit >= 1 << 20 {
        format!("{} MB", limit >> 20)
    } else {
        format!("{} KB", limit >> 10)
    };
    msg!("file-too-large", path, limit)
}
