//! Why a computation ended early.

use crate::text::{Msg, msg};

/// Why a computation ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Time,
    Memory,
    Stopped,
    /// The fixed allowance of work for something optional ran out.
    Allowance,
    /// A visitor has seen all that it wanted.
    Enough,
    /// The program itself has a fault.
    Crashed,
    /// A rule that the user wrote has gone wrong.
    Rule(Box<Msg>),
}

impl Halt {
    pub fn cause(&self) -> Msg {
        match self {
            Self::Time => msg!("halt-time"),
            Self::Memory => msg!("halt-memory"),
            Self::Stopped => msg!("halt-stopped"),
            Self::Crashed => msg!("halt-crashed"),
            Self::Rule(cause) => (**cause).clone(),
            Self::Allowance | Self::Enough => msg!("halt-work"),
        }
    }
}

pub type Flow = Result<(), Halt>;
