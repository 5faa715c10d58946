//! A sandbox in a file, with its history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::explain::analyse;
use crate::games::{Scripts, parse_within};
use crate::math::Player;
use crate::play::{Computer, Level, Match};
use crate::rules::{Move, Position, View};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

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
    layout: crate::scene::Layout,
}

impl Stored for SavedGame {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "sandbox";
    const NAMED: bool = true;
}

/// Enough for the options of nearly every position.
const FIRST_LOOK: u64 = 100_000;

fn find_move(
    before: &Position,
    after: &Position,
    player: Player,
    budget: &Budget,
) -> Result<Option<Move>, Halt> {
    let budget = &budget.sibling_with_full_allowance();
    match budget.within(FIRST_LOOK, || before.move_to(after, player, budget)) {
        Err(Halt::Allowance) => {}
        settled => return settled,
    }
    // A theorem may have given the computer a move that is too far down the list of options to be reached.
    let analysis = budget.within_allowance(|| analyse(before, budget));
    match analysis
        .moves_for(player)
        .find(|play| before.after(play) == *after)
    {
        Some(play) => Ok(Some(play.clone())),
        None => before.move_to(after, player, budget),
    }
}

impl SavedGame {
    pub fn of(game: &Match, analysis: Level, view: Option<View>) -> Self {
        let history = game
            .plies()
            .iter()
            .map(|ply| ply.position.to_string())
            .collect();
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

    pub fn start_text(&self) -> &str {
        self.history.first().map_or("", String::as_str)
    }

    pub fn move_count(&self) -> usize {
        self.history.len().saturating_sub(1)
    }

    /// Finds each move again, and so checks it.
    pub fn game(&self, budget: &Budget) -> Result<Match, Msg> {
        let scripts = Scripts::carried(self.rules.clone());
        let read = |n: usize| {
            let text = self.history.get(n).ok_or_else(|| msg!("store-damaged"))?;
            parse_within(text, &scripts, &budget.sibling())
                .map_err(|unread| msg!("saved-bad-position", n).then(unread.cause()))
        };
        let start = read(0)?.with_layout(&self.layout);
        let mut now = start.clone();
        let mut player = self.first;
        let mut moves = Vec::new();
        for n in 1..self.history.len() {
            let found = find_move(&now, &read(n)?, player, budget);
            let found = found.map_err(|halt| msg!("saved-unchecked-move", n).then(halt.cause()))?;
            let play = found.ok_or_else(|| msg!("saved-bad-move", n))?;
            now = now.after(&play);
            player = player.opponent();
            moves.push(play);
        }
        Ok(Match::replay(
            start,
            self.first,
            self.computer,
            &moves,
            self.at,
        ))
    }
}
