//! The lines of edges and arrows, which bend round the vertices that are in their way.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, vec2};

/// A curve is drawn as this many straight pieces.
const CURVE_STEPS: u8 = 16;
/// The bows that are tried for an arrow, best first.
const BOWS: &[f32] = &[0.0, 0.75, -0.75, 1.2, -1.2, 1.8, -1.8];
/// The bows for an arrow that has another running back. Each of the two bows to its own side.
const PAIRED_BOWS: &[f32] = &[0.25, 0.8, 1.3];
/// The room that a line leaves around a vertex that it passes.
const CLEARANCE: f32 = 0.12;
/// How far an arrow from a vertex to itself reaches beyond the rim.
const LOOP_REACH: f32 = 0.56;
/// Each line is tried against each vertex. With more pairs than this, that would take too long.
const MOST_PAIRS: usize = 5000;
/// How many times the search for the point where a line meets a rim is halved.
const RIM_HALVINGS: usize = 10;

/// The rim of a vertex: a disc, or a box with round corners.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The rim is at `radius` from this box, which for a disc is a point.
    core: Rect,
    radius: f32,
}

impl Outline {
    pub fn disc(centre: Pos2, radius: f32) -> Self {
        let core = Rect::from_pos(centre);
        Self { core, radius }
    }

    pub fn rounded(rect: Rect, radius: f32) -> Self {
        let size = (rect.size() - Vec2::splat(2.0 * radius)).max(Vec2::ZERO);
        let core = Rect::from_center_size(rect.center(), size);
        Self { core, radius }
    }

    /// The straight line from this rim to that of `other`, as its two ends.
    pub fn line_to(self, other: Self) -> Vec<Pos2> {
        let start = self.rim_between(self.centre(), other.centre());
        let end = other.rim_between(other.centre(), self.centre());
        vec![start, end]
    }

    /// The line of an arrow that leaves the rim and comes back, on the side of `direction`.
    pub fn loop_towards(self, direction: Vec2) -> Vec<Pos2> {
        let to_rim = direction.abs().dot(self.core.size() / 2.0) + self.radius;
        let line = loop_from(self.centre(), direction, (to_rim + LOOP_REACH) / 2.0);
        between_rims(line, self, self)
    }

    fn centre(self) -> Pos2 {
        self.core.center()
    }

    fn is_within(self, point: Pos2, beyond_rim: f32) -> bool {
        self.core.distance_sq_to_pos(point) <= (self.radius + beyond_rim).powi(2)
    }

    fn contains(self, point: Pos2) -> bool {
        self.is_within(point, 0.0)
    }

    fn rim_between(self, mut inside: Pos2, mut outside: Pos2) -> Pos2 {
        // Without this, a long line would be cut less exactly than a short one.
        let reach = self.core.size().length() + 2.0 * self.radius;
        outside = inside + (outside - inside).normalized() * inside.distance(outside).min(reach);
        for _ in 0..RIM_HALVINGS {
            let middle = inside.lerp(outside, 0.5);
            if self.contains(middle) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        outside
    }

    /// `bounds` are those of `line`. A vertex is not in the way of its own edges.
    fn is_in_way_of(self, line: &[Pos2], bounds: Rect) -> bool {
        if !self.core.expand(self.radius + CLEARANCE).intersects(bounds) {
            return false;
        }
        let mut ends = line.first().into_iter().chain(line.last());
        if ends.any(|&end| self.contains(end)) {
            return false;
        }
        line.windows(2).any(|piece| {
            let nearest = nearest_between(piece[0], piece[1], self.centre());
            self.is_within(nearest, CLEARANCE)
        })
    }
}

/// What the lines of one drawing keep clear of.
pub struct Obstacles {
    outlines: Vec<Outline>,
    /// The lines stay inside this if they can.
    room: Rect,
}

impl Obstacles {
    /// For a drawing with `line_count` lines. In a large one they pass behind the vertices.
    pub fn new(mut outlines: Vec<Outline>, line_count: usize, room: Rect) -> Self {
        if outlines.len().saturating_mul(line_count) > MOST_PAIRS {
            outlines.clear();
        }
        Self { outlines, room }
    }

