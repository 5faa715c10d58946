//! Blocks set down the pages, under a heading and above a footer.

use std::iter;

use emath::{Align, Rect, pos2, vec2};

use super::blocks::{add_below, fitted};
use super::{MARGIN, Worksheet};
use crate::export::text_setter::TextSetter;
use crate::figure::{Figure, Ink, Shape};
use crate::text::{Msg, abridge, msg};

/// In characters.
const LONGEST_TITLE: usize = 300;

// The sizes of text.
const TITLE_SIZE: f32 = 19.0;
const NAME_LINE_SIZE: f32 = 10.5;
const FOOTER_SIZE: f32 = 8.0;

const TOP_MARGIN: f32 = MARGIN - 8.0;
const GAP_UNDER_TITLE: f32 = 8.0;
/// How far the footer lies inside the bottom margin.
const FOOTER_DROP: f32 = 24.0;

/// How far a block may reach into the right margin before it is shrunk.
const BLOCK_OVERHANG: f32 = 8.0;
/// A block is shrunk until it leaves this much of a page's height, for a heading.
const ROOM_FOR_HEADING: f32 = 90.0;
// Each block has a dividing line under it.
const GAP_ABOVE_DIVIDER: f32 = 10.0;
const GAP_UNDER_DIVIDER: f32 = 8.0;
const DIVIDER_WIDTH: f32 = 0.6;

/// Which of a worksheet's two files is being set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Handout {
    /// The questions, for pupils.
    Sheet,
    /// The answers, for the teacher.
    Key,
}

impl Worksheet {
    /// The pages of one variant. A block is never split between two.
    pub(super) fn paginate(
        &self,
        handout: Handout,
        variant: u32,
        blocks: Vec<Figure>,
    ) -> Vec<Figure> {
        let room = self.room();
        let largest_block = room.size() + vec2(BLOCK_OVERHANG, -ROOM_FOR_HEADING);
        let mut pages = Vec::new();
        let mut page = Figure::sized(self.paper.size());
        let mut top = room.top();
        for block in iter::once(self.heading(handout, variant)).chain(blocks) {
            let block = fitted(block, largest_block, 1.0);
            if top + block.size.y > room.bottom() {
                pages.push(page);
                page = Figure::sized(self.paper.size());
                top = room.top();
            }
            let divider_y = top + block.size.y + GAP_ABOVE_DIVIDER;
            let divider = [pos2(room.left(), divider_y), pos2(room.right(), divider_y)];
            page.insert(pos2(room.left(), top), block);
            page.add(Shape::line(divider, DIVIDER_WIDTH, Ink::Line));
            top = divider_y + GAP_UNDER_DIVIDER;
        }
        pages.push(page);
        self.add_footers(&mut pages);
        pages
    }

    /// The part of a page inside its margins.
    fn room(&self) -> Rect {
        let far_corner = self.paper.size() - vec2(MARGIN, MARGIN);
        Rect::from_min_max(pos2(MARGIN, TOP_MARGIN), far_corner.to_pos2())
    }

    /// The title, and on a sheet a line for the pupil's name.
    fn heading(&self, handout: Handout, variant: u32) -> Figure {
        let width = self.paper.text_width();
        let large = TextSetter::new(self.lang, TITLE_SIZE, width).bold();
        let mut heading = large.set(&self.full_title(handout, variant));
        if handout == Handout::Sheet {
            let small = TextSetter::new(self.lang, NAME_LINE_SIZE, width);
            let name_line = small.set(&msg!("sheet-name"));
            add_below(&mut heading, GAP_UNDER_TITLE, name_line);
        }
        heading
    }

    fn full_title(&self, handout: Handout, variant: u32) -> Msg {
        let mut title = match self.title.trim() {
            "" => msg!("sheet-title"),
            typed => Msg::Raw(abridge(typed, LONGEST_TITLE)),
        };
        if handout == Handout::Key {
            title = msg!("sheet-key", title);
        }
        if self.variants > 1 {
            let letter = char::from(b'A' + variant as u8);
            title = msg!("sheet-variant", title, letter);
        }
        title
    }

    /// Puts the seed and the page's number at the foot of each page.
    fn add_footers(&self, pages: &mut [Figure]) {
        let room = self.room();
        let y = room.bottom() + FOOTER_DROP;
        let footer = |x: f32, text: Msg| Shape::text(pos2(x, y), FOOTER_SIZE, text, Ink::Muted);
        let total = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            let seed = msg!("sheet-seed", seed = self.seed);
            let page_number = Msg::Raw(format!("{} / {total}", index + 1));
            page.add(footer(room.left(), seed).align(Align::Min));
            page.add(footer(room.right(), page_number).align(Align::Max));
        }
    }
}
