//! Where a line may break: by the Unicode rules, so that no Chinese line starts with a full stop,
//! but not inside an equation.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::RunContent;
use crate::text::markdown::{Span, SpanStyle};
use crate::text::tex;

/// The signs that keep both their sides on one line.
const OPERATORS: [char; 5] = ['=', '⊕', '×', '−', '+'];

/// What stands between two places where a line may break, with the spaces after it.
pub struct Word {
    /// There are several where the style changes inside the word, or where it touches a formula.
    pub pieces: Vec<RunContent>,
    /// Whether the line must end after it.
    pub ends_line: bool,
}

/// The breaks are found in the text of all the spans together, since the end of a span need not be
/// a place to break. Each span is then cut at the breaks that fall inside it.
pub fn split_into_words(spans: &[Span]) -> Vec<Word> {
    let contents: Vec<RunContent> = spans.iter().map(content_of).collect();
    let whole: String = contents.iter().map(text_for_breaking).collect();
    let mut breaks = linebreaks(&whole)
        .filter(|&(at, kind)| kind == BreakOpportunity::Mandatory || !stays_together(&whole, at))
        .peekable();

    let mut words = Vec::new();
    let mut pieces = Vec::new();
    let mut start = 0;
    for content in &contents {
        let content_end = start + text_for_breaking(content).len();
        while start < content_end {
            let end = match breaks.peek() {
                Some(&(next_break, _)) => next_break.min(content_end),
                None => content_end,
            };
            pieces.push(piece_of(content, &whole[start..end]));
            if let Some((_, kind)) = breaks.next_if(|&(next_break, _)| next_break == end) {
                words.push(Word {
                    pieces: std::mem::take(&mut pieces),
                    ends_line: kind == BreakOpportunity::Mandatory,
                });
            }
            start = end;
        }
    }
    words
}

/// A formula that cannot be typeset is shown as code.
fn content_of(span: &Span) -> RunContent {
    match span {
        Span::Words(text, style) => RunContent::Words(text.clone(), style.clone()),
        Span::Formula(source) => match tex::typeset_inline(source) {
            Ok(formula) => RunContent::Formula(formula),
            Err(_) => RunContent::Words(source.clone(), SpanStyle::default().into_code()),
        },
    }
}

/// A formula breaks like a letter.
fn text_for_breaking(content: &RunContent) -> &str {
    match content {
        RunContent::Words(text, _) => text.as_str(),
        RunContent::Formula(_) => "x",
    }
}

/// The part of `content` that `text` stands for. A formula is never cut.
fn piece_of(content: &RunContent, text: &str) -> RunContent {
    match content {
        RunContent::Words(_, style) => RunContent::Words(text.replace('\n', ""), style.clone()),
        RunContent::Formula(_) => content.clone(),
    }
}

/// Whether the byte `at` is inside an equation, a tuple such as (3, 5), or a term such as
/// "P-position".
fn stays_together(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    after.starts_with(OPERATORS)
        || before.trim_end_matches(' ').ends_with(OPERATORS)
        || ends_inside_tuple(before)
        || before.ends_with("P-")
        || before.ends_with("N-")
}

fn ends_inside_tuple(text: &str) -> bool {
    let is_of_items = |character: char| matches!(character, '0'..='9' | ',' | ' ');
    text.ends_with(", ") && text.trim_end_matches(is_of_items).ends_with('(')
}

/// Cuts a word that is wider than the line at its spaces. What still has more than `longest`
/// characters, such as a long number, is cut after every character.
pub fn split_wide_word(pieces: Vec<RunContent>, longest: usize) -> Vec<RunContent> {
    let mut fragments = Vec::new();
    for piece in pieces {
        let RunContent::Words(text, style) = &piece else {
            fragments.push(piece);
            continue;
        };
        let fragment = |text: String| RunContent::Words(text, style.clone());
        for part in text.split_inclusive(' ') {
            if part.chars().count() <= longest {
                fragments.push(fragment(part.to_owned()));
            } else {
                fragments.extend(part.chars().map(String::from).map(fragment));
            }
        }
    }
    fragments
}
