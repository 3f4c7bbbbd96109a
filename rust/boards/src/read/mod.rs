//! Reads boards as people type them: a grid, a matrix or a sheet with one row a line, or FEN or
//! lists with whole boards on a line.

mod error;
mod line;
mod lists;
mod notation;
mod rows;
mod title;

use std::collections::VecDeque;
use std::iter::Zip;
use std::ops::RangeFrom;
use std::str::{FromStr, Lines};

pub use error::ReadError;

use crate::Board;
use error::at;
use line::Line;
use notation::Notation;
use rows::{MIXED_EMPTIES, Rows};

/// A board of a text, with what its reader should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<'a> {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The lines above it that were skipped as titles, with their numbers.
    pub titles: Vec<(usize, &'a str)>,
    /// A blank line inside it, which may have been meant to end it.
    pub gap: Option<usize>,
}

/// The boards of a text, one by one. It yields at least one item, and none after an error.
///
/// A blank line ends a grid or a matrix if the rows above it, with no blank line among them, make
/// a square. A matrix or a permutation names no piece, so it holds queens.
///
/// ```
/// use golden_queens_boards::Boards;
///
/// let found: Vec<_> = Boards::new("Two boards\n2 4 1 3\n[2, 0, 3, 1]").collect::<Result<_, _>>()?;
/// assert_eq!(found[0].titles, [(1, "Two boards")]);
/// assert_eq!(found[1].board.fen(), "2Q1/Q3/3Q/1Q2");
/// # Ok::<(), golden_queens_boards::ReadError>(())
/// ```
pub struct Boards<'a> {
    notation: Notation,
    lines: Numbered<'a>,
    is_first: bool,
    /// The boards that have been read but not yielded. One line may hold several.
    ready: VecDeque<Found<'a>>,
}

#[derive(Clone)]
struct Numbered<'a>(Zip<RangeFrom<usize>, Lines<'a>>);

impl<'a> Numbered<'a> {
    fn new(text: &'a str) -> Self {
        Self((1..).zip(text.lines()))
    }
}

impl<'a> Iterator for Numbered<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.0.next().map(|(number, text)| Line { number, text })
    }
}

impl<'a> Boards<'a> {
    /// The most lines of titles above one board.
    const MAX_TITLES: usize = 100;

    /// Starts to read `text`.
    pub fn new(text: &'a str) -> Self {
        let lines = Numbered::new(text);
        Self {
            notation: Notation::of(lines.clone()),
            lines,
            is_first: true,
            ready: VecDeque::new(),
        }
    }

    /// Reads the next boards and their titles, if any are left.
    fn read(&mut self) -> Result<(), ReadError> {
        let (notation, is_first) = (self.notation, std::mem::take(&mut self.is_first));
        let ahead = self.lines.clone().map(Line::without_comment);
        let mut shapes = ahead
            .filter(|line| !line.is_blank())
            .map(|line| notation.shape(line));
        // With no faultless row to go by, two squares are enough to make one.
        let width = shapes
            .find(|shape| shape.is_row())
            .map_or(2, |row| row.places);

        let mut titles = Vec::new();
        let uncommented = |line| notation.uncommented(line, width);
        loop {
            // Blank cells above a title are a gap, and above a row they are a row.
            let mut ahead = self.lines.clone();
            let text = ahead
                .by_ref()
                .map(uncommented)
                .find(|line| !line.is_blank());
            let Some(line) = text else { break };
            if !notation.is_title(line, width) {
                let first = self
                    .lines
                    .by_ref()
                    .map(uncommented)
                    .find(|&line| !notation.is_blank(line));
                return self.boards(first.unwrap_or(line), width, titles);
            }
            self.lines = ahead;
            titles.push(line);
            if titles.len() > Self::MAX_TITLES {
                let cause = format!("no board after {} lines of titles", Self::MAX_TITLES);
                return Err(at(line.number, 1)(cause));
            }
        }
        match titles.first() {
            _ if is_first => Err(ReadError::no_board()),
            Some(line) => Err(at(line.number, 1)(
                "more text after the last board; put # before a comment".into(),
            )),
            None => Ok(()),
        }
    }

    fn boards(
        &mut self,
        first: Line,
        width: usize,
        titles: Vec<Line<'a>>,
    ) -> Result<(), ReadError> {
        let notation = self.notation;
        let (boards, gap) = match notation {
            Notation::Lists => (lists::boards(first).map_err(or_title)?, None),
            _ => self
                .board(first, width)
                .map(|(board, gap)| (vec![board], gap))?,
        };
        for &title in &titles {
            if notation.may_be_missing_row(title, &boards[0]) {
                self.first_row(title)?;
            }
        }
        let mut titles =
            Vec::from_iter(titles.iter().map(|title| (title.number, title.text.trim())));
        self.ready.extend(boards.into_iter().map(|board| Found {
            board,
            line: first.number,
            titles: std::mem::take(&mut titles),
            gap,
        }));
        Ok(())
    }

