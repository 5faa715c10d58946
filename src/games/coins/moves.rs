//! Going through the moves in a row of coins.
//!
//! Turning a coin either adds its value to the nim-sum or takes it out, which in XOR is the same.
//! So a move's change to the nim-sum is the XOR of the values of the places that it turns.

use std::ops::Range;

use super::{CoinRule, Coins};
use crate::rules::Visitor;
use crate::work::Flow;

/// Copying this many coins costs one unit of work.
const COINS_PER_WORK: u64 = 64;

pub fn offer_all(coins: &Coins, visitor: &mut Visitor) -> Flow {
    let moves = CoinMoves {
        coins,
        wanted_change: None,
    };
    moves.offer(visitor)
}

/// Offers the moves that change the nim-sum by `change`.
pub fn offer_with_change(coins: &Coins, change: usize, visitor: &mut Visitor) -> Flow {
    let moves = CoinMoves {
        coins,
        wanted_change: Some(change),
    };
    moves.offer(visitor)
}

/// The moves to offer from one row.
struct CoinMoves<'a> {
    coins: &'a Coins,
    /// What a move must do to the nim-sum. `None` lets every move through.
    wanted_change: Option<usize>,
}

impl CoinMoves<'_> {
    fn offer(&self, visitor: &mut Visitor) -> Flow {
        let rule = self.coins.rule;
        let mut heads: Vec<usize> = self.coins.head_places().collect();
        if let Some(change) = self.wanted_change {
            // The change lowers the value of a head that holds its top bit. Such a head is sure to
            // have a move, so those go first.
            heads.sort_by_key(|&head| (rule.grundy(head) ^ change) > rule.grundy(head));
        }
        for head in heads {
            self.offer_if_wanted([head], rule.grundy(head), visitor)?;
            match rule {
                CoinRule::Ruler => self.offer_runs(head, visitor)?,
                CoinRule::Turtles | CoinRule::MockTurtles => {
                    self.offer_pairs_and_triples(head, visitor)?;
                }
            }
        }
        Ok(())
    }

    /// The runs of two or more coins that end at `head`.
    fn offer_runs(&self, head: usize, visitor: &mut Visitor) -> Flow {
        let rule = self.coins.rule;
        let mut change = rule.grundy(head);
        for first in (0..head).rev() {
            change ^= rule.grundy(first);
            self.offer_if_wanted(first..=head, change, visitor)?;
        }
        Ok(())
    }

    /// The moves that turn `head` and one coin to its left, or in Mock Turtles also two.
    fn offer_pairs_and_triples(&self, head: usize, visitor: &mut Visitor) -> Flow {
        let rule = self.coins.rule;
        for second in (0..head).rev() {
            let pair_change = rule.grundy(head) ^ rule.grundy(second);
            self.offer_if_wanted([head, second], pair_change, visitor)?;
            if rule != CoinRule::MockTurtles {
                continue;
            }
            for third in self.third_places(second, pair_change) {
                let change = pair_change ^ rule.grundy(third);
                self.offer_if_wanted([head, second, third], change, visitor)?;
            }
        }
        Ok(())
    }

    /// The places to the left of `second` at which to try a third coin. In Mock Turtles a place is
    /// half its value, rounded down, so only one can complete a wanted change.
    fn third_places(&self, second: usize, pair_change: usize) -> Range<usize> {
        match self.wanted_change {
            None => 0..second,
            Some(wanted) => {
                let place = (wanted ^ pair_change) / 2;
                place..(place + 1).min(second)
            }
        }
    }

    /// Offers the move that turns `places`, if its `change` is wanted. Passing it over costs work
    /// too, so that a long hunt can be stopped.
    fn offer_if_wanted(
        &self,
        places: impl IntoIterator<Item = usize>,
        change: usize,
        visitor: &mut Visitor,
    ) -> Flow {
        if self.wanted_change.is_some_and(|wanted| wanted != change) {
            return visitor.budget.spend(1);
        }
        let work = self.coins.heads.len() as u64 / COINS_PER_WORK;
        visitor.budget.spend(work)?;
        visitor.offer(&[self.coins.after_turning(places)])
    }
}
