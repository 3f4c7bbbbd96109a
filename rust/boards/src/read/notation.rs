//! Tells which notation a text is in.

use super::line::{Line, Mark, is_man_or_dot, whole_number};

/// How the boards of a text are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// One row a line. If it has dots, a line of dashes above it is only a rule.
    Grid { dotted: bool },
    /// One row a line, of 1, -1 and 0.
    Matrix,
    /// One row a line and one square a cell. If `blank`, it has no other mark for an empty square.
    Sheet { separator: char, blank: bool },
    /// One board a line.
    Fen,
    /// Whole boards on a line: a permutation, or several lists in brackets.
    Lists,
}

impl Notation {
    /// The notation of any line that is plainly a row, or else that of the last line.
    pub fn of<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Self {
        let lines = lines.map(Line::without_comment);
        let sheet = |separator| Self::sheet(lines.clone(), separator);
        if let Some(sheet) = ['\t', ',', ';'].into_iter().find_map(sheet) {
            return sheet;
        }
        let lines = lines.filter(|line| !line.is_blank());
        let is_clean = |line: &Line| line.characters().all(|c| Mark::of(c).is_some());
        let mut rows = lines.clone().filter(is_clean);
        if rows.clone().any(|row| row.characters().any(is_man_or_dot)) {
            let dotted = rows.any(|row| row.characters().any(|c| c == '.'));
            return Self::Grid { dotted };
        }
        let is_matrix = |line: Line| line.entries().all(|(_, e)| Mark::of_entry(e).is_some());
        let is_list = |line: &Line| line.text.trim().contains([' ', '\t', ',', ';']);
        let Some(last) = lines.clone().last() else {
            return Self::Grid { dotted: true };
        };
        if lines.filter(is_list).any(is_matrix) {
            return Self::Matrix;
        }
        if last.text.contains('/') {
            return Self::Fen;
        }
        let first_field = last.text.split_whitespace().next().unwrap_or_default();
        let has_run = first_field.contains(|c: char| c.is_ascii_digit());
        // A dot may be a decimal point.
        let has_man = |text: &str| text.contains(|c| c != '.' && is_man_or_dot(c));
        // FEN of one row might be the mistyped last row of a grid or a sheet.
        let is_alone = !last.text.trim().contains('\t') && rows.next().is_none();
        if has_run && has_man(first_field) && is_alone {
            Self::Fen
        } else if is_matrix(last) {
            Self::Matrix
        } else if !has_man(last.text) && last.fields().any(|f| whole_number(f).is_some()) {
            Self::Lists
        } else {
            let dotted = last.text.contains('.');
            Self::Grid { dotted }
        }
    }

    /// A sheet, if its cells cannot be read as a grid or a matrix: blank ones are its only empty
    /// squares, or it has letters with punctuation or numbers between them.
    fn sheet<'a>(
        mut lines: impl Iterator<Item = Line<'a>> + Clone,
        separator: char,
    ) -> Option<Self> {
        let [mut has_blank, mut has_empty, mut has_number, mut has_letter] = [false; 4];
        for line in lines.clone().filter(|line| line.is_in_cells(separator)) {
            for (_, cell) in line.cells(separator) {
                has_blank |= cell.is_empty();
                has_empty |= Mark::of_cell(cell) == Some(Mark::Empty);
                has_number |= Mark::of_entry(cell).is_some();
                has_letter |= Mark::of_cell(cell).is_some() && Mark::of_entry(cell).is_none();
            }
        }
        let blank = has_blank && !has_empty && (has_number || has_letter);
        let is_other_row = |line: Line| {
            let shapes = [Self::Grid { dotted: true }, Self::Matrix].map(|other| other.shape(line));
            !line.text.contains(separator)
                && shapes
                    .iter()
                    .any(|shape| shape.is_row() && shape.places > 1)
        };
        // Beside rows of another kind, a separator is a slip.
        let is_sheet =
            (blank || has_letter && (has_number || separator != '\t')) && !lines.any(is_other_row);
        is_sheet.then_some(Self::Sheet { separator, blank })
    }

    /// Whether a board has a line for each row.
    pub fn has_lines(self) -> bool {
        !matches!(self, Self::Fen | Self::Lists)
    }

    /// Whether the line shows nothing. A row of blank cells shows empty squares.
    pub fn is_blank(self, line: Line) -> bool {
        match self {
            Self::Sheet {
                separator,
                blank: true,
            } if line.text.contains(separator) => false,
            _ => line.is_blank(),
        }
    }
}
