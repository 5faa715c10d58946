//! How the stops close in when every move is taxed.
//!
//! A player's wall gives, for each tax, the stop of the cooled game when that player starts. The
//! mover pays the tax and picks the best option, where the opponent starts. So the mover's scaffold
//! is the best of the opponent's walls of the options, less the tax. The two scaffolds close in as
//! the tax rises, and meet at the game's temperature and mean. There the game freezes to a number,
//! and both walls go on as one upright mast.
//!
//! In this file a wall holds its own player's score, so Right's is negated. The two players can
//! then be treated alike, and every wall either holds or falls as fast as the tax rises.

mod construction;

use std::rc::Rc;

pub use construction::{Construction, Scaffold};
use rustc_hash::FxHashMap;

use super::{Canonical, CanonicalStore, LEFT, RIGHT};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

/// The bytes that a remembered pair of walls takes apart from its pieces, roughly.
const WALLS_OVERHEAD_BYTES: usize = 200;

/// The stops of a game at every tax from 0 upwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Thermograph {
    /// The tax at the foot of the mast. For a number it is −1 over the denominator.
    pub temperature: Dyadic,
    /// The number on which the mast stands.
    pub mean: Dyadic,
    /// The corners of Left's wall and of Right's as (tax, stop), from no tax up to the foot of the
    /// mast. These stops are Left's scores on both walls.
    pub walls: [Vec<(Dyadic, Dyadic)>; 2],
}

/// A straight piece of a wall, which starts at `tax` with `score`.
#[derive(Clone)]
struct WallPiece {
    tax: Dyadic,
    score: Dyadic,
    /// Whether the score falls as fast as the tax rises. If not, it holds.
    falls: bool,
}

impl WallPiece {
    /// The same line, starting at `tax`.
    fn starting_at(&self, tax: &Dyadic) -> Self {
        let score = if self.falls {
            &self.score - &(tax - &self.tax)
        } else {
            self.score.clone()
        };
        Self {
            tax: tax.clone(),
            score,
            falls: self.falls,
        }
    }

    /// From a piece of the opponent's wall of an option, the piece for the player who moves there.
    /// The mover scores what the opponent then fails to, less the tax.
    fn before_move(&self) -> Self {
        Self {
            tax: self.tax.clone(),
            score: -&(&self.score + &self.tax),
            falls: !self.falls,
        }
    }

    /// Whether it is at least as high as `other` just after the tax at which they both start.
    fn starts_on_top_of(&self, other: &Self) -> bool {
        self.score > other.score || (self.score == other.score && (!self.falls || other.falls))
    }
}

/// One player's score at every tax. The first piece starts at 0, each goes on until the next one
/// starts, and the last has no end.
type Wall = Vec<WallPiece>;

/// The walls that one thermograph has needed so far.
type KnownWalls = FxHashMap<Canonical, Rc<[Wall; 2]>>;

/// A range of taxes on which two walls are both straight.
struct Stretch {
    /// Each wall, from the start of the range.
    pieces: [WallPiece; 2],
    /// `None` for the last stretch, which has no end.
    end: Option<Dyadic>,
}

/// The wall of a score that no tax changes.
fn mast(score: Dyadic) -> Wall {
    vec![WallPiece {
        tax: Dyadic::ZERO,
        score,
        falls: false,
    }]
}

/// The piece of `wall` from `tax` on.
fn piece_at(wall: &[WallPiece], tax: &Dyadic) -> WallPiece {
    let started = wall.partition_point(|piece| piece.tax <= *tax);
    wall[started - 1].starting_at(tax)
}

/// Cuts two walls at the corners of both.
fn stretches(first: &[WallPiece], second: &[WallPiece]) -> Vec<Stretch> {
    let mut corners: Vec<&Dyadic> = first.iter().chain(second).map(|piece| &piece.tax).collect();
    corners.sort();
    corners.dedup();
    let mut stretches = Vec::with_capacity(corners.len());
    for (index, &start) in corners.iter().enumerate() {
        stretches.push(Stretch {
            pieces: [piece_at(first, start), piece_at(second, start)],
            end: corners.get(index + 1).copied().cloned(),
        });
    }
    stretches
}

/// The higher of two walls at every tax.
///
/// Within a stretch the lead changes at most once: where the top piece falls and the other holds,
/// after a rise in tax equal to the gap between them.
fn upper_envelope(first: Wall, second: Wall) -> Wall {
    let mut wall = Wall::new();
    for Stretch { mut pieces, end } in stretches(&first, &second) {
        if !pieces[0].starts_on_top_of(&pieces[1]) {
            pieces.swap(0, 1);
        }
        let [top, under] = pieces;
        let crossing = &top.tax + &(&top.score - &under.score);
        let crosses = top.falls && !under.falls && end.is_none_or(|end| crossing < end);
        wall.push(top);
        if crosses {
            wall.push(under.starting_at(&crossing));
        }
    }
    // A wall has no jumps, so neighbours with the same slope are one piece.
    wall.dedup_by_key(|piece| piece.falls);
    wall
}

