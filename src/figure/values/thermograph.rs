//! A thermograph, with the tax running up and, as in the textbooks, greater values to the left.

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::{SMALL_TEXT_SIZE, TEXT_SIZE, WIDTH};
use crate::figure::{Figure, Ink, Layer, Shape, pieces};
use crate::math::partizan::Thermograph;
use crate::math::{Dyadic, Player};
use crate::text::{Msg, msg};

const HEIGHT: f32 = 7.2;
/// The axes run along the left side and the bottom of this.
pub(super) const FRAME: Rect = Rect::from_min_max(pos2(1.9, 0.9), pos2(11.4, 5.6));
/// The width of the walls' lines and of the mast's.
pub(super) const WALL_WIDTH: f32 = 0.09;
/// Labels on the tax axis that were no further apart than this would overlap.
const TAX_LABEL_SPACING: f32 = 0.5;

/// A corner of a wall, as (tax, stop).
type WallCorner = (Dyadic, Dyadic);

/// The walls and the mast, labelled with the mean, the temperature, the taxes and the stops.
pub fn thermograph(graph: &Thermograph) -> Figure {
    let scale = ThermographScale::new(graph);
    let left_wall = scale.points(&graph.walls[0]);
    let right_wall = scale.points(&graph.walls[1]);
    let mast_foot = left_wall.last().copied().unwrap_or(FRAME.center_bottom());

    let mut figure = axes();
    add_wall(&mut figure, Player::Left, left_wall, mast_foot.x);
    add_wall(&mut figure, Player::Right, right_wall, mast_foot.x);
    add_mast(&mut figure, graph, mast_foot);
    add_tax_labels(&mut figure, graph, &scale);
    add_stop_labels(&mut figure, graph, &scale);
    figure
}

/// Where taxes and stops go in the frame. Every thermograph is stretched to the same size.
///
/// Stops are measured from the mean. They are subtracted exactly and only then rounded, so a large
/// mean costs no precision.
pub(super) struct ThermographScale<'a> {
    mean: &'a Dyadic,
    /// Left's stop with no tax, less the mean.
    left_stop: f64,
    /// Right's stop with no tax, less the mean.
    right_stop: f64,
    temperature: f64,
}

impl<'a> ThermographScale<'a> {
    pub(super) fn new(graph: &'a Thermograph) -> Self {
        let untaxed_stop = |wall: &[WallCorner]| match wall.first() {
            Some((_, stop)) => (stop - &graph.mean).to_f64(),
            None => 0.0,
        };
        Self {
            mean: &graph.mean,
            left_stop: untaxed_stop(&graph.walls[0]),
            right_stop: untaxed_stop(&graph.walls[1]),
            temperature: graph.temperature.to_f64(),
        }
    }

    /// If the stops do not differ, the thermograph is only a mast.
    fn stops_differ(&self) -> bool {
        self.left_stop > self.right_stop
    }

    pub(super) fn point(&self, corner: &WallCorner) -> Pos2 {
        let (tax, stop) = corner;
        let across = if self.stops_differ() {
            let from_mean = (stop - self.mean).to_f64();
            (self.left_stop - from_mean) / (self.left_stop - self.right_stop)
        } else {
            0.5
        };
        let up = if self.temperature > 0.0 {
            tax.to_f64() / self.temperature
        } else {
            0.0
        };
        // The walls keep clear of the frame's sides, and leave its top to the mast.
        FRAME.lerp_inside(vec2(0.1 + 0.8 * across as f32, 1.0 - 0.72 * up as f32))
    }

    pub(super) fn points(&self, wall: &[WallCorner]) -> Vec<Pos2> {
        wall.iter().map(|corner| self.point(corner)).collect()
    }
}

/// Adds a wall, and shades the room between it and the mast. A polygon must be convex, so the
/// shading is a strip for each straight stretch of the wall.
pub(super) fn add_wall(figure: &mut Figure, player: Player, wall: Vec<Pos2>, mast_x: f32) {
    for stretch in wall.windows(2) {
        let corners = strip_corners(stretch[0], stretch[1], mast_x);
        if corners.len() > 2 {
            let strip = Shape::polygon(corners).fill(Ink::soft_of_player(player));
            figure.add(strip.on(Layer::Ground));
        }
    }
    if wall.len() > 1 {
        figure.add(Shape::line(wall, WALL_WIDTH, Ink::of_player(player)));
    }
}

