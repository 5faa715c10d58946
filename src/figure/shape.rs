//! The few shapes from which every picture is made.

use emath::{Align, Pos2, Rect, TSTransform};

use super::Ink;
use crate::text::{Lang, Msg, ToMsg, fonts};

/// How far the baseline lies below the middle of a digit, in ems.
pub const HALF_DIGIT: f32 = 0.365;

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A circle is a square with a radius of half its side.
    Box {
        rect: Rect,
        radius: f32,
    },
    Line(Vec<Pos2>),
    /// Convex.
    Polygon(Vec<Pos2>),
    /// `at` is level with the middle of a digit.
    Text {
        at: Pos2,
        size: f32,
        text: Msg,
        bold: bool,
        align: Align,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Ground,
    Light,
    Track,
    Piece,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Geometry,
    pub fill: Option<Ink>,
    pub stroke: Option<(f32, Ink)>,
    pub dashed: bool,
    pub opacity: f32,
    pub layer: Layer,
    /// Shapes with the same key in two figures are the same piece, and glide from one to the other.
    pub key: Option<u64>,
    /// For a shape that gives an answer away: a presenter shows the ranks one at a time.
    pub secret: Option<u32>,
}

impl Shape {
    fn new(form: Geometry) -> Self {
        Self {
            form,
            fill: None,
            stroke: None,
            dashed: false,
            opacity: 1.0,
            layer: Layer::Piece,
            key: None,
            secret: None,
        }
    }

    pub fn rect(rect: Rect, radius: f32) -> Self {
        Self::new(Geometry::Box { rect, radius })
    }

    pub fn circle(centre: Pos2, radius: f32) -> Self {
        Self::rect(Rect::from_pos(centre).expand(radius), radius)
    }

    pub fn line(points: impl Into<Vec<Pos2>>, width: f32, ink: Ink) -> Self {
        Self::new(Geometry::Line(points.into())).stroke(width, ink)
    }

    pub fn polygon(points: impl Into<Vec<Pos2>>) -> Self {
        Self::new(Geometry::Polygon(points.into()))
    }

    pub fn text(at: Pos2, size: f32, text: impl ToMsg, ink: Ink) -> Self {
        Self::new(Geometry::Text {
            at,
            size,
            text: text.to_msg(),
            bold: false,
            align: Align::Center,
        })
        .fill(ink)
    }

    pub fn bold(mut self) -> Self {
        if let Geometry::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub fn align(mut self, side: Align) -> Self {
        if let Geometry::Text { align, .. } = &mut self.form {
            *align = side;
        }
        self
    }

    /// Shrinks text until it is at most `width` wide.
    pub fn fit(mut self, width: f32) -> Self {
        if let Geometry::Text { size, text, .. } = &mut self.form {
            *size = size.min(width / text_width(text).max(0.1));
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

    /// A point that moves with the shape.
    pub fn anchor(&self) -> Pos2 {
        match &self.form {
            Geometry::Box { rect, .. } => rect.center(),
            Geometry::Line(points) | Geometry::Polygon(points) => {
                points.first().copied().unwrap_or_default()
            }
            Geometry::Text { at, .. } => *at,
        }
    }

    pub fn transform(&mut self, by: TSTransform) {
        match &mut self.form {
            Geometry::Box { rect, radius } => (*rect, *radius) = (by * *rect, *radius * by.scaling),
            Geometry::Line(points) | Geometry::Polygon(points) => {
                points.iter_mut().for_each(|point| *point = by * *point)
            }
            Geometry::Text { at, size, .. } => (*at, *size) = (by * *at, *size * by.scaling),
        }
        if let Some((width, _)) = &mut self.stroke {
            *width *= by.scaling;
        }
    }
}

/// In ems, in the wider language, so that a figure keeps its layout when the language changes.
pub fn text_width(text: &Msg) -> f32 {
    Lang::ALL
        .map(|lang| fonts::width(&text.say(lang), true))
        .into_iter()
        .fold(0.0, f32::max)
}
