//! Grundy values of Wythoff's game. No formula is known, so the rectangle under the position is
//! swept.
//!
//! A cell's options are the earlier cells of its row, its column and its diagonal. Each of those
//! lines keeps the set of values that it has so far, and the cell's value is the first that is in
//! none of the three.

use num_traits::ToPrimitive;

use super::Wythoff;
use crate::work::{Budget, Flow, Halt};

/// The values that one word of a `GrundySet` holds.
const WORD: usize = u64::BITS as usize;
/// No heap this large is swept, so that every value fits in a `u32` with room to spare.
const TOO_LONG: u32 = u32::MAX / 4;

/// Calls `receive` with each of the position's options, and that option's Grundy value.
pub fn visit_options(
    position: &Wythoff,
    budget: &Budget,
    mut receive: impl FnMut(Wythoff, u32) -> Flow,
) -> Flow {
    let rectangle = SweptRectangle::under(position, budget)?;
    let is_long_side_first = position.heaps[0] > position.heaps[1];
    rectangle.sweep(budget, |x, y, grundy| {
        if !rectangle.is_option_of_far_corner(x, y) {
            return Ok(());
        }
        let option = if is_long_side_first {
            Wythoff::new(x, y)
        } else {
            Wythoff::new(y, x)
        };
        receive(option, grundy)
    })?;
    Ok(())
}

/// Calls `receive` with each cell (x, y) under the position, and its Grundy value. Here x goes up
/// to the larger heap, and y, which runs fastest, to the smaller. Returns the position's own value.
pub fn visit_cells(
    position: &Wythoff,
    budget: &Budget,
    receive: impl FnMut(usize, usize, u32) -> Flow,
) -> Result<u32, Halt> {
    SweptRectangle::under(position, budget)?.sweep(budget, receive)
}

/// The cells from (0, 0) to (`long`, `short`), both included.
#[derive(Clone, Copy)]
struct SweptRectangle {
    short: usize,
    long: usize,
}

impl SweptRectangle {
    fn under(position: &Wythoff, budget: &Budget) -> Result<Self, Halt> {
        match (position.smaller().to_u32(), position.larger().to_u32()) {
            (Some(short), Some(long)) if long < TOO_LONG => Ok(Self {
                short: short as usize,
                long: long as usize,
            }),
            _ => {
                // The halt blames the allowance of work, if that has a limit.
                budget.afford(u64::MAX)?;
                Err(Halt::Overflow)
            }
        }
    }

    fn is_option_of_far_corner(self, x: usize, y: usize) -> bool {
        let Self { short, long } = self;
        let is_in_line = x == long || y == short || long - x == short - y;
        is_in_line && (x, y) != (long, short)
    }

    /// The words in a set of values. No value exceeds the number of stones.
    fn words(self) -> usize {
        (self.short + self.long) / WORD + 1
    }

    /// The memory that `fill` needs: a set for each row, each diagonal and the column, and the
    /// diagonals' lists of values.
    fn bytes(self) -> usize {
        let rows = self.short + 1;
        let sets = (2 * rows + 1).saturating_mul(size_of::<u64>() * self.words());
        let lists = size_of::<u32>() * rows.saturating_mul(rows);
        sets.saturating_add(lists)
    }

    /// Fills the rectangle, if the budget has the work and the memory for all of it.
    fn sweep(
        self,
        budget: &Budget,
        receive: impl FnMut(usize, usize, u32) -> Flow,
    ) -> Result<u32, Halt> {
        budget.afford((self.short as u64 + 1) * (self.long as u64 + 1))?;
        let bytes = self.bytes();
        budget.hold(bytes)?;
        let grundy = self.fill(budget, receive);
        budget.release(bytes);
        grundy
    }

    /// Goes along the long side, a column at a time, and returns the last value. Only as many
    /// diagonals cross a column as it has cells, so they are kept in a ring.
    fn fill(
        self,
        budget: &Budget,
        mut receive: impl FnMut(usize, usize, u32) -> Flow,
    ) -> Result<u32, Halt> {
        let height = self.short + 1;
        let words = self.words();
        let mut rows = vec![SweptRow::new(words); height];
        let mut diagonals = vec![ReusedLine::new(words); height];
        let mut column = ReusedLine::new(words);
        let mut grundy = 0;
        for x in 0..=self.long {
            budget.spend(height as u64)?;
            // The diagonal that starts at (x, 0) takes the place of one that has ended.
            diagonals[x % height].clear();
            column.clear();
            for (y, row) in rows.iter_mut().enumerate() {
                let diagonal = &mut diagonals[(x + height - y) % height];
                grundy = row.mex_with(&column.seen, &diagonal.seen);
                row.seen.toggle(grundy);
                column.insert(grundy);
                diagonal.insert(grundy);
                receive(x, y, grundy)?;
            }
        }
        Ok(grundy)
    }
}

/// A set of Grundy values, with a bit for each.
#[derive(Clone)]
struct GrundySet(Vec<u64>);

impl GrundySet {
    fn new(words: usize) -> Self {
        Self(vec![0; words])
    }

    #[inline]
    fn toggle(&mut self, grundy: u32) {
        let bit = grundy as usize;
        self.0[bit / WORD] ^= 1 << (bit % WORD);
    }
}

/// The values so far in a row, which lasts for the whole sweep.
#[derive(Clone)]
struct SweptRow {
    seen: GrundySet,
    /// How many words at the start of `seen` are known to be full. No mex lies in those.
    full_words: usize,
}

impl SweptRow {
    fn new(words: usize) -> Self {
        Self {
            seen: GrundySet::new(words),
            full_words: 0,
        }
    }

    /// The least value that is in neither this row nor the other two lines.
    #[inline]
    fn mex_with(&mut self, column: &GrundySet, diagonal: &GrundySet) -> u32 {
        let row = &self.seen.0;
        let unchecked = row[self.full_words..].iter();
        self.full_words += unchecked.take_while(|&&word| word == u64::MAX).count();
        for (index, word) in row.iter().enumerate().skip(self.full_words) {
            let missing = !(word | column.0[index] | diagonal.0[index]);
            if missing != 0 {
                return (WORD * index) as u32 + missing.trailing_zeros();
            }
        }
        // This is never reached, since the sets have room for every value.
        0
    }
}

/// The values so far in a column or a diagonal, whose storage then serves for another.
#[derive(Clone)]
struct ReusedLine {
    seen: GrundySet,
    /// The same values as a list, so that clearing them does not take a pass over the whole set.
    listed: Vec<u32>,
}

impl ReusedLine {
    fn new(words: usize) -> Self {
        Self {
            seen: GrundySet::new(words),
            listed: Vec::new(),
        }
    }

    /// Adds a value that the line does not have yet.
    #[inline]
    fn insert(&mut self, grundy: u32) {
        self.seen.toggle(grundy);
        self.listed.push(grundy);
    }

    #[inline]
    fn clear(&mut self) {
        for grundy in self.listed.drain(..) {
            self.seen.toggle(grundy);
        }
    }
}
