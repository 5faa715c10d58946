//! The values of a subtraction game: by a formula if it is the Bash game, and else from a table.
//!
//! With the set {d, 2d, …, md}, stones only ever go in bundles of d, and the fewer than d that are
//! over play no part. A move takes 1 to m bundles, so this is the Bash game on the bundles.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Subtraction;
use crate::games::bash;
use crate::games::common::heap::Heap;
use crate::games::common::sequence::PeriodicHeap;
use crate::games::disguise::{Counted, Disguise, winning_count};
use crate::math::Period;
use crate::rules::explanation::{Explanation, Reason, Strategy, Subject};
use crate::rules::{
    Convention, ImpartialTheory, MisereTheory, Part, PeriodProof, PeriodicTheory, Ruling, Temper,
    Theorem,
};
use crate::text::msg;
use crate::work::{Budget, Halt};

impl Heap<Subtraction> {
    /// The heap of the Bash game that has a stone for each bundle.
    fn twin(&self) -> Option<Part> {
        let bundles = &self.size / self.rule.bundle?;
        Some(bash::heap(self.rule.set().len().into(), bundles))
    }

    fn disguise(&self) -> Option<Disguise> {
        let bundle = self.rule.bundle?;
        let twin = self.twin()?;
        let most = self.rule.set().len();
        Some(if bundle == 1 {
            Disguise {
                twin,
                likeness: msg!("disguise-stones", most),
                counted: Counted::Stones,
            }
        } else {
            Disguise {
                twin,
                likeness: msg!("disguise-bundles", bundle, n = &self.size / bundle, most),
                counted: Counted::SomethingElse,
            }
        })
    }

    /// The one option that wins, if the game is the Bash game and there is one.
    fn winning_option(&self, convention: Convention) -> Option<Part> {
        let bundle = self.rule.bundle?;
        let bundles_left = winning_count(&self.twin()?, convention)?;
        Some(self.with(bundles_left * bundle + &self.size % bundle))
    }
}

impl Theorem for Heap<Subtraction> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        let has_move = self.size >= BigUint::from(self.rule.bundle?);
        has_move.then(|| Ruling::won_exactly_by(self.winning_option(convention)))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        let winning = self.winning_option(subject.convention);
        self.disguise()?.explain(subject, Strategy::Rule, winning)
    }
}

/// A heap has no more options than the set has amounts, so the solver can go through them all to
/// find a winning move, and `options_with_grundy` is not needed.
impl ImpartialTheory for Heap<Subtraction> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        if let Some(twin) = self.twin() {
            return twin.abilities().impartial?.grundy(budget);
        }
        let grundy = self.rule.sequence.grundy(self.size.to_u64()?, budget);
        Some(grundy.map(BigUint::from))
    }

    fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        match self.disguise() {
            Some(disguise) => disguise.explain_grundy(subject, grundy),
            None => PeriodicHeap::new(subject, &self.rule.sequence)?.explain_grundy(),
        }
    }

    fn explain_alone(
        &self,
        subject: Subject,
        _: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        match self.disguise() {
            Some(disguise) => {
                let winning = winning.and_then(|option| option.first().cloned());
                disguise.explain(subject, Strategy::NimSum, winning)
            }
            None => PeriodicHeap::new(subject, &self.rule.sequence)?.explain_alone(winning),
        }
    }
}

impl MisereTheory for Heap<Subtraction> {
    fn temper(&self) -> Option<Temper> {
        self.twin()?.temper()
    }

    fn misere_form(&self) -> Option<Part> {
        let twin = self.twin()?;
        twin.abilities().misere?.misere_form()
    }
}

/// If no move takes more than m, a value depends only on the m before it. So once m values in a row
/// have come round again, all that follow them do too.
impl PeriodicTheory for Heap<Subtraction> {
    fn proof(&self, period: Period) -> Option<PeriodProof> {
        self.rule.sequence.takes().proof(period)
    }
}
