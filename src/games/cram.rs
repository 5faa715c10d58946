//! Cram: either player lays a domino either way.

use std::sync::LazyLock;

use num_bigint::BigUint;

use super::Game;
use super::common::dominoes::{Domino, DominoRule, Dominoes, random_grid};
use super::common::grid::Grid;
use super::common::sequence::{Sequence, Takes};
use crate::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::games::Sizes;
use crate::games::common::Argued;
use crate::math::{Outcome, Player};
use crate::rules::{Abilities, Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

pub static CRAM: Game = Game {
    id: "cram",
    names: &["cram", "填塞", "骨牌填充"],
    read: |reader| {
        Ok(vec![Dominoes::<Cram>::part(Grid::read(
            reader,
            "cram ..#/...",
        )?)])
    },
    example: "cram 3x4",
    sizes: Some(Sizes::Rectangle),
    exercise: |random, level| format!("cram {}", random_grid(random, level)),
    #[cfg(test)]
    small: &[
        "cram [1-3]x[1-4]",
        "cram 1x[5-9]",
        "cram [.#][.#][.#]/[.#][.#][.#]/[.#][.#].",
        "cram [.#][.#][.#][.#]/[.#][.#][.#][.#]",
    ],
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Cram;

impl DominoRule for Cram {
    const HEAD: &'static str = "cram";
    const IMPARTIAL: bool = true;

    fn title() -> Msg {
        msg!("game-cram")
    }

    fn rule() -> Msg {
        msg!("rule-cram")
    }

    fn no_room(_: Player) -> Msg {
        msg!("illegal-cram")
    }

    fn theories(part: &Dominoes<Self>) -> Abilities<'_> {
        Abilities {
            theorem: Some(part),
            impartial: Some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

/// A domino takes two cells from a strip, and leaves up to two strips. That is Dawson's Kayles.
static STRIPS: LazyLock<Sequence> = LazyLock::new(|| {
    Sequence::new(Takes {
        to_nothing: vec![2],
        to_one: vec![2],
        to_two: vec![2],
        unequal: false,
    })
});

fn image(domino: Domino, grid: &Grid) -> Domino {
    let (x, y) = domino.cells()[1];
    Domino {
        x: grid.width - 1 - x,
        y: grid.height() - 1 - y,
        ..domino
    }
}

/// Whether every domino can be answered by its image under a half turn.
fn can_be_mirrored(grid: &Grid) -> bool {
    let clashes = |domino: Domino| {
        image(domino, grid)
            .cells()
            .iter()
            .any(|cell| domino.cells().contains(cell))
    };
    *grid == grid.half_turned() && !Domino::all(grid).any(clashes)
}

impl Dominoes<Cram> {
    fn argue(&self, misere: bool) -> Option<Argued> {
        let grid = &self.grid;
        let first = Domino::all(grid).next().filter(|_| !misere)?;
        let copying = |example: Option<Domino>| {
            Reason::at(
                msg!("cram-copy"),
                example
                    .into_iter()
                    .flat_map(|domino| [domino.spot(), image(domino, grid).spot()]),
            )
        };
        let (gist, steps, winning) = if can_be_mirrored(grid) {
            (
                msg!("cram-symmetric"),
                vec![
                    Reason::at(msg!("cram-symmetric"), [Spot::Whole]),
                    copying(Some(first)),
                ],
                Vec::new(),
            )
        } else {
            let turned = grid.half_turned();
            let candidate = if *grid == turned {
                Domino::all(grid).find(|&domino| image(domino, grid) == domino)
            } else {
                Domino::between(grid, &turned)
            };
            let (domino, after) = candidate
                .map(|domino| (domino, domino.laid_on(grid)))
                .filter(|(_, after)| can_be_mirrored(after))?;
            let steps = vec![
                Reason::at(msg!("cram-make-symmetric"), [domino.spot()]),
                copying(Domino::all(&after).next()),
            ];
            (
                msg!("cram-make-symmetric"),
                steps,
                vec![vec![Self::part(after)]],
            )
        };
        let explanation = Explanation {
            gist,
            idea: msg!("idea-symmetry"),
            steps,
        };
        Some(Argued {
            outcome: Outcome::impartial(!winning.is_empty()),
            complete: winning.is_empty(),
            winning,
            explanation,
        })
    }
}

impl Theorem for Dominoes<Cram> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(self.argue(convention.is_misere())?.ruling())
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        Some(self.argue(convention.is_misere())?.explanation)
    }
}

impl ImpartialTheory for Dominoes<Cram> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let add = |sum, length: u32| Ok(sum ^ STRIPS.value(length.into(), budget)?);
        Some(
            self.grid
                .runs()?
                .into_iter()
                .try_fold(0, add)
                .map(BigUint::from),
        )
    }
}

impl Decomposable for Dominoes<Cram> {
    fn pieces(&self) -> Option<Vec<Part>> {
        let standard = |region: Grid| match region.width.cmp(&region.height()) {
            std::cmp::Ordering::Greater => region.least_reflection(),
            std::cmp::Ordering::Less => region.transposed().least_reflection(),
            std::cmp::Ordering::Equal => region
                .transposed()
                .least_reflection()
                .min(region.least_reflection()),
        };
        Some(
            self.grid
                .regions()
                .map(|region| Self::part(standard(region.trimmed())))
                .collect(),
        )
    }
}
