//! Painting a page, and linking its terms to the glossary.

use egui::{
    Color32, Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, TextFormat, Ui,
    WidgetInfo, pos2, vec2,
};

use super::span_font;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::page::{Page, PageItem};
use crate::app::widgets::{self, paint};
use crate::figure::Ink;
use crate::text::msg;
use crate::text::paragraph::{FORMULA_SCALE, Paragraph, RunContent, TextRun};

/// In ems: how far below the baseline a term is underlined.
const UNDERLINE_DEPTH: f32 = 0.28;
const DOT_SPACING: f32 = 3.5;
const DOT_RADIUS: f32 = 0.8;

/// Words on the screen that lead to the glossary.
struct TermLink<'a> {
    rect: Rect,
    words: &'a str,
    /// The id of the entry.
    term: &'a str,
}

impl Page {
    /// Shows it as the next thing in `ui`. Returns where it is.
    pub fn place(&self, ui: &mut Ui, cx: &mut Cx) -> Rect {
        let (_, rect) = ui.allocate_space(self.size);
        self.show(ui, cx, rect.min);
        rect
    }

    /// Paints it, gives it to screen readers, and makes its terms open the glossary. It takes no
    /// room in `ui`.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx, origin: Pos2) {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let label = ui.interact(Rect::from_min_size(origin, self.size), id, Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.spoken()));
        self.paint(ui.painter(), cx, origin);
        for (index, link) in self.links(origin).iter().enumerate() {
            link.show(ui, cx, id.with(index));
        }
    }

    /// Only paints it, with its top left corner at `origin`.
    pub fn paint(&self, painter: &Painter, cx: &Cx, origin: Pos2) {
        let colour = cx.colour(self.ink());
        for placed in self.items() {
            let at = origin + placed.offset;
            match &placed.item {
                PageItem::Rule { size } => {
                    let rect = Rect::from_min_size(at, *size);
                    let fill = cx.colour(Ink::Line);
                    painter.rect(rect, 0.0, fill, Stroke::NONE, StrokeKind::Inside);
                }
                PageItem::Formula { formula, font_size } => {
                    paint::formula(painter, at, formula, *font_size, colour);
                }
                PageItem::Paragraph {
                    paragraph,
                    font_size,
                } => {
                    paint_paragraph(painter, at, paragraph, *font_size, colour);
                }
            }
        }
    }

    fn links(&self, origin: Pos2) -> Vec<TermLink<'_>> {
        let mut links = Vec::new();
        for placed in self.items() {
            let PageItem::Paragraph {
                paragraph,
                font_size,
            } = &placed.item
            else {
                continue;
            };
            let runs = placed_runs(paragraph, origin + placed.offset);
            links.extend(runs.filter_map(|(at, run)| TermLink::of(run, at, *font_size)));
        }
        links
    }
}

impl<'a> TermLink<'a> {
    /// `None` if the run, whose baseline begins at `at`, is not a term.
    fn of(run: &'a TextRun, at: Pos2, font_size: f32) -> Option<Self> {
        let RunContent::Words(words, style) = &run.content else {
            return None;
        };
        let term = style.term.as_deref()?;
        let top_left = pos2(at.x, at.y - font_size);
        let bottom_right = pos2(at.x + run.width, at.y + font_size * UNDERLINE_DEPTH);
        Some(Self {
            rect: Rect::from_min_max(top_left, bottom_right),
            words: words.trim(),
            term,
        })
    }

    fn show(&self, ui: &Ui, cx: &mut Cx, id: Id) {
        let underline = [self.rect.left_bottom(), self.rect.right_bottom()];
        let dots = Shape::dotted_line(&underline, cx.colour(Ink::Muted), DOT_SPACING, DOT_RADIUS);
        ui.painter().extend(dots);
        let name = msg!("define", words = self.words);
        if widgets::clickable(ui, cx, self.rect, id, Role::Link, &name).clicked() {
            cx.emit(Command::ShowGlossary(Some(self.term.to_owned())));
        }
    }
}

fn paint_paragraph(
    painter: &Painter,
    corner: Pos2,
    paragraph: &Paragraph,
    font_size: f32,
    colour: Color32,
) {
    for (at, run) in placed_runs(paragraph, corner) {
        match &run.content {
            RunContent::Formula(formula) => {
                paint::formula(painter, at, formula, font_size * FORMULA_SCALE, colour);
            }
            RunContent::Words(words, style) => {
                let format = TextFormat {
                    italics: style.italic,
                    ..TextFormat::simple(span_font(style, font_size), colour)
                };
                paint::on_baseline(painter, at, words, format);
            }
        }
    }
}

/// Each run of a paragraph whose top left is at `corner`, with the left end of its baseline.
fn placed_runs(paragraph: &Paragraph, corner: Pos2) -> impl Iterator<Item = (Pos2, &TextRun)> {
    paragraph.lines.iter().flat_map(move |line| {
        line.runs
            .iter()
            .map(move |run| (corner + vec2(run.x, line.baseline), run))
    })
}
