//! Finding numbers and formulas that are broken across lines. The rule is stated here afresh, so
//! that it does not share the mistakes of the code that breaks the lines.

use super::frame::{PaintedFrame, PaintedText};

/// The signs that belong with what stands on each side of them.
const OPERATORS: &[char] = &['=', '⊕', '×', '÷', '−', '+', '<', '>', '≤', '≥', '‖'];
/// The characters of a number or of a game's value.
const IN_NUMBER: &[char] = &['.', '/', '*', '↑', '↓', '±', '-', '^'];
/// In ems: the room that a line keeps free at its end, with the mark that may follow a formula.
const MARGIN: f32 = 1.5;

const SHORTEST_LINE: usize = 6;

/// Each bad break, as the ends of its two lines.
pub fn bad_breaks(frame: &PaintedFrame) -> Vec<String> {
    let mut found = Vec::new();
    for pair in frame.texts.windows(2) {
        let before = &pair[0].words;
        let after = &pair[1].words;
        if is_next_line(&pair[0], &pair[1])
            && splits_mathematics(before, after)
            && could_be_whole(frame, &pair[0], after)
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
    let splits_equation =
        before.trim_end().ends_with(OPERATORS) || continues_formula(before, after);
    splits_number || splits_equation || leaves_value_open(before, after)
}

/// An operator after a word is only being spoken of, and a minus that stands close to what follows
/// is a number's sign.
fn continues_formula(before: &str, after: &str) -> bool {
    let is_sign = after.starts_with('−') && !after.starts_with("− ");
    after.starts_with(OPERATORS) && !is_sign && !since_words(before).trim().is_empty()
}

/// Whether the break is inside braces, or inside brackets that hold only numbers.
fn leaves_value_open(before: &str, after: &str) -> bool {
    let is_in_tuple = |character: char| character.is_ascii_digit() || ", ".contains(character);
    let in_tuple = before.trim_end_matches(is_in_tuple).ends_with('(')
        && after.trim_start_matches(is_in_tuple).starts_with(')');
    // A brace with a space after it opens a block of a script, and not a value.
    let opened = before.matches('{').count() - before.matches("{ ").count();
    in_tuple || opened > before.matches('}').count()
}

/// Whether the two lines are of one text, and a line of it could hold the formula between them.
fn could_be_whole(frame: &PaintedFrame, before: &PaintedText, after: &str) -> bool {
    let both = format!("{}{after}", before.words);
    frame.nodes.iter().any(|node| {
        let Some(start) = node.name.find(&both) else {
            return false;
        };
        let (head, tail) = node.name.split_at(start + before.words.len());
        // The name of a value is no word. Digits of about the same width stand for it.
        let [head, tail] =
            [head, tail].map(|text| text.replace("tiny(", "000(").replace("miny(", "0000("));
        let formula = since_words(&head) + up_to_words(&tail);
        let room = node.rect.right() - before.ink.left() - MARGIN * before.font_size;
        frame.width_of(formula.trim(), before.font_size) <= room
    })
}

/// The end of `text`, after its last word.
fn since_words(text: &str) -> String {
    let backwards: String = text.chars().rev().collect();
    up_to_words(&backwards).chars().rev().collect()
}

/// The start of `text`, as far as its first word in either language.
fn up_to_words(text: &str) -> &str {
    let starts_word = |&(at, character): &(usize, char)| {
        let is_chinese = character > '\u{2e7f}';
        let letters = text[at..].chars().take_while(char::is_ascii_alphabetic);
        is_chinese || letters.count() > 1
    };
    let end = text.char_indices().find(starts_word);
    &text[..end.map_or(text.len(), |(at, _)| at)]
}
