//! Writing pictures and pages to files.

use std::path::Path;

use emath::{TSTransform, pos2, vec2};

use super::PictureFormat;
use super::renderer::PageRenderer;
use crate::figure::Figure;
use crate::files;
use crate::text::{Lang, Msg, msg};

const POINTS_PER_PIECE: f32 = 48.0;
/// Around a picture, in pieces.
const MARGIN: f32 = 0.5;

/// A file to write, in the format that its extension names. Its pages' lengths are in points.
pub struct PagedFile<'a> {
    pub path: &'a Path,
    pub pages: &'a [Figure],
}

/// Writes a figure whose lengths are in pieces, with a margin. Returns a warning, if there is one.
pub fn write_picture(figure: &Figure, lang: Lang, path: &Path) -> Result<Option<Msg>, Msg> {
    let mut page = Figure::sized(figure.size + vec2(2.0 * MARGIN, 2.0 * MARGIN));
    page.insert(pos2(MARGIN, MARGIN), figure.clone());
    page.transform(TSTransform::from_scaling(POINTS_PER_PIECE));
    let pages = [page];
    let file = PagedFile {
        path,
        pages: &pages,
    };
    write_files(&[file], lang)
}

/// Writes all the files, or none. Returns the first warning, if there is one.
pub fn write_files(paged_files: &[PagedFile], lang: Lang) -> Result<Option<Msg>, Msg> {
    let mut contents = Vec::new();
    let mut warning = None;
    for &PagedFile { path, pages } in paged_files {
        let format = PictureFormat::of(path)?;
        let renderer = PageRenderer::new(pages, lang);
        let Some(bytes) = renderer.render(format) else {
            return Err(msg!("export-failed", path));
        };
        contents.push(bytes);
        if warning.is_none() {
            warning = renderer.warning();
        }
    }
    let paths = paged_files.iter().map(|file| file.path);
    let writes: Vec<(&Path, &[u8])> = paths.zip(contents.iter().map(Vec::as_slice)).collect();
    files::write_together(&writes)?;
    Ok(warning)
}
