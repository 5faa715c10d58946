//! Fibonacci Nim: take at most twice what was just taken.

use emath::{Align, pos2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::heap::picked_amount;
use crate::explanation::{Explanation, Reason};
use crate::figure::stones::{self, Grouping, RowOfStones};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::{Outcome, Player, zeckendorf};
use crate::notation::{Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, Convention, Decomposable, ImpartialTheory, Numbered, Part, Pick,
    Resizable, Rules, Ruling, Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static FIBONACCI: Game = Game {
    id: "fibonacci",
    names: &["fibonacci", "fibonacci nim", "斐波那契", "斐波那契 Nim"],
    read,
    example: "fibonacci 20",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "fibonacci {} max {}",
            random.u32(5..=12 + 9 * level),
            2 * random.u32(1..=2 + level)
        )
    },
    #[cfg(test)]
    small: &[
        "fibonacci _",
        "fibonacci [12]_",
        "fibonacci _ max [0-4]",
        "fibonacci 1_ max [269]",
    ],
};

const LARGEST: u64 = u64::MAX / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fibonacci {
    size: u64,
    most: u64,
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let size = reader.machine_number()?;
    reader.eat(',');
    let most = if reader.eat_name("max") || reader.eat_name("最多") {
        reader.machine_number()?
    } else {
        size.saturating_sub(1)
    };
    Ok(vec![Part::new(Fibonacci { size, most })])
}

impl Fibonacci {
    fn after(self, amount: u64) -> Part {
        Part::new(Self {
            size: self.size - amount,
            most: (2 * amount).min(LARGEST),
        })
    }

    fn last(self, amount: u64) -> Spot {
        stones::spot_for_range(0, &(self.size - amount).into(), &self.size.into())
    }
}

impl Rules for Fibonacci {
    fn head(&self) -> String {
        "fibonacci".to_owned()
    }

    fn body(&self) -> String {
        if self.most == self.size.saturating_sub(1) {
            self.size.to_string()
        } else {
            format!("{} max {}", self.size, self.most)
        }
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-fibonacci")
    }

    fn rule(&self) -> Msg {
        msg!("rule-fibonacci")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        (1..=self.most.min(self.size)).try_for_each(|amount| visitor.offer(&[self.after(amount)]))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            decomposable: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Fibonacci {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.size.into()]
    }
}

impl Resizable for Fibonacci {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let size = u64::from(sizes[0]);
        Ok(Part::new(Self {
            size,
            most: size.saturating_sub(1),
        }))
    }
}

impl Fibonacci {
    /// Misère play is normal play with the last stone set aside.
    fn argue(&self, misere: bool) -> Option<Argued> {
        let n = self
            .size
            .checked_sub(misere.into())
            .filter(|&n| n > 0 && self.most > 0)?;
        let (parts, most) = (zeckendorf(n), self.most);
        let tails = (0..parts.len())
            .rev()
            .map(|from| (from, parts[from..].iter().sum::<u64>()));
        let wins =
            tails.filter(|&(from, tail)| tail <= most && (from == 0 || parts[from - 1] > 2 * tail));
        let (winning, smallest): (Vec<_>, _) = (
            wins.map(|(_, tail)| vec![self.after(tail)]).collect(),
            *parts.last()?,
        );
        let gist = if winning.is_empty() {
            msg!("fibonacci-short", smallest, most)
        } else {
            msg!("fibonacci-reach", smallest, most)
        };
        let steps = [
            misere.then(|| Reason::at(msg!("fibonacci-misere", n), [Spot::Row(0)])),
            Some(Reason::at(
                if parts.len() == 1 {
                    msg!("fibonacci-whole", n)
                } else {
                    msg!("fibonacci-parts", n, parts = Msg::between(" + ", &parts))
                },
                [Spot::Row(0)],
            )),
            Some(Reason::at(gist.clone(), [self.last(smallest)])),
            Some(Reason::at(
                if winning.is_empty() {
                    msg!("fibonacci-answered")
                } else {
                    msg!("fibonacci-safe")
                },
                [Spot::Row(0)],
            )),
        ];
        let explanation = Explanation {
            gist,
            idea: msg!("idea-fibonacci"),
            steps: steps.into_iter().flatten().collect(),
        };
        Some(Argued {
            outcome: Outcome::impartial(!winning.is_empty()),
            winning,
            complete: true,
            explanation,
        })
    }
}

impl Theorem for Fibonacci {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Fibonacci {
    /// No formula is known; this only refuses a hopeless search at once.
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        budget
            .afford(self.size.saturating_pow(3) / 100)
            .err()
            .map(Err)
    }
}

impl Decomposable for Fibonacci {
    fn pieces(&self) -> Option<Vec<Part>> {
        Some(
            Some(self.most.min(self.size))
                .filter(|&most| most > 0)
                .map(|most| Part::new(Self { most, ..*self }))
                .into_iter()
                .collect(),
        )
    }
}

impl Board for Fibonacci {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let grouping = appearance.groups.then_some(Grouping::Zeckendorf {
            spare: appearance.spare_stones(),
        });
        let mut figure = RowOfStones {
            row: 0,
            size: &self.size.into(),
            start_size: &appearance.start(self).size.into(),
            grouping,
            crowded: appearance.crowded,
            editing: appearance.editing,
        }
        .draw();
        figure.add(
            Shape::text(
                pos2(stones::COUNT_WIDTH, figure.size.y + 0.3),
                0.38,
                msg!("limit-now", n = self.most),
                Ink::Text,
            )
            .bold()
            .align(Align::Min),
        );
        figure.size = figure.size.max(emath::vec2(5.5, figure.size.y + 0.7));
        if appearance.editing {
            pieces::add_dials(
                &mut figure,
                &[msg!("dial-stones"), msg!("dial-most", m = self.most)],
            );
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let n = picked_amount(pick, &self.size.into())?
            .to_u64()
            .unwrap_or(0);
        if n <= self.most {
            Ok(vec![self.after(n)])
        } else {
            Err(msg!("illegal-bash", m = self.most, n))
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let n = self.size
            - option
                .iter()
                .find_map(Part::downcast::<Self>)
                .map_or(0, |after| after.size);
        (msg!("take", n), vec![self.last(n)])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let step = |number: u64, up| {
            number
                .saturating_add_signed(if up { 1 } else { -1 })
                .min(LARGEST)
        };
        let size = match spot {
            Spot::Stone { index, .. } => stones::size_after_edit(self.size.to_u32()?, index).into(),
            Spot::Adjust { dial: 0, up } => step(self.size, up),
            Spot::Adjust { up, .. } => {
                return Some(Part::new(Self {
                    most: step(self.most, up),
                    ..*self
                }));
            }
            _ => return None,
        };
        Some(Part::new(Self {
            size,
            most: size.saturating_sub(1),
        }))
    }
}
