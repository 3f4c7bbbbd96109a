//! One line of a board file, cut into marks, fields or entries that know their columns.

use std::iter::repeat_n;

use crate::Piece;

/// What a character of a grid or of FEN stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Pawn,
    Piece(Piece),
}

impl Mark {
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '.' | '-' | '_' | '·' => Self::Empty,
            'P' | 'p' | '♟' | '♙' => Self::Pawn,
            'Q' | 'q' | '♛' | '♕' => Self::Piece(Piece::Queen),
            'D' | 'd' => Self::Piece(Piece::Dragon),
            'R' | 'r' | '♜' | '♖' => Self::Piece(Piece::Rook),
            _ => return None,
        })
    }

    /// What an entry of a matrix stands for.
    pub fn of_entry(entry: &str) -> Option<Self> {
        match whole_number(entry)? {
            0 => Some(Self::Empty),
            1 => Some(Self::Piece(Piece::Queen)),
            -1 => Some(Self::Pawn),
            _ => None,
        }
    }

    /// What a spreadsheet's cell stands for, if it holds a character of a grid or such an entry.
    pub fn of_cell(cell: &str) -> Option<Self> {
        let mut characters = Line {
            number: 0,
            text: cell,
        }
        .characters();
        let only = characters.next().filter(|_| characters.next().is_none());
        only.and_then(Self::of).or_else(|| Self::of_entry(cell))
    }
}

/// An integer, which a program may have written as `1.0`, `1.` or `1.000e+00`.
pub fn whole_number(entry: &str) -> Option<i64> {
    if let Ok(number) = entry.parse() {
        return Some(number);
    }
    let number: f64 = entry.replace('−', "-").parse().ok()?;
    // A leading point is a mistyped grid's, or a mistyped comma.
    (number.fract() == 0.0 && !entry.starts_with('.')).then_some(number as i64)
}

/// The text of an entry of a list or of a cell, after the column in which it starts.
pub type Entry<'a> = (usize, &'a str);

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Whether it is a man or a dot. Dashes and underscores are squares only on a board without dots.
pub fn is_man_or_dot(character: char) -> bool {
    Mark::of(character).is_some() && !matches!(character, '-' | '_')
}

/// Whether it may stand around the entries of a list, as programs and spreadsheets write one.
fn is_list_punctuation(character: char) -> bool {
    ",;\"[](){}".contains(character)
}

