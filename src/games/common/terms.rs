//! Writing out a Nim-sum that may have too many terms to show.

use crate::text::Msg;

/// "1 ⊕ 4 ⊕ 2", ending in "…" if there are more than `most` terms.
pub fn xor_of(terms: impl IntoIterator<Item = impl ToString>, most: usize) -> Msg {
    let mut terms = terms.into_iter();
    let mut shown: Vec<String> = terms
        .by_ref()
        .take(most)
        .map(|term| term.to_string())
        .collect();
    if terms.next().is_some() {
        shown.push("…".to_owned());
    }
    Msg::between(" ⊕ ", shown)
}
