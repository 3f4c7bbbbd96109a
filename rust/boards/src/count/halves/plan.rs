//! Which jobs there are, and how the eight symmetries are spent.
//!
//! Each side of the board owns the `n / 2` lines nearest to it, numbered from the edge. The north's
//! *pattern* is the set of its rows whose queen is in the west half, and likewise for the other
//! sides. Its *rank* is the lesser of that set and its complement, as a number. A motion of the
//! board permutes the four ranks, so we may ask that the north's pattern be its rank, and that no
//! side outrank it. If `t` sides have that rank, the board stands for `8 / t` solutions.
//!
//! That covers even boards, and odd ones with a queen in the centre. On the other odd boards the
//! queens of the middle row and column are at different distances from the edge, or they would
//! share a diagonal. Just one image has the nearer one in the north and the other in the west.

use crate::walk::bits;

/// The measures of a board.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub side: usize,
    pub half: usize,
}

/// All jobs with the same north. Every symmetry class of solutions lies in one unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    /// The row of the middle column's queen, if there is one and it is off the centre.
    pub middle_column_queen: Option<usize>,
    /// The north's pattern.
    pub west_rows: u32,
}

impl Geometry {
    pub fn new(side: usize) -> Self {
        Self {
            side,
            half: side / 2,
        }
    }

    /// All the lines of one side.
    pub fn lines(self) -> u32 {
        (1 << self.half) - 1
    }

    fn is_odd(self) -> bool {
        self.side % 2 == 1
    }

    /// The two diagonals through a square, as a mask. Longer diagonals have lower bits, and those
    /// that lie inside one quadrant have none.
    pub fn diagonals(self, row: usize, column: usize) -> u64 {
        let bit = |a: usize, b: usize| match a.abs_diff(b) {
            offset if offset > self.half => 0,
            offset => 1 << (2 * (2 * offset - usize::from(a < b))),
        };
        bit(row, column) | bit(row, self.side - 1 - column) << 1
    }

    /// How many low bits of such a mask are diagonals that meet both the west and the east half.
    pub fn crossing_diagonals(self) -> usize {
        2 * (2 * self.half - 1)
    }

    pub fn units(self) -> impl Iterator<Item = Unit> {
        let unit = |middle_column_queen, west_rows| Unit {
            middle_column_queen,
            west_rows,
        };
        let ranked = (0..=self.lines() >> 1)
            .rev()
            .map(move |rank| unit(None, rank));
        let rows = if self.is_odd() {
            0..self.half - 1
        } else {
            0..0
        };
        ranked.chain(rows.flat_map(move |row| {
            let patterns = (0..=self.lines()).filter(move |rows| rows >> row & 1 == 0);
            patterns.map(move |rows| unit(Some(row), rows))
        }))
    }

    /// The north's rows whose queen is in the east half.
    pub fn east_rows(self, unit: Unit) -> u32 {
        self.lines() ^ unit.west_rows ^ unit.middle_column_queen.map_or(0, |row| 1 << row)
    }

    /// The diagonals of the middle column's queen; none on an even board.
    pub fn middle_column_diagonals(self, unit: Unit) -> u64 {
        let row = unit.middle_column_queen.unwrap_or(self.half);
        if self.is_odd() {
            self.diagonals(row, self.half)
        } else {
            0
        }
    }

    /// The south's patterns that go with a unit: one for each job.
    pub fn souths(self, unit: Unit) -> impl Iterator<Item = u32> {
        let size = self.east_rows(unit).count_ones();
        (0..=self.lines()).filter(move |&rows| rows.count_ones() == size && self.admits(unit, rows))
    }

    fn rank(self, pattern: u32) -> u32 {
        pattern.min(self.lines() ^ pattern)
    }

    /// Whether another side may have this pattern.
    pub fn admits(self, unit: Unit, pattern: u32) -> bool {
        unit.middle_column_queen.is_some() || self.rank(pattern) <= unit.west_rows
    }

    /// Whether a side with this pattern ties with the north.
    pub fn ties(self, unit: Unit, pattern: u32) -> bool {
        unit.middle_column_queen.is_none() && self.rank(pattern) == unit.west_rows
    }

    /// The number of pairs of a solution in `units` and a turn that fixes it. No mirror fixes one.
    pub fn fixed_by_turns(self, units: &[Unit]) -> u128 {
        let mut by_rank = vec![0; 1 << self.half];
        // A queen on a long diagonal would attack its own image, or the queen in the centre.
        let long_diagonal = 1 << (self.side - 1);
        let middle_column = u32::from(self.is_odd()) << self.half;
        self.half_turn(
            &mut Vec::new(),
            middle_column,
            [long_diagonal; 2],
            &mut by_rank,
        );
        let ranked = units
            .iter()
            .filter(|unit| unit.middle_column_queen.is_none());
        ranked.map(|unit| by_rank[unit.west_rows as usize]).sum()
    }

    /// Extends the columns of the north's `queens`, placing each with its image under a half turn.
    fn half_turn(self, queens: &mut Vec<usize>, columns: u32, taken: [u64; 2], tally: &mut [u128]) {
        let (row, last) = (queens.len(), self.side - 1);
        if row == self.half {
            let (rank, turns) = self.rank_and_turns(queens);
            tally[rank as usize] += turns;
            return;
        }
        let with_image = |diagonal: usize| 1 << diagonal | 1 << (2 * last - diagonal);
        for column in bits(!columns & ((1 << self.side) - 1)) {
            let own = [with_image(row + column), with_image(row + last - column)];
            if own[0] & taken[0] == 0 && own[1] & taken[1] == 0 {
                queens.push(column);
                let columns = columns | 1 << column | 1 << (last - column);
                self.half_turn(
                    queens,
                    columns,
                    [own[0] | taken[0], own[1] | taken[1]],
                    tally,
                );
                queens.pop();
            }
        }
    }

    /// For the half-turn solution with this north: its highest rank, and how many turns fix it.
    fn rank_and_turns(self, north: &[usize]) -> (u32, u128) {
        let last = self.side - 1;
        let (mut rows, mut columns, mut quarter_turn) = (0, 0, true);
        for (row, &column) in north.iter().enumerate() {
            if column < self.half {
                rows |= 1 << row;
                columns |= 1 << column;
                quarter_turn &= north[column] == last - row;
            } else {
                quarter_turn &= north[last - column] == row;
            }
        }
        (
            self.rank(rows).max(self.rank(columns)),
            if quarter_turn { 3 } else { 1 },
        )
    }
}
