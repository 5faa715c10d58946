//! A sandbox in a file, with its history.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::games::{Scripts, parse_with};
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rules: BTreeMap<String, String>,
    /// Of the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layout: crate::rules::Layout,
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
            rules: game.start().position.scripts(),
            layout: game.start().position.layout(),
        }
    }

    /// Whether the two hold the same moves, however they are being looked at.
    pub fn same_game(&self, other: &Self) -> bool {
        (&self.history, self.first, &self.rules, &self.layout)
            == (&other.history, other.first, &other.rules, &other.layout)
    }

    pub fn game(&self) -> Result<Match, Msg> {
        let scripts = Scripts::carried(self.rules.clone());
        let read = |(n, text): (usize, &String)| {
            parse_with(text, &scripts).map_err(|mistake| msg!("saved-bad-position", n).then(mistake.message))
        };
        let mut positions = self.history.iter().enumerate().map(read);
        let start = positions.next().ok_or_else(|| msg!("store-damaged"))??.with_layout(&self.layout);
        let budget = Budget::new(Limits { time: Some(std::time::Duration::from_secs(5)), ..Limits::default() });
        let (mut now, mut moves) = (start.clone(), Vec::new());
        for ((n, next), player) in (1..).zip(positions).zip([self.first, self.first.opponent()].into_iter().cycle()) {
            let play = now.move_to(&next?, player, &budget).ok_or_else(|| msg!("saved-bad-move", n))?;
            now = now.after(&play);
            moves.push(play);
        }
        Ok(Match::replay(start, self.first, self.computer, &moves, self.at))
    }
}
