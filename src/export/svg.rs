//! A figure as SVG, from which PNG and PDF are made too.

use std::fmt::Write;

use emath::{Align, Pos2};

use crate::figure::{Figure, Geometry, HALF_DIGIT, Ink, Shape, Theme};
use crate::text::Lang;

fn colour(ink: Option<Ink>) -> String {
    ink.map(|ink| ink.rgb(Theme::Light)).map_or_else(
        || "none".to_owned(),
        |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"),
    )
}

fn escape(text: &str) -> String {
    let allowed = |character: char| {
        if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') {
            ' '
        } else {
            character
        }
    };
    text.chars()
        .map(allowed)
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn element(shape: &Shape, lang: Lang) -> String {
    let mut paint = format!(r#"fill="{}""#, colour(shape.fill));
    if let Some((width, ink)) = shape.stroke {
        let _ = write!(
            paint,
            r#" stroke="{}" stroke-width="{:.2}""#,
            colour(Some(ink)),
            width.max(0.4)
        );
        if shape.dashed {
            let _ = write!(
                paint,
                r#" stroke-dasharray="{:.2} {:.2}""#,
                width * 1.5 + 2.5,
                width + 2.5
            );
        }
    }
    if shape.opacity < 1.0 {
        let _ = write!(
            paint,
            r#" fill-opacity="{0:.2}" stroke-opacity="{0:.2}""#,
            shape.opacity
        );
    }
    let list = |points: &[Pos2]| {
        points
            .iter()
            .map(|point| format!("{:.2},{:.2}", point.x, point.y))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match &shape.geometry {
        Geometry::Box { rect, radius } => {
            let (corner, size) = (rect.min, rect.size());
            format!(
                r#"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" rx="{radius:.2}" {paint}/>"#,
                corner.x, corner.y, size.x, size.y
            )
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
            let anchor = match align {
                Align::Min => "start",
                Align::Center => "middle",
                Align::Max => "end",
            };
            let (y, weight) = (at.y + size * HALF_DIGIT, if *bold { 700 } else { 400 });
            let place = format!(r#"x="{:.2}" y="{y:.2}" text-anchor="{anchor}""#, at.x);
            format!(
                r#"<text {place} font-size="{size:.2}" font-weight="{weight}" {paint}>{}</text>"#,
                escape(&text.say(lang))
            )
        }
    }
}

pub fn write(figure: &Figure, lang: Lang) -> String {
    let (width, height) = (figure.size.x, figure.size.y);
    let fonts = "'Noto Sans SC', 'Noto Sans Math', 'PingFang SC', 'Microsoft YaHei', sans-serif";
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}" height="{height:.2}" viewBox="0 0 {width:.2} {height:.2}""#
    );
    let _ = writeln!(
        svg,
        r#" xml:lang="{}" xml:space="preserve" font-family="{fonts}" stroke-linejoin="round">"#,
        lang.code()
    );
    let paper = Shape::rect(figure.bounds(), 0.0).fill(Ink::Paper);
    for shape in [&paper].into_iter().chain(figure.in_painting_order()) {
        let _ = writeln!(svg, "{}", element(shape, lang));
    }
    svg + "</svg>\n"
}
