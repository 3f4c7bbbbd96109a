//! The terms of an entry, from its first index or from any other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use golden_queens_rows::Rows;
use golden_queens_rows::zeckendorf::{over_phi, times_phi};
use num_bigint::{BigInt, BigUint};

use crate::runs::Reading;
use crate::{Entry, Integer, Progress, grundy};

/// The most terms of a table that are made. They take two bytes of memory each.
const MAX_TABLE_TERMS: u64 = 10_u64.pow(8);

/// The greatest index of a start that is reached by making every term before it.
const LAST_WALKED: u64 = 10_u64.pow(9);

/// From a start up to this, rows and columns fit a word for longer than anyone can wait.
const LAST_WORD: u64 = 1 << 61;

/// What an entry's terms are read from. Columns `x` and rows `y` count from 0.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// The row of each column. Both count from the entry's first index.
    RowOfColumn,
    /// The column of each row, likewise.
    ColumnOfRow,
    /// The columns of one kind, likewise.
    Columns { upper: bool },
    /// The pattern of upper and lower columns.
    Read(Reading),
    /// The queens `(x, y)`, by columns.
    ByColumn(fn(i128, i128) -> i128),
    /// The queens `(x, y)`, by antidiagonals.
    ByAntidiagonal(fn(i128, i128) -> i128),
    /// A running sum over the queens `(x, y)`, by columns.
    Sum(fn(i128, i128) -> i128),
    /// The Sprague–Grundy table by antidiagonals. Its values count from the entry's first index.
    Table,
    /// One column of that table.
    TableColumn(usize),
}

/// Why some terms of an entry are not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutOfReach {
    /// The entry starts at this later index.
    #[error("the entry's first index is {0}")]
    BeforeFirst(u64),
    /// It would take too long to get to the start.
    #[error(
        "this entry is made term by term, and a start past index {LAST_WALKED} is out of reach"
    )]
    TooFar,
    /// They would take too much memory.
    #[error(
        "this entry is a table, of which at most {MAX_TABLE_TERMS} terms are made, counted from its first"
    )]
    PastTable,
}

/// Indices and their terms.
pub type Terms = Box<dyn Iterator<Item = (Integer, Integer)>>;

impl Entry {
    /// The terms, from the first. They end only at [`Entry::max_terms`].
    pub fn terms(self) -> Box<dyn Iterator<Item = i128>> {
        let origin = i128::from(self.first_index());
        match self.source() {
            Source::RowOfColumn => word_rows(0, origin),
            Source::ColumnOfRow => word_columns(0, origin),
            Source::Columns { upper } => {
                let chosen = queens().filter(move |(x, y)| (y >= x) == upper);
                Box::new(chosen.map(move |(x, _)| x + origin))
            }
            Source::Read(reading) => {
                let terms = reading.terms(queens().map(|(x, y)| y >= x));
                Box::new(terms.map(|term| term.value.into()))
            }
            Source::ByColumn(term) => Box::new(queens().map(move |(x, y)| term(x, y))),
            Source::ByAntidiagonal(term) => {
                Box::new(by_antidiagonal().map(move |(x, y)| term(x, y)))
            }
            Source::Sum(term) => Box::new(queens().scan(0, move |sum, (x, y)| {
                *sum += term(x, y);
                Some(*sum)
            })),
            Source::Table => {
                // A table is filled to a size that is known beforehand, so fill ever larger ones.
                let size = |halvings: u32| MAX_TABLE_TERMS >> halvings;
                let stages = (0..u64::BITS - 1).rev();
                Box::new(stages.flat_map(move |i| table(origin, size(i + 1), size(i), &|_| {})))
            }
            Source::TableColumn(x) => {
                let column = grundy::Column::new(x, &|_| {});
                Box::new((0..).map(move |y| column.value(y) as i128))
            }
        }
    }

    /// The most terms that are made, if their memory grows with their number.
    pub fn max_terms(self) -> Option<u64> {
        matches!(self.source(), Source::Table).then_some(MAX_TABLE_TERMS)
    }
}

/// `count` indices and terms of an entry, from the index `from` on. The progress is the number of
/// terms that are made before the first is given.
///
/// ```
/// use golden_queens_oeis::{Entry, terms_from};
///
/// let (index, term) = terms_from(Entry::A065188, &48u8.into(), 1, &|_| {})?.next().unwrap();
/// assert_eq!(format!("{index} {term}"), "48 78");
/// # Ok::<(), golden_queens_oeis::OutOfReach>(())
/// ```
pub fn terms_from(
    entry: Entry,
    from: &BigUint,
    count: u64,
    progress: Progress,
) -> Result<Terms, OutOfReach> {
    let first = entry.first_index();
    if *from < first.into() {
        return Err(OutOfReach::BeforeFirst(first));
    }
    let start = from - first;
    let any_size = |values: Box<dyn Iterator<Item = BigUint>>| -> Terms {
        let integer = |natural| Integer::from(BigInt::from(natural));
        let indices = counting(from.clone(), 1).map(integer);
        let terms = indices.zip(values.map(move |value| integer(value + first)));
        Box::new((0..count).zip(terms).map(|(_, term)| term))
    };
    // A start past 2^64 is as far out of reach as one just below it.
    let skipped = u64::try_from(&start).unwrap_or(u64::MAX);
    let terms = match entry.source() {
        Source::RowOfColumn if skipped <= LAST_WORD => word_rows(skipped, first.into()),
        Source::ColumnOfRow if skipped <= LAST_WORD => word_columns(skipped, first.into()),
        Source::RowOfColumn => return Ok(any_size(Box::new(far_queens(start).map(|(_, y)| y)))),
        Source::ColumnOfRow => {
            let near = first_columns(&start).map(far_queens);
            return Ok(any_size(Box::new(columns(counting(start, 1), near))));
        }
        Source::Table => match skipped.saturating_add(count) {
            end @ ..=MAX_TABLE_TERMS => Box::new(table(first.into(), skipped, end, progress)),
            _ => return Err(OutOfReach::PastTable),
        },
        _ if skipped > LAST_WALKED - first => return Err(OutOfReach::TooFar),
        _ => walk(entry, skipped, progress),
    };
    let index = move |place: u64| i128::from(first + skipped) + i128::from(place);
    let terms = (0..count).zip(terms);
    Ok(Box::new(terms.map(move |(place, term)| {
        (index(place).into(), term.into())
    })))
}

