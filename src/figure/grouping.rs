//! The bundles into which a game's theory divides a heap.

use std::ops::Range;

use super::stones::MOST_DRAWN;
use super::wrapping::LineRule;
use crate::math::zeckendorf;

/// How the theory of a game sees a heap. Each group is drawn on a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// After `spare` stones, full blocks and a remainder.
    Blocks { size: u32, spare: u32 },
    /// After `spare` stones, Fibonacci numbers, largest first.
    Zeckendorf { spare: u32 },
    /// Powers of two, largest first.
    Binary,
}

impl Grouping {
    pub(super) fn line_rule(self) -> LineRule {
        match self {
            Self::Blocks { size, .. } => LineRule::MultipleOf(size),
            Self::Zeckendorf { .. } => LineRule::Any,
            Self::Binary => LineRule::PowerOfTwo,
        }
    }

    /// The indices of the stones in each group of a heap that is drawn. No group is empty.
    pub(super) fn groups(self, heap: u32) -> Vec<Range<u32>> {
        let mut groups = Vec::new();
        match self {
            Self::Blocks { size, spare } => {
                for block in 0..heap.saturating_sub(spare) / size {
                    let start = spare + block * size;
                    groups.push(start..start + size);
                }
            }
            Self::Zeckendorf { spare } => {
                let mut start = spare;
                for term in zeckendorf(heap.saturating_sub(spare).into()) {
                    let end = start + term as u32;
                    groups.push(start..end);
                    start = end;
                }
            }
            Self::Binary => {
                for bit in 0..=MOST_DRAWN.ilog2() {
                    let power = 1u32 << bit;
                    if heap & power != 0 {
                        // The stones of the lower bits come after this group.
                        let end = heap - heap % power;
                        groups.push(end - power..end);
                    }
                }
            }
        }
        groups
    }
}
