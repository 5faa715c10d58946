//! Editing a graph by clicks and strokes.

use std::collections::BTreeMap;
use std::sync::Arc;

use emath::Pos2;

use super::Graph;
use super::digraph::{Arrow, Digraph, GraphItem};
use crate::games::common::drawing::Places;
use crate::rules::{Part, Sketchable};

/// A click on a vertex with this many tokens takes them away, rather than adding another.
const MOST_TOKENS_BY_CLICKS: usize = 2;

impl Graph {
    /// The graph of `items`, with the tokens and places that its vertices have here. A new vertex
    /// goes to `new_place`. `None` if there is no vertex.
    fn rebuilt(&self, items: &[GraphItem], new_place: Pos2) -> Option<Part> {
        let digraph = Digraph::new(items);
        if digraph.names.is_empty() {
            return None;
        }

        let names = self.tokens.iter().map(|&vertex| self.digraph.name(vertex));
        let mut tokens: Vec<u32> = names
            .filter_map(|name| digraph.vertex_named(name))
            .collect();
        if tokens.is_empty() {
            tokens.push(0);
        }

        let mut places = BTreeMap::new();
        for (vertex, name) in (0u32..).zip(&digraph.names) {
            let place = match self.digraph.vertex_named(name) {
                Some(old_vertex) => self.places.of(old_vertex),
                None => new_place,
            };
            places.insert(vertex, place);
        }
        Some(Part::new(Self {
            digraph: Arc::new(digraph),
            tokens,
            places: places.into(),
        }))
    }

    /// Removes `arrow` if the graph has it, and adds it if not.
    pub(super) fn with_arrow_toggled(&self, arrow: Arrow) -> Option<Part> {
        let mut items = self.digraph.items();
        if let Some(index) = self.digraph.arrows.iter().position(|&old| old == arrow) {
            items.remove(index);
        } else {
            items.push(self.digraph.item_for(arrow));
        }
        self.rebuilt(&items, Pos2::ZERO)
    }

    /// Adds a token to `vertex`, or clears a full vertex. The graph's last token stays.
    pub(super) fn with_tokens_cycled(&self, vertex: u32) -> Part {
        let mut tokens = self.tokens.clone();
        tokens.retain(|&other| other != vertex);
        let old_count = self.tokens.len() - tokens.len();
        if old_count < MOST_TOKENS_BY_CLICKS {
            tokens.extend(vec![vertex; old_count + 1]);
        } else if tokens.is_empty() {
            tokens.push(vertex);
        }
        Part::new(self.with_tokens(tokens))
    }

    /// Adds a vertex with the first free name of a, b, …, z, v1, v2, ….
    fn with_new_vertex(&self, at: Pos2) -> Option<Part> {
        let letters = ('a'..='z').map(String::from);
        let mut names = letters.chain((1..).map(|n| format!("v{n}")));
        let name = names.find(|name| self.digraph.vertex_named(name).is_none())?;
        let mut items = self.digraph.items();
        items.push(GraphItem::Vertex(&name));
        self.rebuilt(&items, at)
    }

    fn without_vertex(&self, vertex: u32) -> Option<Part> {
        let name = self.digraph.name(vertex);
        let mut items = self.digraph.items();
        items.retain(|item| !item.mentions(name));
        self.rebuilt(&items, Pos2::ZERO)
    }

    fn with_places(&self, places: Places) -> Part {
        Part::new(Self {
            places,
            ..self.clone()
        })
    }
}

impl Sketchable for Graph {
    fn sketch(&self, from: Pos2, to: Pos2) -> Option<Part> {
        let sheet = self.places.editing_sheet(self.digraph.drawn_vertices());
        let start = from + sheet.min.to_vec2();
        let end = to + sheet.min.to_vec2();
        let ends_on_sheet = sheet.contains(end);
        let vertex_at = |point| self.places.near(point, self.digraph.drawn_vertices());
        match (vertex_at(start), vertex_at(end)) {
            (Some(from), Some(to)) if from != to => self.with_arrow_toggled(Arrow { from, to }),
            (Some(vertex), _) if ends_on_sheet => {
                Some(self.with_places(self.places.with(vertex, end)))
            }
            (Some(vertex), _) => self.without_vertex(vertex),
            (None, None) if ends_on_sheet => self.with_new_vertex(end),
            (None, _) => None,
        }
    }

    fn layout(&self) -> Vec<(f32, f32)> {
        let vertices = self.digraph.drawn_vertices();
        vertices
            .map(|vertex| self.places.of(vertex).into())
            .collect()
    }

    fn with_layout(&self, places: &[(f32, f32)]) -> Option<Part> {
        let vertices: Vec<u32> = self.digraph.drawn_vertices().collect();
        Some(self.with_places(Places::restored(&vertices, places)?))
    }
}
