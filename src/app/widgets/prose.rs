//! Wrapped text: the engine's plain sentences, and Markdown with mathematics.

use std::sync::Arc;

use egui::{
    FontId, Id, Painter, Pos2, Rect, Role, Sense, Stroke, TextFormat, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::paint;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::{Item, Page};
use crate::app::sizes::text;
use crate::app::{style, widgets};
use crate::figure::Ink;
use crate::lesson::{Prose, Text};
use crate::text::markdown::{self, MarkdownBlock, Span, SpanStyle};
use crate::text::paragraph::{self, FORMULA_SCALE, Paragraph, RunContent};
use crate::text::{Msg, msg, tex};

/// Text that is yet to be laid out.
#[derive(Clone)]
pub struct Words {
    source: String,
    is_markdown: bool,
    size: f32,
    bold: bool,
    centred: bool,
    ink: Ink,
}

fn font(style: &SpanStyle, size: f32) -> FontId {
    if style.code {
        FontId::monospace(size * 0.9)
    } else {
        style::font(size, style.bold)
    }
}

impl Words {
    pub fn plain(source: String) -> Self {
        Self {
            source,
            is_markdown: false,
            size: text::BODY,
            bold: false,
            centred: false,
            ink: Ink::Text,
        }
    }

    pub fn of(cx: &Cx, message: &Msg) -> Self {
        Self::plain(cx.say(message))
    }

    pub fn text(cx: &Cx, text: &Text) -> Self {
        Self {
            is_markdown: true,
            ..Self::plain(text.say(cx.lang).to_owned())
        }
    }

    pub fn formula(tex: &str) -> Self {
        Self {
            is_markdown: true,
            ..Self::plain(format!("${tex}$"))
        }
    }

    pub fn prose(cx: &Cx, prose: &Prose) -> Self {
        match prose {
            Prose::Author(text) => Self::text(cx, text),
            Prose::Engine(message) => Self::of(cx, message),
        }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self {
            centred: true,
            ..self
        }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Small and quiet.
    pub fn aside(self) -> Self {
        self.size(text::SMALL).ink(Ink::Muted)
    }

    pub fn lay(&self, ui: &Ui, cx: &mut Cx, width: f32) -> Arc<Page> {
        let width = width.floor().max(20.0);
        let key = Id::unique((
            &self.source,
            self.is_markdown,
            self.bold,
            self.centred,
            self.ink,
            [self.size, width, ui.pixels_per_point()].map(f32::to_bits),
        ));
        if cx.pages.0.len() > 600 {
            cx.pages.0.clear();
        }
        cx.pages
            .0
            .entry(key)
            .or_insert_with(|| Arc::new(self.set(ui.painter(), width)))
            .clone()
    }

    /// At the largest size, down to the size of prose, at which it fits `room`.
    pub fn fit(&self, ui: &Ui, cx: &mut Cx, room: Vec2) -> Arc<Page> {
        let page = self.lay(ui, cx, room.x);
        if page.size.y <= room.y || self.size <= text::SMALL {
            page
        } else {
            self.clone().size(self.size - 1.5).fit(ui, cx, room)
        }
    }

    /// Fills the width of `ui`, but never more than 70 characters to a line.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Rect {
        let page = self.lay(ui, cx, ui.available_width().min(self.size * 36.0));
        let rect = ui.allocate_space(page.size).1;
        page.show(ui, cx, rect.min);
        rect
    }

    fn set(&self, painter: &Painter, width: f32) -> Page {
        let plain = |text: &str, style| MarkdownBlock::Paragraph {
            spans: vec![Span::Words(text.to_owned(), style)],
            bullet: None,
            indent: 0,
            quoted: false,
            heading: false,
        };
        let (blocks, spoken) = match self.is_markdown {
            true => (
                markdown::parse(&self.source),
                markdown::plain_text(&self.source),
            ),
            false => (
                vec![plain(&self.source, SpanStyle::default())],
                self.source.clone(),
            ),
        };
        let mut page = Page {
            spoken,
            ink: Some(self.ink),
            ..Page::default()
        };
        let mut y = 0.0;
        for block in &blocks {
            let code = |text| {
                plain(
                    text,
                    SpanStyle {
                        code: true,
                        ..SpanStyle::default()
                    },
                )
            };
            let size = match block {
                MarkdownBlock::Formula(source) => match tex::typeset(source, true) {
                    Ok(formula) => {
                        let size = (self.size * FORMULA_SCALE).min(width / formula.width.max(0.1));
                        let (at, height) = (
                            vec2(
                                (width - formula.width * size) / 2.0,
                                y + (formula.ascent + 0.25) * size,
                            ),
                            formula.ascent + formula.descent + 0.5,
                        );
                        page.items.push((at, Item::Formula(formula, size)));
                        vec2(width, height * size)
                    }
                    Err(_) => self.paragraph(painter, &mut page, &code(source), y, width),
                },
                MarkdownBlock::Code(text) => {
                    self.paragraph(painter, &mut page, &code(text), y, width)
                }
                MarkdownBlock::Table(rows) => self.table(painter, &mut page, rows, y, width),
                paragraph => self.paragraph(painter, &mut page, paragraph, y, width),
            };
            page.size = vec2(page.size.x.max(size.x), y + size.y);
            y += size.y
                + self.size
                    * if matches!(block, MarkdownBlock::Paragraph { indent: 1.., .. }) {
                        0.3
                    } else {
                        0.55
                    };
        }
        page
    }

    fn lines(
        &self,
        painter: &Painter,
        spans: &[Span],
        bold: bool,
        size: f32,
        width: f32,
    ) -> Paragraph {
        let embolden = |span: &Span| match span.clone() {
            Span::Words(text, style) => Span::Words(
                text,
                SpanStyle {
                    bold: style.bold || bold || self.bold,
                    ..style
                },
            ),
            formula => formula,
        };
        let spans: Vec<_> = spans.iter().map(embolden).collect();
        paragraph::lay_out(&spans, size, width, &mut |text, style| {
            paint::width(painter, text, font(style, size))
        })
    }

    fn paragraph(
        &self,
        painter: &Painter,
        page: &mut Page,
        block: &MarkdownBlock,
        y: f32,
        width: f32,
    ) -> Vec2 {
        let MarkdownBlock::Paragraph {
            spans,
            bullet,
            indent,
            quoted,
            heading,
        } = block
        else {
            return Vec2::ZERO;
        };
        let (size, margin) = (
            self.size * if *heading { 1.15 } else { 1.0 },
            (self.size * (1.3 * *indent as f32 + f32::from(*quoted))).min(width / 2.0),
        );
        let mut lines = self.lines(painter, spans, false, size, width - margin);
        let (centred, widest) = (self.centred && margin == 0.0, lines.width);
        for line in lines.lines.iter_mut().filter(|_| centred) {
            // Code is centred as a block, which keeps its indentation.
            let own = if matches!(spans[..], [Span::Words(_, SpanStyle { code: true, .. })]) {
                widest
            } else {
                line.width
            };
            line.runs
                .iter_mut()
                .for_each(|run| run.x += (width - own) / 2.0);
        }
        if let Some(bullet) = bullet {
            let mark = self.lines(
                painter,
                &[Span::Words(bullet.clone(), SpanStyle::default())],
                false,
                size,
                width,
            );
            let drop = lines
                .lines
                .first()
                .zip(mark.lines.first())
                .map_or(0.0, |(line, mark)| line.baseline - mark.baseline);
            page.items.push((
                vec2(margin - mark.width - size * 0.4, y + drop),
                Item::Paragraph(mark, size),
            ));
        }
        if *quoted {
            page.items
                .push((vec2(0.0, y), Item::Rule(vec2(3.0, lines.height))));
        }
        let extent = vec2(
            if centred { width } else { margin + lines.width },
            lines.height,
        );
        page.items
            .push((vec2(margin, y), Item::Paragraph(lines, size)));
        extent
    }

    fn table(
        &self,
        painter: &Painter,
        page: &mut Page,
        rows: &[Vec<Vec<Span>>],
        top: f32,
        width: f32,
    ) -> Vec2 {
        let count = rows.iter().map(Vec::len).max().unwrap_or(1);
        let natural = |size: f32| -> Vec<f32> {
            let cell = |index: usize, row: &Vec<Vec<Span>>, column| {
                Some(
                    self.lines(
                        painter,
                        row.get::<usize>(column)?,
                        index == 0,
                        size,
                        f32::MAX,
                    )
                    .width,
                )
            };
            (0..count)
                .map(|column| {
                    rows.iter()
                        .enumerate()
                        .filter_map(|(index, row)| cell(index, row, column))
                        .fold(0.0, f32::max)
                        + 1.2 * size
                })
                .collect()
        };
        // A wide table shrinks before its cells wrap.
        let size = (self.size * width / natural(self.size).iter().sum::<f32>())
            .floor()
            .clamp(self.size.min(text::SMALL), self.size);
        let squeeze = (width / natural(size).iter().sum::<f32>()).min(1.0);
        let columns: Vec<_> = natural(size)
            .into_iter()
            .map(|column| column * squeeze)
            .collect();
        let total: f32 = columns.iter().sum();
        let (left, mut y) = (
            if self.centred {
                (width - total) / 2.0
            } else {
                0.0
            },
            top,
        );
        for (index, row) in rows.iter().enumerate() {
            let cells: Vec<_> = row
                .iter()
                .zip(&columns)
                .map(|(spans, column)| {
                    self.lines(painter, spans, index == 0, size, column - size * 0.4)
                })
                .collect();
            let (height, mut x) = (
                cells.iter().map(|cell| cell.height).fold(0.0, f32::max) + 0.3 * size,
                left,
            );
            for (cell, column) in cells.into_iter().zip(&columns) {
                page.items.push((
                    vec2(
                        x + (column - cell.width) / 2.0,
                        y + (height - cell.height) / 2.0,
                    ),
                    Item::Paragraph(cell, size),
                ));
                x += column;
            }
            y += height;
            page.items.push((
                vec2(left, y),
                Item::Rule(vec2(total, if index == 0 { 2.0 } else { 1.0 })),
            ));
        }
        vec2(if self.centred { width } else { total }, y - top + 2.0)
    }
}

impl Page {
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    /// Paints it, gives it to screen readers, and makes its terms open the glossary.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx, origin: Pos2) {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let label = ui.interact(Rect::from_min_size(origin, self.size), id, Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.spoken));
        for (index, (rect, words, term)) in
            self.paint(ui.painter(), cx, origin).into_iter().enumerate()
        {
            ui.painter().extend(egui::Shape::dotted_line(
                &[rect.left_bottom(), rect.right_bottom()],
                cx.colour(Ink::Muted),
                3.5,
                0.8,
            ));
            if widgets::touch(
                ui,
                cx,
                rect,
                id.with(index),
                Role::Link,
                &msg!("define", words),
            )
            .clicked()
            {
                cx.emit(Command::ShowGlossary(Some(term.to_owned())));
            }
        }
    }

    /// Returns where the glossary's terms stand.
    pub fn paint(&self, painter: &Painter, cx: &Cx, origin: Pos2) -> Vec<(Rect, &str, &str)> {
        let (colour, mut terms) = (cx.colour(self.ink.unwrap_or(Ink::Text)), Vec::new());
        for (offset, item) in &self.items {
            let corner = origin + *offset;
            match item {
                Item::Rule(size) => drop(painter.rect(
                    Rect::from_min_size(corner, *size),
                    0.0,
                    cx.colour(Ink::Line),
                    Stroke::NONE,
                    egui::StrokeKind::Inside,
                )),
                Item::Formula(formula, size) => {
                    paint::formula(painter, corner, formula, *size, colour)
                }
                Item::Paragraph(paragraph, size) => {
                    for (line, run) in paragraph
                        .lines
                        .iter()
                        .flat_map(|line| line.runs.iter().map(move |run| (line, run)))
                    {
                        let at = corner + vec2(run.x, line.baseline);
                        match &run.content {
                            RunContent::Formula(formula) => {
                                paint::formula(painter, at, formula, size * FORMULA_SCALE, colour)
                            }
                            RunContent::Words(text, style) => {
                                paint::on_baseline(
                                    painter,
                                    at,
                                    text,
                                    TextFormat {
                                        italics: style.italic,
                                        ..TextFormat::simple(font(style, *size), colour)
                                    },
                                );
                                let rect = Rect::from_min_max(
                                    pos2(at.x, at.y - size),
                                    pos2(at.x + run.width, at.y + size * 0.28),
                                );
                                terms.extend(
                                    style.term.as_deref().map(|term| (rect, text.trim(), term)),
                                );
                            }
                        }
                    }
                }
            }
        }
        terms
    }
}
