//! The inner loop of the text formats: copy a stencil, then set the last digits of its numbers.

use super::decimal::{LOW_DIGITS, SPELLINGS};
use crate::block::Block;

/// The longest stencil that is copied at a fixed width, past the end of its line.
pub const WIDEST: usize = 64;

/// A lower and an upper line.
#[derive(Clone, Default)]
pub struct Stencils {
    /// Padded to at least [`WIDEST`].
    lines: [Vec<u8>; 2],
    lens: [usize; 2],
    /// Where the column's low part starts, from the start of a line.
    column_at: usize,
    /// Where the row's low part starts, back from the end of a line.
    row_back: usize,
}

impl Stencils {
    /// Takes new lines from `spell`. `after_row` bytes follow the row in each.
    pub fn cut(&mut self, column_at: usize, after_row: usize, spell: impl Fn(usize, &mut Vec<u8>)) {
        for (side, line) in self.lines.iter_mut().enumerate() {
            line.clear();
            spell(side, line);
            self.lens[side] = line.len();
            line.resize(line.len().max(WIDEST), 0);
        }
        (self.column_at, self.row_back) = (column_at, after_row + LOW_DIGITS);
    }

    /// Writes a block's lines, given the low parts of its first column (if lines show it) and of
    /// its bases. Returns their length, and may overwrite [`WIDEST`] bytes more.
    #[inline]
    pub fn stamp(
        &self,
        block: &Block,
        column: Option<usize>,
        rows: [usize; 2],
        out: &mut [u8],
    ) -> usize {
        // An upper line is never the shorter.
        match self.lens[1] {
            ..=16 => self.stamp_with(block, column, rows, out, self.copier::<16>()),
            17..=32 => self.stamp_with(block, column, rows, out, self.copier::<32>()),
            33..=WIDEST => self.stamp_with(block, column, rows, out, self.copier::<WIDEST>()),
            _ => self.stamp_with(block, column, rows, out, |side, out| {
                out[..self.lens[side]].copy_from_slice(&self.lines[side][..self.lens[side]]);
            }),
        }
    }

    /// A copy of known width is a few vector moves, where any other is a call.
    #[inline]
    fn copier<const WIDTH: usize>(&self) -> impl Fn(usize, &mut [u8]) {
        let lines = [&self.lines[0][..WIDTH], &self.lines[1][..WIDTH]];
        move |side, out| out[..WIDTH].copy_from_slice(&lines[side][..WIDTH])
    }

    #[inline]
    fn stamp_with(
        &self,
        block: &Block,
        column: Option<usize>,
        rows: [usize; 2],
        out: &mut [u8],
        copy: impl Fn(usize, &mut [u8]),
    ) -> usize {
        let mut end = 0;
        for (place, (side, offset)) in block.columns().enumerate() {
            let line = &mut out[end..];
            copy(side, line);
            if let Some(column) = column {
                line[self.column_at..][..LOW_DIGITS].copy_from_slice(&SPELLINGS[column + place]);
            }
            let row = &SPELLINGS[rows[side] + usize::from(offset)];
            line[self.lens[side] - self.row_back..][..LOW_DIGITS].copy_from_slice(row);
            end += self.lens[side];
        }
        end
    }
}
