//! Keeping the lists of an explanation short.

use crate::figure::{Mark, Spot};
use crate::rules::MOST_PARTS_DRAWN;
use crate::rules::explanation::{Claim, Reason};
use crate::text::msg;

/// Lists in an explanation stop at this length.
pub const MOST_LISTED: usize = 8;

/// Ends a list that shows `shown` of `total` items with "…and 3 more", if there are more.
pub fn note_the_rest(list: &mut Vec<Reason>, total: usize, shown: usize) {
    if total > shown {
        list.push(Reason::new(
            Claim::Background,
            msg!("why-more", n = total - shown),
        ));
    }
}

/// A mark on each of these parts, up to as many as a board holds.
pub fn whole_parts(indices: impl IntoIterator<Item = usize>) -> Vec<Mark> {
    let indices = indices.into_iter().take(MOST_PARTS_DRAWN);
    indices.map(|index| Spot::Whole.of(index)).collect()
}

/// `marks`, or else the first part, so that a step always lights something up.
pub fn marks_or_first_part(marks: Vec<Mark>) -> Vec<Mark> {
    if marks.is_empty() {
        vec![Spot::Whole.of(0)]
    } else {
        marks
    }
}
