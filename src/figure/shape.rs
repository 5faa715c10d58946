//! The few shapes from which every picture is made.

use emath::{Align, Pos2, Rect, TSTransform, vec2};

use super::{Ink, Manner};
use crate::text::{Lang, Msg, ToMsg, fonts};

/// How far the baseline lies below the middle of a digit, in ems.
pub const HALF_DIGIT: f32 = 0.365;

/// What a shape is, and where, without its colours.
#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A rectangle with corners of `radius`. A circle is a square with a radius of half its side.
    Box { rect: Rect, radius: f32 },
    /// An open line through the points, in order.
    Line(Vec<Pos2>),
    /// It must be convex.
    Polygon(Vec<Pos2>),
    /// One line of text, with an em of `size`. `at` is level with the middle of a digit, and
    /// `align` says whether it is at the start, the middle or the end of the text.
    Text {
        at: Pos2,
        size: f32,
        text: Msg,
        bold: bool,
        align: Align,
    },
}

/// The order in which shapes are painted, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The glow behind a whole part or row.
    Backdrop,
    /// The board itself: squares, tiles and trays.
    Ground,
    /// The glow on a place of the board.
    Glow,
    /// Lines and arrows that pass under the pieces.
    Track,
    /// Pieces and text. A shape is here unless it is put elsewhere.
    Piece,
    /// Outlines and labels that nothing may hide.
    Over,
}

/// What becomes of a shape on a board that takes no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It stays. A shape has this role unless it is given another.
    Picture,
    /// It is only there to be clicked, and goes.
    Control,
    /// The text of a button that says something of the position, such as a divisor. It is muted.
    Offer,
}

/// One thing to paint. It is made by a constructor such as `rect`, and styled by chained methods.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    /// The ink of the inside, or of the letters of text.
    pub fill: Option<Ink>,
    /// The width and ink of the line or the outline.
    pub stroke: Option<(f32, Ink)>,
    /// Whether the stroke is dashed.
    pub dashed: bool,
    /// It runs from 0, for unseen, to 1.
    pub opacity: f32,
    pub layer: Layer,
    /// Shapes with the same key in two figures are the same shape of the same piece, which glides
    /// from one place to the other. A shape that is in no piece has no key.
    pub key: Option<u64>,
    /// For a shape that gives an answer away, when a presenter reveals it: lower numbers first, and
    /// equal numbers together. A shape with none is always shown.
    pub reveal_order: Option<u32>,
    /// How it comes and goes, if it is in a piece.
    pub manner: Manner,
    pub role: Role,
}

impl Shape {
    fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            fill: None,
            stroke: None,
            dashed: false,
            opacity: 1.0,
            layer: Layer::Piece,
            key: None,
            reveal_order: None,
            manner: Manner::Fade,
            role: Role::Picture,
        }
    }

    /// A rectangle with corners of `radius`. It is unseen until it has a fill or a stroke.
    pub fn rect(rect: Rect, radius: f32) -> Self {
        Self::new(Geometry::Box { rect, radius })
    }

    pub fn circle(centre: Pos2, radius: f32) -> Self {
        Self::rect(Rect::from_pos(centre).expand(radius), radius)
    }

    pub fn line(points: impl Into<Vec<Pos2>>, width: f32, ink: Ink) -> Self {
        Self::new(Geometry::Line(points.into())).stroke(width, ink)
    }

    /// The points must make a convex polygon.
    pub fn polygon(points: impl Into<Vec<Pos2>>) -> Self {
        Self::new(Geometry::Polygon(points.into()))
    }

    /// Text that is centred on `at`.
    pub fn text(at: Pos2, size: f32, text: impl ToMsg, ink: Ink) -> Self {
        let geometry = Geometry::Text {
            at,
            size,
            text: text.to_msg(),
            bold: false,
            align: Align::Center,
        };
        Self::new(geometry).fill(ink)
    }

    /// Makes text bold. Any other shape stays as it is.
    pub fn bold(mut self) -> Self {
        if let Geometry::Text { bold, .. } = &mut self.geometry {
            *bold = true;
        }
        self
    }

    /// Makes text start (`Min`) or end (`Max`) at its point. Any other shape stays as it is.
    pub fn align(mut self, side: Align) -> Self {
        if let Geometry::Text { align, .. } = &mut self.geometry {
            *align = side;
        }
        self
    }

    /// Shrinks text until it is at most `width` wide.
    pub fn fit(mut self, width: f32) -> Self {
        /// In ems. It keeps empty text from dividing by zero.
        const LEAST_TEXT_WIDTH: f32 = 0.1;
        if let Geometry::Text { size, text, .. } = &mut self.geometry {
            let size_that_fits = width / text_width(text).max(LEAST_TEXT_WIDTH);
            *size = size.min(size_that_fits);
        }
        self
    }

    pub fn fill(self, ink: Ink) -> Self {
        Self {
            fill: Some(ink),
            ..self
        }
    }

    pub fn stroke(self, width: f32, ink: Ink) -> Self {
        Self {
            stroke: Some((width, ink)),
            ..self
        }
    }

    pub fn dashed(self) -> Self {
        Self {
            dashed: true,
            ..self
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn moving(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.geometry, Geometry::Text { .. })
    }

    /// The room that it takes, with its stroke. Text is measured as by `text_width`.
    pub fn bounds(&self) -> Rect {
        /// In ems.
        const TEXT_HEIGHT: f32 = 1.1;
        let rect = match &self.geometry {
            Geometry::Box { rect, .. } => *rect,
            Geometry::Line(points) | Geometry::Polygon(points) => Rect::from_points(points),
            Geometry::Text {
                at,
                size,
                text,
                align,
                ..
            } => {
                let extent = vec2(text_width(text), TEXT_HEIGHT) * *size;
                Rect::from_min_size(*at - extent * vec2(align.to_factor(), 0.5), extent)
            }
        };
        rect.expand(self.stroke.map_or(0.0, |(width, _)| width / 2.0))
    }

    /// A point that moves with the shape.
    pub fn anchor(&self) -> Pos2 {
        match &self.geometry {
            Geometry::Box { rect, .. } => rect.center(),
            Geometry::Line(points) | Geometry::Polygon(points) => {
                points.first().copied().unwrap_or_default()
            }
            Geometry::Text { at, .. } => *at,
        }
    }

    /// Moves and scales the shape, with its corners, its stroke and its text.
    pub fn transform(&mut self, by: TSTransform) {
        match &mut self.geometry {
            Geometry::Box { rect, radius } => {
                *rect = by * *rect;
                *radius *= by.scaling;
            }
            Geometry::Line(points) | Geometry::Polygon(points) => {
                for point in points {
                    *point = by * *point;
                }
            }
            Geometry::Text { at, size, .. } => {
                *at = by * *at;
                *size *= by.scaling;
            }
        }
        if let Some((width, _)) = &mut self.stroke {
            *width *= by.scaling;
        }
    }
}

/// The width of `text` in bold, in ems. It is that of the wider language, so that a figure keeps
/// its layout when the language changes.
pub fn text_width(text: &Msg) -> f32 {
    let bold = true;
    Lang::ALL
        .into_iter()
        .map(|lang| fonts::width(&text.say(lang), bold))
        .fold(0.0, f32::max)
}
