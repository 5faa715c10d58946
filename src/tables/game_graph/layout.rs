//! Where the cards and arrows of a game graph go, so that it shows as large as it can.
//!
//! Layers follow each other to the right or downwards. A long thin graph is folded into bands that
//! run there and back. The work is done with x along the bands and y across them, and a graph that
//! runs downwards has the two exchanged at the end.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::card::{CORNER_RADIUS, CardPlan};
use super::lanes::{Lanes, Offsets, Route};

/// In points: the room in which a graph is usually shown.
const FRAME: Vec2 = vec2(640.0, 420.0);
/// In points to the unit. A graph that shows this large gains nothing by showing larger.
const AMPLE_SCALE: f32 = 40.0;
/// A graph is folded, or runs downwards, only for a gain in scale of these factors.
const FOLDING_COST: f32 = 1.35;
const DOWNWARDS_COST: f32 = 1.1;
/// Around the whole graph.
pub const MARGIN: f32 = 0.3;

/// The least gap between layers, with lanes and without.
const ROUTED_GAP: f32 = 1.1;
const PLAIN_GAP: f32 = 0.6;
/// Arrows climb further between broad layers, which get a gap of this share of their breadth.
const GAP_PER_BREADTH: f32 = 0.14;
const BAND_GAP: f32 = 0.4;
/// How far spare room may widen the gaps between layers, and stretch the layers themselves.
const MOST_EXTRA_GAP: f32 = 1.5;
const MOST_STRETCH: f32 = 1.7;

/// Between the ends of two arrows on one side of a card, if there is room.
const PORT_PITCH: f32 = 0.2;
/// An arrow runs straight for this far before its tip, to carry its head.
const HEAD_ROOM: f32 = 0.25;
/// How far an arrow swings out to reach the next band: at least, and for each unit that it drops.
const LEAST_TURN: f32 = 0.3;
const TURN_PER_DROP: f32 = 0.2;
/// How many straight pieces make a hop from one layer to the next, and from one band to the next.
const HOP_STEPS: u8 = 10;
const TURN_STEPS: u8 = 20;

/// Which way the first band runs.
#[derive(Clone, Copy)]
enum Direction {
    Rightwards,
    Downwards,
}

impl Direction {
    /// From along and across to x and y, or back.
    fn turn(self, vector: Vec2) -> Vec2 {
        match self {
            Self::Rightwards => vector,
            Self::Downwards => vector.yx(),
        }
    }
}

/// One way to set a graph out.
pub struct GraphLayout<'a> {
    lanes: &'a Lanes,
    pub card: CardPlan,
    direction: Direction,
    offsets: Offsets,
    layers_per_band: usize,
    /// Between one layer and the next.
    gap: f32,
    /// What the offsets are multiplied by.
    stretch: f32,
}

impl<'a> GraphLayout<'a> {
    /// The layout that shows largest, for cards that hold captions of the given size.
    pub fn best(lanes: &'a Lanes, caption: Vec2) -> Self {
        // Cards are thinnest in the direction in which the layers follow each other.
        let rightwards = Self::folded(lanes, Direction::Rightwards, CardPlan::upright(caption));
        let downwards = Self::folded(lanes, Direction::Downwards, CardPlan::flat(caption));
        let mut best = if downwards.merit() > DOWNWARDS_COST * rightwards.merit() {
            downwards
        } else {
            rightwards
        };
        best.use_spare_room();
        best
    }

    /// With the best number of layers to a band.
    fn folded(lanes: &'a Lanes, direction: Direction, card: CardPlan) -> Self {
        let offsets = lanes.offsets(direction.turn(card.size).y);
        let gap = if lanes.is_routed {
            ROUTED_GAP.max(GAP_PER_BREADTH * offsets.breadth)
        } else {
            PLAIN_GAP
        };
        let mut layout = Self {
            lanes,
            card,
            direction,
            offsets,
            layers_per_band: 1,
            gap,
            stretch: 1.0,
        };
        let mut best_count = 1;
        let mut best_merit = 0.0;
        for count in 1..=lanes.layers.len() {
            layout.layers_per_band = count;
            if layout.merit() >= best_merit {
                best_merit = layout.merit();
                best_count = count;
            }
        }
        layout.layers_per_band = best_count;
        layout
    }

    fn band_count(&self) -> usize {
        self.lanes.layers.len().div_ceil(self.layers_per_band)
    }

    /// Along and across.
    fn card_size(&self) -> Vec2 {
        self.direction.turn(self.card.size)
    }

    /// Along and across, before any stretch.
    fn size(&self) -> Vec2 {
        let bands = self.band_count() as f32;
        let breadth = self.offsets.breadth;
        let mut length = self.layers_per_band as f32 * (self.card_size().x + self.gap) - self.gap;
        if self.lanes.is_routed {
            let sides_with_turns = (bands - 1.0).min(2.0);
            length += sides_with_turns * (LEAST_TURN + TURN_PER_DROP * 2.0 * breadth);
        }
        vec2(length, bands * (breadth + BAND_GAP) - BAND_GAP) + Vec2::splat(2.0 * MARGIN)
    }

    fn scale(&self) -> f32 {
        (self.direction.turn(FRAME) / self.size()).min_elem()
    }

