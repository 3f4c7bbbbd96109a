//! Records and symbols in JSON, which the history and the automaton families spell alike.

use golden_queens_certificate::json::{Int, array};

use crate::{Offsets, Record, Symbol};

/// `w` or `z`.
pub type Distance = Int<-32, 31>;
/// `R`, `D` or `A`.
pub type Set = Vec<Int<0, { Offsets::MAX as i128 }>>;
/// A symbol.
pub type Digit = Int<0, 3>;

/// The record's five fields, to stand among those of an object.
pub fn write_record(record: &Record) -> String {
    let [rows, diagonals, antidiagonals] =
        [record.rows, record.diagonals, record.antidiagonals].map(|set| array(set.iter()));
    format!(
        r#""w":{},"z":{},"R":{rows},"D":{diagonals},"A":{antidiagonals}"#,
        record.width, record.lead
    )
}

pub fn record(w: Distance, z: Distance, sets: [Set; 3]) -> Record {
    let [rows, diagonals, antidiagonals] = sets.map(|set| set.into_iter().map(Int::get).collect());
    Record {
        width: w.get(),
        lead: z.get(),
        rows,
        diagonals,
        antidiagonals,
    }
}

pub fn symbol(digit: Digit) -> Symbol {
    Symbol::ALL[digit.get::<usize>()]
}
