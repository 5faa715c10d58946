//! Reading text as people save it, and writing without ever damaging what was there.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::{Msg, msg};

/// The size limit of a lesson or saved file, in bytes.
pub const LARGEST: usize = 4 << 20;

/// Why a file could not be used, in the user's language where the cause is a common one.
pub fn cause(error: &io::Error) -> Msg {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-full"),
        _ => Msg::Raw(error.to_string()),
    }
}

pub fn read_text(path: &Path, limit: usize) -> Result<String, Msg> {
    let unreadable = |error: io::Error| msg!("file-unreadable", path, cause = cause(&error));
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(msg!("file-not-plain", path));
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() > limit {
        let limit = if limit >= 1 << 20 { format!("{} MB", limit >> 20) } else { format!("{} KB", limit >> 10) };
        return Err(msg!("file-too-large", path, limit));
    }
    decode(&bytes).ok_or_else(|| msg!("file-not-text", path))
}

/// UTF-8, UTF-16, GBK or Windows-1252, with any line ending.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => return UTF_16BE,
        [1..=255, 0, ..] => return UTF_16LE,
        _ => {}
    }
    // UTF-8 with a stray byte is damaged, and must not be read as something else.
    let (wide, stray) = bytes.utf8_chunks().fold((0, 0), |(wide, stray), chunk| {
        (
            wide + chunk.valid().chars().filter(|c| c.len_utf8() >= 3).count(),
            stray + usize::from(!chunk.invalid().is_empty()),
        )
    });
    if stray == 0 || wide > 2 * stray {
        return encoding_rs::UTF_8;
    }
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few Chinese characters are too little to detect, but they come as pairs of high bytes, which accents do not.
    let paired = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    match detector.guess(None, chardetng::Utf8Detection::Deny) {
        found if found == encoding_rs::BIG5 => found,
        found if paired || found == encoding_rs::GBK => GB18030,
        _ => WINDOWS_1252,
    }
}

/// Either the whole of `bytes` replaces the file, or the file stays as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Msg> {
    let attempt = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(|error| msg!("file-unwritable", path, cause = cause(&error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_however_it_was_saved() {
        let text = "(title: \"两堆石子，取走最后一颗的人获胜\")\n";
        let windows = text.replace('\n', "\r\n");
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [
            format!("\u{feff}{windows}").into_bytes(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{windows}")),
            utf16(u16::to_be_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_le_bytes, text),
            encoding_rs::GBK.encode(&windows).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Some(text));
        }
        assert_eq!(decode(&encoding_rs::GBK.encode("(\"尼姆\")").0).as_deref(), Some("(\"尼姆\")"));
        assert_eq!(decode(b"\"mis\xe8re play\"").as_deref(), Some("\"misère play\""));
    }

    #[test]
    fn damaged_or_binary_files_are_refused() {
        assert_eq!(decode(b"PK\x03\x04\0\0\x08\0word"), None);
        assert_eq!(decode(&["两堆石子".as_bytes(), b"\xff"].concat()), None);
    }
}
