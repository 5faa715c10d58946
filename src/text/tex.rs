//! Formulas laid out as glyphs and rules, in ems from the left end of the baseline.

use emath::{Pos2, Rect, pos2, vec2};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::LayoutOptions;
use ratex_types::{display_item::DisplayItem, math_style::MathStyle, path_command::PathCommand};

use super::{Msg, msg};

const DEEPEST: usize = 32;
const LONGEST: usize = 4000;

#[derive(Clone, Debug)]
pub enum Stroke {
    /// `font` names a KaTeX font; without one the glyph is set in the prose font.
    Glyph {
        at: Pos2,
        scale: f32,
        font: Option<&'static str>,
        character: char,
    },
    Rule(Rect),
    /// A background, as of `\colorbox`.
    Highlight(Rect),
    /// Closed contours, filled by the even-odd rule.
    Outline(Vec<Vec<Pos2>>),
    Curve(Vec<Pos2>),
}

#[derive(Clone, Debug)]
pub struct Formula {
    pub strokes: Vec<Stroke>,
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
}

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

pub fn font_bytes(name: &str) -> Option<std::borrow::Cow<'static, [u8]>> {
    ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))
}

fn nesting(source: &str) -> usize {
    let change = |character| isize::from(character == '{') - isize::from(character == '}');
    let depths = source.chars().scan(0, |depth, character| {
        *depth += change(character);
        Some(*depth)
    });
    depths
        .max()
        .unwrap_or(0)
        .max(0)
        .unsigned_abs()
        .max(source.matches("\\left").count() / 2)
}

pub fn typeset(source: &str, display: bool) -> Result<Formula, Msg> {
    if source.len() > LONGEST || nesting(source) > DEEPEST {
        return Err(msg!("formula-too-large", depth = DEEPEST, length = LONGEST));
    }
    let refuse = |cause: String| msg!("formula-bad", formula = super::abridge(source, 60), cause);
    let nodes = ratex_parser::parse(source).map_err(|error| refuse(error.message))?;
    let style = if display {
        MathStyle::Display
    } else {
        MathStyle::Text
    };
    let layout = ratex_layout::layout(
        &nodes,
        &LayoutOptions {
            style,
            ..LayoutOptions::default()
        },
    );
    ratex_layout::validate_layout(&layout).map_err(|error| refuse(error.to_string()))?;
    let list = ratex_layout::to_display_list(&layout);
    let point = |x: f64, y: f64| pos2(x as f32, (y - list.height) as f32);
    let mut strokes = Vec::new();
    for item in &list.items {
        match *item {
            DisplayItem::GlyphPath {
                x,
                y,
                scale,
                ref font,
                char_code,
                ..
            } => {
                let id = FontId::parse(font).unwrap_or(FontId::MainRegular);
                let font = FONTS.into_iter().find(|name| name == font);
                let character = katex_ttf_glyph_char(id, char_code);
                strokes.push(Stroke::Glyph {
                    at: point(x, y),
                    scale: scale as f32,
                    font,
                    character,
                });
            }
            DisplayItem::Line {
                x,
                y,
                width,
                thickness,
                ..
            } => {
                let size = vec2(width as f32, thickness as f32);
                strokes.push(Stroke::Rule(Rect::from_min_size(
                    point(x, y - thickness / 2.0),
                    size,
                )));
            }
            DisplayItem::Rect {
                x,
                y,
                width,
                height,
                ..
            } => {
                strokes.push(Stroke::Rule(Rect::from_min_max(
                    point(x, y),
                    point(x + width, y + height),
                )));
            }
            DisplayItem::Path {
                x,
                y,
                ref commands,
                fill,
                ..
            } => {
                let contours = flatten(commands, |dx, dy| point(x + dx, y + dy));
                if fill {
                    strokes.push(Stroke::Outline(contours));
                } else {
                    strokes.extend(contours.into_iter().map(Stroke::Curve));
                }
            }
        }
    }
    mark_backgrounds(&mut strokes);
    Ok(Formula {
        strokes,
        width: list.width as f32,
        ascent: list.height as f32,
        descent: list.depth as f32,
    })
}