    fn first_row(&self, line: Line) -> Result<Rows, ReadError> {
        let mut rows = match self.notation {
            Notation::Grid { dotted: true } | Notation::Fen => Rows::dotted(),
            _ => Rows::default(),
        };
        self.add_row(&mut rows, line).map_err(or_title)?;
        Ok(rows)
    }

    fn add_row(&self, rows: &mut Rows, line: Line) -> Result<(), ReadError> {
        if matches!(self.notation, Notation::Grid { .. } | Notation::Matrix)
            && let Some(column) = line.blank_between_tabs()
        {
            return Err(at(line.number, column)(MIXED_EMPTIES.into()));
        }
        match self.notation {
            Notation::Grid { .. } => rows.grid_row(line),
            Notation::Sheet { separator, blank } => rows.cells(line, separator, blank),
            Notation::Fen => rows.fen(line),
            Notation::Matrix | Notation::Lists => rows.entries(line, line.entries()),
        }
    }

    /// The board that starts with this line, and a blank line inside it.
    fn board(&mut self, first: Line, width: usize) -> Result<(Board, Option<usize>), ReadError> {
        let notation = self.notation;
        let mut rows = self.first_row(first)?;
        let (mut blank, mut gap, mut above) = (None, None, first);
        let mut blank_cells = first.is_blank().then_some(first.number);
        while let Some(whole) = notation.has_lines().then(|| self.lines.next()).flatten() {
            let line = notation.uncommented(whole, width);
            if !notation.is_blank(line) {
                gap = blank;
                if !matches!(notation, Notation::Sheet { .. }) {
                    refuse_shifted_cells(std::mem::replace(&mut above, line), line)?;
                }
                self.add_row(&mut rows, line)?;
                blank_cells = blank_cells.or(line.is_blank().then_some(line.number));
            } else if whole.is_blank() && gap.is_none() && rows.is_square() {
                break;
            } else if whole.is_blank() {
                blank.get_or_insert(line.number);
            }
        }
        match blank_cells.filter(|_| !rows.is_square()) {
            Some(line) => Err(at(line, 1)(
                "these blank cells may be a row or a gap, as the board is not square: \
                 delete the line, or put a dot in every empty square"
                    .into(),
            )),
            None => Ok((rows.finish()?, gap)),
        }
    }
}

fn or_title(mut error: ReadError) -> ReadError {
    error.cause += " (if this line is a title, put # before it)";
    error
}

/// Tabs count as spaces in a grid or a matrix. That would shift the squares after a blank cell,
/// unless the row above has its blank cells in the same places.
fn refuse_shifted_cells(above: Line, line: Line) -> Result<(), ReadError> {
    let both = [above, line];
    if !both.iter().all(|row| row.text.contains('\t'))
        || !both.iter().any(|row| row.is_in_cells('\t'))
    {
        return Ok(());
    }
    let mut pairs = above.cells('\t').zip(line.cells('\t'));
    match pairs.find(|((_, a), (_, b))| a.is_empty() != b.is_empty()) {
        Some((_, (column, _))) => Err(at(line.number, column)(MIXED_EMPTIES.into())),
        None => Ok(()),
    }
}

impl<'a> Iterator for Boards<'a> {
    type Item = Result<Found<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && let Err(error) = self.read()
        {
            self.lines = Numbered::new("");
            return Some(Err(error));
        }
        self.ready.pop_front().map(Ok)
    }
}

impl Board {
    /// Reads rows with no title, comment or FEN among them. An error's line is the row's number.
    pub fn from_rows<S: AsRef<str>>(texts: &[S]) -> Result<Self, ReadError> {
        let mut rows = Rows::default();
        for (number, text) in (1..).zip(texts) {
            let text = text.as_ref();
            rows.grid_row(Line { number, text })?;
        }
        rows.finish()
    }

    /// Reads one line that is known to be FEN.
    pub fn from_fen(text: &str) -> Result<Self, ReadError> {
        let mut rows = Rows::dotted();
        rows.fen(Line { number: 1, text })?;
        rows.finish()
    }
}

/// The one board of a text, as [`Boards`] reads it.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut boards = Boards::new(text);
        let first = boards.next().ok_or_else(ReadError::no_board)??;
        match boards.next().transpose()? {
            Some(second) => Err(at(second.line, 1)("more text: a second board".into())),
            None => Ok(first.board),
        }
    }
}
