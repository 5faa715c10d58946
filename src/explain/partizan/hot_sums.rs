//! A sum with hot summands, explained by playing in the hottest where that wins.
//!
//! It always does in a sum of switches and numbers. Each switch is its mean, which counts whoever
//! moves, and its temperature, which goes to the player who takes it. Against a player who takes
//! the greatest, the opponent gains nothing by taking a lesser one, and loses something by moving
//! in a number. But a board that only equals a switch has other moves too, which may start new
//! fights. So unless each part is drawn as its value, the strategy is tried before it is stated.

use super::hottest::{HotSummand, with_temperatures};
use super::summands::Summand;
use super::trial::hottest_always_wins;
use super::values::{conclusion, sum_of_terms};
use crate::explain::explainer::Explainer;
use crate::explain::lists::{MOST_LISTED, note_the_rest};
use crate::math::partizan::Canonical;
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::MOST_PARTS_DRAWN;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy};
use crate::text::{Msg, msg};

impl Explainer<'_, '_> {
    /// `None` unless there is a choice of summands, and the strategy is known to win.
    pub(super) fn explain_by_hottest(
        &mut self,
        summands: &[Summand],
        total: Canonical,
        outcome: Outcome,
    ) -> Option<Explanation> {
        if !self.known.has(Concept::Temperature) || !self.is_sum_of(summands) || summands.len() < 2
        {
            return None;
        }
        let hot = self.hot_summands().ok()?;
        let hottest = hot.first()?;
        let store = self.solver.store();
        let is_of_switches = summands
            .iter()
            .all(|summand| store.is_switch(summand.value) || store.number(summand.value).is_some());
        if !is_of_switches && hot.len() < 2 {
            return None;
        }
        let is_proved =
            is_of_switches && summands.iter().all(|summand| self.shows_its_value(summand));
        if !is_proved && !hottest_always_wins(self.solver, self.position, outcome) {
            return None;
        }

        let mut steps = vec![self.order_of_heat(&hot)];
        let argument = if is_of_switches {
            for starter in Player::BOTH {
                steps.push(self.score_of_switches(summands, &hot, total, starter));
            }
            self.argument_of_switches(total, hot.len())
        } else {
            msg!("why-hottest-tried")
        };
        let gist = argument.then(conclusion(outcome));
        let mut idea = Reason::new(self.is(outcome), gist.clone())
            .and(self.is_decided_by(Strategy::Hottest))
            .and(self.claim_of_stops(self.position.parts.clone(), total))
            .marking(hottest.summand.marks());
        for player in Player::BOTH {
            if outcome.wins_moving_first(player) {
                let play = self.preferred_move_in(&hottest.summand, player).ok()?;
                idea = self.with_plain_opening(idea, &play, player);
            }
        }
        Some(Explanation {
            idea: with_temperatures(idea, &hot),
            gist,
            hint: msg!("aim-hottest"),
            steps,
        })
    }

    /// The score for each starter, and who loses if it is 0.
    fn argument_of_switches(&mut self, total: Canonical, switches: usize) -> Msg {
        let [left, right] = self.solver.store().stops(total);
        let scores = msg!("why-switches", left, right);
        let to_move_at_the_end = |starter: Player| {
            if switches.is_multiple_of(2) {
                starter
            } else {
                starter.opponent()
            }
        };
        let loser = match (left.is_zero(), right.is_zero()) {
            (false, false) => return scores,
            // Equal scores need an even number of switches.
            (true, true) => return scores.then(msg!("why-score-zero-for-starter")),
            (true, false) => to_move_at_the_end(Player::Left),
            (false, true) => to_move_at_the_end(Player::Right),
        };
        scores.then(msg!("why-score-zero", loser))
    }

    fn order_of_heat(&mut self, hot: &[HotSummand]) -> Reason {
        let mut lines = Vec::new();
        for each in hot.iter().take(MOST_LISTED) {
            let text = msg!(
                "why-summand-temperature",
                name = each.summand.name(self.position),
                value = self.quoted(each.summand.value),
                temperature = each.temperature
            );
            let line = Reason::new(each.claim(), text).and(self.claim_of_summand(&each.summand));
            lines.push(
                line.using(Concept::Value)
                    .using(Concept::Temperature)
                    .marking(each.summand.marks()),
            );
        }
        note_the_rest(&mut lines, hot.len(), MOST_LISTED);
        let step = Reason::new(Claim::Background, msg!("why-order-of-heat"));
        with_temperatures(step, hot)
            .marking(hot.iter().flat_map(|each| each.summand.marks()))
            .with_details(lines)
    }

    /// What the switches become as the players take them in turn, and then the numbers.
    fn score_of_switches(
        &mut self,
        summands: &[Summand],
        hot: &[HotSummand],
        total: Canonical,
        starter: Player,
    ) -> Reason {
        let store = self.solver.store();
        let takers = [starter, starter.opponent()].into_iter().cycle();
        let taken = hot
            .iter()
            .zip(takers)
            .map(|(each, taker)| &store.stops(each.summand.value)[taker as usize]);
        let numbers = summands
            .iter()
            .filter_map(|summand| store.number(summand.value));
        let terms: Vec<&Dyadic> = taken.chain(numbers).collect();
        let score = terms.iter().fold(Dyadic::ZERO, |sum, &term| &sum + term);
        let text = msg!("why-score", starter, terms = sum_of_terms(&terms), score);
        Reason::new(
            self.claim_of_stops(self.position.parts.clone(), total),
            text,
        )
        .using(Concept::Temperature)
        .marking(self.whole_position())
    }

    /// A warning, if a player who can win loses by starting in the hottest of several hot summands.
    pub(super) fn where_hottest_loses(
        &mut self,
        total: Canonical,
        outcome: Outcome,
    ) -> Option<Reason> {
        if !self.known.has(Concept::Temperature) || self.position.parts.len() > MOST_PARTS_DRAWN {
            return None;
        }
        let hot = self.hot_summands().ok()?;
        let [hottest, next, ..] = &hot[..] else {
            return None;
        };
        if hottest.temperature == next.temperature {
            return None;
        }
        Player::BOTH.into_iter().find_map(|player| {
            let play = self.preferred_move_in(&hottest.summand, player).ok()?;
            let valued = self.valued_move(total, play).ok()?;
            if !outcome.wins_moving_first(player) || valued.wins_for(player) {
                return None;
            }
            let name = hottest.summand.name(self.position);
            let temperature = &hottest.temperature;
            let step = Reason::new(
                self.is(outcome),
                msg!("why-hottest-loses", name, temperature, player),
            );
            let row = self.valued_row(&valued, player);
            let step = with_temperatures(step, &hot).marking(hottest.summand.marks());
            Some(step.with_details(vec![row]))
        })
    }
}
