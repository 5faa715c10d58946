//! Reads the structure of the SVG, PNG and PDF files that the commands write.

use crate::harness::assert_starts_with;

/// The size of a picture or a page, in the units of its format.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    /// To the nearest unit, since each format keeps different decimals.
    pub fn rounded(self) -> Self {
        Self {
            width: self.width.round(),
            height: self.height.round(),
        }
    }
}

/// What lies between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap();
    let (inside, _) = rest.split_once(end).unwrap();
    inside
}

#[track_caller]
pub fn svg_size(svg: &str) -> Size {
    assert_starts_with(svg, r#"<svg xmlns="http://www.w3.org/2000/svg""#);
    assert!(svg.trim_end().ends_with("</svg>"));
    Size {
        width: between(svg, " width=\"", "\"").parse().unwrap(),
        height: between(svg, " height=\"", "\"").parse().unwrap(),
    }
}

/// The contents of each `text` element.
pub fn svg_texts(svg: &str) -> Vec<&str> {
    svg.split("<text ")
        .skip(1)
        .map(|element| between(element, ">", "</text>"))
        .collect()
}

#[track_caller]
pub fn png_size(png: &[u8]) -> Size {
    assert!(png.starts_with(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"));
    let number = |at: usize| {
        let bytes: [u8; 4] = png[at..at + 4].try_into().unwrap();
        f64::from(u32::from_be_bytes(bytes))
    };
    Size {
        width: number(16),
        height: number(20),
    }
}

/// The size of each page, in points.
#[track_caller]
pub fn pdf_pages(pdf: &[u8]) -> Vec<Size> {
    assert!(pdf.starts_with(b"%PDF-"));
    let text = String::from_utf8_lossy(pdf);
    assert!(text.trim_end().ends_with("%%EOF"));
    text.split("/MediaBox").skip(1).map(page_size).collect()
}

fn page_size(media_box: &str) -> Size {
    let corners: Vec<f64> = between(media_box, "[", "]")
        .split_whitespace()
        .map(|number| number.parse().unwrap())
        .collect();
    Size {
        width: corners[2],
        height: corners[3],
    }
}
