//! A sandbox in a file, with its history.
//!
//! The file holds positions, not moves, so that it needs only the notation. Each move is found
//! again on opening, and so is checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::games::{Scripts, has_later_game, parse_within};
use crate::math::Player;
use crate::play::{Computer, Level, Match};
use crate::rules::{Move, Position, View};
use crate::scene::Layout;
use crate::script::needs_later_release;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// Enough work to go through the options of nearly every position.
const FIRST_LOOK: u64 = 100_000;

/// A match and the way that it is shown. One that was read from a file has not been checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Sandbox", deny_unknown_fields)]
pub struct SavedGame {
    format: u32,
    /// The start, then the position after each move.
    history: Vec<String>,
    /// Which of them is on the board.
    at: usize,
    /// Who moves from the start.
    first: Player,
    computer: Option<Computer>,
    /// How much of the analysis is shown.
    pub analysis: Level,
    pub view: Option<View>,
    /// The scripts that the positions name, so that the file opens on any computer.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rules: BTreeMap<String, String>,
    /// Of the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layout: Layout,
}

impl Stored for SavedGame {
    /// Format 2 differs only in its games and scripts, and is written only where one needs it.
    const FORMAT: u32 = 2;
    const NAME: &'static str = "sandbox";
    const NAMED: bool = true;
}

impl SavedGame {
    pub fn of(game: &Match, analysis: Level, view: Option<View>) -> Self {
        let start = game.start();
        let history = game
            .plies()
            .iter()
            .map(|ply| ply.position.to_string())
            .collect();
        let rules = start.position.scripts();
        let is_later = has_later_game(&start.position)
            || rules.values().any(|source| needs_later_release(source));
        Self {
            format: if is_later { Self::FORMAT } else { 1 },
            history,
            at: game.cursor(),
            first: start.player,
            computer: game.computer,
            analysis,
            view,
            rules,
            layout: start.position.layout(),
        }
    }

    /// The first position in the notation.
    pub fn start_text(&self) -> &str {
        self.history.first().map_or("", String::as_str)
    }

    pub fn move_count(&self) -> usize {
        self.history.len().saturating_sub(1)
    }

    /// The match, if every position can be read and follows from the one before.
    pub fn game(&self, budget: &Budget) -> Result<Match, Msg> {
        let scripts = Scripts::carried(self.rules.clone());
        let start = self.position_at(0, &scripts, budget)?;
        let start = start.with_layout(&self.layout);

        let mut now = start.clone();
        let mut player = self.first;
        let mut moves = Vec::new();
        for number in 1..self.history.len() {
            let next = self.position_at(number, &scripts, budget)?;
            let play = find_move(&now, &next, player, budget)
                .map_err(|halt| msg!("saved-unchecked-move", n = number).then(halt.cause()))?
                .ok_or_else(|| msg!("saved-bad-move", n = number))?;
            now = now.after(&play);
            player = player.opponent();
            moves.push(play);
        }
        let game = Match::replay(start, self.first, self.computer, &moves, self.at);
        Ok(game)
    }

    fn position_at(
        &self,
        index: usize,
        scripts: &Scripts,
        budget: &Budget,
    ) -> Result<Position, Msg> {
        let Some(text) = self.history.get(index) else {
            return Err(msg!("store-damaged"));
        };
        parse_within(text, scripts, &budget.sibling())
            .map_err(|failure| msg!("saved-bad-position", n = index).then(failure.cause()))
    }
}

/// The move of `player` that leads from `before` to `after`. `None` if there is no such move.
pub fn find_move(
    before: &Position,
    after: &Position,
    player: Player,
    budget: &Budget,
) -> Result<Option<Move>, Halt> {
    let budget = &budget.sibling_with_full_allowance();
    let first_look = budget.within(FIRST_LOOK, || before.move_to(after, player, budget));
    if !matches!(first_look, Err(Halt::Allowance)) {
        return first_look;
    }
    // A theorem may have given the computer a move that is too far down the list of options to be
    // reached.
    if let Some(play) = find_among_winning_moves(before, after, player, budget) {
        return Ok(Some(play));
    }
    before.move_to(after, player, budget)
}

/// It also gives `None` if `before` cannot be solved within an allowance of work.
fn find_among_winning_moves(
    before: &Position,
    after: &Position,
    player: Player,
    budget: &Budget,
) -> Option<Move> {
    let solved = budget.within_allowance(|| Solver::new(budget).solve(before));
    let mut winning = solved.ok()?.winning.moves.into_iter();
    let found = winning.find(|win| win.is_for(player) && before.after(&win.play) == *after)?;
    Some(found.play)
}
