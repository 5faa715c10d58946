//! Gathering the parser's events into blocks.

use std::mem::take;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::indentation::flush_left;
use super::prepare::{events, prepare, restore};
use super::{MarkdownBlock, Span, SpanStyle, stars};

/// Chinese punctuation starts here, and the ideographs and full-width forms come later.
const FIRST_CHINESE: char = '\u{3000}';

/// The blocks of `source`, in order. Every text is valid.
pub fn parse(source: &str) -> Vec<MarkdownBlock> {
    let prepared = prepare(source);
    let mut builder = BlockBuilder::default();
    for (event, range) in events(&prepared) {
        let is_italic_mark = matches!(
            event,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
        );
        if is_italic_mark && stars::are_values(&prepared, range) {
            builder.push_words("*");
        } else {
            builder.push_event(event);
        }
    }
    builder.blocks
}

/// The finished blocks, and the state of the one that is being read.
#[derive(Default)]
struct BlockBuilder {
    blocks: Vec<MarkdownBlock>,
    /// The spans of the open paragraph, cell or block of code.
    spans: Vec<Span>,
    /// The style of the next words.
    style: SpanStyle,
    /// The next number of each open list, or `None` for a list with bullets.
    lists: Vec<Option<u64>>,
    /// What the next paragraph starts with.
    bullet: Option<String>,
    open_quotations: usize,
    in_heading: bool,
    /// Whether the latest block of code is fenced, and not merely indented.
    is_code_fenced: bool,
    /// The rows of the open table. There are none outside a table.
    rows: Vec<Vec<Vec<Span>>>,
}

impl BlockBuilder {
    fn push_event(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            // HTML is not interpreted: `<b>` stays as it was typed.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.push_words(&restore(&text));
            }
            Event::Code(text) => {
                let style = self.style.clone().into_code();
                self.push_styled(&restore(&text), style);
            }
            // A cell holds only spans, so there a displayed formula is set among the words.
            Event::DisplayMath(source) if self.rows.is_empty() => {
                self.close_paragraph();
                self.blocks.push(MarkdownBlock::Formula(restore(&source)));
            }
            Event::InlineMath(source) | Event::DisplayMath(source) => {
                self.spans.push(Span::Formula(restore(&source)));
            }
            // Chinese has no spaces, even where the author's line ended.
            Event::SoftBreak if !self.ends_in_chinese() => self.push_words(" "),
            Event::HardBreak => self.push_words("\n"),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Link { dest_url, .. } => {
                self.style.term = dest_url.strip_prefix('#').map(str::to_owned);
            }
            Tag::Heading { .. } => {
                self.in_heading = true;
                self.style.bold = true;
            }
            Tag::BlockQuote(_) => self.open_quotations += 1,
            Tag::CodeBlock(kind) => self.is_code_fenced = kind.is_fenced(),
            Tag::List(first_number) => {
                self.close_paragraph();
                self.lists.push(first_number);
            }
            Tag::Item => self.start_item(),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            // A heading is bold throughout.
            TagEnd::Strong => self.style.bold = self.in_heading,
            TagEnd::Emphasis => self.style.italic = false,
            TagEnd::Link => self.style.term = None,
            TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock | TagEnd::Heading(_) => {
                self.close_paragraph();
                self.in_heading = false;
                self.style.bold = false;
            }
            TagEnd::BlockQuote(_) => self.open_quotations = self.open_quotations.saturating_sub(1),
            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::CodeBlock => self.close_code(),
            TagEnd::TableCell => self.close_cell(),
            TagEnd::Table => self.blocks.push(MarkdownBlock::Table(take(&mut self.rows))),
            _ => {}
        }
    }

    fn push_words(&mut self, text: &str) {
        let style = self.style.clone();
        self.push_styled(text, style);
    }

    /// Neighbouring words in the same style become one span.
    fn push_styled(&mut self, text: &str, style: SpanStyle) {
        if text.is_empty() {
            return;
        }
        match self.spans.last_mut() {
            Some(Span::Words(last_text, last_style)) if *last_style == style => {
                last_text.push_str(text);
            }
            _ => self.spans.push(Span::Words(text.to_owned(), style)),
        }
    }

    fn ends_in_chinese(&self) -> bool {
        match self.spans.last() {
            Some(Span::Words(text, _)) => text.ends_with(|last: char| last >= FIRST_CHINESE),
            _ => false,
        }
    }

    fn start_item(&mut self) {
        if let Some(Some(number)) = self.lists.last_mut() {
            self.bullet = Some(format!("{number}."));
            *number += 1;
        } else {
            self.bullet = Some("•".to_owned());
        }
    }

    /// A blank paragraph is dropped, and leaves its bullet to the next.
    fn close_paragraph(&mut self) {
        let spans = take(&mut self.spans);
        if spans.iter().all(is_blank) {
            return;
        }
        self.blocks.push(MarkdownBlock::Paragraph {
            spans,
            bullet: self.bullet.take(),
            indent: self.lists.len(),
            quoted: self.open_quotations > 0,
            heading: self.in_heading,
        });
    }

    fn close_code(&mut self) {
        let Some(Span::Words(text, _)) = self.spans.pop() else {
            return;
        };
        if self.is_code_fenced {
            self.blocks
                .push(MarkdownBlock::Code(text.trim_end().to_owned()));
        } else {
            // Indentation in a lesson file is layout, never code.
            self.blocks.extend(parse(&flush_left(&text)));
        }
    }

    fn close_cell(&mut self) {
        if let Some(row) = self.rows.last_mut() {
            row.push(take(&mut self.spans));
        }
    }
}

fn is_blank(span: &Span) -> bool {
    matches!(span, Span::Words(text, _) if text.trim().is_empty())
}
