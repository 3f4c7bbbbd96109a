//! Tables and single numbers.

use golden_queens_rows::zeckendorf::digits;
use num_bigint::BigUint;

use super::table::{Edge, Letter, Table};

/// The table that accepts one number.
pub fn table(value: &BigUint) -> Table {
    let digits = digits(value);
    let mut table = Table::unfinished(1);
    for read in 0..=digits.len() {
        let state = table.size() as u32;
        let leading = (read == 0).then_some(Edge::new(0, state));
        let onward = digits
            .get(read)
            .map(|&digit| Edge::new(digit.into(), state + 1));
        table.push(read == digits.len(), leading.into_iter().chain(onward));
    }
    table
}

/// Whether a table is that of one number, state for state.
pub fn is_table(table: &Table) -> bool {
    let last = table.size() as u32 - 1;
    let is_link = |state: u32| {
        let targets = table.edges(state).iter().map(|edge| edge.target());
        let expected = (state == table.start)
            .then_some(state)
            .into_iter()
            .chain((state < last).then_some(state + 1));
        table.accepts(state) == (state == last) && targets.eq(expected)
    };
    table.arity == 1 && table.truth().is_none() && (table.start..=last).all(is_link)
}

/// Whether a table accepts these numbers.
pub fn accepted(table: &Table, values: &[BigUint]) -> bool {
    let mut letters: Vec<Letter> = Vec::new();
    for (place, value) in values.iter().enumerate() {
        let digits = digits(value);
        letters.resize(letters.len().max(digits.len()), 0);
        for (letter, &digit) in letters.iter_mut().zip(digits.iter().rev()) {
            *letter |= Letter::from(digit) << place;
        }
    }
    table.accepts(
        letters
            .iter()
            .rfold(table.start, |state, &letter| table.next(state, letter)),
    )
}
