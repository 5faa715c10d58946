//! A `Code` step: a solution in C++ and in Python.

use egui::{Align, Label, Rect, ScrollArea, StrokeKind, Ui, vec2};
use egui_extras::syntax_highlighting::{CodeTheme, TokenType, highlight};

use super::WorkArea;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::Ink;
use crate::lesson::steps::code::CodeStep;
use crate::text::{Msg, ToMsg, msg};

const HEADING_HEIGHT: f32 = 48.0;
const PROBLEMS_HEIGHT: f32 = 44.0;
const CORNER_RADIUS: f32 = 10.0;
const PADDING: f32 = 18.0;
/// A character's width and a line's height, in ems of the monospace font.
const CHARACTER_WIDTH: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.46;

/// A language that a sample is written in.
#[derive(Clone, Copy, Default, PartialEq)]
enum CodeLanguage {
    #[default]
    Cpp,
    Python,
}

impl CodeLanguage {
    fn program(self, step: &CodeStep) -> &str {
        match self {
            Self::Cpp => &step.cpp,
            Self::Python => &step.python,
        }
    }

    /// The name by which the highlighter knows it.
    fn extension(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Python => "py",
        }
    }
}

/// Which of the two programs is on show.
#[derive(Default)]
pub(super) struct CodeView {
    language: CodeLanguage,
}

impl CodeView {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, area: &WorkArea, step: &CodeStep) {
        let mut rect = area.inside();
        self.show_heading(ui, cx, cut_top(&mut rect, HEADING_HEIGHT), step);
        if !step.problems.is_empty() {
            let solves = msg!("solves", problems = Msg::list(&step.problems));
            let line = cut_bottom(&mut rect, PROBLEMS_HEIGHT);
            widgets::row(ui, line, "problems", Align::Min, |ui| {
                Words::of(cx, &solves).size(text::CONTROL).show(ui, cx);
            });
        }
        self.show_program(ui, cx, rect.shrink2(vec2(0.0, gap::TINY)), step);
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, step: &CodeStep) {
        let languages = [
            ("C++".to_msg(), CodeLanguage::Cpp),
            ("Python".to_msg(), CodeLanguage::Python),
        ];
        widgets::row(ui, rect, "language", Align::Min, |ui| {
            widgets::choices(ui, cx, &mut self.language, languages);
        });
        let copies = widgets::row(ui, rect, "copy", Align::Max, |ui| {
            button(msg!("copy")).clicked(ui, cx)
        });
        if copies {
            let program = self.language.program(step);
            ui.ctx().copy_text(format!("{program}\n"));
            cx.emit(Command::Tell(msg!("copied")));
        }
    }

    fn show_program(&self, ui: &mut Ui, cx: &Cx, rect: Rect, step: &CodeStep) {
        ui.painter().rect(
            rect,
            CORNER_RADIUS,
            cx.colour(Ink::Page),
            (1.0, cx.colour(Ink::Line)),
            StrokeKind::Inside,
        );
        let inner = rect.shrink(PADDING);
        let program = self.language.program(step);
        let theme = code_theme(cx, fitting_size(program, inner));
        let extension = self.language.extension();
        let job = highlight(ui.ctx(), ui.style(), &theme, program, extension);
        widgets::within(ui, inner, "code", |ui| {
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                ui.add(Label::new(job).extend().selectable(true));
            });
        });
    }
}

/// The largest size of text at which `program` needs no scrolling, as far as that can be read.
fn fitting_size(program: &str, room: Rect) -> f32 {
    let lengths = program.lines().map(|line| line.chars().count());
    let columns = lengths.max().unwrap_or(1);
    let lines = program.lines().count();
    let by_width = (room.width() - gap::MEDIUM) / (CHARACTER_WIDTH * columns as f32);
    let by_height = room.height() / (LINE_HEIGHT * lines as f32);
    let size = by_width.min(by_height).floor();
    size.clamp(text::TINY, text::LARGE)
}

fn code_theme(cx: &Cx, size: f32) -> CodeTheme {
    let mut theme = CodeTheme::light(size);
    for (token, ink) in [
        (TokenType::Comment, Ink::Muted),
        (TokenType::Keyword, Ink::Look),
        (TokenType::Function, Ink::Text),
        (TokenType::Literal, Ink::Text),
        (TokenType::StringLiteral, Ink::Muted),
        (TokenType::Punctuation, Ink::Muted),
    ] {
        theme.format_mut(token).color = cx.colour(ink);
    }
    theme
}
