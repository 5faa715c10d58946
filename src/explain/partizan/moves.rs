//! A player's moves with the values that they leave: one move for each value, and the best first.

use std::cmp::Reverse;

use super::safe_moves::move_count;
use super::values::{aim_of, continued};
use crate::explain::explainer::Explainer;
use crate::explain::lists::{marks_or_first_part, note_the_rest};
use crate::math::partizan::Canonical;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::rules::{MOST_PARTS_DRAWN, Move};
use crate::solve::Solution;
use crate::text::{Msg, ToMsg, msg};
use crate::work::{Flow, Halt};

const MOST_MOVES_SHOWN: usize = 3;
/// From this many moves on, their number is not given.
const MOST_MOVES_COUNTED: usize = 200;
/// For each player. It leaves most of an explanation's allowance to its other steps.
const WORK_FOR_MOVES: u64 = 50_000;

/// A move with the value and the outcome of the whole position that it leaves.
pub struct ValuedMove {
    pub play: Move,
    pub leaves: Canonical,
    pub outcome: Outcome,
}

impl ValuedMove {
    pub fn wins_for(&self, player: Player) -> bool {
        self.outcome.winner(player.opponent()) == Some(player)
    }
}

/// As many of a player's moves as were within reach.
pub struct ValuedMoves {
    player: Player,
    /// The winning ones first, and none after one that it is better than.
    ranked: Vec<ValuedMove>,
    /// How many moves the player has, if they were counted.
    count: Option<usize>,
    /// A winning move to name, should `ranked` have none.
    winning: Option<Move>,
}

impl Explainer<'_, '_> {
    /// `total` is the canonical form of the whole position.
    pub fn valued_move(&mut self, total: Canonical, play: Move) -> Result<ValuedMove, Halt> {
        let others = self
            .solver
            .canonical_without(self.position, total, play.part)?;
        let option = self.solver.canonical(&play.to)?;
        let leaves = self.solver.store().sum(others, option)?;
        let outcome = self.solver.store().outcome(leaves)?;
        Ok(ValuedMove {
            play,
            leaves,
            outcome,
        })
    }

    /// Whether `player` would rather move to `option` than to `rival`: it has the better stop when
    /// the opponent starts, or the same stop and the better value.
    pub(super) fn is_preferred(
        &mut self,
        player: Player,
        option: Canonical,
        rival: Canonical,
    ) -> Result<bool, Halt> {
        let store = self.solver.store();
        let [stop, rival_stop] =
            [option, rival].map(|value| &store.stops(value)[player.opponent() as usize]);
        if stop != rival_stop {
            return Ok((stop > rival_stop) == (player == Player::Left));
        }
        Ok(option != rival && store.as_good(player, option, rival)?)
    }

    pub(super) fn valued_moves(
        &mut self,
        total: Canonical,
        player: Player,
        solution: &Solution,
    ) -> ValuedMoves {
        let winning = solution.winning.moves_for(player).take(MOST_MOVES_COUNTED);
        let winning: Vec<Move> = winning.cloned().collect();
        let mut list = ValuedMoves {
            player,
            ranked: Vec::new(),
            count: None,
            winning: winning.first().cloned(),
        };
        // Each move that is shown holds copies of the position.
        if self.position.parts.len() > MOST_PARTS_DRAWN {
            return list;
        }
        let budget = self.solver.budget();
        let flow = budget.within(WORK_FOR_MOVES, || {
            self.rank_moves(&mut list, total, winning)
        });
        if flow.is_err() {
            // Those that were valued are still worth showing, but they may not be all.
            list.count = None;
        }
        list.ranked.sort_by_key(|valued| !valued.wins_for(player));
        list
    }

