//! The period of a column of the queen's table.
//!
//! Where a value goes depends only on the squares that are filled before it. Let those before the
//! value `g + p` be, in every column, the rows below `p` and those before `g` moved up by `p`. Then
//! `g + p` goes `p` rows above `g`, the same holds of `g + 1`, and so for ever. There are such `g`
//! and `p`, as every column has a period (`Queens.grundy_periodic`).

use golden_queens_rows::BigUint;

use super::bits::{Squares, WORD};
use super::fill::Fill;
use super::{Rules, report};
use crate::Progress;

/// A whole column: `T(x, y + period) = T(x, y) + period` for all `y ≥ start`.
#[derive(Clone, Debug)]
pub struct Column {
    /// The least period.
    pub period: usize,
    /// The first row from which it holds.
    pub start: usize,
    /// The values of the rows before `start + period`.
    values: Vec<usize>,
}

impl Column {
    /// Column `x`. The work grows with the period, so keep to [`super::MAX_PERIODIC_COLUMN`].
    ///
    /// ```
    /// let column = golden_queens_oeis::grundy::Column::new(9, &|_| {});
    /// assert_eq!((column.period, column.start), (64, 139));
    /// ```
    pub fn new(x: usize, progress: Progress) -> Column {
        let (mut fill, mut values) = (Fill::new(&Rules::QUEENS, x, usize::MAX), Vec::new());
        let mut advance = |fill: &mut Fill, value: usize| {
            let row = fill.next_value()[x].expect("the table has no top");
            values.resize(values.len().max(row + 1), 0);
            values[row] = value;
            report(progress, value);
        };

        // Brent's search for a cycle: compare with one earlier table, and renew it ever more rarely.
        let (mut earlier, mut earlier_value, mut value) = (fill.filled.clone(), 0, 0);
        let period = loop {
            advance(&mut fill, value);
            value += 1;
            let period = value - earlier_value;
            if (0..=x)
                .rev()
                .all(|x| is_moved_up(&earlier, &fill.filled, x, period))
            {
                break period;
            }
            if period > earlier_value / 4 {
                (earlier, earlier_value) = (fill.filled.clone(), value);
            }
        };
        // No row from here on had its value when the cycle began.
        let start = earlier.end();
        while fill.filled.gap(x) < start + period {
            advance(&mut fill, value);
            value += 1;
        }
        let known = Column {
            period,
            start,
            values,
        };
        known.least()
    }

    pub(crate) fn value(&self, y: usize) -> usize {
        let rise = y.saturating_sub(self.start) / self.period * self.period;
        self.values[y - rise] + rise
    }

    pub(super) fn far_value(&self, y: &BigUint) -> BigUint {
        let rise = (y - y.min(&self.start.into())) / self.period * self.period;
        let row = usize::try_from(y - &rise).expect("it is less than start + period");
        rise + self.values[row]
    }

    /// The same column with its least period, which divides the known one, and its first row.
    fn least(mut self) -> Column {
        let rises = |p: usize, y: usize| self.value(y + p) == self.value(y) + p;
        let cycle = self.start..self.start + self.period;
        let period = (1..self.period)
            .find(|&p| self.period.is_multiple_of(p) && cycle.clone().all(|y| rises(p, y)))
            .unwrap_or(self.period);
        let last_failure = (0..self.start).rfind(|&y| !rises(period, y));
        (self.period, self.start) = (period, last_failure.map_or(0, |y| y + 1));
        self.values.truncate(self.start + self.period);
        self
    }
}

/// Whether the later rows of column `x` are those below `rise`, and the earlier ones moved up by it.
fn is_moved_up(earlier: &Squares, later: &Squares, x: usize, rise: usize) -> bool {
    // There are `rise` more of them, so none is left over above the earlier ones.
    let mut words = (earlier.gap(x)..earlier.end()).step_by(WORD);
    later.gap(x) == earlier.gap(x) + rise
        && words.all(|y| earlier.word(x, y) == later.word(x, y + rise))
}
