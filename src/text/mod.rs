//! Words in two languages, and their typesetting.

mod catalogue;
pub mod fonts;
pub mod markdown;
mod message;
pub mod paragraph;
pub mod tex;

pub(crate) use message::msg;
pub use message::{Lang, Msg, ToMsg, abridge};

/// The candidate that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let scored = (candidates.into_iter().filter(|_| length <= 40)).map(|name| {
        (
            strsim::damerau_levenshtein(&typed, &name.to_lowercase()),
            name,
        )
    });
    scored
        .min_by_key(|&(distance, _)| distance)
        // A name that shares nothing with what was typed is no guess, however short both are.
        .filter(|&(distance, name)| {
            distance <= length.div_ceil(2) && distance < length.min(name.chars().count())
        })
        .map(|(_, name)| name)
}
