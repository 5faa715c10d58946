//! A directed graph with named vertices, and all that is known of one token on it.

use std::hash::{BuildHasher, Hash, Hasher};

use emath::pos2;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::figure::network;
use crate::games::common::drawing::{MOST_DRAWN, Places};
use crate::math::grundy_values;

/// An arrow, or a vertex on its own.
pub type Item = (String, Option<String>);

#[derive(Debug, Default)]
pub struct Digraph {
    pub head: String,
    fingerprint: u64,
    /// In the order in which `head` first names them.
    pub names: Vec<String>,
    pub numbers: FxHashMap<String, u32>,
    pub arrows: Vec<(u32, u32)>,
    pub options: Vec<Vec<u32>>,
    /// `None` if there is a cycle.
    pub values: Option<Vec<u64>>,
}

impl PartialEq for Digraph {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.head == other.head
    }
}

impl Eq for Digraph {}

impl Hash for Digraph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint);
    }
}

/// Makes a graph an item at a time, so that a long list can be given up halfway.
pub struct Builder<'a> {
    graph: Digraph,
    /// The vertices that are listed on their own, and on no arrow.
    lone: FxHashSet<&'a str>,
    seen: FxHashSet<(u32, u32)>,
}

impl<'a> Builder<'a> {
    /// `items` are all those that will be added.
    pub fn new(items: &[(&'a str, Option<&'a str>)]) -> Self {
        let mut lone: FxHashSet<_> = items
            .iter()
            .filter(|(_, to)| to.is_none())
            .map(|&(name, _)| name)
            .collect();
        for name in items
            .iter()
            .filter_map(|&(from, to)| Some([from, to?]))
            .flatten()
        {
            lone.remove(name);
        }
        Self {
            graph: Digraph::default(),
            lone,
            seen: FxHashSet::default(),
        }
    }

    /// Returns how many vertices are new.
    pub fn add(&mut self, (from, to): (&str, Option<&str>)) -> usize {
        let graph = &mut self.graph;
        let known = graph.names.len();
        if let Some(to) = to {
            let (source, target) = (graph.number(from), graph.number(to));
            if self.seen.insert((source, target)) {
                graph.head.extend([" ", from, ">", to]);
                graph.arrows.push((source, target));
                graph.options[source as usize].push(target);
            }
        } else if self.lone.remove(from) {
            graph.number(from);
            graph.head.extend([" ", from]);
        }
        graph.names.len() - known
    }

    pub fn finish(self) -> Digraph {
        let head = format!("graph({})", self.graph.head.trim_start());
        let fingerprint = rustc_hash::FxBuildHasher.hash_one(&head);
        Digraph {
            head,
            fingerprint,
            values: grundy_values(&self.graph.options),
            ..self.graph
        }
    }
}

impl Digraph {
    pub fn new(items: &[Item]) -> Self {
        let items: Vec<_> = items
            .iter()
            .map(|(from, to)| (from.as_str(), to.as_deref()))
            .collect();
        let mut builder = Builder::new(&items);
        for &item in &items {
            builder.add(item);
        }
        builder.finish()
    }

    fn number(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        let number = self.names.len() as u32;
        self.numbers.insert(name.to_owned(), number);
        self.names.push(name.to_owned());
        self.options.push(Vec::new());
        number
    }

    /// Every arrow, then every vertex.
    pub fn items(&self) -> Vec<Item> {
        let name = |vertex: u32| self.names[vertex as usize].clone();
        self.arrows
            .iter()
            .map(|&(from, to)| (name(from), Some(name(to))))
            .chain(self.names.iter().map(|name| (name.clone(), None)))
            .collect()
    }

    pub fn drawn(&self) -> std::ops::Range<u32> {
        0..self.names.len().min(MOST_DRAWN) as u32
    }

    pub fn places(&self) -> Places {
        let shown = self.drawn();
        let options: Vec<Vec<u32>> = shown
            .clone()
            .map(|from| {
                self.options[from as usize]
                    .iter()
                    .copied()
                    .filter(|to| shown.contains(to))
                    .collect()
            })
            .collect();
        let arrows: Vec<_> = options
            .iter()
            .enumerate()
            .flat_map(|(from, targets)| targets.iter().map(move |&to| (from, to as usize)))
            .collect();
        let places = network::places_in_layers(&network::layers(&options), &arrows);
        // A thin graph zigzags, so that an arrow that skips a layer misses the vertex there.
        let tallest = places.iter().map(|place| place.y).fold(0.0, f32::max);
        let sway = |layer: f32| {
            if tallest < 0.25 && arrows.len() >= places.len() {
                1.5 * (layer % 2.0)
            } else {
                0.0
            }
        };
        let pitch = if tallest < 0.25 { 1.6 } else { 2.0 };
        shown
            .zip(&places)
            .map(|(vertex, place)| {
                (
                    vertex,
                    pos2(
                        1.0 + pitch * place.x,
                        1.5 + 1.9 * (place.y + tallest) + sway(place.x),
                    ),
                )
            })
            .collect()
    }
}
