//! Spans cut into fragments, at every place where a line could break.

use super::RunContent;
use super::joints::{Joint, breaks, is_closing_mark};
use crate::text::markdown::{Span, SpanStyle};
use crate::text::tex;

/// A character keeps at most so many closing marks and spaces after it, or else a row of dots could
/// never be cut.
const MOST_MARKS_KEPT: usize = 3;

/// What stands between two places where a line could break, with the spaces after it.
pub struct Fragment {
    /// There are several where the style changes inside it, or where it touches a formula.
    pub pieces: Vec<RunContent>,
    /// What holds it to the next.
    pub joint: Joint,
}

/// The breaks are found in the text of all the spans together, since the end of a span need not be
/// a place to break. Each span is then cut at the breaks that fall inside it.
pub fn split_into_fragments(spans: &[Span]) -> Vec<Fragment> {
    let contents: Vec<RunContent> = spans.iter().map(content_of).collect();
    let whole: String = contents.iter().map(text_for_breaking).collect();
    let mut places = breaks(&whole).into_iter().peekable();

    let mut fragments = Vec::new();
    let mut pieces = Vec::new();
    let mut start = 0;
    for content in &contents {
        let content_end = start + text_for_breaking(content).len();
        while start < content_end {
            let end = match places.peek() {
                Some(next) => next.at.min(content_end),
                None => content_end,
            };
            pieces.push(piece_of(content, &whole[start..end]));
            if let Some(place) = places.next_if(|next| next.at == end) {
                fragments.push(Fragment {
                    pieces: std::mem::take(&mut pieces),
                    joint: place.joint,
                });
            }
            start = end;
        }
    }
    fragments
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

/// Cuts a fragment that is wider than the line after every character and formula, except before a
/// closing mark.
pub fn split_into_characters(pieces: &[RunContent]) -> Vec<Vec<RunContent>> {
    let mut clusters: Vec<Vec<RunContent>> = Vec::new();
    for piece in pieces {
        let RunContent::Words(text, style) = piece else {
            clusters.push(vec![piece.clone()]);
            continue;
        };
        for character in text.chars() {
            let alone = RunContent::Words(character.to_string(), style.clone());
            let clings = character == ' ' || is_closing_mark(character);
            match clusters.last_mut() {
                Some(last) if clings && last.len() <= MOST_MARKS_KEPT => last.push(alone),
                _ => clusters.push(vec![alone]),
            }
        }
    }
    clusters
}
