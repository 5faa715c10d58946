//! The arrows from a cell of a strip to its options. They keep off the numbers under the cells.

use emath::{Pos2, Rect, pos2, vec2};

use super::{Ink, Layer, Shape, pieces};

const WIDTH: f32 = 0.03;
/// How high an arch may rise over the first line, and over a line that has numbers above it.
const HIGHEST_ARCH: f32 = 0.62;
const HIGHEST_ARCH_UNDER_NUMBERS: f32 = 0.32;
/// How far above its own line an arrow runs on its way to another.
const CHANNEL_HEIGHT: f32 = 0.24;
/// How far short of its cell such an arrow turns in, and how far from the cell's middle it ends.
const TURN_IN: f32 = 0.3;
const TIP_OFFSET: f32 = 0.33;
const CORNER_RADIUS: f32 = 0.15;

/// The arrow between two cells.
pub(super) fn arrow(from: Rect, to: Rect) -> impl Iterator<Item = Shape> {
    let points = if from.top() == to.top() {
        arch(from, to)
    } else {
        rounded(&route_between_lines(from, to))
    };
    let shapes = pieces::curved_arrow(points, WIDTH, Ink::Look);
    shapes.into_iter().map(|shape| shape.on(Layer::Over))
}

/// A parabola. A longer one rises higher, so that arrows from one cell part.
fn arch(from: Rect, to: Rect) -> Vec<Pos2> {
    const STEPS: u8 = 20;

    let is_on_first_line = from.top() < from.height();
    let highest = if is_on_first_line {
        HIGHEST_ARCH
    } else {
        HIGHEST_ARCH_UNDER_NUMBERS
    };
    let start = from.center_top();
    let end = to.center_top();
    let rise = highest * (0.32 + (start.x - end.x).abs() * 0.14).min(1.0);
    (0..=STEPS)
        .map(|step| f32::from(step) / f32::from(STEPS))
        .map(|t| start.lerp(end, t) - vec2(0.0, 4.0 * rise * t * (1.0 - t)))
        .collect()
}

/// The corners of a way along the channel over `from`, and then up or down between two columns.
/// Arrows to several cells share the channel and branch off it.
fn route_between_lines(from: Rect, to: Rect) -> [Pos2; 5] {
    let start = from.center_top();
    let channel = start.y - CHANNEL_HEIGHT;
    let side: f32 = if start.x > to.center().x { 1.0 } else { -1.0 };
    let gutter = to.center().x + side * to.width() / 2.0;
    let outwards: f32 = if to.top() < from.top() { 1.0 } else { -1.0 };
    let near_edge = to.center().y + outwards * to.height() / 2.0;
    [
        start,
        pos2(start.x, channel),
        pos2(gutter, channel),
        pos2(gutter, near_edge + outwards * TURN_IN),
        pos2(
            to.center().x + side * TIP_OFFSET,
            near_edge - outwards * 0.05,
        ),
    ]
}

/// The line through `corners`, with a curve in place of each.
fn rounded(corners: &[Pos2]) -> Vec<Pos2> {
    let mut points = Vec::new();
    points.extend(corners.first().copied());
    for around in corners.windows(3) {
        let corner = around[1];
        let towards = |other: Pos2| {
            let reach = CORNER_RADIUS.min(corner.distance(other) * 0.45);
            corner + (other - corner).normalized() * reach
        };
        let entry = towards(around[0]);
        let exit = towards(around[2]);
        for t in [0.0, 0.25, 0.5, 0.75, 1.0] {
            points.push(entry.lerp(corner, t).lerp(corner.lerp(exit, t), t));
        }
    }
    points.extend(corners.last().copied());
    points
}

#[cfg(test)]
mod tests {
    use crate::figure::{Geometry, Shape, cells};

    #[test]
    fn every_option_has_an_arrow_that_keeps_off_the_numbers() {
        let strip = cells::strip(90, &[None; 24], 6);
        let numbers = strip.shapes.iter().filter(|shape| shape.is_text());
        let numbers: Vec<_> = numbers.map(Shape::bounds).collect();
        for from in 90..114 {
            let others = (90..114).filter(|&to| to != from);
            let options: Vec<(u32, u32)> = others.map(|to| (to, 0)).collect();
            let mut figure = strip.clone();
            cells::show_options(&mut figure, (from, 0), &options, true);

            let mut shafts = 0;
            for shape in &figure.shapes {
                let Geometry::Line(points) = &shape.geometry else {
                    continue;
                };
                shafts += 1;
                for ends in points.windows(2) {
                    for step in 0..=20u8 {
                        let point = ends[0].lerp(ends[1], f32::from(step) / 20.0);
                        assert!(!numbers.iter().any(|number| number.contains(point)));
                    }
                }
            }
            assert_eq!(shafts, options.len());
        }
    }
}
