//! Lines from standard input, in whatever encoding a shell gives them.

use std::io::{self, BufRead, Read};

use encoding_rs::Encoding;

use crate::files;
use crate::notation::LONGEST_TEXT;

/// In bytes. It is a little past the notation's limit, so that a line that has been cut is still
/// refused as too long.
const LONGEST_LINE: u64 = LONGEST_TEXT as u64 + 3;

/// The next line of `input`, or all of it if it is UTF-16, whose lines cannot be told apart as
/// bytes. `None` at the end.
pub fn read_lines(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if starts_as_utf16(input.fill_buf()?) {
        input.read_to_end(&mut bytes)?;
    } else {
        let mut limited = input.by_ref().take(LONGEST_LINE);
        limited.read_until(b'\n', &mut bytes)?;
        let was_cut = bytes.len() > LONGEST_TEXT && !bytes.ends_with(b"\n");
        if was_cut {
            input.skip_until(b'\n')?;
        }
    }
    if bytes.is_empty() {
        return Ok(None);
    }
    let text = match files::decode(&bytes) {
        Some((text, _)) => text,
        // What is no text is passed on, so that the reader of positions points at it.
        None => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok(Some(text))
}

fn starts_as_utf16(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some_and(|(encoding, _)| !encoding.is_ascii_compatible())
}
