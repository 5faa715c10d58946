//! The Grundy values of every bar that fits in a rectangle, in one pass.
//!
//! With `below` rows under it, a row of length `n` adds C(n + below, below + 1) to the bar's rank. That numbers the bars
//! without gaps, and every bite lowers the rank.

use crate::work::{Budget, Halt};

#[derive(Debug)]
pub struct Sweep {
    /// For each row, what each length adds to the rank.
    weights: Vec<Vec<usize>>,
    values: Vec<u16>,
}

impl Sweep {
    pub fn new(height: usize, width: usize, budget: &Budget) -> Result<Self, Halt> {
        let mut weights = vec![Vec::from_iter(0..=width); height];
        for row in (0..height - 1).rev() {
            for length in 1..=width {
                weights[row][length] =
                    weights[row][length - 1].saturating_add(weights[row + 1][length]);
            }
        }
        let count = weights
            .iter()
            .fold(1usize, |count, row| count.saturating_add(row[width]));
        let work = (1 + height * width / 32) as u64;
        budget.afford(work.saturating_mul(count as u64))?;
        budget.hold(count.saturating_mul(2))?;
        let (mut values, mut rows) = (vec![0; count], vec![0; height]);
        // The empty bar has rank 0. It is no option, since the corner cannot be eaten.
        values[0] = (height * width) as u16;
        let mut seen = vec![0; height * width + 1];
        for rank in 1..count {
            budget.spend(work)?;
            let grown = (1..height)
                .rev()
                .find(|&row| rows[row] < rows[row - 1])
                .unwrap_or(0);
            rows[grown] += 1;
            rows[grown + 1..].fill(0);
            let mut longer = height;
            for column in 0..rows[0] {
                longer -= rows[..longer]
                    .iter()
                    .rev()
                    .take_while(|&&length| length <= column)
                    .count();
                let mut option = rank;
                for (weights, &length) in weights[..longer].iter().zip(&rows[..longer]).rev() {
                    option -= weights[length] - weights[column];
                    seen[usize::from(values[option])] = rank;
                }
            }
            values[rank] = seen.iter().take_while(|&&last| last == rank).count() as u16;
        }
        Ok(Self { weights, values })
    }

    /// `None` if the bar does not fit.
    pub fn value(&self, rows: &[u16]) -> Option<u16> {
        let weight =
            |(row, &length): (usize, &u16)| self.weights.get(row)?.get(usize::from(length));
        self.values
            .get(rows.iter().enumerate().map(weight).sum::<Option<usize>>()?)
            .copied()
    }
}