/// The terms after the first few, which are made and dropped.
fn walk(entry: Entry, skipped: u64, progress: Progress) -> Box<dyn Iterator<Item = i128>> {
    const BATCH: u64 = 1 << 20;
    let mut terms = entry.terms();
    for done in (0..skipped).step_by(BATCH as usize) {
        progress(done);
        terms.nth(BATCH.min(skipped - done) as usize - 1);
    }
    terms
}

/// The table's terms from place `start` to before place `end`.
fn table(
    origin: i128,
    start: u64,
    end: u64,
    progress: Progress,
) -> impl Iterator<Item = i128> + use<> {
    let values = grundy::by_antidiagonals(end as usize, progress).skip(start as usize);
    values.map(move |value| i128::from(value) + origin)
}

fn counting(from: BigUint, step: u64) -> impl Iterator<Item = BigUint> {
    iter::successors(Some(from), move |n| Some(n + step))
}

/// The queens from a column of any size on. A batch of them has the price of one.
fn far_queens(from: BigUint) -> impl Iterator<Item = (BigUint, BigUint)> {
    const BATCH: u64 = 64;
    let batch = |column| golden_queens_rows::queens(column, BATCH);
    (counting(from, BATCH).flat_map(batch)).map(|queen| (queen.column, queen.row))
}

fn word_rows(from: u64, origin: i128) -> Box<dyn Iterator<Item = i128>> {
    Box::new(Rows::starting_at(from).map(move |y| i128::from(y) + origin))
}

fn word_columns(from: u64, origin: i128) -> Box<dyn Iterator<Item = i128>> {
    let near = first_columns(&from.into()).map(|x| {
        let x = u64::try_from(x).expect("it is less than twice the row");
        (x..).zip(Rows::starting_at(x))
    });
    Box::new(columns(from.., near).map(move |x| i128::from(x) + origin))
}

/// Columns before which no upper queen, and no lower one, is in this row or above it.
fn first_columns(row: &BigUint) -> [BigUint; 2] {
    // A queen is less than 4 rows from her line (`best_bounds`), and so less than 4φ columns.
    const MARGIN: u8 = 7;
    [over_phi(row), times_phi(row)].map(|x| x.max(MARGIN.into()) - MARGIN)
}

/// The column of the queen in each of some consecutive rows, given the queens from their
/// [`first_columns`] on.
fn columns<T: Ord>(
    rows: impl Iterator<Item = T>,
    [uppers, lowers]: [impl Iterator<Item = (T, T)>; 2],
) -> impl Iterator<Item = T> {
    // Upper queens come in order of their rows. Lower ones nearly do, so few have to wait.
    let mut uppers = uppers.filter(|(x, y)| y >= x).peekable();
    let mut lowers = lowers.filter(|(x, y)| y < x);
    let mut waiting: Vec<(T, T)> = Vec::new();
    rows.map_while(move |row| {
        while let Some((x, y)) = uppers.next_if(|(_, y)| *y <= row) {
            if y == row {
                return Some(x);
            }
        }
        loop {
            match waiting.iter().position(|(_, y)| *y == row) {
                Some(place) => return Some(waiting.swap_remove(place).0),
                None => waiting.push(lowers.find(|(_, y)| *y >= row)?),
            }
        }
    })
}

/// How many squares come before `(x, y)`, when each antidiagonal is read from column 0.
pub(crate) fn squares_before(x: i128, y: i128) -> i128 {
    (x + y) * (x + y + 1) / 2 + x
}

fn queens() -> impl Iterator<Item = (i128, i128)> {
    (0..).zip(Rows::starting_at(0).map(i128::from))
}

/// The queens in order of `x + y`.
fn by_antidiagonal() -> impl Iterator<Item = (i128, i128)> {
    // Upper queens come in that order. A lower one has `−3 < x + y − xφ < 4` by `best_bounds`, so
    // she comes before any that is five columns further on.
    const WAITING: usize = 5;
    let mut uppers = queens().filter(|(x, y)| y >= x).peekable();
    let mut lowers = queens().filter(|(x, y)| y < x);
    let mut waiting = BinaryHeap::new();
    iter::from_fn(move || {
        let more = lowers.by_ref().take(WAITING - waiting.len());
        waiting.extend(more.map(|(x, y)| Reverse((x + y, x))));
        let &Reverse((sum, x)) = waiting.peek()?;
        let upper = uppers.next_if(|upper| upper.0 + upper.1 < sum);
        upper.or_else(|| waiting.pop().map(|_| (x, sum - x)))
    })
}
