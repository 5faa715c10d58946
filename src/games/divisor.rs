//! The divisor game: subtract a divisor that is smaller than the number.

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::heap::picked_amount;
use crate::explanation::{Explanation, Reason};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::{Outcome, Player};
use crate::notation::ErrorCode;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, Convention, Decomposable, ImpartialTheory, Numbered, Part, Pick,
    Resizable, Rules, Ruling, Theorem, Visitor,
};
use crate::text::{Msg, ToMsg, msg};
use crate::work::{Budget, Flow, Halt};

pub static DIVISOR: Game = Game {
    id: "divisor",
    names: &["divisor", "divisor game", "除数", "约数", "因数"],
    read,
    example: "divisor 12",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| match level {
        0..=3 => format!(
            "divisor {}",
            random.u32(2..=[12, 24, 60, 200][level as usize])
        ),
        _ => format!("divisor {}", super::random_heaps(random, level - 2, 24)),
    },
    #[cfg(test)]
    small: &["divisor [1-9]", "divisor [1-6]_", "divisor [1-9] [1-9]"],
};

const MOST_SHOWN: usize = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Divisor(u64);

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let numbers = reader.numbers(NumberSize::Machine)?;
    let part = |(at, number): (usize, BigUint)| match number.to_u64() {
        Some(number @ 1..) => Ok(Part::new(Divisor(number))),
        _ => Err(reader.error(at, ErrorCode::TooSmall, msg!("divisor-zero"))),
    };
    numbers.into_iter().map(part).collect()
}

impl Divisor {
    /// The divisors smaller than the number, in order.
    fn divisors(self) -> Vec<u64> {
        let mut divisors = vec![1];
        for (prime, count) in num_prime::nt_funcs::factorize64(self.0)
            .into_iter()
            .filter(|&(prime, _)| prime > 1)
        {
            let without = divisors.clone();
            divisors.extend((1..=count as u32).flat_map(|power| {
                without
                    .iter()
                    .map(move |divisor| divisor * prime.pow(power))
            }));
        }
        divisors.sort_unstable();
        divisors.pop();
        divisors
    }

    /// In misère play 2 and 3 change places, and 1 has won.
    fn loses(self, misere: bool) -> bool {
        (self.0 % 2 == 1) != (misere && self.0 <= 3)
    }

    /// The buttons for those of `divisors` that are drawn, or else the number itself.
    fn spots(self, divisors: &[u64]) -> Vec<Spot> {
        let shown = self.divisors().get(MOST_SHOWN).copied().unwrap_or(u64::MAX);
        let buttons: Vec<_> = divisors
            .iter()
            .filter(|&&divisor| divisor < shown)
            .map(|&divisor| Spot::Take(divisor))
            .collect();
        if buttons.is_empty() {
            vec![Spot::Row(0)]
        } else {
            buttons
        }
    }
}

fn list(divisors: &[u64]) -> Msg {
    Msg::list(
        divisors
            .iter()
            .take(10)
            .map(ToMsg::to_msg)
            .chain((divisors.len() > 10).then(|| "…".to_msg())),
    )
}

impl Rules for Divisor {
    fn head(&self) -> String {
        "divisor".to_owned()
    }

    fn body(&self) -> String {
        self.0.to_string()
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-divisor")
    }

    fn rule(&self) -> Msg {
        msg!("rule-divisor")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        // Offering 1 first answers "is there a move?" without factoring.
        if self.0 > 1 {
            visitor.leave(Self(self.0 - 1))?;
        }
        visitor
            .budget
            .spend(u64::from(self.0.ilog2()).pow(2) / 16)?;
        self.divisors()
            .into_iter()
            .skip(1)
            .try_for_each(|divisor| visitor.leave(Self(self.0 - divisor)))
    }

    fn is_heap(&self) -> bool {
        true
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

impl Numbered for Divisor {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.0.into()]
    }
}

impl Resizable for Divisor {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        match sizes[0] {
            0 => Err(msg!("divisor-zero")),
            number => Ok(Part::new(Self(number.into()))),
        }
    }
}

impl Divisor {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let (n, all) = (Some(self.0).filter(|&n| n > 1)?, self.divisors());
        let good: Vec<_> = all
            .iter()
            .copied()
            .filter(|divisor| Self(n - divisor).loses(misere))
            .collect();
        let number = |text| Reason::at(text, [Spot::Row(0)]);
        let mut steps = vec![number(if misere {
            msg!("divisor-misere-rule")
        } else {
            msg!("divisor-rule")
        })];
        let gist = match n {
            2 if misere => msg!("divisor-misere-two"),
            3 if misere => msg!("divisor-misere-three"),
            _ if n % 2 == 1 => msg!("divisor-odd", n, divisors = list(&all)),
            _ => msg!("divisor-even", n),
        };
        steps.push(if n % 2 == 1 {
            Reason::at(gist.clone(), self.spots(&all))
        } else {
            number(gist.clone())
        });
        steps.extend(match (good.is_empty(), misere) {
            (true, false) => Some(number(msg!("divisor-hand-back"))),
            (true, true) => (n > 2).then(|| number(msg!("divisor-misere-hand-back"))),
            (false, false) => Some(Reason::at(
                msg!("divisor-give-odd", divisors = list(&good)),
                self.spots(&good),
            )),
            (false, true) => Some(Reason::at(
                msg!("divisor-misere-give", divisors = list(&good)),
                self.spots(&good),
            )),
        });
        let idea = if misere {
            msg!("idea-divisor-misere")
        } else {
            msg!("idea-divisor")
        };
        let winning = good
            .iter()
            .map(|divisor| vec![Part::new(Self(n - divisor))])
            .collect();
        Some(Argued {
            outcome: Outcome::impartial(!self.loses(misere)),
            winning,
            complete: true,
            explanation: Explanation { gist, idea, steps },
        })
    }
}

