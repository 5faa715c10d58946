//! Canonical forms of drawings with blue or red edges.

use num_bigint::BigInt;

use super::spanning::{ROOT, SpanningTree};
use super::{EDGES_VALUED_PER_WORK, Hackenbush};
use crate::figure::Spot;
use crate::math::partizan::{Canonical, CanonicalStore, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::rules::explanation::{Claim, Concept, Reason, Subject};
use crate::rules::{Part, PartizanTheory, Region};
use crate::text::{Msg, msg};
use crate::work::Halt;

/// A shorter stalk of two colours is explained by its options, and not by Berlekamp's rule.
const SHORTEST_EXPLAINED_BY_RULE: usize = 4;
/// The number of a longer one takes too long to write out.
const LONGEST_EXPLAINED_BY_RULE: usize = 100_000;
/// An explanation writes out at most this many terms of a stalk's number.
const MOST_TERMS: usize = 12;

impl Hackenbush {
    /// How many edges come before the first change of colour. `None` unless this is a blue and red
    /// stalk with at least one edge.
    fn first_run(&self) -> Option<usize> {
        let first = self.edges.first()?;
        if !self.is_stalk() || !self.is_blue_and_red() {
            return None;
        }
        let run = self
            .edges
            .iter()
            .take_while(|edge| edge.owner == first.owner);
        Some(run.count())
    }

    /// Berlekamp's rule for a blue and red stalk: each edge of the first run counts 1, and each
    /// later edge half as much as the one below. Blue adds and red subtracts.
    ///
    /// The later edges are binary places, so each is one bit of its owner's total. Setting bits
    /// takes time proportional to the stalk, which adding fractions would not.
    fn stalk_number(&self) -> Option<Dyadic> {
        let run = self.first_run()?;
        let places = (self.edges.len() - run) as u64;
        let mut totals = [BigInt::ZERO, BigInt::ZERO];
        totals[self.edges[0].owner? as usize] = BigInt::from(run) << places;
        for (edge, place) in self.edges[run..].iter().zip((0..places).rev()) {
            totals[edge.owner? as usize].set_bit(place, true);
        }
        let [blue, red] = &totals;
        Some(Dyadic::new(blue - red, places))
    }

    /// The terms of Berlekamp's rule, as in "2 − 1/2 + 1/4". The first run is a single term.
    fn stalk_terms(&self, run: usize) -> String {
        let mut terms = Vec::new();
        for (halvings, edge) in (0u64..).zip(&self.edges[run - 1..]).take(MOST_TERMS) {
            let size = if halvings == 0 {
                Dyadic::from(run as i32)
            } else {
                Dyadic::unit(halvings)
            };
            let is_blue = edge.owner == Some(Player::Left);
            let sign = if is_blue { "+" } else { "−" };
            terms.push(format!("{sign} {}", ValueStyle::Symbols.number(&size)));
        }
        // The first term has no plus, and no space after a minus.
        terms[0] = terms[0].replace(['+', ' '], "");
        if self.edges.len() - run >= MOST_TERMS {
            terms.push("…".to_owned());
        }
        terms.join(" ")
    }

    /// The canonical form of a drawing without cycles, from the tips down.
    ///
    /// The branches on one vertex are independent, so they add. Cutting the edge under them fells
    /// them all, so that edge and its branches make an ordinal sum.
    fn tree_canonical(
        &self,
        tree: &SpanningTree,
        store: &mut CanonicalStore,
    ) -> Result<Canonical, Halt> {
        store.budget.spend(tree.nodes.len() as u64)?;
        let mut carried = vec![store.zero()?; tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let Some(edge) = node.edge else { continue };
            let branch = store.ordinal_sum(self.edges[edge].owner, carried[index])?;
            carried[node.parent] = store.sum(carried[node.parent], branch)?;
        }
        Ok(carried[ROOT])
    }
}

impl PartizanTheory for Hackenbush {
    fn negative(&self) -> Part {
        let mut edges = self.edges.clone();
        for edge in &mut edges {
            edge.owner = edge.owner.map(Player::opponent);
        }
        Part::new(self.with_edges(edges))
    }

    /// Every move removes at least one edge.
    fn longest_play(&self) -> Option<u32> {
        u32::try_from(self.edges.len()).ok()
    }

    /// `None` if the drawing has a cycle.
    fn canonical(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        if let Some(number) = self.stalk_number() {
            let work = self.edges.len() as u64 / EDGES_VALUED_PER_WORK;
            return Some(store.budget.spend(work).and_then(|()| store.of_nus(number)));
        }
        let tree = SpanningTree::of(&self.edges);
        // A connected drawing is a tree just when it has more vertices than edges.
        if tree.nodes.len() <= self.edges.len() {
            return None;
        }
        Some(self.tree_canonical(&tree, store))
    }

    fn explain_canonical(&self, subject: Subject, value: &Msg) -> Option<Reason> {
        let run = self.first_run()?;
        let height = self.edges.len();
        let text = if run == height {
            let player = self.edges[0].owner?;
            msg!("hackenbush-spare", n = height, player, value)
        } else if (SHORTEST_EXPLAINED_BY_RULE..=LONGEST_EXPLAINED_BY_RULE).contains(&height) {
            msg!("hackenbush-berlekamp", terms = self.stalk_terms(run), value)
        } else {
            return None;
        };
        let claim = Claim::Value {
            parts: vec![subject.part.clone()],
            notation: self.stalk_number()?.to_string(),
        };
        Some(Reason::at(claim, text, [Spot::Whole]).using(Concept::Value))
    }

    fn regions(&self) -> Vec<Region> {
        self.plant_regions()
    }
}
