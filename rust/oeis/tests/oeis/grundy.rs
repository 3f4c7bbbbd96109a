//! The Sprague–Grundy table: by periods, value by value, and by the bare rule.

use golden_queens_oeis::Entry;
use golden_queens_oeis::grundy::{self, Column, MAX_PERIODIC_COLUMN, MAX_SQUARES, Rules, TooFar};
use golden_queens_rows::BigUint;

fn value(x: usize, y: &BigUint) -> Result<BigUint, TooFar> {
    grundy::value(&Rules::QUEENS, x, y, &|_| {})
}

fn column(x: usize) -> Column {
    Column::new(x, &|_| {})
}

/// The first columns by the rule alone. Column `x` has `height − x` rows.
fn by_the_rule(width: usize, height: usize) -> Vec<Vec<usize>> {
    let mut table: Vec<Vec<usize>> = Vec::new();
    for x in 0..width {
        // The last row from which a move is known to reach each value.
        let mut reached = vec![None; height + 3 * width];
        let (mut column, mut gap) = (Vec::new(), 0);
        for y in 0..height - x {
            for t in 1..=x {
                for row in [y.checked_sub(t), Some(y), Some(y + t)]
                    .into_iter()
                    .flatten()
                {
                    let value = table[x - t][row];
                    reached[value] = reached[value].max(Some(y));
                }
            }
            gap = (gap..).find(|&v| reached[v] != Some(usize::MAX)).unwrap();
            let least = (gap..).find(|&v| reached[v] < Some(y)).unwrap();
            column.push(least);
            reached[least] = Some(usize::MAX);
        }
        table.push(column);
    }
    table
}

#[test]
fn the_table_obeys_the_rule_and_its_zeros_are_the_queens() {
    let table = by_the_rule(500, 500);
    let mut terms = Entry::A274528.terms();
    for (x, y) in (0..500).flat_map(|sum| (0..=sum).map(move |x| (x, sum - x))) {
        assert_eq!(terms.next(), Some(table[x][y] as i128), "{x} {y}");
        let queen = golden_queens_rows::big::row(&x.into()) == y.into();
        assert_eq!(table[x][y] == 0, queen, "{x} {y}");
    }
    for (x, y) in [(0, 0), (0, 149), (149, 0), (101, 48), (7, 130)] {
        assert_eq!(value(x, &y.into()), Ok(table[x][y].into()), "{x} {y}");
    }
}

#[test]
fn the_first_periods_are_those_that_lean_proves() {
    let found = (0..=10).map(column).map(|c| (c.period, c.start));
    let periods = [1, 4, 16, 16, 16, 16, 16, 16, 16, 64, 256];
    let starts = [0, 0, 1, 7, 16, 51, 90, 91, 131, 139, 198];
    assert!(found.eq(periods.into_iter().zip(starts)));
}

#[test]
fn later_periods_and_far_values_agree_with_the_rule() {
    let table = by_the_rule(51, 30_000);
    for (x, expected) in [(18, 256), (19, 512), (39, 1024), (50, 2048)] {
        let Column { period, start, .. } = column(x);
        let rises = |p: usize, y: usize| table[x][y + p] == table[x][y] + p;
        let rows = start..table[x].len() - period;
        assert_eq!(period, expected);
        assert!(rows.len() > period && rows.clone().all(|y| rises(period, y)));
        assert!(!rises(period, start - 1) && !rows.clone().all(|y| rises(period / 2, y)));
    }
    // The table is filled as far as the first two. The others follow from the period.
    for y in [5000, 28_800, 28_801, 29_900] {
        assert_eq!(value(30, &y.into()), Ok(table[30][y].into()), "{y}");
    }
    // Both rows are multiples of the period.
    let (near, far) = (14 * 2048, BigUint::from(10u8).pow(100));
    assert_eq!(value(50, &far), Ok(far - near + table[50][near]));
}

#[test]
fn squares_past_the_limits_are_refused() {
    let far = 10_000_000u32.into();
    assert_eq!(
        value(MAX_PERIODIC_COLUMN + 1, &far),
        Err(TooFar(MAX_SQUARES))
    );
    assert_eq!(value(usize::MAX, &BigUint::ZERO), Err(TooFar(MAX_SQUARES)));
}

/// A separate program that fills the table square by square finds the same.
#[test]
fn a_period_need_not_be_a_power_of_two() {
    let Column { period, start, .. } = column(127);
    assert_eq!((period, start), (3 << 14, 426_474));
}
