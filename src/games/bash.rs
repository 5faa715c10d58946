//! The Bash game: take 1 to m. Simplified Nim is m = 3, and capped Nim is several heaps.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use super::common::heap::{Heap, HeapRule, adjusted, up_to};
use super::{Game, nim, random_heaps};
use crate::explanation::{Explanation, Reason};
use crate::figure::stones::{self, Grouping};
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::Outcome;
use crate::notation::NumberSize;
use crate::rules::{
    Abilities, Appearance, Convention, ImpartialTheory, MisereTheory, Part, PeriodProof,
    PeriodicTheory, Ruling, Temper, Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static SIMPLE_NIM: Game = Game {
    id: "simple-nim",
    names: &[
        "simple-nim",
        "simplified-nim",
        "简化的 Nim",
        "简化 Nim",
        "简化的尼姆",
        "简化尼姆",
        "简单 Nim",
    ],
    read: |reader| {
        Heap::read(
            reader,
            &Bash {
                most: 3u8.into(),
                simple: true,
            },
        )
    },
    example: "simple-nim 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "simple-nim {}",
            random.u32(3..=[12, 20, 32, 56, 400, 9999][level as usize])
        )
    },
    #[cfg(test)]
    small: &["simple-nim _", "simple-nim 1_", "simple-nim _ _"],
};

pub static BASH: Game = Game {
    id: "bash",
    names: &["bash", "巴什"],
    read: |reader| {
        let most = reader.parameter(NumberSize::Exact, BASH.example)?;
        Heap::read(
            reader,
            &Bash {
                most,
                simple: false,
            },
        )
    },
    example: "bash(4) 21",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        let most = random.u32(2..=4 + level);
        format!(
            "bash({most}) {}",
            random.u32(most + 1..=[15, 24, 36, 56, 200, 999][level as usize])
        )
    },
    #[cfg(test)]
    small: &["bash([1-5]) _", "bash([1-5]) 1_"],
};

pub static CAPPED_NIM: Game = Game {
    id: "capped-nim",
    names: &[],
    read: BASH.read,
    example: "bash(3) 5 7 9",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        let most = random.u32(2..=3 + level);
        format!(
            "bash({most}) {}",
            random_heaps(random, 2 + level.div_ceil(3), 8 + 2 * level)
        )
    },
    #[cfg(test)]
    small: &["bash([1-4]) _ _", "bash([23]) [0-5] [0-5] [1-4]"],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bash {
    most: BigUint,
    /// Written as `simple-nim`.
    simple: bool,
}

impl HeapRule for Bash {
    const SIZE: NumberSize = NumberSize::Exact;

    fn head(&self) -> String {
        if self.simple {
            "simple-nim".to_owned()
        } else {
            format!("bash({})", self.most)
        }
    }

    fn title(&self, alone: bool) -> Msg {
        match (self.simple, alone) {
            (true, _) => msg!("game-simple-nim"),
            (false, true) => msg!("game-bash"),
            (false, false) => msg!("game-capped-nim"),
        }
    }

    fn rule(&self) -> Msg {
        msg!("rule-bash", m = self.most)
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        up_to(size.min(&self.most), take)
    }

    fn forbids(&self, amount: &BigUint) -> Option<Msg> {
        (*amount > self.most).then(|| msg!("illegal-bash", m = self.most, n = amount))
    }

    fn grouping(&self, appearance: &Appearance) -> Option<Grouping> {
        Some(Grouping::Blocks {
            size: self.most.to_u32()?.checked_add(1)?,
            spare: appearance.spare_stones(),
        })
    }

    fn detail(&self) -> Option<Msg> {
        (!self.simple).then(|| msg!("detail-bash", m = self.most))
    }

    fn dial(&self) -> Option<Msg> {
        (!self.simple).then(|| msg!("dial-most", m = self.most))
    }

    fn adjusted(&self, up: bool) -> Option<Self> {
        Some(Self {
            most: adjusted(&self.most, up, 1)?,
            simple: false,
        })
    }

