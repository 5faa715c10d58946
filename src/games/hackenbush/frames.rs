//! The pictures in which a green drawing turns into Nim heaps: its cycles are fused, its loops are
//! opened, and the branches at each fork are stacked into one stalk.
//!
//! Each edge and vertex is the same piece in every picture, so it glides to its next place.

use std::iter;

use emath::Rect;

use super::board::{EDGE_MARGIN, EDGE_WIDTH, draw_ground, vertex_disc, vertex_dot, vertex_number};
use super::branches::Branches;
use super::layout::spread;
use super::tracing::Tracing;
use super::{Edge, Hackenbush};
use crate::figure::{Figure, Ink, Manner, Shape, Spot};
use crate::games::common::drawing;

/// A drawing with more edges than this has no frames.
const MOST_EDGES: usize = 40;

/// The frames of one drawing, all on the same sheet. It has none for a stage that it does not need.
#[derive(Default)]
pub struct Frames {
    pub original: Option<Figure>,
    pub fused: Option<Figure>,
    pub opened: Option<Figure>,
    /// One for each of `Branches::forks`.
    pub stacked: Vec<Figure>,
}

impl Frames {
    pub fn of(branches: &Branches) -> Self {
        if branches.picture.edges.len() > MOST_EDGES {
            return Self::default();
        }
        let has_cycle = !branches.edges_on_cycles().is_empty();
        let mut edges: Vec<_> = branches.fused_edges().into_iter().map(Some).collect();
        let fused = has_cycle.then(|| Stage::of(&edges));
        open_loops(&mut edges);
        let opened = has_cycle.then(|| Stage::of(&edges));
        let mut stacked = Vec::new();
        for fork in branches.forks() {
            stack(
                &mut edges,
                branches.vertex_of(fork),
                branches.carried_by(fork),
            );
            stacked.push(Stage::of(&edges));
        }
        if !has_cycle && stacked.is_empty() {
            return Self::default();
        }

        let picture = branches.picture.clone();
        let original = Stage::new((0..picture.edges.len()).collect(), picture);
        let stages = fused.iter().chain(&opened).chain(&stacked);
        let sheet = stages.map(Stage::sheet).fold(original.sheet(), Rect::union);
        let draw = |stage: &Stage| stage.draw(sheet, branches);
        Self {
            original: Some(draw(&original)),
            fused: fused.as_ref().map(draw),
            opened: opened.as_ref().map(draw),
            stacked: stacked.iter().map(draw).collect(),
        }
    }

    /// The frame in which nothing but stalks is left.
    pub fn last(&self) -> Option<Figure> {
        self.stacked.last().or(self.opened.as_ref()).cloned()
    }
}

/// Gives each loop a tip of its own, whose number is too large for the notation.
fn open_loops(edges: &mut [Option<Edge>]) {
    for (index, edge) in (0..).zip(edges.iter_mut().flatten()) {
        if edge.ends[0] == edge.ends[1] {
            edge.ends[1] = u32::MAX - index;
        }
    }
}

/// Makes one stalk of `length` edges out of the stalks on `vertex`, and drops the edges left over.
/// There are enough, since an XOR is never more than the sum. Each edge has its foot first.
fn stack(edges: &mut [Option<Edge>], vertex: u32, length: u64) {
    let edge_on = |edges: &[Option<Edge>], foot: u32| {
        let stands_there = |edge: &Option<Edge>| edge.is_some_and(|edge| edge.ends[0] == foot);
        edges.iter().position(stands_there)
    };
    let mut taken = Vec::new();
    let mut foot = vertex;
    while let Some(index) = edge_on(edges, foot).or_else(|| edge_on(edges, vertex))
        && let Some(edge) = edges[index].take()
    {
        foot = edge.ends[1];
        taken.push((index, edge));
    }

    let mut top = vertex;
    for (index, mut edge) in taken.into_iter().take(length as usize) {
        edge.ends[0] = top;
        top = edge.ends[1];
        edges[index] = Some(edge);
    }
}

/// The drawing at one stage, laid out.
struct Stage {
    drawing: Hackenbush,
    /// For each of its edges, the index of that edge in the original.
    originals: Vec<usize>,
    tracing: Tracing,
}

impl Stage {
    fn new(originals: Vec<usize>, drawing: Hackenbush) -> Self {
        Self {
            tracing: Tracing::of(&drawing),
            drawing,
            originals,
        }
    }

    /// `edges` has what has become of each original edge.
    fn of(edges: &[Option<Edge>]) -> Self {
        let originals = (0..edges.len()).filter(|&index| edges[index].is_some());
        let edges_left: Vec<Edge> = edges.iter().flatten().copied().collect();
        let drawing = Hackenbush {
            places: Some(spread(&edges_left)),
            edges: edges_left,
        };
        Self::new(originals.collect(), drawing)
    }

    fn sheet(&self) -> Rect {
        drawing::grown_to_hold(self.drawing.sheet(), &self.tracing.lines, EDGE_MARGIN)
    }

    fn draw(&self, sheet: Rect, branches: &Branches) -> Figure {
        let mut figure = Figure {
            standing: true,
            ..Figure::default()
        };
        draw_ground(&mut figure, sheet);
        self.draw_edges(&mut figure);
        self.draw_merged_vertices(&mut figure, branches);
        for disc in &self.tracing.discs {
            let identity = Spot::Vertex(disc.vertex);
            if branches.node_of(disc.vertex).is_some() {
                let number = disc.has_room.then(|| vertex_number(disc));
                figure.add_piece(identity, iter::once(vertex_disc(disc)).chain(number));
            } else {
                figure.add_piece(identity, [vertex_dot(disc.rect.center())]);
            }
        }
        drawing::cut_to_sheet(&mut figure, sheet);
        figure
    }

    /// A piece cannot bend, so an edge that closes into a loop, or opens, becomes another piece.
    fn draw_edges(&self, figure: &mut Figure) {
        for (index, line) in self.tracing.lines.iter().enumerate() {
            let spot = Spot::Edge(self.originals[index] as u32);
            let [foot, top] = self.drawing.edges[index].ends;
            let shape = Shape::line(line.clone(), EDGE_WIDTH, Ink::Green);
            figure.add_piece((spot, foot == top), [shape.moving(Manner::Grow)]);
            figure.add_edge_target(spot, line.clone(), None);
        }
    }

    /// While the edge under a merged vertex is a loop, the vertex lies at the foot of that loop. So
    /// the vertices of a cycle glide together.
    fn draw_merged_vertices(&self, figure: &mut Figure, branches: &Branches) {
        for node in branches.merged_nodes() {
            let under = branches.edge_under(node);
            if let Some(index) = self.originals.iter().position(|&edge| Some(edge) == under)
                && let [foot, top] = self.drawing.edges[index].ends
                && foot == top
                && let Some(&at) = self.tracing.lines[index].first()
            {
                figure.add_piece(Spot::Vertex(branches.vertex_of(node)), [vertex_dot(at)]);
            }
        }
    }
}
