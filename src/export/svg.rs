//! A figure as SVG, from which PNG and PDF are made too. It always has the light theme's colours.

use emath::{Align, Pos2, Rect, Vec2};

use crate::figure::{Figure, Geometry, HALF_DIGIT, Ink, Shape, Theme};
use crate::text::Lang;

/// The built-in fonts, and then those that a viewer without them is likely to have.
const FONT_FAMILIES: &str =
    "'Noto Sans SC', 'Noto Sans Math', 'PingFang SC', 'Microsoft YaHei', sans-serif";
const REGULAR_WEIGHT: u32 = 400;
const BOLD_WEIGHT: u32 = 700;
/// In points.
const THINNEST_STROKE: f32 = 0.4;

/// The whole document, for a figure whose lengths are in points.
pub fn write(figure: &Figure, lang: Lang) -> String {
    let mut svg = opening_tag(figure.size, lang);
    svg.push('\n');
    let paper = Shape::rect(figure.bounds(), 0.0).fill(Ink::Paper);
    for shape in [&paper].into_iter().chain(figure.in_painting_order()) {
        svg.push_str(&element(shape, lang));
        svg.push('\n');
    }
    svg.push_str("</svg>\n");
    svg
}

fn opening_tag(size: Vec2, lang: Lang) -> String {
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg""#,
            r#" width="{width:.2}" height="{height:.2}" viewBox="0 0 {width:.2} {height:.2}""#,
            r#" xml:lang="{lang}" xml:space="preserve""#,
            r#" font-family="{fonts}" stroke-linejoin="round">"#,
        ),
        width = size.x,
        height = size.y,
        lang = lang.code(),
        fonts = FONT_FAMILIES,
    )
}

fn element(shape: &Shape, lang: Lang) -> String {
    let paint = paint_attributes(shape);
    match &shape.geometry {
        Geometry::Box { rect, radius } => {
            let place = rect_attributes(*rect);
            format!(r#"<rect {place} rx="{radius:.2}" {paint}/>"#)
        }
        Geometry::Line(points) => format!(r#"<polyline points="{}" {paint}/>"#, list(points)),
        Geometry::Polygon(points) => format!(r#"<polygon points="{}" {paint}/>"#, list(points)),
        Geometry::Text {
            at,
            size,
            text,
            bold,
            align,
        } => {
            let place = text_place_attributes(*at, *size, *align);
            let weight = if *bold { BOLD_WEIGHT } else { REGULAR_WEIGHT };
            let font = format!(r#"font-size="{size:.2}" font-weight="{weight}""#);
            let content = escape(&text.say(lang));
            format!("<text {place} {font} {paint}>{content}</text>")
        }
    }
}

fn rect_attributes(rect: Rect) -> String {
    let Pos2 { x, y } = rect.min;
    let width = rect.width();
    let height = rect.height();
    format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#)
}

/// A shape places text by the middle of a digit, and SVG by the baseline.
fn text_place_attributes(at: Pos2, size: f32, align: Align) -> String {
    let x = at.x;
    let baseline = at.y + size * HALF_DIGIT;
    let anchor = match align {
        Align::Min => "start",
        Align::Center => "middle",
        Align::Max => "end",
    };
    format!(r#"x="{x:.2}" y="{baseline:.2}" text-anchor="{anchor}""#)
}

fn paint_attributes(shape: &Shape) -> String {
    let mut paint = match shape.fill {
        Some(ink) => format!(r#"fill="{}""#, colour(ink)),
        None => r#"fill="none""#.to_owned(),
    };
    if let Some((width, ink)) = shape.stroke {
        let stroke = colour(ink);
        let drawn_width = width.max(THINNEST_STROKE);
        paint += &format!(r#" stroke="{stroke}" stroke-width="{drawn_width:.2}""#);
        if shape.dashed {
            let dash = width * 1.5 + 2.5;
            let gap = width + 2.5;
            paint += &format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#);
        }
    }
    let opacity = shape.opacity;
    if opacity < 1.0 {
        paint += &format!(r#" fill-opacity="{opacity:.2}" stroke-opacity="{opacity:.2}""#);
    }
    paint
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb(Theme::Light);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn list(points: &[Pos2]) -> String {
    let pairs: Vec<String> = points
        .iter()
        .map(|point| format!("{:.2},{:.2}", point.x, point.y))
        .collect();
    pairs.join(" ")
}

/// `text` as the content of an element. Control characters, and others that XML forbids, become
/// spaces.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
