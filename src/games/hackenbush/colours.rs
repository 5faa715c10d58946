//! Values of drawings with blue or red edges.

use num_bigint::BigInt;

use super::Hackenbush;
use super::forest::Forest;
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::math::partizan::{Canonical, CanonicalStore, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::rules::Rules;
use crate::text::{Msg, msg};
use crate::work::Halt;

impl Hackenbush {
    /// For a blue and red stalk: how many edges come before the first change of colour.
    fn first_run(&self) -> Option<usize> {
        let first = self
            .edges
            .first()
            .filter(|_| self.is_heap() && self.edges.iter().all(|edge| edge.owner.is_some()))?;
        Some(
            self.edges
                .iter()
                .take_while(|edge| edge.owner == first.owner)
                .count(),
        )
    }

    /// Berlekamp's rule, in time proportional to the stalk.
    fn stalk_number(&self) -> Option<Dyadic> {
        let (run, mut digits) = (self.first_run()?, [BigInt::ZERO, BigInt::ZERO]);
        let places = (self.edges.len() - run) as u64;
        digits[self.edges[0].owner? as usize] = BigInt::from(run) << places;
        for (edge, place) in self.edges[run..].iter().zip((0..places).rev()) {
            digits[edge.owner? as usize].set_bit(place, true);
        }
        Some(Dyadic::new(&digits[0] - &digits[1], places))
    }

    /// `None` if the drawing has a cycle.
    pub(super) fn tree_value(
        &self,
        values: &mut CanonicalStore,
    ) -> Option<Result<Canonical, Halt>> {
        if let Some(number) = self.stalk_number() {
            return Some(
                values
                    .budget
                    .spend(self.edges.len() as u64 / 8)
                    .and_then(|()| values.of_nus(number)),
            );
        }
        let nodes = Forest::of(&self.edges).nodes;
        (nodes.len() > self.edges.len()).then(|| {
            values.budget.spend(nodes.len() as u64)?;
            let mut carried = vec![values.zero()?; nodes.len()];
            for (index, node) in nodes.iter().enumerate().rev() {
                let Some(edge) = node.edge else { continue };
                let branch = values.ordinal_sum(self.edges[edge].owner, carried[index])?;
                carried[node.parent] = values.sum(carried[node.parent], branch)?;
            }
            Ok(carried[0])
        })
    }

    pub(super) fn explain_stalk(&self, value: &Msg) -> Option<Reason> {
        const MOST: usize = 12;
        let run = self.first_run().filter(|_| self.edges.len() > 3)?;
        let term = |index: usize| {
            let sign = if self.edges[index].owner == Some(Player::Left) {
                "+"
            } else {
                "−"
            };
            let size = if index < run {
                Dyadic::from(run as i32)
            } else {
                Dyadic::unit((index + 1 - run) as u64)
            };
            format!("{sign} {}", ValueStyle::Symbols.number(&size))
        };
        let mut terms: Vec<_> = (run - 1..self.edges.len()).take(MOST).map(term).collect();
        terms[0] = terms[0].replace(['+', ' '], "");
        terms.extend((self.edges.len() - run >= MOST).then(|| "…".to_owned()));
        Some(Reason::at(
            msg!("hackenbush-berlekamp", terms = terms.join(" "), value),
            [Spot::Whole],
        ))
    }
}
