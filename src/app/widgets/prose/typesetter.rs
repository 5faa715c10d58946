//! Laying out the blocks of a text, one under another.

use egui::{Painter, Vec2, vec2};

use super::{Words, span_font};
use crate::app::page::{Page, PageItem, PlacedItem};
use crate::app::widgets::paint;
use crate::text::markdown::{self, MarkdownBlock, Span, SpanStyle};
use crate::text::paragraph::{self, FORMULA_SCALE, Paragraph};
use crate::text::tex;

// These lengths are in ems.
const GAP_AFTER_BLOCK: f32 = 0.55;
const GAP_AFTER_LIST_ITEM: f32 = 0.3;
const GAP_AROUND_FORMULA: f32 = 0.25;
const GAP_AFTER_BULLET: f32 = 0.4;
/// What tight text takes from each line.
const TIGHTENING: f32 = 0.2;
const LIST_INDENT: f32 = 1.3;
const QUOTATION_INDENT: f32 = 1.0;
/// A formula is fitted as if it were at least this wide, so that an empty one has a finite size.
const NARROWEST_FORMULA: f32 = 0.1;

/// The size of a heading, as a share of that of the text.
const HEADING_SCALE: f32 = 1.15;
/// In points.
const QUOTATION_BAR_WIDTH: f32 = 3.0;

/// Lays out `words` in lines of at most `width`.
pub(super) fn set(words: &Words, painter: &Painter, width: f32) -> Page {
    let mut typesetter = Typesetter {
        words,
        painter,
        width,
        top: 0.0,
        items: Vec::new(),
    };
    let mut size = Vec2::ZERO;
    for block in &blocks_of(words) {
        let extent = typesetter.set_block(block);
        size = vec2(size.x.max(extent.x), typesetter.top + extent.y);
        typesetter.top += extent.y + words.size * gap_after(block);
    }
    let spoken = if words.is_markdown {
        markdown::plain_text(&words.source)
    } else {
        words.source.clone()
    };
    Page::new(typesetter.items, size, spoken, words.ink)
}

fn blocks_of(words: &Words) -> Vec<MarkdownBlock> {
    if words.is_markdown {
        return markdown::parse(&words.source);
    }
    vec![MarkdownBlock::Paragraph {
        spans: plain_spans(words),
        bullet: None,
        indent: 0,
        quoted: false,
        heading: false,
    }]
}

fn plain_spans(words: &Words) -> Vec<Span> {
    let span = |text: &str, bold| {
        let style = SpanStyle {
            bold,
            ..SpanStyle::default()
        };
        Span::Words(text.to_owned(), style)
    };
    match words.source.split_at_checked(words.lead_length) {
        Some((lead, rest)) if !lead.is_empty() => vec![span(lead, true), span(rest, false)],
        _ => vec![span(&words.source, false)],
    }
}

fn gap_after(block: &MarkdownBlock) -> f32 {
    match block {
        MarkdownBlock::Paragraph { indent: 1.., .. } => GAP_AFTER_LIST_ITEM,
        _ => GAP_AFTER_BLOCK,
    }
}

/// A page that is being filled. Each method that sets a block puts it at `top`, and returns its
/// extent from the left edge of the page.
pub(super) struct Typesetter<'a> {
    pub words: &'a Words,
    painter: &'a Painter,
    pub width: f32,
    /// How far down the page the block that is being set begins.
    pub top: f32,
    items: Vec<PlacedItem>,
}

/// What sets a paragraph apart from plain prose, which is the default.
#[derive(Default)]
struct ParagraphFormat<'a> {
    bullet: Option<&'a str>,
    /// How many lists it is inside.
    indent: usize,
    quoted: bool,
    heading: bool,
}

/// Whether spans are set as they are marked, or all in bold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SpanWeight {
    AsMarked,
    Bold,
}

