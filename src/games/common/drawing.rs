//! What the games that are drawn by hand share: where their vertices are, and the sheet on which they are edited.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::figure::{Figure, Ink, Layer, Shape, Spot};

/// A drawing with more edges than this is solved, but only its start is shown.
pub const MOST_DRAWN: usize = 1000;
const SMALLEST_SHEET: Vec2 = vec2(10.0, 6.0);

/// What is drawn but is no part of the position, so that any two are equal.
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

pub type Places = Cosmetic<Arc<BTreeMap<u32, Pos2>>>;

impl FromIterator<(u32, Pos2)> for Places {
    fn from_iter<I: IntoIterator<Item = (u32, Pos2)>>(places: I) -> Self {
        Self(Arc::new(places.into_iter().collect()))
    }
}

impl Places {
    pub fn of(&self, vertex: u32) -> Pos2 {
        self.0.get(&vertex).copied().unwrap_or_default()
    }

    pub fn near(&self, point: Pos2, mut vertices: impl Iterator<Item = u32>) -> Option<u32> {
        vertices.find(|&vertex| self.of(vertex).distance(point) < 0.55)
    }

    pub fn with(&self, vertex: u32, at: Pos2) -> Self {
        self.0
            .iter()
            .map(|(&vertex, &at)| (vertex, at))
            .chain([(vertex, snapped(at))])
            .collect()
    }

    /// From a file, so checked.
    pub fn restored(vertices: &[u32], places: &[(f32, f32)]) -> Option<Self> {
        let sound = vertices.len() == places.len()
            && places.iter().all(|(x, y)| x.abs() < 1e6 && y.abs() < 1e6);
        sound.then(|| {
            vertices
                .iter()
                .zip(places)
                .map(|(&vertex, &(x, y))| (vertex, pos2(x, y)))
                .collect()
        })
    }

    /// The room around `vertices`. While editing it also holds the origin, so that it stays still.
    pub fn sheet(&self, vertices: impl Iterator<Item = u32>, editing: bool) -> Rect {
        let inked = vertices.fold(Rect::NOTHING, |all, vertex| {
            all.union(Rect::from_pos(self.of(vertex)).expand(0.9))
        });
        if editing {
            inked.union(Rect::from_min_size(Pos2::ZERO, SMALLEST_SHEET))
        } else {
            inked
        }
    }
}

fn snapped(point: Pos2) -> Pos2 {
    (point * 4.0).round() / 4.0
}

/// Cuts `figure` to `sheet`, which takes strokes while editing.
pub fn framed(mut figure: Figure, sheet: Rect, editing: bool) -> Figure {
    if editing {
        figure.add(
            Shape::rect(sheet, 0.2)
                .stroke(0.02, Ink::Shine)
                .dashed()
                .on(Layer::Ground),
        );
        figure.add_target(Spot::Canvas, sheet, 0.2, None);
    }
    figure.transform(emath::TSTransform::from_translation(-sheet.min.to_vec2()));
    figure.size = sheet.size();
    figure
}
