//! Coin-turning games. The rightmost coin turned goes from heads to tails, so each head is a game of its own.

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use crate::explanation::Reason;
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::math::Player;
use crate::notation::ErrorCode;
use crate::notation::{MOST_HEAPS, Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, ImpartialTheory, Part, Pick, Resizable, Rules, Selectable,
    Selection, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

fn random_row(random: &mut fastrand::Rng, level: u32) -> String {
    (0..3 + level)
        .map(|_| if random.bool() { 'H' } else { 'T' })
        .chain(['H'])
        .collect()
}

pub static TURTLES: Game = Game {
    id: "turtles",
    names: &["turtles", "turning turtles", "翻乌龟", "翻硬币"],
    read: |reader| read(reader, Turn::Two),
    example: "turtles THHTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("turtles {}", random_row(random, level)),
    #[cfg(test)]
    small: &["turtles [HT][HT][HT][HT][HT]"],
};

pub static MOCK_TURTLES: Game = Game {
    id: "mock-turtles",
    names: &["mock-turtles", "假乌龟"],
    read: |reader| read(reader, Turn::Three),
    example: "mock-turtles HTHTTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("mock-turtles {}", random_row(random, level)),
    #[cfg(test)]
    small: &["mock-turtles [HT][HT][HT][HT][HT]"],
};

pub static RULER: Game = Game {
    id: "ruler",
    names: &["ruler", "尺子"],
    read: |reader| read(reader, Turn::Run),
    example: "ruler HTTHTH",
    sizes: Some(Sizes::Coins),
    exercise: |random, level| format!("ruler {}", random_row(random, level)),
    #[cfg(test)]
    small: &["ruler [HT][HT][HT][HT][HT]"],
};

const MOST_DRAWN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Two,
    Three,
    Run,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Coins {
    turn: Turn,
    heads: Vec<bool>,
}

fn read(reader: &mut Reader, turn: Turn) -> Parsed<Vec<Part>> {
    let row = reader.take_while(|coin| "ht正反 ,".contains(coin));
    let heads: Vec<_> = row
        .chars()
        .filter(|coin| !" ,".contains(*coin))
        .map(|coin| "h正".contains(coin))
        .collect();
    if heads.len() > MOST_HEAPS {
        return Err(reader.error(reader.at, ErrorCode::Limit, msg!("too-many-coins")));
    }
    reader.charge(heads.len() as u64, heads.len())?;
    if heads.is_empty() || !reader.at_part_end() {
        Err(reader.error(reader.at, ErrorCode::Syntax, msg!("coins-expected")))
    } else {
        Ok(vec![Part::new(Coins { turn, heads })])
    }
}

impl Coins {
    /// The value of a lone head, counting places from 0.
    fn worth(&self, place: usize) -> usize {
        match self.turn {
            Turn::Two => place + 1,
            Turn::Three => 2 * place + usize::from(place.count_ones().is_multiple_of(2)),
            Turn::Run => 1 << (place + 1).trailing_zeros(),
        }
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.heads.len()).filter(|&place| self.heads[place])
    }

    fn nim_sum(&self) -> usize {
        self.places().fold(0, |sum, place| sum ^ self.worth(place))
    }

    fn turned(&self, places: impl IntoIterator<Item = usize>) -> Part {
        let mut coins = self.clone();
        places
            .into_iter()
            .for_each(|place| coins.heads[place] ^= true);
        Part::new(coins)
    }

    /// Offers the moves whose coins' values have the XOR `change`, or all of them.
    fn offer(&self, change: Option<usize>, visitor: &mut Visitor) -> Flow {
        let budget = visitor.budget;
        let mut try_turning = |sum: usize, places: &mut dyn Iterator<Item = usize>| match change
            .is_none_or(|change| change == sum)
        {
            true => budget
                .spend(self.heads.len() as u64 / 64)
                .and_then(|()| visitor.offer(&[self.turned(places)])),
            false => budget.spend(1),
        };
        // The last head that holds the change's top bit is sure to have a move, so such heads go first.
        let mut heads: Vec<_> = self.places().collect();
        heads.sort_by_key(|&head| {
            change.is_some_and(|change| self.worth(head) ^ change > self.worth(head))
        });
        for head in heads {
            let mut run = self.worth(head);
            try_turning(run, &mut [head].into_iter())?;
            for second in (0..head).rev() {
                let pair = self.worth(head) ^ self.worth(second);
                run ^= self.worth(second);
                if self.turn == Turn::Run {
                    try_turning(run, &mut (second..=head))?
                } else {
                    try_turning(pair, &mut [head, second].into_iter())?
                }
                let thirds = change.map_or(0..second, |change| {
                    (change ^ pair) / 2..((change ^ pair) / 2 + 1).min(second)
                });
                for third in thirds.take_while(|_| self.turn == Turn::Three) {
                    try_turning(
                        pair ^ self.worth(third),
                        &mut [head, second, third].into_iter(),
                    )?;
                }
            }
        }
        Ok(())
    }
}

impl Rules for Coins {
    fn head(&self) -> String {
        ["turtles", "mock-turtles", "ruler"][self.turn as usize].to_owned()
    }

    fn body(&self) -> String {
        self.heads
            .iter()
            .map(|&head| if head { 'H' } else { 'T' })
            .collect()
    }

    fn title(&self, _: bool) -> Msg {
        [
            msg!("game-turtles"),
            msg!("game-mock-turtles"),
            msg!("game-ruler"),
        ][self.turn as usize]
            .clone()
    }

