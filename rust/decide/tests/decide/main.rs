//! The decision procedure, through its public interface.

mod answers;
mod lean;
mod random;
mod rules;
mod syntax;
mod ten;
mod typist;
mod words;

use golden_queens_decide::{Decision, Limits};

/// No clock, so that a busy machine changes no result.
const LIMITS: Limits = Limits {
    states: 400_000,
    time: None,
};

#[track_caller]
fn decide(claim: &str) -> Decision {
    let parsed = claim.parse().unwrap_or_else(|error| panic!("{error}"));
    Decision::new(parsed, LIMITS).unwrap_or_else(|reason| panic!("{claim}: {reason}"))
}

fn small(values: &[num_bigint::BigInt]) -> Vec<u64> {
    values
        .iter()
        .map(|value| value.try_into().unwrap())
        .collect()
}
