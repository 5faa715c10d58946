//! Blocks set down the pages, under a heading and above a footer.

use emath::{Align, Rect, pos2, vec2};

use super::blocks::fitted;
use super::{Handout, MARGIN, Worksheet};
use crate::export::text_setter::TextSetter;
use crate::figure::{Figure, Ink, Shape};
use crate::text::{Msg, abridge, msg};

/// In characters.
const LONGEST_TITLE: usize = 300;

// The sizes of text.
const TITLE_SIZE: f32 = 17.0;
const FOOTER_SIZE: f32 = 8.0;

const TOP_MARGIN: f32 = 34.0;
const BOTTOM_MARGIN: f32 = 44.0;
/// How far the footer lies inside the bottom margin.
const FOOTER_DROP: f32 = 16.0;

/// How far a block may reach into the right margin before it is shrunk.
const BLOCK_OVERHANG: f32 = 8.0;
/// A block is shrunk until it leaves this much of a page's height, for a heading.
const ROOM_FOR_HEADING: f32 = 90.0;
/// The space between two blocks that have a dividing line half way between them.
pub(super) const DIVIDER_ROOM: f32 = 12.0;
const DIVIDER_WIDTH: f32 = 0.6;

/// A figure that is never split between two pages.
pub(super) struct Block {
    figure: Figure,
    has_divider: bool,
}

impl Block {
    /// A block with a line under it.
    pub fn divided(figure: Figure) -> Self {
        Self {
            figure,
            has_divider: true,
        }
    }

    /// A block that the next follows at once, as the lines of a list do.
    pub fn undivided(figure: Figure) -> Self {
        Self {
            figure,
            has_divider: false,
        }
    }
}

impl Worksheet {
    /// The pages of one variant.
    pub(super) fn paginate(&self, variant: u32, blocks: Vec<Block>) -> Vec<Figure> {
        let room = self.room();
        let largest_block = room.size() + vec2(BLOCK_OVERHANG, -ROOM_FOR_HEADING);
        let mut pages = Vec::new();
        let mut page = Figure::sized(self.paper.size());
        let mut top = room.top();
        for block in blocks {
            let figure = fitted(block.figure, largest_block, 1.0);
            if top + figure.size.y > room.bottom() {
                pages.push(page);
                page = Figure::sized(self.paper.size());
                top = room.top();
            }
            let corner = pos2(room.left(), top);
            top += figure.size.y;
            page.insert(corner, figure);
            if block.has_divider {
                let y = top + DIVIDER_ROOM / 2.0;
                let ends = [pos2(room.left(), y), pos2(room.right(), y)];
                page.add(Shape::line(ends, DIVIDER_WIDTH, Ink::Line));
                top += DIVIDER_ROOM;
            }
        }
        pages.push(page);
        self.add_footers(variant, &mut pages);
        pages
    }

    /// The part of a page inside its margins.
    pub(super) fn room(&self) -> Rect {
        let far_corner = self.paper.size() - vec2(MARGIN, BOTTOM_MARGIN);
        Rect::from_min_max(pos2(MARGIN, TOP_MARGIN), far_corner.to_pos2())
    }

    pub(super) fn set_title(&self, handout: Handout, variant: u32) -> Figure {
        let large = TextSetter::new(self.lang, TITLE_SIZE, self.paper.text_width());
        large.bold().set(&self.full_title(handout, variant))
    }

    fn full_title(&self, handout: Handout, variant: u32) -> Msg {
        let mut title = match self.title.trim() {
            "" => msg!("sheet-title"),
            typed => Msg::Raw(abridge(typed, LONGEST_TITLE)),
        };
        if handout == Handout::Key {
            title = msg!("sheet-key", title);
        }
        self.with_letter(title, variant)
    }

    /// `text` and the variant's letter, if there are several.
    fn with_letter(&self, text: Msg, variant: u32) -> Msg {
        if self.variants <= 1 {
            return text;
        }
        let letter = char::from(b'A' + variant as u8);
        msg!("sheet-variant", title = text, letter)
    }

    /// Puts the page's number at the foot of each page, and the seed if anything was drawn by it.
    /// The letter is there too, since loose pages of different variants look alike.
    fn add_footers(&self, variant: u32, pages: &mut [Figure]) {
        let room = self.room();
        let y = room.bottom() + FOOTER_DROP;
        let footer = |x: f32, text: Msg| Shape::text(pos2(x, y), FOOTER_SIZE, text, Ink::Muted);
        let total = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            if !self.topics.is_empty() {
                let seed = msg!("sheet-seed", seed = self.seed);
                page.add(footer(room.left(), seed).align(Align::Min));
            }
            let page_number = Msg::Raw(format!("{} / {total}", index + 1));
            let place = self.with_letter(page_number, variant);
            page.add(footer(room.right(), place).align(Align::Max));
        }
    }
}
