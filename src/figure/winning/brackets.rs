//! Brackets under the stones, pins or coins that a move touches. Those that would overlap lie in
//! separate lanes.

use emath::{Pos2, Rangef, Rect, pos2, vec2};

use super::{NUMBER_RADIUS, OVERHANG, Sign, stroke};
use crate::figure::{Area, Figure, Spot};

/// How far inside the foot of its pieces' places the first lane lies.
const FIRST_LANE_INSET: f32 = 0.03;
const LANE_STEP: f32 = 0.13;
const LANES_UNDER_STONES: u8 = 5;
/// A coin may have its value under it, which the bracket must pass.
const LANES_UNDER_COINS: u8 = 11;
/// How far a bracket stops short of the ends of its places, so that neighbours do not join.
const END_INSET: f32 = 0.12;
const TICK_LENGTH: f32 = 0.12;
/// The empty rim of a place, into which a bracket from the line above may reach.
const PLACE_RIM: f32 = 0.18;
/// Places nearer together than this are neighbours.
const LARGEST_GAP: f32 = 0.3;
/// The distance between the places along a bracket that are tried for its number.
const NUMBER_STEP: f32 = 0.25;

/// The room under the lines of pieces, and the brackets that are in it so far.
pub(super) struct Lanes<'a> {
    figure: &'a Figure,
    texts: &'a [Rect],
    /// The least distance between two brackets, one under the other.
    clearance: f32,
    /// The long stroke of each bracket.
    brackets: Vec<Rect>,
}

/// A coin is a cell that is round.
pub(super) fn is_coin(area: &Area) -> bool {
    area.mark.cell().is_some() && area.radius > 0.45 * area.rect.width()
}

/// Stones that lie on one another have places that are wider than they are high.
pub(super) fn is_in_pile(stone: &Area) -> bool {
    stone.rect.height() < 0.9 * stone.rect.width()
}

impl<'a> Lanes<'a> {
    pub fn new(figure: &'a Figure, texts: &'a [Rect], clearance: f32) -> Self {
        Self {
            figure,
            texts,
            clearance,
            brackets: Vec::new(),
        }
    }

    /// A bracket for each line on which `places` lie. They must be in reading order. `None` if a
    /// line has no lane left.
    pub fn brackets(&mut self, places: &[&Area]) -> Option<Vec<Sign>> {
        let lanes = if places.iter().any(|place| is_coin(place)) {
            LANES_UNDER_COINS
        } else {
            LANES_UNDER_STONES
        };
        let mut signs = Vec::new();
        for line in places.chunk_by(|a, b| a.rect.top() == b.rect.top()) {
            let bounds = span(line);
            let y = self.free_lane(bounds, lanes)?;
            self.brackets.push(lane_at(bounds.x_range(), y));
            signs.push(bracket(line, y));
        }
        Some(signs)
    }

    pub fn brackets_through(&self, rect: Rect) -> usize {
        let brackets = self.brackets.iter();
        brackets.filter(|bracket| bracket.intersects(rect)).count()
    }

    /// The y of the first lane under `bounds` that has room for a bracket and its number.
    fn free_lane(&self, bounds: Rect, lanes: u8) -> Option<f32> {
        for lane in 0..lanes {
            let y = bounds.bottom() - FIRST_LANE_INSET + LANE_STEP * f32::from(lane);
            let line = lane_at(bounds.x_range(), y);
            let with_number = line.expand2(vec2(0.0, NUMBER_RADIUS));
            if with_number.bottom() > self.figure.size.y + OVERHANG || self.meets_a_piece(line) {
                return None;
            }
            let is_on_text = self.texts.iter().any(|text| text.intersects(with_number));
            let is_taken = self.brackets_through(line.expand2(vec2(0.0, self.clearance))) > 0;
            if !is_on_text && !is_taken {
                return Some(y);
            }
        }
        None
    }

    fn meets_a_piece(&self, line: Rect) -> bool {
        self.figure.areas.iter().any(|area| {
            let is_piece = matches!(area.mark.spot, Spot::Stone { .. } | Spot::Cell(..));
            is_piece && area.rect.shrink(PLACE_RIM).intersects(line)
        })
    }
}

fn lane_at(across: Rangef, y: f32) -> Rect {
    Rect::from_x_y_ranges(across, y..=y)
}

/// The bounds of `places`, as far across as a bracket under them reaches.
fn span(places: &[&Area]) -> Rect {
    let rects = places.iter().map(|place| place.rect);
    let bounds = rects.fold(Rect::NOTHING, Rect::union);
    bounds.shrink2(vec2(END_INSET, 0.0))
}

/// A cup under each run of neighbours in `line`, with dashes from one cup to the next.
fn bracket(line: &[&Area], y: f32) -> Sign {
    let runs = line.chunk_by(|a, b| b.rect.left() - a.rect.right() < LARGEST_GAP);
    let cups: Vec<Rect> = runs.map(span).collect();
    let mut shapes = Vec::new();
    for cup in &cups {
        shapes.push(stroke([
            pos2(cup.left(), y - TICK_LENGTH),
            pos2(cup.left(), y),
            pos2(cup.right(), y),
            pos2(cup.right(), y - TICK_LENGTH),
        ]));
    }
    for pair in cups.windows(2) {
        let ends = [pos2(pair[0].right(), y), pos2(pair[1].left(), y)];
        shapes.push(stroke(ends).dashed().faded(0.6));
    }
    let whole = span(line);
    Sign {
        shapes,
        number_places: from_middle_outwards(pos2(whole.left(), y), pos2(whole.right(), y)),
        number_radius: NUMBER_RADIUS,
    }
}

/// A bracket to the right of the stones of a pile, which has at most one winning move.
pub(super) fn beside_pile(stones: Rect) -> Sign {
    let rect = stones.shrink2(vec2(0.0, END_INSET));
    let top = rect.right_top();
    let foot = rect.right_bottom();
    let tick = vec2(-TICK_LENGTH, 0.0);
    Sign {
        shapes: vec![stroke([top + tick, top, foot, foot + tick])],
        number_places: from_middle_outwards(top, foot),
        number_radius: NUMBER_RADIUS,
    }
}

/// Points between `from` and `to`, nearest to the middle first.
pub(super) fn from_middle_outwards(from: Pos2, to: Pos2) -> Vec<Pos2> {
    const MOST_STEPS: u8 = 40;

    let middle = from.lerp(to, 0.5);
    let direction = (to - from).normalized();
    let mut points = vec![middle];
    for step in 1..=MOST_STEPS {
        let reach = NUMBER_STEP * f32::from(step);
        if reach > middle.distance(to) {
            break;
        }
        points.push(middle - direction * reach);
        points.push(middle + direction * reach);
    }
    points
}
