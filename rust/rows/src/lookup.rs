//! One row or column, for an argument that fits a machine word.

use crate::big::{self, REACH};
use crate::fibonacci::{FIBONACCI, WORD_DIGITS, g, take_digit};
use crate::table::{FAMILY, STRIDE, State};

impl State {
    /// The state that the digits of `column` lead to.
    pub fn of(column: u64) -> Self {
        // A bit is worth less than 1.5 digits.
        let digits = (u64::BITS - column.leading_zeros()) as usize * 3 / 2;
        let strides = digits.min(WORD_DIGITS).div_ceil(STRIDE);
        let mut rest = column;
        (0..strides).rev().fold(Self::START, |state, stride| {
            let mut member = 0;
            for place in (0..STRIDE).rev() {
                let digit = take_digit(&mut rest, stride * STRIDE + place);
                member += u64::from(digit) * FIBONACCI[place + 2];
            }
            state.family()[member as usize % FAMILY]
        })
    }
}

/// `q(column)`: the row of the queen in a column. Both count from 0.
///
/// A row may be 1.62 times its column, hence the wider type. [`big::row`] takes any column.
///
/// ```
/// # use golden_queens_rows as golden_queens;
/// assert_eq!(golden_queens::row(47), 77);
/// ```
pub fn row(column: u64) -> u128 {
    let state = State::of(column);
    let line = u128::from(g(column)) + u128::from(u64::from(state.is_upper()) * column);
    line.wrapping_add_signed(state.offset().into())
}

/// The column of the one queen in a row: the inverse of [`row`].
///
/// ```
/// # use golden_queens_rows as golden_queens;
/// assert_eq!(golden_queens::column(77), 47);
/// ```
pub fn column(row: u64) -> u128 {
    if row > LAST_WORD_ROW {
        let column = u128::try_from(big::column(&row.into()));
        return column.expect("a column is less than twice its row");
    }
    // An upper queen is less than one column from `row/φ`, by `Queens.best_bounds`.
    let if_upper = [g(row), g(row).saturating_sub(1)];
    let if_lower = row + g(row);
    let outward = (0..=REACH).flat_map(|step| [if_lower + step, if_lower.saturating_sub(step + 1)]);
    let mut near = if_upper.into_iter().chain(outward);
    let found = near.find(|&column| self::row(column) == row.into());
    found.expect("every row holds a queen").into()
}

/// Up to this row, the columns that may hold its queen fit a word.
pub(crate) const LAST_WORD_ROW: u64 = 1 << 63;