/// Everything is drawn in one colour, so a rule with a glyph on it would hide that glyph.
fn mark_backgrounds(strokes: &mut [Stroke]) {
    let inside_glyph = |stroke: &Stroke| match *stroke {
        Stroke::Glyph { at, scale, .. } => Some(at + vec2(0.1, -0.2) * scale),
        _ => None,
    };
    let glyphs: Vec<_> = strokes.iter().filter_map(inside_glyph).collect();
    for stroke in strokes {
        if let Stroke::Rule(rect) = *stroke
            && rect.size().min_elem() > 0.3
            && glyphs.iter().any(|&glyph| rect.contains(glyph))
        {
            *stroke = Stroke::Highlight(rect);
        }
    }
}

pub fn asks_for_colour(source: &str) -> bool {
    ["\\color", "\\textcolor", "\\fcolorbox"]
        .iter()
        .any(|command| source.contains(command))
}

/// For places that cannot typeset: the source, with each command that stands for one symbol replaced by it.
pub fn with_symbols(source: &str) -> String {
    let mut pieces = source.split('\\');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let letters = piece
            .find(|character: char| !character.is_ascii_alphabetic())
            .unwrap_or(piece.len());
        let (name, rest) = piece.split_at(piece.ceil_char_boundary(letters.max(1)));
        let command = format!("\\{name}");
        match typeset(&command, false)
            .as_ref()
            .map(|formula| &formula.strokes[..])
        {
            Ok([Stroke::Glyph { character, .. }]) => text.push(*character),
            _ => text += &command,
        }
        text += rest;
    }
    text
}

fn flatten(commands: &[PathCommand], point: impl Fn(f64, f64) -> Pos2) -> Vec<Vec<Pos2>> {
    let mut contours: Vec<Vec<Pos2>> = Vec::new();
    for command in commands {
        let controls = match *command {
            PathCommand::MoveTo { x, y } => {
                contours.push(vec![point(x, y)]);
                continue;
            }
            PathCommand::LineTo { x, y } => vec![point(x, y)],
            PathCommand::QuadTo { x1, y1, x, y } => vec![point(x1, y1), point(x, y)],
            PathCommand::CubicTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => vec![point(x1, y1), point(x2, y2), point(x, y)],
            PathCommand::Close => continue,
        };
        let Some(contour) = contours.last_mut() else {
            continue;
        };
        let hull: Vec<_> = contour
            .last()
            .copied()
            .into_iter()
            .chain(controls)
            .collect();
        let pieces = if hull.len() > 2 { 6 } else { 1 };
        contour.extend((1..=pieces).map(|piece| de_casteljau(&hull, piece as f32 / pieces as f32)));
    }
    contours
}

fn de_casteljau(hull: &[Pos2], t: f32) -> Pos2 {
    match hull {
        [] => Pos2::ZERO,
        [point] => *point,
        _ => de_casteljau(
            &hull
                .windows(2)
                .map(|pair| pair[0].lerp(pair[1], t))
                .collect::<Vec<_>>(),
            t,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coloured_box_is_a_background_and_a_rule_is_not() {
        let count = |source, wanted: fn(&&Stroke) -> bool| {
            typeset(source, false)
                .unwrap()
                .strokes
                .iter()
                .filter(wanted)
                .count()
        };
        assert_eq!(
            count(r"\colorbox{yellow}{x+1}", |stroke| matches!(
                stroke,
                Stroke::Highlight(_)
            )),
            1
        );
        assert_eq!(
            count(r"\colorbox{yellow}{x+1}", |stroke| matches!(
                stroke,
                Stroke::Rule(_)
            )),
            0
        );
        assert_eq!(
            count(r"\frac12 \boxed{x} \rule{1em}{1em}", |stroke| matches!(
                stroke,
                Stroke::Highlight(_)
            )),
            0
        );
    }
}
