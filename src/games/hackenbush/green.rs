//! Grundy values of green drawings, by two principles.
//!
//! - The fusion principle: the vertices of a cycle can be merged into one. Each edge of the cycle
//!   becomes a loop, whose value is 1.
//! - The colon principle: the branches on a vertex can be replaced by one stalk as long as the XOR
//!   of their values. So an edge with all that it carries has the value of that XOR plus 1.
//!
//! Fusion leaves a tree with loops, which the colon principle values from the tips down.

use std::iter;

use num_bigint::BigUint;

use super::spanning::{ROOT, SpanningTree};
use super::{EDGES_VALUED_PER_WORK, Edge, Hackenbush, edge_spots};
use crate::rules::explanation::Reason;
use crate::figure::Spot;
use crate::games::common::terms::xor_of;
use crate::rules::{ImpartialTheory, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// The Grundy value of a loop, and so of any edge on a cycle.
const LOOP_GRUNDY: u64 = 1;
/// An explanation writes out the values of at most this many branches on one vertex.
const MOST_TERMS: usize = 10;
const MOST_FORKS_EXPLAINED: usize = 6;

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

    /// The XOR of the edges with these indices, written out.
    fn terms(&self, indices: &[usize]) -> Msg {
        xor_of(indices.iter().map(|&edge| self.of_edge(edge)), MOST_TERMS)
    }

    /// `None` if there is no cycle to fuse.
    fn explain_fusion(&self) -> Option<Reason> {
        let on_cycles: Vec<usize> = (0..self.branches.len())
            .filter(|&edge| self.branches[edge].is_none())
            .collect();
        if on_cycles.is_empty() {
            return None;
        }
        let text = msg!("hackenbush-fusion", n = on_cycles.len());
        Some(Reason::at(text, edge_spots(on_cycles)))
    }

    /// The value of the edge `under`, from those that stand on it. `None` if they make no fork.
    fn explain_fork(&self, under: usize, standing: &[usize]) -> Option<Reason> {
        if standing.len() <= 1 {
            return None;
        }
        let grundy = self.branches[under]?;
        let terms = self.terms(standing);
        let text = msg!("hackenbush-fork", terms, above = grundy - 1, worth = grundy);
        let edges = iter::once(under).chain(standing.iter().copied());
        Some(Reason::at(text, edge_spots(edges)))
    }
}

/// For each node, the indices of the edges that stand on it once the cycles are fused.
fn standing_edges(tree: &SpanningTree, edges: &[Edge]) -> Vec<Vec<usize>> {
    let fused = tree.fused(edges);
    let mut standing = vec![Vec::new(); fused.len()];
    for (index, edge) in edges.iter().enumerate() {
        let [a, b] = tree.nodes_of(edge);
        standing[fused[a.min(b)]].push(index);
    }
    standing
}

fn explain_picture(edges: &[Edge], grundy: &BigUint) -> Reason {
    let tree = SpanningTree::of(edges);
    let values = GreenValues::of(edges);
    let standing = standing_edges(&tree, edges);

    let mut steps = Vec::new();
    if let Some(fusion) = values.explain_fusion() {
        steps.push(fusion);
    }
    steps.push(Reason::at(msg!("hackenbush-colon"), [Spot::Whole]));
    let tips_first = tree.nodes.iter().zip(&standing).rev();
    let forks = tips_first.filter_map(|(node, on_node)| values.explain_fork(node.edge?, on_node));
    steps.extend(forks.take(MOST_FORKS_EXPLAINED));

    let on_ground = &standing[ROOT];
    let total = if on_ground.len() > 1 {
        let terms = values.terms(on_ground);
        msg!("hackenbush-ground", terms, value = grundy)
    } else {
        msg!("hackenbush-trunk", value = grundy)
    };
    Reason::at(total, edge_spots(on_ground.iter().copied())).with_details(steps)
}

impl Hackenbush {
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

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        if !self.is_impartial() || self.edges.is_empty() {
            None
        } else if self.is_stalk() {
            let text = msg!("hackenbush-stalk", value = grundy);
            Some(Reason::at(text, [Spot::Whole]))
        } else {
            Some(explain_picture(&self.edges, grundy))
        }
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-hackenbush"))
    }
}
