//! A spanning tree of a drawing, grown from the ground, and its bridges.

use rustc_hash::FxHashMap;

use super::{Edge, GROUND};

pub struct Node {
    pub vertex: u32,
    /// The node below it, and the edge between them. The ground has itself and no edge.
    pub parent: usize,
    pub edge: Option<usize>,
    pub depth: u32,
}

/// Each node comes after its parent.
pub struct Forest {
    pub nodes: Vec<Node>,
    numbers: FxHashMap<u32, usize>,
}

impl Forest {
    pub fn of(edges: &[Edge]) -> Self {
        let mut ends: Vec<_> = edges
            .iter()
            .enumerate()
            .flat_map(|(index, edge)| [0, 1].map(|end| (edge.ends[end], index, edge.ends[1 - end])))
            .collect();
        ends.sort_unstable();
        let mut forest = Self {
            nodes: vec![Node {
                vertex: GROUND,
                parent: 0,
                edge: None,
                depth: 0,
            }],
            numbers: [(GROUND, 0)].into_iter().collect(),
        };
        let mut parent = 0;
        while let Some(&Node { vertex, depth, .. }) = forest.nodes.get(parent) {
            for &(_, edge, next) in ends[ends.partition_point(|end| end.0 < vertex)..]
                .iter()
                .take_while(|end| end.0 == vertex)
            {
                forest.numbers.entry(next).or_insert_with(|| {
                    forest.nodes.push(Node {
                        vertex: next,
                        parent,
                        edge: Some(edge),
                        depth: depth + 1,
                    });
                    forest.nodes.len() - 1
                });
            }
            parent += 1;
        }
        forest
    }

    pub fn holds(&self, vertex: u32) -> bool {
        self.numbers.contains_key(&vertex)
    }

    pub fn node_of(&self, vertex: u32) -> usize {
        self.numbers.get(&vertex).copied().unwrap_or(0)
    }

    /// The edges that are not in the tree. Each closes a cycle.
    pub fn chords<'a>(&'a self, edges: &'a [Edge]) -> impl Iterator<Item = [usize; 2]> {
        let ends = edges
            .iter()
            .map(|edge| edge.ends.map(|end| self.node_of(end)))
            .enumerate();
        ends.filter(|(index, ends)| ends.iter().all(|&end| self.nodes[end].edge != Some(*index)))
            .map(|(_, ends)| ends)
    }

    /// For each node, the lowest node that it is fused with when every cycle is drawn to a point.
    pub fn fused(&self, edges: &[Edge]) -> Vec<usize> {
        let mut links: Vec<_> = (0..self.nodes.len()).collect();
        for mut ends in self.chords(edges) {
            loop {
                ends = ends.map(|end| lowest(&mut links, end));
                let higher = ends[0].max(ends[1]);
                if ends[0] == ends[1] {
                    break;
                }
                links[higher] = self.nodes[higher].parent;
            }
        }
        (0..links.len())
            .map(|node| lowest(&mut links, node))
            .collect()
    }
}

/// The node that stands for all those linked to `node`.
fn lowest(links: &mut [usize], mut node: usize) -> usize {
    while links[node] != node {
        links[node] = links[links[node]];
        node = links[node];
    }
    node
}

/// The edges of each plant. Plants meet only at the ground.
pub fn plants(edges: &[Edge]) -> impl Iterator<Item = Vec<usize>> + use<> {
    let forest = Forest::of(edges);
    let nodes = || {
        edges
            .iter()
            .map(|edge| edge.ends.map(|end| forest.node_of(end)))
    };
    let (mut links, mut plants) = (
        Vec::from_iter(0..forest.nodes.len()),
        std::collections::BTreeMap::<_, Vec<_>>::new(),
    );
    for ends in nodes().filter(|ends| !ends.contains(&0)) {
        let [a, b] = ends.map(|end| lowest(&mut links, end));
        links[a.max(b)] = a.min(b);
    }
    for (index, [a, b]) in nodes().enumerate() {
        plants
            .entry(lowest(&mut links, a.max(b)))
            .or_default()
            .push(index);
    }
    plants.into_values()
}
