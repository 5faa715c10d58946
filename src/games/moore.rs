//! Moore's Nim: take any amounts from at least one and at most k heaps.

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::heap::picked_amount;
use crate::explanation::{Explanation, Reason};
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::{Outcome, Player};
use crate::notation::NumberSize;
use crate::rules::{
    Abilities, Appearance, Board, Convention, Decomposable, ImpartialTheory, Numbered, Part, Pick,
    Resizable, Rules, Ruling, Selectable, Selection, Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static MOORE: Game = Game {
    id: "moore",
    names: &["moore", "moore's nim", "摩尔", "摩尔 Nim"],
    read: |reader| {
        let most = reader
            .parameter(NumberSize::Machine, MOORE.example)?
            .to_u64()
            .unwrap_or(1);
        Ok(vec![Part::new(Moore {
            most,
            heaps: reader
                .numbers(NumberSize::Machine)?
                .into_iter()
                .filter_map(|(_, n)| n.to_u64())
                .collect(),
        })])
    },
    example: "moore(2) 3 5 6",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "moore(2) {}",
            super::random_heaps(random, 3 + level / 3, 4 + level / 2)
        )
    },
    #[cfg(test)]
    small: &[
        "moore([12]) [0-3] [0-3] [1-4]",
        "moore([23]) 1 [012] [12] [13]",
    ],
};

const MOST_DRAWN: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Moore {
    most: u64,
    heaps: Vec<u64>,
}

impl Moore {
    fn with(&self, heaps: Vec<u64>) -> Part {
        Part::new(Self {
            most: self.most,
            heaps,
        })
    }

    fn ones(&self, bit: u32) -> u64 {
        self.heaps.iter().map(|heap| heap >> bit & 1).sum()
    }

    fn bits(&self) -> u32 {
        64 - self
            .heaps
            .iter()
            .fold(1, |all, heap| all | heap)
            .leading_zeros()
    }

    /// Moore's construction: a heap that has dropped a high bit is free to take any lower ones.
    fn balanced(&self) -> Vec<u64> {
        let (mut heaps, mut free) = (self.heaps.clone(), Vec::<usize>::new());
        for bit in (0..self.bits()).rev() {
            free.iter().for_each(|&heap| heaps[heap] &= !(1 << bit));
            let ones: Vec<_> = (0..heaps.len())
                .filter(|&heap| heaps[heap] >> bit & 1 == 1)
                .collect();
            let over = ones.len() as u64 % (self.most + 1);
            if over > 0 && over + free.len() as u64 > self.most {
                free.iter()
                    .take((self.most + 1 - over) as usize)
                    .for_each(|&heap| heaps[heap] |= 1 << bit);
            } else {
                ones[..over as usize]
                    .iter()
                    .for_each(|&heap| heaps[heap] &= !(1 << bit));
                free.extend(&ones[..over as usize]);
            }
        }
        heaps
    }
}

impl Rules for Moore {
    fn head(&self) -> String {
        format!("moore({})", self.most)
    }

    fn body(&self) -> String {
        self.heaps
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-moore")
    }

    fn detail(&self) -> Option<Msg> {
        Some(Msg::Raw(format!("k = {}", self.most)))
    }

    fn rule(&self) -> Msg {
        msg!("rule-moore", k = self.most)
    }

    /// An odometer over the heaps that skips readings with too many changed.
    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let (mut left, mut changed, mut heap) = (self.heaps.clone(), 0, 0);
        while heap < left.len() {
            let touched = left[heap] < self.heaps[heap];
            if left[heap] > 0 && (touched || changed < self.most) {
                (left[heap], changed, heap) = (left[heap] - 1, changed + u64::from(!touched), 0);
                visitor.budget.spend(left.len() as u64 / 4)?;
                visitor.offer(&[self.with(left.clone())])?;
            } else {
                (left[heap], changed, heap) =
                    (self.heaps[heap], changed - u64::from(touched), heap + 1);
            }
        }
        Ok(())
    }

    fn footprint(&self) -> usize {
        80 + 8 * self.heaps.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            decomposable: Some(self),
            selectable: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.most == other.most
    }
}

impl Numbered for Moore {
    fn numbers(&self) -> Vec<BigUint> {
        self.heaps.iter().map(|&heap| heap.into()).collect()
    }
}

impl Resizable for Moore {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(self.with(sizes.iter().map(|&size| size.into()).collect()))
    }
}

impl Moore {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let (after, base) = (Some(self).filter(|_| !misere)?.balanced(), self.most + 1);
        let columns = || (0..self.bits().min(10)).map(Spot::Bit);
        let counts = Msg::between(", ", (0..self.bits()).rev().map(|bit| self.ones(bit)));
        let odd = (0..self.bits())
            .rev()
            .find(|&bit| !self.ones(bit).is_multiple_of(base));
        let gist = odd.map_or_else(
            || msg!("moore-balanced", base),
            |bit| {
                msg!(
                    "moore-unbalanced",
                    column = 1u64 << bit,
                    ones = self.ones(bit),
                    base
                )
            },
        );
        let steps = vec![
            Reason::at(msg!("moore-count", counts), columns()),
            Reason::at(
                gist.clone(),
                columns().filter(|&spot| odd.is_none_or(|bit| spot == Spot::Bit(bit))),
            ),
            Reason::at(
                if odd.is_some() {
                    msg!("moore-mend", k = self.most)
                } else {
                    msg!("moore-break", k = self.most, base)
                },
                [Spot::Whole],
            ),
        ];
        let (winning, explanation) = (
            odd.map(|_| vec![self.with(after)]).into_iter().collect(),
            Explanation {
                gist,
                idea: msg!("idea-moore", base),
                steps,
            },
        );
        Some(Argued {
            outcome: Outcome::impartial(odd.is_some()),
            winning,
            complete: odd.is_none(),
            explanation,
        })
    }
}

