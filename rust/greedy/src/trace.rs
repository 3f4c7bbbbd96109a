//! One step of the real board, with the squares and queens behind each of its decisions.

use crate::history::FIRST_COLUMN;
use crate::step::LOOK_BACK;
use crate::{Column, Prefix, Word, step};

/// A line through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// The squares with the same `y`.
    Row,
    /// The squares with the same `x + y`.
    Antidiagonal,
    /// The squares with the same `x − y`.
    Diagonal,
}

/// An earlier queen that attacks a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// Her column and row.
    pub queen: (usize, usize),
    /// The line along which she attacks.
    pub line: Line,
}

impl Attack {
    /// Whether she is an upper queen, which the step sees in the symbols and not in the record.
    pub fn is_upper(&self) -> bool {
        self.queen.1 > self.queen.0
    }
}

/// The step at one column `n`.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The column itself.
    pub column: Column,
    /// The column after it.
    pub next: Column,
    /// `d`: the least free lower diagonal.
    pub free_diagonal: usize,
    /// `σ(m−4..m−1)` and the shortest queue with which the step finishes, from column 30 on.
    pub symbols: Option<(Word, Word)>,
    /// For `r = 0, 1, …`, the attack for which the step passes over the square `(n, m + r)`.
    pub refused: Vec<Attack>,
    /// The column of the upper queen in row `n`, if there is one.
    pub upper_in_row: Option<usize>,
    /// `ν`: how far the least free lower diagonal moves.
    pub diagonal_advance: usize,
}

impl Trace {
    /// Plays the board up to column `n`.
    pub fn new(n: usize) -> Self {
        let prefix = Prefix::new(n + 2);
        let (earlier, &[column, next]) = prefix
            .columns()
            .split_last_chunk()
            .expect("there are two columns");
        let m = column.free_row;
        let free_diagonal = |n: usize, column: Column| {
            (n - column.free_row).saturating_add_signed(-column.record.width as isize)
        };

        let symbols = (n >= FIRST_COLUMN).then(|| {
            let before = prefix.word(m - LOOK_BACK..m);
            let mut queues = (m + 1..).map(|end| prefix.word(m..end));
            let queue = queues.find(|&queue| step(&column.record, before, queue).is_ok());
            (before, queue.expect("seven true symbols finish the step"))
        });
        let tried = (m..).take((column.record.width + 1).try_into().unwrap_or(0));
        Trace {
            column,
            next,
            free_diagonal: free_diagonal(n, column),
            symbols,
            refused: tried.map_while(|row| first_attack(earlier, row)).collect(),
            upper_in_row: earlier.iter().position(|earlier| earlier.row == n),
            diagonal_advance: free_diagonal(n + 1, next) - free_diagonal(n, column),
        }
    }
}

/// The attack on this row of the next column that the step notices first.
fn first_attack(earlier: &[Column], row: usize) -> Option<Attack> {
    let n = earlier.len();
    let attacks = earlier
        .iter()
        .enumerate()
        .filter_map(|(x, &Column { row: y, .. })| {
            let lines = [
                (y == row, Line::Row),
                (x + y == n + row, Line::Antidiagonal),
                (x + row == n + y, Line::Diagonal),
            ];
            let (_, line) = lines.into_iter().find(|&(shared, _)| shared)?;
            Some(Attack {
                queen: (x, y),
                line,
            })
        });
    attacks.min_by_key(|attack| (attack.is_upper(), attack.line))
}
