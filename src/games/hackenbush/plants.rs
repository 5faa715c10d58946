//! A picture as a sum of plants. Plants meet only at the ground, so a cut in one fells nothing of
//! another.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::spanning::{NodeSets, ROOT, SpanningTree};
use super::{Edge, GROUND, Hackenbush, edge_spots};
use crate::games::common::drawing::MOST_DRAWN;
use crate::rules::{Decomposable, Part, Region};

/// The indices of the edges of each plant. All the loops at the ground count as one plant.
fn plants(edges: &[Edge]) -> impl Iterator<Item = Vec<usize>> + use<> {
    let tree = SpanningTree::of(edges);
    let mut sets = NodeSets::new(tree.nodes.len());
    for edge in edges {
        let [a, b] = tree.nodes_of(edge);
        if a != ROOT && b != ROOT {
            sets.join(a, b);
        }
    }
    let mut by_lowest_node: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, edge) in edges.iter().enumerate() {
        // The later end is off the ground, if either is.
        let [a, b] = tree.nodes_of(edge);
        let lowest = sets.lowest(a.max(b));
        by_lowest_node.entry(lowest).or_default().push(index);
    }
    by_lowest_node.into_values()
}

impl Hackenbush {
    /// The plants where they stand, or none for a stalk or a picture that is drawn only in part.
    pub(super) fn plant_regions(&self) -> Vec<Region> {
        if self.is_stalk() || self.edges.len() > MOST_DRAWN {
            return Vec::new();
        }
        let mut regions = Vec::new();
        for plant in plants(&self.edges) {
            let edges = plant.iter().map(|&index| self.edges[index]).collect();
            regions.push(Region {
                part: Part::new(self.with_edges(edges)),
                spots: edge_spots(plant).collect(),
            });
        }
        regions
    }

    /// One plant, with its vertices numbered in the order in which its edges name them.
    fn renumbered(&self, plant: &[usize]) -> Self {
        let mut numbers = FxHashMap::from_iter([(GROUND, GROUND)]);
        let mut edges = Vec::with_capacity(plant.len());
        for &index in plant {
            let mut edge = self.edges[index];
            for end in &mut edge.ends {
                let unused = numbers.len() as u32;
                *end = *numbers.entry(*end).or_insert(unused);
            }
            edges.push(edge);
        }
        self.with_edges(edges)
    }
}

impl Decomposable for Hackenbush {
    /// The plants, with their vertices numbered afresh so that the search sees like ones as equal.
    fn pieces(&self) -> Option<Vec<Part>> {
        if self.is_stalk() {
            return self.edges.is_empty().then(Vec::new);
        }
        let pieces = plants(&self.edges).map(|plant| Part::new(self.renumbered(&plant)));
        Some(pieces.collect())
    }
}
