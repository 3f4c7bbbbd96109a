//! One step, played out on a board.
//!
//! A record does not say where on the endless board it stands, and the step does not depend on
//! that. So we pick a place, stand the upper queens that the symbols describe on their squares
//! `(c, c + U(c))`, put the new queen on the lowest free square, and measure the board again.

use std::fmt;

use crate::board::{Board, Direction, Square};
use crate::record::{Frame, Record};

/// `σ(i) = 2u + b`: `u` says that column `i` is upper, and `b` that row `i` holds an upper queen.
pub type Symbol = u8;

/// How many symbols before index `m` the step reads.
pub const LOOK_BACK: usize = 4;

/// The `m` and `U(m − 1)` of the place picked. They keep the longest queue well to the left of the
/// column played, and the upper queens well above its ceiling.
const FLOOR: i64 = 160;
const UPPERS: i64 = 100;

/// Where the queen goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Upper,
    /// So many rows above the floor.
    Lower(i64),
}

/// What a finished step reports.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub choice: Choice,
    /// `σ(n)`.
    pub symbol: Symbol,
    /// `μ`: how far the floor rises.
    pub advance: usize,
    /// The record before the next column.
    pub next: Record,
}

pub fn symbol(upper_column: bool, upper_row: bool) -> Symbol {
    2 * Symbol::from(upper_column) + Symbol::from(upper_row)
}

/// Plays one column. The record must be bounded, and `symbols` are `σ(m − 4), σ(m − 3), …`.
/// The answer `None` means "need another symbol".
pub fn step(record: &Record, symbols: &[Symbol]) -> Option<Outcome> {
    let queue = &symbols[LOOK_BACK..];
    let need = |count: i64| (count <= queue.len() as i64).then_some(());
    let (mut lower, frame) = record.stage(FLOOR, UPPERS);
    let upper = upper_pieces(symbols);
    let at = |y| Square { x: frame.column, y };

    need(record.lead)?;
    let mut choice = Choice::Upper;
    for y in FLOOR..=frame.ceiling {
        if lower.attacks(at(y)) {
            continue;
        }
        let r = y - FLOOR;
        need(1 + r.max((record.lead + r).div_euclid(2)))?;
        if !upper.attacks(at(y)) {
            choice = Choice::Lower(r);
            lower.put_queen(at(y));
            break;
        }
    }

    let holds_row = |board: &Board, y| board.attacks_along(at(y), Direction::Row);
    let advance = (FLOOR..)
        .take(queue.len())
        .position(|y| !holds_row(&lower, y) && !holds_row(&upper, y))?;
    let next = Frame {
        column: frame.column + 1,
        floor: FLOOR + advance as i64,
        // A diagonal is one row higher in the next column.
        ceiling: lower.free_diagonal_from(at(frame.ceiling)).y + 1,
        uppers: UPPERS + upper_columns(&queue[..advance]),
    };
    Some(Outcome {
        choice,
        symbol: symbol(choice == Choice::Upper, holds_row(&upper, frame.column)),
        advance,
        next: Record::measure(&lower, next),
    })
}

fn is_upper_column(symbol: Symbol) -> bool {
    symbol >= 2
}

fn upper_columns(symbols: &[Symbol]) -> i64 {
    symbols.iter().filter(|&&s| is_upper_column(s)).count() as i64
}

/// The upper queens of the columns that the symbols describe, and a piece for each of those rows
/// that an upper queen holds from far to the left.
fn upper_pieces(symbols: &[Symbol]) -> Board {
    let mut board = Board::default();
    let mut uppers = UPPERS - upper_columns(&symbols[..LOOK_BACK]);
    for (index, &symbol) in (FLOOR - LOOK_BACK as i64..).zip(symbols) {
        if is_upper_column(symbol) {
            uppers += 1;
            let y = index + uppers;
            board.put_queen(Square { x: index, y });
        }
        if symbol % 2 == 1 {
            board.put(Square { x: 0, y: index }, Direction::Row);
        }
    }
    board
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Upper => f.write_str("upper"),
            Self::Lower(r) => r.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opening::{self, Column};

    fn symbols_near(columns: &[Column], floor: usize, queue: usize) -> Vec<Symbol> {
        let near = &columns[floor - LOOK_BACK..floor + queue];
        near.iter().map(|column| column.symbol).collect()
    }

    #[test]
    fn a_finished_step_is_the_real_one_and_seven_symbols_finish_it() {
        let columns = opening::play(400);
        for pair in columns[30..].windows(2) {
            let (now, then) = (&pair[0], &pair[1]);
            let real = Outcome {
                choice: now.choice,
                symbol: now.symbol,
                advance: then.floor - now.floor,
                next: then.record.clone(),
            };
            for queue in 1..=7 {
                match step(&now.record, &symbols_near(&columns, now.floor, queue)) {
                    Some(outcome) => assert_eq!(outcome, real),
                    None => assert!(queue < 7),
                }
            }
        }
    }

    #[test]
    fn column_42_needs_five_symbols_to_raise_the_floor_by_four() {
        let columns = opening::play(43);
        let Column { record, floor, .. } = &columns[42];
        assert_eq!(record.to_string(), "w=0 z=1 R={2} D={} A={1}");
        assert_eq!(step(record, &symbols_near(&columns, *floor, 4)), None);
        let outcome = step(record, &symbols_near(&columns, *floor, 5)).unwrap();
        assert_eq!((outcome.advance, outcome.next.lead), (4, -3));
    }
}
