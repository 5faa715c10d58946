//! Wythoff's theorem in exact integers. Double precision first fails at (165580140, 267914295).

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Wythoff, charts, values};
use crate::explanation::{Explanation, Reason};
use crate::figure::plot::Plot;
use crate::figure::{Spot, stones};
use crate::games::common::Argued;
use crate::math::Outcome;
use crate::rules::{
    Chart, Charted, Convention, Decomposable, ImpartialTheory, MisereTheory, Part, Ruling, Temper,
    Theorem, Visitor,
};
use crate::text::msg;
use crate::work::{Budget, Flow, Halt};

/// ⌊φn⌋
fn times_phi(n: &BigUint) -> BigUint {
    (n + (n * n * 5u8).sqrt()) >> 1
}

/// The one number that makes a P-position with `n` in normal play.
fn partner(n: &BigUint) -> BigUint {
    let over_phi = |n: &BigUint| times_phi(n) - n;
    let rank = over_phi(&(n + 1u8));
    if times_phi(&rank) == *n {
        n + rank
    } else {
        over_phi(n)
    }
}

/// P in misère play alone.
const MISERE_ONLY: [(u8, u8); 3] = [(0, 1), (1, 0), (2, 2)];

impl Wythoff {
    fn difference(&self) -> BigUint {
        self.larger() - self.smaller()
    }

    /// One of the six positions whose outcome depends on the convention.
    fn is_fickle(&self) -> bool {
        matches!(
            (self.smaller().to_u8(), self.larger().to_u8()),
            (Some(0), Some(0 | 1)) | (Some(1 | 2), Some(2))
        )
    }

    pub(super) fn loses(&self, misere: bool) -> bool {
        (times_phi(&self.difference()) == *self.smaller()) != (misere && self.is_fickle())
    }

    /// The normal-play P-position with this difference, on this side of the diagonal.
    fn pair_with_difference(&self) -> Self {
        let low = times_phi(&self.difference());
        Self(self.0.each_ref().map(|heap| heap - self.smaller() + &low))
    }

    fn winning(&self, misere: bool) -> Vec<Self> {
        let [a, b] = &self.0;
        let in_line = [
            self.pair_with_difference(),
            Self::of(partner(b), b.clone()),
            Self::of(a.clone(), partner(a)),
        ];
        let special = MISERE_ONLY.map(|(a, b)| Self::of(a, b));
        in_line
            .into_iter()
            .chain(special)
            .filter(|option| self.can_reach(option) && option.loses(misere))
            .collect()
    }

    fn explanation(&self, misere: bool, winning: &[Self]) -> Explanation {
        let (d, small, large) = (self.difference(), self.smaller(), self.larger());
        let (low, here) = (times_phi(&d), || {
            self.square()
                .into_iter()
                .chain([Spot::Row(0), Spot::Row(1)])
        });
        let (small_row, high) = (u32::from(self.0[1] < self.0[0]), &low + &d);
        let mut steps: Vec<_> = misere
            .then(|| {
                Reason::at(
                    msg!("wythoff-misere"),
                    MISERE_ONLY.map(|(a, b)| Spot::Cell(a.into(), b.into())),
                )
            })
            .into_iter()
            .collect();
        let gist = if misere && self.is_fickle() {
            let gist = if winning.is_empty() {
                msg!("wythoff-special-p", small, large)
            } else {
                msg!("wythoff-special-n", small, large)
            };
            steps.push(Reason::at(gist.clone(), here()));
            gist
        } else {
            steps.push(Reason::at(
                msg!("wythoff-difference", large, small, d),
                self.square().into_iter().chain([stones::spot_for_range(
                    1 - small_row,
                    small,
                    large,
                )]),
            ));
            let pair = if misere && d.bits() <= 1 {
                msg!("wythoff-pair-misere", d)
            } else {
                msg!("wythoff-pair", d, low, high)
            };
            let cell = if misere && d.bits() <= 1 {
                None
            } else {
                self.pair_with_difference().square()
            };
            steps.push(Reason::at(
                pair,
                cell.into_iter().chain([Spot::Row(small_row)]),
            ));
            let low = if misere && d.bits() <= 1 {
                BigUint::from(2 * u8::from(d.is_zero()))
            } else {
                low
            };
            let verdict = if winning.is_empty() {
                msg!("wythoff-match", small)
            } else {
                msg!("wythoff-mismatch", small, low)
            };
            steps.push(Reason::at(
                verdict,
                self.square().into_iter().chain([Spot::Row(small_row)]),
            ));
            if winning.is_empty() {
                msg!("gist-wythoff-p", d, small)
            } else {
                msg!("gist-wythoff-n", d, small, low)
            }
        };
        if winning.is_empty() {
            steps.push(Reason::at(msg!("wythoff-no-way"), here()));
        }
        for option in winning {
            let (kept, [a, b]) = ((0..2).find(|&row| option.0[row] == self.0[row]), &option.0);
            let text = kept.map_or_else(
                || msg!("wythoff-keep-difference", d, a, b),
                |row| msg!("wythoff-keep-heap", kept = self.0[row], a, b),
            );
            steps.push(Reason::at(text, self.spots_of_move(option)));
        }
        Explanation {
            gist,
            idea: msg!("idea-wythoff"),
            steps,
        }
    }
}

