//! Counts queens on a torus. Shifting the columns of a solution gives another, so the search
//! fixes the first queen in column 0.

use rayon::prelude::*;

use super::Count;
use crate::Progress;
use crate::walk::{self, MAX_SIDE, Row, bits};

/// The rows filled before the search is cut into jobs.
const JOB_DEPTH: usize = 5;

pub fn count(count: &Count, progress: &dyn Progress) -> u128 {
    let side = count.puzzle.side;
    // Pólya (1918): summing the diagonals' numbers, and their squares, rules these sides out.
    if side.is_multiple_of(2) || side.is_multiple_of(3) {
        return 0;
    }
    search(count, progress)
}

fn search(count: &Count, progress: &dyn Progress) -> u128 {
    let side = count.puzzle.side;
    let mut jobs = Vec::new();
    Torus::start(side).fill(JOB_DEPTH.min(side), &mut |torus| jobs.push(torus.clone()));
    let jobs = count.deal(jobs);
    progress.start(jobs.len() as u64);
    let run = |mut torus: Torus| {
        let mut total = 0;
        torus.fill(side, &mut |solution| {
            total += if count.up_to_symmetry {
                solution.least_shifts()
            } else {
                side
            } as u128;
        });
        progress.step();
        total
    };
    jobs.into_par_iter().with_max_len(1).map(run).sum()
}

/// Queens in the first rows of a torus.
#[derive(Clone)]
struct Torus {
    side: usize,
    filled: usize,
    queens: [u32; MAX_SIDE],
    /// The squares of the next row attacked along columns, and along each kind of diagonal.
    attacked: [u32; 3],
}

impl Torus {
    fn start(side: usize) -> Self {
        let mut torus = Self {
            side,
            filled: 0,
            queens: [0; MAX_SIDE],
            attacked: [0; 3],
        };
        torus.place(1);
        torus
    }

    fn columns(&self) -> u32 {
        (1 << self.side) - 1
    }

    fn shift(&self, mask: u32, by: usize) -> u32 {
        (mask << by | mask >> (self.side - by)) & self.columns()
    }

    fn place(&mut self, queen: u32) {
        let [columns, rising, falling] = self.attacked.map(|mask| mask | queen);
        self.attacked = [
            columns,
            self.shift(rising, 1),
            self.shift(falling, self.side - 1),
        ];
        self.queens[self.filled] = queen;
        self.filled += 1;
    }

    /// Visits each way to go on until `rows` rows are filled.
    fn fill(&mut self, rows: usize, visit: &mut impl FnMut(&Self)) {
        if self.filled == rows {
            return visit(self);
        }
        let (filled, attacked) = (self.filled, self.attacked);
        for column in bits(self.columns() & !(attacked[0] | attacked[1] | attacked[2])) {
            self.place(1 << column);
            self.fill(rows, visit);
            (self.filled, self.attacked) = (filled, attacked);
        }
    }

    /// How many of this solution's shifts are the least of their turns and reflections.
    fn least_shifts(&self) -> usize {
        let shifted = |by| -> Vec<Row> {
            let row = |&queen| Row {
                pieces: self.shift(queen, by),
                pawns: 0,
            };
            self.queens[..self.side].iter().map(row).collect()
        };
        (0..self.side)
            .filter(|&by| walk::is_least_image(&shifted(by)))
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Piece, Puzzle};

    #[test]
    fn search_finds_nothing_where_polya_says_so() {
        for side in [2, 3, 4, 6, 8, 9, 10, 12] {
            assert_eq!(
                search(&Count::new(Puzzle::new(Piece::Queen, side, 0)), &()),
                0
            );
        }
    }
}
