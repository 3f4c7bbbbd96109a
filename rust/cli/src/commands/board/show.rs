//! Boards as the commands print them.

use std::io::Write;

use anyhow::ensure;
use golden_queens_boards::{Board, Square, Svg};

use super::words::summary;

/// Past this side a board is printed as FEN unless a grid is asked for, and its JSON has no rows.
const MAX_USUAL_GRID: usize = 1000;
/// Past this side a grid or a matrix is refused: it would have over 100 million squares.
const MAX_GRID: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One row a line, of Q (or D, or R), P and dots
    Grid,
    /// The first field of FEN
    Fen,
    /// One object, as under --json
    Json,
    /// 1 for a piece, -1 for a pawn and 0
    Matrix,
    /// A picture
    Svg,
}

impl Format {
    /// The format for a board of this side, given `--format` and `--json`.
    pub fn choose(asked: Option<Self>, json: bool, side: usize) -> anyhow::Result<Self> {
        let usual = match json {
            true => Self::Json,
            false if side > MAX_USUAL_GRID => Self::Fen,
            false => Self::Grid,
        };
        let format = asked.unwrap_or(usual);
        ensure!(
            !json || format == Self::Json,
            "--json goes with no --format but json"
        );
        ensure!(
            side <= MAX_GRID || !format.is_dense(),
            "a grid or a matrix has a side of at most {MAX_GRID}; use --format fen, json or svg"
        );
        Ok(format)
    }

    /// Whether it spells out every square, on many lines.
    pub fn is_dense(self) -> bool {
        matches!(self, Self::Grid | Self::Matrix)
    }

    pub fn write(self, board: &Board, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Grid => writeln!(out, "{board}")?,
            Self::Fen => writeln!(out, "{}", board.fen())?,
            Self::Json => writeln!(out, "{}", serde_json::to_string(&Json::from(board))?)?,
            Self::Matrix => board.matrix().try_for_each(|row| writeln!(out, "{row}"))?,
            Self::Svg => {
                let title = &summary(board);
                write!(out, "{}", Svg { board, title })?
            }
        }
        Ok(())
    }
}

/// A board in JSON.
#[derive(serde::Serialize)]
pub struct Json {
    piece: &'static str,
    height: usize,
    width: usize,
    symmetry: &'static str,
    pieces: Vec<[usize; 2]>,
    pawns: Vec<[usize; 2]>,
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
}

impl From<&Board> for Json {
    fn from(board: &Board) -> Self {
        let is_small = board.rows().max(board.columns()) <= MAX_USUAL_GRID;
        Self {
            piece: board.piece().name(),
            height: board.rows(),
            width: board.columns(),
            symmetry: board.symmetry().name(),
            pieces: pairs(board.pieces()),
            pawns: pairs(board.pawns()),
            fen: board.fen(),
            rows: is_small.then(|| board.grid().collect()),
        }
    }
}

/// Squares as `[row, column]`.
pub fn pairs(squares: &[Square]) -> Vec<[usize; 2]> {
    squares
        .iter()
        .map(|square| [square.row, square.column])
        .collect()
}
