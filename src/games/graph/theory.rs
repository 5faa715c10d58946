//! The graph game as a sum of its tokens. A move slides just one token, and no token affects
//! another, so the Sprague–Grundy theorem applies wherever the graph has no cycle.

use num_bigint::BigUint;

use super::Graph;
use super::digraph::Arrow;
use crate::rules::explanation::Reason;
use crate::figure::Spot;
use crate::games::common::drawing::MOST_DRAWN;
use crate::games::common::terms::xor_of;
use crate::rules::{Decomposable, ImpartialTheory, Part, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// An explanation writes out the values of at most this many tokens.
const MOST_TERMS: usize = 8;

impl Graph {
    /// The XOR of the tokens' Grundy values. `None` if the graph has a cycle.
    fn nim_sum(&self) -> Option<u64> {
        let of_vertex = self.digraph.grundy.as_ref()?;
        let terms = self.tokens.iter().map(|&vertex| of_vertex[vertex as usize]);
        Some(terms.fold(0, |sum, term| sum ^ term))
    }
}

impl ImpartialTheory for Graph {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum()?.into()))
    }

    /// A slide changes the nim-sum by the XOR of the values at the two ends of its arrow.
    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let of_vertex = self.digraph.grundy.as_ref()?;
        let wanted_change = grundy ^ BigUint::from(self.nim_sum()?);
        let is_wanted = |arrow: Arrow| {
            let change = of_vertex[arrow.from as usize] ^ of_vertex[arrow.to as usize];
            wanted_change == BigUint::from(change)
        };
        Some(self.offer_slides(is_wanted, visitor))
    }

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        let of_vertex = self.digraph.grundy.as_ref()?;
        if self.tokens.len() <= 1 {
            return None;
        }
        let values = self.tokens.iter().map(|&vertex| of_vertex[vertex as usize]);
        let terms = xor_of(values, MOST_TERMS);
        let named = self.tokens.iter().take(MOST_TERMS);
        let drawn = named.filter(|&&vertex| (vertex as usize) < MOST_DRAWN);
        let spots = drawn.map(|&vertex| Spot::Vertex(vertex));
        let sum = Reason::at(msg!("graph-sum", terms, value = grundy), spots);
        let independence = Reason::at(msg!("graph-tokens-apart"), [Spot::Whole]);
        Some(sum.with_details(vec![independence]))
    }

    fn idea(&self) -> Option<Msg> {
        (self.tokens.len() > 1).then(|| msg!("idea-graph"))
    }
}

impl Decomposable for Graph {
    /// Each token that can still move, alone on the graph.
    fn pieces(&self) -> Option<Vec<Part>> {
        let mut pieces = Vec::new();
        for &vertex in &self.tokens {
            if !self.digraph.options[vertex as usize].is_empty() {
                pieces.push(Part::new(self.with_tokens(vec![vertex])));
            }
        }
        Some(pieces)
    }
}
