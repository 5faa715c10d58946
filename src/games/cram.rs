//! Cram: either player lays a domino on two free cells, either way.
//!
//! No general solution is known. A single row or column is Dawson's Kayles, and some symmetric
//! boards are won by copying. The rest are searched, a connected region at a time.

use std::cmp::Ordering;
use std::sync::LazyLock;

use num_bigint::BigUint;

use super::common::dominoes::{Domino, DominoRule, Dominoes, random_grid};
use super::common::grid::{Grid, cell_name};
use super::common::sequence::{GrundySequence, TakeAndBreak};
use super::{Game, Sizes};
use crate::figure::Spot;
use crate::math::{Outcome, Player};
use crate::notation::{Parsed, Reader};
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy, Subject};
use crate::rules::{
    Abilities, Appearance, Convention, Decomposable, ImpartialTheory, Part, Ruling, Symmetric,
    Theorem,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

pub static CRAM: Game = Game {
    id: "cram",
    names: &["cram", "填塞", "骨牌填充"],
    read,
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

/// The rule under which every domino is open to both players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Cram;

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let free = Grid::read(reader, "cram ..#/...")?;
    Ok(vec![Dominoes::<Cram>::part(free)])
}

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
            symmetric: Some(part),
            ..Abilities::NONE
        }
    }
}

/// How the copying strategy decides a board in normal play.
///
/// Suppose that a half turn leaves the board the same, and that no domino overlaps its own image.
/// Then the image of any move is still free, and laying it restores both conditions. So the second
/// player always has an answer, and makes the last move.
enum Copying {
    /// The board is like that, so the mover loses.
    AtOnce,
    /// One domino leaves these cells, which are like that, so the mover wins.
    AfterMove(Grid),
}

impl Copying {
    /// `None` if the strategy does not apply, or the game is over.
    fn find(free: &Grid, convention: Convention) -> Option<Self> {
        if convention.is_misere() || Domino::all(free).next().is_none() {
            return None;
        }
        if allows_copying(free) {
            return Some(Self::AtOnce);
        }
        let turned = free.half_turned();
        let domino = if *free == turned {
            // Only a domino that is its own image keeps the symmetry.
            Domino::all(free).find(|&domino| image(domino, free) == domino)?
        } else {
            // The move must cover the cells whose images are blocked.
            Domino::between(free, &turned)?
        };
        let after = domino.laid_on(free);
        allows_copying(&after).then_some(Self::AfterMove(after))
    }
}

/// Where a half turn of the board takes `domino`.
fn image(domino: Domino, board: &Grid) -> Domino {
    let (x, y) = domino.second_cell();
    Domino {
        x: board.width - 1 - x,
        y: board.height() - 1 - y,
        upright: domino.upright,
    }
}

/// Whether every domino can be answered by its image.
fn allows_copying(free: &Grid) -> bool {
    let overlaps_image = |domino: Domino| {
        let image_cells = image(domino, free).cells();
        image_cells.iter().any(|cell| domino.cells().contains(cell))
    };
    *free == free.half_turned() && !Domino::all(free).any(overlaps_image)
}

/// A domino and its image, laid on the last of `boards`, which allows copying. The others come
/// before it in play. `None` if there is no room for a domino.
fn show_copying(subject: Subject, boards: &[&Grid]) -> Option<Reason> {
    let symmetric = *boards.last()?;
    let domino = Domino::all(symmetric).next()?;
    let answer = image(domino, symmetric);
    let played = domino.laid_on(symmetric);
    let answered = Dominoes::<Cram>::part(answer.laid_on(&played));
    let played = Dominoes::<Cram>::part(played);

    let earlier = boards
        .iter()
        .map(|&free| Dominoes::<Cram>::part(free.clone()));
    let past: Vec<Part> = earlier.chain([played.clone()]).collect();
    let frame = answered.draw(&Appearance {
        past: &past,
        ..Appearance::default()
    });
    let claim = Claim::WinningMove {
        position: subject.position_of(vec![played]),
        player: Player::Left,
        after: subject.position_of(vec![answered]),
    };
    let name = |domino: Domino| Msg::between("–", domino.cells().map(|(x, y)| cell_name(x, y)));
    let text = msg!("cram-image", domino = name(domino), answer = name(answer));
    Some(Reason::at(claim, text, [domino.spot(), answer.spot()]).with_frame(frame))
}

impl Theorem for Dominoes<Cram> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        Some(match Copying::find(&self.free, convention)? {
            Copying::AtOnce => Ruling::lost(),
            Copying::AfterMove(after) => Ruling::won_at_least_by([Self::part(after)]),
        })
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        let by_copying = subject.is_decided_by(Strategy::Copy);
        let Copying::AfterMove(after) = Copying::find(&self.free, subject.convention)? else {
            let idea = Reason::at(subject.is(Outcome::P), msg!("cram-copy"), [Spot::Whole]);
            return Some(Explanation {
                idea: idea.and(by_copying),
                gist: msg!("cram-gist-symmetric"),
                hint: msg!("cram-hint"),
                steps: Vec::from_iter(show_copying(subject, &[&self.free])),
            });
        };
        let example = show_copying(subject, &[&self.free, &after]);
        let option = vec![Self::part(after)];
        let (play, spots) = subject.part.describe(&option);
        let text = match example {
            Some(_) => msg!("cram-make-symmetric", play),
            None => msg!("cram-last-domino", play),
        };
        let idea = Reason::at(subject.is(Outcome::N), text, spots);
        Some(Explanation {
            idea: idea
                .and(by_copying)
                .and(subject.is_won_by_moving_to(option)),
            gist: msg!("cram-gist-nearly-symmetric"),
            hint: msg!("cram-hint"),
            steps: Vec::from_iter(example),
        })
    }
}

impl Symmetric for Dominoes<Cram> {
    fn allows_copying(&self) -> bool {
        allows_copying(&self.free)
    }

    fn symmetric_option(&self) -> Option<Vec<Part>> {
        self.ruling(Convention::Normal)?.winning.pop()
    }
}

/// The Grundy values of strips, by length. A domino takes two cells from a strip, and leaves up to
/// two strips. That is Dawson's Kayles.
static STRIPS: LazyLock<GrundySequence> = LazyLock::new(|| {
    GrundySequence::new(TakeAndBreak {
        to_nothing: vec![2],
        to_one: vec![2],
        to_two: vec![2],
        unequal: false,
    })
});

fn grundy_of_strips(lengths: &[u32], budget: &Budget) -> Result<BigUint, Halt> {
    let mut nim_sum: u64 = 0;
    for &length in lengths {
        nim_sum ^= STRIPS.grundy(length.into(), budget)?;
    }
    Ok(BigUint::from(nim_sum))
}

impl ImpartialTheory for Dominoes<Cram> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let lengths = self.free.runs()?;
        Some(grundy_of_strips(&lengths, budget))
    }
}

/// The one form of a trimmed region under all turns and reflections, none of which changes the
/// game. It is at least as wide as it is high.
fn standard_form(region: Grid) -> Grid {
    match region.width.cmp(&region.height()) {
        Ordering::Greater => region.least_reflection(),
        Ordering::Less => region.transposed().least_reflection(),
        Ordering::Equal => {
            let transposed = region.transposed().least_reflection();
            transposed.min(region.least_reflection())
        }
    }
}

impl Decomposable for Dominoes<Cram> {
    /// A domino lies within one region, so the regions are independent.
    fn pieces(&self) -> Option<Vec<Part>> {
        let piece = |region: Grid| Self::part(standard_form(region.trimmed()));
        Some(self.free.regions().map(piece).collect())
    }
}
