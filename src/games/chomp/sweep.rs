//! The Grundy values of every bar that fits in a rectangle, in one pass.
//!
//! A bar's rank is its place in the dictionary order of row lengths. With `below` rows under it, a
//! row of length `n` adds C(n + below, below + 1) to the rank. That numbers the bars without gaps,
//! and every bite lowers the rank. So in order of rank, a bar's options all come before it.

use crate::work::{Budget, Halt};

/// A bar costs a unit of work, and another for each this many squares of the rectangle.
const SQUARES_PER_UNIT_OF_WORK: usize = 32;

/// The Grundy values of all bars within one rectangle.
#[derive(Debug)]
pub struct Sweep {
    /// For each row, what each length adds to the rank.
    weights: Vec<Vec<usize>>,
    /// By rank.
    grundies: Vec<u16>,
}

impl Sweep {
    /// It halts at once if the budget cannot pay for the whole rectangle.
    pub fn new(height: usize, width: usize, budget: &Budget) -> Result<Self, Halt> {
        let weights = rank_weights(height, width);
        // The full rectangle has the highest rank.
        let bars = weights
            .iter()
            .fold(1usize, |bars, row| bars.saturating_add(row[width]));
        let area = height * width;
        let work_per_bar = (1 + area / SQUARES_PER_UNIT_OF_WORK) as u64;
        budget.afford(work_per_bar.saturating_mul(bars as u64))?;
        budget.hold(bars.saturating_mul(size_of::<u16>()))?;

        let mut grundies: Vec<u16> = vec![0; bars];
        // The empty bar has rank 0. It is no option, since the poison cannot be eaten, so it gets
        // a value that is too large to affect any mex.
        grundies[0] = area as u16;
        let mut rows: Vec<usize> = vec![0; height];
        let mut seen_at: Vec<usize> = vec![0; area + 1];
        for rank in 1..bars {
            budget.spend(work_per_bar)?;
            step_to_next_bar(&mut rows);
            grundies[rank] = mex_of_options(&rows, rank, &weights, &grundies, &mut seen_at);
        }
        Ok(Self { weights, grundies })
    }

    /// The Grundy value of the bar with these row lengths. `None` if it does not fit.
    pub fn grundy(&self, rows: &[u16]) -> Option<u16> {
        let mut rank: usize = 0;
        for (row, &length) in rows.iter().enumerate() {
            rank += *self.weights.get(row)?.get(usize::from(length))?;
        }
        self.grundies.get(rank).copied()
    }
}

/// The binomial coefficients for `Sweep::weights`, by Pascal's rule. They saturate, since no
/// budget would allow that many bars.
fn rank_weights(height: usize, width: usize) -> Vec<Vec<usize>> {
    let mut weights = vec![Vec::from_iter(0..=width); height];
    for row in (0..height - 1).rev() {
        for length in 1..=width {
            let shorter = weights[row][length - 1];
            weights[row][length] = shorter.saturating_add(weights[row + 1][length]);
        }
    }
    weights
}

/// Turns `rows` into the bar of the next rank. The lowest row that can grow does so, and those
/// below it are emptied.
#[inline]
fn step_to_next_bar(rows: &mut [usize]) {
    let grown = (1..rows.len())
        .rev()
        .find(|&row| rows[row] < rows[row - 1])
        .unwrap_or(0);
    rows[grown] += 1;
    rows[grown + 1..].fill(0);
}

/// The Grundy value of the bar `rows`, whose rank is `rank`.
///
/// For each value, `seen_at` holds the rank of the last bar that had an option of that value. So
/// it need not be cleared between bars.
#[inline]
fn mex_of_options(
    rows: &[usize],
    rank: usize,
    weights: &[Vec<usize>],
    grundies: &[u16],
    seen_at: &mut [usize],
) -> u16 {
    // How many rows reach the column.
    let mut depth = rows.len();
    for column in 0..rows[0] {
        let from_bottom = rows[..depth].iter().rev();
        depth -= from_bottom.take_while(|&&length| length <= column).count();
        // Going up the column, each bite cuts one more row than the last did.
        let mut option = rank;
        for (row_weights, &length) in weights[..depth].iter().zip(&rows[..depth]).rev() {
            option -= row_weights[length] - row_weights[column];
            seen_at[usize::from(grundies[option])] = rank;
        }
    }
    seen_at.iter().take_while(|&&last| last == rank).count() as u16
}
