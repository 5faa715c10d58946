//! Lasker's Nim: take any amount from a heap, or split it in two.
//!
//! A heap's Grundy value is its size, except that 4k + 3 and 4k + 4 change places.

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::common::ideas;
use super::common::row::{Cut, Row, RowRule};
use super::{Game, Sizes, random_heaps};
use crate::figure::Spot;
use crate::rules::explanation::{Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Abilities, Decomposable, ImpartialTheory, Part, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static LASKER: Game = Game {
    id: "lasker",
    names: &["lasker", "lasker's nim", "lasker nim", "拉斯克"],
    read: |reader| Row::read(reader, Lasker),
    example: "lasker 7 2",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &["lasker [0-8]", "lasker [1-4] [1-4]"],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let heaps = random_heaps(random, 2 + level / 3, 6 + 2 * level);
    format!("lasker {heaps}")
}

/// The rule of Lasker's Nim, which has no parameters. A part of the game is a `Row<Lasker>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lasker;

impl RowRule for Lasker {
    fn head(&self) -> String {
        "lasker".to_owned()
    }

    fn title(&self) -> Msg {
        msg!("game-lasker")
    }

    fn rule(&self) -> Msg {
        msg!("rule-lasker")
    }

    fn amounts(&self, size: u64) -> impl Iterator<Item = u64> {
        0..=size
    }

    /// A move takes or splits, but never both.
    fn allows(&self, cut: Cut) -> bool {
        let takes = cut.amount > 0;
        let splits = cut.heaps_left() == 2;
        takes != splits
    }

    fn splitting_amounts(&self) -> &[u64] {
        &[0]
    }

    fn theories(part: &Row<Self>) -> Abilities<'_> {
        Abilities {
            impartial: Some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

/// The Grundy value of a heap. It swaps 3 with 4, 7 with 8, and so on, so it is its own inverse.
///
/// By induction, taking reaches the values of all smaller heaps. Modulo 4, the XOR of a split's two
/// sides never has the residue of the heap's own value. So splits matter only where they fill a
/// gap: 4k + 3 splits into 1 and 4k + 2, which has the value 4k + 3, and so its mex is 4k + 4.
fn grundy_of(size: u64) -> u64 {
    match size % 4 {
        0 => size.saturating_sub(1),
        3 => size.saturating_add(1),
        _ => size,
    }
}

impl Row<Lasker> {
    fn offer_with_grundy(&self, grundy: u64, visitor: &mut Visitor) -> Flow {
        let size_with_grundy = grundy_of(grundy);
        if size_with_grundy < self.size {
            visitor.offer(&[self.with(size_with_grundy)])?;
        }
        let half = self.size / 2;
        // Two values with XOR 0 come from equal heaps.
        let least_left = if grundy == 0 { half.max(1) } else { 1 };
        for left in least_left..=half {
            visitor.budget.spend(1)?;
            let right = self.size - left;
            if grundy_of(left) ^ grundy_of(right) == grundy {
                visitor.offer(&self.leaving(left, right))?;
            }
        }
        Ok(())
    }
}

impl ImpartialTheory for Row<Lasker> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(grundy_of(self.size).into()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let Some(grundy) = grundy.to_u64() else {
            return Some(Ok(()));
        };
        Some(self.offer_with_grundy(grundy, visitor))
    }

    fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        if self.size == 0 {
            return None;
        }
        let residue = self.size % 4;
        let text = msg!("lasker-worth", n = self.size, r = residue, value = grundy);
        let reason = Reason::at(subject.is_worth(grundy.clone()), text, [Spot::Row(0)]);
        Some(reason.using(Concept::Grundy))
    }

    /// Only the empty heap is worth 0, so a winning move takes all or leaves two equal heaps.
    fn explain_alone(
        &self,
        subject: Subject,
        grundy: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        let option = winning?;
        let strategy = Strategy::NimSum;
        let idea = if option.len() == 1 {
            ideas::win_at_once(subject, strategy, option)
        } else {
            ideas::win(subject, strategy, option, |play| msg!("lasker-won", play))
        };
        let mut steps = Vec::new();
        if subject.known.has(Concept::Grundy) {
            steps.extend(self.explain_grundy(subject, grundy));
            let claim = subject.is_won_by_moving_to(option.to_vec());
            let how = Reason::at(claim, msg!("lasker-find"), [Spot::Row(0)]);
            steps.push(how.using(Concept::Grundy));
        }
        Some(Explanation {
            idea,
            gist: msg!("nim-gist", n = self.size),
            hint: msg!("nim-hint"),
            steps,
        })
    }
}

/// An empty heap has no moves, so a search can leave it out.
impl Decomposable for Row<Lasker> {
    fn pieces(&self) -> Option<Vec<Part>> {
        (self.size == 0).then(Vec::new)
    }
}
