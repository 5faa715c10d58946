//! The lines from which a hot game's thermograph is built, for showing how it is done.

use super::{KnownWalls, Thermograph, WallPiece, corners, piece_at};
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

/// A thermograph with the scaffolds that meet at the foot of its mast.
pub struct Construction {
    pub thermograph: Thermograph,
    pub scaffolds: [Scaffold; 2],
}

/// What one player can get by moving first. Each line is a list of corners as (tax, Left's score),
/// and goes a little higher than the temperature, so that the scaffolds are seen to cross.
pub struct Scaffold {
    /// The opponent's wall of each of the player's options.
    pub option_walls: Vec<Vec<(Dyadic, Dyadic)>>,
    /// The best of those for the player, after the tax is paid.
    pub taxed: Vec<(Dyadic, Dyadic)>,
}

/// The corners of the wall of `player`, cut off at the tax `top`.
fn corners_up_to(wall: &[WallPiece], player: Player, top: &Dyadic) -> Vec<(Dyadic, Dyadic)> {
    let mut pieces = wall.to_vec();
    pieces.retain(|piece| piece.tax < *top);
    pieces.push(piece_at(wall, top));
    corners(&pieces, player)
}

impl CanonicalStore<'_> {
    /// `None` unless the value is hot.
    pub fn construction(&mut self, value: Canonical) -> Result<Option<Construction>, Halt> {
        if !self.is_hot(value) {
            return Ok(None);
        }
        let thermograph = self.thermograph(value)?;
        let top = &thermograph.temperature + &thermograph.temperature.halved(2);
        let mut known = KnownWalls::default();
        let scaffolds = [
            self.scaffold_up_to(value, Player::Left, &top, &mut known)?,
            self.scaffold_up_to(value, Player::Right, &top, &mut known)?,
        ];
        Ok(Some(Construction {
            thermograph,
            scaffolds,
        }))
    }

    fn scaffold_up_to(
        &mut self,
        value: Canonical,
        player: Player,
        top: &Dyadic,
        known: &mut KnownWalls,
    ) -> Result<Scaffold, Halt> {
        let opponent = player.opponent();
        let mut option_walls = Vec::new();
        for option in self.options(value, player)? {
            let walls = self.walls(option, known)?;
            option_walls.push(corners_up_to(&walls[opponent as usize], opponent, top));
        }
        let taxed = corners_up_to(&self.scaffold(value, player, known)?, player, top);
        Ok(Scaffold {
            option_walls,
            taxed,
        })
    }
}
