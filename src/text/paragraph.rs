//! Breaks spans into lines that share baselines, by the Unicode rules, so no Chinese line starts with a full stop.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::markdown::{Span, Style};
use super::tex::{self, Formula};

/// KaTeX's letters are smaller than Noto's at the same size.
pub const FORMULA_SCALE: f32 = 1.12;
const ASCENT: f32 = 1.14;
const DESCENT: f32 = 0.42;

#[derive(Clone, Debug)]
pub enum Content {
    Words(String, Style),
    Formula(Formula),
}

#[derive(Clone, Debug)]
pub struct Run {
    pub x: f32,
    pub width: f32,
    pub content: Content,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub runs: Vec<Run>,
    pub baseline: f32,
    pub width: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub lines: Vec<Line>,
    pub width: f32,
    pub height: f32,
}

/// Pieces that stay on one line, and whether the line ends after them.
type Word = (Vec<Content>, bool);

fn words(spans: &[Span]) -> Vec<Word> {
    let contents: Vec<_> = (spans.iter())
        .map(|span| match span {
            Span::Words(text, style) => Content::Words(text.clone(), style.clone()),
            Span::Formula(source) => match tex::typeset(source, false) {
                Ok(formula) => Content::Formula(formula),
                Err(_) => Content::Words(
                    source.clone(),
                    Style {
                        code: true,
                        ..Style::default()
                    },
                ),
            },
        })
        .collect();
    // A formula breaks like a letter.
    let stand_in = |content: &Content| match content {
        Content::Words(text, _) => text.clone(),
        Content::Formula(_) => "x".to_owned(),
    };
    let whole: String = contents.iter().map(stand_in).collect();
    // An equation or a pair such as (3, 5) stays on one line.
    let in_tuple = |at: usize| {
        whole[..at]
            .trim_end_matches(|c: char| c.is_ascii_digit() || ", ".contains(c))
            .ends_with('(')
            && whole[..at].ends_with(", ")
    };
    let operator = |character| "=⊕×−+".contains(character);
    let in_equation = |at: usize| {
        whole[at..].starts_with(operator)
            || whole[..at].trim_end_matches(' ').ends_with(operator)
            || in_tuple(at)
            || ["P-", "N-"]
                .iter()
                .any(|class| whole[..at].ends_with(class))
    };
    let mut breaks = linebreaks(&whole)
        .filter(|&(at, kind)| kind == BreakOpportunity::Mandatory || !in_equation(at))
        .peekable();
    let (mut words, mut pieces, mut at) = (Vec::new(), Vec::new(), 0);
    for content in contents {
        let end = at + stand_in(&content).len();
        while at < end {
            let stop = breaks.peek().map_or(end, |&(next, _)| next.min(end));
            pieces.push(match &content {
                Content::Words(_, style) => {
                    Content::Words(whole[at..stop].replace('\n', ""), style.clone())
                }
                formula => formula.clone(),
            });
            at = stop;
            if let Some((_, kind)) = breaks.next_if(|&(next, _)| next == at) {
                words.push((
                    std::mem::take(&mut pieces),
                    kind == BreakOpportunity::Mandatory,
                ));
            }
        }
    }
    words
}

/// `measure` gives the width of words at `size`.
pub fn set(
    spans: &[Span],
    size: f32,
    limit: f32,
    measure: &mut dyn FnMut(&str, &Style) -> f32,
) -> Paragraph {
    let mut width_of = |content: &Content, trimmed: bool| match content {
        Content::Words(text, style) => measure(if trimmed { text.trim_end() } else { text }, style),
        Content::Formula(formula) => formula.width * size * FORMULA_SCALE,
    };
    let mut lines: Vec<Vec<Content>> = Vec::new();
    let (mut line, mut used) = (Vec::new(), 0.0);
    for (pieces, ends_line) in words(spans) {
        let inked: f32 = pieces.iter().map(|piece| width_of(piece, true)).sum();
        // What is wider than the line breaks at its spaces, and a long number anywhere.
        let letters = |piece: Content| match piece {
            Content::Words(text, style) => {
                let most = (limit / size) as usize;
                let short = |word: &str| {
                    if word.chars().count() <= most {
                        vec![word.to_owned()]
                    } else {
                        word.chars().map(String::from).collect()
                    }
                };
                text.split_inclusive(' ')
                    .flat_map(short)
                    .map(|part| vec![Content::Words(part, style.clone())])
                    .collect()
            }
            formula => vec![vec![formula]],
        };
        let units: Vec<Vec<Content>> = if inked > limit {
            pieces.into_iter().flat_map(letters).collect()
        } else {
            vec![pieces]
        };
        for unit in units {
            if used > 0.0
                && used + unit.iter().map(|piece| width_of(piece, true)).sum::<f32>() > limit
            {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            for piece in unit {
                used += width_of(&piece, false);
                match (line.last_mut(), piece) {
                    (Some(Content::Words(before, same)), Content::Words(text, style))
                        if *same == style =>
                    {
                        *before += &text
                    }
                    (_, piece) => line.push(piece),
                }
            }
        }
        if ends_line {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
    }

    let mut paragraph = Paragraph::default();
    for contents in lines {
        let (mut line, mut ascent, mut descent) = (Line::default(), ASCENT, DESCENT);
        let count = contents.len();
        for (index, content) in contents.into_iter().enumerate() {
            if let Content::Formula(formula) = &content {
                ascent = ascent.max(formula.ascent * FORMULA_SCALE + 0.15);
                descent = descent.max(formula.descent * FORMULA_SCALE + 0.1);
            }
            let width = width_of(&content, index + 1 == count);
            line.runs.push(Run {
                x: line.width,
                width,
                content,
            });
            line.width += width;
        }
        line.baseline = paragraph.height + ascent * size;
        paragraph.height = line.baseline + descent * size;
        paragraph.width = paragraph.width.max(line.width);
        paragraph.lines.push(line);
    }
    paragraph
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, limit: f32) -> Vec<String> {
        let spans = [Span::Words(text.to_owned(), Style::default())];
        let paragraph = set(&spans, 1.0, limit, &mut |text, _| {
            text.chars().count() as f32
        });
        let text = |line: &Line| match &line.runs[0].content {
            Content::Words(text, _) => text.trim_end().to_owned(),
            Content::Formula(_) => unreachable!(),
        };
        paragraph.lines.iter().map(text).collect()
    }

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        assert_eq!(
            lines("take the last stone", 9.0),
            ["take the", "last", "stone"]
        );
        assert_eq!(lines("先手必胜。后手", 4.0), ["先手必", "胜。后手"]);
        assert_eq!(lines("1234567", 3.0), ["123", "456", "7"]);
    }
}