    /// The first of the `lines` that have least in their way.
    pub fn clearest(&self, lines: impl IntoIterator<Item = Vec<Pos2>>) -> Vec<Pos2> {
        let mut best = Vec::new();
        let mut fewest = usize::MAX;
        for line in lines {
            let count = self.count_in_way(&line);
            if count < fewest {
                fewest = count;
                best = line;
            }
            if fewest == 0 {
                break;
            }
        }
        best
    }

    /// The line of an arrow from one rim to another. It is bowed if a vertex is in its way, or if
    /// it `is_paired` with an arrow that runs back.
    pub fn arrow(&self, from: Outline, to: Outline, is_paired: bool) -> Vec<Pos2> {
        let bows = if is_paired { PAIRED_BOWS } else { BOWS };
        let lines = bows
            .iter()
            .map(|&bow| curve(from.centre(), to.centre(), bow));
        between_rims(self.clearest(lines), from, to)
    }

    /// To leave the room counts as worse than to meet every vertex.
    fn count_in_way(&self, line: &[Pos2]) -> usize {
        let bounds = Rect::from_points(line);
        if !self.room.contains_rect(bounds) {
            return self.outlines.len() + 1;
        }
        let outlines = self.outlines.iter();
        outlines
            .filter(|outline| outline.is_in_way_of(line, bounds))
            .count()
    }
}

/// From 0 to 1: how far along a curve each of its points is.
fn fractions() -> impl Iterator<Item = f32> {
    (0..=CURVE_STEPS).map(|step| f32::from(step) / f32::from(CURVE_STEPS))
}

/// A line from `from` to `to`, whose middle is bowed to its left by `bow`.
pub fn curve(from: Pos2, to: Pos2, bow: f32) -> Vec<Pos2> {
    // 4t(1 − t) is 0 at the ends and 1 in the middle.
    let sideways = (to - from).normalized().rot90() * 4.0 * bow;
    fractions()
        .map(|t| from.lerp(to, t) + sideways * t * (1.0 - t))
        .collect()
}

/// A circle that starts and ends at `foot`, and lies on the side of the unit vector `direction`.
pub fn loop_from(foot: Pos2, direction: Vec2, radius: f32) -> Vec<Pos2> {
    let centre = foot + direction * radius;
    let start = (-direction).angle();
    fractions()
        .map(|t| centre + Vec2::angled(start + TAU * t) * radius)
        .collect()
}

/// Of eight directions, the one that is furthest from all those that are `taken`, as a unit vector.
/// Upwards is preferred.
pub fn freest_direction(taken: &[Vec2]) -> Vec2 {
    /// A later direction must be better by this much, so that rounding decides no tie.
    const LEAST_GAIN: f32 = 0.05;
    const DIRECTIONS: [Vec2; 8] = [
        vec2(0.0, -1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, -1.0),
        vec2(1.0, 0.0),
        vec2(-1.0, 0.0),
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
        vec2(0.0, 1.0),
    ];

    let mut best = DIRECTIONS[0];
    let mut least_nearness = f32::INFINITY;
    for direction in DIRECTIONS.map(Vec2::normalized) {
        // Anything beyond a right angle is far enough.
        let cosines = taken.iter().map(|other| other.normalized().dot(direction));
        let nearness = cosines.fold(0.0, f32::max);
        if nearness + LEAST_GAIN < least_nearness {
            least_nearness = nearness;
            best = direction;
        }
    }
    best
}

/// The point of the straight line from `a` to `b` that is nearest to `point`.
fn nearest_between(a: Pos2, b: Pos2, point: Pos2) -> Pos2 {
    let along = b - a;
    let share = (point - a).dot(along) / along.length_sq().max(f32::EPSILON);
    a + along * share.clamp(0.0, 1.0)
}

/// What is left of a line between two centres, once its ends are cut back to the rims. If the two
/// vertices leave nothing of it, it stays whole.
fn between_rims(mut line: Vec<Pos2>, from: Outline, to: Outline) -> Vec<Pos2> {
    let first_outside = line.iter().position(|&point| !from.contains(point));
    let last_outside = line.iter().rposition(|&point| !to.contains(point));
    let (Some(first), Some(last)) = (first_outside, last_outside) else {
        return line;
    };
    if first == 0 || first > last || last + 1 == line.len() {
        return line;
    }
    line[first - 1] = from.rim_between(line[first - 1], line[first]);
    line[last + 1] = to.rim_between(line[last + 1], line[last]);
    line.truncate(last + 2);
    line.drain(..first - 1);
    line
}
