//! The colon and fusion principles.

use num_bigint::BigUint;

use super::forest::{Forest, plants};
use super::{Edge, GROUND, Hackenbush};
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::games::common::drawing::MOST_DRAWN;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::rules::{Decomposable, ImpartialTheory, Part, PartizanTheory, Region, Rules};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// A green drawing's value, and for each edge that is on no cycle, the value of it with all that it carries.
pub fn green_values(edges: &[Edge]) -> (u64, Vec<Option<u64>>) {
    let forest = Forest::of(edges);
    let (fused, mut carried, mut worth) = (
        forest.fused(edges),
        vec![0; forest.nodes.len()],
        vec![None; edges.len()],
    );
    forest.chords(edges).for_each(|[end, _]| carried[end] ^= 1);
    for (index, node) in forest.nodes.iter().enumerate().rev() {
        let Some(edge) = node.edge else { continue };
        worth[edge] = (fused[index] == index).then_some(carried[index] + 1);
        carried[node.parent] ^= worth[edge].unwrap_or(carried[index] ^ 1);
    }
    (carried[0], worth)
}

fn spots(edges: impl Iterator<Item = usize>) -> impl Iterator<Item = Spot> {
    edges
        .take_while(|&edge| edge < MOST_DRAWN)
        .map(|edge| Spot::Edge(edge as u32))
}

impl Hackenbush {
    fn explain_green(&self, value: &BigUint) -> Reason {
        if self.is_heap() {
            return Reason::at(msg!("hackenbush-stalk", value), [Spot::Whole]);
        }
        let (forest, worth) = (Forest::of(&self.edges), green_values(&self.edges).1);
        let fused = forest.fused(&self.edges);
        // What stands on each fused vertex: a loop counts 1.
        let mut standing = vec![Vec::new(); fused.len()];
        for (index, edge) in self.edges.iter().enumerate() {
            standing[fused[forest
                .node_of(edge.ends[0])
                .min(forest.node_of(edge.ends[1]))]]
            .push(index);
        }
        let terms = |edges: &[usize]| {
            let shown = edges
                .iter()
                .take(10)
                .map(|&edge| worth[edge].unwrap_or(1).to_string());
            Msg::between(
                " ⊕ ",
                shown.chain((edges.len() > 10).then(|| "…".to_owned())),
            )
        };
        let on_cycles: Vec<_> = (0..worth.len())
            .filter(|&edge| worth[edge].is_none())
            .collect();
        let mut steps: Vec<_> = (!on_cycles.is_empty())
            .then(|| {
                Reason::at(
                    msg!("hackenbush-fusion", n = on_cycles.len()),
                    spots(on_cycles.into_iter()),
                )
            })
            .into_iter()
            .collect();
        steps.push(Reason::at(msg!("hackenbush-colon"), [Spot::Whole]));
        let forks = (1..fused.len())
            .rev()
            .filter(|&node| standing[node].len() > 1)
            .filter_map(|node| {
                let edge = forest.nodes[node].edge?;
                let text = msg!(
                    "hackenbush-fork",
                    terms = terms(&standing[node]),
                    above = worth[edge]? - 1,
                    worth = worth[edge]?
                );
                Some(Reason::at(
                    text,
                    spots([edge].into_iter().chain(standing[node].iter().copied())),
                ))
            });
        steps.extend(forks.take(6));
        let total = if standing[0].len() > 1 {
            msg!("hackenbush-ground", terms = terms(&standing[0]), value)
        } else {
            msg!("hackenbush-trunk", value)
        };
        Reason::at(total, spots(standing[0].iter().copied())).with_details(steps)
    }
}

impl ImpartialTheory for Hackenbush {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let value = || {
            if self.is_heap() {
                self.edges.len() as u64
            } else {
                green_values(&self.edges).0
            }
        };
        self.is_impartial().then(|| {
            budget
                .spend(self.edges.len() as u64 / 8)
                .map(|()| value().into())
        })
    }

    fn options_with_grundy(
        &self,
        value: &BigUint,
        visitor: &mut crate::rules::Visitor,
    ) -> Option<crate::work::Flow> {
        let length = usize::try_from(value)
            .ok()
            .filter(|&length| length < self.edges.len());
        self.is_heap()
            .then(|| length.map_or(Ok(()), |length| visitor.leave(self.cut(length))))
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        (self.is_impartial() && !self.edges.is_empty()).then(|| self.explain_green(value))
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-hackenbush"))
    }
}

impl PartizanTheory for Hackenbush {
    fn negative(&self) -> Part {
        let edges = self
            .edges
            .iter()
            .map(|&edge| Edge {
                owner: edge.owner.map(Player::opponent),
                ..edge
            })
            .collect();
        Part::new(Self {
            edges,
            places: self.places.clone(),
        })
    }

    fn longest_play(&self) -> Option<u32> {
        u32::try_from(self.edges.len()).ok()
    }

    fn canonical(&self, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        self.tree_value(values)
    }

    fn explain_canonical(&self, value: &Msg) -> Option<Reason> {
        self.explain_stalk(value)
    }

    fn regions(&self) -> Vec<Region> {
        let region = |plant: Vec<usize>| Region {
            part: Part::new(Self {
                edges: plant.iter().map(|&edge| self.edges[edge]).collect(),
                places: self.places.clone(),
            }),
            spots: spots(plant.into_iter()).collect(),
        };
        if self.is_heap() || self.edges.len() > MOST_DRAWN {
            Vec::new()
        } else {
            plants(&self.edges).map(region).collect()
        }
    }
}

impl Decomposable for Hackenbush {
    /// The plants, with their vertices numbered afresh.
    fn pieces(&self) -> Option<Vec<Part>> {
        if self.is_heap() {
            return self.edges.is_empty().then(Vec::new);
        }
        let renumbered = |plant: Vec<usize>| {
            let mut numbers = rustc_hash::FxHashMap::from_iter([(GROUND, GROUND)]);
            let mut number = |end| {
                let next = numbers.len() as u32;
                *numbers.entry(end).or_insert(next)
            };
            let edges = plant
                .into_iter()
                .map(|edge| self.edges[edge])
                .map(|edge| Edge {
                    ends: edge.ends.map(&mut number),
                    ..edge
                });
            Part::new(Self {
                edges: edges.collect(),
                places: self.places.clone(),
            })
        };
        Some(plants(&self.edges).map(renumbered).collect())
    }
}
