//! The classical stairs of knight's moves (Hoffman, Loessi and Moore), as proved in Lean.

use crate::{Board, Error, Piece, Square};

/// The column of the queen in `row`, on a board whose side `n` is 1 or at least 4.
fn stairs(n: usize, row: usize) -> usize {
    let (even, half) = (n - n % 2, n / 2);
    let wrap = |row: usize| (2 * row + half - 1) % even;
    match (even % 6 == 2, row < half) {
        // The stairs of an even board leave the main diagonal free for one more queen.
        _ if row == even => even,
        (false, true) => 2 * row + 1,
        (false, false) => 2 * (row - half),
        (true, true) => wrap(row),
        (true, false) => even - 1 - wrap(even - 1 - row),
    }
}

pub fn board(side: usize) -> Result<Board, Error> {
    let pieces = (0..side)
        .map(|row| Square::new(row, stairs(side, row)))
        .collect();
    Board::new(side, side, Piece::Queen, pieces, Vec::new())
}
