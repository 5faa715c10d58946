//! How much of the analysis is on show.

use serde::{Deserialize, Serialize};

use crate::rules::Position;
use crate::scene::{Aid, Aids};
use crate::text::{Msg, msg};

/// How much of the analysis is on show. Each level adds to the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Hidden,
    Verdict,
    Moves,
    Reason,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Hidden, Self::Verdict, Self::Moves, Self::Reason];

    pub fn title(self) -> Msg {
        match self {
            Self::Hidden => msg!("level-hidden"),
            Self::Verdict => msg!("level-verdict"),
            Self::Moves => msg!("level-moves"),
            Self::Reason => msg!("level-reason"),
        }
    }

    /// What the board of `position` shows at this level.
    pub fn aids(self, position: &Position) -> Aids {
        match self {
            Self::Hidden => Aids::default(),
            Self::Verdict => Aids::default().with(Aid::Verdict),
            Self::Moves => Self::Verdict.aids(position).with(Aid::Moves),
            Self::Reason => Self::Moves.aids(position).explaining(position),
        }
    }
}
