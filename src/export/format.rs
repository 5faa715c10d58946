//! The formats that a figure can be written in.

use std::path::Path;

use crate::text::{Msg, msg};

/// A kind of file. Only a PDF can hold more than one page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Pdf,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    /// In lower case, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The format that the path's extension names, in either case.
    pub fn of(path: &Path) -> Result<Self, Msg> {
        let extension = path.extension().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or_else(|| msg!("export-format", path))
    }
}