    fn rule(&self) -> Msg {
        [
            msg!("rule-turtles"),
            msg!("rule-mock-turtles"),
            msg!("rule-ruler"),
        ][self.turn as usize]
            .clone()
            .then(msg!("rule-coins"))
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        self.offer(None, visitor)
    }

    fn footprint(&self) -> usize {
        80 + self.heads.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            selectable: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.turn == other.turn
    }
}

impl Resizable for Coins {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let size = sizes[0] as usize;
        if !(1..=MOST_HEAPS).contains(&size) {
            return Err(msg!("too-many-heaps"));
        }
        Ok(Part::new(Self {
            turn: self.turn,
            heads: (1..=size).map(|place| place == size).collect(),
        }))
    }
}

impl ImpartialTheory for Coins {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum().into()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(value.to_usize().map_or(Ok(()), |value| {
            self.offer(Some(value ^ self.nim_sum()), visitor)
        }))
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        self.places().next()?;
        let heads = || {
            self.places()
                .take_while(|&place| place < MOST_DRAWN)
                .map(|place| Spot::Cell(place as u32, 0))
        };
        let terms = Msg::between(
            " ⊕ ",
            self.places().take(13).enumerate().map(|(index, place)| {
                if index < 12 {
                    self.worth(place).to_string()
                } else {
                    "…".to_owned()
                }
            }),
        );
        let each = [
            msg!("turtles-worth"),
            msg!("mock-turtles-worth"),
            msg!("ruler-worth"),
        ][self.turn as usize]
            .clone();
        Some(
            Reason::at(msg!("coins-sum", terms, value), heads())
                .with_details(vec![Reason::at(msg!("coins-apart").then(each), heads())]),
        )
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-coins"))
    }
}

impl Board for Coins {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::default();
        for (place, &head) in self.heads.iter().enumerate().take(MOST_DRAWN) {
            let at = pos2(
                1.1 * (place % 16) as f32 + 0.55,
                2.0 * (place / 16) as f32 + 1.0,
            );
            let (face, ink) = if head {
                (Ink::Brown, Ink::Paper)
            } else {
                (Ink::Wash, Ink::Muted)
            };
            figure.add(Shape::text(
                at - vec2(0.0, 0.75),
                0.28,
                place + 1,
                Ink::Muted,
            ));
            let rim = Shape::circle(at, 0.36).stroke(0.02, ink).faded(0.6);
            figure.add_piece(
                (place, head),
                [
                    Shape::circle(at, 0.45).fill(face).stroke(0.03, Ink::Shine),
                    rim,
                    Shape::text(at, 0.42, if head { "H" } else { "T" }, ink).bold(),
                ],
            );
            if appearance.groups && head {
                figure.add(
                    Shape::text(
                        at + vec2(0.0, 0.78),
                        0.34,
                        format!("*{}", self.worth(place)),
                        Ink::Text,
                    )
                    .bold(),
                );
            }
            figure.add_target(
                Spot::Cell(place as u32, 0),
                Rect::from_pos(at).expand(0.53),
                0.53,
                msg!("coin", n = place + 1),
            );
            figure.size = figure.size.max(at.to_vec2() + vec2(0.55, 1.0));
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-coins")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        self.select(std::slice::from_ref(pick))
            .map_or_else(|| Err(self.rule()), |selection| selection.option)
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let places: Vec<_> = (0..self.heads.len())
            .filter(|&place| self.heads[place] != after.heads[place])
            .collect();
        let coins = if let [first, _, _, .., last] = places[..] {
            Msg::Raw(format!("{}–{}", first + 1, last + 1))
        } else {
            Msg::list(places.iter().map(|place| place + 1))
        };
        (
            msg!("turn-coins", n = places.len(), coins),
            places
                .iter()
                .take(MOST_DRAWN)
                .map(|&place| Spot::Cell(place as u32, 0))
                .collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut coins = self.clone();
        match spot {
            Spot::Cell(place, _) => *coins.heads.get_mut(place as usize)? ^= true,
            Spot::Adjust { up, .. } => coins.heads.resize(
                if up {
                    self.heads.len() + 1
                } else {
                    self.heads.len().max(2) - 1
                },
                true,
            ),
            _ => return None,
        }
        Some(Part::new(coins))
    }
}

impl Selectable for Coins {
    fn select(&self, picks: &[Pick]) -> Option<Selection> {
        let place = |pick: &Pick| {
            if let Pick::Spot(Spot::Cell(place, _)) = *pick {
                Some(place as usize).filter(|&place| place < self.heads.len())
            } else {
                None
            }
        };
        let mut places: Vec<_> = picks.iter().map(place).collect::<Option<_>>()?;
        places.sort_unstable();
        let Some((&first, &last)) = places.first().zip(places.last()) else {
            return Some(Selection {
                spots: Vec::new(),
                option: Err(self.rule()),
            });
        };
        if self.turn == Turn::Run {
            places = (first..=last).collect();
        }
        let allowed =
            self.heads[last] && (self.turn == Turn::Run || places.len() <= 2 + self.turn as usize);
        Some(Selection {
            spots: places
                .iter()
                .map(|&place| Spot::Cell(place as u32, 0))
                .collect(),
            option: if allowed {
                Ok(vec![self.turned(places)])
            } else {
                Err(self.rule())
            },
        })
    }
}