    fn rank_moves(
        &mut self,
        list: &mut ValuedMoves,
        total: Canonical,
        mut winning: Vec<Move>,
    ) -> Flow {
        let player = list.player;
        // Of moves with the same value, the one that saves most moves is easiest to understand.
        winning.sort_by_cached_key(|play| {
            let counts = play.to.iter().filter_map(|part| move_count(part, player));
            Reverse(counts.map(|count| count.safe.len()).sum::<usize>())
        });
        let all = self
            .position
            .first_moves(player, MOST_MOVES_COUNTED, self.solver.budget())?;
        list.count = (all.len() < MOST_MOVES_COUNTED).then_some(all.len());
        for play in winning.into_iter().chain(all) {
            let valued = self.valued_move(total, play)?;
            if list
                .ranked
                .iter()
                .any(|other| other.leaves == valued.leaves)
            {
                continue;
            }
            let mut place = 0;
            while let Some(rival) = list.ranked.get(place)
                && !self.is_preferred(player, valued.leaves, rival.leaves)?
            {
                place += 1;
            }
            list.ranked.insert(place, valued);
        }
        Ok(())
    }

    /// "cover a1–a2, which leaves 1". A move in a lone tree may be named by that value already.
    pub fn move_with_value(&mut self, valued: &ValuedMove) -> Msg {
        let play = self.position.describe(&valued.play).words;
        if self.position.parts.len() == 1
            && let [option] = &valued.play.to[..]
            && self.is_drawn_as(option, valued.leaves)
        {
            return play;
        }
        msg!("why-leaves", play, value = self.quoted(valued.leaves))
    }

    pub fn claim_of_value_left(&mut self, valued: &ValuedMove) -> Claim {
        self.claim_of_value(self.position.after(&valued.play).parts, valued.leaves)
    }

    /// A move as a small board beside the value that it leaves.
    pub(super) fn valued_row(&mut self, valued: &ValuedMove, player: Player) -> Reason {
        let text = msg!("sentence", text = self.move_with_value(valued));
        let caption = self.quoted(valued.leaves).to_msg();
        Reason::new(self.claim_of_value_left(valued), text)
            .using(Concept::Value)
            .marking(self.position.describe(&valued.play).marks)
            .with_option(
                self.option_row(&valued.play, player, caption),
                valued.outcome,
            )
    }

    /// Whether the player wins by starting, over the best moves. `None` if no move is within reach.
    pub(super) fn step_of_valued_moves(
        &mut self,
        list: &ValuedMoves,
        outcome: Outcome,
    ) -> Option<Reason> {
        let who = list.player;
        if list.count == Some(0) {
            let step = Reason::new(self.is(outcome), msg!("why-no-first-move", who));
            return Some(step.marking(self.whole_position()));
        }
        let best = list.ranked.first()?;
        let mut rows = Vec::new();
        let mut marks = Vec::new();
        for valued in list.ranked.iter().take(MOST_MOVES_SHOWN) {
            let mut row = self.valued_row(valued, who);
            if valued.wins_for(who) {
                marks.extend(&row.marks);
            } else if outcome.wins_moving_first(who) {
                row = continued(row, msg!("why-row-loses"));
            }
            rows.push(row);
        }
        let shown = rows.len();
        note_the_rest(&mut rows, list.count.unwrap_or(shown), shown);

        let aim = aim_of(who);
        let text = if outcome.wins_moving_first(who) {
            msg!("why-value-wins", who, aim)
        } else {
            msg!("why-value-loses", who, aim)
        };
        let mut step = Reason::new(self.is(outcome), text).using(Concept::Value);
        if best.wins_for(who) {
            step = self.with_safe_moves_after(step, &best.play, who);
        }
        Some(step.marking(marks_or_first_part(marks)).with_details(rows))
    }

    /// Adds the player's best winning move to an idea, if there is one.
    pub(super) fn with_valued_opening(&mut self, idea: Reason, list: &ValuedMoves) -> Reason {
        let player = list.player;
        match (list.ranked.first(), &list.winning) {
            (Some(best), _) if best.wins_for(player) => {
                let text = msg!("why-opening", player, play = self.move_with_value(best));
                continued(idea, text)
                    .and(self.is_won_by(&best.play, player))
                    .and(self.claim_of_value_left(best))
                    .marking(self.position.describe(&best.play).marks)
            }
            (_, Some(play)) => self.with_plain_opening(idea, play, player),
            (_, None) => idea,
        }
    }

    /// Adds a winning move to an idea, without its value.
    pub(super) fn with_plain_opening(&self, idea: Reason, play: &Move, player: Player) -> Reason {
        let description = self.position.describe(play);
        continued(idea, msg!("why-opening", player, play = description.words))
            .and(self.is_won_by(play, player))
            .marking(description.marks)
    }
}
