//! One tuple that satisfies several tables, found without building their product.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use golden_queens_rows::zeckendorf;
use num_bigint::BigUint;

use super::interner::Interner;
use super::product::{EDGES, Factor, Product, Stepper};
use super::table::Letter;
use super::{Cap, TooLarge, numeral};

/// The digits from which a constant is followed to its end first. By breadth, `n + 10^100 ≤ q n`
/// would meet every state of `q` at each of 479 digits.
const LONG: usize = 40;

/// How many digits are left to read in a row, if a long constant has begun; `None` if two of them
/// cannot end together.
fn left_to_read(factors: &[Factor], long: &[usize], row: &[u32]) -> Option<u32> {
    let left = |&index: &usize| factors[index].table.size() as u32 - 1 - row[index];
    let has_begun = |index: &&usize| row[**index] != factors[**index].table.start;
    let least = long
        .iter()
        .filter(has_begun)
        .map(left)
        .min()
        .unwrap_or(u32::MAX);
    long.iter()
        .all(|index| left(index) <= least)
        .then_some(least)
}

impl Product {
    /// A tuple that every factor accepts, if there is one. It has few digits.
    pub fn example(
        factors: &[Factor],
        arity: usize,
        cap: Cap,
    ) -> Result<Option<Vec<BigUint>>, TooLarge> {
        let Some((mut stepper, mut row)) = Stepper::new(factors, arity) else {
            return Ok(None);
        };
        let is_long =
            |f: &Factor| f.positive && f.table.size() > LONG && numeral::is_table(f.table);
        let long = Vec::from_iter((0..factors.len()).filter(|&index| is_long(&factors[index])));
        let (mut rows, mut edges) = (Interner::new(), 0);
        rows.intern(&row);
        let mut arrivals: Vec<(u32, Letter)> = vec![(0, 0)];
        // Rows in which no long constant has begun wait in order of arrival.
        let (mut begun, mut waiting) = (BinaryHeap::new(), VecDeque::from([0]));
        for step in 0.. {
            let Some(number) = begun
                .pop()
                .map(|Reverse((_, number))| number)
                .or_else(|| waiting.pop_front())
            else {
                break;
            };
            cap.check(step, rows.len().max(edges / EDGES))?;
            row.copy_from_slice(rows.get(number as usize));
            if stepper.accepts(&row) {
                let earlier =
                    |&(source, _): &(u32, Letter)| (source > 0).then(|| arrivals[source as usize]);
                let path = Vec::from_iter(std::iter::successors(
                    Some(arrivals[number as usize]),
                    earlier,
                ));
                let digits = |place| {
                    Vec::from_iter(
                        path.iter()
                            .rev()
                            .map(|(_, letter)| letter >> place & 1 == 1),
                    )
                };
                return Ok(Some(
                    (0..arity)
                        .map(|place| zeckendorf::value(&digits(place)))
                        .collect(),
                ));
            }
            stepper.successors(&row, |letter, child| {
                edges += 1;
                if let Some(left) = left_to_read(factors, &long, child)
                    && rows.intern(child) as usize == arrivals.len()
                {
                    match left {
                        u32::MAX => waiting.push_back(arrivals.len() as u32),
                        _ => begun.push(Reverse((left, arrivals.len() as u32))),
                    }
                    arrivals.push((number, letter));
                }
            });
        }
        Ok(None)
    }
}
