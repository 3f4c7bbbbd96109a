//! Sprague–Grundy values: of the queen's game, which are A274528, and of games with leaps.
//!
//! `T(x, y)` is the least number that is not the value of a square one move from `(x, y)`. [`Fill`]
//! finds the values near the corner. Far up a column they follow from the column's period.

mod bits;
mod fill;
mod period;
mod rules;

use golden_queens_rows::BigUint;

pub use fill::Fill;
pub use period::Column;
pub use rules::{BadLeap, Leap, Rules};

use crate::Progress;

/// The last column of the queen's table whose period is sought.
pub const MAX_PERIODIC_COLUMN: usize = 200;

/// The most that `(x + 1)(x + y + 1)` may be, where the table is filled as far as `(x, y)`.
pub const MAX_SQUARES: u64 = 300_000_000;

/// With more leaps than this, [`MAX_SQUARES`] shrinks in proportion.
pub const FREE_LEAPS: usize = 10;

/// The error for a square that [`value`] does not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the square is too far out: (X + 1)(X + Y + 1) must be at most {0}, \
     except in the columns up to {MAX_PERIODIC_COLUMN} of the queen's game"
)]
pub struct TooFar(pub u64);

/// `T(x, y)`. The progress is the number of values that are placed.
///
/// ```
/// use golden_queens_oeis::grundy::{Rules, value};
/// use golden_queens_rows::Game;
///
/// let far = 10u128.pow(30);
/// assert_eq!(value(&Rules::QUEENS, 1, &far.into(), &|_| {}), Ok((far + 2).into()));
/// let maharaja = Rules::new(Game::Wythoff, vec!["1,2".parse()?, "2,1".parse()?]);
/// assert_eq!(value(&maharaja, 2, &6u8.into(), &|_| {}), Ok(0u8.into()));
/// # Ok::<(), golden_queens_oeis::grundy::BadLeap>(())
/// ```
pub fn value(rules: &Rules, x: usize, y: &BigUint, progress: Progress) -> Result<BigUint, TooFar> {
    // About there the period sets in, and finding it is no more work than filling the table.
    if *rules == Rules::QUEENS && x <= MAX_PERIODIC_COLUMN && *y > (32 * x * x).into() {
        return Ok(Column::new(x, progress).far_value(y));
    }
    let most = MAX_SQUARES * FREE_LEAPS as u64 / rules.leaps().len().max(FREE_LEAPS) as u64;
    if (BigUint::from(x) + 1u8) * (y + x + 1u8) > most.into() {
        return Err(TooFar(most));
    }
    let y = usize::try_from(y).expect("it is within the limit");
    let (mut fill, mut value) = (Fill::new(rules, x, y), 0);
    while fill.next_value()[x] != Some(y) {
        value += 1;
        report(progress, value);
    }
    Ok(value.into())
}

/// The first `count` squares of the queen's table, by antidiagonals, each from column 0. They take
/// two bytes each, and their values fit those as `T(x, y) ≤ 3x + y`.
pub(crate) fn by_antidiagonals(
    count: usize,
    progress: Progress,
) -> impl Iterator<Item = u16> + use<> {
    let side = (2 * count).isqrt() + 1;
    let mut columns: Vec<Vec<u16>> = (0..side).map(|x| vec![0; side - x]).collect();
    let mut fill = Fill::new(&Rules::QUEENS, side - 1, 0);
    let (mut filled, mut value) = (0, 0);
    while filled < side * (side + 1) / 2 {
        for (column, row) in columns.iter_mut().zip(fill.next_value()) {
            if let &Some(row) = row {
                column[row] = value;
                filled += 1;
            }
        }
        progress(filled as u64);
        value += 1;
    }
    let squares = (0..side).flat_map(|sum| (0..=sum).map(move |x| (x, sum - x)));
    squares.take(count).map(move |(x, y)| columns[x][y])
}

/// In a narrow table, reporting each value would take longer than placing it.
fn report(progress: Progress, values: usize) {
    if values.is_multiple_of(256) {
        progress(values as u64);
    }
}
