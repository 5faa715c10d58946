//! The lines of the edges of a Hackenbush drawing, and the places of what is written on it.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rustc_hash::FxHashMap;

use super::layout::GROUND_Y;
use super::{Edge, GROUND, Hackenbush};
use crate::figure::network::{self, LabelRoom, Obstacles, Outline};
use crate::figure::text_width;
use crate::games::common::drawing::Places;
use crate::text::ToMsg;

pub const VERTEX_RADIUS: f32 = 0.24;
pub const NUMBER_SIZE: f32 = 0.28;
/// How much wider a vertex is than its number, at least.
pub const NUMBER_PADDING: f32 = 0.14;
/// A long number stretches its vertex to this width, and then shrinks.
const WIDEST_VERTEX: f32 = 0.9;
/// How far the disc of a label may reach over that of a vertex.
const RIM_OVERLAP: f32 = 0.04;
/// The side of the square that an edge's label keeps for itself.
const TAG_SIDE: f32 = 0.36;
/// Where an edge's label may go, best first: in points of its line, counted from the middle.
const TAG_STEPS: [isize; 13] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];

/// From the middle of one bowed edge to that of the next.
const BOW_PITCH: f32 = 0.5;
const BOWS_TRIED: usize = 6;
/// From the foot of one edge to that of the next, if both join a vertex to the ground.
const FOOT_PITCH: f32 = 1.1;
const LOOP_RADIUS: f32 = 0.42;
/// How much larger each loop's radius is than that of the last at its vertex.
const LOOP_GROWTH: f32 = 0.22;
/// Where a lone loop on the ground stands, to the left of the first plant.
const GROUND_LOOP_X: f32 = 0.6;

/// Where everything in a drawing lies.
pub struct Tracing {
    /// The line of each drawn edge.
    pub lines: Vec<Vec<Pos2>>,
    /// Where each drawn edge's label goes. `None` if there is no room anywhere along it.
    pub tags: Vec<Option<Pos2>>,
    pub discs: Vec<VertexDisc>,
}

/// The box of a vertex.
pub struct VertexDisc {
    pub vertex: u32,
    pub rect: Rect,
    /// Whether its number is clear of the others. A file may put two vertices in one place.
    pub has_room: bool,
}

impl Tracing {
    pub fn of(drawing: &Hackenbush) -> Self {
        let places = drawing.drawn_places();
        let vertices = drawing.drawn_vertices();
        let boxes: Vec<Rect> = vertices
            .iter()
            .map(|&vertex| vertex_box(vertex, &places))
            .collect();
        let lines = edge_lines(drawing.drawn_edges(), &places, &boxes);

        let mut room = LabelRoom::among(&lines);
        let mut discs = Vec::new();
        for (vertex, rect) in vertices.into_iter().zip(boxes) {
            let kept = rect.shrink(RIM_OVERLAP);
            let has_room = room.is_free(kept);
            if has_room {
                room.reserve(kept);
            }
            discs.push(VertexDisc {
                vertex,
                rect,
                has_room,
            });
        }
        let mut tags = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let tag = room.claim(tag_boxes(line), Some(index));
            tags.push(tag.map(|rect| rect.center()));
        }
        Self { lines, tags, discs }
    }
}

fn vertex_box(vertex: u32, places: &Places) -> Rect {
    let height = 2.0 * VERTEX_RADIUS;
    let width = text_width(&vertex.to_msg()) * NUMBER_SIZE + NUMBER_PADDING;
    let size = vec2(width.clamp(height, WIDEST_VERTEX), height);
    Rect::from_center_size(places.of(vertex), size)
}

fn tag_boxes(line: &[Pos2]) -> impl Iterator<Item = Rect> {
    TAG_STEPS.into_iter().filter_map(move |step| {
        let point = line.get((line.len() / 2).checked_add_signed(step)?)?;
        Some(Rect::from_center_size(*point, Vec2::splat(TAG_SIDE)))
    })
}

/// An edge's place among those that join the same two vertices.
#[derive(Clone, Copy)]
struct Strand {
    rank: usize,
    count: usize,
}

