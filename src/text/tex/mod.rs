//! Formulas laid out as glyphs and rules, in ems from the left end of the baseline, with `y`
//! growing downwards.

mod curves;
mod spoken;
mod strokes;

use std::borrow::Cow;

use emath::{Pos2, Rect};
use ratex_layout::LayoutOptions;
use ratex_parser::ParseNode;
use ratex_types::math_style::MathStyle;

use super::{Msg, abridge, msg};
pub use spoken::spoken;
use strokes::strokes_of;

/// The most levels of nesting in a formula.
const DEEPEST: usize = 32;
/// The most bytes in the source of a formula.
const LONGEST: usize = 4000;
/// The most characters of a faulty formula that its error quotes.
const LONGEST_EXCERPT: usize = 60;

/// One thing to draw. It has no colour of its own.
#[derive(Clone, Debug)]
pub enum FormulaStroke {
    Glyph {
        /// The left end of the glyph's baseline.
        at: Pos2,
        /// The size of the font, in ems of the formula.
        scale: f32,
        /// One of [`FONTS`], or `None` for the prose font.
        font: Option<&'static str>,
        character: char,
    },
    /// A filled rectangle, such as the bar of a fraction.
    Rule(Rect),
    /// A background, as of `\colorbox`.
    Highlight(Rect),
    /// Closed contours, filled by the even-odd rule.
    Outline(Vec<Vec<Pos2>>),
    /// A line through the points.
    Curve(Vec<Pos2>),
}

/// A typeset formula.
#[derive(Clone, Debug)]
pub struct Formula {
    /// In the order of drawing.
    pub strokes: Vec<FormulaStroke>,
    pub width: f32,
    /// How far it reaches above the baseline.
    pub ascent: f32,
    /// How far it reaches below the baseline.
    pub descent: f32,
}

/// The names of the KaTeX fonts.
pub const FONTS: [&str; 19] = [
    "AMS-Regular",
    "Caligraphic-Regular",
    "Fraktur-Regular",
    "Fraktur-Bold",
    "Main-Bold",
    "Main-BoldItalic",
    "Main-Italic",
    "Main-Regular",
    "Math-BoldItalic",
    "Math-Italic",
    "SansSerif-Bold",
    "SansSerif-Italic",
    "SansSerif-Regular",
    "Script-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
    "Typewriter-Regular",
];

/// The TrueType file of one of [`FONTS`].
pub fn font_bytes(name: &str) -> Option<Cow<'static, [u8]>> {
    ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))
}

/// Lays out `source`, which has no dollars around it, or says why it cannot. `display` chooses
/// the larger style of a formula that has a line to itself.
pub fn typeset(source: &str, display: bool) -> Result<Formula, Msg> {
    let nodes = parse(source)?;
    let style = if display {
        MathStyle::Display
    } else {
        MathStyle::Text
    };
    let options = LayoutOptions {
        style,
        ..LayoutOptions::default()
    };
    let layout = ratex_layout::layout(&nodes, &options);
    ratex_layout::validate_layout(&layout).map_err(|cause| refusal(source, &cause))?;
    let list = ratex_layout::to_display_list(&layout);
    Ok(Formula {
        strokes: strokes_of(&list),
        width: list.width as f32,
        ascent: list.height as f32,
        descent: list.depth as f32,
    })
}

/// Lays out a formula that stands among words.
pub fn typeset_inline(source: &str) -> Result<Formula, Msg> {
    typeset(source, false)
}

fn parse(source: &str) -> Result<Vec<ParseNode>, Msg> {
    if source.len() > LONGEST || nesting(source) > DEEPEST {
        return Err(msg!("formula-too-large", depth = DEEPEST, length = LONGEST));
    }
    ratex_parser::parse(source).map_err(|error| refusal(source, &error.message))
}

fn refusal(source: &str, cause: &str) -> Msg {
    let formula = abridge(source, LONGEST_EXCERPT);
    msg!("formula-bad", formula, cause)
}

/// An estimate of how deeply `source` nests, made without parsing it. `\left` nests without
/// braces, and each counts as half a level.
fn nesting(source: &str) -> usize {
    let mut depth: isize = 0;
    let mut deepest: isize = 0;
    for character in source.chars() {
        match character {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    let delimiters = source.matches("\\left").count();
    deepest.unsigned_abs().max(delimiters / 2)
}

/// Whether `source` chooses a colour, which will not be shown.
pub fn asks_for_colour(source: &str) -> bool {
    ["\\color", "\\textcolor", "\\fcolorbox"]
        .iter()
        .any(|command| source.contains(command))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_highlight(stroke: &FormulaStroke) -> bool {
        matches!(stroke, FormulaStroke::Highlight(_))
    }

    fn is_rule(stroke: &FormulaStroke) -> bool {
        matches!(stroke, FormulaStroke::Rule(_))
    }

    fn count(source: &str, is_wanted: fn(&FormulaStroke) -> bool) -> usize {
        let strokes = typeset_inline(source).unwrap().strokes;
        strokes.into_iter().filter(is_wanted).count()
    }

    #[test]
    fn a_coloured_box_is_a_background_and_a_rule_is_not() {
        let coloured_box = r"\colorbox{yellow}{x+1}";
        assert_eq!(count(coloured_box, is_highlight), 1);
        assert_eq!(count(coloured_box, is_rule), 0);

        let rules = r"\frac12 \boxed{x} \rule{1em}{1em}";
        assert_eq!(count(rules, is_highlight), 0);
    }
}
