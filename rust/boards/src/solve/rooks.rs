//! Rook boards, that is, alternating sign matrices, with any possible number of pawns.

use super::obstacles::most_pawns;
use crate::{Board, Error, Piece, Square};

/// A solution for `pawns ≤ most_pawns(side)`: the smallest diamond of alternating rooks and pawns
/// that has enough, less some pawns of one edge, and then rooks down the diagonal.
pub fn board(side: usize, pawns: usize) -> Result<Board, Error> {
    let diamond = (1..side).find(|&n| most_pawns(n) >= pawns).unwrap_or(side);
    let (short, long) = ((diamond - 1) / 2, diamond / 2);
    let spare = short * long - pawns;
    let lattice = |across, along| (0..across).flat_map(move |i| (0..along).map(move |j| (i, j)));
    // One rook in the top row stands in for the spare pawns and the rooks above them.
    let rooks = lattice(short + 1, long + 1)
        .filter(|&(i, j)| i > 0 || j > spare)
        .map(|(i, j)| Square::new(i + j, short - i + j))
        .chain([Square::new(0, short + spare)])
        .chain((diamond..side).map(|i| Square::new(i, i)));
    let pawns = lattice(short, long)
        .filter(|&(i, j)| i > 0 || j >= spare)
        .map(|(i, j)| Square::new(i + j + 1, short - i + j));
    Board::new(side, side, Piece::Rook, rooks.collect(), pawns.collect())
}
