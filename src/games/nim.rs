//! Nim: take any amount from one heap. Bouton's theorem is the solver's own rule for sums.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::common::heap::{Heap, HeapRule, up_to};
use super::{Game, random_heaps};
use crate::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::figure::stones::Grouping;
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::Outcome;
use crate::notation::NumberSize;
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
    exercise: |random, level| {
        let (count, most) = [(2, 6), (3, 5), (3, 7), (3, 12), (4, 15), (5, 15)][level as usize];
        format!("nim {}", random_heaps(random, count, most))
    },
    #[cfg(test)]
    small: &[
        "nim _",
        "nim _ _",
        "nim [0-6] [0-6] [0-6]",
        "nim [012] [012] [012] [013]",
    ],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim;

pub fn heap(size: BigUint) -> Part {
    Part::new(Heap { rule: Nim, size })
}

/// The temper of a Nim heap, and of whatever equals one in misère play.
pub fn temper(size: &BigUint) -> Temper {
    if size.bits() <= 1 {
        Temper::Fickle
    } else {
        Temper::Firm
    }
}

impl HeapRule for Nim {
    const SIZE: NumberSize = NumberSize::Exact;

    fn head(&self) -> String {
        "nim".to_owned()
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-nim")
    }

    fn rule(&self) -> Msg {
        msg!("rule-nim")
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        up_to(size, take)
    }

    fn forbids(&self, _: &BigUint) -> Option<Msg> {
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

impl Heap<Nim> {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let (n, leave) = (&self.size, BigUint::from(misere));
        let (gist, idea) = match misere {
            _ if n.is_zero() => return None,
            false => (msg!("nim-take-all", n), msg!("idea-last-move")),
            true if n.is_one() => (msg!("nim-forced"), msg!("idea-not-last")),
            true => (msg!("nim-leave-one", n), msg!("idea-not-last")),
        };
        let winning: Vec<_> = (*n > leave)
            .then(|| vec![heap(leave)])
            .into_iter()
            .collect();
        let explanation = Explanation {
            steps: vec![Reason::at(gist.clone(), [Spot::Row(0)])],
            gist,
            idea,
        };
        Some(Argued {
            outcome: Outcome::impartial(!winning.is_empty()),
            winning,
            complete: true,
            explanation,
        })
    }
}

impl Theorem for Heap<Nim> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Heap<Nim> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.size.clone()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(if *value < self.size {
            visitor.offer(&[heap(value.clone())])
        } else {
            Ok(())
        })
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        Some(Reason::at(msg!("nim-worth", value), [Spot::Row(0)]))
    }

    fn is_nim_heap(&self) -> bool {
        true
    }
}

impl MisereTheory for Heap<Nim> {
    fn temper(&self) -> Temper {
        temper(&self.size)
    }
}

impl Decomposable for Heap<Nim> {
    fn pieces(&self) -> Option<Vec<Part>> {
        self.size.is_zero().then(Vec::new)
    }
}
