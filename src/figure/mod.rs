//! A picture as data. The same figure is painted, hit-tested, read aloud and exported.
//!
//! # Nouns
//!
//! - A **figure** is one picture: a board, a table or a diagram. It holds shapes, which are seen,
//!   and areas, which are pointed at. Larger figures are made by inserting smaller ones.
//! - A **shape** is one box, line, polygon or text, with its inks and its layer.
//! - A **piece** is a group of shapes that move, appear and vanish together, such as the shadow,
//!   body and shine of a stone. Their keys let a board animate from one figure to the next,
//!   and their **manner** says how they come and go.
//! - A **spot** names a place in one part of a sum, such as "cell (2, 3)", without saying where it
//!   is drawn. So rules and explanations can speak of places and know nothing of layout.
//! - A **mark** is a spot together with the number of its part, and so names a place in the sum.
//! - An **area** says where a mark lies in one figure, and whether it can be clicked.
//! - A **reveal** is a group of shapes that gives an answer away, such as the badge on a
//!   P-position. A presenter shows a figure's first reveals singly, and then the rest.
//!
//! # Units
//!
//! A stone's place, or a square of a board, is 1 across. The origin is the top left corner, and y
//! runs down. Radii, widths of lines and sizes of text are in the same unit, so one transform takes
//! a whole figure to the screen or the page. A few lengths are in ems, and say so: multiply them by
//! the size of the text.

mod area;
mod arrange;
mod binary;
pub mod cells;
pub mod diagrams;
mod emphasis;
mod grouping;
mod motion;
pub mod network;
mod palette;
pub mod pieces;
pub mod pin;
pub mod plot;
mod shape;
pub mod signs;
mod spot;
mod still;
pub mod stones;
mod strip_arrows;
pub mod values;
mod winning;
pub mod wrapping;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

pub use area::Area;
pub use arrange::{arrange, centred};
pub use binary::binary_columns;
use emath::{Pos2, Rect, TSTransform, Vec2};
pub use emphasis::Emphasis;
pub use motion::{Animation, Manner, Motion};
pub use palette::{Ink, Theme};
use rustc_hash::FxBuildHasher;
pub use shape::{Geometry, HALF_DIGIT, Layer, Role, Shape, text_width};
pub use spot::{Mark, Spot};

/// One picture: its shapes, and the areas that name places in it.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// The room that it takes, from the origin. Adding a shape or an area does not change this.
    pub size: Vec2,
    /// Within a layer, later shapes are painted over earlier ones.
    pub shapes: Vec<Shape>,
    pub areas: Vec<Area>,
    /// Whether it stands on the ground, with its foot level with its neighbours' feet.
    pub standing: bool,
}

impl Figure {
    /// An empty figure that takes up `size`.
    pub fn sized(size: Vec2) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds shapes that move, appear and vanish together. In another figure, the piece with an
    /// equal `identity` is the same piece.
    pub fn add_piece(&mut self, identity: impl Hash, shapes: impl IntoIterator<Item = Shape>) {
        for (order, mut shape) in shapes.into_iter().enumerate() {
            shape.key = Some(shape_key(&identity, order as u8));
            self.add(shape);
        }
    }

    /// Adds a piece of one shape, such as a digit, which flips over when its `identity` changes.
    pub fn add_flipping(&mut self, identity: impl Hash, shape: Shape) {
        self.add_piece(identity, [shape.moving(Manner::Flip)]);
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// Gives the figure of one part its number in a sum.
    pub fn assign_to_part(&mut self, part: usize) {
        for area in &mut self.areas {
            area.mark.part = part;
        }
    }

    /// Changes the keys, so that the pieces are told from like pieces of any other `owner`.
    pub fn assign_pieces_to(&mut self, owner: usize) {
        for shape in &mut self.shapes {
            if let Some(key) = shape.key {
                shape.key = Some(shape_key((owner, piece_of(key)), order_in_piece(key)));
            }
        }
    }

    /// Moves and scales the shapes and the areas. The size is only scaled.
    pub fn transform(&mut self, by: TSTransform) {
        self.size *= by.scaling;
        for shape in &mut self.shapes {
            shape.transform(by);
        }
        for area in &mut self.areas {
            area.transform(by);
        }
    }

    /// Puts `other` with its top left corner at `at`, and grows to hold it.
    pub fn insert(&mut self, at: Pos2, mut other: Self) {
        other.transform(TSTransform::from_translation(at.to_vec2()));
        self.size = self.size.max(at.to_vec2() + other.size);
        self.shapes.append(&mut other.shapes);
        self.areas.append(&mut other.areas);
    }

    /// The transform that centres the figure in `frame`, as large as fits up to `largest_scale`.
    pub fn transform_to_fit(&self, frame: Rect, largest_scale: f32) -> TSTransform {
        // These keep the scale finite and positive when the figure or the frame is empty.
        const LEAST_SIZE: Vec2 = Vec2::splat(0.1);
        const LEAST_SCALE: f32 = 0.01;

        let fitting_scale = (frame.size() / self.size.max(LEAST_SIZE)).min_elem();
        let scale = fitting_scale.min(largest_scale).max(LEAST_SCALE);
        TSTransform::new(frame.center().to_vec2() - self.size * scale / 2.0, scale)
    }

    /// Keeps the first `count` reveals and drops the rest. Returns how many there were.
    pub fn keep_reveals(&mut self, count: usize) -> usize {
        let reveals: BTreeSet<u32> = self
            .shapes
            .iter()
            .filter_map(|shape| shape.reveal_order)
            .collect();
        if let Some(&first_hidden) = reveals.iter().nth(count) {
            self.shapes
                .retain(|shape| shape.reveal_order.is_none_or(|order| order < first_hidden));
        }
        reveals.len()
    }

    /// The figure without the empty room around its boxes, lines and polygons. Text is ignored.
    pub fn cropped(mut self) -> Self {
        let mut inked = Rect::NOTHING;
        for shape in &self.shapes {
            match &shape.geometry {
                Geometry::Box { rect, .. } => inked = inked.union(*rect),
                Geometry::Line(points) | Geometry::Polygon(points) => {
                    inked = inked.union(Rect::from_points(points));
                }
                Geometry::Text { .. } => {}
            }
        }
        if inked.is_positive() {
            self.transform(TSTransform::from_translation(-inked.min.to_vec2()));
            self.size = inked.size();
        }
        self
    }

    /// The shapes from back to front.
    pub fn in_painting_order(&self) -> Vec<&Shape> {
        let mut shapes: Vec<_> = self.shapes.iter().collect();
        shapes.sort_by_key(|shape| shape.layer);
        shapes
    }
}

/// A key's low byte is the shape's place in its piece, and the rest tells the piece.
fn shape_key(identity: impl Hash, order: u8) -> u64 {
    (FxBuildHasher.hash_one(identity) << u8::BITS) | u64::from(order)
}

/// Where the shape with this key comes among the shapes of its piece, from 0.
fn order_in_piece(key: u64) -> u8 {
    key as u8
}

/// What the keys of all the shapes of one piece have in common.
fn piece_of(key: u64) -> u64 {
    key >> u8::BITS
}
