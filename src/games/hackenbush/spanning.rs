//! A spanning tree of a drawing, grown from the ground, and the cycles that it reveals.
//!
//! Vertices have whatever numbers were typed. The tree numbers them afresh, with no gaps, and calls
//! them nodes.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Edge, GROUND};

/// The node of the ground.
pub const ROOT: usize = 0;

/// A vertex's place in a spanning tree.
pub struct SpanningNode {
    pub vertex: u32,
    /// The node below it. The root is its own parent.
    pub parent: usize,
    /// The index of the edge to its parent. `None` for the root.
    pub edge: Option<usize>,
    /// How many edges of the tree lie between it and the ground.
    pub depth: u32,
}

/// A breadth-first tree of all the vertices that are joined to the ground.
pub struct SpanningTree {
    /// Each node comes after its parent.
    pub nodes: Vec<SpanningNode>,
    node_of_vertex: FxHashMap<u32, usize>,
}

/// An edge as seen from one of its ends. Sorting brings together those at one vertex.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HalfEdge {
    from: u32,
    edge: usize,
    to: u32,
}

fn sorted_half_edges(edges: &[Edge]) -> Vec<HalfEdge> {
    let mut halves = Vec::with_capacity(2 * edges.len());
    for (edge, &Edge { ends: [a, b], .. }) in edges.iter().enumerate() {
        for (from, to) in [(a, b), (b, a)] {
            halves.push(HalfEdge { from, edge, to });
        }
    }
    halves.sort_unstable();
    halves
}

impl SpanningTree {
    pub fn of(edges: &[Edge]) -> Self {
        let halves = sorted_half_edges(edges);
        let mut nodes = vec![SpanningNode {
            vertex: GROUND,
            parent: ROOT,
            edge: None,
            depth: 0,
        }];
        let mut node_of_vertex = FxHashMap::from_iter([(GROUND, ROOT)]);

        // The list of nodes is also the queue of the search.
        let mut parent = ROOT;
        while let Some(&SpanningNode { vertex, depth, .. }) = nodes.get(parent) {
            let first = halves.partition_point(|half| half.from < vertex);
            for half in halves[first..]
                .iter()
                .take_while(|half| half.from == vertex)
            {
                if let Entry::Vacant(unreached) = node_of_vertex.entry(half.to) {
                    unreached.insert(nodes.len());
                    nodes.push(SpanningNode {
                        vertex: half.to,
                        parent,
                        edge: Some(half.edge),
                        depth: depth + 1,
                    });
                }
            }
            parent += 1;
        }
        Self {
            nodes,
            node_of_vertex,
        }
    }

    /// Whether `vertex` is joined to the ground.
    pub fn reaches(&self, vertex: u32) -> bool {
        self.node_of_vertex.contains_key(&vertex)
    }

    /// The nodes at the ends of `edge`. An end that the tree does not reach counts as the root.
    pub fn nodes_of(&self, edge: &Edge) -> [usize; 2] {
        edge.ends
            .map(|vertex| self.node_of_vertex.get(&vertex).copied().unwrap_or(ROOT))
    }

    /// The nodes at the ends of each edge that is not in the tree. Each such edge closes a cycle.
    pub fn chords<'a>(&'a self, edges: &'a [Edge]) -> impl Iterator<Item = [usize; 2]> {
        edges.iter().enumerate().filter_map(|(index, edge)| {
            let ends = self.nodes_of(edge);
            let is_in_tree = ends.iter().any(|&end| self.nodes[end].edge == Some(index));
            if is_in_tree { None } else { Some(ends) }
        })
    }

    /// For each node, the lowest node that it is fused with when every cycle is drawn to a point.
    ///
    /// A chord's cycle is the chord and the tree's path between its ends. Each fused set is a
    /// connected piece of the tree. While the ends lie in different sets, the set whose lowest node
    /// comes later cannot be under the other, so the path leaves it by that node's edge to its
    /// parent. Every edge of a cycle is on the cycle of some chord, so none is missed.
    pub fn fused(&self, edges: &[Edge]) -> Vec<usize> {
        let mut sets = NodeSets::new(self.nodes.len());
        for [mut a, mut b] in self.chords(edges) {
            loop {
                a = sets.lowest(a);
                b = sets.lowest(b);
                if a == b {
                    break;
                }
                let later = a.max(b);
                sets.attach(later, self.nodes[later].parent);
            }
        }
        (0..self.nodes.len())
            .map(|node| sets.lowest(node))
            .collect()
    }
}

/// Disjoint sets of nodes, each known by its lowest node: the one that comes first in the tree.
pub struct NodeSets {
    /// For each node, an earlier one in its set, or itself if there is none.
    links: Vec<usize>,
}

impl NodeSets {
    /// Each of `count` nodes in a set of its own.
    pub fn new(count: usize) -> Self {
        Self {
            links: (0..count).collect(),
        }
    }

    /// The lowest node in the set of `node`. It halves the path there, to speed up later calls.
    pub fn lowest(&mut self, mut node: usize) -> usize {
        while self.links[node] != node {
            self.links[node] = self.links[self.links[node]];
            node = self.links[node];
        }
        node
    }

    /// Unites the sets of `a` and `b`.
    pub fn join(&mut self, a: usize, b: usize) {
        let a = self.lowest(a);
        let b = self.lowest(b);
        self.attach(a.max(b), a.min(b));
    }

    /// Adds the set whose lowest node is `lowest` to that of the node `earlier`.
    fn attach(&mut self, lowest: usize, earlier: usize) {
        self.links[lowest] = earlier;
    }
}
