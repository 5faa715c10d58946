//! A picture as data. The same figure is painted, hit-tested, read aloud and exported.

mod arrange;
pub mod cells;
mod emphasis;
pub mod network;
mod palette;
pub mod pieces;
pub mod plot;
mod shape;
pub mod stones;
pub mod values;

use std::hash::{BuildHasher, Hash};

pub use arrange::{arrange, binary_columns, centred};
use emath::{Pos2, Rect, TSTransform, Vec2};
pub use emphasis::Emphasis;
pub use palette::{Ink, Theme};
pub use shape::{Geometry, HALF_DIGIT, Layer, Shape, text_width};

use crate::text::Msg;

/// A named place in the picture of one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Whole,
    /// One of the part's rows of stones, or the numeral that stands for it.
    Row(u32),
    Stone {
        row: u32,
        index: u32,
    },
    /// The stones `from..to` of a row.
    Stones {
        row: u32,
        from: u32,
        to: u32,
    },
    Cell(u32, u32),
    /// A slide from one cell to another.
    Path((u32, u32), (u32, u32)),
    /// Two cells: the first, and the one below it or to its right.
    Domino {
        x: u32,
        y: u32,
        upright: bool,
    },
    /// The pins `from..to` of a row; the gap before pin `from` if that is empty.
    Run {
        from: u32,
        to: u32,
    },
    /// An edge of a drawing.
    Edge(u32),
    Vertex(u32),
    /// While editing: the sheet on which a drawing is sketched.
    Canvas,
    /// A button that takes this amount.
    Take(u64),
    /// A button that asks for a typed amount.
    Amount(u32),
    /// The Nim heap that the part is worth.
    Value,
    /// A binary column. It belongs to the whole sum, and is filed under part 0.
    Bit(u32),
    /// While editing: change one of the part's numbers by one.
    Adjust {
        dial: u32,
        up: bool,
    },
    /// While editing: take the part out of the sum.
    Remove,
}

impl Spot {
    pub fn of(self, part: usize) -> Mark {
        Mark { part, spot: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub part: usize,
    pub spot: Spot,
}

impl Mark {
    pub fn cell(self) -> Option<(u32, u32)> {
        if let Spot::Cell(x, y) = self.spot {
            Some((x, y))
        } else {
            None
        }
    }
}

#[derive(Clone, Debug)]
pub struct Area {
    pub mark: Mark,
    pub rect: Rect,
    pub radius: f32,
    /// Whether it answers to a click.
    pub touchable: bool,
    /// Named areas are reached by keyboard and screen reader.
    pub name: Option<Msg>,
    /// For an edge, the line that it follows.
    pub line: Vec<Pos2>,
}

/// Lengths are in pieces: a stone or a square is 1 across.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub size: Vec2,
    pub shapes: Vec<Shape>,
    pub areas: Vec<Area>,
    /// It stands on the ground, level with its neighbours' feet.
    pub standing: bool,
}

/// A key's low byte is the shape's place in its piece, and the rest tells the piece.
fn key_of(identity: impl Hash, order: u8) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(identity) << 8 | u64::from(order)
}

pub fn order_in_piece(key: u64) -> u8 {
    key as u8
}

impl Figure {
    pub fn sized(size: Vec2) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds shapes that move, appear and vanish together.
    pub fn add_piece(&mut self, identity: impl Hash, shapes: impl IntoIterator<Item = Shape>) {
        let keyed = |(index, shape)| Shape {
            key: Some(key_of(&identity, index as u8)),
            ..shape
        };
        self.shapes
            .extend(shapes.into_iter().enumerate().map(keyed));
    }

    /// Names a place that an explanation can point at.
    pub fn place(&mut self, spot: Spot, rect: Rect, radius: f32) {
        self.areas.push(Area {
            mark: spot.of(0),
            rect,
            radius,
            touchable: false,
            name: None,
            line: Vec::new(),
        });
    }

    pub fn target(&mut self, spot: Spot, rect: Rect, radius: f32, name: impl Into<Option<Msg>>) {
        self.areas.push(Area {
            mark: spot.of(0),
            rect,
            radius,
            touchable: true,
            name: name.into(),
            line: Vec::new(),
        });
    }

