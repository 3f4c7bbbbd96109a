//! The step agrees with the board.

use golden_queens_greedy::history::FIRST_COLUMN;
use golden_queens_greedy::trace::{Attack, Line, Trace, Tracer};
use golden_queens_greedy::{Choice, NeedSymbol, Outcome, Prefix, step};

#[test]
fn the_step_is_true_with_any_queue_and_finishes_with_seven_symbols() {
    let prefix = Prefix::new(50_000);
    for (n, pair) in prefix.columns().windows(2).enumerate().skip(FIRST_COLUMN) {
        let (column, next, m) = (pair[0], pair[1], pair[0].free_row);
        let truth = Outcome {
            choice: column.choice,
            symbol: column.symbol,
            advance: next.free_row - m,
            next: next.record,
        };
        for len in 0..=8 {
            match step(
                &column.record,
                prefix.word(m - 4..m),
                prefix.word(m..m + len),
            ) {
                Ok(outcome) => assert_eq!(outcome, truth, "column {n}, {len} symbols"),
                Err(NeedSymbol) => assert!(len < 7, "column {n}"),
            }
        }
    }
}

#[test]
fn three_worked_columns_have_their_records() {
    let prefix = Prefix::new(48);
    for (n, m, record, choice, row) in [
        (41, 25, "w=2 z=0 R={} D={1,2} A={}", Choice::Lower(2), 27),
        (42, 25, "w=0 z=1 R={2} D={} A={1}", Choice::Lower(0), 25),
        (47, 29, "w=0 z=1 R={} D={} A={}", Choice::Upper, 77),
    ] {
        let column = prefix.columns()[n];
        assert_eq!(column.record.to_string(), record);
        assert_eq!(
            (column.free_row, column.choice, column.row),
            (m, choice, row)
        );
    }
}

#[test]
fn a_trace_blames_the_queen_that_the_step_sees() {
    let tracer = Tracer::new(599);
    assert_eq!(
        tracer.trace(47).refused,
        [Attack {
            queen: (29, 47),
            line: Line::Antidiagonal
        }]
    );
    for n in 1..600 {
        let Trace {
            column,
            refused,
            upper_in_row,
            ..
        } = tracer.trace(n);
        let (record, w) = (column.record, column.record.width);
        let tried = match column.choice {
            Choice::Lower(r) => r,
            Choice::Upper => (w + 1).max(0),
        };
        assert_eq!(refused.len() as i32, tried, "column {n}");
        assert_eq!(upper_in_row.is_some(), column.symbol.upper_row());
        for (r, attack) in (0..).zip(refused) {
            let in_record = match attack.line {
                Line::Row => record.rows.contains(r),
                Line::Antidiagonal => record.antidiagonals.contains(r),
                Line::Diagonal => record.diagonals.contains(w - r),
            };
            assert_eq!(in_record, !attack.is_upper(), "column {n}");
        }
    }
}
