//! Text and explanations set as figures.

use emath::{Align, pos2, vec2};

use crate::explain::Analysis;
use crate::figure::{Emphasis, Figure, HALF_DIGIT, Ink, Shape};
use crate::math::Outcome;
use crate::play::Level;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::markdown::{Span, SpanStyle};
use crate::text::paragraph::{self, RunContent};
use crate::text::{Lang, Msg, fonts, msg};

/// Wrapped text of one size.
#[derive(Clone, Copy)]
pub struct Type {
    pub lang: Lang,
    pub size: f32,
    pub width: f32,
    pub bold: bool,
    pub ink: Ink,
}

impl Type {
    pub fn new(lang: Lang, size: f32, width: f32) -> Self {
        Self {
            lang,
            size,
            width,
            bold: false,
            ink: Ink::Text,
        }
    }

    pub fn set(self, text: &Msg) -> Figure {
        let spans = [Span::Words(text.say(self.lang), SpanStyle::default())];
        let lines = paragraph::lay_out(&spans, self.size, self.width, &mut |text, _| {
            fonts::width(text, self.bold) * self.size
        });
        let mut figure = Figure::sized(vec2(lines.width, lines.height));
        for (line, run) in lines
            .lines
            .iter()
            .flat_map(|line| line.runs.iter().map(move |run| (line, run)))
        {
            let RunContent::Words(words, _) = &run.content else {
                continue;
            };
            let shape = Shape::text(
                pos2(run.x, line.baseline - HALF_DIGIT * self.size),
                self.size,
                words.trim_end(),
                self.ink,
            )
            .align(Align::Min);
            figure.add(if self.bold { shape.bold() } else { shape });
        }
        figure
    }

    /// The verdict, and the numbered steps under it.
    pub fn explanation(self, analysis: &Analysis) -> Figure {
        let verdict = |outcome: Outcome| {
            msg!(
                "cli-verdict",
                verdict = outcome.verdict(),
                letter = outcome.letter()
            )
        };
        let value = analysis.value_shown().map(|value| msg!("value-is", value));
        let heading = Msg::Joined(
            [analysis
                .known()
                .map_or_else(|| msg!("why-unknown"), verdict)]
            .into_iter()
            .chain(value)
            .collect(),
        );
        let mut figure = Self { bold: true, ..self }.set(&heading);
        let more = Msg::Raw("…".to_owned());
        let item = |figure: &mut Figure, label: String, indent: f32, text| {
            let corner = pos2(indent * self.size, figure.size.y);
            figure.insert(
                corner - vec2(1.4 * self.size, 0.0),
                Self {
                    ink: Ink::Muted,
                    ..self
                }
                .set(&Msg::Raw(label)),
            );
            figure.insert(
                corner,
                Self {
                    width: self.width - corner.x,
                    ..self
                }
                .set(text),
            );
        };
        for (number, step) in (1..).zip(&analysis.explanation.steps) {
            item(&mut figure, format!("{number}."), 1.5, &step.text);
            if let Some(mut diagram) = step.diagram.clone() {
                diagram.transform(emath::TSTransform::from_scaling(1.6 * self.size));
                figure.insert(pos2(1.5 * self.size, figure.size.y), diagram);
            }
            step.details
                .iter()
                .take(4)
                .for_each(|detail| item(&mut figure, "–".to_owned(), 3.0, &detail.text));
            if step.details.len() > 4 {
                item(&mut figure, String::new(), 3.0, &more);
            }
        }
        figure
    }
}

/// A position's board; with an analysis, as the sandbox shows it at its fullest.
pub fn board(position: &Position, analysis: Option<&Analysis>) -> Figure {
    let Some(analysis) = analysis else {
        return Scene::of(position).draw(vec2(4.0, 3.0));
    };
    let mut figure = Scene {
        grundy_of_parts: &analysis.grundy_of_parts,
        canonical: analysis.canonical.as_ref(),
        aids: Level::Reason.aids(position),
        ..Scene::of(position)
    }
    .draw(vec2(4.0, 3.0));
    for play in analysis.moves_for(Default::default()).take(12) {
        figure.emphasise(&position.describe(play).marks, Emphasis::Winning);
    }
    figure
}

pub fn with_analysis(board: Figure, analysis: &Analysis, lang: Lang) -> Figure {
    let width = board.size.x.max(11.0);
    let (mut figure, below) = (Figure::default(), pos2(0.0, board.size.y + 0.4));
    figure.insert(pos2((width - board.size.x) / 2.0, 0.0), board);
    figure.insert(
        below,
        Type::new(lang, width / 34.0, width).explanation(analysis),
    );
    figure
}
