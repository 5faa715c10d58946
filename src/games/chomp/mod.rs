//! Chomp: eat a square and all below and right of it, but never the top left one.

mod sweep;

use std::sync::{Arc, OnceLock};

use emath::vec2;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use smallvec::SmallVec;
use sweep::Sweep;

use super::Game;
use super::common::drawing::Cosmetic;
use super::common::grid::{self, LARGEST, cell_name};
use super::common::squares;
use crate::explanation::{Explanation, Reason};
use crate::figure::{Figure, Ink, Shape, Spot};
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::{Outcome, Player};
use crate::notation::ErrorCode;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, Convention, ImpartialTheory, Part, Pick, Resizable, Rules,
    Ruling, Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static CHOMP: Game = Game {
    id: "chomp",
    names: &["chomp", "吃巧克力", "巧克力"],
    read,
    example: "chomp 3x5",
    sizes: Some(Sizes::Rectangle),
    exercise: |random, level| {
        let mut rows: Vec<_> = (0..2 + level / 2)
            .map(|_| random.u32(2..=5 + level / 3))
            .collect();
        rows.sort_unstable();
        format!(
            "chomp {}",
            rows.iter()
                .rev()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        )
    },
    #[cfg(test)]
    small: &[
        "chomp [1-4]x[1-4]",
        "chomp [45] [2-4] [0-2]",
        "chomp [3-5] 1 1 [01]",
        "chomp 6 [56] [3-5] [1-3]",
    ],
};

/// The rows' lengths from the top, none of them 0; and the values that it shares with the bars that it came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Chomp(SmallVec<[u16; 12]>, Cosmetic<Arc<OnceLock<Sweep>>>);

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut ahead = reader.clone();
    if ahead.machine_number().is_ok() && (ahead.eat('x') || ahead.eat('*')) {
        let (height, width) = grid::read_size(reader)?;
        return Ok(vec![Part::new(Chomp(
            SmallVec::from_elem(width as u16, height as usize),
            Cosmetic::default(),
        ))]);
    }
    let mut rows = SmallVec::<[u16; 12]>::new();
    for (at, length) in reader.numbers(NumberSize::Machine)? {
        let fits = |&length: &u16| {
            length == 0
                || grid::fits(
                    rows.len() as u64 + 1,
                    length.max(*rows.first().unwrap_or(&0)).into(),
                )
        };
        match length.to_u16().filter(fits) {
            None => return Err(grid::too_large(reader, at)),
            Some(length) if rows.last().map_or(length == 0, |&above| length > above) => {
                return Err(reader.error(at, ErrorCode::BadGrid, msg!("chomp-rows")));
            }
            Some(length) => rows.push(length),
        }
    }
    rows.retain(|length| *length > 0);
    Ok(vec![Part::new(Chomp(rows, Cosmetic::default()))])
}

impl Chomp {
    fn cells(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(y, &length)| (0..u32::from(length)).map(move |x| (x, y as u32)))
    }

    fn has(&self, x: u32, y: u32) -> bool {
        self.0
            .get(y as usize)
            .is_some_and(|&length| x < length.into())
    }

    fn bitten(&self, x: u32, y: u32) -> Self {
        Self(
            (0..)
                .zip(&self.0)
                .map(|(row, &length)| {
                    if row < y {
                        length
                    } else {
                        length.min(x as u16)
                    }
                })
                .filter(|&length| length > 0)
                .collect(),
            self.1.clone(),
        )
    }
}

impl Rules for Chomp {
    fn head(&self) -> String {
        "chomp".to_owned()
    }

