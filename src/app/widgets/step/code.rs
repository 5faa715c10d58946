//! A `Code` step: a solution in C++ and in Python.

use egui::{Frame, Label, ScrollArea, Ui, Vec2};
use egui_extras::syntax_highlighting::{CodeTheme, TokenType, highlight};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{BAR_HEIGHT, gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::lesson::steps::code::CodeStep;
use crate::text::{Msg, ToMsg, msg};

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
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, step: &CodeStep) {
        layout::top(ui, "heading", BAR_HEIGHT, |ui| {
            layout::from_left(ui, |ui| self.show_heading(ui, cx, step));
        });
        let problems = (!step.problems.is_empty()).then(|| {
            let solves = msg!("solves", problems = Msg::list(&step.problems));
            let words = Words::of(cx, &solves).size(text::CONTROL);
            words.lay_out(ui, cx, ui.available_width())
        });
        let reserved = problems.as_ref().map_or(0.0, |page| page.size.y) + gap::SMALL;
        layout::above(ui, "program", reserved, |ui| {
            self.show_program(ui, cx, step)
        });
        if let Some(problems) = problems {
            ui.add_space(gap::SMALL);
            problems.place(ui, cx);
        }
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &mut Cx, step: &CodeStep) {
        let languages = [
            ("C++".to_msg(), CodeLanguage::Cpp),
            ("Python".to_msg(), CodeLanguage::Python),
        ];
        widgets::tabs(ui, cx, &mut self.language, languages);
        let copies = layout::from_right(ui, |ui| button(msg!("copy")).clicked(ui, cx));
        if copies {
            let program = self.language.program(step);
            ui.ctx().copy_text(format!("{program}\n"));
            cx.emit(Command::Tell(msg!("copied")));
        }
    }

    fn show_program(&self, ui: &mut Ui, cx: &Cx, step: &CodeStep) {
        let frame = Frame::new()
            .fill(cx.colour(Ink::Page))
            .stroke((1.0, cx.colour(Ink::Line)))
            .corner_radius(radius::CONTROL)
            .inner_margin(gap::WIDE);
        frame.show(ui, |ui| {
            let program = self.language.program(step);
            let theme = code_theme(cx, fitting_size(program, layout::room(ui)));
            let extension = self.language.extension();
            let job = highlight(ui.ctx(), ui.style(), &theme, program, extension);
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                ui.add(Label::new(job).extend().selectable(true));
            });
        });
    }
}

/// The largest size of text at which `program` needs no scrolling, as far as that can be read.
fn fitting_size(program: &str, room: Vec2) -> f32 {
    let lengths = program.lines().map(|line| line.chars().count());
    let columns = lengths.max().unwrap_or(1);
    let lines = program.lines().count();
    let by_width = (room.x - gap::MEDIUM) / (CHARACTER_WIDTH * columns as f32);
    let by_height = room.y / (LINE_HEIGHT * lines as f32);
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
