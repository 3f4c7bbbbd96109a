//! Builds one board from its rows, in each notation.

use super::error::{ReadError, at, quoted};
use super::line::{Entry, Line, Mark};
use crate::{Board, Piece, Square};

pub const MIXED_EMPTIES: &str =
    "some empty squares are blank cells and some are not: mark them all, or none";

/// A board read so far. Its private methods give the cause of a fault; the caller knows the place.
#[derive(Default)]
pub struct Rows {
    rows: usize,
    filled: usize,
    width: Option<usize>,
    /// The character that this board has for an empty square.
    empty: Option<char>,
    piece: Option<Piece>,
    pieces: Vec<Square>,
    pawns: Vec<Square>,
}

impl Rows {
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

    fn square(&mut self, mark: Mark) -> Result<(), String> {
        let square = Square::new(self.rows, self.filled);
        match mark {
            Mark::Empty => {}
            Mark::Pawn => self.pawns.push(square),
            Mark::Piece(piece) => {
                let first = *self.piece.get_or_insert(piece);
                if piece != first {
                    return Err(format!(
                        "a {piece} among {first}s; a board has one kind of piece"
                    ));
                }
                self.pieces.push(square);
            }
        }
        self.skip(1)
    }

    fn character(&mut self, character: char) -> Result<(), String> {
        let mark = Mark::of(character).ok_or_else(|| {
            format!("unknown piece {character:?}; a square is Q, D, R, P or a dot")
        })?;
        if mark == Mark::Empty {
            let first = *self.empty.get_or_insert(character);
            if character != first {
                return Err(format!(
                    "{character:?} among {first:?}; a board has one mark for its empty squares"
                ));
            }
        }
        self.square(mark)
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

    /// Rows whose empty squares must be dots.
    pub fn dotted() -> Self {
        Self {
            empty: Some('.'),
            ..Self::default()
        }
    }

    /// Whether they make a square of two rows or more.
    pub fn is_square(&self) -> bool {
        self.rows > 1 && self.width == Some(self.rows)
    }

    pub fn grid_row(&mut self, line: Line) -> Result<(), ReadError> {
        let mut end = 1;
        for (column, mark) in line.marks() {
            self.character(mark).map_err(at(line.number, column))?;
            end = column + 1;
        }
        self.end_row().map_err(at(line.number, end))
    }

    /// A row of a matrix.
    pub fn entries<'a>(
        &mut self,
        line: Line,
        entries: impl Iterator<Item = Entry<'a>>,
    ) -> Result<(), ReadError> {
        self.row(line, entries, |entry| match Mark::of_entry(entry) {
            Some(mark) => Ok(mark),
            None if entry.is_empty() => Err(MIXED_EMPTIES.into()),
            None if entry.contains([';', ']', ')']) => Err("a matrix has one row a line".into()),
            None => Err(format!(
                "an entry of a matrix is 1, -1 or 0, not {}",
                quoted(entry)
            )),
        })
    }

    /// A row of a sheet. Its cells may be blank if its empty squares are.
    pub fn cells(&mut self, line: Line, separator: char, blank: bool) -> Result<(), ReadError> {
        self.row(line, line.cells(separator), |cell| {
            match Mark::of_cell(cell) {
                None if cell.is_empty() && blank => Ok(Mark::Empty),
                None if cell.is_empty() => Err(MIXED_EMPTIES.into()),
                Some(Mark::Empty) if blank => Err(MIXED_EMPTIES.into()),
                Some(mark) => Ok(mark),
                None => Err(format!(
                    "a cell holds Q, D, R, P, 1, -1 or an empty square, not {}",
                    quoted(cell)
                )),
            }
        })
    }

    fn row<'a>(
        &mut self,
        line: Line,
        entries: impl Iterator<Item = Entry<'a>>,
        mark: impl Fn(&str) -> Result<Mark, String>,
    ) -> Result<(), ReadError> {
        let mut end = 1;
        for (column, entry) in entries {
            (mark(entry).and_then(|mark| self.square(mark))).map_err(at(line.number, column))?;
            end = column + entry.chars().count();
        }
        self.end_row().map_err(at(line.number, end))
    }

    pub fn fen(&mut self, line: Line) -> Result<(), ReadError> {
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
                    _ if marks.peek().is_some_and(|(_, c)| c.is_ascii_digit()) => {
                        Err("FEN has a man or a slash between two runs of empty squares".into())
                    }
                    0 => Err("a run of empty squares cannot start with 0".into()),
                    _ => self.skip(run),
                }
            } else if mark == '/' {
                self.end_row()
            } else {
                self.character(mark)
            };
            step.map_err(at(line.number, column))?;
        }
        self.end_row().map_err(at(line.number, end))
    }

    pub fn finish(self) -> Result<Board, ReadError> {
        let width = self.width.ok_or_else(ReadError::no_board)?;
        let piece = self.piece.unwrap_or(Piece::Queen);
        Board::new(self.rows, width, piece, self.pieces, self.pawns)
            .map_err(|error| at(1, 1)(error.to_string()))
    }
}