    fn body(&self) -> String {
        self.0
            .iter()
            .map(u16::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-chomp")
    }

    fn rule(&self) -> Msg {
        msg!("rule-chomp")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        self.cells()
            .rev()
            .filter(|&cell| cell != (0, 0))
            .try_for_each(|(x, y)| visitor.leave(self.bitten(x, y)))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Resizable for Chomp {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let (height, width) = grid::rectangle(sizes)?;
        Ok(Part::new(Self(
            SmallVec::from_elem(width as u16, height as usize),
            Cosmetic::default(),
        )))
    }
}

impl Chomp {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let (width, height) = (u32::from(self.0[0]), self.0.len() as u32);
        let whole = |text: Msg| Reason::at(text, [Spot::Whole]);
        let (outcome, gist, idea, more, winning) = match () {
            () if misere || width * height == 1 => return None,
            () if width == height && !self.has(1, 1) => (
                Outcome::P,
                msg!("chomp-arms"),
                msg!("idea-symmetry"),
                None,
                None,
            ),
            () if width == height => (
                Outcome::N,
                msg!("chomp-square"),
                msg!("idea-symmetry"),
                Some(whole(msg!("chomp-arms"))),
                Some(self.bitten(1, 1)),
            ),
            () if self.has(width - 1, height - 1) => (
                Outcome::N,
                msg!("chomp-rectangle"),
                msg!("idea-search"),
                Some(Reason::at(
                    msg!("chomp-steal"),
                    [Spot::Cell(width - 1, height - 1)],
                )),
                None,
            ),
            () => return None,
        };
        let explanation = Explanation {
            steps: [whole(gist.clone())].into_iter().chain(more).collect(),
            gist,
            idea,
        };
        Some(Argued {
            outcome,
            winning: winning
                .map(|bar| vec![Part::new(bar)])
                .into_iter()
                .collect(),
            complete: outcome == Outcome::P,
            explanation,
        })
    }
}

impl Theorem for Chomp {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Chomp {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let (shared, height, width) = (&self.1.0, self.0.len(), usize::from(self.0[0]));
        // A single row or column is a Nim heap.
        if height == 1 || width == 1 {
            return Some(Ok((height * width - 1).into()));
        }
        if let Some(sweep) = shared.get() {
            return sweep.value(&self.0).map(|value| Ok(value.into()));
        }
        // A thin bar leads to far fewer bars than its rectangle holds, so it is searched.
        let cells: usize = self.0.iter().map(|&length| usize::from(length)).sum();
        (cells * 5 > height * width * 2 && cells > 12).then_some(())?;
        Some(Sweep::new(height, width, budget).and_then(|sweep| {
            let value = sweep.value(&self.0).ok_or(Halt::Crashed)?;
            let _ = shared.set(sweep);
            Ok(value.into())
        }))
    }
}

impl Board for Chomp {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let start = appearance.start(self);
        let (height, width) = (start.0.len() as u32, u32::from(start.0[0]));
        // While editing there is a spare row and column, within the limits.
        let with_spare = |own: u32, other: u32| {
            own + u32::from(appearance.editing && own < LARGEST && other <= LARGEST)
        };
        let (height, width) = (with_spare(height, width), with_spare(width, height));
        let (mut figure, squares) = squares::straight(height, width);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (rect, there) = (squares.at(x, y), self.has(x, y));
            if there {
                figure.add_piece(
                    (x, y),
                    [
                        Shape::rect(rect.shrink(0.04), 0.1).fill(Ink::Brown),
                        Shape::rect(rect.shrink(0.17), 0.06)
                            .stroke(0.025, Ink::Paper)
                            .faded(0.35),
                    ],
                );
            }
            let cell = cell_name(x, y);
            figure.add_target(
                Spot::Cell(x, y),
                rect,
                0.1,
                if appearance.editing {
                    Some(msg!("edit-cell", cell))
                } else {
                    (there && (x, y) != (0, 0)).then(|| msg!("bite", cell))
                },
            );
        }
        let poison = squares.at(0, 0).center();
        figure.shapes.extend(
            [vec2(0.2, 0.2), vec2(0.2, -0.2)]
                .map(|arm| Shape::line([poison - arm, poison + arm], 0.1, Ink::Paper)),
        );

        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match *pick {
            Pick::Spot(Spot::Cell(x, y)) if self.has(x, y) && (x, y) != (0, 0) => {
                Ok(vec![Part::new(self.bitten(x, y))])
            }
            _ => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let eaten: Vec<_> = self.cells().filter(|&(x, y)| !after.has(x, y)).collect();
        (
            msg!(
                "bite",
                cell = eaten
                    .first()
                    .map(|&(x, y)| cell_name(x, y))
                    .unwrap_or_default()
            ),
            eaten.into_iter().map(|(x, y)| Spot::Cell(x, y)).collect(),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let (x, y) = spot.of(0).cell().filter(|&cell| cell != (0, 0))?;
        let grown = |row: u32| {
            self.0
                .get(row as usize)
                .copied()
                .unwrap_or(0)
                .max(if row <= y { x as u16 + 1 } else { 0 })
        };
        Some(Part::new(if self.has(x, y) {
            self.bitten(x, y)
        } else {
            Self(
                (0..(y + 1).max(self.0.len() as u32)).map(grown).collect(),
                Cosmetic::default(),
            )
        }))
    }
}
