//! How much of the analysis is on show.

use serde::{Deserialize, Serialize};

use crate::rules::Position;
use crate::scene::{Aid, Aids};
use crate::text::{Msg, msg};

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

    pub fn aids(self, position: &Position) -> Aids {
        let aids: Aids = [Aid::Verdict, Aid::Moves]
            .into_iter()
            .take(self as usize)
            .collect();
        if self == Self::Reason {
            aids.explaining(position)
        } else {
            aids
        }
    }
}
