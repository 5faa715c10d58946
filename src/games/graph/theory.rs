//! The graph game as a sum of its tokens. A move slides just one token, and no token affects
//! another, so the Sprague–Grundy theorem applies wherever the graph has no cycle.

use num_bigint::BigUint;

use super::Graph;
use super::digraph::Arrow;
use crate::rules::explanation::{Concept, Explanation, Reason, Subject};
use crate::rules::{Decomposable, ImpartialTheory, Part, Retrograde, Visitor};
use crate::work::{Budget, Flow, Halt};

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

    /// The mex says it best for one token.
    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        let of_vertex = self.digraph.grundy.as_ref()?;
        let nim_sum = self.nim_sum()?;
        (self.tokens.len() > 1).then(|| self.explain_nim_sum(subject, of_vertex, nim_sum))
    }

    fn explain_alone(
        &self,
        subject: Subject,
        _: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        let of_vertex = self.digraph.grundy.as_ref()?;
        // Where no token can move, there is nothing to label.
        self.slides().next()?;
        if self.tokens.len() > 1 {
            Some(self.explain_tokens(subject, of_vertex, self.nim_sum()?, winning))
        } else if subject.known.has(Concept::Grundy) {
            Some(self.explain_token_by_values(subject, of_vertex, winning))
        } else {
            Some(self.explain_token_by_outcomes(subject, winning))
        }
    }
}

impl Retrograde for Graph {
    /// With one token, the vertices are the positions.
    fn explain_labels(&self, subject: Subject) -> Option<Vec<Reason>> {
        (self.tokens.len() == 1).then(|| self.rounds_of_outcomes(subject))
    }
}

impl Decomposable for Graph {
    /// Each token that can still move, alone on the graph.
    fn pieces(&self) -> Option<Vec<Part>> {
        let mut pieces = Vec::new();
        for &vertex in &self.tokens {
            if !self.digraph.options[vertex as usize].is_empty() {
                pieces.push(self.token_on(vertex));
            }
        }
        Some(pieces)
    }
}
