//! The About page: the version, and the licences of the program, its fonts and its libraries.

use std::sync::LazyLock;

use egui::{Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets;
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::{fonts, msg};

const LIBRARIES: &str = include_str!("../../../assets/licences/libraries.txt");
const COLUMNS: usize = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Licences {
    Program,
    Fonts,
    Libraries,
}

/// Short lines of one height, so that only those in view need be laid out.
fn lines(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if line.len() + word.len() > COLUMNS && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            line += word;
        }
        let missing = if line.is_ascii() {
            String::new()
        } else {
            fonts::missing_characters(&line)
        };
        lines.push(
            line.replace(char::is_control, " ")
                .replace(|character| missing.contains(character), "?"),
        );
    }
    lines
}

pub fn show(ui: &mut Ui, cx: &mut Cx, shown: &mut Licences) {
    static TEXTS: [LazyLock<Vec<String>>; 3] = [
        LazyLock::new(|| {
            lines(concat!(
                include_str!("../../../LICENSE-MIT"),
                "\n",
                include_str!("../../../LICENSE-APACHE")
            ))
        }),
        LazyLock::new(|| lines(include_str!("../../../assets/fonts/OFL.txt"))),
        LazyLock::new(|| lines(LIBRARIES)),
    ];
    Words::of(
        cx,
        &msg!("about-version", version = env!("CARGO_PKG_VERSION")),
    )
    .size(text::CONTROL)
    .show(ui, cx);
    let tabs = [
        (msg!("about-program"), Licences::Program),
        (msg!("about-fonts"), Licences::Fonts),
        (msg!("about-libraries"), Licences::Libraries),
    ];
    ui.horizontal(|ui| widgets::choices(ui, cx, shown, tabs));
    let lead = [
        msg!("about-program-terms"),
        msg!("about-fonts-terms"),
        msg!("about-libraries-terms"),
    ];
    Words::of(cx, &lead[*shown as usize]).aside().show(ui, cx);
    let rect = ui
        .allocate_space(vec2(
            ui.available_width(),
            (ui.ctx().content_rect().height() - 300.0).clamp(80.0, 360.0),
        ))
        .1;
    let (text, font) = (&TEXTS[*shown as usize], egui::FontId::monospace(13.0));
    widgets::within(ui, rect, "licences", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
        egui::ScrollArea::vertical()
            .id_salt(*shown as u8)
            .auto_shrink(false)
            .show_rows(ui, height, text.len(), |ui, rows| {
                for line in &text[rows] {
                    ui.add(
                        egui::Label::new(
                            egui::RichText::new(line)
                                .font(font.clone())
                                .color(cx.colour(Ink::Text)),
                        )
                        .truncate(),
                    );
                }
            })
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_dependency_has_its_licence() {
        let manifest = include_str!("../../../Cargo.toml")
            .split("\n[")
            .filter(|table| table.starts_with("dependencies]"));
        let names: Vec<_> = manifest
            .flat_map(str::lines)
            .filter_map(|line| Some(line.split_once(" = ")?.0))
            .collect();
        let headings = super::LIBRARIES
            .lines()
            .filter(|line| line.starts_with("=== "));
        let listed: Vec<_> = headings.flat_map(|line| line.split([' ', ','])).collect();
        assert!(names.contains(&"egui"));
        assert_eq!(
            names.into_iter().find(|name| !listed.contains(name)),
            None,
            "run assets/licences/gather.py"
        );
    }
}
