//! Winning by outlasting the opponent, where a game can bound each player's moves.

use super::values::{conclusion, continued};
use crate::explain::explainer::Explainer;
use crate::figure::{Figure, Mark};
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy};
use crate::rules::{Move, MoveCount, Part, Position};
use crate::text::msg;
use crate::work::{Budget, Halt};

/// The bounds on one player's moves, added up over a position.
pub struct MoveTally<'a> {
    position: &'a Position,
    player: Player,
    pub safe: Vec<Move>,
    pub at_most: u32,
}

/// `None` if the part's game has no bounds.
pub fn move_count(part: &Part, player: Player) -> Option<MoveCount> {
    part.abilities().partizan?.count_moves(player)
}

impl<'a> MoveTally<'a> {
    /// `None` unless every part has bounds.
    pub fn of(
        position: &'a Position,
        player: Player,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        let mut safe = Vec::new();
        let mut at_most: u32 = 0;
        for (index, part) in position.parts.iter().enumerate() {
            let Some(count) = move_count(part, player) else {
                return Ok(None);
            };
            budget.spend(1 + u64::from(count.at_most))?;
            at_most = at_most.checked_add(count.at_most).ok_or(Halt::Overflow)?;
            safe.extend(count.safe.into_iter().map(|to| Move { part: index, to }));
        }
        Ok(Some(Self {
            position,
            player,
            safe,
            at_most,
        }))
    }

    pub fn claim(&self) -> Claim {
        Claim::MoveCount {
            parts: self.position.parts.clone(),
            player: self.player,
            // They are no more than `at_most`.
            safe: self.safe.len() as u32,
            at_most: self.at_most,
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let marked = self.safe.iter().take(Figure::MOST_MARKED);
        marked
            .flat_map(|play| self.position.describe(play).marks)
            .collect()
    }

    /// Whether the safe moves alone win when `starter` starts. The player who starts needs one
    /// more than the opponent can make, and the other player only as many.
    fn outlasts(&self, opponent: &Self, starter: Player) -> bool {
        let needed = opponent.at_most as usize + usize::from(starter == self.player);
        self.safe.len() >= needed
    }
}

impl Explainer<'_, '_> {
    /// `None` unless the bounds on the players' moves settle who wins, whoever starts.
    pub fn explain_by_counting(&mut self, outcome: Outcome) -> Option<Explanation> {
        if !self.position.has_value() {
            return None;
        }
        // Bounds never show that whoever starts wins. So it is enough to look at the player who
        // wins when Right starts.
        let player = outcome.winner(Player::Right)?;
        let opponent = player.opponent();
        let budget = self.solver.budget();
        let own = MoveTally::of(self.position, player, budget).ok()??;
        let other = MoveTally::of(self.position, opponent, budget).ok()??;
        let first_safe = own.safe.first()?;
        let safe = own.safe.len();

        let (count, marks) = if own.outlasts(&other, player) {
            let text = msg!(
                "why-safe-outlast",
                player,
                opponent,
                safe,
                most = other.at_most
            );
            (text, own.marks())
        } else if own.outlasts(&other, opponent) && other.outlasts(&own, player) {
            (
                msg!("why-safe-level", safe),
                [own.marks(), other.marks()].concat(),
            )
        } else {
            return None;
        };
        let gist = count.then(conclusion(outcome));
        let mut idea = Reason::new(self.is(outcome), gist.clone())
            .and(self.is_decided_by(Strategy::SafeMoves))
            .and(own.claim())
            .and(other.claim())
            .marking(marks);
        if outcome.wins_moving_first(player) {
            idea = self.with_plain_opening(idea, first_safe, player);
        }
        Some(Explanation {
            idea,
            gist,
            hint: msg!("aim-safe-moves"),
            steps: Vec::new(),
        })
    }

    /// Adds who has moves in hand after `play`, if `player` then has more of them.
    pub fn with_safe_moves_after(&self, step: Reason, play: &Move, player: Player) -> Reason {
        let after = self.position.after(play);
        let opponent = player.opponent();
        let tally = |side| MoveTally::of(&after, side, self.solver.budget());
        let (Ok(Some(own)), Ok(Some(other))) = (tally(player), tally(opponent)) else {
            return step;
        };
        if own.safe.len() <= other.safe.len() {
            return step;
        }
        let text = msg!(
            "why-safe-after",
            player,
            opponent,
            safe = own.safe.len(),
            others = other.safe.len()
        );
        continued(step, text).and(own.claim()).and(other.claim())
    }
}
