//! What the games that are drawn by hand share: where their vertices are, and the sheet on which
//! they are edited.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};

use crate::figure::{Figure, Ink, Layer, Shape, Spot};

/// A drawing with more edges than this is solved, but only its start is shown.
pub const MOST_DRAWN: usize = 1000;
/// The room that a sheet leaves on every side of a vertex.
pub const VERTEX_MARGIN: f32 = 0.9;

const SMALLEST_EDITING_SHEET: Vec2 = vec2(10.0, 6.0);
const SHEET_CORNER_RADIUS: f32 = 0.2;
/// A stroke touches a vertex if it starts or ends nearer to it than this.
const TOUCH_DISTANCE: f32 = 0.55;
/// A vertex that is placed by hand snaps to a grid with this many lines to the unit.
const GRID_LINES_PER_UNIT: f32 = 4.0;
/// A file's coordinates must be smaller than this in size.
const COORDINATE_LIMIT: f32 = 1e6;

/// What a part carries that is no part of the position. Any two are equal, and hash alike.
#[derive(Clone, Debug, Default)]
pub struct Cosmetic<T>(pub T);

impl<T> PartialEq for Cosmetic<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Cosmetic<T> {}

impl<T> Hash for Cosmetic<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Where each vertex is drawn, by its number. It is cheap to clone.
pub type Places = Cosmetic<Arc<BTreeMap<u32, Pos2>>>;

impl From<BTreeMap<u32, Pos2>> for Places {
    fn from(places: BTreeMap<u32, Pos2>) -> Self {
        Self(Arc::new(places))
    }
}

impl Places {
    /// The places that a file gives for `vertices`. `None` unless it gives one for each, and all
    /// are in range.
    pub fn restored(vertices: &[u32], coordinates: &[(f32, f32)]) -> Option<Self> {
        if vertices.len() != coordinates.len() {
            return None;
        }
        let mut places = BTreeMap::new();
        for (&vertex, &(x, y)) in vertices.iter().zip(coordinates) {
            let is_in_range = x.abs() < COORDINATE_LIMIT && y.abs() < COORDINATE_LIMIT;
            if !is_in_range {
                return None;
            }
            places.insert(vertex, pos2(x, y));
        }
        Some(places.into())
    }

    /// The place of `vertex`, or the origin if it has none.
    pub fn of(&self, vertex: u32) -> Pos2 {
        self.0.get(&vertex).copied().unwrap_or_default()
    }

    /// The first of `vertices` that a stroke at `point` touches.
    pub fn near(&self, point: Pos2, mut vertices: impl Iterator<Item = u32>) -> Option<u32> {
        vertices.find(|&vertex| self.of(vertex).distance(point) < TOUCH_DISTANCE)
    }

    /// The same places, but with `vertex` at the point of the grid that is nearest to `at`.
    pub fn with(&self, vertex: u32, at: Pos2) -> Self {
        let snapped = (at * GRID_LINES_PER_UNIT).round() / GRID_LINES_PER_UNIT;
        let mut places = BTreeMap::clone(&self.0);
        places.insert(vertex, snapped);
        places.into()
    }

    /// The room around `vertices`, which is `Rect::NOTHING` if there are none.
    pub fn sheet(&self, vertices: impl Iterator<Item = u32>) -> Rect {
        let mut sheet = Rect::NOTHING;
        for vertex in vertices {
            sheet = sheet.union(Rect::from_pos(self.of(vertex)).expand(VERTEX_MARGIN));
        }
        sheet
    }

    /// The sheet with room to draw on. It holds the origin, so that it stays still during editing.
    pub fn editing_sheet(&self, vertices: impl Iterator<Item = u32>) -> Rect {
        let smallest = Rect::from_min_size(Pos2::ZERO, SMALLEST_EDITING_SHEET);
        self.sheet(vertices).union(smallest)
    }
}

/// `sheet`, grown to hold `lines` with `margin` to spare. Loops and curves can reach further than
/// any vertex.
pub fn grown_to_hold(mut sheet: Rect, lines: &[Vec<Pos2>], margin: f32) -> Rect {
    for line in lines {
        sheet = sheet.union(Rect::from_points(line).expand(margin));
    }
    sheet
}

/// Outlines `sheet`, and makes it take strokes.
pub fn add_canvas(figure: &mut Figure, sheet: Rect) {
    let outline = Shape::rect(sheet, SHEET_CORNER_RADIUS).stroke(0.02, Ink::Shine);
    figure.add(outline.dashed().on(Layer::Ground));
    figure.add_target(Spot::Canvas, sheet, SHEET_CORNER_RADIUS, None);
}

/// Gives `figure` the size of `sheet`, with the sheet's corner at the origin.
pub fn cut_to_sheet(figure: &mut Figure, sheet: Rect) {
    figure.transform(TSTransform::from_translation(-sheet.min.to_vec2()));
    figure.size = sheet.size();
}
