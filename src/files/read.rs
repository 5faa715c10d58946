//! From a file's bytes to its text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Version, io_cause, too_large};
use crate::text::{Lang, Msg, msg};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// What some programs put after the end of a text: zeros, or the end-of-file mark of DOS.
const PADDING: [char; 2] = ['\0', '\u{1a}'];

/// A file that has been read as text.
pub struct TextFile {
    /// With its lines ended by `\n`.
    pub text: String,
    /// The encoding that the file has on the disk.
    pub encoding: &'static Encoding,
    /// What Save may replace unasked. `None` if the encoding was guessed, since a wrong guess would
    /// spoil the file.
    pub version: Option<Version>,
}

/// The contents of a plain file of at most `limit` bytes.
pub(super) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Msg> {
    let unreadable = |error: io::Error| msg!("file-unreadable", path, cause = io_cause(&error));
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(msg!("file-not-plain", path));
    }
    let file = File::open(path).map_err(unreadable)?;
    // One byte more than the limit is enough to show that the file is too large.
    let mut limited = file.take(limit as u64 + 1);
    let mut bytes = Vec::new();
    limited.read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(too_large(path, limit));
    }
    Ok(bytes)
}

/// Reads a text file of at most `limit` bytes, in whichever encoding it was saved.
pub fn read(path: &Path, limit: usize) -> Result<TextFile, Msg> {
    let bytes = read_bytes(path, limit)?;
    let (text, encoding) = decode(&bytes).ok_or_else(|| msg!("file-not-text", path))?;
    let version = if is_guessed(encoding) {
        None
    } else {
        Some(Version::of(path, &bytes))
    };
    Ok(TextFile {
        text,
        encoding,
        version,
    })
}

/// Whether a text that was decoded so may be wrong. UTF-8 and marked UTF-16 are certain.
pub fn is_guessed(encoding: &'static Encoding) -> bool {
    ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
}

/// As [`read`], for a caller that needs only the text.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Msg> {
    Ok(read(path, limit)?.text)
}

/// The detector's regional hint, as a top-level domain. A few Chinese characters are too little to
/// detect without it, but it also turns some accented words into Chinese, so a system in a third
/// language goes without.
static REGION: LazyLock<Option<&[u8]>> = LazyLock::new(|| {
    if system_has_third_language() {
        None
    } else {
        Some(b"cn".as_slice())
    }
});

/// Whether the system's locale is neither English nor Chinese. One without a region, such as `C`,
/// does not count.
fn system_has_third_language() -> bool {
    let Some(code) = sys_locale::get_locale() else {
        return false;
    };
    code.contains('-') && Lang::from_code(&code).is_none()
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but takes long over a thousand files.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(*REGION, Utf8Detection::Allow)
}

/// The text, with its lines ended by `\n`, and its encoding. `None` if the bytes are no text.
pub fn decode(bytes: &[u8]) -> Option<(String, &'static Encoding)> {
    // A byte-order mark overrules the guess.
    let (text, encoding, malformed) = guess_encoding(bytes).decode(bytes);

    let text = text
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(PADDING);
    if malformed || text.contains('\0') {
        return None;
    }
    Some((text.replace("\r\n", "\n").replace('\r', "\n"), encoding))
}

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;

    use super::*;

    fn utf16(order: fn(u16) -> [u8; 2], text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn text_reads_however_it_was_saved() {
        let text = "(title: \"两堆石子，取走最后一颗的人获胜\")\n";
        let windows = text.replace('\n', "\r\n");
        let marked = format!("{BYTE_ORDER_MARK}{text}");
        let marked_windows = format!("{BYTE_ORDER_MARK}{windows}");
        for (bytes, encoding) in [
            (text.as_bytes().to_vec(), UTF_8),
            (marked_windows.as_bytes().to_vec(), UTF_8),
            (utf16(u16::to_le_bytes, &marked_windows), UTF_16LE),
            (utf16(u16::to_be_bytes, &marked), UTF_16BE),
            (GBK.encode(&windows).0.into_owned(), GBK),
        ] {
            assert_eq!(decode(&bytes), Some((text.to_owned(), encoding)));
        }
    }

    #[test]
    fn binary_files_and_unmarked_utf16_are_refused() {
        assert_eq!(decode(b"PK\x03\x04\0\0\x08\0word"), None);
        assert_eq!(decode(&utf16(u16::to_le_bytes, "Lesson()")), None);
    }
}
