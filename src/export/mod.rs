//! Figures and worksheets as SVG, PNG and PDF.

mod page;
mod plot;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use std::path::Path;
use std::sync::Arc;

use emath::TSTransform;
use krilla_svg::SurfaceExt;
pub use page::{board, with_analysis};
pub use plot::{draw_plot, draw_sheet};
use resvg::{tiny_skia, usvg};
pub use worksheet::{MOST_EXERCISES, MOST_VARIANTS, Paper, Worksheet};

use crate::figure::{Figure, Geometry};
use crate::files;
use crate::text::{Lang, Msg, fonts, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    pub fn of(path: &Path) -> Result<Self, Msg> {
        let matches = |format: &Self| {
            path.extension()
                .is_some_and(|end| end.eq_ignore_ascii_case(format.extension()))
        };
        Self::ALL
            .into_iter()
            .find(matches)
            .ok_or_else(|| msg!("export-format", path))
    }
}

/// Pages whose lengths are in points, with the fonts that they need.
struct Press {
    options: usvg::Options<'static>,
    /// Characters that no font has.
    warning: Option<Msg>,
    lang: Lang,
}

impl Press {
    fn new(pages: &[Figure], lang: Lang) -> Self {
        let mut fonts = usvg::fontdb::Database::new();
        for bytes in [fonts::REGULAR, fonts::BOLD, fonts::SYMBOLS] {
            fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(bytes)));
        }
        let words = pages
            .iter()
            .flat_map(|page| &page.shapes)
            .filter_map(|shape| {
                if let Geometry::Text { text, .. } = &shape.geometry {
                    Some(text.say(lang))
                } else {
                    None
                }
            });
        let mut missing =
            fonts::missing_characters(&words.collect::<String>().replace(char::is_control, ""));
        if !missing.is_empty() {
            fonts.load_system_fonts();
            let has = |id, character| {
                fonts.with_face_data(id, |bytes, index| {
                    ttf_parser::Face::parse(bytes, index)
                        .is_ok_and(|face| face.glyph_index(character).is_some())
                })
            };
            missing.retain(|character| {
                !fonts
                    .faces()
                    .any(|face| has(face.id, character) == Some(true))
            });
        }
        let warning =
            (!missing.is_empty()).then(|| msg!("export-missing-glyphs", characters = missing));
        Self {
            options: usvg::Options {
                fontdb: Arc::new(fonts),
                ..Default::default()
            },
            warning,
            lang,
        }
    }

    fn tree(&self, page: &Figure) -> Option<usvg::Tree> {
        usvg::Tree::from_str(&svg::write(page, self.lang), &self.options).ok()
    }

    fn png(&self, page: &Figure) -> Option<Vec<u8>> {
        let scale = (4000.0 / page.size.max_elem()).min(2.5);
        let mut pixels =
            tiny_skia::Pixmap::new((page.size.x * scale) as u32, (page.size.y * scale) as u32)?;
        resvg::render(
            &self.tree(page)?,
            tiny_skia::Transform::from_scale(scale, scale),
            &mut pixels.as_mut(),
        );
        pixels.encode_png().ok()
    }

    fn pdf(&self, pages: &[Figure]) -> Option<Vec<u8>> {
        let mut document = krilla::Document::new();
        for figure in pages {
            let size = krilla::geom::Size::from_wh(figure.size.x, figure.size.y)?;
            let mut page = document.start_page_with(krilla::page::PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(
                &self.tree(figure)?,
                size,
                krilla_svg::SvgSettings::default(),
            )?;
            surface.finish();
            page.finish();
        }
        document.finish().ok()
    }
}

/// Writes each file's pages in the format that its ending names: all the files, or none. Returns a warning, if there
/// is one.
fn write_pages(files: &[(&Path, &[Figure])], lang: Lang) -> Result<Option<Msg>, Msg> {
    let mut contents = Vec::new();
    let mut warning = None;
    for &(path, pages) in files {
        let press = Press::new(pages, lang);
        let bytes = match Format::of(path)? {
            Format::Svg => pages
                .first()
                .map(|page| svg::write(page, lang).into_bytes()),
            Format::Png => pages.first().and_then(|page| press.png(page)),
            Format::Pdf => press.pdf(pages),
        };
        contents.push((path, bytes.ok_or_else(|| msg!("export-failed", path))?));
        warning = warning.or(press.warning);
    }
    files::write_together(
        &contents
            .iter()
            .map(|(path, bytes)| (*path, &bytes[..]))
            .collect::<Vec<_>>(),
    )?;
    Ok(warning)
}

/// Writes a figure whose lengths are in pieces, with a margin.
pub fn write_picture(figure: &Figure, lang: Lang, path: &Path) -> Result<Option<Msg>, Msg> {
    const PIECE: f32 = 48.0;
    let mut page = Figure::sized(figure.size + emath::vec2(1.0, 1.0));
    page.insert(emath::pos2(0.5, 0.5), figure.clone());
    page.transform(TSTransform::from_scaling(PIECE));
    write_pages(&[(path, &[page])], lang)
}
