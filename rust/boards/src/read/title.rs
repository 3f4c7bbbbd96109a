//! Tells a title or a comment from a mistyped row, by its shape beside the rows below it.
//!
//! In doubt a line is a row. That gives an error, whereas dropping a row would give a verdict on
//! the wrong board. `docs/board-files.md` states the rule.

use super::line::{Line, Mark, is_man_or_dot, whole_number};
use super::notation::Notation;
use crate::Board;

/// How far a line is from a row.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// Its characters, entries or cells; in FEN, its parts between slashes.
    pub places: usize,
    /// Those that hold no square.
    wrong: usize,
}

impl Shape {
    pub fn is_row(self) -> bool {
        self.places > 0 && self.wrong == 0
    }

    fn count(squares: impl Iterator<Item = bool>) -> Self {
        squares.fold(Self::default(), |shape, is_square| Self {
            places: shape.places + 1,
            wrong: shape.wrong + usize::from(!is_square),
        })
    }
}

fn is_entry(text: &str) -> bool {
    Mark::of_entry(text).is_some()
}

fn is_number(text: &str) -> bool {
    whole_number(text).is_some()
}

impl Notation {
    pub fn shape(self, line: Line) -> Shape {
        // A stray separator must not make one entry of several.
        let entries = |is_square: fn(&str) -> bool| match line.fields().nth(1) {
            Some(_) => Shape::count(line.fields().map(is_square)),
            None => Shape::count(
                line.entries()
                    .filter(|(_, e)| !e.is_empty())
                    .map(|(_, e)| is_square(e)),
            ),
        };
        match self {
            Self::Grid { .. } => {
                // A rule of dashes is no row of a dotted board, but a row may be written with them.
                let is_row = line.text.contains(is_man_or_dot)
                    && line.characters().all(|c| Mark::of(c).is_some());
                Shape::count(line.characters().map(|c| is_row || self.is_square(c)))
            }
            Self::Matrix => entries(is_entry),
            Self::Sheet { separator, blank } => {
                // Where blank cells are no squares, they are padding or a doubled separator.
                let cells = line
                    .cells(separator)
                    .filter(|(_, cell)| blank || !cell.is_empty());
                Shape::count(
                    cells.map(|(_, cell)| cell.is_empty() || Mark::of_cell(cell).is_some()),
                )
            }
            Self::Lists => entries(is_number),
            Self::Fen => {
                let is_fen = |c: char| c.is_ascii_digit() || is_man_or_dot(c);
                if !line.text.contains('/') {
                    let first = line.fields().next().unwrap_or_default();
                    let is_row = first.chars().all(is_fen) && first.contains(is_man_or_dot);
                    let is_whole =
                        first.contains(char::is_numeric) || line.characters().all(is_fen);
                    return Shape::count([is_row && is_whole].into_iter());
                }
                // A faultless line may be 100 MB long, and is quicker to read as bytes.
                if line
                    .text
                    .bytes()
                    .all(|byte| matches!(byte, b'/'..=b'9' | b'Q' | b'D' | b'R' | b'P'))
                {
                    return Shape::count(line.text.split('/').map(|_| true));
                }
                let mut marks = line.placement().map(|(_, mark)| mark).peekable();
                Shape::count(std::iter::from_fn(|| {
                    marks.peek()?;
                    let part = marks.by_ref().take_while(|&c| c != '/');
                    Some(part.filter(|&c| !is_fen(c)).count() == 0)
                }))
            }
        }
    }

    /// Whether a line above a board of this width is a title, if [`Self::may_be_missing_row`] says
    /// no more.
    pub fn is_title(self, line: Line, width: usize) -> bool {
        let Shape { places, wrong } = self.shape(line);
        if wrong == 0 {
            return false;
        }
        let shown = self.squares_outside_words(line, width);
        // A spreadsheet pads a title with blank cells, so those count only beside a slip of the keys.
        let has_square = match self {
            Self::Sheet { blank: true, .. } => {
                shown > 0 || line.fields().all(|f| f.chars().count() <= 3)
            }
            _ => places > wrong,
        };
        let is_near_miss = wrong == 1 && has_square && places >= width.min(3);
        !is_near_miss && shown < width
    }

    /// Whether a title is as wide as the board below it, which has fewer rows than columns.
    pub fn may_be_missing_row(self, title: Line, board: &Board) -> bool {
        self.has_lines()
            && board.rows() < board.columns()
            && self.shape(title).places == board.columns()
    }

    /// The line less its comment. Where `#` stands as a square would, it is a wrong square.
    pub fn uncommented(self, line: Line<'_>, width: usize) -> Line<'_> {
        let mut before = line.without_comment();
        if before.text.len() == line.text.len() || self == Self::Fen {
            return before;
        }
        if let Self::Sheet { separator, .. } = self {
            // The comment's own cell is not a blank one.
            before.text = before.text.strip_suffix(separator).unwrap_or(before.text);
        }
        let Shape { places, wrong } = self.shape(line);
        let is_in_grid = line.text.contains(is_man_or_dot)
            && line.characters().all(|c| c == '#' || is_man_or_dot(c));
        let is_in_place =
            wrong == 1 && places == width && places > 1 && self.shape(before).places < width;
        let is_in_cell = ['\t', ',', ';'].into_iter().any(|separator| {
            let cells = || line.cells(separator).map(|(_, cell)| cell);
            width > 1 && cells().count() == width && cells().any(|cell| cell == "#")
        });
        if is_in_grid || is_in_place || is_in_cell {
            line
        } else {
            before
        }
    }

    fn is_square(self, character: char) -> bool {
        match self {
            Self::Grid { dotted: false } => Mark::of(character).is_some(),
            _ => is_man_or_dot(character),
        }
    }

    /// A word is a run of letters of which some is no man.
    fn squares_outside_words(self, line: Line, width: usize) -> usize {
        let marks = || {
            let parts = line.text.split_inclusive(|c: char| !c.is_alphabetic());
            let is_word =
                |part: &str| part.contains(|c: char| c.is_alphabetic() && !self.is_square(c));
            let kept = parts.map(|part| match is_word(part) {
                true => part.trim_start_matches(char::is_alphabetic),
                false => part,
            });
            let marks = kept.flat_map(|text| Line { text, ..line }.characters());
            marks.filter(|&c| self.is_square(c)).count()
        };
        let numbers = |is_square: fn(&str) -> bool| {
            let squares = |field: &str| {
                // A row may be written with no separators.
                let is_row = field.len() == width && field.split_inclusive(|_| true).all(is_square);
                if is_row {
                    width
                } else {
                    usize::from(is_square(field))
                }
            };
            line.fields().map(squares).sum::<usize>()
        };
        match self {
            Self::Grid { .. } => marks(),
            Self::Matrix => numbers(is_entry),
            Self::Sheet { .. } => marks().max(numbers(is_entry)),
            Self::Lists => numbers(is_number),
            Self::Fen if line.text.contains('/') => self.shape(line).places,
            Self::Fen => 0,
        }
    }
}
