//! Why a question gets no answer.

use crate::Square;

/// A question that is malformed, too large, or not settled in the time given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A number is outside its stated limits.
    #[error("{what} is {value}, but must be from {least} to {most}")]
    OutOfRange {
        /// What the number measures.
        what: &'static str,
        /// The number given.
        value: usize,
        /// The least allowed.
        least: usize,
        /// The greatest allowed.
        most: usize,
    },
    /// A piece or pawn is not on the board.
    #[error("square {0} is off the board")]
    OffBoard(Square),
    /// Two men share a square.
    #[error("square {0} is taken twice")]
    TakenTwice(Square),
    /// The options do not go together.
    #[error("{0}")]
    Unsupported(&'static str),
    /// The search ended with neither a board nor a proof that there is none.
    #[error("undecided: no board was found in the time given, but one may exist")]
    Undecided,
    /// A list of all boards was given up.
    #[error(
        "undecided: no further board was found in the time given, so the list may not be whole"
    )]
    Unfinished,
    /// A result failed its independent check, which is a bug.
    #[error("internal error: {0}")]
    Internal(String),
}

/// Refuses `value` unless `least <= value <= most`.
pub(crate) fn within(
    what: &'static str,
    value: usize,
    least: usize,
    most: usize,
) -> Result<(), Error> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(Error::OutOfRange {
        what,
        value,
        least,
        most,
    })
}
