//! Editing a Hackenbush drawing by clicks and strokes.

use emath::Pos2;

use super::layout::GROUND_Y;
use super::{Edge, GROUND, Hackenbush};
use crate::games::common::drawing::Places;
use crate::math::Player;
use crate::rules::{Part, Sketchable};

/// A stroke touches the ground if it starts or ends less than this above it.
const GROUND_TOUCH_DISTANCE: f32 = 0.4;
/// How far outside the sheet a new vertex can be put.
const MOST_OVERHANG: f32 = 1.0;

impl Hackenbush {
    /// Turns an edge from green to blue to red. After red, a picture's edge is removed, and a
    /// stalk's is green again. `None` if there is no such edge.
    pub(super) fn with_colour_cycled(&self, index: usize) -> Option<Self> {
        let owner = match self.edges.get(index)?.owner {
            None => Some(Player::Left),
            Some(Player::Left) => Some(Player::Right),
            Some(Player::Right) if self.is_stalk() => None,
            Some(Player::Right) => return Some(self.after_cut(index)),
        };
        let mut edited = self.clone();
        edited.edges[index].owner = owner;
        Some(edited)
    }

    /// The stalk with another edge on top.
    pub(super) fn lengthened(&self) -> Self {
        let top = Edge::of_stalk(self.edges.len(), self.owner_of_new_edge());
        let mut edited = self.clone();
        edited.edges.push(top);
        edited
    }

    /// The stalk without its top edge. `None` if it has none.
    pub(super) fn shortened(&self) -> Option<Self> {
        let mut edited = self.clone();
        edited.edges.pop()?;
        Some(edited)
    }

    /// A new edge has the colour of the last one, or else is green.
    fn owner_of_new_edge(&self) -> Option<Player> {
        self.edges.last().and_then(|edge| edge.owner)
    }

    fn with_new_edge(&self, ends: [u32; 2], places: Places) -> Part {
        let owner = self.owner_of_new_edge();
        Part::new(Self {
            edges: [&self.edges[..], &[Edge { ends, owner }]].concat(),
            places: Some(places),
        })
    }

    /// The picture with an edge from `vertex` to a new vertex, which takes the first free number.
    fn with_new_vertex(&self, vertex: u32, at: Pos2, places: &Places) -> Option<Part> {
        let is_used = |number: &u32| self.edges.iter().any(|edge| edge.ends.contains(number));
        let new_vertex = (1..).find(|number| !is_used(number))?;
        Some(self.with_new_edge([vertex, new_vertex], places.with(new_vertex, at)))
    }

    /// The vertex that a stroke at `point` touches, which may be the ground.
    fn vertex_at(&self, point: Pos2, places: &Places) -> Option<u32> {
        let vertex = places.near(point, self.drawn_vertices().into_iter());
        if vertex.is_none() && point.y > GROUND_Y - GROUND_TOUCH_DISTANCE {
            return Some(GROUND);
        }
        vertex
    }
}

impl Sketchable for Hackenbush {
    fn sketch(&self, from: Pos2, to: Pos2) -> Option<Part> {
        let places = self.places.as_ref()?;
        let sheet = self.editing_sheet();
        let start = from + sheet.min.to_vec2();
        let end = to + sheet.min.to_vec2();
        let reach = sheet.expand(MOST_OVERHANG);
        match (self.vertex_at(start, places), self.vertex_at(end, places)) {
            (Some(GROUND), Some(GROUND)) | (None, None) => None,
            (Some(a), Some(b)) => Some(self.with_new_edge([a, b], places.clone())),
            (Some(vertex), None) => self.with_new_vertex(vertex, reach.clamp(end), places),
            (None, Some(vertex)) => self.with_new_vertex(vertex, reach.clamp(start), places),
        }
    }

    fn layout(&self) -> Vec<(f32, f32)> {
        let Some(places) = &self.places else {
            return Vec::new();
        };
        let vertices = self.drawn_vertices().into_iter();
        vertices.map(|vertex| places.of(vertex).into()).collect()
    }

    fn with_layout(&self, places: &[(f32, f32)]) -> Option<Part> {
        if self.is_stalk() {
            return None;
        }
        let places = Places::restored(&self.drawn_vertices(), places)?;
        Some(Part::new(Self {
            edges: self.edges.clone(),
            places: Some(places),
        }))
    }
}