impl Theorem for Moore {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Moore {
    /// No formula is known; this only refuses a hopeless search at once.
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        budget
            .afford(
                self.heaps
                    .iter()
                    .fold(1, |states: u64, heap| states.saturating_mul(heap / 2 + 1)),
            )
            .err()
            .map(Err)
    }
}

impl Decomposable for Moore {
    fn pieces(&self) -> Option<Vec<Part>> {
        let mut heaps: Vec<_> = self
            .heaps
            .iter()
            .copied()
            .filter(|&heap| heap > 0)
            .collect();
        heaps.sort_unstable();
        Some(if heaps.is_empty() {
            Vec::new()
        } else {
            vec![self.with(heaps)]
        })
    }
}

impl Board for Moore {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, mut levels) = (Figure::sized(vec2(0.0, 0.5)), Vec::new());
        for (row, (&size, &start)) in (0..).zip(
            self.heaps
                .iter()
                .zip(&appearance.start(self).heaps)
                .take(MOST_DRAWN),
        ) {
            let mut heap = RowOfStones {
                row,
                size: &size.into(),
                start_size: &start.into(),
                grouping: None,
                crowded: true,
                editing: appearance.editing,
            }
            .draw();
            heap.areas.iter_mut().for_each(|area| {
                area.name = area
                    .name
                    .take()
                    .map(|text| msg!("in-part", part = msg!("name-heap", n = row + 1), text))
            });
            levels.push(figure.size.y + heap.size.y / 2.0);
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        let (left, foot) = (figure.size.x + 0.4, figure.size.y);
        for (place, bit) in (0..self.bits().min(10))
            .rev()
            .enumerate()
            .filter(|_| appearance.groups)
        {
            let (x, ones) = (left + 0.7 * place as f32 + 0.35, self.ones(bit));
            figure.add(Shape::text(pos2(x, 0.25), 0.28, 1u32 << bit, Ink::Muted));
            figure
                .shapes
                .extend(levels.iter().zip(&self.heaps).map(|(&y, heap)| {
                    Shape::text(
                        pos2(x, y),
                        0.5,
                        heap >> bit & 1,
                        if heap >> bit & 1 == 1 {
                            Ink::Text
                        } else {
                            Ink::Muted
                        },
                    )
                }));
            figure.add(Shape::line(
                [pos2(x - 0.35, foot), pos2(x + 0.35, foot)],
                0.03,
                Ink::Text,
            ));
            figure.add(
                Shape::text(
                    pos2(x, foot + 0.5),
                    0.5,
                    ones,
                    if ones.is_multiple_of(self.most + 1) {
                        Ink::Muted
                    } else {
                        Ink::N
                    },
                )
                .bold(),
            );
            figure.add_area(
                Spot::Bit(bit),
                Rect::from_x_y_ranges(x - 0.31..=x + 0.31, 0.0..=foot + 1.0),
                0.14,
            );
            figure.size = vec2(x + 0.45, foot + 1.0);
        }
        if appearance.editing {
            pieces::add_dials(
                &mut figure,
                &[msg!("dial-heaps"), Msg::Raw(format!("k = {}", self.most))],
            );
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        self.select(std::slice::from_ref(pick))
            .map_or_else(|| Err(self.rule()), |selection| selection.option)
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let changed = || {
            (0..)
                .zip(self.heaps.iter().zip(&after.heaps))
                .filter(|(_, (before, after))| before != after)
        };
        let amounts = Msg::list(changed().take(12).map(|(row, (before, after)): (u32, _)| {
            msg!("amount-from-heap", n = before - after, heap = row + 1)
        }));
        (
            msg!("take-amounts", amounts),
            changed()
                .map(|(row, (&before, &after))| {
                    stones::spot_for_range(row, &after.into(), &before.into())
                })
                .collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut game = self.clone();
        match spot {
            Spot::Stone { row, index } => {
                game.heaps[row as usize] =
                    stones::size_after_edit(self.heaps.get(row as usize)?.to_u32()?, index).into()
            }
            Spot::Adjust { dial: 0, up } => game.heaps.resize(
                if up {
                    self.heaps.len() + 1
                } else {
                    self.heaps.len().max(2) - 1
                },
                1,
            ),
            Spot::Adjust { up, .. } => {
                game.most = if up { self.most + 1 } else { self.most - 1 }.clamp(1, u64::MAX / 2)
            }
            _ => return None,
        }
        Some(Part::new(game))
    }
}

impl Selectable for Moore {
    fn select(&self, picks: &[Pick]) -> Option<Selection> {
        let mut heaps = self.heaps.clone();
        for pick in picks {
            let (Pick::Spot(Spot::Stone { row, .. }) | Pick::Amount(row, _)) = *pick else {
                return None;
            };
            let size = *self.heaps.get(row as usize)?;
            heaps[row as usize] = size - picked_amount(pick, &size.into()).ok()?.to_u64()?;
        }
        let option = vec![self.with(heaps)];
        let spots = self.describe(&option).1;
        let allowed = (1..=self.most).contains(&(spots.len() as u64));
        Some(Selection {
            spots,
            option: if allowed {
                Ok(option)
            } else {
                Err(self.rule())
            },
        })
    }
}
