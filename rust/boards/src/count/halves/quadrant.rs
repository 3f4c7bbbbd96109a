//! The placements of queens in one quadrant. Its rows and columns are numbered from the corner.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::plan::Geometry;
use crate::walk::bits;

/// Quadrants up to this side are kept, in about 30 MB. Larger ones are listed again for each job,
/// which by then costs little beside the job.
const MAX_KEPT_SIDE: usize = 9;

/// The placements that fill a given set of rows, by their diagonals, grouped by their columns.
#[derive(Clone)]
pub struct Quadrant {
    masks: Vec<u64>,
    /// Where the group of each set of columns starts in `masks`; then the end.
    starts: Vec<usize>,
    /// The sets of columns whose group is not empty.
    column_sets: Vec<u32>,
}

impl Quadrant {
    pub fn group(&self, columns: u32) -> &[u64] {
        &self.masks[self.starts[columns as usize]..self.starts[columns as usize + 1]]
    }

    pub fn groups(&self) -> impl Iterator<Item = (u32, &[u64])> {
        self.column_sets
            .iter()
            .map(|&columns| (columns, self.group(columns)))
    }
}

#[derive(Clone, Copy)]
pub enum Corner {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

/// A placement in some of the rows.
#[derive(Clone, Copy, Default)]
struct Placement {
    columns: u32,
    /// The quadrant's own diagonals: bit `row + column`, and bit `half − row + column`.
    inner: [u32; 2],
    mask: u64,
}

/// The quadrants of one board, for each corner and set of rows.
pub struct Quadrants {
    geometry: Geometry,
    kept: Vec<[OnceLock<Quadrant>; 4]>,
}

impl Quadrants {
    pub fn new(geometry: Geometry) -> Self {
        let row_sets = if geometry.half <= MAX_KEPT_SIDE {
            1 << geometry.half
        } else {
            0
        };
        Self {
            geometry,
            kept: (0..row_sets).map(|_| Default::default()).collect(),
        }
    }

    pub fn get(&self, corner: Corner, rows: u32) -> Cow<'_, Quadrant> {
        match self.kept.get(rows as usize) {
            Some(corners) => {
                Cow::Borrowed(corners[corner as usize].get_or_init(|| self.list(corner, rows)))
            }
            None => Cow::Owned(self.list(corner, rows)),
        }
    }

    fn list(&self, corner: Corner, rows: u32) -> Quadrant {
        let mut placements = vec![Placement::default()];
        for row in bits(rows) {
            placements = self.extend(&placements, corner, row);
        }
        // A counting sort: each entry of `starts` begins at its group's end and moves down.
        let mut starts = vec![0; self.geometry.lines() as usize + 2];
        for placement in &placements {
            starts[placement.columns as usize] += 1;
        }
        let column_sets = (0..).zip(&starts).filter(|&(_, &size)| size > 0);
        let column_sets = column_sets.map(|(columns, _)| columns).collect();
        for columns in 1..starts.len() {
            starts[columns] += starts[columns - 1];
        }
        let mut masks = vec![0; placements.len()];
        for placement in placements {
            let start = &mut starts[placement.columns as usize];
            *start -= 1;
            masks[*start] = placement.mask;
        }
        Quadrant {
            masks,
            starts,
            column_sets,
        }
    }

    /// Every way to add a queen in `row` to one of `placements`.
    fn extend(&self, placements: &[Placement], corner: Corner, row: usize) -> Vec<Placement> {
        let Geometry { side, half } = self.geometry;
        let south = matches!(corner, Corner::SouthWest | Corner::SouthEast);
        let east = matches!(corner, Corner::NorthEast | Corner::SouthEast);
        let on_board = |line, flipped| if flipped { side - 1 - line } else { line };
        let diagonals: Vec<u64> = (0..half)
            .map(|column| on_board(column, east))
            .map(|column| self.geometry.diagonals(on_board(row, south), column))
            .collect();
        let mut longer = Vec::with_capacity(2 * placements.len());
        for &Placement {
            columns,
            inner,
            mask,
        } in placements
        {
            let attacked = columns | inner[0] >> row | inner[1] >> (half - row);
            longer.extend(
                bits(self.geometry.lines() & !attacked).map(|column| Placement {
                    columns: columns | 1 << column,
                    inner: [
                        inner[0] | 1 << (row + column),
                        inner[1] | 1 << (half - row + column),
                    ],
                    mask: mask | diagonals[column],
                }),
            );
        }
        longer
    }
}
