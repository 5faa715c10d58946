//! A sandbox in a file, with its history.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::games::parse;
use crate::math::{Budget, Limits, Player};
use crate::play::{Computer, Level, Match};
use crate::rules::View;
use crate::source::root_name;
use crate::text::{Msg, msg};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Sandbox", deny_unknown_fields)]
pub struct SavedGame {
    format: u32,
    /// The start, then the position after each move.
    history: Vec<String>,
    /// Which of them is on the board.
    at: usize,
    first: Player,
    computer: Option<Computer>,
    pub analysis: Level,
    pub view: Option<View>,
}

impl Stored for SavedGame {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "sandbox";
    const NAMED: bool = true;
}

impl SavedGame {
    pub fn is_at(path: &Path) -> bool {
        crate::files::read_text(path, crate::files::LARGEST).is_ok_and(|text| root_name(&text) == "Sandbox")
    }

    pub fn of(game: &Match, analysis: Level, view: Option<View>) -> Self {
        let history = game.plies().iter().map(|ply| ply.position.to_string()).collect();
        Self {
            format: Self::FORMAT,
            history,
            at: game.cursor(),
            first: game.start().player,
            computer: game.computer,
            analysis,
            view,
        }
    }

    /// Whether the two hold the same moves, however they are being looked at.
    pub fn same_game(&self, other: &Self) -> bool {
        (&self.history, self.first) == (&other.history, other.first)
    }

    pub fn game(&self) -> Result<Match, Msg> {
        let read = |(n, text): (usize, &String)| {
            parse(text).map_err(|mistake| msg!("saved-bad-position", n).then(mistake.message))
        };
        let positions = self.history.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
        let budget = Budget::new(Limits { time: Some(std::time::Duration::from_secs(5)), ..Limits::default() });
        let players = [self.first, self.first.opponent()].into_iter().cycle();
        let play = |((n, pair), player): ((usize, &[crate::rules::Position]), _)| {
            pair[0].move_to(&pair[1], player, &budget).ok_or_else(|| msg!("saved-bad-move", n))
        };
        let moves = (1..).zip(positions.windows(2)).zip(players).map(play).collect::<Result<Vec<_>, _>>()?;
        let start = positions.into_iter().next().ok_or_else(|| msg!("store-damaged"))?;
        Ok(Match::replay(start, self.first, self.computer, &moves, self.at))
    }
}
