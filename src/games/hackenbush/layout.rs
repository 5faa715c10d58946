//! Where the vertices and edges of a Hackenbush drawing lie on its sheet.

use std::collections::{BTreeMap, BTreeSet};

use emath::{Pos2, Rect, pos2};

use super::spanning::SpanningTree;
use super::{Edge, GROUND, Hackenbush};
use crate::figure::network;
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
/// An edge bends round only this many of the vertices, since each is tried against every edge.
const MOST_VERTICES_AVOIDED: usize = 60;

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

    /// The line of the edge at `index`. Parallel edges fan out, and parallel loops grow.
    pub(super) fn edge_line(&self, index: usize, places: &Places) -> Vec<Pos2> {
        let edge = self.edges[index];
        let count_parallel = |among: &[Edge]| {
            let parallel = among.iter().filter(|other| other.is_parallel_to(edge));
            parallel.count() as f32
        };
        let rank = count_parallel(&self.edges[..index]);
        let count = count_parallel(self.drawn_edges());
        let from_middle = rank - (count - 1.0) / 2.0;

        // The ground has the smallest number, so it is `first` if it is an end at all.
        let first = edge.ends[0].min(edge.ends[1]);
        let second = edge.ends[0].max(edge.ends[1]);
        let from = places.of(first);
        let to = places.of(second);
        if first == second {
            let at = if first == GROUND {
                pos2(0.6, GROUND_Y)
            } else {
                to
            };
            network::curve(at, at, 0.4 * rank)
        } else if first == GROUND {
            network::curve(pos2(to.x + from_middle * 1.1, GROUND_Y), to, 0.0)
        } else if count > 1.0 {
            network::curve(from, to, 0.6 * from_middle)
        } else {
            line_avoiding_vertices(from, to, places)
        }
    }
}

fn ending_at_ground(sheet: Rect) -> Rect {
    Rect::from_x_y_ranges(sheet.x_range(), sheet.top()..=GROUND_Y + GROUND_DEPTH)
}

/// A straight line, or a bowed one if another vertex is in the way.
fn line_avoiding_vertices(from: Pos2, to: Pos2, places: &Places) -> Vec<Pos2> {
    const CLEARANCE: f32 = 0.2;
    const BOW: f32 = 0.55;

    let straight = network::curve(from, to, 0.0);
    let is_blocked = places
        .points()
        .take(MOST_VERTICES_AVOIDED)
        .filter(|&other| other != from && other != to)
        .any(|other| {
            straight
                .iter()
                .any(|point| point.distance(other) < CLEARANCE)
        });
    if is_blocked {
        network::curve(from, to, BOW)
    } else {
        straight
    }
}
