//! The order of games, and the outcomes that follow from it.

use rustc_hash::FxHashSet;

use super::{Canonical, CanonicalStore, LEFT, RIGHT};
use crate::math::{Dyadic, Outcome, Player};
use crate::work::Halt;

/// The answers to recent questions of the form G ≤ H.
///
/// A new answer overwrites whichever one had its slot. That keeps the table small and quick, and a
/// lost entry costs only the time to work it out again.
#[derive(Default)]
pub(super) struct ComparisonTable {
    /// Each is a key with the answer in its lowest bit. An empty slot reads as the comparison of
    /// the first handle with itself, which is never looked up. Their number is a power of two as
    /// soon as the store has a value.
    slots: Vec<u64>,
}

impl ComparisonTable {
    pub(super) const SLOT_BYTES: usize = size_of::<u64>();
    const FEWEST_SLOTS: usize = 512;
    const MOST_SLOTS: usize = 1 << 23;
    const SLOTS_PER_VALUE: usize = 8;
    const GROWTH: usize = 4;
    /// 2^64 over the golden ratio. The top bits of its multiples are evenly spread.
    const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    pub(super) fn with_slots(slots: usize) -> Self {
        Self {
            slots: vec![0; slots],
        }
    }

    /// The slots of the table that should replace this one in a store of so many `values`, or
    /// `None` if this one will do.
    #[inline]
    pub(super) fn size_to_grow_to(&self, values: usize) -> Option<usize> {
        let slots = self.slots.len();
        if Self::SLOTS_PER_VALUE * values >= slots && slots < Self::MOST_SLOTS {
            Some((Self::GROWTH * slots).max(Self::FEWEST_SLOTS))
        } else {
            None
        }
    }

    /// The question whether `g` ≤ `h`, with its lowest bit left clear for the answer.
    #[inline]
    fn key(g: Canonical, h: Canonical) -> u64 {
        (u64::from(g.0) << 33) | (u64::from(h.0) << 1)
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        let index_bits = self.slots.len().trailing_zeros();
        (key.wrapping_mul(Self::HASH_MULTIPLIER) >> (u64::BITS - index_bits)) as usize
    }

    #[inline]
    fn get(&self, key: u64) -> Option<bool> {
        let entry = self.slots[self.slot(key)];
        if entry & !1 == key {
            Some(entry & 1 == 1)
        } else {
            None
        }
    }

    #[inline]
    fn insert(&mut self, key: u64, answer: bool) {
        let slot = self.slot(key);
        self.slots[slot] = key | u64::from(answer);
    }
}

/// Whether G ≤ H, from the stops of each, or `None` if the stops do not settle it.
///
/// A game is less than every number above its Left stop, and greater than every number below its
/// Right stop. So G < H if there is room for a number between those two stops. On the other hand,
/// G ≤ H needs each stop of G to be at most the same stop of H.
#[inline(always)]
pub(super) fn at_most_by_stops(g: &[Dyadic; 2], h: &[Dyadic; 2]) -> Option<bool> {
    if g[LEFT] < h[RIGHT] {
        Some(true)
    } else if g[LEFT] > h[LEFT] || g[RIGHT] > h[RIGHT] {
        Some(false)
    } else {
        None
    }
}

impl CanonicalStore<'_> {
    /// Whether `g` ≤ `h`. Games may be confused with each other, so a no does not mean `g` > `h`.
    #[inline]
    pub fn at_most(&mut self, g: Canonical, h: Canonical) -> Result<bool, Halt> {
        let g_node = self.node(g);
        let h_node = self.node(h);
        if g == h {
            return Ok(true);
        }
        if let Some(answer) = at_most_by_stops(&g_node.stops, &h_node.stops) {
            return Ok(answer);
        }
        if let (Some(g_nus), Some(h_nus)) = (&g_node.nus, &h_node.nus) {
            // Their numbers are equal, or the stops would have settled it.
            return Ok(g_nus.infinitesimal_at_most(h_nus));
        }
        let key = ComparisonTable::key(g, h);
        match self.comparisons.get(key) {
            Some(answer) => Ok(answer),
            None => self.at_most_by_options(g, h, key),
        }
    }

    /// G ≤ H unless some Left option of G is at least H, or some Right option of H is at most G.
    /// Those are the ways in which Left, moving first, could win G − H.
    #[inline(never)]
    fn at_most_by_options(&mut self, g: Canonical, h: Canonical, key: u64) -> Result<bool, Halt> {
        self.budget.descend()?;
        let left_wins_difference = self.has_option_as_good(Player::Left, g, h)?
            || self.has_option_as_good(Player::Right, h, g)?;
        let answer = !left_wins_difference;
        self.comparisons.insert(key, answer);
        Ok(answer)
    }

    /// Whether `player` has an option of `game` that is as good as `other`. They must not both be
    /// numbers.
    ///
    /// The options of a number are passed over: by the number avoidance theorem, nobody need move
    /// in a number while the other game is not one.
    #[inline(always)]
    fn has_option_as_good(
        &mut self,
        player: Player,
        game: Canonical,
        other: Canonical,
    ) -> Result<bool, Halt> {
        if self.node(game).is_number {
            return Ok(false);
        }
        for index in self.option_indices(game, player)? {
            if self.as_good(player, self.edges[index], other)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    #[inline]
    pub fn as_good(&mut self, player: Player, g: Canonical, h: Canonical) -> Result<bool, Halt> {
        // A single call, so that the comparison is inlined only once.
        let (low, high) = match player {
            Player::Left => (h, g),
            Player::Right => (g, h),
        };
        self.at_most(low, high)
    }

    /// Left wins by moving first unless the value is at most 0, and Right unless it is at least 0.
    pub fn outcome(&mut self, value: Canonical) -> Result<Outcome, Halt> {
        let zero = self.zero()?;
        let left_wins = !self.at_most(value, zero)?;
        let right_wins = !self.at_most(zero, value)?;
        Ok(Outcome::partizan(left_wins, right_wins))
    }

    /// The nimbers that may each give their own outcome beside `value`, and one that stands for all
    /// the others.
    ///
    /// A star is remote for a game if no position of the game equals it, and all remote stars give
    /// the same outcome beside that game. Beside a number with ups and a star, all that matters is
    /// whether the two stars add up to 0, to ∗ or to anything else.
    pub fn nimbers_to_try(&mut self, value: Canonical) -> Result<(Vec<u64>, u64), Halt> {
        if let Some(nus) = self.nus(value) {
            return Ok((vec![nus.star, nus.star ^ 1], nus.star ^ 2));
        }
        let largest = self.largest_star(value)?;
        self.budget.afford(largest)?;
        let count = usize::try_from(largest).unwrap_or(usize::MAX);
        self.hold(count.saturating_mul(size_of::<u64>()))?;
        // Ups with ∗n have a position with n xor 1 for its star, which may be n + 1.
        let remote = largest + 2;
        Ok(((0..remote).collect(), remote))
    }

    /// The largest star among the numbers with ups and a star that play from `value` reaches first.
    fn largest_star(&self, value: Canonical) -> Result<u64, Halt> {
        let mut largest = 0;
        let mut waiting = vec![value];
        let mut seen = FxHashSet::default();
        while let Some(position) = waiting.pop() {
            self.budget.spend(1)?;
            if let Some(nus) = self.nus(position) {
                largest = nus.star.max(largest);
                continue;
            }
            let span = self.node(position).span.ok_or(Halt::Crashed)?;
            for &option in &self.edges[span.of_both()] {
                if seen.insert(option) {
                    waiting.push(option);
                }
            }
        }
        Ok(largest)
    }
}
