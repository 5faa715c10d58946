//! The signs of winning moves that are not brackets.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::brackets::from_middle_outwards;
use super::{LINE_WIDTH, NUMBER_RADIUS, Sign, stroke};
use crate::figure::emphasis::{SHORT_SLIDE, edge_shape, slide_shapes};
use crate::figure::{Area, Emphasis, Ink, Layer, Shape};

/// How far inside its cells a domino's outline may lie. Dominoes that share a cell differ in this.
const DOMINO_INSETS: [f32; 3] = [0.1, 0.19, 0.28];
/// The gap between a line and a number that stands beside it.
const NUMBER_GAP: f32 = 0.16;

/// A domino that has been outlined.
pub(super) struct DominoOutline {
    cells: Rect,
    /// An index into `DOMINO_INSETS`.
    lane: usize,
}

/// A dashed outline, with its number where its two `cells` meet. `None` if it would merge with one
/// of the `others`, which it otherwise joins.
pub(super) fn domino(cells: Rect, others: &mut Vec<DominoOutline>, radius: f32) -> Option<Sign> {
    let inside = cells.shrink(DOMINO_INSETS[0]);
    let is_free = |lane: &usize| {
        let mut in_lane = others.iter().filter(|other| other.lane == *lane);
        !in_lane.any(|other| other.cells.intersects(inside))
    };
    let lane = (0..DOMINO_INSETS.len()).find(is_free)?;
    others.push(DominoOutline { cells, lane });

    let outline = Shape::rect(cells.shrink(DOMINO_INSETS[lane]), 0.16).stroke(0.04, Ink::P);
    let half_length = (cells.size() - Vec2::splat(cells.size().min_elem())) / 2.0;
    let middle = cells.center();
    Some(Sign {
        shapes: vec![outline.dashed().on(Layer::Over)],
        number_places: from_middle_outwards(middle - half_length, middle + half_length),
        number_radius: radius,
    })
}

/// The line along which a bar breaks, when the square `corner` is bitten and `eaten` go.
pub(super) fn bite(corner: Rect, eaten: &[&Area], radius: f32) -> Sign {
    let all = eaten.iter().fold(corner, |all, cell| all.union(cell.rect));
    let edge = [all.right_top(), all.left_top(), all.left_bottom()];
    // Teal hardly shows on chocolate.
    let halo = Shape::line(edge, 4.0 * LINE_WIDTH, Ink::Paper);
    let line = Shape::line(edge, 2.0 * LINE_WIDTH, Ink::P);
    Sign {
        shapes: vec![halo.on(Layer::Over), line.on(Layer::Over)],
        number_places: vec![corner.center(), corner.left_top()],
        number_radius: radius,
    }
}

/// An arrow from one cell to another. Its number would hide a short one, and so stands beside it.
pub(super) fn slide(from: Rect, to: Rect, radius: f32) -> Sign {
    let start = from.center();
    let end = to.center();
    let along = from_middle_outwards(start, end);
    let aside = (end - start).normalized().rot90() * (radius + NUMBER_GAP);
    let mut number_places = Vec::new();
    if start.distance(end) >= SHORT_SLIDE {
        number_places.extend_from_slice(&along);
    }
    for point in along {
        number_places.extend([point + aside, point - aside]);
    }
    Sign {
        shapes: slide_shapes(start, end, Emphasis::Winning),
        number_places,
        number_radius: radius,
    }
}

/// A band under an edge. It stops short of both ends, so that the bands of a path do not join.
pub(super) fn edge(area: &Area, radius: f32) -> Sign {
    let trimmed = area.line.len() / 6;
    let line = &area.line[trimmed..area.line.len() - trimmed];
    let middle = area.rect.center();
    let mut along: Vec<Pos2> = line.to_vec();
    along.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));

    // A short edge may be filled by its own label.
    let reach = 2.0 * radius + NUMBER_GAP;
    let beside = [Vec2::X, -Vec2::X, -Vec2::Y, Vec2::Y].map(|side| middle + side * reach);
    along.extend(beside);
    Sign {
        shapes: vec![edge_shape(line, Emphasis::Winning)],
        number_places: along,
        number_radius: radius,
    }
}

/// A bar down the gap at which a row is split.
pub(super) fn split(gap: Rect) -> Sign {
    let top = gap.center_top();
    let foot = gap.center_bottom();
    Sign {
        shapes: vec![stroke([top, foot])],
        number_places: vec![foot, top],
        number_radius: NUMBER_RADIUS,
    }
}

/// A ring around a button, a numeral or a node, with its number on the rim.
pub(super) fn ring(area: &Area) -> Sign {
    let rect = area.rect;
    let outline = Shape::rect(rect.shrink(0.02), area.radius).stroke(LINE_WIDTH, Ink::P);
    let mut number_places = Vec::new();
    // At a corner it just clears the text of a button.
    let rim = rect.expand2(vec2(0.02, 0.0));
    for y in [rim.top(), rim.bottom()] {
        let left = pos2(rim.left(), y);
        let right = pos2(rim.right(), y);
        number_places.push(right);
        number_places.extend(from_middle_outwards(left, right));
        number_places.push(left);
    }
    Sign {
        shapes: vec![outline.on(Layer::Over)],
        number_places,
        number_radius: NUMBER_RADIUS,
    }
}
