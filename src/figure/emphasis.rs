//! Lighting up named places, and showing a move on the board.

use std::ops::Range;

use emath::{Pos2, Rect, Vec2};

use super::{Area, Figure, Ink, Layer, Mark, Shape, Spot, pieces};

/// A slide shorter than this, from centre to centre, would be hidden by the pieces at its ends.
pub(super) const SHORT_SLIDE: f32 = 2.2;

/// Why a place is lit up, which decides how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// What a step of an explanation speaks of.
    Look,
    /// The move under the pointer.
    Preview,
    /// A single move that wins. `Figure::mark_winning` tells several apart.
    Winning,
    /// The move just made.
    Last,
}

impl Emphasis {
    fn ink(self) -> Ink {
        match self {
            Self::Look | Self::Preview => Ink::Look,
            Self::Winning => Ink::P,
            Self::Last => Ink::Muted,
        }
    }
}

impl Figure {
    /// The areas that `mark` stands for in this figure, if any. Stones or pins that are not drawn
    /// fall back to their row. A path gives the cells at both its ends, or nothing.
    pub fn areas_for(&self, mark: Mark) -> Vec<&Area> {
        let area_of = |spot: Spot| self.area(spot.of(mark.part));
        let area = match mark.spot {
            Spot::Stones { row, from, to } => {
                let stones = self.stone_areas(mark.part, row, from..to);
                if !stones.is_empty() {
                    return stones;
                }
                area_of(Spot::Row(row))
            }
            Spot::Path((from_x, from_y), (to_x, to_y)) => {
                if let Some(start) = area_of(Spot::Cell(from_x, from_y))
                    && let Some(end) = area_of(Spot::Cell(to_x, to_y))
                {
                    return vec![start, end];
                }
                None
            }
            Spot::Run { .. } => area_of(mark.spot).or_else(|| area_of(Spot::Row(0))),
            _ => area_of(mark.spot),
        };
        area.into_iter().collect()
    }

    /// As `areas_for`, but a run gives the places of its pieces, which may lie on several lines.
    pub fn touched_areas(&self, mark: Mark) -> Vec<&Area> {
        if let Spot::Run { from, to } = mark.spot {
            let places = self.stone_areas(mark.part, 0, from..to);
            if !places.is_empty() {
                return places;
            }
        }
        self.areas_for(mark)
    }

    fn stone_areas(&self, part: usize, in_row: u32, indices: Range<u32>) -> Vec<&Area> {
        let is_wanted = |spot: Spot| match spot {
            Spot::Stone { row, index } => row == in_row && indices.contains(&index),
            _ => false,
        };
        self.areas
            .iter()
            .filter(|area| area.mark.part == part && is_wanted(area.mark.spot))
            .collect()
    }

    /// Adds the shapes that light up `marks`.
    ///
    /// An explanation may give marks for several views of a part. Where this view has none of them,
    /// the whole part lights up.
    pub fn emphasise(&mut self, marks: &[Mark], emphasis: Emphasis) {
        let mut shapes = Vec::new();
        for &mark in marks {
            shapes.extend(self.shapes_for(mark, emphasis));
        }
        if shapes.is_empty()
            && emphasis == Emphasis::Look
            && let Some(first) = marks.first()
        {
            shapes = self.shapes_for(Spot::Whole.of(first.part), emphasis);
        }
        self.shapes.append(&mut shapes);
    }

    /// Rings the rows and cells among `marks`. Their glow lies under the pieces, which may hide it.
    pub fn ring(&mut self, marks: &[Mark]) {
        const WIDTH: f32 = 0.07;
        for &mark in marks {
            if let (Spot::Row(_) | Spot::Cell(..), Some(area)) = (mark.spot, self.area(mark)) {
                let ring = Shape::rect(area.rect, area.radius).stroke(WIDTH, Ink::Look);
                self.add(ring.on(Layer::Over));
            }
        }
    }

    fn shapes_for(&self, mark: Mark, emphasis: Emphasis) -> Vec<Shape> {
        let areas = self.touched_areas(mark);
        let Some(first) = areas.first() else {
            return Vec::new();
        };
        match mark.spot {
            Spot::Edge(_) => vec![edge_shape(&first.line, emphasis)],
            Spot::Run { .. } if emphasis == Emphasis::Last => Vec::new(),
            Spot::Run { .. } => match first.mark.spot {
                Spot::Run { .. } => vec![gap_shape(first.rect, emphasis)],
                Spot::Stone { .. } => stone_outlines(&areas, emphasis),
                _ => area_shapes(first, &areas, emphasis),
            },
            Spot::Path(..) => slide_shapes(first.rect.center(), areas[1].rect.center(), emphasis),
            _ => area_shapes(first, &areas, emphasis),
        }
    }
}

