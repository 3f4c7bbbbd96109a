//! Fills a table of Sprague–Grundy values, one value at a time.
//!
//! The squares of value `g` are greedy queens on the squares that have no smaller value: each
//! column in turn takes its lowest such square from which no move reaches one of value `g`. So only
//! one value's lines are kept, and they stay in the processor's cache.

use golden_queens_rows::Game;

use super::bits::{Bits, WORD};
use super::rules::{Leap, Rules};

/// The squares of one column that have their values.
#[derive(Clone, Default)]
pub(super) struct Filled {
    pub rows: Bits,
    /// The lowest row that is not among them.
    pub gap: usize,
    /// The highest row that is wanted.
    top: usize,
}

/// A table under way.
pub struct Fill {
    pub(super) columns: Vec<Filled>,
    /// The row of the latest value in each column.
    rows: Vec<Option<usize>>,
    /// The rows and diagonals, and for the queen's game the antidiagonals, that hold that value.
    lines: [Bits; 3],
    has_antidiagonals: bool,
    leaps: Vec<Leap>,
}

impl Fill {
    /// An empty table, with the squares up to `(x, y)` and all that play can reach from them.
    pub fn new(rules: &Rules, x: usize, y: usize) -> Self {
        let slope = rules.slope();
        let column = |left: usize| Filled {
            top: y.saturating_add(left.saturating_mul(slope)),
            ..Filled::default()
        };
        // A leap straight down is a move already.
        let is_new = |leap: &&Leap| (1..=x).contains(&leap.left);
        Fill {
            columns: (0..=x).rev().map(column).collect(),
            rows: vec![None; x + 1],
            lines: Default::default(),
            has_antidiagonals: rules.game() == Game::Queens,
            leaps: rules.leaps().iter().filter(is_new).copied().collect(),
        }
    }

    /// Places the next value, from 0 on. For each column it gives the row that has that value,
    /// unless it is above the table.
    ///
    /// ```
    /// use golden_queens_oeis::grundy::{Fill, Rules};
    ///
    /// let mut fill = Fill::new(&Rules::QUEENS, 3, 2);
    /// assert_eq!(fill.next_value(), [Some(0), Some(2), None, Some(1)]);
    /// ```
    pub fn next_value(&mut self) -> &[Option<usize>] {
        let kinds = 2 + usize::from(self.has_antidiagonals);
        for x in 0..self.columns.len() {
            self.rows[x] = self.lowest_free(x);
            let Some(y) = self.rows[x] else { continue };
            let starts = self.line_starts(x);
            for (lines, start) in self.lines.iter_mut().zip(starts).take(kinds) {
                lines.insert(start + y);
            }
            let column = &mut self.columns[x];
            column.rows.insert(y);
            while let filled @ 1.. = column.rows.word(column.gap).trailing_ones() {
                column.gap += filled as usize;
            }
        }
        for x in 0..self.columns.len() {
            let Some(y) = self.rows[x] else { continue };
            let starts = self.line_starts(x);
            for (lines, start) in self.lines.iter_mut().zip(starts).take(kinds) {
                lines.clear_around(start + y);
            }
        }
        &self.rows
    }

    /// The numbers of the three lines through `(x, 0)`. Each grows by one with the row.
    fn line_starts(&self, x: usize) -> [usize; 3] {
        [0, self.columns.len() - x, x]
    }

    /// The lowest empty square of column `x` from which no move reaches the latest value.
    #[inline]
    fn lowest_free(&self, x: usize) -> Option<usize> {
        let column = &self.columns[x];
        let ([rows, diagonals, antidiagonals], [_, diagonal, antidiagonal]) =
            (&self.lines, self.line_starts(x));
        let union = |read: fn(&Bits, usize) -> u64, y: usize| {
            read(&column.rows, y)
                | read(rows, y)
                | read(diagonals, diagonal + y)
                | read(antidiagonals, antidiagonal + y)
        };
        if column.gap > column.top {
            return None;
        }
        let mut base = column.gap / WORD * WORD;
        loop {
            // Far from the corner most words are ruled out by one kind of line alone.
            let mut open = !union(Bits::full_words, base);
            while open != 0 {
                let y = base + WORD * open.trailing_zeros() as usize;
                if y > column.top {
                    return None;
                }
                let free = !union(Bits::word, y);
                if free != 0
                    && let free @ 1.. = free & !self.leaping(x, y)
                {
                    let row = y + free.trailing_zeros() as usize;
                    return (row <= column.top).then_some(row);
                }
                open &= open - 1;
            }
            base += WORD * WORD;
        }
    }

    /// Bit `i` says whether a leap from `(x, y + i)` reaches the latest value.
    #[inline]
    fn leaping(&self, x: usize, y: usize) -> u64 {
        let places = self.leaps.iter().filter_map(|leap| {
            let target = self.rows[x.checked_sub(leap.left)?]?;
            target.checked_add_signed(leap.down)?.checked_sub(y)
        });
        (places.filter(|&place| place < WORD)).fold(0, |mask, place| mask | 1 << place)
    }
}
