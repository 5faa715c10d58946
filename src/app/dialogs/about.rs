//! The About page: the version, and the licences of the program, its fonts and its libraries.

use std::mem;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use egui::{FontId, Label, RichText, ScrollArea, Ui};

use super::parts::flexible;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets;
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::{Msg, fonts, msg};

const PROGRAM_LICENCES: &str = concat!(
    include_str!("../../../LICENSE-MIT"),
    "\n",
    include_str!("../../../LICENSE-APACHE")
);
const FONT_LICENCES: &str = include_str!("../../../assets/fonts/OFL.txt");
const LIBRARY_LICENCES: &str = include_str!("../../../assets/licences/libraries.txt");

/// In bytes. Only a single word can make a line longer.
const LONGEST_LINE: usize = 90;
const LICENCES_HEIGHTS: RangeInclusive<f32> = 80.0..=360.0;

/// Whose licences are shown: the tabs of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Licences {
    Program,
    Fonts,
    Libraries,
}

impl Licences {
    fn summary(self) -> Msg {
        match self {
            Self::Program => msg!("about-program-terms"),
            Self::Fonts => msg!("about-fonts-terms"),
            Self::Libraries => msg!("about-libraries-terms"),
        }
    }

    /// The full text, which is wrapped when it is first shown.
    fn lines(self) -> &'static [String] {
        static PROGRAM: LazyLock<Vec<String>> = LazyLock::new(|| wrap(PROGRAM_LICENCES));
        static FONTS: LazyLock<Vec<String>> = LazyLock::new(|| wrap(FONT_LICENCES));
        static LIBRARIES: LazyLock<Vec<String>> = LazyLock::new(|| wrap(LIBRARY_LICENCES));
        match self {
            Self::Program => PROGRAM.as_slice(),
            Self::Fonts => FONTS.as_slice(),
            Self::Libraries => LIBRARIES.as_slice(),
        }
    }
}

/// Draws the page with the tab `shown`, which the user may change.
pub fn show(ui: &mut Ui, cx: &mut Cx, shown: &mut Licences) {
    let version = msg!("about-version", version = env!("CARGO_PKG_VERSION"));
    Words::of(cx, &version).size(text::CONTROL).show(ui, cx);
    let tabs = [
        (msg!("about-program"), Licences::Program),
        (msg!("about-fonts"), Licences::Fonts),
        (msg!("about-libraries"), Licences::Libraries),
    ];
    ui.horizontal(|ui| widgets::tabs(ui, cx, shown, tabs));
    Words::of(cx, &shown.summary()).aside().show(ui, cx);

    flexible(ui, LICENCES_HEIGHTS, 0.0, |ui| {
        show_full_text(ui, cx, *shown)
    });
}

fn show_full_text(ui: &mut Ui, cx: &Cx, licences: Licences) {
    let lines = licences.lines();
    let font = FontId::monospace(text::TINY);
    let colour = cx.colour(Ink::Text);
    ui.spacing_mut().item_spacing.y = 0.0;
    let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let area = ScrollArea::vertical()
        .id_salt(licences as u8)
        .auto_shrink(false);
    area.show_rows(ui, line_height, lines.len(), |ui, visible| {
        for line in &lines[visible] {
            let styled = RichText::new(line).font(font.clone()).color(colour);
            ui.add(Label::new(styled).truncate());
        }
    });
}

/// Short lines of one height, so that only those in view need be laid out.
fn wrap(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if line.len() + word.len() > LONGEST_LINE && !line.is_empty() {
                lines.push(mem::take(&mut line));
            }
            line += word;
        }
        lines.push(printable(&line));
    }
    lines
}

/// `line` with a space for each control character, and `?` for each that the fonts lack.
fn printable(line: &str) -> String {
    let missing = if line.is_ascii() {
        String::new()
    } else {
        fonts::missing_characters(line)
    };
    line.replace(char::is_control, " ")
        .replace(|character: char| missing.contains(character), "?")
}

#[cfg(test)]
mod tests {
    use super::LIBRARY_LICENCES;

    /// The names in the manifest's table `[dependencies]`.
    fn dependencies() -> Vec<&'static str> {
        let tables = include_str!("../../../Cargo.toml").split("\n[");
        let lines = tables
            .filter(|table| table.starts_with("dependencies]"))
            .flat_map(str::lines);
        lines
            .filter_map(|line| line.split_once(" = "))
            .map(|(name, _)| name)
            .collect()
    }

    /// The words of the headings, each of which names the libraries that share a licence.
    fn listed_libraries() -> Vec<&'static str> {
        LIBRARY_LICENCES
            .lines()
            .filter(|line| line.starts_with("=== "))
            .flat_map(|heading| heading.split([' ', ',']))
            .collect()
    }

    #[test]
    fn no_library_is_taken_under_the_gpl() {
        assert!(!LIBRARY_LICENCES.contains("GNU GENERAL PUBLIC LICENSE"));
    }

    #[test]
    fn every_dependency_has_its_licence() {
        let dependencies = dependencies();
        assert!(dependencies.contains(&"egui"));
        let listed = listed_libraries();
        for name in dependencies {
            assert!(
                listed.contains(&name),
                "{name} is missing: run assets/licences/gather.py"
            );
        }
    }
}
