//! Dragon king boards for every `n ≥ k + 5`, by setting small boards corner to corner.
//!
//! This follows the proof of `dragons_exist`: one board with `n = k + 5` and `k < 12`, then boards
//! with `n = k = 12` for the other pawns, then single squares for the other rows.

use crate::{Board, Error, Piece, Puzzle, Square, walk};

/// The least `n > 0` for which an N+k dragon king board has `k = n`.
const PERIOD: usize = 12;

/// A solution for `side ≥ pawns + 5`.
pub fn board(side: usize, pawns: usize) -> Result<Board, Error> {
    let mut chain = Chain::default();
    chain.join(&small(pawns % PERIOD + 5, pawns % PERIOD)?);
    if pawns >= PERIOD {
        let block = small(PERIOD, PERIOD)?;
        (0..pawns / PERIOD).for_each(|_| chain.join(&block));
    }
    let single = small(1, 0)?;
    (chain.side..side).for_each(|_| chain.join(&single));
    let on_board = |men: Vec<(usize, isize)>| {
        men.into_iter()
            .map(|(row, column)| Square::new(row, column.abs_diff(chain.left)))
            .collect()
    };
    Board::new(
        side,
        side,
        Piece::Dragon,
        on_board(chain.pieces),
        on_board(chain.pawns),
    )
}

fn small(side: usize, pawns: usize) -> Result<Board, Error> {
    let board = walk::first(Puzzle::new(Piece::Dragon, side, pawns))?;
    board.ok_or_else(|| Error::Internal(format!("no {side}+{pawns} dragon king board was found")))
}

/// A board that grows downward, to the left or to the right.
#[derive(Default)]
struct Chain {
    side: usize,
    /// The leftmost column; the first board starts at 0.
    left: isize,
    /// Whether a piece stands in the bottom right corner.
    right_is_taken: bool,
    pieces: Vec<(usize, isize)>,
    pawns: Vec<(usize, isize)>,
}

impl Chain {
    /// Sets `board` against an empty bottom corner. The last row has one piece, so there is one.
    fn join(&mut self, board: &Board) {
        let side = board.rows();
        let left = if self.right_is_taken {
            self.left -= side as isize;
            self.left
        } else {
            self.left + self.side as isize
        };
        let top = self.side;
        let moved = |square: &Square| (top + square.row, left + square.column as isize);
        self.pieces.extend(board.pieces().iter().map(moved));
        self.pawns.extend(board.pawns().iter().map(moved));
        self.side += side;
        let corner = (self.side - 1, self.left + self.side as isize - 1);
        self.right_is_taken = self.pieces.last() == Some(&corner);
    }
}
