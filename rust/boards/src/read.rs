//! Reads a board as people type it: a grid, one row a line, or the first field of FEN.
//!
//! Letter case, spaces, blank lines, `#` comments and a title above the board do not matter.

use std::str::FromStr;

use crate::{Board, Piece, Square};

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

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// The characters that are not spaces, with their columns.
    fn marks(self) -> impl Iterator<Item = (usize, char)> + 'a {
        (1..)
            .zip(self.text.chars())
            .filter(|(_, c)| !c.is_whitespace())
    }

    fn first_field(self) -> &'a str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    /// Whether the line opens with FEN: rows with slashes between, or one row with a run in it.
    fn is_fen(self) -> bool {
        let field = self.first_field();
        let is_fen_mark = |c: char| c.is_ascii_digit() || c == '/' || is_square(c);
        if field.contains('/') {
            return is_mostly(field.chars(), is_fen_mark);
        }
        let has_run = field.contains(|c: char| c.is_ascii_digit());
        has_run && field.contains(is_square) && field.chars().all(is_fen_mark)
    }

    fn is_blank_or_comment(self) -> bool {
        self.marks()
            .next()
            .is_none_or(|(_, mark)| mark == '#' && !self.is_row(None))
    }

    /// Whether the line, above `next`, is a row and not a title. A row with a wrong letter must
    /// count as one, or the mistake would silently drop it.
    fn is_row(self, next: Option<Line>) -> bool {
        let marks = || self.marks().map(|(_, c)| c);
        let is_foreign_letter = |c: char| c.is_alphabetic() && !is_square(c);
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        let has_word = pairs.any(|(a, b)| a != b && is_foreign_letter(a) && is_foreign_letter(b));
        let has_dot = self.text.contains('.');
        let mostly_squares = is_mostly(marks(), is_square) || marks().next() == Some('.');
        if has_word {
            return mostly_squares && has_dot && self.first_field() == self.text.trim();
        }
        let has_number = marks().any(|c| c.is_ascii_digit());
        let as_wide_as_next = next.is_some_and(|next| next.marks().count() == marks().count());
        mostly_squares || !has_number && (has_dot || as_wide_as_next)
    }
}

fn is_mostly(marks: impl Iterator<Item = char>, wanted: impl Fn(char) -> bool) -> bool {
    marks.map(|c| if wanted(c) { 1 } else { -1 }).sum::<i64>() > 0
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

    fn fen(&mut self, line: Line) -> Result<(), ReadError> {
        let mut marks = line
            .marks()
            .take(line.first_field().chars().count())
            .peekable();
        let mut end = 1;
        while let Some((column, mark)) = marks.next() {
            end = column + 1;
            let step = if let Some(digit) = mark.to_digit(10) {
                let mut run = digit as usize;
                while let Some(digit) = marks.peek().and_then(|(_, c)| c.to_digit(10)) {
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
                "no board: expected rows of Q, D, R, P and dots, or FEN".into(),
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

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut lines = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines())
            .map(|(number, text)| Line { number, text })
            .filter(|line| !line.is_blank_or_comment())
            .peekable();
        let mut reader = Reader::default();
        while let Some(line) = lines.next() {
            let next = lines.peek().copied();
            let field = line.first_field();
            match next {
                _ if reader.rows > 0 => reader.grid_row(line)?,
                None if line.is_fen() => reader.fen(line)?,
                // With no man in it, the line is a date: a title.
                Some(next) if line.is_fen() && field.contains('/') && field.contains(is_square) => {
                    return Err(at(next.number, 1)("more text after a FEN board".into()));
                }
                _ if line.is_row(next) => reader.grid_row(line)?,
                _ => {}
            }
        }
        reader.finish()
    }
}
