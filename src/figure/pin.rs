//! A bowling pin.
//!
//! Its outline is not convex, so it is filled in three parts that are: the head, the neck and the
//! body. The stripes lie on the two seams.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{Ink, Manner, Shape};

/// The height of the place in which a pin stands. The place is 1 wide.
pub const PLACE_HEIGHT: f32 = 2.15;

/// The right side of the head from the crown down, measured from the middle of the place.
const HEAD: [Vec2; 8] = [
    vec2(0.045, -1.0),
    vec2(0.12, -0.972),
    vec2(0.18, -0.917),
    vec2(0.217, -0.84),
    vec2(0.228, -0.75),
    vec2(0.215, -0.66),
    vec2(0.18, -0.57),
    NECK_TOP,
];
const NECK_TOP: Vec2 = vec2(0.128, -0.45);
const NECK_FOOT: Vec2 = vec2(0.135, -0.3);
/// The right side of the body, from the neck down.
const BODY: [Vec2; 9] = [
    NECK_FOOT,
    vec2(0.295, -0.01),
    vec2(0.352, 0.12),
    vec2(0.388, 0.25),
    vec2(0.4, 0.38),
    vec2(0.388, 0.52),
    vec2(0.355, 0.66),
    vec2(0.305, 0.8),
    FOOT,
];
const FOOT: Vec2 = vec2(0.245, 0.92);

const OUTLINE_WIDTH: f32 = 0.042;
const STRIPE_WIDTH: f32 = 0.065;
const SHADOW_SIZE: Vec2 = vec2(0.7, 0.11);

/// A pin that stands in the place whose middle is `at`.
pub fn pin(at: Pos2) -> [Shape; 7] {
    let filled = |side: &[Vec2]| Shape::polygon(both_sides(at, side)).fill(Ink::Chalk);
    let stripe = |end: Vec2| Shape::line(both_sides(at, &[end]), STRIPE_WIDTH, Ink::Slate);
    let shadow = Rect::from_center_size(at + vec2(0.0, FOOT.y + 0.03), SHADOW_SIZE);
    let shadow = Shape::rect(shadow, SHADOW_SIZE.y / 2.0).fill(Ink::Slate);
    [
        shadow.faded(0.16),
        filled(&HEAD),
        filled(&[NECK_TOP, NECK_FOOT]),
        filled(&BODY),
        stripe(NECK_TOP),
        stripe(NECK_FOOT),
        outline(at, Ink::Slate),
    ]
    .map(|shape| shape.moving(Manner::Taken))
}

/// Where a pin stood, in a thumbnail.
pub fn faint_place(at: Pos2) -> Shape {
    outline(at, Ink::Muted).faded(0.3)
}

fn outline(at: Pos2, ink: Ink) -> Shape {
    let mut points = both_sides(at, &[&HEAD[..], &BODY[..]].concat());
    // A line is open, so it is closed on the crown, where no sharp corner shows the join.
    points.push(at + HEAD[0]);
    Shape::line(points, OUTLINE_WIDTH, ink)
}

/// The points down the right `side`, and then up its mirror image.
fn both_sides(at: Pos2, side: &[Vec2]) -> Vec<Pos2> {
    let right = side.iter().map(|&offset| at + offset);
    let left = side
        .iter()
        .rev()
        .map(|offset| at + vec2(-offset.x, offset.y));
    right.chain(left).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Geometry;

    #[test]
    fn a_pin_keeps_to_its_place_and_is_filled_by_convex_parts() {
        let place = Rect::from_center_size(Pos2::ZERO, vec2(1.0, PLACE_HEIGHT));
        for shape in pin(Pos2::ZERO) {
            assert!(place.contains_rect(shape.bounds()));
            let Geometry::Polygon(points) = shape.geometry else {
                continue;
            };
            let point = |index: usize| points[index % points.len()];
            for index in 0..points.len() {
                let side = point(index + 1) - point(index);
                let next = point(index + 2) - point(index + 1);
                assert!(side.x * next.y > side.y * next.x, "{:?}", point(index + 1));
            }
        }
    }
}
