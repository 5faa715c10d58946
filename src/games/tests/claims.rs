//! What each kind of claim means, so that the oracle can check every sentence of an explanation.

use super::oracle::Oracle;
use super::plain::options;
use super::*;
use crate::rules::explanation::{Claim, Reason, Strategy};

fn alone(part: &Part) -> Position {
    Position::normal(vec![part.clone()])
}

fn sum_of(parts: &[Part]) -> Position {
    Position::normal(parts.to_vec())
}

impl Oracle {
    /// `position` is only named, if a claim is false.
    pub fn check_claims(&mut self, position: &Position, reason: &Reason) {
        assert!(!reason.claims.is_empty(), "{position}");
        for claim in &reason.claims {
            let holds = self.holds(claim);
            assert!(
                holds,
                "{position}: {}\n{claim:?}",
                reason.text.say(Lang::En)
            );
        }
    }

    fn holds(&mut self, claim: &Claim) -> bool {
        let plain = &mut self.plain;
        match claim {
            Claim::Background => true,
            Claim::Outcome { position, outcome } => plain.outcome(position) == *outcome,
            Claim::FirstMove {
                position,
                player,
                wins,
            } => plain.wins(position, *player) == *wins,
            Claim::Move {
                position,
                player,
                after,
            } => options(position, *player).contains(after),
            Claim::WinningMove {
                position,
                player,
                after,
            } => {
                options(position, *player).contains(after)
                    && plain.is_won_by_leaving(after, *player)
            }
            Claim::WinningMoveCount {
                position,
                player,
                count,
            } => {
                let mut winning = options(position, *player);
                winning.retain(|option| plain.is_won_by_leaving(option, *player));
                winning.len() == *count
            }
            Claim::StrategyWins { position, strategy } => self.strategy_wins(position, *strategy),
            Claim::Grundy { parts, value } => *value == plain.mex_value(&sum_of(parts)).into(),
            Claim::OptionValues { parts, values } => {
                plain.option_values(&sum_of(parts)).iter().eq(values)
            }
            Claim::MisereValue { part, value } => {
                plain.mex_value(&alone(part).under(Convention::Misere)) == *value
            }
            Claim::Temper { part, temper } => plain.temper(&alone(part)) == *temper,
            Claim::SameGame { part, twin } => plain.tree(&alone(part)) == plain.tree(&alone(twin)),
            Claim::Value { parts, notation } => {
                plain.canonical(&sum_of(parts)) == self.value_written(notation)
            }
            Claim::Difference {
                minuend,
                subtrahend,
                outcome,
            } => {
                let minuend = self.value_written(minuend);
                let subtrahend = self.value_written(subtrahend);
                let store = &mut self.plain.store;
                let difference = store.difference(minuend, subtrahend).unwrap();
                store.outcome(difference) == Ok(*outcome)
            }
            Claim::Stops { parts, stops } => {
                let value = plain.canonical(&sum_of(parts));
                plain.store.stops(value) == stops
            }
            Claim::Temperature {
                parts,
                temperature,
                mean,
            } => {
                let value = plain.canonical(&sum_of(parts));
                let graph = plain.store.thermograph(value).unwrap();
                graph.temperature == *temperature && graph.mean == *mean
            }
            Claim::MoveCount {
                parts,
                player,
                safe,
                at_most,
            } => {
                let bounds = plain.move_bounds(&sum_of(parts), *player);
                *safe <= bounds.fewest && bounds.most <= *at_most
            }
        }
    }

    fn value_written(&mut self, notation: &str) -> Canonical {
        self.plain
            .canonical(&parse(&format!("game {notation}")).unwrap())
    }
}

#[test]
fn a_strategy_that_loses_is_found_out() {
    for (text, losing, winning) in [
        ("misere nim 2 2", Strategy::Copy, Strategy::TameSum),
        ("nim 3 5 6", Strategy::Copy, Strategy::NimSum),
        (
            "game {0|-4} + game {{6|0}|-1}",
            Strategy::Hottest,
            Strategy::Value,
        ),
        ("domineering 3x3", Strategy::SafeMoves, Strategy::Value),
    ] {
        let position = parse(text).unwrap();
        assert!(
            !Oracle::default().strategy_wins(&position, losing),
            "{text}"
        );
        assert!(
            Oracle::default().strategy_wins(&position, winning),
            "{text}"
        );
    }
}
