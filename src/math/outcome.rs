//! The players and the outcome classes.

use serde::{Deserialize, Serialize};

use crate::text::{Msg, ToMsg, msg};

/// One of the two players. As a `usize` it indexes any pair that holds Left's and then Right's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    #[default]
    Left,
    Right,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl ToMsg for Player {
    fn to_msg(&self) -> Msg {
        match self {
            Self::Left => msg!("left"),
            Self::Right => msg!("right"),
        }
    }
}

/// Who wins a position with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// The next player wins: whoever moves first.
    N,
    /// The previous player wins: whoever moves second.
    P,
    /// Left wins, whoever moves first.
    L,
    /// Right wins, whoever moves first.
    R,
    /// A draw: best play never ends.
    D,
}

impl Outcome {
    /// From whether the player who moves first wins.
    pub fn impartial(mover_wins: bool) -> Self {
        if mover_wins { Self::N } else { Self::P }
    }

    /// From whether each player wins when moving first.
    pub fn partizan(left_wins: bool, right_wins: bool) -> Self {
        match (left_wins, right_wins) {
            (true, false) => Self::L,
            (false, true) => Self::R,
            (true, true) => Self::N,
            (false, false) => Self::P,
        }
    }

    /// Who wins when `mover` moves first, or `None` for a draw.
    pub fn winner(self, mover: Player) -> Option<Player> {
        match self {
            Self::N => Some(mover),
            Self::P => Some(mover.opponent()),
            Self::L => Some(Player::Left),
            Self::R => Some(Player::Right),
            Self::D => None,
        }
    }

    pub fn wins_moving_first(self, mover: Player) -> bool {
        self.winner(mover) == Some(mover)
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::N => "N",
            Self::P => "P",
            Self::L => "L",
            Self::R => "R",
            Self::D => "D",
        }
    }

    /// The verdict in words.
    pub fn verdict(self) -> Msg {
        match self {
            Self::N => msg!("verdict-n"),
            Self::P => msg!("verdict-p"),
            Self::D => msg!("verdict-draw"),
            Self::L => msg!("verdict-side", player = Player::Left),
            Self::R => msg!("verdict-side", player = Player::Right),
        }
    }
}
