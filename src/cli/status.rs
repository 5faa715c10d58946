//! How a command ends.

/// The exit status. Scripts rely on the numbers. Of several statuses, the greatest is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// A lesson or a guess says something false.
    Wrong = 1,
    /// The input was refused, or a file could not be read or written.
    BadInput = 2,
    /// The answer needs more time or memory than is allowed.
    OverBudget = 3,
}

/// The status of a command that may stop early, with `?`. An `Err` has already been explained to
/// the user.
pub type CommandResult = Result<Status, Status>;