impl Wythoff {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let winning = Some(self)
            .filter(|pair| !pair.larger().is_zero())?
            .winning(misere);
        let explanation = self.explanation(misere, &winning);
        let winning = winning
            .into_iter()
            .map(|option| vec![Part::new(option)])
            .collect();
        Some(Argued {
            outcome: Outcome::impartial(!self.loses(misere)),
            winning,
            complete: true,
            explanation,
        })
    }
}

impl Theorem for Wythoff {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Wythoff {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(match () {
            () if self.smaller().is_zero() => Ok(self.larger().clone()),
            () if self.loses(false) => Ok(BigUint::ZERO),
            () => values::sweep(self, budget, |_, _| Ok(())).map(BigUint::from),
        })
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let budget = visitor.budget;
        Some(match () {
            () if value.is_zero() => self
                .winning(false)
                .into_iter()
                .try_for_each(|option| visitor.leave(option)),
            // No value exceeds the number of stones.
            () if *value >= self.smaller() + self.larger() => Ok(()),
            () if self.smaller().is_zero() => {
                visitor.leave(Self(self.0.each_ref().map(|heap| heap.min(value).clone())))
            }
            () => {
                let offer = |option: Self, worth: u32| {
                    if value.to_u32() == Some(worth) {
                        visitor.leave(option)
                    } else {
                        Ok(())
                    }
                };
                values::sweep(self, budget, offer).map(drop)
            }
        })
    }

    fn grundy_table(&self, budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        let (side, mut table) = (
            usize::try_from(&self.0[0])
                .ok()
                .filter(|_| self.0[0] == self.0[1])?
                + 1,
            Vec::new(),
        );
        let keep = |_, _, value| {
            table.push(value);
            Ok(())
        };
        Some(
            budget
                .hold(side.saturating_mul(side).saturating_mul(8))
                .and_then(|()| super::values::every_value(self, budget, keep))
                .map(|_| table),
        )
    }
}

impl MisereTheory for Wythoff {
    /// The game is tame (Gurvich, "Miserable and strongly miserable impartial games").
    fn temper(&self) -> Temper {
        if self.is_fickle() {
            Temper::Fickle
        } else {
            Temper::Firm
        }
    }
}

impl Decomposable for Wythoff {
    fn pieces(&self) -> Option<Vec<Part>> {
        Some(if self.larger().is_zero() {
            Vec::new()
        } else {
            vec![Part::new(Self::of(
                self.smaller().clone(),
                self.larger().clone(),
            ))]
        })
    }
}

impl Charted for Wythoff {
    fn charts(&self) -> &'static [Chart] {
        &[Chart::Pairs, Chart::Ratio]
    }

    fn plot(&self, chart: Chart, convention: Convention, to: u32) -> Option<Plot> {
        match chart {
            Chart::Pairs => Some(charts::pairs(convention.is_misere(), to)),
            Chart::Ratio => Some(charts::ratio(to)),
            _ => None,
        }
    }

    fn reach(&self, chart: Chart, largest: u32) -> u32 {
        match chart {
            Chart::Pairs => largest.clamp(25, 200_000).next_multiple_of(50),
            _ => 60,
        }
    }
}
