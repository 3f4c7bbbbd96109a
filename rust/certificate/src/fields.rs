//! Records and symbols in JSON, which the history and the automaton families spell alike.

use golden_queens_greedy::{Offsets, Record, Symbol};

use crate::error::Problem;
use crate::json::{Object, Value, array};

/// The record's five fields, to stand among those of an object.
pub(crate) fn write_record(record: &Record) -> String {
    let [rows, diagonals, antidiagonals] =
        [record.rows, record.diagonals, record.antidiagonals].map(|set| array(set.iter()));
    format!(
        r#""w":{},"z":{},"R":{rows},"D":{diagonals},"A":{antidiagonals}"#,
        record.width, record.lead
    )
}

pub(crate) fn read_record(object: &Object) -> Result<Record, Problem> {
    let offsets = |set: Value| {
        set.items()?
            .map(|member| member.integer(0..=Offsets::MAX))
            .collect()
    };
    Ok(Record {
        width: object.integer("w", -32..=31)?,
        lead: object.integer("z", -32..=31)?,
        rows: object.field("R", offsets)?,
        diagonals: object.field("D", offsets)?,
        antidiagonals: object.field("A", offsets)?,
    })
}

pub(crate) fn read_symbol(digit: Value) -> Result<Symbol, Problem> {
    Ok(Symbol::ALL[digit.integer(0..=Symbol::ALL.len() - 1)?])
}
