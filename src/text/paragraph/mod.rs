//! Breaking spans into lines that share baselines.
//!
//! The spans are cut into words, the lines are filled with as many words as fit, and then each
//! line is given its place. An equation or a value counts as one word. Lengths are in the unit of
//! the font size, from the top left corner.

mod joints;
#[cfg(test)]
mod tests;
mod words;

use super::markdown::{Span, SpanStyle};
use super::tex::Formula;
use joints::Joint;
use words::{Fragment, split_into_characters, split_into_fragments};

/// KaTeX's letters are smaller than Noto's at the same size.
pub const FORMULA_SCALE: f32 = 1.12;
/// In ems: the least that a line reaches above its baseline.
const ASCENT: f32 = 1.14;
/// In ems: the least that a line reaches below its baseline.
const DESCENT: f32 = 0.42;
/// In ems.
const GAP_ABOVE_FORMULA: f32 = 0.15;
/// In ems.
const GAP_BELOW_FORMULA: f32 = 0.1;

/// Words in one style, or one typeset formula.
#[derive(Clone, Debug)]
pub enum RunContent {
    Words(String, SpanStyle),
    Formula(Formula),
}

/// A stretch of a line that is drawn in one piece.
#[derive(Clone, Debug)]
pub struct TextRun {
    /// The distance from the start of the line.
    pub x: f32,
    pub width: f32,
    pub content: RunContent,
}

/// Runs from left to right, on one baseline.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub runs: Vec<TextRun>,
    /// The distance from the top of the paragraph.
    pub baseline: f32,
    /// Spaces at the end do not count.
    pub width: f32,
}

/// Lines from top to bottom, and the size of the box around them.
#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub lines: Vec<Line>,
    pub width: f32,
    pub height: f32,
}

/// Sets `spans` at the font size `size`, in lines that are at most `limit` wide unless a formula
/// or a single character is wider. `measure` gives the width of words at that size.
pub fn lay_out(
    spans: &[Span],
    size: f32,
    limit: f32,
    measure: &mut dyn FnMut(&str, &SpanStyle) -> f32,
) -> Paragraph {
    let mut metrics = TextMetrics { size, measure };
    let mut paragraph = Paragraph::default();
    for contents in fill_lines(spans, limit, &mut metrics) {
        paragraph.push_line(contents, &mut metrics);
    }
    paragraph
}

/// Measures words and formulas at one font size.
struct TextMetrics<'a> {
    size: f32,
    measure: &'a mut dyn FnMut(&str, &SpanStyle) -> f32,
}

impl TextMetrics<'_> {
    fn width(&mut self, content: &RunContent) -> f32 {
        match content {
            RunContent::Words(text, style) => (self.measure)(text, style),
            RunContent::Formula(formula) => formula.width * self.size * FORMULA_SCALE,
        }
    }

    /// The width without any spaces at the end, which may hang over the end of a line.
    fn trimmed_width(&mut self, content: &RunContent) -> f32 {
        match content {
            RunContent::Words(text, style) => (self.measure)(text.trim_end(), style),
            RunContent::Formula(_) => self.width(content),
        }
    }

    /// The width of `pieces` side by side, without any spaces at the end of the last.
    fn total_trimmed_width(&mut self, pieces: &[RunContent]) -> f32 {
        let Some((last, others)) = pieces.split_last() else {
            return 0.0;
        };
        let before_last: f32 = others.iter().map(|piece| self.width(piece)).sum();
        before_last + self.trimmed_width(last)
    }
}

/// The contents of each line.
fn fill_lines(spans: &[Span], limit: f32, metrics: &mut TextMetrics<'_>) -> Vec<Vec<RunContent>> {
    let mut filler = LineFiller {
        limit,
        finished: Vec::new(),
        line: Vec::new(),
        used: 0.0,
    };
    let fragments = split_into_fragments(spans);
    for word in fragments.split_inclusive(|fragment| fragment.joint <= Joint::Free) {
        filler.add(word, metrics);
        // The end of the text is a mandatory break too, so no line is left unfinished.
        if word.last().is_some_and(|last| last.joint == Joint::LineEnd) {
            filler.end_line();
        }
    }
    filler.finished
}

