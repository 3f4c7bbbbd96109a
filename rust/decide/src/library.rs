//! The tables of `q` and the two floors, which every certificate takes from the library's.

use std::sync::LazyLock;

use golden_queens_rows::State;

use crate::automata::Cap;
use crate::automata::linear::Linear;
use crate::automata::product::{Factor, Product};
use crate::automata::table::{Edge, Table};

/// The outputs `(u, c)` of the row automaton, for which `q n = G n + c + u·n`.
pub fn outputs() -> impl Iterator<Item = (bool, i8)> {
    let lower = (-3..=4).map(|offset| (false, offset));
    lower.chain((-1..=1).map(|offset| (true, offset)))
}

/// The row automaton, state for state, accepting the columns with this output.
pub fn columns_with(output: (bool, i8)) -> Table {
    let mut table = Table::unfinished(1);
    for state in State::all() {
        let edges = state
            .children()
            .zip(0..)
            .map(|(child, digit)| Edge::new(digit, child.index() as u32 + 2));
        table.push((state.is_upper(), state.offset()) == output, edges);
    }
    table
}

fn equation(coefficients: &[(i32, i32)], constant: i32) -> Table {
    let linear = Linear {
        coefficients: coefficients.into(),
        is_less: false,
        constant,
    };
    linear.table().expect("the coefficients are small")
}

fn factor<'a>(table: &'a Table, positive: bool, places: &[u8]) -> Factor<'a> {
    Factor {
        table,
        positive,
        places: places.into(),
    }
}

fn product(factors: &[Factor], arity: usize) -> Table {
    Product::of(factors, arity, Cap::NONE)
        .expect("the library is small")
        .table
}

/// The relation between the first two of three numbers.
fn hiding_last(factors: &[Factor]) -> Table {
    let projected = product(factors, 3).minimized().project(2, Cap::NONE);
    projected.expect("the library is small").minimized()
}

fn queens() -> Table {
    let piece = |(upper, offset): (bool, i8)| {
        let line = equation(&[(-i32::from(upper), -1), (1, 0)], offset.into());
        let columns = columns_with((upper, offset));
        product(
            &[factor(&columns, true, &[0]), factor(&line, true, &[0, 1])],
            2,
        )
        .minimized()
    };
    let pieces: Vec<Table> = outputs().map(piece).collect();
    let none: Vec<Factor> = pieces
        .iter()
        .map(|table| factor(table, false, &[0, 1]))
        .collect();
    product(&none, 2).complement()
}

/// `y = f x` for each of [`Function::PUBLIC`](crate::symbols::Function::PUBLIC).
///
/// Stored certificates name their states, so the numbering is part of the format.
pub static TABLES: LazyLock<[Table; 3]> = LazyLock::new(|| {
    // ⌊x/φ⌋ is G (x − 1), or 0 at 0, and ⌊xφ⌋ = x + ⌊x/φ⌋.
    let successor = equation(&[(1, 0), (-1, 0)], 1);
    let g = equation(&[(0, -1), (1, 0)], 0);
    let positive = hiding_last(&[factor(&successor, true, &[0, 2]), factor(&g, true, &[2, 1])]);
    let zero = equation(&[(1, 0), (1, 0)], 0);
    let neither = [
        factor(&positive, false, &[0, 1]),
        factor(&zero, false, &[0, 1]),
    ];
    let divided = product(&neither, 2).complement();
    let sum = equation(&[(1, 0), (-1, 0), (-1, 0)], 0);
    let multiplied = hiding_last(&[
        factor(&divided, true, &[0, 2]),
        factor(&sum, true, &[1, 0, 2]),
    ]);
    [queens(), multiplied, divided]
});
