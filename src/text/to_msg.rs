//! Numbers, texts and paths as the arguments of messages.

use std::path::{Path, PathBuf};

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Msg, abridge};

/// In digits. A longer number is abridged.
const LONGEST_NUMBER: usize = 26;

/// What can be shown to the user, and so can be an argument of `msg!`.
pub trait ToMsg {
    fn to_msg(&self) -> Msg;
}

impl<T: ToMsg + ?Sized> ToMsg for &T {
    fn to_msg(&self) -> Msg {
        (**self).to_msg()
    }
}

impl ToMsg for Msg {
    fn to_msg(&self) -> Msg {
        self.clone()
    }
}

impl ToMsg for BigUint {
    fn to_msg(&self) -> Msg {
        match self.to_u32() {
            Some(count) => Msg::Count(count),
            None => Msg::Raw(abridge(&self.to_string(), LONGEST_NUMBER)),
        }
    }
}

macro_rules! impl_for_integers {
    ($($kind:ty),*) => {$(
        impl ToMsg for $kind {
            fn to_msg(&self) -> Msg {
                match self.to_u32() {
                    Some(count) => Msg::Count(count),
                    None => Msg::Raw(self.to_string()),
                }
            }
        }
    )*};
}
impl_for_integers!(u8, u32, u64, usize, i32, i64);

macro_rules! impl_for_texts {
    ($($kind:ty),*) => {$(
        impl ToMsg for $kind {
            fn to_msg(&self) -> Msg {
                Msg::Raw(self.to_string())
            }
        }
    )*};
}
impl_for_texts!(str, String, char, std::io::Error);

impl ToMsg for Path {
    fn to_msg(&self) -> Msg {
        Msg::Raw(self.display().to_string())
    }
}

impl ToMsg for PathBuf {
    fn to_msg(&self) -> Msg {
        self.as_path().to_msg()
    }
}
