//! Going through a grid a screenful at a time, for a clicker, which cannot scroll.

/// A longer grid is left to the wheel from here on, or it would take all of a class.
const MOST_PAGES: usize = 10;

/// What a grid and whoever turns its pages tell each other between frames.
#[derive(Default)]
pub struct Paging {
    /// As the grid was last drawn; 0 if it never was.
    measured: usize,
    /// The page to jump to in the next frame. Otherwise the grid stays where it was scrolled.
    wanted: Option<usize>,
}

impl Paging {
    /// At least 1.
    pub fn count(&self) -> usize {
        self.measured.clamp(1, MOST_PAGES)
    }

    /// Pages count from 0, at the end where the grid starts.
    pub fn turn_to(&mut self, page: usize) {
        self.wanted = Some(page);
    }

    /// Notes that the grid has so many pages now. Returns the one that it is to jump to.
    pub fn follow(&mut self, pages: usize) -> Option<usize> {
        self.measured = pages;
        self.wanted.take()
    }
}