/// Adds `piece` to `runs`. Neighbouring words in the same style become one run.
fn append(runs: &mut Vec<RunContent>, piece: RunContent) {
    if let RunContent::Words(text, style) = &piece
        && let Some(RunContent::Words(last_text, last_style)) = runs.last_mut()
        && *last_style == *style
    {
        last_text.push_str(text);
        return;
    }
    runs.push(piece);
}

fn joined<'a>(pieces: impl IntoIterator<Item = &'a RunContent>) -> Vec<RunContent> {
    let mut runs = Vec::new();
    for piece in pieces {
        append(&mut runs, piece.clone());
    }
    runs
}

/// Lines that are being filled, each as far as it goes.
struct LineFiller {
    limit: f32,
    finished: Vec<Vec<RunContent>>,
    line: Vec<RunContent>,
    /// The width of `line`.
    used: f32,
}

impl LineFiller {
    /// Keeps `fragments` on one line. If no line could hold them, they are parted at their loosest
    /// joints, and each part is added likewise.
    fn add(&mut self, fragments: &[Fragment], metrics: &mut TextMetrics<'_>) {
        let pieces = joined(fragments.iter().flat_map(|fragment| &fragment.pieces));
        if metrics.total_trimmed_width(&pieces) <= self.limit {
            self.add_unbroken(pieces, metrics);
            return;
        }
        let inner = fragments.iter().rev().skip(1);
        let Some(loosest) = inner.map(|fragment| fragment.joint).min() else {
            for cluster in split_into_characters(&pieces) {
                self.add_unbroken(joined(&cluster), metrics);
            }
            return;
        };
        for part in fragments.split_inclusive(|fragment| fragment.joint == loosest) {
            self.add(part, metrics);
        }
    }

    /// Puts all of `pieces` on this line, or on the next if they do not fit.
    fn add_unbroken(&mut self, pieces: Vec<RunContent>, metrics: &mut TextMetrics<'_>) {
        if self.used > 0.0 && self.used + metrics.total_trimmed_width(&pieces) > self.limit {
            self.end_line();
        }
        for piece in pieces {
            self.used += metrics.width(&piece);
            append(&mut self.line, piece);
        }
    }

    fn end_line(&mut self) {
        self.finished.push(std::mem::take(&mut self.line));
        self.used = 0.0;
    }
}

impl Paragraph {
    /// Takes `height` from each line, half above it and half below.
    pub fn close_up(&mut self, height: f32) {
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.baseline -= height * (index as f32 + 0.5);
        }
        self.height -= height * self.lines.len() as f32;
    }

    /// Adds a line at the bottom, tall enough for its formulas.
    fn push_line(&mut self, contents: Vec<RunContent>, metrics: &mut TextMetrics<'_>) {
        let mut line = Line::default();
        let mut ascent = ASCENT;
        let mut descent = DESCENT;
        let count = contents.len();
        for (index, content) in contents.into_iter().enumerate() {
            if let RunContent::Formula(formula) = &content {
                ascent = ascent.max(formula.ascent * FORMULA_SCALE + GAP_ABOVE_FORMULA);
                descent = descent.max(formula.descent * FORMULA_SCALE + GAP_BELOW_FORMULA);
            }
            let is_last = index + 1 == count;
            let width = if is_last {
                metrics.trimmed_width(&content)
            } else {
                metrics.width(&content)
            };
            let x = line.width;
            line.runs.push(TextRun { x, width, content });
            line.width += width;
        }
        line.baseline = self.height + ascent * metrics.size;
        self.height = line.baseline + descent * metrics.size;
        self.width = self.width.max(line.width);
        self.lines.push(line);
    }
}
