//! Where the vertices of a Hackenbush drawing lie on its sheet.

use std::collections::{BTreeMap, BTreeSet};

use emath::{Rect, pos2};

use super::spanning::SpanningTree;
use super::{Edge, GROUND, Hackenbush};
use crate::games::common::drawing::{MOST_DRAWN, Places, VERTEX_MARGIN};

/// The level of the ground on the sheet.
pub const GROUND_Y: f32 = 5.5;
/// How far the sheet reaches below the level of the ground.
const GROUND_DEPTH: f32 = 0.4;
/// How far a vertex is above the one on which it stands.
const RISE: f32 = 1.25;
const COLUMN_WIDTH: f32 = 1.4;
const LEFT_MARGIN: f32 = 0.8;
/// The most edges of a stalk that are drawn.
const TALLEST_STALK: usize = 40;

/// Places each leaf in a column of its own, and each vertex under the middle of what it carries.
pub fn spread(edges: &[Edge]) -> Places {
    let nodes = SpanningTree::of(&edges[..edges.len().min(MOST_DRAWN)]).nodes;
    let above_ground = || nodes.iter().enumerate().skip(1);

    // In columns: the room that each node needs for itself and all that it carries.
    let mut widths = vec![0.0f32; nodes.len()];
    for (index, node) in above_ground().rev() {
        widths[index] = widths[index].max(1.0);
        widths[node.parent] += widths[index];
    }

    // For each node, the first of its columns that none of its children has taken yet.
    let mut next_columns = vec![0.0f32; nodes.len()];
    let mut places = BTreeMap::new();
    for (index, node) in above_ground() {
        let first_column = next_columns[node.parent];
        next_columns[index] = first_column;
        next_columns[node.parent] += widths[index];
        let x = LEFT_MARGIN + COLUMN_WIDTH * (first_column + widths[index] / 2.0);
        let y = GROUND_Y - RISE * node.depth as f32;
        places.insert(node.vertex, pos2(x, y));
    }
    places.into()
}

impl Hackenbush {
    /// The first edges: as many as the board shows.
    pub(super) fn drawn_edges(&self) -> &[Edge] {
        let most = if self.is_stalk() {
            TALLEST_STALK
        } else {
            MOST_DRAWN
        };
        &self.edges[..self.edges.len().min(most)]
    }

    /// The ends of the drawn edges, without the ground, in the order of their numbers.
    pub(super) fn drawn_vertices(&self) -> Vec<u32> {
        let ends = self.drawn_edges().iter().flat_map(|edge| edge.ends);
        let vertices: BTreeSet<u32> = ends.filter(|&vertex| vertex != GROUND).collect();
        vertices.into_iter().collect()
    }

    /// A picture's own places, or those of an upright stalk.
    pub(super) fn drawn_places(&self) -> Places {
        match &self.places {
            Some(places) => places.clone(),
            None => spread(self.drawn_edges()),
        }
    }

    /// The room around the vertices, down to the ground. Bare ground still gets a little.
    pub(super) fn sheet(&self) -> Rect {
        let sheet = self.drawn_places().sheet(self.drawn_vertices().into_iter());
        if sheet.is_positive() {
            ending_at_ground(sheet)
        } else {
            ending_at_ground(Rect::from_pos(pos2(1.5, GROUND_Y)).expand(VERTEX_MARGIN))
        }
    }

    /// The sheet with room to draw on. A stalk takes no strokes, and so needs no more room.
    pub(super) fn editing_sheet(&self) -> Rect {
        let Some(places) = &self.places else {
            return self.sheet();
        };
        ending_at_ground(places.editing_sheet(self.drawn_vertices().into_iter()))
    }
}

fn ending_at_ground(sheet: Rect) -> Rect {
    Rect::from_x_y_ranges(sheet.x_range(), sheet.top()..=GROUND_Y + GROUND_DEPTH)
}
