//! Text that has been laid out, which is kept from frame to frame.
//!
//! `widgets::prose` lays pages out and paints them. They stand apart from it so that `Cx`, which
//! holds the cache, imports no widget.

use egui::Vec2;

use crate::figure::Ink;
use crate::text::paragraph::Paragraph;
use crate::text::tex::Formula;

/// One thing on a page.
pub enum PageItem {
    /// Lines of text, placed by their top left corner.
    Paragraph {
        paragraph: Paragraph,
        font_size: f32,
    },
    /// A formula on a line of its own, placed by the left end of its baseline.
    Formula { formula: Formula, font_size: f32 },
    /// The bar beside a quotation or the line under a table's row, placed by its top left corner.
    Rule { size: Vec2 },
}

/// An item with its place on the page.
pub struct PlacedItem {
    /// From the top left corner of the page.
    pub offset: Vec2,
    pub item: PageItem,
}

/// Text that has been laid out for one width. Its lengths are in points.
pub struct Page {
    /// The room that it takes.
    pub size: Vec2,
    items: Vec<PlacedItem>,
    spoken: String,
    ink: Ink,
}

impl Page {
    /// A page of `items`, which are painted in that order.
    pub fn new(items: Vec<PlacedItem>, size: Vec2, spoken: String, ink: Ink) -> Self {
        Self {
            size,
            items,
            spoken,
            ink,
        }
    }

    /// A page is wider than it was laid out for if it has a formula that cannot be broken.
    pub fn fits(&self, room: Vec2) -> bool {
        self.size.y <= room.y && self.size.x <= room.x.ceil()
    }

    pub fn items(&self) -> &[PlacedItem] {
        &self.items
    }

    /// What a screen reader says for it.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    /// The ink of its words and formulas.
    pub fn ink(&self) -> Ink {
        self.ink
    }
}
