//! Counts any N+k puzzle a row at a time.

use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::ControlFlow::Continue;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::Count;
use crate::walk::{self, Front, Row, Rules, Walk};
use crate::{Piece, Progress, Symmetry};

/// The search is cut into at least this many jobs, if the board is large enough.
const JOBS: usize = 4096;

pub fn count(count: &Count, progress: &dyn Progress) -> u128 {
    let side = count.puzzle.side;
    let rules = Rules::new(count.puzzle);
    let memo = (count.puzzle.piece != Piece::Queen).then(Memo::new);
    let jobs = count.deal(prefixes(&rules, side));
    progress.start(jobs.len() as u64);
    let run = |(prefix, front): &(Vec<Row>, Front)| {
        if count.up_to_symmetry {
            return least_completions(&rules, prefix, *front);
        }
        let is_central = side % 2 == 1 && prefix[0].pieces == 1 << (side / 2);
        completions(&rules, *front, memo.as_ref()) * if is_central { 1 } else { 2 }
    };
    jobs.par_iter()
        .with_max_len(1)
        .map(run)
        .inspect(|_| progress.step())
        .sum()
}

/// The ways to fill the first few rows. The first row has one piece, and by the mirror it may be
/// kept out of the right half.
fn prefixes(rules: &Rules, side: usize) -> Vec<(Vec<Row>, Front)> {
    let mut prefixes = vec![(Vec::new(), rules.start())];
    for depth in 0..side.div_ceil(2) {
        if prefixes.len() >= JOBS {
            break;
        }
        for (prefix, front) in std::mem::take(&mut prefixes) {
            rules.each_row(front, |row, next| {
                if depth > 0 || row.pieces >> side.div_ceil(2) == 0 {
                    prefixes.push(([prefix.as_slice(), &[row]].concat(), next));
                }
            });
        }
    }
    prefixes
}

fn completions(rules: &Rules, front: Front, memo: Option<&Memo>) -> u128 {
    if front.is_complete() {
        return 1;
    }
    if let Some(known) = memo.and_then(|memo| memo.get(front)) {
        return known;
    }
    let mut total = 0;
    rules.each_row(front, |_, next| total += completions(rules, next, memo));
    if let Some(memo) = memo {
        memo.insert(front, total);
    }
    total
}

/// The completions that are the least of their images: one for each class.
fn least_completions(rules: &Rules, prefix: &[Row], front: Front) -> u128 {
    let mut total = 0;
    let Continue(()) = Walk::new(rules, Symmetry::None.group()).run(prefix, front, |rows| {
        total += u128::from(walk::is_least_image(rows));
        Continue::<Infallible>(())
    });
    total
}

/// Counts of completions, shared by the threads. Dragon kings and rooks forget all but the last
/// row, so the same fronts recur. When it is full, counting goes on without storing more.
struct Memo(Vec<Mutex<HashMap<Front, u128>>>);

impl Memo {
    const PARTS: usize = 61;
    const PART_CAPACITY: usize = 200_000;

    fn new() -> Self {
        Self((0..Self::PARTS).map(|_| Mutex::default()).collect())
    }

    fn part(&self, front: Front) -> MutexGuard<'_, HashMap<Front, u128>> {
        let part = &self.0[front.covered() as usize % Self::PARTS];
        part.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, front: Front) -> Option<u128> {
        self.part(front).get(&front).copied()
    }

    fn insert(&self, front: Front, count: u128) {
        let mut part = self.part(front);
        if part.len() < Self::PART_CAPACITY {
            part.insert(front, count);
        }
    }
}
