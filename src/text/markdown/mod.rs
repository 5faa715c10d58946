//! Markdown reduced to the blocks and spans that a lesson can show.

mod doubts;
mod prepare;
mod stars;
#[cfg(test)]
mod tests;

pub use doubts::doubts;
use prepare::{prepare, restore};
use pulldown_cmark::{Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::tex;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// The glossary entry that the span links to.
    pub term: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String, Style),
    Formula(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Paragraph {
        spans: Vec<Span>,
        bullet: Option<String>,
        indent: usize,
        quoted: bool,
        heading: bool,
    },
    Formula(String),
    Code(String),
    Table(Vec<Vec<Vec<Span>>>),
}

impl Block {
    pub fn spans(&self) -> Vec<&Span> {
        match self {
            Self::Paragraph { spans, .. } => spans.iter().collect(),
            Self::Table(rows) => rows.iter().flatten().flatten().collect(),
            Self::Formula(_) | Self::Code(_) => Vec::new(),
        }
    }
}

/// Removes the indentation that a text picks up from the file around it.
pub fn dedent(text: &str) -> String {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = text
        .lines()
        .skip(1)
        .filter(|line| !line.trim().is_empty())
        .map(margin)
        .min()
        .unwrap_or(0);
    let lines: Vec<_> = text
        .lines()
        .map(|line| &line[margin(line).min(common)..])
        .collect();
    lines.join("\n").trim_matches('\n').trim_end().to_owned()
}

/// Markdown that shows `text` as it stands.
pub fn escape(text: &str) -> String {
    let special = |character: char| r"\`*_[]<>$&#|~!+-.)=".contains(character);
    let harmless = |at: usize, character: char| match character {
        '.' | ')' => at == 0 || !text[..at].bytes().all(|byte| byte.is_ascii_digit()),
        '+' | '-' | '=' | '!' => at > 0 && !text[..at].ends_with('\n'),
        _ => false,
    };
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        if special(character) && !harmless(at, character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// As `escape`, but what is clearly a formula stays one.
pub fn escape_around_formulas(text: &str) -> String {
    let mut escaped = String::new();
    let mut done = 0;
    for formula in prepare::formulas(text)
        .into_iter()
        .filter(|formula| formula.is_clear(text))
    {
        escaped += &escape(&text[done..formula.whole.start]);
        escaped += &text[formula.whole.clone()];
        done = formula.whole.end;
    }
    escaped + escape(&text[done..]).as_str()
}

#[derive(Default)]
struct Builder {
    blocks: Vec<Block>,
    spans: Vec<Span>,
    style: Style,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    bullet: Option<String>,
    quotes: usize,
    heading: bool,
    fenced: bool,
    rows: Vec<Vec<Vec<Span>>>,
}

impl Builder {
    fn words(&mut self, text: &str, style: Style) {
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(Span::Words(before, same)) if *same == style => before.push_str(text),
            _ => self.spans.push(Span::Words(text.to_owned(), style)),
        }
    }

    fn close_paragraph(&mut self) {
        let spans = std::mem::take(&mut self.spans);
        if spans
            .iter()
            .any(|span| !matches!(span, Span::Words(text, _) if text.trim().is_empty()))
        {
            let (bullet, indent) = (self.bullet.take(), self.lists.len());
            self.blocks.push(Block::Paragraph {
                spans,
                bullet,
                indent,
                quoted: self.quotes > 0,
                heading: self.heading,
            });
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Link { dest_url, .. } => {
                self.style.term = dest_url.strip_prefix('#').map(str::to_owned)
            }
            Tag::Heading { .. } => (self.heading, self.style.bold) = (true, true),
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::CodeBlock(kind) => self.fenced = kind.is_fenced(),
            Tag::List(first) => {
                self.close_paragraph();
                self.lists.push(first);
            }
            Tag::Item => {
                self.bullet = Some(match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "•".to_owned(),
                });
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style.bold = self.heading,
            TagEnd::Emphasis => self.style.italic = false,
            TagEnd::Link => self.style.term = None,
            TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock | TagEnd::Heading(_) => {
                self.close_paragraph();
                (self.heading, self.style.bold) = (false, false);
            }
            TagEnd::BlockQuote(_) => self.quotes = self.quotes.saturating_sub(1),
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::CodeBlock => {
                match self.spans.pop() {
                    Some(Span::Words(code, _)) if self.fenced => {
                        self.blocks.push(Block::Code(code.trim_end().to_owned()))
                    }
                    // Indentation in a lesson file is layout, never code.
                    Some(Span::Words(text, _)) => self.blocks.extend(parse(
                        &text
                            .lines()
                            .map(str::trim_start)
                            .collect::<Vec<_>>()
                            .join("\n"),
                    )),
                    _ => {}
                }
            }
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(std::mem::take(&mut self.spans));
                }
            }
            TagEnd::Table => self
                .blocks
                .push(Block::Table(std::mem::take(&mut self.rows))),
            _ => {}
        }
    }
}

fn events(prepared: &str) -> OffsetIter<'_> {
    Parser::new_ext(prepared, Options::ENABLE_MATH | Options::ENABLE_TABLES).into_offset_iter()
}

pub fn parse(source: &str) -> Vec<Block> {
    let prepared = prepare(source);
    let mut builder = Builder::default();
    for (event, range) in events(&prepared) {
        let style = builder.style.clone();
        match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if stars::are_values(&prepared, range.clone()) =>
            {
                builder.words("*", style)
            }
            Event::Start(tag) => builder.start(tag),
            Event::End(tag) => builder.end(tag),
            // HTML is not interpreted: `<b>` stays as it was typed.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                builder.words(&restore(&text), style)
            }
            Event::Code(text) => builder.words(
                &restore(&text),
                Style {
                    code: true,
                    ..style
                },
            ),
            Event::DisplayMath(tex) if builder.rows.is_empty() => {
                builder.close_paragraph();
                builder.blocks.push(Block::Formula(restore(&tex)));
            }
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                builder.spans.push(Span::Formula(restore(&tex)))
            }
            Event::SoftBreak => {
                let chinese = |text: &str| text.ends_with(|last: char| last >= '\u{3000}');
                if !matches!(builder.spans.last(), Some(Span::Words(text, _)) if chinese(text)) {
                    builder.words(" ", style);
                }
            }
            Event::HardBreak => builder.words("\n", style),
            _ => {}
        }
    }
    builder.blocks
}

/// The words alone, for screen readers and for places with no room for typesetting.
pub fn plain(source: &str) -> String {
    let text = |span: &Span| match span {
        Span::Words(text, _) => text.clone(),
        Span::Formula(source) => tex::with_symbols(source),
    };
    let paragraph = |block: &Block| match block {
        Block::Code(text) => text.clone(),
        Block::Formula(source) => tex::with_symbols(source),
        Block::Table(_) => block
            .spans()
            .into_iter()
            .map(text)
            .collect::<Vec<_>>()
            .join(" "),
        Block::Paragraph { .. } => block.spans().into_iter().map(text).collect(),
    };
    parse(source)
        .iter()
        .map(paragraph)
        .collect::<Vec<_>>()
        .join("\n")
}
