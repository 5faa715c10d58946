//! A green picture as the tree that fusion leaves of it, for explanations to walk through.
//!
//! A branch is an edge with all that it carries. An edge on a cycle is a branch by itself.

use super::green::GreenValues;
use super::spanning::{ROOT, SpanningTree};
use super::{Edge, GROUND, Hackenbush};
use crate::games::common::terms::xor_of;
use crate::rules::Part;
use crate::rules::explanation::Claim;
use crate::text::Msg;

/// An explanation writes out the values of at most this many branches on one node.
const MOST_TERMS: usize = 10;

/// The branches of a picture. Edges and nodes go by their indices.
pub struct Branches<'a> {
    pub picture: &'a Hackenbush,
    pub values: GreenValues,
    tree: SpanningTree,
    /// For each node, the lowest that it is fused with.
    fused: Vec<usize>,
    /// For each node, the edges that stand on it once the cycles are fused.
    standing: Vec<Vec<usize>>,
}

impl<'a> Branches<'a> {
    pub fn of(picture: &'a Hackenbush) -> Self {
        let tree = SpanningTree::of(&picture.edges);
        let fused = tree.fused(&picture.edges);
        let mut branches = Self {
            picture,
            values: GreenValues::of(&picture.edges),
            standing: vec![Vec::new(); fused.len()],
            tree,
            fused,
        };
        for edge in 0..picture.edges.len() {
            let [foot, _] = branches.ends_of(edge);
            branches.standing[foot].push(edge);
        }
        branches
    }

    /// The nodes at the foot and the top of `edge` after fusion. For a loop they are the same.
    pub fn ends_of(&self, edge: usize) -> [usize; 2] {
        let [a, b] = self.tree.nodes_of(&self.picture.edges[edge]);
        [a.min(b), a.max(b)].map(|node| self.fused[node])
    }

    pub fn vertex_of(&self, node: usize) -> u32 {
        self.tree.nodes[node].vertex
    }

    pub fn node_of(&self, vertex: u32) -> Option<usize> {
        self.tree
            .nodes
            .iter()
            .position(|node| node.vertex == vertex)
    }

    pub fn standing_on(&self, node: usize) -> &[usize] {
        &self.standing[node]
    }

    /// The edge that joins `node` to the node below. `None` for the root.
    pub fn edge_under(&self, node: usize) -> Option<usize> {
        self.tree.nodes[node].edge
    }

    /// The nodes that fusion merges into a lower one.
    pub fn merged_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.fused.len()).filter(|&node| self.fused[node] != node)
    }

    pub fn edges_on_cycles(&self) -> Vec<usize> {
        let edges = 0..self.picture.edges.len();
        edges
            .filter(|&edge| self.values.is_on_cycle(edge))
            .collect()
    }

    /// The nodes above the ground at which branches meet, each after those that it carries.
    pub fn forks(&self) -> Vec<usize> {
        let tips_first = (ROOT + 1..self.standing.len()).rev();
        tips_first
            .filter(|&node| self.standing[node].len() > 1)
            .collect()
    }

    /// The edges after fusion, in their order, each with its foot as its first end.
    pub fn fused_edges(&self) -> Vec<Edge> {
        let fused = |edge: usize| Edge {
            ends: self.ends_of(edge).map(|node| self.vertex_of(node)),
            owner: None,
        };
        (0..self.picture.edges.len()).map(fused).collect()
    }

    /// The XOR of the values of the branches on `node`.
    pub fn carried_by(&self, node: usize) -> u64 {
        let edges = self.standing[node].iter();
        edges.fold(0, |sum, &edge| sum ^ self.values.of_edge(edge))
    }

    /// That XOR worked out, as in "1 ⊕ 2 = 3". With fewer than two terms it is just the result.
    pub fn equation_at(&self, node: usize) -> Msg {
        let total = Msg::Raw(self.carried_by(node).to_string());
        let edges = &self.standing[node];
        if edges.len() < 2 {
            return total;
        }
        let values = edges.iter().map(|&edge| self.values.of_edge(edge));
        Msg::between(" = ", [xor_of(values, MOST_TERMS), total])
    }

    /// What `equation_at` says of the branches that it shows.
    pub fn claims_at(&self, node: usize) -> impl Iterator<Item = Claim> {
        let shown = self.standing[node].iter().take(MOST_TERMS);
        shown.map(|&edge| self.worth_of(edge))
    }

    /// The claim that the branch of `edge`, set on the ground, has its value.
    pub fn worth_of(&self, edge: usize) -> Claim {
        Claim::Grundy {
            parts: vec![Part::new(self.branch_alone(edge))],
            value: self.values.of_edge(edge).into(),
        }
    }

    /// The branch keeps its own cycles, so that a test of the claim tests fusion too.
    fn branch_alone(&self, lowest: usize) -> Hackenbush {
        let [foot, top] = self.ends_of(lowest);
        let mut edges = vec![Edge {
            ends: [GROUND, GROUND],
            owner: None,
        }];
        let mut waiting = Vec::new();
        if foot != top {
            edges[0].ends[1] = self.vertex_of(top);
            waiting.push(top);
        }
        while let Some(node) = waiting.pop() {
            for &edge in &self.standing[node] {
                edges.push(self.picture.edges[edge]);
                let [_, above] = self.ends_of(edge);
                if above != node {
                    waiting.push(above);
                }
            }
        }
        self.picture.with_edges(edges)
    }

    /// "1-2", as the notation has it.
    pub fn name_of(&self, edge: usize) -> Msg {
        Msg::between("-", self.picture.edges[edge].ends)
    }
}
