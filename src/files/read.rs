//! From a file's bytes to its text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Version, cause, too_large};
use crate::text::{Lang, Msg, msg};

pub struct TextFile {
    pub text: String,
    pub encoding: &'static Encoding,
    /// What Save may replace unasked. `None` if the encoding was guessed, since a wrong guess would spoil the file.
    pub version: Option<Version>,
}

pub(super) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Msg> {
    let unreadable = |error: io::Error| msg!("file-unreadable", path, cause = cause(&error));
    // Opening a pipe or a device could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(msg!("file-not-plain", path));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(too_large(path, limit));
    }
    Ok(bytes)
}

pub fn read(path: &Path, limit: usize) -> Result<TextFile, Msg> {
    let bytes = read_bytes(path, limit)?;
    let (text, encoding) = decode(&bytes).ok_or_else(|| msg!("file-not-text", path))?;
    let version = (!is_guessed(encoding)).then(|| Version::of(path, &bytes));
    Ok(TextFile {
        text,
        encoding,
        version,
    })
}

/// UTF-8 and marked UTF-16 are certain.
pub fn is_guessed(encoding: &'static Encoding) -> bool {
    ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
}

pub fn read_text(path: &Path, limit: usize) -> Result<String, Msg> {
    Ok(read(path, limit)?.text)
}

/// The detector's regional hint. A few Chinese characters are too little to detect without it, but it also turns some
/// accented words into Chinese, so a system in a third language goes without.
static REGION: LazyLock<Option<&[u8]>> = LazyLock::new(|| {
    let is_third_language = |code: &String| code.contains('-') && Lang::from_code(code).is_none();
    sys_locale::get_locale()
        .filter(is_third_language)
        .is_none()
        .then_some(b"cn")
});

/// The text, with its lines ended by `\n`, and its encoding. `None` if the bytes are no text.
pub fn decode(bytes: &[u8]) -> Option<(String, &'static Encoding)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, malformed) = detector.guess(*REGION, Utf8Detection::Allow).decode(bytes);

    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\u{1a}']);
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
        for (bytes, encoding) in [
            (text.into(), UTF_8),
            (format!("\u{feff}{windows}").into_bytes(), UTF_8),
            (
                utf16(u16::to_le_bytes, &format!("\u{feff}{windows}")),
                UTF_16LE,
            ),
            (
                utf16(u16::to_be_bytes, &format!("\u{feff}{text}")),
                UTF_16BE,
            ),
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