/// The corners of the strip from a stretch of wall to the mast. Those that coincide count once.
fn strip_corners(lower: Pos2, upper: Pos2, mast_x: f32) -> Vec<Pos2> {
    let corners = [lower, upper, pos2(mast_x, upper.y), pos2(mast_x, lower.y)];
    let mut distinct = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % corners.len()];
        if corner != next {
            distinct.push(corner);
        }
    }
    distinct
}

/// A figure that holds only the axes and their titles.
pub(super) fn axes() -> Figure {
    let mut figure = Figure::sized(vec2(WIDTH, HEIGHT));
    let lines = [FRAME.left_top(), FRAME.left_bottom(), FRAME.right_bottom()];
    figure.add(Shape::line(lines, 0.035, Ink::Muted));
    let title = |at: Pos2, text: Msg| Shape::text(at, SMALL_TEXT_SIZE, text, Ink::Muted);
    figure.add(title(FRAME.left_top() - vec2(0.0, 0.5), msg!("axis-tax")));
    figure.add(title(
        FRAME.center_bottom() + vec2(0.0, 1.2),
        msg!("axis-stop"),
    ));
    figure
}

/// Adds the mast, with the mean and the temperature beside it: to its right, if they have room.
pub(super) fn add_mast(figure: &mut Figure, graph: &Thermograph, foot: Pos2) {
    const GAP: f32 = 0.3;
    const LEAST_ROOM_FOR_NOTES: f32 = 4.0;
    let mast_x = foot.x;
    let mast = pieces::arrow(foot, pos2(mast_x, FRAME.top()), WALL_WIDTH, Ink::Text);
    figure.shapes.extend(mast);
    let (x, align, room) = if WIDTH - mast_x >= LEAST_ROOM_FOR_NOTES {
        (mast_x + GAP, Align::Min, WIDTH - mast_x - GAP)
    } else {
        (mast_x - GAP, Align::Max, mast_x - GAP - FRAME.left())
    };
    let note = |below_top: f32, text: Msg| {
        let at = pos2(x, FRAME.top() + below_top);
        Shape::text(at, SMALL_TEXT_SIZE, text, Ink::Text)
            .align(align)
            .fit(room)
    };
    let mean = msg!("mean-is", mean = graph.mean);
    let temperature = msg!("temperature-is", temperature = graph.temperature);
    figure.add(note(0.2, mean));
    figure.add(note(0.85, temperature));
}

/// Labels the tax at each corner that has room, with a dashed line to the corner. Walls are taken
/// from the top down, so the foot of the mast comes first: it is always labelled, and stands out.
pub(super) fn add_tax_labels(
    figure: &mut Figure,
    graph: &Thermograph,
    scale: &ThermographScale<'_>,
) {
    let mut labelled_ys: Vec<f32> = Vec::new();
    for corner in graph.walls.iter().flat_map(|wall| wall.iter().rev()) {
        let at = scale.point(corner);
        let has_room = labelled_ys
            .iter()
            .all(|y| (y - at.y).abs() > TAX_LABEL_SPACING);
        if !has_room {
            continue;
        }
        let (tax, _) = corner;
        let ink = if labelled_ys.is_empty() {
            Ink::Text
        } else {
            Ink::Muted
        };
        let label = Shape::text(pos2(FRAME.left() - 0.2, at.y), SMALL_TEXT_SIZE, tax, ink);
        figure.add(label.align(Align::Max).fit(1.6));
        let guide = Shape::line([pos2(FRAME.left(), at.y), at], 0.025, Ink::Shine);
        figure.add(guide.dashed().on(Layer::Track));
        labelled_ys.push(at.y);
    }
}

/// Labels each player's stop under the foot of the wall. Equal stops share one label.
pub(super) fn add_stop_labels(
    figure: &mut Figure,
    graph: &Thermograph,
    scale: &ThermographScale<'_>,
) {
    let label = |wall: &[WallCorner], ink: Ink| -> Option<Shape> {
        let foot = wall.first()?;
        let (_, stop) = foot;
        let at = scale.point(foot) + vec2(0.0, 0.5);
        Some(Shape::text(at, TEXT_SIZE, stop, ink).bold().fit(3.0))
    };
    let [left_wall, right_wall] = &graph.walls;
    if scale.stops_differ() {
        figure.shapes.extend(label(left_wall, Ink::Left));
        figure.shapes.extend(label(right_wall, Ink::Right));
    } else {
        figure.shapes.extend(label(left_wall, Ink::Text));
    }
}
