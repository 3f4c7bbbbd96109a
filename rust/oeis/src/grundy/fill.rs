//! Fills a table of Sprague–Grundy values, one value at a time.
//!
//! The squares of value `g` are greedy queens on the squares that have no smaller value: each
//! column in turn takes its lowest such square from which no move reaches one of value `g`. So only
//! one value's lines are kept, and they stay in the processor's cache.

use golden_queens_rows::Game;

use super::bits::{Bits, Squares, WORD};
use super::rules::{Leap, Rules};

/// A table under way.
pub struct Fill {
    /// The squares that have their values.
    pub(super) filled: Squares,
    /// The highest row that is wanted in each column.
    tops: Vec<usize>,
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
        let top = |left: usize| y.saturating_add(left.saturating_mul(slope));
        // A leap straight down is a move already.
        let is_new = |leap: &&Leap| (1..=x).contains(&leap.left);
        Fill {
            filled: Squares::new(x + 1),
            tops: (0..=x).rev().map(top).collect(),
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
        let (width, mut lowest, mut highest) = (self.tops.len(), usize::MAX, 0);
        for x in 0..width {
            let row = self.lowest_free(x);
            self.rows[x] = row;
            let Some(y) = row else { continue };
            let [rows, diagonals, antidiagonals] = &mut self.lines;
            rows.insert(y);
            diagonals.insert(y + width - x);
            if self.has_antidiagonals {
                antidiagonals.insert(y + x);
            }
            self.filled.insert(x, y);
            (lowest, highest) = (lowest.min(y), highest.max(y));
        }
        for lines in &mut self.lines {
            lines.clear(lowest..=highest + width);
        }
        &self.rows
    }

    /// The lowest empty square of column `x` from which no move reaches the latest value.
    #[inline]
    fn lowest_free(&self, x: usize) -> Option<usize> {
        let ([rows, diagonals, antidiagonals], top) = (&self.lines, self.tops[x]);
        let diagonal = self.tops.len() - x;
        let attacked = |read: fn(&Bits, usize) -> u64, y: usize| {
            read(rows, y) | read(diagonals, y + diagonal) | read(antidiagonals, y + x)
        };
        let mut base = self.filled.solid[x];
        while WORD * base <= top {
            // Far from the corner most words are ruled out by one kind of line alone.
            let mut open =
                !(self.filled.full_words(x, base) | attacked(Bits::full_words, WORD * base));
            while open != 0 {
                let y = WORD * (base + open.trailing_zeros() as usize);
                if y > top {
                    return None;
                }
                let free = !(self.filled.word(x, y) | attacked(Bits::word, y));
                if free != 0
                    && let free @ 1.. = free & !self.leaping(x, y)
                {
                    let row = y + free.trailing_zeros() as usize;
                    return (row <= top).then_some(row);
                }
                open &= open - 1;
            }
            base += WORD;
        }
        None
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
