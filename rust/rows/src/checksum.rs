//! The checksum of a prefix, folded up the tree. It makes no row, so its speed is not a generator's.

use std::num::Wrapping;

use num_bigint::BigUint;

use crate::cursor::path_to;
use crate::table::State;
use crate::zeckendorf::digits_by_place;

type Word = Wrapping<u64>;

const MULTIPLIER: Word = Wrapping(1_099_511_628_211);

/// What consecutive columns add to the checksum, wherever they stand. If the first is `n`, they add
/// `rows + n·uppers + G(n)·columns`. Each sum weighs a column by `P` to the number of those after it.
#[derive(Clone, Copy)]
struct Summary {
    span: Word,
    /// How much `G` grows across the columns.
    rise: Word,
    /// `P^span`.
    scale: Word,
    columns: Word,
    uppers: Word,
    rows: Word,
}

impl Summary {
    const EMPTY: Self = Self {
        span: Wrapping(0),
        rise: Wrapping(0),
        scale: Wrapping(1),
        columns: Wrapping(0),
        uppers: Wrapping(0),
        rows: Wrapping(0),
    };

    fn of_column(state: State) -> Self {
        Self {
            span: Wrapping(1),
            rise: Wrapping(state.rise(0)),
            scale: MULTIPLIER,
            columns: Wrapping(1),
            uppers: Wrapping(state.is_upper().into()),
            rows: Wrapping(state.offset() as u64),
        }
    }

    fn then(self, next: Self) -> Self {
        let moved = next.rows + self.span * next.uppers + self.rise * next.columns;
        Self {
            span: self.span + next.span,
            rise: self.rise + next.rise,
            scale: self.scale * next.scale,
            columns: self.columns * next.scale + next.columns,
            uppers: self.uppers * next.scale + next.uppers,
            rows: self.rows * next.scale + moved,
        }
    }
}

/// Ho's checksum of the first `count` rows: `Σ q(n)·P^(count−1−n) mod 2^63`, with `P = 1099511628211`.
///
/// The time grows with the digits of `count`, not with `count`.
///
/// ```
/// # use golden_queens_rows as golden_queens;
/// assert_eq!(golden_queens::checksum(&10u64.pow(10).into()), 0x268175a70febc7ec);
/// ```
pub fn checksum(count: &BigUint) -> u64 {
    let digits = digits_by_place(count);
    let parents = path_to(&digits).into_iter().rev().skip(1);
    // `below[s]` sums up the columns under a state `s` at the height that the loop has reached.
    let mut below: Vec<Summary> = State::all().map(Summary::of_column).collect();
    let mut above = below.clone();
    let mut total = Summary::EMPTY;
    for (digit, parent) in digits.into_iter().zip(parents) {
        // The columns before `count` are those under the elder siblings of its ancestors.
        if digit {
            total = below[parent.read(false).index()].then(total);
        }
        for (state, summary) in State::all().zip(&mut above) {
            let first = below[state.read(false).index()];
            *summary = state
                .child(1)
                .map_or(first, |second| first.then(below[second.index()]));
        }
        std::mem::swap(&mut below, &mut above);
    }
    total.rows.0 % (1 << 63)
}
