//! How the stops close in when every move is taxed.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Canonical, CanonicalStore};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

#[derive(Clone, Debug, PartialEq)]
pub struct Thermograph {
    pub temperature: Dyadic,
    pub mean: Dyadic,
    /// The corners of Left's wall and of Right's as (tax, stop), from no tax up to the foot of the mast.
    pub walls: [Vec<(Dyadic, Dyadic)>; 2],
}

/// From tax `from` on, one player's score, which either holds or falls as fast as the tax rises.
#[derive(Clone)]
struct Piece {
    from: Dyadic,
    score: Dyadic,
    falls: bool,
}

impl Piece {
    fn at(&self, tax: &Dyadic) -> Self {
        let score = if self.falls {
            &self.score - &(tax - &self.from)
        } else {
            self.score.clone()
        };
        Self {
            from: tax.clone(),
            score,
            falls: self.falls,
        }
    }
}

type Wall = Vec<Piece>;

/// The stretches on which both walls are straight: each wall there, and the tax at which the stretch ends.
fn stretches(walls: [&Wall; 2]) -> Vec<([Piece; 2], Option<Dyadic>)> {
    let mut taxes: Vec<_> = walls
        .into_iter()
        .flatten()
        .map(|piece| &piece.from)
        .collect();
    taxes.sort();
    taxes.dedup();
    let at = |wall: &Wall, tax: &Dyadic| {
        wall[wall.partition_point(|piece| piece.from <= *tax) - 1].at(tax)
    };
    (0..taxes.len())
        .map(|n| {
            (
                walls.map(|wall| at(wall, taxes[n])),
                taxes.get(n + 1).copied().cloned(),
            )
        })
        .collect()
}

fn higher(a: Wall, b: Wall) -> Wall {
    let mut wall = Wall::new();
    for ([a, b], end) in stretches([&a, &b]) {
        let (top, under) = if (&a.score, !a.falls) >= (&b.score, !b.falls) {
            (a, b)
        } else {
            (b, a)
        };
        let crossing = &top.from + &(&top.score - &under.score);
        let crosses = top.falls && !under.falls && end.is_none_or(|end| crossing < end);
        wall.extend(
            [top]
                .into_iter()
                .chain(crosses.then(|| under.at(&crossing))),
        );
    }
    wall.dedup_by_key(|piece| piece.falls);
    wall
}

/// Cuts the scaffolds where they meet, and raises the mast there.
fn join(mut scaffolds: [Wall; 2]) -> [Wall; 2] {
    let meeting = stretches([&scaffolds[0], &scaffolds[1]])
        .into_iter()
        .find_map(|([left, right], end)| {
            let gap = &left.score + &right.score;
            let tax = &left.from + &gap.halved((left.falls && right.falls).into());
            let meets =
                gap.is_zero() || (left.falls || right.falls) && end.is_none_or(|end| tax <= end);
            meets.then(|| [left.at(&tax), right.at(&tax)])
        });
    for (wall, foot) in scaffolds.iter_mut().zip(meeting.into_iter().flatten()) {
        wall.retain(|piece| piece.from < foot.from);
        wall.push(Piece {
            falls: false,
            ..foot
        });
    }
    scaffolds
}

impl CanonicalStore<'_> {
    pub fn thermograph(&mut self, value: Canonical) -> Result<Thermograph, Halt> {
        let [left, right] = &*self.walls(value, &mut FxHashMap::default())?;
        let foot = &left[left.len() - 1];
        Ok(Thermograph {
            temperature: self.number(value).map_or(foot.from.clone(), |number| {
                -&Dyadic::unit(number.exponent())
            }),
            mean: foot.score.clone(),
            walls: [
                left.iter()
                    .map(|piece| (piece.from.clone(), piece.score.clone()))
                    .collect(),
                right
                    .iter()
                    .map(|piece| (piece.from.clone(), -&piece.score))
                    .collect(),
            ],
        })
    }

    fn walls(
        &mut self,
        value: Canonical,
        known: &mut FxHashMap<Canonical, Rc<[Wall; 2]>>,
    ) -> Result<Rc<[Wall; 2]>, Halt> {
        if let Some(walls) = known.get(&value) {
            return Ok(walls.clone());
        }
        self.budget.descend()?;
        let [left, right] = self.stops(value).clone();
        let mut walls = [left.clone(), -&right].map(|score| {
            vec![Piece {
                from: Dyadic::ZERO,
                score,
                falls: false,
            }]
        });
        if left != right {
            for player in Player::BOTH {
                let mut scaffolds = Vec::new();
                for option in self.options(value, player)? {
                    // The mover scores what the opponent then fails to, less the tax.
                    let taxed = |piece: &Piece| Piece {
                        from: piece.from.clone(),
                        score: -&(&piece.score + &piece.from),
                        falls: !piece.falls,
                    };
                    scaffolds.push(
                        self.walls(option, known)?[player.opponent() as usize]
                            .iter()
                            .map(taxed)
                            .collect(),
                    );
                }
                walls[player as usize] =
                    scaffolds.into_iter().reduce(higher).ok_or(Halt::Crashed)?;
            }
            walls = join(walls);
        }
        self.hold(200 + size_of::<Piece>() * (walls[0].capacity() + walls[1].capacity()))?;
        Ok(known.entry(value).or_insert(Rc::new(walls)).clone())
    }
}
