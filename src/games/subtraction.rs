//! Subtraction games: take one of the listed amounts.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::heap::{Heap, HeapRule};
use super::common::sequence::{Sequence, Takes};
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::figure::stones::Grouping;
use crate::games::Sizes;
use crate::math::Period;
use crate::notation::ErrorCode;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, ImpartialTheory, Part, PeriodProof, PeriodicTheory};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

pub static SUBTRACT: Game = Game {
    id: "subtract",
    names: &["subtract", "subtraction", "减法"],
    read,
    example: "subtract(1,3,4) 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        let set = [["1,3,4", "1,2,4", "2,3"], ["2,4,7", "1,4,5", "2,5,6"]][level as usize / 3]
            [random.u8(..3) as usize];
        format!(
            "subtract({set}) {}",
            super::random_heaps(random, 1 + level / 4, 12 + 3 * level)
        )
    },
    #[cfg(test)]
    small: &[
        "subtract([12],[34],7) _",
        "subtract(2,4,7) 1_",
        "subtract(2,3) _ [1-6]",
    ],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Subtract(Sequence);

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let closing = if reader.eat('{') {
        '}'
    } else {
        reader.open_parameters(SUBTRACT.example).map(|()| ')')?
    };
    let amount =
        |(at, amount): (usize, BigUint)| amount.to_u64().filter(|&amount| amount > 0).ok_or(at);
    let amounts: Result<Vec<_>, _> = reader
        .numbers(NumberSize::Machine)?
        .into_iter()
        .map(amount)
        .collect();
    let mut amounts = amounts.map_err(|at| {
        reader.error(
            at,
            ErrorCode::BadParameter,
            msg!("parameter-zero", example = SUBTRACT.example),
        )
    })?;
    reader.expect(closing)?;
    amounts.sort_unstable();
    amounts.dedup();
    Heap::read(
        reader,
        &Subtract(Sequence::new(Takes {
            to_nothing: amounts.clone(),
            to_one: amounts,
            ..Takes::default()
        })),
    )
}

impl Subtract {
    fn set(&self) -> &[u64] {
        &self.0.takes().to_one
    }

    fn listed(&self) -> String {
        abridge(
            &self
                .set()
                .iter()
                .take(40)
                .map(u64::to_string)
                .collect::<Vec<_>>()
                .join(", "),
            60,
        )
    }
}

impl HeapRule for Subtract {
    const SIZE: NumberSize = NumberSize::Machine;

    fn head(&self) -> String {
        format!(
            "subtract({})",
            self.set()
                .iter()
                .map(u64::to_string)
                .collect::<Vec<_>>()
                .join(",")
        )
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-subtract")
    }

    fn detail(&self) -> Option<Msg> {
        Some(Msg::Raw(self.listed()))
    }

    fn rule(&self) -> Msg {
        msg!("rule-subtract", amounts = self.listed())
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        self.set()
            .iter()
            .map(|&amount| BigUint::from(amount))
            .take_while(|amount| amount <= size)
            .try_for_each(take)
    }

    fn forbids(&self, amount: &BigUint) -> Option<Msg> {
        amount
            .to_u64()
            .is_none_or(|amount| self.set().binary_search(&amount).is_err())
            .then(|| self.rule())
    }

    fn grouping(&self, _: &Appearance) -> Option<Grouping> {
        None
    }

    fn theories(part: &Heap<Self>) -> Abilities<'_> {
        Abilities {
            impartial: Some(part),
            periodic: Some(part),
            ..Abilities::NONE
        }
    }
}

impl ImpartialTheory for Heap<Subtract> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(
            self.rule
                .0
                .value(self.size.to_u64()?, budget)
                .map(BigUint::from),
        )
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        Some(Reason::at(
            self.rule.0.by_period(self.size.to_u64()?, value)?,
            [Spot::Row(0)],
        ))
    }
}

impl PeriodicTheory for Heap<Subtract> {
    fn proof(&self, period: Period) -> Option<PeriodProof> {
        self.rule.0.takes().proof(period)
    }
}
