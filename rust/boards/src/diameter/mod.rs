//! How many moves a piece may need between two squares, with pawns in the way.

mod ends;
mod graph;
mod pawns;
mod proved;

pub use pawns::{Fewest, MAX_PAWN_SEARCH_SIDE, fewest_pawns};
pub use proved::theorem;

use crate::error::within;
use crate::{Board, Error, Piece, Progress, Square};
use graph::Graph;

/// The most squares that a board may have.
pub const MAX_AREA: usize = 1 << 16;
/// The longest side of a square board.
pub const MAX_SIDE: usize = MAX_AREA.isqrt();

/// The diameter of a board, with its witness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diameter {
    /// The squares of a shortest trip between two squares that are as far apart as any. The
    /// diameter is its number of moves: one less than its length.
    Trip(Vec<Square>),
    /// Two squares that no trip joins. Such a board has no diameter.
    Disconnected(Square, Square),
}

/// The diameter for a rook or a queen. Only pawns block: the board's own pieces are lifted off.
pub fn diameter(board: &Board, piece: Piece, progress: &dyn Progress) -> Result<Diameter, Error> {
    let (rows, columns) = (board.rows(), board.columns());
    within(
        "the number of squares",
        rows.saturating_mul(columns),
        1,
        MAX_AREA,
    )?;
    refuse_dragon(piece)?;
    let graph = Graph::new(rows, columns, piece, board.pawns());
    if graph.is_empty() {
        return Err(Error::Unsupported(
            "every square holds a pawn, so there is no trip",
        ));
    }
    if let Some((from, to)) = graph.unjoined() {
        return Ok(Diameter::Disconnected(from, to));
    }
    Ok(Diameter::Trip(graph.trip(ends::farthest(&graph, progress))))
}

fn refuse_dragon(piece: Piece) -> Result<(), Error> {
    match piece {
        Piece::Dragon => Err(Error::Unsupported("diameters are for rooks and queens")),
        _ => Ok(()),
    }
}