    fn merit(&self) -> f32 {
        let cost = if self.band_count() > 1 {
            FOLDING_COST
        } else {
            1.0
        };
        self.scale().min(AMPLE_SCALE) / cost
    }

    /// Spreads the graph in the direction in which it does not fill the frame.
    fn use_spare_room(&mut self) {
        let size = self.size();
        let room = self.direction.turn(FRAME) / self.scale();
        let gap_count = (self.layers_per_band - 1).max(1) as f32;
        self.gap += ((room.x - size.x) / gap_count).clamp(0.0, MOST_EXTRA_GAP);
        self.stretch = (room.y / size.y).clamp(1.0, MOST_STRETCH);
    }

    /// 1 if a station's band runs the way of the first, and −1 if it runs back.
    fn heading(&self, station: usize) -> f32 {
        let band = self.lanes.stations[station].layer / self.layers_per_band;
        if band.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    /// Along and across. A band that runs back is turned right round, so that arrows keep their
    /// order as they swing into it.
    fn centre(&self, station: usize) -> Pos2 {
        let layer = self.lanes.stations[station].layer;
        let band = layer / self.layers_per_band;
        let mut column = layer % self.layers_per_band;
        let mut offset = self.offsets.of_station[station];
        if self.heading(station) < 0.0 {
            column = self.layers_per_band - 1 - column;
            offset = self.offsets.breadth - offset;
        }
        let along = column as f32 * (self.card_size().x + self.gap);
        let across = band as f32 * (self.offsets.breadth + BAND_GAP) + offset;
        pos2(along, across * self.stretch)
    }

    fn on_page(&self, point: Pos2) -> Pos2 {
        self.direction.turn(point.to_vec2()).to_pos2()
    }

    pub fn card_rect(&self, node: usize) -> Rect {
        Rect::from_center_size(self.on_page(self.centre(node)), self.card.size)
    }

    /// The direction from a card to the next layer, where there is room for a loop.
    pub fn onwards(&self, node: usize) -> Vec2 {
        self.direction.turn(vec2(self.heading(node), 0.0))
    }

    /// The line of an arrow through its lanes, from rim to rim.
    pub fn line(&self, route: &Route) -> Vec<Pos2> {
        let mut stations = route.stations.clone();
        // 1 if the arrow runs towards later layers, and −1 if it closes a cycle.
        let mut sense = 1.0;
        if stations.first() != Some(&route.from) {
            stations.reverse();
            sense = -1.0;
        }

        let mut line = Vec::new();
        for hop in stations.windows(2) {
            let start = self.port(hop[0], hop[1], sense);
            let tip = self.port(hop[1], hop[0], -sense);
            let leaving = Vec2::X * sense * self.heading(hop[0]);
            let arriving = Vec2::X * sense * self.heading(hop[1]);
            if hop[1] == route.to {
                line.extend(bend(start, leaving, tip - arriving * HEAD_ROOM, arriving));
                line.push(tip);
            } else {
                line.extend(bend(start, leaving, tip, arriving));
            }
        }
        line.into_iter().map(|point| self.on_page(point)).collect()
    }

    /// Where the arrow between `station` and `other` meets the edge of the first one's layer.
    /// `side` is 1 if `other` is in the later layer, and −1 if not. On a card, arrows are side by
    /// side in the order of their other ends.
    fn port(&self, station: usize, other: usize, side: f32) -> Pos2 {
        let links = &self.lanes.stations[station];
        let neighbours = if side > 0.0 {
            &links.after
        } else {
            &links.before
        };
        let offsets = &self.offsets.of_station;
        let rank = neighbours
            .iter()
            .filter(|&&at| offsets[at] < offsets[other])
            .count();
        let gap_count = neighbours.len().saturating_sub(1) as f32;
        let straight_side = self.card_size().y - 2.0 * CORNER_RADIUS;
        let pitch = PORT_PITCH.min(straight_side / gap_count.max(1.0));
        let across = (rank as f32 - gap_count / 2.0) * pitch;
        let along = side * self.card_size().x / 2.0;
        self.centre(station) + vec2(along, across) * self.heading(station)
    }
}

/// A smooth line that has the given directions at its ends: an S if they agree, and a U if not. It
/// is a cubic Bézier curve, and so stays within the box around its four control points.
fn bend(start: Pos2, leaving: Vec2, end: Pos2, arriving: Vec2) -> Vec<Pos2> {
    /// A U reaches three quarters of the way to its inner control points.
    const PULL_PER_REACH: f32 = 4.0 / 3.0;
    /// Ends that differ by less than this across are level.
    const LEVEL: f32 = 0.01;

    let span = (end - start).abs();
    let mut pull = span.x / 2.0;
    let mut steps = HOP_STEPS;
    if leaving.dot(arriving) < 0.0 {
        pull = (LEAST_TURN + TURN_PER_DROP * span.y) * PULL_PER_REACH;
        steps = TURN_STEPS;
    } else if span.y < LEVEL {
        steps = 1;
    }
    let second = start + leaving * pull;
    let third = end - arriving * pull;
    let point_at = |step: u8| {
        let t = f32::from(step) / f32::from(steps);
        let middle = second.lerp(third, t);
        let early = start.lerp(second, t).lerp(middle, t);
        let late = middle.lerp(third.lerp(end, t), t);
        early.lerp(late, t)
    };
    (0..=steps).map(point_at).collect()
}
