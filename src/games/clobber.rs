//! Clobber: move a stone onto a neighbour of the other colour, which is removed.

use emath::vec2;

use super::Game;
use super::common::bitboard::Bits;
use super::common::dominoes::Domino;
use super::common::grid::{self, Grid, cell_name};
use super::common::squares;
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore, CompactPosition};
use crate::notation::{Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, Decomposable, Part, PartizanTheory, Pick, Region, Resizable,
    Rules, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

pub static CLOBBER: Game = Game {
    id: "clobber",
    names: &["clobber", "吃子棋"],
    read,
    example: "clobber BRB/RBR/BR.",
    sizes: Some(Sizes::Rectangle),
    exercise: |random, level| {
        let (height, width) = [(1, 5), (1, 6), (2, 3), (2, 3), (2, 4), (3, 3)][level as usize];
        let mut row = || {
            (0..width)
                .map(|_| char::from(b"BBBRRR."[random.usize(..7)]))
                .collect::<String>()
        };
        format!(
            "clobber {}",
            (0..height).map(|_| row()).collect::<Vec<_>>().join("/")
        )
    },
    #[cfg(test)]
    small: &[
        "clobber [BR][BR][BR.]/[BR.]R[BR]",
        "clobber B[BR][BR]RB[BR.]R.BR",
        "clobber B/R/[BR]/B/./R/[BR]/B/R",
    ],
};

/// Left's stones, and Right's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Clobber([Grid; 2]);

type Cell = (u32, u32);

fn chequered(height: u32, width: u32) -> [Grid; 2] {
    [0, 1].map(|side| Grid::from_fn(height, width, |x, y| (x + y) % 2 == side))
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.skip_spaces();
    let stones = if reader.at_number() {
        let (height, width) = grid::read_size(reader)?;
        chequered(height, width)
    } else {
        let rows = grid::read_rows(
            reader,
            "br.",
            &[('x', 'b'), ('o', 'r'), ('w', 'r')],
            "clobber BRB/RB.",
        )?;
        let (height, width) = (rows.len() as u32, rows[0].len() as u32);
        ['b', 'r'].map(|colour| {
            Grid::from_fn(height, width, |x, y| rows[y as usize][x as usize] == colour)
        })
    };
    Ok(vec![Part::new(Clobber(stones))])
}

impl Clobber {
    fn owner(&self, (x, y): Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.0[player as usize].is_free(x, y))
    }

    fn occupied(&self) -> Grid {
        Grid::from_fn(self.0[0].height(), self.0[0].width, |x, y| {
            self.owner((x, y)).is_some()
        })
    }

    /// Each pair of neighbours that differ, with the cells of `player`'s stone and of the other.
    fn captures(&self, player: Player) -> Vec<(Domino, [Cell; 2])> {
        let capture = |pair: Domino| {
            let [a, b] = pair.cells();
            (self.owner(a) != self.owner(b)).then(|| {
                (
                    pair,
                    if self.owner(a) == Some(player) {
                        [a, b]
                    } else {
                        [b, a]
                    },
                )
            })
        };
        Domino::all(&self.occupied()).filter_map(capture).collect()
    }

    fn after(&self, player: Player, [from, to]: [Cell; 2]) -> Part {
        let mut after = self.clone();
        for (side, (x, y)) in [(player, from), (player, to), (player.opponent(), to)] {
            after.0[side as usize].toggle(x, y);
        }
        Part::new(after)
    }

    /// The groups of touching stones that have both colours, where they lie.
    fn groups(&self) -> impl Iterator<Item = Self> {
        let within = |region: Grid| {
            let (height, width) = (region.height(), region.width);
            Self(self.0.each_ref().map(|own| {
                Grid::from_fn(height, width, |x, y| {
                    own.is_free(x, y) && region.is_free(x, y)
                })
            }))
        };
        self.occupied()
            .regions()
            .map(within)
            .filter(|group| group.0.iter().all(|stones| stones.count() > 0))
    }

    fn in_a_word<const WIDTH: u32>(&self) -> Option<Stones<WIDTH>> {
        Some(Stones([Bits::of(&self.0[0])?, Bits::of(&self.0[1])?]))
    }
}

fn words([from, to]: [Cell; 2]) -> Msg {
    msg!(
        "clobber-move",
        from = cell_name(from.0, from.1),
        to = cell_name(to.0, to.1)
    )
}

impl Rules for Clobber {
    fn head(&self) -> String {
        "clobber".to_owned()
    }

    fn body(&self) -> String {
        let letter = |x, y| {
            self.owner((x, y))
                .map_or('.', |owner| ['B', 'R'][owner as usize])
        };
        let rows = (0..self.0[0].height()).map(|y| {
            (0..self.0[0].width)
                .map(|x| letter(x, y))
                .collect::<String>()
        });
        rows.collect::<Vec<_>>().join("/")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-clobber")
    }

