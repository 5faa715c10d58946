//! The embedded fonts, and the width of text set in them.
//!
//! The Chinese font is embedded because a system may have none. It holds all of GB2312, since the
//! first level lacks 弈 and 斐; `assets/fonts/cut.py` cuts it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ttf_parser::Face;

pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Regular.ttf");
pub const BOLD: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Bold.ttf");
/// The fallback for what the regular and the bold font lack.
pub const SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf");
pub const MONO: &[u8] = include_bytes!("../../assets/fonts/NotoSansMono-Regular.ttf");

/// In ems: the width assumed for a character that no embedded font has.
const MISSING_GLYPH_WIDTH: f32 = 1.0;

/// A parsed font, or `None` if its file is damaged.
type LazyFace = LazyLock<Option<Face<'static>>>;

static REGULAR_FACE: LazyFace = LazyLock::new(|| Face::parse(REGULAR, 0).ok());
static BOLD_FACE: LazyFace = LazyLock::new(|| Face::parse(BOLD, 0).ok());
static SYMBOLS_FACE: LazyFace = LazyLock::new(|| Face::parse(SYMBOLS, 0).ok());

/// The width of `character` in ems, if `face` has it.
fn advance(face: &LazyFace, character: char) -> Option<f32> {
    let face = face.as_ref()?;
    let glyph = face.glyph_index(character)?;
    let units = face.glyph_hor_advance(glyph)?;
    Some(f32::from(units) / f32::from(face.units_per_em()))
}

fn advance_with_fallback(face: &LazyFace, character: char) -> Option<f32> {
    advance(face, character).or_else(|| advance(&SYMBOLS_FACE, character))
}

/// The width of `text` in ems, without kerning.
pub fn width(text: &str, bold: bool) -> f32 {
    let face = if bold { &BOLD_FACE } else { &REGULAR_FACE };
    text.chars()
        .map(|character| advance_with_fallback(face, character).unwrap_or(MISSING_GLYPH_WIDTH))
        .sum()
}

/// The characters of `text` that neither the regular font nor its fallback has, each once and in
/// the order of their code points. White space is never missing.
pub fn missing_characters(text: &str) -> String {
    let lacking: BTreeSet<char> = text
        .chars()
        .filter(|character| !character.is_whitespace())
        .filter(|&character| advance_with_fallback(&REGULAR_FACE, character).is_none())
        .collect();
    lacking.into_iter().collect()
}
