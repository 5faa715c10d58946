//! Writing out numbers that may be too many to show, and the Nim-sum of the heaps within one part.

use num_bigint::BigUint;

use crate::text::{Msg, ToMsg, abridge, msg};

/// How many heaps a sentence writes out.
pub const MOST_TERMS: usize = 8;
/// In characters.
const LONGEST_BINARY: usize = 26;

/// The first `most` items, and then "…" if there are more.
pub fn first_few(items: impl IntoIterator<Item = impl ToMsg>, most: usize) -> Vec<Msg> {
    let mut items = items.into_iter().map(|item| item.to_msg());
    let mut shown: Vec<Msg> = items.by_ref().take(most).collect();
    if items.next().is_some() {
        shown.push("…".to_msg());
    }
    shown
}

/// As `first_few`, but the last item is shown too.
pub fn first_few_and_last(items: &[impl ToMsg], most: usize) -> Vec<Msg> {
    let Some((last, others)) = items.split_last() else {
        return Vec::new();
    };
    let mut shown = first_few(others, most);
    shown.push(last.to_msg());
    shown
}

/// "1 ⊕ 4 ⊕ 2", ending in "…" if there are more than `most` terms.
pub fn xor_of(terms: impl IntoIterator<Item = impl ToString>, most: usize) -> Msg {
    let terms = terms.into_iter().map(|term| term.to_string());
    Msg::between(" ⊕ ", first_few(terms, most))
}

/// "In binary, 3 = 011 and 5 = 101."
pub fn in_binary(heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Msg {
    // One more than is shown tells whether there are others.
    let heaps: Vec<BigUint> = heaps
        .into_iter()
        .take(MOST_TERMS + 1)
        .map(Into::into)
        .collect();
    let width = heaps.iter().map(BigUint::bits).fold(1, u64::max) as usize;
    let equations = heaps.iter().map(|heap| {
        let digits = abridge(&format!("{heap:0width$b}"), LONGEST_BINARY);
        format!("{heap} = {digits}")
    });
    let list = Msg::list(first_few(equations, MOST_TERMS));
    msg!("heaps-binary", list)
}

/// What the heap called `name`, of `size`, must become to cancel the Nim-sum `total`, which is not
/// 0. It shrinks just when it has a one in the highest column of `total`.
pub fn balancing(name: Msg, size: u128, total: u128) -> Msg {
    let column = BigUint::from(1u128 << total.ilog2());
    let size = BigUint::from(size);
    let total = BigUint::from(total);
    let target = &size ^ &total;
    if target < size {
        msg!("heaps-shrink", column, name, size, total, target)
    } else {
        msg!("heaps-grow", name, size, total, target)
    }
}