    fn theories(part: &Heap<Self>) -> Abilities<'_> {
        Abilities {
            theorem: Some(part),
            impartial: Some(part),
            misere: Some(part),
            periodic: (part.rule.most < BigUint::from(u64::MAX)).then_some(part),
            ..Abilities::NONE
        }
    }
}

impl Heap<Bash> {
    fn block(&self) -> BigUint {
        &self.rule.most + 1u8
    }

    fn remainder(&self) -> BigUint {
        &self.size % self.block()
    }

    /// What is left by the one move, if there is one, that leaves this remainder.
    fn leaving(&self, remainder: &BigUint) -> Option<BigUint> {
        let block = Some(self.block()).filter(|block| remainder < block)?;
        let amount = (&self.size + &block - remainder) % &block;
        (!amount.is_zero() && amount <= self.size).then(|| &self.size - amount)
    }
}

impl Heap<Bash> {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let (n, m, block) = (
            Some(&self.size).filter(|size| !size.is_zero())?,
            &self.rule.most,
            self.block(),
        );
        let ((k, r), goal) = (n.div_rem(&block), BigUint::from(misere));
        let left = self.leaving(&goal);
        // In misère play the stone that will be taken last is set aside, and the blocks follow it.
        let ((full, over), all) = (
            (n - &goal).div_rem(&block),
            self.stones_from(&BigUint::ZERO),
        );
        let blocks_from = |from: &BigUint| {
            if full.is_zero() {
                all
            } else {
                stones::spot_for_range(0, from, &(n - &over))
            }
        };
        let last_block = blocks_from(&(&goal + (full.clone().max(1u8.into()) - 1u8) * &block));
        let division = if misere {
            msg!("bash-divide-misere", n, k = full, block, r = over)
        } else {
            msg!("bash-divide", n, k, block, r)
        };
        let verdict = match (&left, misere) {
            (Some(left), false) => Reason::at(
                msg!("bash-take-remainder", r, left, block),
                [self.stones_from(left)],
            ),
            (Some(left), true) => Reason::at(
                msg!("bash-misere-take", amount = n - left, left, block),
                [self.stones_from(left)],
            ),
            (None, false) => Reason::at(msg!("bash-whole-blocks", block), [all]),
            (None, true) => Reason::at(
                msg!("bash-misere-lost"),
                [stones::spot_for_range(0, &BigUint::ZERO, &goal)],
            ),
        };
        let steps = vec![
            Reason::at(division, [blocks_from(&goal)]),
            Reason::at(msg!("bash-pairing", m, block), [last_block]),
            verdict,
        ];
        let gist = if r.is_zero() {
            msg!("gist-multiple", n, block)
        } else {
            msg!("gist-remainder", n, block, r)
        };
        let idea = if misere {
            msg!("idea-bash-misere", block)
        } else {
            msg!("idea-bash", block)
        };
        let winning: Vec<_> = left.map(|left| vec![self.with(left)]).into_iter().collect();
        Some(Argued {
            outcome: Outcome::impartial(r != goal),
            winning,
            complete: true,
            explanation: Explanation { gist, idea, steps },
        })
    }
}

impl Theorem for Heap<Bash> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Heap<Bash> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.remainder()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(
            self.leaving(value)
                .map_or(Ok(()), |left| visitor.offer(&[self.with(left)])),
        )
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        let spot = self.stones_from(&if value.is_zero() {
            BigUint::ZERO
        } else {
            &self.size - value
        });
        Some(Reason::at(
            msg!("bash-worth", n = self.size, block = self.block(), value),
            [spot],
        ))
    }
}

impl MisereTheory for Heap<Bash> {
    fn temper(&self) -> Temper {
        nim::temper(&self.remainder())
    }

    /// A move that raises the remainder can be answered, in misère play too, so whole blocks count for nothing.
    fn misere_form(&self) -> Option<Part> {
        Some(nim::heap(self.remainder()))
    }
}

impl PeriodicTheory for Heap<Bash> {
    fn proof(&self, period: crate::math::Period) -> Option<PeriodProof> {
        let most = vec![u64::try_from(&self.rule.most).ok()?];
        super::common::sequence::Takes {
            to_nothing: most.clone(),
            to_one: most,
            ..Default::default()
        }
        .proof(period)
    }
}
