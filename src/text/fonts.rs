//! The embedded fonts, and the width of text set in them.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Regular.ttf");
pub const BOLD: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Bold.ttf");
pub const SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf");
pub const MONO: &[u8] = include_bytes!("../../assets/fonts/NotoSansMono-Regular.ttf");

static FACES: LazyLock<[Option<Face<'static>>; 3]> =
    LazyLock::new(|| [REGULAR, BOLD, SYMBOLS].map(|bytes| Face::parse(bytes, 0).ok()));

fn advance(character: char, bold: bool) -> Option<f32> {
    let [regular, heavy, symbols] = &*FACES;
    [if bold { heavy } else { regular }, symbols]
        .into_iter()
        .flatten()
        .find_map(|face| {
            let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
            Some(f32::from(advance) / f32::from(face.units_per_em()))
        })
}

/// In ems, without kerning.
pub fn width(text: &str, bold: bool) -> f32 {
    text.chars()
        .map(|character| advance(character, bold).unwrap_or(1.0))
        .sum()
}

/// The characters of `text` that no embedded font has, each once.
pub fn missing(text: &str) -> String {
    let lacking = text
        .chars()
        .filter(|&character| !character.is_whitespace() && advance(character, false).is_none());
    lacking
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}
