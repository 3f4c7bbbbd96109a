//! The boards of a line of lists: a permutation, or several lists in brackets.

use super::error::{ReadError, at, quoted};
use super::line::{Entry, Line, Mark, whole_number};
use super::rows::Rows;
use crate::{Board, Piece, Square};

/// Several lists are the entries of one permutation, the rows of a matrix, the squares of the
/// queens, or permutations: the first of these that fits their shape.
pub fn boards(line: Line) -> Result<Vec<Board>, ReadError> {
    if !line.has_several_lists() {
        if let Some(column) = line.blank_between_tabs() {
            return Err(at(line.number, column)(
                "a blank cell in a list of columns".into(),
            ));
        }
        return Ok(vec![permutation(line, || line.entries())?]);
    }
    let lists = line.lists().map_err(|column| {
        at(line.number, column)("this stands outside the brackets of the lists".into())
    })?;
    let entries = || lists.iter().flatten().copied();
    let all_of = |length| lists.iter().all(|list| list.len() == length);
    let is_matrix = entries().all(|(_, entry)| Mark::of_entry(entry).is_some());
    if all_of(1) {
        Ok(vec![permutation(line, entries)?])
    } else if all_of(2) && (!is_matrix || line.text.contains('(')) {
        let side = lists.len();
        let numbers = coordinates(line, entries, side, "squares")?;
        let squares = numbers.chunks(2).map(|pair| Square::new(pair[0], pair[1]));
        Ok(vec![queens(line, side, squares)?])
    } else if is_matrix {
        let mut rows = Rows::default();
        for list in &lists {
            rows.entries(line, list.iter().copied())?;
        }
        Ok(vec![rows.finish()?])
    } else if let Some(other) = lists.iter().find(|list| list.len() != lists[0].len()) {
        let (found, first) = (other.len(), lists[0].len());
        let cause = format!("this list has length {found}, and the first has {first}");
        Err(at(line.number, other[0].0)(cause))
    } else {
        let read = |list: &Vec<Entry>| permutation(line, || list.iter().copied());
        lists.iter().map(read).collect()
    }
}

/// The column of the queen in each row.
fn permutation<'a, I: Iterator<Item = Entry<'a>>>(
    line: Line,
    entries: impl Fn() -> I,
) -> Result<Board, ReadError> {
    let side = entries().count();
    let columns = coordinates(line, entries, side, "columns")?.into_iter();
    queens(
        line,
        side,
        (0..)
            .zip(columns)
            .map(|(row, column)| Square::new(row, column)),
    )
}

fn queens(
    line: Line,
    side: usize,
    squares: impl Iterator<Item = Square>,
) -> Result<Board, ReadError> {
    let board = Board::new(side, side, Piece::Queen, squares.collect(), Vec::new());
    board.map_err(|error| at(line.number, 1)(error.to_string()))
}

/// The numbers as counted from 0. They are written so if a 0 is among them, and else from 1.
fn coordinates<'a, I: Iterator<Item = Entry<'a>>>(
    line: Line,
    entries: impl Fn() -> I,
    side: usize,
    things: &str,
) -> Result<Vec<usize>, ReadError> {
    if side > Board::MAX_SIDE {
        return Err(at(line.number, 1)(format!(
            "a side is past the limit of {}",
            Board::MAX_SIDE
        )));
    }
    let first = i64::from(entries().all(|(_, entry)| whole_number(entry) != Some(0)));
    let last = first + side as i64 - 1;
    let all_have_points = entries().all(|(_, entry)| entry.contains('.'));
    let read = |(column, entry): Entry| {
        let cause = match whole_number(entry) {
            _ if entry.is_empty() => "an entry is missing".into(),
            None => format!("{} is not a whole number", quoted(entry)),
            Some(_) if entry.contains('.') && !all_have_points => {
                format!(
                    "{} has a point, unlike other entries: is it a comma?",
                    quoted(entry)
                )
            }
            Some(number) if (first..=last).contains(&number) => {
                return Ok((number - first) as usize);
            }
            Some(_) if side <= 2 => {
                format!(
                    "{entry} is off a board of side {side}; a list of columns or of squares stands on one line"
                )
            }
            Some(_) => {
                format!(
                    "{entry} is off the board: a list of {side} {things} holds numbers from {first} to {last}"
                )
            }
        };
        Err(at(line.number, column)(cause))
    };
    entries().map(read).collect()
}
