//! Octal games, Kayles and Dawson's chess among them, and Grundy's game.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::common::row::{Row, RowRule};
use super::common::sequence::{Sequence, Takes};
use super::{Game, random_heaps};
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::games::Sizes;
use crate::math::Period;
use crate::notation::ErrorCode;
use crate::notation::{Parsed, Reader};
use crate::rules::{
    Abilities, Decomposable, ImpartialTheory, Part, PeriodProof, PeriodicTheory, Visitor,
};
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Flow, Halt};

fn rows(random: &mut fastrand::Rng, level: u32) -> String {
    random_heaps(random, 1 + level.div_ceil(3), 9 + level)
}

pub static KAYLES: Game = Game {
    id: "kayles",
    names: &["kayles", "保龄球", "开勒斯"],
    read: |reader| Row::read(reader, Octal::new(Name::Kayles, &[0, 7, 7])),
    example: "kayles 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("kayles {}", rows(random, level)),
    #[cfg(test)]
    small: &["kayles _", "kayles [1-5] [1-5]"],
};

pub static DAWSON: Game = Game {
    id: "dawson",
    names: &["dawson", "dawson's chess", "道森"],
    read: |reader| Row::read(reader, Octal::new(Name::Dawson, &[0, 1, 3, 7])),
    example: "dawson 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("dawson {}", rows(random, level)),
    #[cfg(test)]
    small: &["dawson _", "dawson 1[0-2]"],
};

pub static DAWSONS_KAYLES: Game = Game {
    id: "dawsons-kayles",
    names: &[
        "dawson's kayles",
        "dawsons kayles",
        "dawson kayles",
        "道森保龄球",
    ],
    read: |reader| Row::read(reader, Octal::new(Name::Code, &[0, 0, 7])),
    example: "octal(0.07) 10",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("octal(0.07) {}", rows(random, level)),
    #[cfg(test)]
    small: &[],
};

pub static OCTAL: Game = Game {
    id: "octal",
    names: &["octal", "八进制"],
    read,
    example: "octal(0.07) 12",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "octal({}) {}",
            ["0.07", "0.6", "0.37"][random.u8(..3) as usize],
            rows(random, level)
        )
    },
    #[cfg(test)]
    small: &["octal([04].[0-7][156]) [1258]", "octal(0.707) _"],
};

pub static GRUNDY: Game = Game {
    id: "grundy",
    names: &["grundy", "格兰迪"],
    read: |reader| {
        Row::read(
            reader,
            Octal {
                name: Name::Grundy,
                values: Sequence::new(Takes {
                    to_two: vec![0],
                    unequal: true,
                    ..Takes::default()
                }),
            },
        )
    },
    example: "grundy 11",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("grundy {}", rows(random, level)),
    #[cfg(test)]
    small: &["grundy _", "grundy [3-6] [3-6]"],
};

