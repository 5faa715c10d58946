//! Nim: take any number of stones from one heap.
//!
//! A heap's Grundy value is its size, so a sum of heaps is lost just when the XOR of the sizes is 0
//! (Bouton). That is the solver's own rule for sums, so this file speaks only of a single heap.

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::common::heap::{Heap, HeapRule, up_to};
use super::common::ideas;
use super::{Game, Sizes, random_heaps};
use crate::figure::Spot;
use crate::figure::stones::Grouping;
use crate::notation::NumberSize;
use crate::rules::explanation::{Explanation, Reason, Strategy, Subject};
use crate::rules::{
    Abilities, Appearance, Convention, Decomposable, ImpartialTheory, MisereTheory, Part, Ruling,
    Temper, Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static NIM: Game = Game {
    id: "nim",
    names: &["nim", "尼姆", "拈"],
    read: |reader| Heap::read(reader, &Nim),
    example: "nim 3 4 5",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &[
        "nim _",
        "nim _ _",
        "nim [0-6] [0-6] [0-6]",
        "nim [012] [012] [012] [013]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let count = [2, 3, 3, 3, 4, 5][level as usize];
    let largest = [6, 5, 7, 12, 15, 15][level as usize];
    format!("nim {}", random_heaps(random, count, largest))
}

/// The rule of Nim, which has no parameters. A part of the game is a `Heap<Nim>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Nim;

/// The Nim heap of `size` stones.
pub fn heap(size: BigUint) -> Part {
    Part::new(Heap { rule: Nim, size })
}

impl HeapRule for Nim {
    const SIZE: NumberSize = NumberSize::Exact;

    fn head(&self) -> String {
        "nim".to_owned()
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-nim")
    }

    fn rule(&self) -> Msg {
        msg!("rule-nim")
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        up_to(size, take)
    }

    fn forbids(&self, _amount: &BigUint) -> Option<Msg> {
        None
    }

    fn grouping(&self, _: &Appearance) -> Option<Grouping> {
        Some(Grouping::Binary)
    }

    fn theories(part: &Heap<Self>) -> Abilities<'_> {
        Abilities {
            theorem: Some(part),
            impartial: Some(part),
            misere: Some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

/// A heap alone is won by taking all of it or, in misère play, all but the last stone. Any other
/// move either lets the opponent do that, or takes the stone that loses.
impl Theorem for Heap<Nim> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if self.size.is_zero() {
            return None;
        }
        let losing_size = match convention {
            Convention::Normal => BigUint::ZERO,
            Convention::Misere => BigUint::one(),
        };
        if self.size == losing_size {
            return Some(Ruling::lost());
        }
        Some(Ruling::won_exactly_by([heap(losing_size)]))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        let idea = match self.ruling(subject.convention)?.winning.first() {
            Some(option) => ideas::win_at_once(subject, Strategy::Rule, option),
            None => ideas::loss_at_once(subject),
        };
        let hint = match subject.convention {
            Convention::Normal => msg!("nim-hint"),
            Convention::Misere => msg!("nim-hint-misere"),
        };
        Some(Explanation {
            idea,
            gist: msg!("nim-gist", n = self.size),
            hint,
            steps: Vec::new(),
        })
    }
}

/// The options of a heap of n are the heaps from 0 to n − 1. By induction those are their values
/// too, and the mex of them is n.
impl ImpartialTheory for Heap<Nim> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.size.clone()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        if *grundy >= self.size {
            // There is no such option. `None` would ask the solver to look for one.
            return Some(Ok(()));
        }
        Some(visitor.offer(&[heap(grundy.clone())]))
    }

    fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        let text = msg!("nim-worth", value = grundy);
        let claim = subject.is_worth(grundy.clone());
        Some(Reason::at(claim, text, [Spot::Row(0)]))
    }

    fn is_nim_heap(&self) -> bool {
        true
    }
}

/// Misère Nim is played like normal Nim until no heap has more than one stone (Bouton).
impl MisereTheory for Heap<Nim> {
    fn temper(&self) -> Option<Temper> {
        Some(temper(&self.size))
    }
}

/// The temper of a Nim heap, and of whatever equals one in misère play.
pub fn temper(size: &BigUint) -> Temper {
    if size.is_zero() || size.is_one() {
        Temper::Fickle
    } else {
        Temper::Firm
    }
}

/// An empty heap has no moves, so a search can leave it out.
impl Decomposable for Heap<Nim> {
    fn pieces(&self) -> Option<Vec<Part>> {
        self.size.is_zero().then(Vec::new)
    }
}
