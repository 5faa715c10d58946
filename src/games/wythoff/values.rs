//! Grundy values of Wythoff's game. No formula is known, so the rectangle under the position is swept.

use num_traits::ToPrimitive;

use super::Wythoff;
use crate::work::{Budget, Flow, Halt};

#[derive(Clone)]
struct Seen(Vec<u64>);

impl Seen {
    fn toggle(&mut self, value: u32) {
        self.0[value as usize / 64] ^= 1 << (value % 64);
    }
}

/// Returns the position's value, and calls `option` with each of its options and that option's value.
pub fn sweep(
    position: &Wythoff,
    budget: &Budget,
    mut option: impl FnMut(Wythoff, u32) -> Flow,
) -> Result<u32, Halt> {
    let [short, long] =
        [position.smaller(), position.larger()].map(|side| side.to_usize().unwrap_or(usize::MAX));
    let long_first = position.0[0] > position.0[1];
    every_value(position, budget, |x, y, value| {
        let is_option =
            (x == long || y == short || long - x == short - y) && (x, y) != (long, short);
        if is_option {
            option(
                if long_first {
                    Wythoff::of(x, y)
                } else {
                    Wythoff::of(y, x)
                },
                value,
            )
        } else {
            Ok(())
        }
    })
}

/// Calls `cell` with each place along the long side and the short one, and its value. Returns the last value.
pub fn every_value(
    position: &Wythoff,
    budget: &Budget,
    cell: impl FnMut(usize, usize, u32) -> Flow,
) -> Result<u32, Halt> {
    let sizes = position.smaller().to_u32().zip(
        position
            .larger()
            .to_u32()
            .filter(|&long| long < u32::MAX / 4),
    );
    let Some((short, long)) = sizes.map(|(short, long)| (short as usize, long as usize)) else {
        return budget.afford(u64::MAX).and(Err(Halt::Memory));
    };
    budget.afford((short as u64 + 1) * (long as u64 + 1))?;
    let words = (short + long) / 64 + 1;
    let bytes = (2 * short + 3)
        .saturating_mul(8 * words)
        .saturating_add(4 * (short + 1).saturating_mul(short + 1));
    budget.hold(bytes)?;
    let value = fill(short, long, words, budget, cell);
    budget.release(bytes);
    value
}

/// Goes along the long side, a column at a time. Only `short + 1` diagonals cross a column, so they are kept in a ring.
fn fill(
    short: usize,
    long: usize,
    words: usize,
    budget: &Budget,
    mut cell: impl FnMut(usize, usize, u32) -> Flow,
) -> Result<u32, Halt> {
    let empty = Seen(vec![0; words]);
    // Each row with the first of its words that is not full, and each diagonal with the values to clear from it.
    let mut rows = vec![(empty.clone(), 0); short + 1];
    let mut diagonals = vec![(empty.clone(), Vec::new()); short + 1];
    let (mut column, mut in_column, mut value) = (empty, Vec::new(), 0);
    for x in 0..=long {
        budget.spend(short as u64 + 1)?;
        let (reused, values) = &mut diagonals[x % (short + 1)];
        values.drain(..).for_each(|value| reused.toggle(value));
        in_column.drain(..).for_each(|value| column.toggle(value));
        for (y, (row, open)) in rows.iter_mut().enumerate() {
            let (diagonal, values) = &mut diagonals[(x + short + 1 - y) % (short + 1)];
            *open += row.0[*open..]
                .iter()
                .take_while(|&&word| word == u64::MAX)
                .count();
            let free = (*open..words)
                .map(|word| (word, !(row.0[word] | column.0[word] | diagonal.0[word])))
                .find(|&(_, free)| free != 0);
            value = free.map_or(0, |(word, free)| 64 * word as u32 + free.trailing_zeros());
            for seen in [&mut *row, &mut column, diagonal] {
                seen.toggle(value);
            }
            values.push(value);
            in_column.push(value);
            cell(x, y, value)?;
        }
    }
    Ok(value)
}