const LONGEST_CODE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Name {
    Code,
    Kayles,
    Dawson,
    Grundy,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Octal {
    name: Name,
    values: Sequence,
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.open_parameters(OCTAL.example)?;
    reader.skip_spaces();
    let (start, code) = (
        reader.at,
        reader.take_while(|character| character.is_ascii_digit() || character == '.'),
    );
    let digits = match code.split_once('.') {
        Some((whole @ ("" | "0" | "4"), rest))
            if rest.len() <= LONGEST_CODE && !(whole.is_empty() && rest.is_empty()) =>
        {
            format!("{whole:0>1}{rest}")
                .chars()
                .map(|digit| digit.to_digit(8))
                .collect::<Option<Vec<_>>>()
        }
        _ => None,
    };
    let digits = digits.ok_or_else(|| {
        reader.error(
            start,
            ErrorCode::BadParameter,
            msg!("octal-bad-code", most = LONGEST_CODE),
        )
    })?;
    reader.expect(')')?;
    Row::read(reader, Octal::new(Name::Code, &digits))
}

impl Octal {
    fn new(name: Name, digits: &[u32]) -> Self {
        let with = |bit: u32| {
            (0..)
                .zip(digits)
                .filter(|(_, digit)| *digit & bit != 0)
                .map(|(amount, _)| amount)
                .collect()
        };
        Self {
            name,
            values: Sequence::new(Takes {
                to_nothing: with(1),
                to_one: with(2),
                to_two: with(4),
                unequal: false,
            }),
        }
    }

    fn digit(&self, amount: u64) -> u32 {
        let Takes {
            to_nothing,
            to_one,
            to_two,
            ..
        } = self.values.takes();
        [to_nothing, to_one, to_two]
            .into_iter()
            .rev()
            .fold(0, |digit, list| {
                2 * digit + u32::from(list.contains(&amount))
            })
    }

    fn code(&self) -> String {
        let fraction: String = (1..=self.values.takes().most().max(1))
            .map(|amount| self.digit(amount).to_string())
            .collect();
        format!("{}.{fraction}", self.digit(0))
    }
}

impl RowRule for Octal {
    fn head(&self) -> String {
        match self.name {
            Name::Code => format!("octal({})", self.code()),
            Name::Kayles => "kayles".to_owned(),
            Name::Dawson => "dawson".to_owned(),
            Name::Grundy => "grundy".to_owned(),
        }
    }

    fn title(&self) -> Msg {
        match self.name {
            Name::Code => msg!("game-octal"),
            Name::Kayles => msg!("game-kayles"),
            Name::Dawson => msg!("game-dawson"),
            Name::Grundy => msg!("game-grundy"),
        }
    }

    fn detail(&self) -> Option<Msg> {
        (self.name == Name::Code).then(|| Msg::Raw(abridge(&self.code(), 20)))
    }

    fn rule(&self) -> Msg {
        let clause = |n: u64| match (n, self.digit(n)) {
            (0, _) => msg!("octal-split"),
            (_, 1) => msg!("octal-1", n),
            (_, 2) => msg!("octal-2", n),
            (_, 3) => msg!("octal-3", n),
            (_, 4) => msg!("octal-4", n),
            (_, 5) => msg!("octal-5", n),
            (_, 6) => msg!("octal-6", n),
            _ => msg!("octal-7", n),
        };
        match self.name {
            Name::Code => {
                match self
                    .amounts(u64::MAX)
                    .map(clause)
                    .reduce(|first, second| msg!("either-clause", first, second))
                {
                    Some(text) => msg!("sentence", text).capital(),
                    None => msg!("octal-nothing"),
                }
            }
            Name::Kayles => msg!("rule-kayles"),
            Name::Dawson => msg!("rule-dawson"),
            Name::Grundy => msg!("rule-grundy"),
        }
    }

    fn amounts(&self, size: u64) -> impl Iterator<Item = u64> {
        (0..=self.values.takes().most().min(size)).filter(|&amount| self.digit(amount) != 0)
    }

    fn allows(&self, amount: u64, left: u64, right: u64) -> bool {
        self.digit(amount) >> (u32::from(left > 0) + u32::from(right > 0)) & 1 == 1
            && !(self.values.takes().unequal && left == right)
    }

    fn splitting(&self) -> &[u64] {
        &self.values.takes().to_two
    }

    fn has_pins(&self) -> bool {
        self.name != Name::Grundy
    }

    fn theories(part: &Row<Self>) -> Abilities<'_> {
        Abilities {
            impartial: Some(part),
            periodic: (part.rule.name != Name::Grundy).then_some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

impl Row<Octal> {
    fn offer_worth(&self, value: u64, visitor: &mut Visitor) -> Flow {
        let (values, budget) = (&self.rule.values, visitor.budget);
        let (amounts, mut recurs): (Vec<_>, _) = (self.rule.amounts(self.size).collect(), false);
        for left in 0..=if self.rule.splitting().is_empty() {
            0
        } else {
            self.size / 2
        } {
            budget.spend(1)?;
            // Between the two ends the splits repeat with the period, so one repeat without a find means none.
            let repeat = values
                .period()
                .map(|period| period.start.max(1)..period.start.max(1) + period.length);
            if !recurs
                && repeat.as_ref().is_some_and(|repeat| {
                    left >= repeat.end && self.size > 4 * repeat.end + 2 * LONGEST_CODE as u64
                })
            {
                break;
            }
            for (left, right) in amounts
                .iter()
                .filter_map(|&amount| self.cut(amount, left))
                .filter(|(left, right)| left <= right)
            {
                if values.value(left, budget)? ^ values.value(right, budget)? == value {
                    recurs |= repeat.as_ref().is_none_or(|repeat| left >= repeat.start);
                    visitor.offer(&self.leaving(left, right))?;
                }
            }
        }
        Ok(())
    }
}

impl ImpartialTheory for Row<Octal> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(self.rule.values.value(self.size, budget).map(BigUint::from))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(
            value
                .to_u64()
                .map_or(Ok(()), |value| self.offer_worth(value, visitor)),
        )
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        Some(Reason::at(
            self.rule.values.by_period(self.size, value)?,
            [Spot::Row(0)],
        ))
    }
}

impl PeriodicTheory for Row<Octal> {
    fn proof(&self, period: Period) -> Option<PeriodProof> {
        self.rule.values.takes().proof(period)
    }
}

impl Decomposable for Row<Octal> {
    fn pieces(&self) -> Option<Vec<Part>> {
        (!self
            .rule
            .amounts(self.size)
            .any(|amount| (0..2).any(|left| self.cut(amount, left).is_some())))
        .then(Vec::new)
    }
}
