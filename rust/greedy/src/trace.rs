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

impl Line {
    const ALL: [Line; 3] = [Line::Row, Line::Antidiagonal, Line::Diagonal];

    /// The number of the line through `(x, y)`. Lower and upper diagonals take turns.
    fn index(self, x: usize, y: usize) -> usize {
        match self {
            Line::Row => y,
            Line::Antidiagonal => x + y,
            Line::Diagonal => 2 * x.abs_diff(y) - usize::from(y < x),
        }
    }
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

/// The board as far as some column, played once for all the steps that are traced on it.
pub struct Tracer {
    prefix: Prefix,
    /// For each kind of [`Line`], the column of the queen on each line.
    holders: [Vec<Option<u32>>; 3],
}

impl Tracer {
    /// Plays the board past column `last`.
    pub fn new(last: u32) -> Self {
        let mut tracer = Tracer {
            prefix: Prefix::new(last as usize + 2),
            holders: Default::default(),
        };
        for x in 0..=last {
            let y = tracer.prefix.columns()[x as usize].row;
            for line in Line::ALL {
                let index = line.index(x as usize, y);
                let holders = &mut tracer.holders[line as usize];
                holders.resize(holders.len().max(index + 1), None);
                holders[index] = Some(x);
            }
        }
        tracer
    }

    /// The step at column `n`, which must not be past the last.
    pub fn trace(&self, n: usize) -> Trace {
        let prefix = &self.prefix;
        let [column, next] = [n, n + 1].map(|x| prefix.columns()[x]);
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
            refused: tried.map_while(|row| self.first_attack(n, row)).collect(),
            upper_in_row: self.attack(Line::Row, n, n).map(|attack| attack.queen.0),
            diagonal_advance: free_diagonal(n + 1, next) - free_diagonal(n, column),
        }
    }

    /// The attack on `(n, row)` that the step notices first.
    fn first_attack(&self, n: usize, row: usize) -> Option<Attack> {
        let attacks = Line::ALL.map(|line| self.attack(line, n, row));
        (attacks.into_iter().flatten()).min_by_key(|attack| (attack.is_upper(), attack.line))
    }

    /// The attack on `(n, row)` along this line, by a queen of an earlier column.
    fn attack(&self, line: Line, n: usize, row: usize) -> Option<Attack> {
        let x = (*self.holders[line as usize].get(line.index(n, row))?)? as usize;
        let queen = (x, self.prefix.columns()[x].row);
        (x < n).then_some(Attack { queen, line })
    }
}