/// Each scaffold's piece from the least tax at which the two meet.
fn meeting_point(scaffolds: &[Wall; 2]) -> Option<[WallPiece; 2]> {
    for Stretch { pieces, end } in stretches(&scaffolds[LEFT], &scaffolds[RIGHT]) {
        let [left, right] = pieces;
        // Right's score is negated, so the gap is a sum. It closes twice as fast if both fall.
        let gap = &left.score + &right.score;
        let halvings = u64::from(left.falls && right.falls);
        let tax = &left.tax + &gap.halved(halvings);
        let is_closing = left.falls || right.falls;
        if gap.is_zero() || (is_closing && end.is_none_or(|end| tax <= end)) {
            return Some([left.starting_at(&tax), right.starting_at(&tax)]);
        }
    }
    None
}

/// Cuts the scaffolds where they meet, and raises the mast there. They always meet, because both
/// fall once the tax is above the temperatures of all the options.
fn raise_mast(mut scaffolds: [Wall; 2]) -> Result<[Wall; 2], Halt> {
    let feet = meeting_point(&scaffolds).ok_or(Halt::Crashed)?;
    for (wall, foot) in scaffolds.iter_mut().zip(feet) {
        wall.retain(|piece| piece.tax < foot.tax);
        wall.push(WallPiece {
            falls: false,
            ..foot
        });
    }
    Ok(scaffolds)
}

/// The corners of the wall of `player` as (tax, Left's score).
fn corners(wall: &[WallPiece], player: Player) -> Vec<(Dyadic, Dyadic)> {
    wall.iter()
        .map(|piece| match player {
            Player::Left => (piece.tax.clone(), piece.score.clone()),
            Player::Right => (piece.tax.clone(), -&piece.score),
        })
        .collect()
}

impl CanonicalStore<'_> {
    /// Whether it matters to the score who starts, so that the temperature is above 0.
    pub fn is_hot(&self, value: Canonical) -> bool {
        let [left_stop, right_stop] = self.stops(value);
        left_stop != right_stop
    }

    pub fn thermograph(&mut self, value: Canonical) -> Result<Thermograph, Halt> {
        let walls = self.walls(value, &mut KnownWalls::default())?;
        let foot = walls[LEFT].last().ok_or(Halt::Crashed)?;
        let temperature = match self.number(value) {
            Some(number) => -&Dyadic::unit(number.exponent()),
            None => foot.tax.clone(),
        };
        Ok(Thermograph {
            temperature,
            mean: foot.score.clone(),
            walls: Player::BOTH.map(|player| corners(&walls[player as usize], player)),
        })
    }

    fn walls(&mut self, value: Canonical, known: &mut KnownWalls) -> Result<Rc<[Wall; 2]>, Halt> {
        if let Some(walls) = known.get(&value) {
            return Ok(Rc::clone(walls));
        }
        self.budget.descend()?;
        let [left_stop, right_stop] = self.stops(value);
        // A game whose stops agree is infinitesimally close to a number, so any tax freezes it.
        let walls = if left_stop == right_stop {
            [mast(left_stop.clone()), mast(-right_stop)]
        } else {
            let left = self.scaffold(value, Player::Left, known)?;
            let right = self.scaffold(value, Player::Right, known)?;
            raise_mast([left, right])?
        };
        let pieces = walls[LEFT].capacity() + walls[RIGHT].capacity();
        self.hold(WALLS_OVERHEAD_BYTES + size_of::<WallPiece>() * pieces)?;
        let walls = Rc::new(walls);
        known.insert(value, Rc::clone(&walls));
        Ok(walls)
    }

    /// The best score at every tax of a `player` who has to move first in a hot game.
    fn scaffold(
        &mut self,
        value: Canonical,
        player: Player,
        known: &mut KnownWalls,
    ) -> Result<Wall, Halt> {
        let mut moves: Vec<Wall> = Vec::new();
        for option in self.options(value, player)? {
            let walls = self.walls(option, known)?;
            let opponents_wall = &walls[player.opponent() as usize];
            moves.push(opponents_wall.iter().map(WallPiece::before_move).collect());
        }
        // A game in which a player has no move is an integer, and so is not hot.
        moves
            .into_iter()
            .reduce(upper_envelope)
            .ok_or(Halt::Crashed)
    }
}
