//! Finding numbers and formulas that are broken across lines. The rule is stated here afresh, so
//! that it does not share the mistakes of the code that breaks the lines.

use super::frame::{PaintedFrame, PaintedText};

/// The signs that belong with what stands on each side of them.
const OPERATORS: &[char] = &['=', '⊕', '×', '÷', '−', '+', '<', '>', '≤', '≥', '‖'];
/// The characters of a number or of a game's value.
const IN_NUMBER: &[char] = &['.', '/', '*', '↑', '↓', '±', '-', '^'];
/// A line that holds nothing else but this many characters of a formula had to break it.
const FULL_LINE: usize = 20;

const SHORTEST_LINE: usize = 6;

/// Each bad break, as the ends of its two lines.
pub fn bad_breaks(frame: &PaintedFrame) -> Vec<String> {
    let mut found = Vec::new();
    for pair in frame.texts.windows(2) {
        let before = &pair[0].words;
        let after = &pair[1].words;
        if is_next_line(&pair[0], &pair[1])
            && splits_mathematics(before, after)
            && !is_all_formula(before)
            && frame.says(&format!("{before}{after}"))
        {
            found.push(format!("“{before}” then “{after}”"));
        }
    }
    found
}

fn is_next_line(before: &PaintedText, after: &PaintedText) -> bool {
    let drop = after.ink.center().y - before.ink.center().y;
    // Short texts one over another are the labels of a figure.
    before.words.chars().count() >= SHORTEST_LINE
        && (before.font_size..3.0 * before.font_size).contains(&drop)
}

fn splits_mathematics(before: &str, after: &str) -> bool {
    let is_numeric = |character: char| character.is_ascii_digit() || IN_NUMBER.contains(&character);
    let splits_number = before.ends_with(is_numeric) && after.starts_with(is_numeric);
    let splits_equation = before.trim_end().ends_with(OPERATORS) || after.starts_with(OPERATORS);
    splits_number || splits_equation || leaves_value_open(before)
}

/// Whether the line ends inside braces, or inside brackets that hold only numbers.
fn leaves_value_open(line: &str) -> bool {
    let is_in_tuple = |character: char| character.is_ascii_digit() || ", ".contains(character);
    let in_tuple = line.trim_end_matches(is_in_tuple).ends_with('(') && line.ends_with(", ");
    in_tuple || line.matches('{').count() > line.matches('}').count()
}

fn is_all_formula(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 3;
    line.chars().count() >= FULL_LINE && !line.split(' ').any(is_word)
}
