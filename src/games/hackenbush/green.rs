//! Grundy values of green drawings, by two principles.
//!
//! - The fusion principle: the vertices of a cycle can be merged into one. Each edge of the cycle
//!   becomes a loop, whose value is 1.
//! - The colon principle: the branches on a vertex can be replaced by one stalk as long as the XOR
//!   of their values. So an edge with all that it carries has the value of that XOR plus 1.
//!
//! Fusion leaves a tree with loops, which the colon principle values from the tips down.

use num_bigint::BigUint;

use super::spanning::{ROOT, SpanningTree};
use super::{EDGES_VALUED_PER_WORK, Edge, Hackenbush};
use crate::games::nim;
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{ImpartialTheory, MisereTheory, Part, Rules, Temper, Visitor};
use crate::work::{Budget, Flow, Halt};

/// The Grundy value of a loop, and so of any edge on a cycle.
const LOOP_GRUNDY: u64 = 1;

/// The Grundy values in a green drawing.
pub struct GreenValues {
    /// That of the whole drawing.
    total: u64,
    /// For each edge, that of the edge with all that it carries. `None` for an edge on a cycle.
    branches: Vec<Option<u64>>,
}

impl GreenValues {
    pub fn of(edges: &[Edge]) -> Self {
        let tree = SpanningTree::of(edges);
        let fused = tree.fused(edges);
        let mut branches = vec![None; edges.len()];

        // For each node, the XOR of what stands on it and on the nodes above that it is fused with.
        let mut carried = vec![0u64; tree.nodes.len()];
        for [end, _] in tree.chords(edges) {
            carried[end] ^= LOOP_GRUNDY;
        }
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let Some(edge) = node.edge else { continue };
            let is_on_cycle = fused[index] != index;
            if is_on_cycle {
                carried[node.parent] ^= carried[index] ^ LOOP_GRUNDY;
            } else {
                let branch = carried[index] + 1;
                branches[edge] = Some(branch);
                carried[node.parent] ^= branch;
            }
        }
        Self {
            total: carried[ROOT],
            branches,
        }
    }

    /// What the edge at `index` adds to the XOR at the vertex on which it stands.
    pub fn of_edge(&self, index: usize) -> u64 {
        self.branches[index].unwrap_or(LOOP_GRUNDY)
    }

    pub fn is_on_cycle(&self, index: usize) -> bool {
        self.branches[index].is_none()
    }
}

impl Hackenbush {
    /// The height of a green stalk. `None` for anything else.
    fn green_height(&self) -> Option<BigUint> {
        (self.is_stalk() && self.is_impartial()).then(|| self.edges.len().into())
    }

    /// A green stalk can be cut to any smaller height, so it is a Nim heap.
    fn green_grundy(&self, budget: &Budget) -> Result<BigUint, Halt> {
        let edge_count = self.edges.len() as u64;
        budget.spend(edge_count / EDGES_VALUED_PER_WORK)?;
        if self.is_stalk() {
            Ok(edge_count.into())
        } else {
            Ok(GreenValues::of(&self.edges).total.into())
        }
    }
}

impl ImpartialTheory for Hackenbush {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        self.is_impartial().then(|| self.green_grundy(budget))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        if !self.is_stalk() {
            return None;
        }
        Some(match usize::try_from(grundy) {
            Ok(height) if height < self.edges.len() => visitor.leave(self.after_cut(height)),
            _ => Ok(()),
        })
    }

    fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        let has_green_edges = self.is_impartial() && !self.edges.is_empty();
        has_green_edges.then(|| self.explain_green_value(subject, grundy))
    }

    fn explain_alone(
        &self,
        subject: Subject,
        grundy: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        if !self.is_impartial() || self.edges.is_empty() {
            None
        } else if self.is_stalk() {
            Some(self.explain_stalk(subject, grundy, winning?))
        } else {
            Some(self.explain_picture(subject, grundy, winning))
        }
    }
}

/// A green stalk has the very game tree of a Nim heap, and so plays like it in misère play too. The
/// two principles do not hold there.
impl MisereTheory for Hackenbush {
    fn temper(&self) -> Option<Temper> {
        Some(nim::temper(&self.green_height()?))
    }

    fn misere_form(&self) -> Option<Part> {
        self.green_height().map(nim::heap)
    }
}
