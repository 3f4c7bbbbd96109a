//! The first columns of the real board, by the greedy rule and the definitions alone.

use crate::board::{Board, Direction, Square};
use crate::record::{Frame, Record};
use crate::step::{self, Choice, Symbol};

/// The column at which both inductions start.
pub const START: usize = 30;

/// The truth about one column.
#[derive(Debug)]
pub struct Column {
    /// The record before the column is played.
    pub record: Record,
    /// `m`, the least free row at that time.
    pub floor: usize,
    pub choice: Choice,
    pub symbol: Symbol,
}

/// Plays the columns `0..count`.
pub fn play(count: usize) -> Vec<Column> {
    let mut queens = Vec::new();
    (0..count).map(|_| play_next(&mut queens)).collect()
}

fn play_next(queens: &mut Vec<Square>) -> Column {
    let column = queens.len() as i64;
    let at = |y| Square { x: column, y };
    let lowest = |taken: &dyn Fn(Square) -> bool| (0..).take_while(|&y| taken(at(y))).count();
    let all = board_of(queens.iter());
    let lower = board_of(queens.iter().filter(|queen| queen.y < queen.x));
    let upper = || queens.iter().filter(|queen| queen.y > queen.x);

    let floor = lowest(&|square| all.attacks_along(square, Direction::Row));
    let frame = Frame {
        column,
        floor: floor as i64,
        ceiling: lower.free_diagonal_from(at(column - 1)).y,
        uppers: upper().filter(|queen| queen.x < floor as i64).count() as i64,
    };
    let row = lowest(&|square| all.attacks(square)) as i64;
    let symbol = step::symbol(row > column, upper().any(|queen| queen.y == column));
    queens.push(at(row));
    Column {
        record: Record::measure(&lower, frame),
        floor,
        choice: if row > column {
            Choice::Upper
        } else {
            Choice::Lower(row - frame.floor)
        },
        symbol,
    }
}

fn board_of<'a>(queens: impl Iterator<Item = &'a Square>) -> Board {
    let mut board = Board::default();
    queens.for_each(|&queen| board.put_queen(queen));
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_are_those_of_a275895() {
        let mut queens = Vec::new();
        for _ in 0..20 {
            play_next(&mut queens);
        }
        let rows: Vec<_> = queens.iter().map(|queen| queen.y).collect();
        let published = [
            0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24, 26, 28, 30, 11,
        ];
        assert_eq!(rows, published);
    }
}
