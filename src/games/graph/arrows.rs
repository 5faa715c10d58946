//! The lines that the arrows of a graph follow.

use emath::{Pos2, Rect, Vec2};

use super::Graph;
use super::digraph::Arrow;
use super::layout::VERTEX_RADIUS;
use crate::figure::network::{self, Obstacles, Outline};
use crate::games::common::drawing::MOST_DRAWN;

/// The gap between a vertex and the end of an arrow.
const ARROW_GAP: f32 = 0.04;

impl Graph {
    /// The arrows that the board shows, each after the number of its `Spot::Edge`.
    pub(super) fn drawn_arrows(&self) -> impl Iterator<Item = (u32, Arrow)> {
        let drawn = self.digraph.drawn_vertices();
        let arrows = self.digraph.arrows.iter().copied().take(MOST_DRAWN);
        (0..)
            .zip(arrows)
            .filter(move |(_, arrow)| drawn.contains(&arrow.from) && drawn.contains(&arrow.to))
    }

    /// The line of each drawn arrow, which keeps clear of other vertices and of its own reverse.
    pub(super) fn arrow_lines(&self) -> Vec<Vec<Pos2>> {
        let outline = |vertex| Outline::disc(self.places.of(vertex), VERTEX_RADIUS + ARROW_GAP);
        let outlines = self.digraph.drawn_vertices().map(outline).collect();
        let obstacles = Obstacles::new(outlines, self.digraph.arrows.len(), Rect::EVERYTHING);
        let mut lines = Vec::new();
        for (_, arrow) in self.drawn_arrows() {
            let from = outline(arrow.from);
            lines.push(if arrow.is_loop() {
                from.loop_towards(self.side_for_loop(arrow.from))
            } else {
                let has_reverse = self.digraph.options[arrow.to as usize].contains(&arrow.from);
                obstacles.arrow(from, outline(arrow.to), has_reverse)
            });
        }
        lines
    }

    /// The side of `vertex` that is furthest from its other arrows.
    fn side_for_loop(&self, vertex: u32) -> Vec2 {
        let centre = self.places.of(vertex);
        let mut taken = Vec::new();
        for (_, arrow) in self.drawn_arrows() {
            if arrow.from == vertex {
                taken.push(self.places.of(arrow.to) - centre);
            } else if arrow.to == vertex {
                taken.push(self.places.of(arrow.from) - centre);
            }
        }
        network::freest_direction(&taken)
    }
}
