//! A solution in C++ and in Python.

use egui::{Align, Rect, Ui};
use egui_extras::syntax_highlighting::{CodeTheme, TokenType, highlight};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::Ink;
use crate::lesson::Code;
use crate::text::{Msg, ToMsg, msg};

pub fn show(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, sample: &Code, python: &mut bool) {
    let heading = cut_top(&mut rect, 48.0);
    widgets::row(ui, heading, "language", Align::Min, |ui| {
        widgets::choices(
            ui,
            cx,
            python,
            [("C++".to_msg(), false), ("Python".to_msg(), true)],
        )
    });
    let (code, language) = if *python {
        (&sample.python, "py")
    } else {
        (&sample.cpp, "cpp")
    };
    if widgets::row(ui, heading, "copy", Align::Max, |ui| {
        button(msg!("copy")).clicked(ui, cx)
    }) {
        ui.ctx().copy_text(format!("{code}\n"));
        cx.emit(Command::Tell(msg!("copied")));
    }
    if !sample.problems.is_empty() {
        let problems = Words::of(cx, &msg!("solves", problems = Msg::list(&sample.problems)))
            .size(text::CONTROL);
        widgets::row(
            ui,
            cut_bottom(&mut rect, 44.0),
            "problems",
            Align::Min,
            |ui| problems.show(ui, cx),
        );
    }
    let rect = rect.shrink2(egui::vec2(0.0, 4.0));
    ui.painter().rect(
        rect,
        10.0,
        cx.colour(Ink::Page),
        (1.0, cx.colour(Ink::Line)),
        egui::StrokeKind::Inside,
    );
    let inner = rect.shrink(18.0);
    let (columns, lines) = (
        code.lines()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(1),
        code.lines().count(),
    );
    let size = ((inner.width() - 14.0) / (0.6 * columns as f32))
        .min(inner.height() / (1.46 * lines as f32))
        .floor()
        .clamp(13.0, 21.0);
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
    let job = highlight(ui.ctx(), ui.style(), &theme, code, language);
    widgets::within(ui, inner, "code", |ui| {
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            ui.add(egui::Label::new(job).extend().selectable(true))
        })
    });
}
