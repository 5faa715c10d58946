//! Filling outlines that are not convex, which egui cannot do.

use std::f32::consts::PI;
use std::slice;

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, pos2, remap};

/// Tips and notches, in turn.
const STAR_CORNERS: u8 = 10;
/// How far a star's notches are from its centre, as a share of its radius.
const STAR_NOTCH: f32 = 0.48;
const STAR_LINE_WIDTH: f32 = 1.3;

/// A star with five tips, one of which points up.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, fill: Option<Color32>, line: Color32) {
    let corners: Vec<Pos2> = (0..STAR_CORNERS)
        .map(|index| star_corner(centre, radius, index))
        .collect();
    if let Some(fill) = fill {
        painter.add(filled(slice::from_ref(&corners), fill));
    }
    let stroke = Stroke::new(STAR_LINE_WIDTH, line);
    painter.add(Shape::closed_line(corners, stroke));
}

fn star_corner(centre: Pos2, radius: f32, index: u8) -> Pos2 {
    let in_half_turn = f32::from(STAR_CORNERS) / 2.0;
    let in_quarter_turn = in_half_turn / 2.0;
    let angle = (f32::from(index) - in_quarter_turn) * PI / in_half_turn;
    let reach = if index.is_multiple_of(2) {
        1.0
    } else {
        STAR_NOTCH
    };
    centre + Vec2::angled(angle) * radius * reach
}

/// A straight piece of a contour.
struct ContourEdge {
    from: Pos2,
    to: Pos2,
}

/// Where an edge meets the top and the bottom of a level band.
struct BandCrossing {
    top: Pos2,
    bottom: Pos2,
}

impl ContourEdge {
    fn spans(&self, top: f32, bottom: f32) -> bool {
        self.from.y.min(self.to.y) <= top && self.from.y.max(self.to.y) >= bottom
    }

    fn at_level(&self, y: f32) -> Pos2 {
        let x = remap(y, self.from.y..=self.to.y, self.from.x..=self.to.x);
        pos2(x, y)
    }
}

/// Fills closed contours by the even-odd rule, as level trapezia.
///
/// A level line through every vertex cuts the plane into bands with no vertex inside, so an edge
/// that enters a band crosses all of it. As long as edges do not cross each other, they keep their
/// order from left to right within the band, and the inside lies between the first and the second,
/// the third and the fourth, and so on.
pub(super) fn filled(contours: &[Vec<Pos2>], colour: Color32) -> Mesh {
    let edges = edges_of(contours);
    let mut levels: Vec<f32> = edges.iter().map(|edge| edge.from.y).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    let mut mesh = Mesh::default();
    for band in levels.windows(2) {
        for pair in crossings(&edges, band[0], band[1]).chunks_exact(2) {
            add_trapezium(&mut mesh, &pair[0], &pair[1], colour);
        }
    }
    mesh
}

fn edges_of(contours: &[Vec<Pos2>]) -> Vec<ContourEdge> {
    let mut edges = Vec::new();
    for points in contours {
        let following = points.iter().cycle().skip(1);
        for (&from, &to) in points.iter().zip(following) {
            edges.push(ContourEdge { from, to });
        }
    }
    edges
}

/// The edges that cross the band from `top` to `bottom`, from left to right.
fn crossings(edges: &[ContourEdge], top: f32, bottom: f32) -> Vec<BandCrossing> {
    let mut crossings: Vec<BandCrossing> = edges
        .iter()
        .filter(|edge| edge.spans(top, bottom))
        .map(|edge| BandCrossing {
            top: edge.at_level(top),
            bottom: edge.at_level(bottom),
        })
        .collect();
    crossings.sort_by(|a, b| (a.top.x + a.bottom.x).total_cmp(&(b.top.x + b.bottom.x)));
    crossings
}

fn add_trapezium(mesh: &mut Mesh, left: &BandCrossing, right: &BandCrossing, colour: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [left.top, left.bottom, right.top, right.bottom] {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}
