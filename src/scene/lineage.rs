//! Which part is which through a game, although a split renumbers the parts after it.

use crate::rules::{MOST_PARTS_DRAWN, Position};

/// For each drawn part of `now`, a number that stays the same from move to move. The first half of
/// a split keeps the number of the whole, and the other gets a new one.
pub fn identities(past: &[&Position], now: &Position) -> Vec<usize> {
    let mut identities: Vec<usize> = (0..MOST_PARTS_DRAWN).collect();
    let mut unused = MOST_PARTS_DRAWN..usize::MAX;
    let later = past.iter().copied().skip(1).chain([now]);
    for (before, after) in past.iter().zip(later) {
        let old_count = before.parts.len();
        let new_count = after.parts.len();
        if old_count == new_count {
            continue;
        }
        let pairs = before.parts.iter().zip(&after.parts).take(MOST_PARTS_DRAWN);
        let moved_in = pairs.take_while(|(old, new)| old == new).count();
        if moved_in >= MOST_PARTS_DRAWN {
            continue;
        }
        if new_count < old_count {
            identities.remove(moved_in);
            identities.extend(unused.next());
        } else {
            let added = (new_count - old_count).min(MOST_PARTS_DRAWN);
            for identity in unused.by_ref().take(added) {
                identities.insert(moved_in + 1, identity);
            }
            identities.truncate(MOST_PARTS_DRAWN);
        }
    }
    identities
}
