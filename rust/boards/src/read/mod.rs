//! Reads a board as people type it: a grid or a matrix, one row a line, or the first field of FEN.
//!
//! Letter case, spaces, blank lines, `#` comments and a title above the board do not matter.

mod layout;

use std::str::FromStr;

use crate::{Board, Piece, Square};
use layout::{Line, Notation};

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

fn piece_of(mark: char) -> Option<Piece> {
    let letter = mark.to_ascii_uppercase();
    Piece::ALL
        .into_iter()
        .find(|piece| piece.letter() == letter)
}

fn is_square(mark: char) -> bool {
    matches!(mark, '.' | 'P' | 'p') || piece_of(mark).is_some()
}

/// A board read so far. Its methods give the cause of a fault; the caller knows the place.
#[derive(Default)]
struct Reader {
    rows: usize,
    filled: usize,
    width: Option<usize>,
    piece: Option<Piece>,
    pieces: Vec<Square>,
    pawns: Vec<Square>,
}

impl Reader {
    fn skip(&mut self, squares: usize) -> Result<(), String> {
        self.filled = self.filled.saturating_add(squares);
        match self.width {
            Some(width) if self.filled > width => Err(format!(
                "ragged row: it is longer than the first, which has length {width}"
            )),
            _ if self.filled > Board::MAX_SIDE || self.rows >= Board::MAX_SIDE => {
                Err(format!("a side is past the limit of {}", Board::MAX_SIDE))
            }
            _ => Ok(()),
        }
    }

    fn square(&mut self, mark: char) -> Result<(), String> {
        let square = Square::new(self.rows, self.filled);
        match (mark, piece_of(mark)) {
            ('.', _) => {}
            ('P' | 'p', _) => self.pawns.push(square),
            (_, Some(piece)) => {
                let first = *self.piece.get_or_insert(piece);
                if piece != first {
                    return Err(format!(
                        "a {piece} among {first}s; a board has one kind of piece"
                    ));
                }
                self.pieces.push(square);
            }
            (_, None) => {
                return Err(format!(
                    "unknown piece {mark:?}; a square is Q, D, R, P or a dot"
                ));
            }
        }
        self.skip(1)
    }

    fn end_row(&mut self) -> Result<(), String> {
        let filled = std::mem::take(&mut self.filled);
        let width = *self.width.get_or_insert(filled);
        if filled == 0 {
            return Err("an empty row".into());
        }
        if filled < width {
            return Err(format!(
                "ragged row: it has length {filled}, and the first has {width}"
            ));
        }
        self.rows += 1;
        Ok(())
    }

    fn grid_row(&mut self, line: Line) -> Result<(), ReadError> {
        let mut end = 1;
        for (column, mark) in line.marks() {
            self.square(mark).map_err(at(line.number, column))?;
            end = column + 1;
        }
        self.end_row().map_err(at(line.number, end))
    }

    fn matrix_row(&mut self, line: Line) -> Result<(), ReadError> {
        let mut end = 1;
        for (column, entry) in line.fields() {
            layout::square_of_entry(entry)
                .ok_or_else(|| "an entry of a matrix is 1, -1 or 0".into())
                .and_then(|mark| self.square(mark))
                .map_err(at(line.number, column))?;
            end = column + entry.chars().count();
        }
        self.end_row().map_err(at(line.number, end))
    }

    fn fen(&mut self, line: Line) -> Result<(), ReadError> {
        let mut marks = line.placement().peekable();
        let mut end = 1;
        while let Some((column, mark)) = marks.next() {
            end = column + 1;
            let step = if let Some(digit) = mark.to_digit(10) {
                let mut run = digit as usize;
                while let Some(digit) = marks
                    .peek()
                    .and_then(|&(at, c)| c.to_digit(10).filter(|_| at == end))
                {
                    run = run.saturating_mul(10).saturating_add(digit as usize);
                    marks.next();
                    end += 1;
                }
                match digit {
                    0 => Err("a run of empty squares cannot start with 0".into()),
                    _ => self.skip(run),
                }
            } else if mark == '/' {
                self.end_row()
            } else {
                self.square(mark)
            };
            step.map_err(at(line.number, column))?;
        }
        self.end_row().map_err(at(line.number, end))
    }

    fn finish(self) -> Result<Board, ReadError> {
        let Some(width) = self.width else {
            return Err(at(1, 1)(
                "no board: expected rows of Q, D, R, P and dots, a matrix, or FEN".into(),
            ));
        };
        let piece = self.piece.unwrap_or(Piece::Queen);
        Board::new(self.rows, width, piece, self.pieces, self.pawns)
            .map_err(|error| at(1, 1)(error.to_string()))
    }
}

fn at(line: usize, column: usize) -> impl FnOnce(String) -> ReadError {
    move |cause| ReadError {
        line,
        column,
        cause,
    }
}

impl Board {
    /// Reads rows with no title, comment or FEN among them. An error's line is the row's number.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, ReadError> {
        let mut reader = Reader::default();
        for (number, row) in (1..).zip(rows) {
            reader.grid_row(Line {
                number,
                text: row.as_ref(),
            })?;
        }
        reader.finish()
    }
}

/// A matrix names no piece, so its 1s are read as queens.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (notation, lines) = layout::board(text);
        let mut reader = Reader::default();
        for line in lines {
            match notation {
                Notation::Grid => reader.grid_row(line)?,
                Notation::Matrix => reader.matrix_row(line)?,
                Notation::Fen if reader.rows == 0 => reader.fen(line)?,
                Notation::Fen => {
                    return Err(at(line.number, 1)("more text after a FEN board".into()));
                }
            }
        }
        reader.finish()
    }
}
