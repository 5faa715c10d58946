//! From a verdict to an explanation. There is a file for each of the solver's methods, since the
//! argument follows the way that the verdict was found. Most callers want [`analyse`].
//!
//! Examples and workings are optional: where the work allowed for them runs out, they are left out.

mod analysis;
mod copying;
mod explainer;
mod lists;
mod loopy;
mod mex;
mod narration;
mod nim_sum;
mod options;
mod partizan;
mod search;
mod strategy;
mod tame;
#[cfg(test)]
mod tests;

pub use analysis::{
    Analysis, analyse, analyse_decided, analyse_for, analyse_with, verdict_in_words,
};
pub use explainer::why_it_is_over;
pub use mex::explain_mex;
pub use narration::MoveDescription;
pub use partizan::CanonicalSummary;
pub use strategy::{LastMove, Reply, Turn, reply};
