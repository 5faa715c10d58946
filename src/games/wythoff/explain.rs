//! Wythoff's theorem in words, as it applies to two heaps.

use num_bigint::BigUint;
use num_traits::Zero;

use super::Wythoff;
use super::theory::{MISERE_ONLY, times_phi};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::{Spot, stones};
use crate::rules::Convention;
use crate::text::{Msg, msg};

/// Names the positions that lose in misère play alone. It suits either view.
pub(super) fn explain_misere_exceptions() -> Reason {
    let cells = MISERE_ONLY.map(|(x, y)| Spot::Cell(x, y));
    Reason::at(msg!("wythoff-misere"), cells)
}

impl Wythoff {
    /// Why the position has its outcome, and what each winning move does. It must have a move.
    pub(super) fn explanation(&self, convention: Convention) -> Explanation {
        let mut steps = Vec::new();
        if convention.is_misere() {
            steps.push(explain_misere_exceptions());
        }
        let gist = if convention.is_misere() && self.is_fickle() {
            let gist = self.misere_exception_gist();
            steps.push(self.reason_on_both_heaps(gist.clone()));
            gist
        } else {
            steps.push(self.explain_difference());
            steps.push(self.explain_losing_pair(convention));
            steps.push(self.explain_comparison(convention));
            self.comparison_gist(convention)
        };
        if self.is_p_position(convention) {
            steps.push(self.reason_on_both_heaps(msg!("wythoff-no-way")));
        }
        for option in self.winning_options(convention) {
            steps.push(self.explain_winning_move(&option));
        }
        Explanation {
            gist,
            idea: msg!("idea-wythoff"),
            steps,
        }
    }

    /// A reason that marks the queen on the chessboard, and `in_heaps` in the other view.
    fn reason(&self, text: Msg, in_heaps: &[Spot]) -> Reason {
        let queen = self.queen_spot().into_iter();
        Reason::at(text, queen.chain(in_heaps.iter().copied()))
    }

    pub(super) fn reason_on_both_heaps(&self, text: Msg) -> Reason {
        self.reason(text, &[Spot::Row(0), Spot::Row(1)])
    }

    /// The row of the smaller heap: the first, if they are equal.
    fn smaller_row(&self) -> u32 {
        u32::from(self.heaps[1] < self.heaps[0])
    }

    /// For a position whose outcome in misère play is not that of normal play.
    fn misere_exception_gist(&self) -> Msg {
        let small = self.smaller();
        let large = self.larger();
        if self.is_p_position(Convention::Misere) {
            msg!("wythoff-special-p", small, large)
        } else {
            msg!("wythoff-special-n", small, large)
        }
    }

    fn explain_difference(&self) -> Reason {
        let small = self.smaller();
        let large = self.larger();
        let text = msg!("wythoff-difference", large, small, d = self.difference());
        let larger_row = 1 - self.smaller_row();
        self.reason(text, &[stones::spot_for_range(larger_row, small, large)])
    }

    /// Whether the P-position with this difference is one of `MISERE_ONLY`.
    pub(super) fn losing_pair_is_exceptional(&self, convention: Convention) -> bool {
        convention.is_misere() && self.difference() <= BigUint::from(1u8)
    }

    /// The smaller heap of the P-position with this difference.
    pub(super) fn losing_smaller_heap(&self, convention: Convention) -> BigUint {
        let difference = self.difference();
        if !self.losing_pair_is_exceptional(convention) {
            return times_phi(&difference);
        }
        // The pair is (2, 2) or (0, 1).
        if difference.is_zero() {
            BigUint::from(2u8)
        } else {
            BigUint::ZERO
        }
    }

    /// Names the one P-position with this difference.
    fn explain_losing_pair(&self, convention: Convention) -> Reason {
        let d = self.difference();
        let smaller_heap = Spot::Row(self.smaller_row());
        if self.losing_pair_is_exceptional(convention) {
            return Reason::at(msg!("wythoff-pair-misere", d), [smaller_heap]);
        }
        let pair = self.pair_with_same_difference();
        let low = pair.smaller();
        let high = pair.larger();
        pair.reason(msg!("wythoff-pair", d, low, high), &[smaller_heap])
    }

    /// Compares the smaller heap with that of the P-position with this difference.
    fn explain_comparison(&self, convention: Convention) -> Reason {
        let small = self.smaller();
        let text = if self.is_p_position(convention) {
            msg!("wythoff-match", small)
        } else {
            let low = self.losing_smaller_heap(convention);
            msg!("wythoff-mismatch", small, low)
        };
        self.reason(text, &[Spot::Row(self.smaller_row())])
    }

    fn comparison_gist(&self, convention: Convention) -> Msg {
        let d = self.difference();
        let small = self.smaller();
        if self.is_p_position(convention) {
            msg!("gist-wythoff-p", d, small)
        } else {
            let low = self.losing_smaller_heap(convention);
            msg!("gist-wythoff-n", d, small, low)
        }
    }

    fn explain_winning_move(&self, option: &Self) -> Reason {
        let [a, b] = &option.heaps;
        let text = if *a == self.heaps[0] {
            msg!("wythoff-keep-heap", kept = a, a, b)
        } else if *b == self.heaps[1] {
            msg!("wythoff-keep-heap", kept = b, a, b)
        } else {
            msg!("wythoff-keep-difference", d = self.difference(), a, b)
        };
        Reason::at(text, self.spots_of_move(option))
    }
}