    /// An edge, which is touched anywhere near its line.
    pub fn edge(&mut self, spot: Spot, line: Vec<Pos2>, name: Option<Msg>) {
        let rect =
            Rect::from_pos(line.get(line.len() / 2).copied().unwrap_or_default()).expand(0.25);
        self.areas.push(Area {
            mark: spot.of(0),
            rect,
            radius: 0.25,
            touchable: true,
            name,
            line,
        });
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub fn area(&self, mark: Mark) -> Option<&Area> {
        self.areas.iter().find(|area| area.mark == mark)
    }

    /// Gives the figure of one part its number in a sum.
    pub fn number(&mut self, part: usize) {
        self.areas.iter_mut().for_each(|area| area.mark.part = part);
        self.shapes.iter_mut().for_each(|shape| {
            shape.key = shape
                .key
                .map(|key| key_of((part, key), order_in_piece(key)))
        });
    }

    pub fn transform(&mut self, by: TSTransform) {
        self.size *= by.scaling;
        self.shapes.iter_mut().for_each(|shape| shape.transform(by));
        for area in &mut self.areas {
            (area.rect, area.radius) = (by * area.rect, area.radius * by.scaling);
            area.line.iter_mut().for_each(|point| *point = by * *point);
        }
    }

    /// Puts `other` with its top left corner at `at`, and grows to hold it.
    pub fn insert(&mut self, at: Pos2, mut other: Self) {
        other.transform(TSTransform::from_translation(at.to_vec2()));
        self.size = self.size.max(at.to_vec2() + other.size);
        self.shapes.append(&mut other.shapes);
        self.areas.append(&mut other.areas);
    }

    /// What centres the figure in `frame`, as large as fits up to a scale of `largest`.
    pub fn placement(&self, frame: Rect, largest: f32) -> TSTransform {
        let scale = (frame.size() / self.size.max(Vec2::splat(0.1)))
            .min_elem()
            .min(largest)
            .max(0.01);
        TSTransform::new(frame.center().to_vec2() - self.size * scale / 2.0, scale)
    }

    /// Keeps the first `count` secrets and drops the rest. Returns how many there were.
    pub fn disclose(&mut self, count: usize) -> usize {
        let ranks: std::collections::BTreeSet<_> = self
            .shapes
            .iter()
            .filter_map(|shape| shape.secret)
            .collect();
        let first_hidden = ranks.iter().nth(count);
        self.shapes.retain(|shape| {
            shape
                .secret
                .as_ref()
                .zip(first_hidden)
                .is_none_or(|(rank, hidden)| rank < hidden)
        });
        ranks.len()
    }

    /// Without the empty room around its boxes and lines.
    pub fn cropped(mut self) -> Self {
        let inked = self
            .shapes
            .iter()
            .fold(Rect::NOTHING, |all, shape| match &shape.form {
                Geometry::Box { rect, .. } => all.union(*rect),
                Geometry::Line(points) | Geometry::Polygon(points) => {
                    all.union(Rect::from_points(points))
                }
                Geometry::Text { .. } => all,
            });
        if inked.is_positive() {
            self.transform(TSTransform::from_translation(-inked.min.to_vec2()));
            self.size = inked.size();
        }
        self
    }

    /// What a click at `point` touches. Targets may overlap, as dominoes do; a drag says which was meant.
    pub fn hit(&self, point: Pos2, dragged_from: Option<Pos2>) -> Option<&Area> {
        let distance = |area: &Area| {
            area.line
                .iter()
                .chain([&area.rect.center()])
                .map(|on| on.distance_sq(point))
                .fold(f32::MAX, f32::min)
                .sqrt()
        };
        let under = self.areas.iter().filter(|area| {
            area.touchable
                && (area.rect.contains(point) || !area.line.is_empty() && distance(area) < 0.3)
        });
        let rank = |area: &Area| {
            let spans_drag = dragged_from.is_some_and(|start| area.rect.contains(start));
            (
                area.name.is_none(),
                !spans_drag,
                distance(area).to_bits(),
                area.rect.center().distance(point).to_bits(),
            )
        };
        under.min_by_key(|area| rank(area))
    }

    pub fn in_painting_order(&self) -> Vec<&Shape> {
        let mut shapes: Vec<_> = self.shapes.iter().collect();
        shapes.sort_by_key(|shape| shape.layer);
        shapes
    }
}
