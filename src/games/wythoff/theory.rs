//! Wythoff's theorem: the P-positions of normal play are the pairs (⌊φd⌋, ⌊φd⌋ + d), either way
//! round.
//!
//! Each difference d belongs to just one pair. So does each number, by Beatty's theorem, because
//! 1/φ + 1/φ² = 1. A move keeps one heap or the difference, and so never joins two pairs. From any
//! other position there is a move to the pair of its smaller heap, or to that of its difference.
//!
//! ⌊φn⌋ is computed in integers, because double precision first fails at the pair
//! (165580140, 267914295).

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Wythoff, sweep};
use crate::rules::explanation::{Explanation, Subject};
use crate::rules::{
    Convention, Decomposable, ImpartialTheory, MisereTheory, Part, Ruling, Temper, Theorem, Visitor,
};
use crate::work::{Budget, Flow, Halt};

/// The positions that are P in misère play alone. They take the place of (0, 0), (1, 2) and (2, 1),
/// and every other position keeps its outcome.
pub const MISERE_ONLY: [(u32, u32); 3] = [(0, 1), (1, 0), (2, 2)];

/// The bytes held for each value in a table: twice its size, since the vector grows by doubling.
const BYTES_PER_TABLE_ENTRY: usize = 8;

/// ⌊φn⌋, which is ⌊(n + √(5n²)) / 2⌋. Rounding the root down first does not change that.
pub fn times_phi(n: &BigUint) -> BigUint {
    (n + (n * n * 5u8).sqrt()) >> 1
}

/// ⌊n/φ⌋, since 1/φ = φ − 1.
fn over_phi(n: &BigUint) -> BigUint {
    times_phi(n) - n
}

/// The one number that makes a P-position with `n` in normal play.
///
/// If `n` is the smaller of its pair, then n = ⌊φd⌋, and d is the largest number with φd < n + 1.
/// If not, it is the larger, and the smaller is ⌊n/φ⌋.
fn partner(n: &BigUint) -> BigUint {
    let difference = over_phi(&(n + 1u8));
    if times_phi(&difference) == *n {
        n + difference
    } else {
        over_phi(n)
    }
}

impl Wythoff {
    fn is_over(&self) -> bool {
        self.larger().is_zero()
    }

    /// Whether it is one of the six positions whose outcome depends on the convention.
    fn is_fickle(&self) -> bool {
        matches!(
            (self.smaller().to_u8(), self.larger().to_u8()),
            (Some(0), Some(0 | 1)) | (Some(1 | 2), Some(2))
        )
    }

    pub(super) fn is_p_position(&self, convention: Convention) -> bool {
        let in_normal_play = times_phi(&self.difference()) == *self.smaller();
        if convention.is_misere() && self.is_fickle() {
            !in_normal_play
        } else {
            in_normal_play
        }
    }

    /// The normal-play P-position with this difference, on this side of the diagonal.
    pub(super) fn pair_with_same_difference(&self) -> Self {
        let low = times_phi(&self.difference());
        let shifted = |heap: &BigUint| heap - self.smaller() + &low;
        Self::new(shifted(&self.heaps[0]), shifted(&self.heaps[1]))
    }

    /// Every option that is a P-position. Each of the three kinds of move can reach only one of
    /// Wythoff's pairs, so there are few candidates.
    pub(super) fn winning_options(&self, convention: Convention) -> Vec<Self> {
        let [a, b] = &self.heaps;
        let pairs_in_line = [
            self.pair_with_same_difference(),
            Self::new(partner(b), b.clone()),
            Self::new(a.clone(), partner(a)),
        ];
        let misere_only = MISERE_ONLY.map(|(first, second)| Self::new(first, second));
        pairs_in_line
            .into_iter()
            .chain(misere_only)
            .filter(|option| self.can_reach(option) && option.is_p_position(convention))
            .map(|option| option.in_view(self.view.0))
            .collect()
    }

    /// Offers the options of one Grundy value, with a sweep only where nothing quicker finds them.
    fn offer_with_grundy(&self, wanted: &BigUint, visitor: &mut Visitor) -> Flow {
        if wanted.is_zero() {
            for option in self.winning_options(Convention::Normal) {
                visitor.leave(option)?;
            }
            return Ok(());
        }
        // No value exceeds the number of stones, and every option has fewer stones than this.
        if *wanted >= self.smaller() + self.larger() {
            return Ok(());
        }
        // Beside an empty heap, the other is a Nim heap.
        if self.smaller().is_zero() {
            let [a, b] = &self.heaps;
            return visitor.leave(self.with_heaps(a.min(wanted).clone(), b.min(wanted).clone()));
        }
        let budget = visitor.budget;
        sweep::visit_options(self, budget, |option, grundy| {
            if wanted.to_u32() == Some(grundy) {
                visitor.leave(option.in_view(self.view.0))?;
            }
            Ok(())
        })
    }

    /// The Grundy values under a position whose heaps are both `side - 1`.
    fn square_table(&self, side: usize, budget: &Budget) -> Result<Vec<u32>, Halt> {
        let entries = side.saturating_mul(side);
        budget.hold(entries.saturating_mul(BYTES_PER_TABLE_ENTRY))?;
        let mut table = Vec::new();
        sweep::visit_cells(self, budget, |_, _, grundy| {
            table.push(grundy);
            Ok(())
        })?;
        Ok(table)
    }
}

impl Theorem for Wythoff {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if self.is_over() {
            return None;
        }
        let winning = self.winning_options(convention);
        Some(Ruling::won_exactly_by(winning.into_iter().map(Part::new)))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        (!self.is_over()).then(|| self.explanation(subject))
    }
}

impl ImpartialTheory for Wythoff {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        // Beside an empty heap, the other is a Nim heap.
        if self.smaller().is_zero() {
            return Some(Ok(self.larger().clone()));
        }
        if self.is_p_position(Convention::Normal) {
            return Some(Ok(BigUint::ZERO));
        }
        let grundy = sweep::visit_cells(self, budget, |_, _, _| Ok(()));
        Some(grundy.map(BigUint::from))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(self.offer_with_grundy(grundy, visitor))
    }

    fn grundy_table(&self, budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        let [a, b] = &self.heaps;
        if a != b {
            return None;
        }
        let side = a.to_usize()? + 1;
        Some(self.square_table(side, budget))
    }
}

impl MisereTheory for Wythoff {
    /// The game is tame (Gurvich, "Miserable and strongly miserable impartial games").
    fn temper(&self) -> Option<Temper> {
        Some(if self.is_fickle() {
            Temper::Fickle
        } else {
            Temper::Firm
        })
    }
}

impl Decomposable for Wythoff {
    /// The order of the heaps does not matter, so the standard form has the smaller first.
    fn pieces(&self) -> Option<Vec<Part>> {
        if self.is_over() {
            return Some(Vec::new());
        }
        let ordered = Self::new(self.smaller().clone(), self.larger().clone());
        Some(vec![Part::new(ordered)])
    }
}