impl Strand {
    /// Its bow at the given try. Bows grow to each side by turns, and no two strands share one.
    fn bow(self, attempt: usize) -> f32 {
        let slot = self.rank + attempt * self.count;
        // An even number of strands leaves the middle empty, so as to be symmetrical.
        let from_middle = if self.count.is_multiple_of(2) {
            (slot / 2) as f32 + 0.5
        } else {
            slot.div_ceil(2) as f32
        };
        let side = if slot.is_multiple_of(2) { -1.0 } else { 1.0 };
        BOW_PITCH * from_middle * side
    }

    /// How far it is from the middle of the strands, if they are side by side and 1 apart.
    fn offset(self) -> f32 {
        self.rank as f32 - (self.count - 1) as f32 / 2.0
    }
}

/// The ground has the smallest number, so it comes first if it is an end at all.
fn sorted_ends(edge: &Edge) -> [u32; 2] {
    let [a, b] = edge.ends;
    [a.min(b), a.max(b)]
}

/// Parallel edges fan out, parallel loops grow, and edges bend round the vertices in `boxes`.
fn edge_lines(edges: &[Edge], places: &Places, boxes: &[Rect]) -> Vec<Vec<Pos2>> {
    let outlines = boxes
        .iter()
        .map(|&rect| Outline::rounded(rect, VERTEX_RADIUS))
        .collect();
    let above_ground = Rect::everything_above(GROUND_Y + RIM_OVERLAP);
    let obstacles = Obstacles::new(outlines, edges.len(), above_ground);

    let mut counts: FxHashMap<[u32; 2], usize> = FxHashMap::default();
    let mut ranks = Vec::new();
    for edge in edges {
        let count = counts.entry(sorted_ends(edge)).or_default();
        ranks.push(*count);
        *count += 1;
    }

    let mut lines = Vec::new();
    for (edge, rank) in edges.iter().zip(ranks) {
        let ends = sorted_ends(edge);
        let count = counts[&ends];
        let strand = Strand { rank, count };
        lines.push(if ends[0] == ends[1] {
            loop_line(ends[0], strand, edges, places)
        } else {
            line_between(ends, strand, places, &obstacles)
        });
    }
    lines
}

fn line_between(
    ends: [u32; 2],
    strand: Strand,
    places: &Places,
    obstacles: &Obstacles,
) -> Vec<Pos2> {
    let bowed = |from: Pos2, to: Pos2, strand: Strand| {
        let bows = (0..BOWS_TRIED).map(|attempt| strand.bow(attempt));
        obstacles.clearest(bows.map(|bow| network::curve(from, to, bow)))
    };
    let [first, second] = ends.map(|vertex| places.of(vertex));
    if ends[0] == GROUND {
        // Each has a foot of its own, and so need not bow for the others.
        let foot = pos2(second.x + strand.offset() * FOOT_PITCH, GROUND_Y);
        bowed(foot, second, Strand { rank: 0, count: 1 })
    } else if first.x <= second.x {
        // From left to right, the first bow is upwards.
        bowed(first, second, strand)
    } else {
        bowed(second, first, strand)
    }
}

/// A loop lies on the side of its vertex that is furthest from the other edges there.
fn loop_line(vertex: u32, strand: Strand, edges: &[Edge], places: &Places) -> Vec<Pos2> {
    let radius = LOOP_RADIUS + LOOP_GROWTH * strand.rank as f32;
    if vertex == GROUND {
        let x = GROUND_LOOP_X - LOOP_GROWTH * (strand.count - 1) as f32;
        return network::loop_from(pos2(x, GROUND_Y), Vec2::UP, radius);
    }
    let centre = places.of(vertex);
    let mut taken = Vec::new();
    for edge in edges {
        let other = match edge.ends {
            [from, to] if from == to => continue,
            [from, to] if from == vertex => to,
            [from, to] if to == vertex => from,
            _ => continue,
        };
        taken.push(if other == GROUND {
            Vec2::DOWN
        } else {
            places.of(other) - centre
        });
    }
    network::loop_from(centre, network::freest_direction(&taken), radius)
}
