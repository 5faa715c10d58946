//! Breaking a long row of stones, pins or coins into the lines that show it largest.

use emath::Vec2;

/// A row that must wrap has at least this many places on a line.
const SHORTEST_LINE: u32 = 7;
const LONGEST_LINE: u32 = 32;
/// The length of a line where the frame does not decide it.
const USUAL_LINE: u32 = 16;
/// More rows than this are set in several columns, which leaves no room for long lines.
const MOST_ROWS_WITH_LONG_LINES: usize = 7;
/// A board is magnified no more than one of this width, so a narrower one gains nothing.
const NARROWEST_BOARD: f32 = 8.5;
/// A row in one line, or in lines of 10 or 15, is easy to count, and is worth this gain in scale.
const EASY_COUNT_BONUS: f32 = 1.1;
/// Lines suit the groups even while those are hidden, if that keeps this share of the scale.
const SCALE_WORTH_KEEPING: f32 = 0.85;

/// The space that rows of pieces are to fill.
#[derive(Clone, Copy, Default)]
pub struct Room<'a> {
    /// Only its proportions matter. With none, lines have their usual length.
    pub frame: Option<Vec2>,
    /// The lengths of all the rows that lie in it, one under another, when play began. They wrap
    /// alike, so that they can be compared. It is empty for a row that has the room to itself.
    pub rows: &'a [u32],
}

/// How much room a kind of row takes.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// From one place to the next, and from one line to the next.
    pub pitch: Vec2,
    /// What a row needs beside its places, and under its last line.
    pub margin: Vec2,
    /// A row of up to this many places is never broken.
    pub longest_unbroken: u32,
}

/// The lengths of line that keep a row's groups whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineRule {
    Any,
    MultipleOf(u32),
    PowerOfTwo,
}

impl LineRule {
    fn allows(self, length: u32) -> bool {
        match self {
            Self::Any => true,
            Self::MultipleOf(block) => length.is_multiple_of(block),
            Self::PowerOfTwo => length.is_power_of_two(),
        }
    }
}

impl<'a> Room<'a> {
    /// The room for a part that is made of `rows`, unless it is shared already.
    pub fn shared_by(self, rows: &'a [u32]) -> Self {
        if self.rows.is_empty() {
            Self { rows, ..self }
        } else {
            self
        }
    }

    /// How many places go on each line of a row that has `places`. It is at least 1.
    pub fn line_length(self, places: u32, spacing: Spacing, rule: LineRule) -> u32 {
        let rows = || self.rows.iter().copied().chain([places]);
        let longest_row = rows().max().unwrap_or(places);
        if longest_row <= spacing.longest_unbroken {
            return longest_row.max(1);
        }

        let shortest = rows()
            .filter(|&row| row <= spacing.longest_unbroken)
            .fold(SHORTEST_LINE, u32::max);
        let longest = self.longest_line(longest_row).min(longest_row);
        let worth = |length: u32| {
            let is_easy = length == longest_row || length.is_multiple_of(5);
            let bonus = if is_easy { EASY_COUNT_BONUS } else { 1.0 };
            self.scale(places, spacing, length) * bonus
        };
        // Of equals, `max_by` gives the last, which is the longest.
        (shortest..=longest)
            .filter(|&length| length == longest_row || rule.allows(length))
            .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
            .unwrap_or(longest)
    }

    /// The same for a row whose groups are hidden. Where little is lost, it is the length that the
    /// groups will need, so that the pieces stay still when those are shown.
    pub fn line_length_before_grouping(self, places: u32, spacing: Spacing, rule: LineRule) -> u32 {
        let free = self.line_length(places, spacing, LineRule::Any);
        let grouped = self.line_length(places, spacing, rule);
        let least_scale = self.scale(places, spacing, free) * SCALE_WORTH_KEEPING;
        if self.scale(places, spacing, grouped) >= least_scale {
            grouped
        } else {
            free
        }
    }

    fn longest_line(self, longest_row: u32) -> u32 {
        let is_fitted = self.frame.is_some() && self.rows.len() <= MOST_ROWS_WITH_LONG_LINES;
        let limit = if is_fitted { LONGEST_LINE } else { USUAL_LINE };
        // A row of hundreds would make a tower of such lines.
        limit.max(longest_row.saturating_mul(3).isqrt())
    }

    /// How large the rows show in lines of `length`. With no frame, every length is as good.
    fn scale(self, places: u32, spacing: Spacing, length: u32) -> f32 {
        let Some(frame) = self.frame else {
            return 1.0;
        };
        let height_of =
            |row: u32| row.div_ceil(length).max(1) as f32 * spacing.pitch.y + spacing.margin.y;
        let all_rows: f32 = self.rows.iter().map(|&row| height_of(row)).sum();
        let height = all_rows.max(height_of(places));
        let width = length as f32 * spacing.pitch.x + spacing.margin.x;
        (frame.x / width.max(NARROWEST_BOARD)).min(frame.y / height)
    }
}
