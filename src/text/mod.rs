//! Words in two languages, and their typesetting.
//!
//! The program's own words are [`Msg`]s, which the catalogues put into a [`Lang`]. What the author
//! of a lesson writes is [`markdown`], with formulas in [`tex`]. Either is broken into lines by
//! [`paragraph`].

mod abridge;
mod catalogue;
pub mod fonts;
mod lang;
pub mod markdown;
mod message;
mod nearest;
pub mod paragraph;
pub mod tex;
mod to_msg;

pub use abridge::abridge;
pub use lang::Lang;
pub use message::Msg;
pub(crate) use message::msg;
pub use nearest::nearest;
pub use to_msg::ToMsg;
