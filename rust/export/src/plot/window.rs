//! The columns that a figure shows.

use golden_queens_oeis::Progress;
use golden_queens_rows::zeckendorf::{over_phi, times_phi};
use golden_queens_rows::{BigUint, Rows};

use super::Side;
use super::canvas::grouped;

/// Consecutive columns. Far out a float cannot tell two apart, so figures measure from the first.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    /// The first column, up to 10^18.
    pub from: u64,
    /// How many columns, from 1 to 10^9.
    pub columns: u64,
    /// Is told how many of them a pass over the queens has drawn.
    pub progress: Progress<'a>,
}

impl Window<'_> {
    /// Shows `visit` the column and row of each queen.
    pub(super) fn for_each_queen(self, mut visit: impl FnMut(u64, u64)) {
        const STEP: u64 = 1 << 20;
        for (place, row) in (0..self.columns).zip(Rows::starting_at(self.from)) {
            visit(self.from + place, row);
            if place % STEP == STEP - 1 {
                (self.progress)(place);
            }
        }
    }

    /// The height of a line at the first column, as its whole part and the rest.
    pub(super) fn height(self, side: Side) -> (u64, f64) {
        let scaled = BigUint::from(self.from) << 64u8;
        let height = match side {
            Side::Upper => times_phi(&scaled),
            Side::Lower => over_phi(&scaled),
        };
        let height = u128::try_from(height).expect("a row is below 2^64");
        ((height >> 64) as u64, height as u64 as f64 / 2f64.powi(64))
    }

    /// `the first 20 greedy queens`, or `the 20 greedy queens from column 1,000`.
    pub(super) fn queens(self) -> String {
        let columns = grouped(self.columns as i64);
        match self.from {
            0 => format!("the first {columns} greedy queens"),
            from => format!(
                "the {columns} greedy queens from column {}",
                grouped(from as i64)
            ),
        }
    }

    /// The name of the axis that measures from the first column.
    pub(super) fn axis(self) -> String {
        match self.from {
            0 => "column n".into(),
            from => format!("column n − {}", grouped(from as i64)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// φ = 1.618033988749894848 204586834…
    #[test]
    fn a_far_height_keeps_its_fraction() {
        let from = 10u64.pow(18);
        let window = Window {
            from,
            columns: 1,
            progress: &|_| {},
        };
        let heights = Side::BOTH.map(|side| window.height(side));
        for ((whole, rest), line) in heights.into_iter().zip([from, 0]) {
            assert_eq!(whole, line + 618_033_988_749_894_848);
            assert!((rest - 0.204_586_834).abs() < 1e-9);
        }
    }
}
