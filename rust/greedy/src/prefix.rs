//! The true records and symbols of the first columns, read off the board by their definitions.

use std::ops::Range;

use crate::rule::Lines;
use crate::{Choice, DirectRule, Offsets, Record, Symbol, Word};

/// One column `n` of the real board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// `q(n)`.
    pub row: usize,
    /// `m`: the least row that no earlier queen holds.
    pub free_row: usize,
    /// The record before the column.
    pub record: Record,
    /// `σ(n)`.
    pub symbol: Symbol,
    /// Where the queen went. Column 0 counts as `Lower(0)`.
    pub choice: Choice,
}

/// The first columns of the real board. It never calls [`step`](crate::step), so it can test it.
#[derive(Clone, Debug)]
pub struct Prefix {
    columns: Vec<Column>,
}

impl Prefix {
    /// Plays `len` columns.
    pub fn new(len: usize) -> Self {
        let mut columns = Vec::with_capacity(len);
        let mut lower = LowerQueens::default();
        let (mut rows, mut upper_rows) = (Lines::default(), Lines::default());
        // `uppers_before[i]` is `U(i−1)`.
        let mut uppers_before = vec![0];
        lower.diagonals.take(0);

        for (n, row) in DirectRule::default().take(len).enumerate() {
            let (m, d) = (rows.least_free, lower.diagonals.least_free);
            let record = Record {
                width: difference(n, m + d),
                lead: difference(n, m + uppers_before[m]),
                rows: offsets(&lower.rows, m),
                diagonals: offsets(&lower.diagonals, d),
                antidiagonals: offsets(&lower.antidiagonals, n + m),
            };
            let upper = row > n;
            columns.push(Column {
                row,
                free_row: m,
                record,
                symbol: Symbol::new(upper, upper_rows.is_taken(n)),
                choice: if upper {
                    Choice::Upper
                } else {
                    Choice::Lower(difference(row, m))
                },
            });

            rows.take(row);
            uppers_before.push(uppers_before[n] + usize::from(upper));
            if upper {
                upper_rows.take(row);
            } else {
                lower.rows.take(row);
                lower.diagonals.take(n - row);
                lower.antidiagonals.take(n + row);
            }
        }
        Prefix { columns }
    }

    /// The columns, from 0.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The symbols at these indices, which must lie in the prefix and fit in a word.
    pub fn word(&self, indices: Range<usize>) -> Word {
        self.columns[indices]
            .iter()
            .map(|column| column.symbol)
            .collect()
    }
}

/// The lines held by lower queens and by the origin, whose lines never show in a record.
#[derive(Default)]
struct LowerQueens {
    rows: Lines,
    diagonals: Lines,
    antidiagonals: Lines,
}

/// The taken lines from `base` on, measured from it.
fn offsets(lines: &Lines, base: usize) -> Offsets {
    (0..=Offsets::MAX)
        .filter(|&offset| lines.is_taken(base + offset as usize))
        .collect()
}

fn difference(a: usize, b: usize) -> i32 {
    i32::try_from(a as i64 - b as i64).expect("the numbers in a record are small")
}
