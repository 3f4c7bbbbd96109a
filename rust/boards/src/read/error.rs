//! Faults in a board file, by line and column.

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    pub(super) fn no_board() -> Self {
        let forms = "rows of Q, D, R, P and dots, a matrix, FEN, or a list of columns or squares";
        at(1, 1)(format!("no board: expected {forms}"))
    }
}

pub fn at(line: usize, column: usize) -> impl FnOnce(String) -> ReadError {
    move |cause| ReadError {
        line,
        column,
        cause,
    }
}

/// An entry for a message: short, and with its control characters escaped.
pub fn quoted(entry: &str) -> String {
    format!("{:?}", format!("{entry:.24}"))
}
