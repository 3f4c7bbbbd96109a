//! The greedy rule, played directly. Everything else in the project is tested against it.

/// The rows `q(0), q(1), …`, found by searching three bit sets. Memory grows with the column.
///
/// ```
/// let rows: Vec<usize> = golden_queens_greedy::DirectRule::default().take(8).collect();
/// assert_eq!(rows, [0, 2, 4, 1, 3, 8, 10, 12]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct DirectRule {
    column: usize,
    rows: Lines,
    /// Indexed by `x − y`. The origin holds diagonal 0.
    lower_diagonals: Lines,
    antidiagonals: Lines,
    /// Upper diagonals fill in order, so a count stands for the set.
    upper_queens: usize,
}

impl Iterator for DirectRule {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let x = self.column;
        self.column += 1;
        // Rows and diagonals before the least free ones are taken, which leaves few squares to try.
        let mut candidates =
            self.rows.least_free..(x + 1).saturating_sub(self.lower_diagonals.least_free);
        let lower = candidates.find(|&y| {
            !self.rows.is_taken(y)
                && !self.lower_diagonals.is_taken(x - y)
                && !self.antidiagonals.is_taken(x + y)
        });
        let y = if let Some(y) = lower {
            self.lower_diagonals.take(x - y);
            y
        } else {
            // This square is above and to the right of every earlier queen.
            self.upper_queens += 1;
            x + self.upper_queens
        };
        self.rows.take(y);
        self.antidiagonals.take(x + y);
        Some(y)
    }
}

/// A family of parallel lines, some of which hold a queen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    taken: Vec<u64>,
    pub(crate) least_free: usize,
}

impl Lines {
    pub(crate) fn is_taken(&self, line: usize) -> bool {
        self.taken
            .get(line / 64)
            .is_some_and(|bits| bits >> (line % 64) & 1 == 1)
    }

    pub(crate) fn take(&mut self, line: usize) {
        if line / 64 >= self.taken.len() {
            self.taken.resize(line / 64 + 1, 0);
        }
        self.taken[line / 64] |= 1 << (line % 64);
        while self.is_taken(self.least_free) {
            self.least_free += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_queen_takes_the_least_row_that_is_not_attacked() {
        let rows: Vec<usize> = DirectRule::default().take(500).collect();
        for (x, &row) in rows.iter().enumerate() {
            let attacked = |y: usize| (0..x).any(|i| rows[i] == y || rows[i].abs_diff(y) == x - i);
            assert_eq!((0..).find(|&y| !attacked(y)), Some(row), "column {x}");
        }
    }
}
