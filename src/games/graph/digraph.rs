//! A directed graph with named vertices, and all that is known of one token on it.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::games::common::drawing::MOST_DRAWN;
use crate::math::grundy_values;

/// An arrow, by the numbers of its vertices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub from: u32,
    pub to: u32,
}

impl Arrow {
    pub fn is_loop(self) -> bool {
        self.from == self.to
    }
}

/// One entry of the list that describes a graph, by the names of its vertices.
#[derive(Clone, Copy)]
pub enum GraphItem<'a> {
    Arrow { from: &'a str, to: &'a str },
    Vertex(&'a str),
}

impl GraphItem<'_> {
    pub fn mentions(self, name: &str) -> bool {
        match self {
            Self::Arrow { from, to } => from == name || to == name,
            Self::Vertex(vertex) => vertex == name,
        }
    }
}

/// A directed graph in which no arrow is repeated. Two are equal if their notations are.
///
/// Its vertices are numbered from 0, in the order in which `head` first names them.
#[derive(Debug, Default)]
pub struct Digraph {
    /// The graph in the notation, such as `graph(a>b c)`.
    pub head: String,
    /// The hash of `head`, so that a search need not go through that again and again.
    fingerprint: u64,
    /// The name of each vertex.
    pub names: Vec<String>,
    numbers: FxHashMap<String, u32>,
    /// In the order of `head`. An index into this list is that of a `Spot::Edge`.
    pub arrows: Vec<Arrow>,
    /// For each vertex, those to which its arrows lead.
    pub options: Vec<Vec<u32>>,
    /// The Grundy value of a token on each vertex. `None` if there is a cycle.
    pub grundy: Option<Vec<u64>>,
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

impl Digraph {
    pub fn new(items: &[GraphItem]) -> Self {
        let mut builder = DigraphBuilder::new(items);
        for &item in items {
            builder.add(item);
        }
        builder.finish()
    }

    pub fn name(&self, vertex: u32) -> &str {
        &self.names[vertex as usize]
    }

    pub fn vertex_named(&self, name: &str) -> Option<u32> {
        self.numbers.get(name).copied()
    }

    pub fn arrows_from(&self, from: u32) -> impl Iterator<Item = Arrow> {
        let targets = &self.options[from as usize];
        targets.iter().map(move |&to| Arrow { from, to })
    }

    /// `arrow` by the names of its vertices. It need not be in the graph.
    pub fn item_for(&self, arrow: Arrow) -> GraphItem<'_> {
        GraphItem::Arrow {
            from: self.name(arrow.from),
            to: self.name(arrow.to),
        }
    }

    /// Every arrow in its order, then every vertex.
    pub fn items(&self) -> Vec<GraphItem<'_>> {
        let arrows = self.arrows.iter().map(|&arrow| self.item_for(arrow));
        let vertices = self.names.iter().map(|name| GraphItem::Vertex(name));
        arrows.chain(vertices).collect()
    }

    /// The vertices that the board shows.
    pub fn drawn_vertices(&self) -> Range<u32> {
        0..self.names.len().min(MOST_DRAWN) as u32
    }

    /// The number of the vertex called `name`, which is added if it is new.
    fn find_or_add_vertex(&mut self, name: &str) -> u32 {
        if let Some(vertex) = self.vertex_named(name) {
            return vertex;
        }
        let vertex = self.names.len() as u32;
        self.numbers.insert(name.to_owned(), vertex);
        self.names.push(name.to_owned());
        self.options.push(Vec::new());
        vertex
    }
}

/// Makes a graph an item at a time, so that a long list can be given up halfway.
pub struct DigraphBuilder<'a> {
    /// Until it is finished, its `head` holds only the items, each after a space.
    graph: Digraph,
    /// The vertices that are on no arrow, and have yet to be added.
    lone_vertices: FxHashSet<&'a str>,
    added_arrows: FxHashSet<Arrow>,
}

impl<'a> DigraphBuilder<'a> {
    /// `items` are all those that will be added.
    pub fn new(items: &[GraphItem<'a>]) -> Self {
        let mut lone_vertices = FxHashSet::default();
        for &item in items {
            if let GraphItem::Vertex(name) = item {
                lone_vertices.insert(name);
            }
        }
        for &item in items {
            if let GraphItem::Arrow { from, to } = item {
                lone_vertices.remove(from);
                lone_vertices.remove(to);
            }
        }
        Self {
            graph: Digraph::default(),
            lone_vertices,
            added_arrows: FxHashSet::default(),
        }
    }

    /// Adds `item`, unless other items make it needless. Returns how many vertices are new.
    pub fn add(&mut self, item: GraphItem) -> usize {
        let count_before = self.graph.names.len();
        match item {
            GraphItem::Arrow { from, to } => self.add_arrow(from, to),
            GraphItem::Vertex(name) => self.add_lone_vertex(name),
        }
        self.graph.names.len() - count_before
    }

    fn add_arrow(&mut self, from: &str, to: &str) {
        let arrow = Arrow {
            from: self.graph.find_or_add_vertex(from),
            to: self.graph.find_or_add_vertex(to),
        };
        if self.added_arrows.insert(arrow) {
            self.graph.head.extend([" ", from, ">", to]);
            self.graph.arrows.push(arrow);
            self.graph.options[arrow.from as usize].push(arrow.to);
        }
    }

    fn add_lone_vertex(&mut self, name: &str) {
        if self.lone_vertices.remove(name) {
            self.graph.find_or_add_vertex(name);
            self.graph.head.extend([" ", name]);
        }
    }

    pub fn finish(self) -> Digraph {
        let head = format!("graph({})", self.graph.head.trim_start());
        let fingerprint = FxBuildHasher.hash_one(&head);
        Digraph {
            head,
            fingerprint,
            grundy: grundy_values(&self.graph.options),
            ..self.graph
        }
    }
}