/// The shapes that suit what a mark was found to stand for. `first` is the first of `areas`, which
/// are all of one kind.
fn area_shapes(first: &Area, areas: &[&Area], emphasis: Emphasis) -> Vec<Shape> {
    let glowing = || glow(first.rect, first.radius);
    let outlined = || outline(first.rect, first.radius, emphasis);
    match (first.mark.spot, emphasis) {
        (Spot::Stone { .. }, Emphasis::Preview | Emphasis::Last) => areas
            .iter()
            .map(|stone| taken_stone(stone, emphasis))
            .collect(),
        (Spot::Stone { .. }, _) => stone_outlines(areas, emphasis),
        (Spot::Domino { .. }, _) => domino_shapes(first.rect, emphasis),
        (Spot::Whole | Spot::Row(_), Emphasis::Look) => vec![glowing().on(Layer::Backdrop)],
        (Spot::Bit(_) | Spot::Value, Emphasis::Look) => vec![glowing()],
        (Spot::Row(_), _) | (Spot::Take(_), Emphasis::Last) => Vec::new(),
        (_, Emphasis::Look) => vec![glowing(), outlined()],
        _ => vec![outlined()],
    }
}

fn outline(rect: Rect, radius: f32, emphasis: Emphasis) -> Shape {
    Shape::rect(rect, radius)
        .stroke(0.04, emphasis.ink())
        .on(Layer::Over)
}

/// A patch of soft colour under the pieces.
fn glow(rect: Rect, radius: f32) -> Shape {
    Shape::rect(rect, radius)
        .fill(Ink::LookSoft)
        .on(Layer::Glow)
}

/// Dashes along an edge for the last move, and otherwise a broad band under it.
pub(super) fn edge_shape(line: &[Pos2], emphasis: Emphasis) -> Shape {
    let ink = emphasis.ink();
    if emphasis == Emphasis::Last {
        Shape::line(line, 0.04, ink).dashed().on(Layer::Track)
    } else {
        Shape::line(line, 0.3, ink).faded(0.35).on(Layer::Glow)
    }
}

/// A bar down the gap between two pins.
fn gap_shape(gap: Rect, emphasis: Emphasis) -> Shape {
    let ends = [gap.center_top(), gap.center_bottom()];
    Shape::line(ends, 0.07, emphasis.ink()).on(Layer::Over)
}

/// An arrow between the centres of two cells. A preview also rings the cell where the slide ends.
pub(super) fn slide_shapes(from: Pos2, to: Pos2, emphasis: Emphasis) -> Vec<Shape> {
    let ink = emphasis.ink();
    let is_last = emphasis == Emphasis::Last;
    let is_short = from.distance(to) < SHORT_SLIDE;

    let direction = (to - from).normalized();
    let tail_gap: f32 = if is_short { 0.27 } else { 0.0 };
    let tip_gap: f32 = if is_short { 0.2 } else { 0.3 };
    let tail = from + direction * tail_gap;
    let tip = to - direction * tip_gap;
    let mut shapes = pieces::arrow(tail, tip, 0.09, ink);
    if let Some(shaft) = shapes.first_mut() {
        shaft.dashed = is_last && !is_short;
    }
    if emphasis == Emphasis::Preview {
        shapes.push(Shape::circle(to, 0.42).stroke(0.06, ink).dashed());
    }

    let layer = if is_short && !is_last {
        Layer::Over
    } else {
        Layer::Track
    };
    for shape in &mut shapes {
        shape.layer = layer;
    }
    shapes
}

/// A dashed ring for a stone that a move takes. In a preview the stone is still there, so the ring
/// is filled to hide it.
fn taken_stone(stone: &Area, emphasis: Emphasis) -> Shape {
    let ring = Shape::circle(stone.rect.center(), pieces::STONE_RADIUS + 0.005)
        .stroke(0.03, emphasis.ink())
        .dashed()
        .on(Layer::Over);
    if emphasis == Emphasis::Preview {
        ring.fill(Ink::Wash)
    } else {
        ring
    }
}

/// One outline around the stones of each line that they lie on.
fn stone_outlines(stones: &[&Area], emphasis: Emphasis) -> Vec<Shape> {
    const RADIUS: f32 = 0.47;
    let mut shapes = Vec::new();
    for line in stones.chunk_by(|a, b| a.rect.top() == b.rect.top()) {
        let bounds = line
            .iter()
            .fold(Rect::NOTHING, |all, stone| all.union(stone.rect));
        let rect = bounds.shrink2(Vec2::splat(0.03));
        if emphasis == Emphasis::Look {
            shapes.push(glow(rect, RADIUS));
        }
        shapes.push(outline(rect, RADIUS, emphasis));
    }
    shapes
}

/// `cells` covers the domino's two cells.
fn domino_shapes(cells: Rect, emphasis: Emphasis) -> Vec<Shape> {
    match emphasis {
        Emphasis::Last => vec![outline(cells.shrink(0.035), 0.2, emphasis)],
        Emphasis::Winning => vec![outline(cells.shrink(0.19), 0.16, emphasis).dashed()],
        Emphasis::Look | Emphasis::Preview => {
            const RADIUS: f32 = 0.16;
            let rect = cells.shrink(0.09);
            vec![
                glow(rect, RADIUS).on(Layer::Track),
                outline(rect, RADIUS, emphasis).dashed(),
            ]
        }
    }
}
