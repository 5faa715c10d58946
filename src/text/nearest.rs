//! Guessing which name a mistyped one was meant to be.

use strsim::damerau_levenshtein;

/// In characters. Nothing longer is taken for a mistyped name.
const LONGEST_TYPED: usize = 40;

/// The candidate that `typed` was most likely meant to be, if any is close. Case is ignored, and
/// the first of several equally close candidates wins.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if length > LONGEST_TYPED {
        return None;
    }
    let (distance, name) = candidates
        .into_iter()
        .map(|name| (damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .min_by_key(|&(distance, _)| distance)?;
    let is_close = distance <= length.div_ceil(2);
    // A name that shares nothing with what was typed is no guess, however short both are.
    let shares_something = distance < length.min(name.chars().count());
    (is_close && shares_something).then_some(name)
}
