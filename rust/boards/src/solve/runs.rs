//! N+k queens for every `n ≥ 8k + 32`, in runs of knight's moves.
//!
//! This is the board of `lean/Queens/Boards/NPlusK/Runs.lean`, whose letters it keeps. Two flights
//! of stairs each give up `k` queens, and three runs of `k` queens stand around a run of `k` pawns.

use crate::{Board, Error, Piece, Square};

/// The least side with room for the runs.
pub const fn least_side(pawns: usize) -> usize {
    pawns.saturating_mul(8).saturating_add(32)
}

/// A solution for `k ≥ 1` and `n ≥ least_side(k)`.
pub fn board(n: usize, k: usize) -> Result<Board, Error> {
    // The flights have `h` and `l` rows, and start in columns `u` and `v`.
    let h = n / 2;
    let (l, u, v) = match n % 6 {
        2 => (h, 0, 1),
        3 => (h, 1, 2),
        _ => (n - h, 1, 0),
    };
    // The lower flight's gap starts in row `h + b`, and the pawns on `(h + p, x)`.
    let top = h - k - v.min(1);
    let b = top - (top + 2 * (h + u + 2 * v)) % 3;
    let low = h + 1 - b;
    let x = low + (4 - v % 2 + 5 * low) % 6;
    let p = 2 * b + v - h - x;

    let run = |row: usize, column: usize, length: usize| {
        (0..length).map(move |t| Square::new(row + t, column + 2 * t))
    };
    let queens = [
        run(0, 2 * b + v, k),
        run(k, 2 * k + u, h - k),
        run(h, v, b),
        run(h + p, u, k),
        run(h + b, x, k),
        run(h + b + k, 2 * (b + k) + v, l - b - k),
        run(n - 1, 0, n - h - l),
    ];
    let queens = queens.into_iter().flatten().collect();
    Board::new(n, n, Piece::Queen, queens, run(h + p, x, k).collect())
}