impl Theorem for Divisor {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Divisor {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.0.trailing_zeros().into()))
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        // For small numbers the mex of the options says more than the formula.
        (self.0 > 32).then(|| {
            Reason::at(
                msg!(
                    "divisor-worth",
                    n = self.0,
                    value,
                    odd = self.0 >> self.0.trailing_zeros()
                ),
                [Spot::Row(0)],
            )
        })
    }
}

impl Decomposable for Divisor {
    fn pieces(&self) -> Option<Vec<Part>> {
        (self.0 == 1).then(Vec::new)
    }
}

impl Board for Divisor {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (width, height) = if appearance.crowded {
            (2.2, 1.3)
        } else {
            (7.6, 3.0)
        };
        let slate = Rect::from_min_size(pos2(0.15, 0.15), vec2(width, height));
        let mut figure = Figure::sized(slate.max.to_vec2() + vec2(0.15, 0.15));
        figure.add(
            Shape::rect(slate, 0.16)
                .fill(Ink::Slate)
                .stroke(0.08, Ink::Shine),
        );
        figure.add_piece(
            self.0,
            [
                Shape::text(slate.center(), height * 0.52, self.0, Ink::Chalk)
                    .bold()
                    .fit(width - 0.4),
            ],
        );
        figure.add_area(Spot::Row(0), slate.expand(0.14), 0.26);
        if !appearance.crowded {
            let earlier: Vec<_> = appearance
                .past
                .iter()
                .filter_map(Part::downcast::<Self>)
                .map(|earlier| earlier.0)
                .collect();
            let trail: String = earlier[earlier.len().saturating_sub(6)..]
                .iter()
                .map(|number| format!("{number} → "))
                .collect();
            let chalk = |y, text: Msg| {
                Shape::text(pos2(slate.center().x, y), 0.28, text, Ink::Chalk)
                    .fit(width - 0.4)
                    .faded(0.8)
            };
            figure.add(chalk(0.5, trail.to_msg()));
            if appearance.groups {
                figure.add(chalk(
                    height - 0.2,
                    if self.0 % 2 == 1 {
                        msg!("odd")
                    } else {
                        msg!("even")
                    },
                ));
            }
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-number")]);
            return figure;
        }
        let divisors = self.divisors();
        let mut buttons: Vec<_> = (divisors.iter().take(MOST_SHOWN))
            .map(|&n| {
                (
                    format!("−{n}").to_msg(),
                    Spot::Take(n),
                    msg!("subtract", n),
                    n % 2 == 1,
                )
            })
            .collect();
        buttons.extend((divisors.len() > MOST_SHOWN).then(|| {
            (
                msg!("other-divisor"),
                Spot::Amount(0),
                msg!("other-divisor"),
                false,
            )
        }));
        let corner = if appearance.crowded {
            pos2(width + 0.5, 0.8)
        } else {
            pos2(0.15, height + 0.9)
        };
        let mut at = corner;
        for (text, spot, name, odd) in buttons {
            if at.x + pieces::button_width(&text) > 7.8 && at.x > corner.x {
                at = pos2(corner.x, at.y + 0.86);
            }
            let wide = pieces::add_button(&mut figure, at, text, spot, name);
            if appearance.groups && odd {
                figure.add(
                    Shape::circle(at + vec2(wide - 0.13, -0.23), 0.05)
                        .fill(Ink::Text)
                        .on(Layer::Over),
                );
            }
            at.x += wide + 0.12;
            figure.size = figure.size.max(vec2(at.x, at.y + 0.5));
        }
        // Room for a second line, so that the blackboard stays put as the divisors change.
        figure.size = figure.size.max(if appearance.crowded {
            vec2(6.0, 0.0)
        } else {
            vec2(0.0, height + 2.25)
        });
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match picked_amount(pick, &self.0.into()).map(|amount| amount.to_u64()) {
            Ok(Some(amount)) if amount < self.0 && self.0.is_multiple_of(amount) => {
                Ok(vec![Part::new(Self(self.0 - amount))])
            }
            _ => Err(msg!("illegal-divisor", n = self.0)),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let n = self.0
            - option
                .iter()
                .find_map(Part::downcast::<Self>)
                .map_or(0, |left| left.0);
        (msg!("subtract", n), self.spots(&[n]))
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let Spot::Adjust { up, .. } = spot else {
            return None;
        };
        let number = if up { self.0 + 1 } else { self.0 - 1 };
        (1..1 << 63)
            .contains(&number)
            .then(|| Part::new(Self(number)))
    }
}
