//! Rows and columns of any size.

use num_bigint::BigUint;

use crate::cursor::queens;
use crate::lookup::LAST_WORD_ROW;
use crate::square::Square;
use crate::zeckendorf::over_phi;

/// `q(column)`: the row of the queen in a column.
///
/// ```
/// # use golden_queens_rows as golden_queens;
/// let googol = golden_queens::BigUint::from(10u8).pow(100);
/// assert!(golden_queens::big::row(&googol).to_string().ends_with("893911375"));
/// ```
pub fn row(column: &BigUint) -> BigUint {
    queens(column.clone(), 1).remove(0).row
}

/// The column of the one queen in a row: the inverse of [`row`].
///
/// ```
/// # use golden_queens_rows as golden_queens;
/// use golden_queens::{BigUint, big};
///
/// let row = BigUint::from(2u8).pow(200);
/// assert_eq!(big::row(&big::column(&row)), row);
/// ```
pub fn column(row: &BigUint) -> BigUint {
    if let Some(row) = u64::try_from(row).ok().filter(|&row| row <= LAST_WORD_ROW) {
        return crate::column(row).into();
    }
    let if_upper = over_phi(row);
    let if_lower = row + &if_upper;
    find_queen([if_upper, if_lower], |queen| queen.row == *row)
        .expect("every row holds a queen")
        .column
}

/// How far a queen's column can be from where a line through the queen meets `y = φx` or `y = x/φ`.
///
/// A queen is under 4 rows from its line (`Queens.best_bounds`). The worst case is a diagonal, which
/// meets `y = x/φ` at the flattest angle: 4φ² columns, and one more for rounding.
pub(crate) const REACH: u64 = 12;

/// A wanted queen within [`REACH`] of one of the columns.
pub(crate) fn find_queen(
    near: impl IntoIterator<Item = BigUint>,
    wanted: impl Fn(&Square) -> bool,
) -> Option<Square> {
    let around = |column: BigUint| queens(column.max(REACH.into()) - REACH, 2 * REACH + 1);
    near.into_iter().flat_map(around).find(wanted)
}
