//! Text set as a figure.

use emath::{Align, pos2, vec2};

use crate::figure::{Figure, HALF_DIGIT, Ink, Shape};
use crate::text::markdown::{Span, SpanStyle};
use crate::text::paragraph::{self, RunContent};
use crate::text::{Lang, Msg, fonts};

/// Sets wrapped text in one style. Lengths are in the units of the figure that is to hold it.
#[derive(Clone, Copy)]
pub struct TextSetter {
    pub lang: Lang,
    /// The height of an em.
    pub size: f32,
    /// Where lines are wrapped.
    pub width: f32,
    bold: bool,
    ink: Ink,
}

impl TextSetter {
    pub fn new(lang: Lang, size: f32, width: f32) -> Self {
        Self {
            lang,
            size,
            width,
            bold: false,
            ink: Ink::Text,
        }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn muted(self) -> Self {
        Self {
            ink: Ink::Muted,
            ..self
        }
    }

    /// The figure is as large as the lines that `text` takes.
    pub fn set(self, text: &Msg) -> Figure {
        let spans = [Span::Words(text.say(self.lang), SpanStyle::default())];
        let layout = paragraph::lay_out(&spans, self.size, self.width, &mut |words, _| {
            fonts::width(words, self.bold) * self.size
        });
        let mut figure = Figure::sized(vec2(layout.width, layout.height));
        for line in &layout.lines {
            let middle = line.baseline - HALF_DIGIT * self.size;
            for run in &line.runs {
                let RunContent::Words(words, _) = &run.content else {
                    continue;
                };
                let shape = Shape::text(pos2(run.x, middle), self.size, words.trim_end(), self.ink)
                    .align(Align::Min);
                figure.add(if self.bold { shape.bold() } else { shape });
            }
        }
        figure
    }
}
