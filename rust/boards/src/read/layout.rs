//! Tells a board from its title and comments, and which notation it is in.
//!
//! Where a line could be a title or a mistyped first row, it is taken for a row. That gives an
//! error, whereas dropping a row would give a verdict on the wrong board.

use std::iter::repeat_n;

use super::is_square;

/// How the rows are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Grid,
    Fen,
    Matrix,
}

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The notation, and the lines from the board's first on, less blank ones and comments.
pub fn board(text: &str) -> (Notation, impl Iterator<Item = Line<'_>>) {
    let lines = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .map(|(number, text)| Line { number, text }.without_comment())
        .filter(|line| line.marks().next().is_some());
    // The first line that is beyond doubt gives the notation and the width.
    let sure = lines.clone().find(|line| line.is_clean());
    let model = sure.or_else(|| lines.clone().last());
    let model = model.unwrap_or(Line { number: 1, text });
    let notation = model.notation();
    let height = lines.clone().filter(|l| l.number >= model.number).count();
    let width = match notation {
        Notation::Matrix => model.fields().count(),
        _ => model.marks().count(),
    };
    let is_row = move |line: &Line| match notation {
        Notation::Grid => line.is_grid_row(width, height),
        // FEN with no slash might be the last row of a mistyped grid.
        Notation::Fen if !model.text.contains('/') => line.notation() == Notation::Fen,
        Notation::Fen => line.number == model.number,
        Notation::Matrix => line.is_matrix_row(width),
    };
    (notation, lines.skip_while(move |line| !is_row(line)))
}

impl<'a> Line<'a> {
    /// The characters that are not spaces, with their columns. Editors turn three dots into `…`.
    pub fn marks(self) -> impl Iterator<Item = (usize, char)> + 'a {
        (1..)
            .zip(self.text.chars())
            .flat_map(|(column, mark)| match mark {
                '…' => repeat_n((column, '.'), 3),
                _ => repeat_n((column, mark), usize::from(!mark.is_whitespace())),
            })
    }

    /// The runs of characters between spaces, with their columns.
    pub fn fields(self) -> impl Iterator<Item = (usize, &'a str)> {
        let fields = self.text.split(char::is_whitespace).scan(1, |next, field| {
            let column = *next;
            *next += field.chars().count() + 1;
            Some((column, field))
        });
        fields.filter(|(_, field)| !field.is_empty())
    }

    /// The marks of a line of FEN, up to the field that says whose move it is.
    pub fn placement(self) -> impl Iterator<Item = (usize, char)> + 'a {
        let mut fields = self.fields().skip(1);
        let turn = fields.find(|(_, field)| matches!(*field, "w" | "b" | "W" | "B" | "-"));
        let end = turn.map_or(usize::MAX, |(column, _)| column);
        self.marks().take_while(move |&(column, _)| column < end)
    }

    fn letters(self) -> impl Iterator<Item = char> + 'a {
        self.marks().map(|(_, mark)| mark)
    }

    /// Among nothing but squares, `#` is a wrong piece and starts no comment.
    fn without_comment(self) -> Self {
        let mut hashes = self.text.match_indices('#').map(|(at, _)| &self.text[..at]);
        let before = hashes.find(|text| text.chars().next_back().is_none_or(char::is_whitespace));
        let is_row =
            || self.letters().any(is_square) && self.letters().all(|c| c == '#' || is_square(c));
        match before {
            Some(text) if !is_row() => Self { text, ..self },
            _ => self,
        }
    }

    /// Whether it is a row of a grid, or several rows of FEN, with no wrong letter.
    fn is_clean(self) -> bool {
        // With no man in it, a line of digits and slashes may be a date.
        self.letters().all(is_square)
            || self.text.contains('/')
                && self.placement().all(|(_, mark)| is_fen_mark(mark))
                && self.placement().any(|(_, mark)| is_square(mark))
    }

    fn notation(self) -> Notation {
        let placement = || self.placement().map(|(_, mark)| mark);
        let is_fen = if self.text.contains('/') {
            is_mostly(placement().map(is_fen_mark))
        } else {
            // One row with a run in it, and not a grid's row beside its number.
            let first = self.fields().next().map_or("", |(_, field)| field);
            placement().all(is_fen_mark)
                && first.contains(is_square)
                && first.contains(|mark: char| mark.is_ascii_digit())
        };
        if is_fen {
            Notation::Fen
        } else if self.is_matrix_row(0) {
            Notation::Matrix
        } else {
            Notation::Grid
        }
    }

    /// Whether it belongs to the grid of this width and height that is known to follow.
    fn is_grid_row(self, width: usize, height: usize) -> bool {
        let length = self.letters().count();
        let dots = self.letters().filter(|&mark| mark == '.').count();
        let leading = self.letters().take_while(|&mark| is_square(mark)).count();
        if leading == length
            || self.letters().next() == Some('.')
            || 2 * dots >= length
            || dots > 0 && leading >= width
        {
            return true;
        }
        // People write K, B, N, X and O on boards too.
        let is_prose = |c: char| c.is_alphabetic() && !is_square(c) && !"KBNXOkbnxo".contains(c);
        let is_title = self.letters().any(is_prose)
            || self.letters().any(char::is_numeric) && !self.letters().any(is_square);
        let is_mostly_squares = is_mostly(self.letters().map(is_square));
        // A square board is taken to be whole.
        height != width
            && (is_mostly_squares && dots > 0
                || length == width && (is_mostly_squares || !is_title))
    }

    fn is_matrix_row(self, width: usize) -> bool {
        let fields = || self.fields().map(|(_, field)| field);
        is_mostly(fields().map(|field| square_of_entry(field).is_some()))
            || fields().count() == width && fields().all(|field| field.parse::<i64>().is_ok())
    }
}

/// The square of a grid that an entry of a matrix stands for.
pub fn square_of_entry(entry: &str) -> Option<char> {
    match entry {
        "0" => Some('.'),
        "1" | "+1" => Some('Q'),
        "-1" | "−1" => Some('P'),
        _ => None,
    }
}

fn is_fen_mark(mark: char) -> bool {
    mark.is_ascii_digit() || mark == '/' || is_square(mark)
}

fn is_mostly(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|vote| if vote { 1 } else { -1 }).sum::<i64>() > 0
}