    fn rule(&self) -> Msg {
        msg!("rule-clobber")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        self.captures(player)
            .into_iter()
            .try_for_each(|(_, cells)| {
                visitor
                    .budget
                    .spend(u64::from(self.0[0].width * self.0[0].height() / 3))?;
                visitor.offer(&[self.after(player, cells)])
            })
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        160 + 8 * self.0[0].rows.capacity()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            decomposable: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Resizable for Clobber {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let (height, width) = grid::rectangle(sizes)?;
        Ok(Part::new(Self(chequered(height, width))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stones<const WIDTH: u32>([Bits<WIDTH>; 2]);

impl<const WIDTH: u32> CompactPosition for Stones<WIDTH> {
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let (own, other) = (player as usize, player.opponent() as usize);
        self.0[own].cells().flat_map(move |from| {
            Bits::<WIDTH>(Bits::<WIDTH>(from).neighbours() & self.0[other].0)
                .cells()
                .map(move |to| {
                    let mut after = self;
                    after.0[own].0 ^= from | to;
                    after.0[other].0 ^= to;
                    after
                })
        })
    }

    /// Exchanging the colours gives the negative.
    fn pieces(self) -> impl Iterator<Item = (Self, bool)> {
        let standard = move |group: Bits<WIDTH>| {
            let [blue, red] = self.0.map(|stones| Bits::<WIDTH>(stones.0 & group.0));
            let turns = [Some((blue, red)), blue.transposed().zip(red.transposed())]
                .into_iter()
                .flatten();
            let images =
                turns.flat_map(|(blue, red)| blue.reflections().into_iter().zip(red.reflections()));
            let cornered = images.map(|(blue, red)| {
                let margin = Bits::<WIDTH>(blue.0 | red.0).margin();
                let [blue, red] = [blue, red].map(|stones| Bits(stones.0 >> margin));
                (Self([blue.min(red), blue.max(red)]), red < blue)
            });
            cornered.min().filter(|(stones, _)| stones.0[0].0 != 0)
        };
        Bits::<WIDTH>(self.0[0].0 | self.0[1].0)
            .regions()
            .filter_map(standard)
    }
}

impl PartizanTheory for Clobber {
    fn negative(&self) -> Part {
        Part::new(Self([self.0[1].clone(), self.0[0].clone()]))
    }

    fn longest_play(&self) -> Option<u32> {
        Some(self.0[0].count() + self.0[1].count())
    }

    fn canonical(&self, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        [self.clone(), Self(self.0.each_ref().map(Grid::transposed))]
            .iter()
            .find_map(|board| {
                (board
                    .in_a_word::<8>()
                    .map(|stones| values.of_position(stones)))
                .or_else(|| Some(values.of_position(board.in_a_word::<16>()?)))
                .or_else(|| Some(values.of_position(board.in_a_word::<32>()?)))
            })
    }

    fn regions(&self) -> Vec<Region> {
        self.groups()
            .map(|group| Region {
                spots: group.occupied().spots(),
                part: Part::new(group),
            })
            .collect()
    }
}

impl Decomposable for Clobber {
    fn pieces(&self) -> Option<Vec<Part>> {
        let trimmed = |group: Self| {
            Self(
                group
                    .0
                    .each_ref()
                    .map(|stones| stones.cut_to(&group.occupied())),
            )
        };
        Some(self.groups().map(trimmed).map(Part::new).collect())
    }
}

impl Board for Clobber {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (mut figure, squares) = squares::winding(self.0[0].height(), self.0[0].width);
        for (x, y) in self.0[0].cells() {
            let at = squares.at(x, y).center();
            if let Some(owner) = self.owner((x, y)) {
                let shadow = Shape::circle(at + vec2(0.0, 0.04), 0.35)
                    .fill(Ink::Slate)
                    .faded(0.18);
                let letter = Shape::text(at, 0.34, ["B", "R"][owner as usize], Ink::Paper).bold();
                figure.add_piece(
                    (x, y, owner),
                    [
                        shadow,
                        Shape::circle(at, 0.35).fill(Ink::of_player(owner)),
                        letter,
                    ],
                );
            }
            let name = appearance
                .editing
                .then(|| msg!("edit-cell", cell = cell_name(x, y)));
            figure.add_target(Spot::Cell(x, y), squares.at(x, y), 0.1, name);
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-rows"), msg!("dial-columns")]);
            return figure;
        }
        for (pair, cells @ [from, to]) in self.captures(appearance.player) {
            figure.add_target(
                pair.spot(),
                squares.at(from.0, from.1).union(squares.at(to.0, to.1)),
                0.16,
                words(cells),
            );
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        let capture = self
            .captures(player)
            .into_iter()
            .find(|(pair, _)| *pick == Pick::Spot(pair.spot()));
        capture
            .map(|(_, cells)| vec![self.after(player, cells)])
            .ok_or_else(|| self.rule())
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after: &Self = option.iter().find_map(Part::downcast).unwrap_or(self);
        let changed = |emptied| {
            self.0[0].cells().find(|&cell| {
                self.owner(cell) != after.owner(cell) && after.owner(cell).is_none() == emptied
            })
        };
        (changed(true).zip(changed(false))).map_or_else(
            || (self.title(true), Vec::new()),
            |(from, to)| (words([from, to]), vec![Spot::Path(from, to)]),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let size = if let Spot::Adjust { dial, up } = spot {
            self.0[0].resized(dial, up)?
        } else {
            self.0[0].clone()
        };
        let owner = |x, y| match self.owner((x, y)) {
            owner if spot != Spot::Cell(x, y) => owner,
            None => Some(Player::Left),
            Some(owner) => (owner == Player::Left).then_some(Player::Right),
        };
        let stones =
            |side| Grid::from_fn(size.height(), size.width, |x, y| owner(x, y) == Some(side));
        Some(Part::new(Self(Player::BOTH.map(stones))))
    }

    fn editing_help(&self) -> Option<Msg> {
        Some(msg!("editing-clobber"))
    }
}