impl Typesetter<'_> {
    pub(super) fn place(&mut self, offset: Vec2, item: PageItem) {
        self.items.push(PlacedItem { offset, item });
    }

    /// Breaks `spans` into lines of at most `width`, without placing them.
    pub(super) fn wrap(
        &self,
        spans: &[Span],
        weight: SpanWeight,
        font_size: f32,
        width: f32,
    ) -> Paragraph {
        let all_bold = weight == SpanWeight::Bold || self.words.bold;
        let mut spans = spans.to_vec();
        for span in &mut spans {
            if all_bold && let Span::Words(_, style) = span {
                style.bold = true;
            }
        }
        let mut paragraph = paragraph::lay_out(&spans, font_size, width, &mut |text, style| {
            paint::width(self.painter, text, span_font(style, font_size))
        });
        if self.words.tight {
            paragraph.close_up(TIGHTENING * font_size);
        }
        paragraph
    }

    fn set_block(&mut self, block: &MarkdownBlock) -> Vec2 {
        match block {
            MarkdownBlock::Paragraph {
                spans,
                bullet,
                indent,
                quoted,
                heading,
            } => {
                let format = ParagraphFormat {
                    bullet: bullet.as_deref(),
                    indent: *indent,
                    quoted: *quoted,
                    heading: *heading,
                };
                self.set_paragraph(spans, &format)
            }
            MarkdownBlock::Formula(source) => self.set_formula(source),
            MarkdownBlock::Code(code) => self.set_code(code),
            MarkdownBlock::Table(rows) => self.set_table(rows),
        }
    }

    /// A formula is centred, and shrinks to fit. One that cannot be typeset is shown as its source.
    fn set_formula(&mut self, source: &str) -> Vec2 {
        let Ok(formula) = tex::typeset(source, true) else {
            return self.set_code(source);
        };
        let fitting_size = self.width / formula.width.max(NARROWEST_FORMULA);
        let font_size = (self.words.size * FORMULA_SCALE).min(fitting_size);
        let left = (self.width - formula.width * font_size) / 2.0;
        let baseline = self.top + (formula.ascent + GAP_AROUND_FORMULA) * font_size;
        let height = (formula.ascent + formula.descent + 2.0 * GAP_AROUND_FORMULA) * font_size;
        let item = PageItem::Formula { formula, font_size };
        self.place(vec2(left, baseline), item);
        vec2(self.width, height)
    }

    fn set_code(&mut self, code: &str) -> Vec2 {
        let style = SpanStyle {
            code: true,
            ..SpanStyle::default()
        };
        let spans = [Span::Words(code.to_owned(), style)];
        self.set_paragraph(&spans, &ParagraphFormat::default())
    }

    fn set_paragraph(&mut self, spans: &[Span], format: &ParagraphFormat) -> Vec2 {
        let scale = if format.heading { HEADING_SCALE } else { 1.0 };
        let font_size = self.words.size * scale;
        let margin = self.margin(format);
        let mut paragraph = self.wrap(spans, SpanWeight::AsMarked, font_size, self.width - margin);
        let mut extent = vec2(margin + paragraph.width, paragraph.height);
        if self.words.centred && margin == 0.0 {
            centre(&mut paragraph, spans, self.width);
            extent.x = self.width;
        }
        if let Some(bullet) = format.bullet {
            self.place_bullet(bullet, &paragraph, margin, font_size);
        }
        if format.quoted {
            let size = vec2(QUOTATION_BAR_WIDTH, paragraph.height);
            self.place(vec2(0.0, self.top), PageItem::Rule { size });
        }
        let item = PageItem::Paragraph {
            paragraph,
            font_size,
        };
        self.place(vec2(margin, self.top), item);
        extent
    }

    /// However deeply a paragraph is nested, it keeps half of the width.
    fn margin(&self, format: &ParagraphFormat) -> f32 {
        let quotation = if format.quoted { QUOTATION_INDENT } else { 0.0 };
        let ems = LIST_INDENT * format.indent as f32 + quotation;
        (self.words.size * ems).min(self.width / 2.0)
    }

    /// Puts a bullet in the margin, on the baseline of the first line of `paragraph`.
    fn place_bullet(&mut self, bullet: &str, paragraph: &Paragraph, margin: f32, font_size: f32) {
        let spans = [Span::Words(bullet.to_owned(), SpanStyle::default())];
        let mark = self.wrap(&spans, SpanWeight::AsMarked, font_size, self.width);
        let lowering = match (paragraph.lines.first(), mark.lines.first()) {
            (Some(line), Some(mark_line)) => line.baseline - mark_line.baseline,
            _ => 0.0,
        };
        let left = margin - mark.width - font_size * GAP_AFTER_BULLET;
        let item = PageItem::Paragraph {
            paragraph: mark,
            font_size,
        };
        self.place(vec2(left, self.top + lowering), item);
    }
}

/// Moves each line of `paragraph`, which was made from `spans`, to the middle of `width`.
fn centre(paragraph: &mut Paragraph, spans: &[Span], width: f32) {
    // Code is centred as a block, which keeps its indentation.
    let is_code = matches!(spans, [Span::Words(_, SpanStyle { code: true, .. })]);
    let widest = paragraph.width;
    for line in &mut paragraph.lines {
        let own_width = if is_code { widest } else { line.width };
        for run in &mut line.runs {
            run.x += (width - own_width) / 2.0;
        }
    }
}
