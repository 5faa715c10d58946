//! Pages as the bytes of a file. A page is a figure whose lengths are in points.

use std::sync::Arc;

use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::{PictureFormat, svg};
use crate::figure::{Figure, Geometry};
use crate::text::{Lang, Msg, fonts, msg};

/// A PNG has this many pixels to a point, unless that would make a side longer than the limit.
const PIXELS_PER_POINT: f32 = 2.5;
const LONGEST_SIDE_IN_PIXELS: f32 = 4000.0;

/// A page as pixels, row by row.
pub struct Raster {
    /// The width and the height.
    pub size: [usize; 2],
    /// Four bytes to a pixel, with the alpha multiplied in.
    pub rgba: Vec<u8>,
}

/// The pages of one file, with the fonts that they need.
pub struct PageRenderer<'a> {
    pages: &'a [Figure],
    lang: Lang,
    options: usvg::Options<'static>,
    /// The characters on the pages that no font has.
    missing: String,
}

impl<'a> PageRenderer<'a> {
    /// The system's fonts are loaded only if the built-in ones lack a character.
    pub fn new(pages: &'a [Figure], lang: Lang) -> Self {
        let mut database = fontdb::Database::new();
        for bytes in [fonts::REGULAR, fonts::BOLD, fonts::SYMBOLS] {
            database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        }
        let mut missing = fonts::missing_characters(&printed_text(pages, lang));
        if !missing.is_empty() {
            database.load_system_fonts();
            missing.retain(|character| !any_font_has(&database, character));
        }
        Self {
            pages,
            lang,
            options: usvg::Options {
                fontdb: Arc::new(database),
                ..Default::default()
            },
            missing,
        }
    }

    /// Names the characters that cannot be drawn, if there are any.
    pub fn warning(&self) -> Option<Msg> {
        if self.missing.is_empty() {
            return None;
        }
        Some(msg!("export-missing-glyphs", characters = self.missing))
    }

    /// The contents of the file, or `None` if the pages cannot be drawn. SVG and PNG take only the
    /// first page.
    pub fn render(&self, format: PictureFormat) -> Option<Vec<u8>> {
        match format {
            PictureFormat::Svg => Some(svg::write(self.pages.first()?, self.lang).into_bytes()),
            PictureFormat::Png => self.png(self.pages.first()?),
            PictureFormat::Pdf => self.pdf(),
        }
    }

    /// The first page, `height` pixels high.
    pub fn raster(&self, height: u32) -> Option<Raster> {
        let page = self.pages.first()?;
        let scale = height as f32 / page.size.y;
        let blank = Pixmap::new((page.size.x * scale) as u32, height)?;
        let pixels = self.paint(page, scale, blank)?;
        Some(Raster {
            size: [pixels.width() as usize, pixels.height() as usize],
            rgba: pixels.take(),
        })
    }

    fn svg_tree(&self, page: &Figure) -> Option<usvg::Tree> {
        usvg::Tree::from_str(&svg::write(page, self.lang), &self.options).ok()
    }

    fn png(&self, page: &Figure) -> Option<Vec<u8>> {
        let scale = (LONGEST_SIDE_IN_PIXELS / page.size.max_elem()).min(PIXELS_PER_POINT);
        let size = page.size * scale;
        let blank = Pixmap::new(size.x as u32, size.y as u32)?;
        self.paint(page, scale, blank)?.encode_png().ok()
    }

    fn paint(&self, page: &Figure, scale: f32, mut pixels: Pixmap) -> Option<Pixmap> {
        let tree = self.svg_tree(page)?;
        let transform = Transform::from_scale(scale, scale);
        resvg::render(&tree, transform, &mut pixels.as_mut());
        Some(pixels)
    }

    fn pdf(&self) -> Option<Vec<u8>> {
        let mut document = krilla::Document::new();
        for figure in self.pages {
            let size = Size::from_wh(figure.size.x, figure.size.y)?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&self.svg_tree(figure)?, size, SvgSettings::default())?;
            surface.finish();
            page.finish();
        }
        document.finish().ok()
    }
}

/// All the text on the pages, less control characters, which are never drawn.
fn printed_text(pages: &[Figure], lang: Lang) -> String {
    let mut printed = String::new();
    for shape in pages.iter().flat_map(|page| &page.shapes) {
        if let Geometry::Text { text, .. } = &shape.geometry {
            printed.push_str(&text.say(lang));
        }
    }
    printed.replace(char::is_control, "")
}

fn any_font_has(database: &fontdb::Database, character: char) -> bool {
    let has_character = |bytes: &[u8], index: u32| {
        ttf_parser::Face::parse(bytes, index)
            .is_ok_and(|face| face.glyph_index(character).is_some())
    };
    database
        .faces()
        .any(|face| database.with_face_data(face.id, has_character) == Some(true))
}
