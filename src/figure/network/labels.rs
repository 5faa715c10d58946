//! Finding places for the labels of a drawing, clear of its lines and of each other.

use emath::{Pos2, Rect};
use rustc_hash::FxHashMap;

/// With more lines than this, labels do not step aside for them: it would take too long.
const MOST_LINES_AVOIDED: usize = 150;
/// The room that a label leaves beside the middle of a line, for its width and its arrowhead.
const CLEARANCE: f32 = 0.08;
/// The side of the squares by which taken boxes are looked up. No label is much larger.
const SQUARE_SIDE: f32 = 2.0;

/// The lines of a drawing, and the boxes on it that are taken.
pub struct LabelRoom<'a> {
    lines: &'a [Vec<Pos2>],
    /// The bounds of each line. It is empty if there are too many lines to avoid.
    bounds: Vec<Rect>,
    /// Each taken box, under the column and row of every square that it touches.
    taken: FxHashMap<[i32; 2], Vec<Rect>>,
}

impl<'a> LabelRoom<'a> {
    pub fn among(lines: &'a [Vec<Pos2>]) -> Self {
        let mut bounds = Vec::new();
        if lines.len() <= MOST_LINES_AVOIDED {
            bounds.extend(lines.iter().map(|line| Rect::from_points(line)));
        }
        Self {
            lines,
            bounds,
            taken: FxHashMap::default(),
        }
    }

    /// Keeps later labels out of `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        for square in squares_under(rect) {
            self.taken.entry(square).or_default().push(rect);
        }
    }

    /// Reserves the first of the free `boxes` that the fewest lines cross, leaving aside the line
    /// with the index `own_line`. `None` if none of them is free.
    pub fn claim(
        &mut self,
        boxes: impl IntoIterator<Item = Rect>,
        own_line: Option<usize>,
    ) -> Option<Rect> {
        let mut best = None;
        let mut fewest = usize::MAX;
        for rect in boxes.into_iter().filter(|&rect| self.is_free(rect)) {
            let others = self.lines_through(rect);
            let count = others.filter(|&line| Some(line) != own_line).count();
            if count < fewest {
                fewest = count;
                best = Some(rect);
            }
            if fewest == 0 {
                break;
            }
        }
        self.reserve(best?);
        best
    }

    /// Whether a label in `rect` needs an opaque ground to keep lines off it.
    pub fn may_be_crossed(&self, rect: Rect) -> bool {
        self.lines.len() > MOST_LINES_AVOIDED || self.lines_through(rect).next().is_some()
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        let nearby = squares_under(rect).filter_map(|square| self.taken.get(&square));
        !nearby.flatten().any(|other| other.intersects(rect))
    }

    /// The indices of the lines that cross `rect`, or come close to it.
    fn lines_through(&self, rect: Rect) -> impl Iterator<Item = usize> {
        let rect = rect.expand(CLEARANCE);
        (0..self.bounds.len()).filter(move |&index| {
            self.bounds[index].intersects(rect) && crosses(&self.lines[index], rect)
        })
    }
}

fn squares_under(rect: Rect) -> impl Iterator<Item = [i32; 2]> {
    let square = |coordinate: f32| (coordinate / SQUARE_SIDE).floor() as i32;
    let columns = square(rect.left())..=square(rect.right());
    let rows = square(rect.top())..=square(rect.bottom());
    columns.flat_map(move |column| rows.clone().map(move |row| [column, row]))
}

/// A straight piece misses a box just if their bounds are apart, or the box is all on one side.
pub(super) fn crosses(line: &[Pos2], rect: Rect) -> bool {
    line.windows(2).any(|piece| {
        let normal = (piece[1] - piece[0]).rot90();
        let to_centre = normal.dot(rect.center() - piece[0]).abs();
        Rect::from_two_pos(piece[0], piece[1]).intersects(rect)
            && to_centre <= normal.abs().dot(rect.size() / 2.0)
    })
}
