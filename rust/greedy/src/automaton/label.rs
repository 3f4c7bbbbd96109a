//! What the two automata say about a column.

use std::fmt;

use crate::zeckendorf::parent;
use crate::{Choice, Prefix, Record, Symbol};

/// All that the step reads and writes at column `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label {
    /// The record before the column.
    pub record: Record,
    /// `m − parent(n)`.
    pub shift: i32,
    /// `σ(n)`.
    pub symbol: Symbol,
    /// Where the queen goes.
    pub choice: Choice,
}

/// The pair `(u, c)` for which `q(n) = G(n) + c + u·n`, where `G(n) = ⌊(n+1)/φ⌋`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowOutput {
    /// `u`: whether the queen is upper.
    pub upper: bool,
    /// `c`.
    pub offset: i32,
}

impl Label {
    /// The true labels of the first `len` columns, read off the board.
    pub fn first(len: usize) -> Vec<Label> {
        let prefix = Prefix::new(len);
        let columns = prefix.columns().iter().enumerate();
        columns
            .map(|(n, column)| Label {
                record: column.record,
                shift: column.free_row as i32 - parent(n) as i32,
                symbol: column.symbol,
                choice: column.choice,
            })
            .collect()
    }

    /// The row output of a column with this label, given whether its last digit is 1.
    pub fn row_output(&self, ends_in_one: bool) -> RowOutput {
        // `G(n)` is the parent plus the last digit, so this is `m − G(n)`.
        let free_row = self.shift - i32::from(ends_in_one);
        match self.choice {
            Choice::Lower(r) => RowOutput {
                upper: false,
                offset: free_row + r,
            },
            Choice::Upper => RowOutput {
                upper: true,
                offset: free_row + self.record.excess() + 1,
            },
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Label {
            record,
            shift,
            symbol,
            choice,
        } = self;
        write!(f, "{record} shift={shift} symbol={symbol} choice={choice}")
    }
}

impl fmt::Display for RowOutput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "upper={} offset={}", u8::from(self.upper), self.offset)
    }
}