/// A line of the text, and its number from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The characters that are not spaces. Editors turn three dots into `…`, and keyboards put an
    /// invisible selector after `♟`.
    pub fn marks(self) -> impl Iterator<Item = (usize, char)> + 'a {
        (1..)
            .zip(self.text.chars())
            .flat_map(|(column, mark)| match mark {
                '…' => repeat_n((column, '.'), 3),
                '\u{fe0e}' | '\u{fe0f}' => repeat_n((column, mark), 0),
                _ => repeat_n((column, mark), usize::from(!mark.is_whitespace())),
            })
    }

    /// The marks without their columns.
    pub fn characters(self) -> impl Iterator<Item = char> + 'a {
        self.marks().map(|(_, mark)| mark)
    }

    /// The marks of a line of FEN, up to a last `;` or the field that says whose move it is.
    pub fn placement(self) -> impl Iterator<Item = (usize, char)> + 'a {
        let text = self.text.trim_end().trim_end_matches(';');
        let mut fields = cut(text, 1, char::is_whitespace).filter(|(_, field)| !field.is_empty());
        fields.next();
        let turn = fields.find(|(_, field)| matches!(*field, "w" | "b" | "W" | "B" | "-"));
        let end = turn.map_or(usize::MAX, |(column, _)| column);
        let marks = Self { text, ..self }.marks();
        marks.take_while(move |&(column, _)| column < end)
    }

    /// The entries of a list such as `0 1 0`, `[0, 1, 0],`, `0;1;0` or `010`. A line has one kind
    /// of separator and no inner bracket, so that `0 1; 1 0` does not pass for one row.
    pub fn entries(self) -> Box<dyn Iterator<Item = Entry<'a>> + 'a> {
        let is_opening = |c: char| c.is_whitespace() || OPENING.contains(&c);
        let list = self.text.trim_start_matches(is_opening);
        let column = 1 + self.text[..self.text.len() - list.len()].chars().count();
        let list = list.trim_end();
        let list = list.strip_suffix([',', ';']).unwrap_or(list);
        let list = list.trim_end_matches(|c: char| c.is_whitespace() || CLOSING.contains(&c));
        if list.bytes().all(|byte| byte.is_ascii_digit()) {
            return Box::new((0..list.len()).map(move |at| (column + at, &list[at..=at])));
        }
        separated(list, column)
    }

    /// Whether a bracket opens after one has closed.
    pub fn has_several_lists(self) -> bool {
        (self.text.split_once(CLOSING)).is_some_and(|(_, rest)| rest.contains(OPENING))
    }

    /// The entries of each innermost pair of brackets, or the column of something outside them.
    pub fn lists(self) -> Result<Vec<Vec<Entry<'a>>>, usize> {
        let (mut lists, mut column, mut is_open) = (Vec::new(), 1, false);
        for part in self
            .text
            .split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c))
        {
            let is_stray = |c: char| !c.is_whitespace() && !is_list_punctuation(c);
            match part.strip_suffix(CLOSING).filter(|_| is_open) {
                Some(list) if list.trim().is_empty() => lists.push(vec![(column, "")]),
                Some(list) => lists.push(separated(list, column).collect()),
                None => part
                    .chars()
                    .position(is_stray)
                    .map_or(Ok(()), |at| Err(column + at))?,
            }
            is_open = part.ends_with(OPENING);
            column += part.chars().count();
        }
        Ok(lists)
    }

    /// What stands between spaces and punctuation of any kind.
    pub fn fields(self) -> impl Iterator<Item = &'a str> {
        let parts = self
            .text
            .split(|c: char| c.is_whitespace() || c == ':' || is_list_punctuation(c));
        parts.filter(|field| !field.is_empty())
    }

    /// The cells of a spreadsheet's row, blank ones too.
    pub fn cells(self, separator: char) -> impl Iterator<Item = Entry<'a>> {
        cells(self.text, 1, separator)
    }

    /// Whether it has several cells, each of them blank or one square.
    pub fn is_in_cells(self, separator: char) -> bool {
        let is_square = |(_, cell): Entry| cell.is_empty() || Mark::of_cell(cell).is_some();
        self.text.contains(separator) && (self.is_blank() || self.cells(separator).all(is_square))
    }

    /// The column of a blank cell between two others, if tabs set them apart.
    pub fn blank_between_tabs(self) -> Option<usize> {
        let (start, end) = self.text.trim_end().split_once("\t\t")?;
        let is_inner = !start.trim().is_empty();
        // Tabs that are all doubled only align the entries.
        let has_single = start.trim().contains('\t') || end.replace("\t\t", "").contains('\t');
        (is_inner && has_single).then(|| start.chars().count() + 2)
    }

    /// The line up to a `#` that starts it or follows a space.
    pub fn without_comment(self) -> Self {
        let mut starts = self.text.match_indices('#').map(|(at, _)| &self.text[..at]);
        let start = starts.find(|text| text.chars().next_back().is_none_or(char::is_whitespace));
        let text = start.unwrap_or(self.text);
        Self { text, ..self }
    }

    /// Whether it is empty, or as good as empty: a spreadsheet's `,,,` or a lone bracket.
    pub fn is_blank(self) -> bool {
        self.characters().all(is_list_punctuation)
    }
}

/// The entries of a list without brackets that starts in `column`.
fn separated(list: &str, column: usize) -> Box<dyn Iterator<Item = Entry<'_>> + '_> {
    match [',', ';'].into_iter().find(|&c| list.contains(c)) {
        Some(separator) => Box::new(cells(list, column, separator)),
        None => Box::new(cut(list, column, char::is_whitespace).filter(|(_, e)| !e.is_empty())),
    }
}

fn cells(text: &str, column: usize, separator: char) -> impl Iterator<Item = Entry<'_>> {
    cut(text, column, move |c| c == separator).map(|(column, cell)| {
        let spaces = cell.chars().take_while(|c| c.is_whitespace()).count();
        (column + spaces, cell.trim().trim_matches('"'))
    })
}

/// The parts between separators of a text that starts in `column`.
fn cut(
    text: &str,
    column: usize,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    text.split(is_separator).scan(column, |next, part| {
        let column = *next;
        *next += part.chars().count() + 1;
        Some((column, part))
    })
}
