//! The automaton's answers against sources that share nothing with it.

mod far;
mod games;
mod listings;
mod table;
mod values;

use golden_queens_greedy::DirectRule;
use golden_queens_rows::BigUint;
use proptest::test_runner::{Config, RngSeed};

/// The first rows, by the greedy rule itself.
fn direct(count: usize) -> Vec<u64> {
    DirectRule::default()
        .take(count)
        .map(|row| row as u64)
        .collect()
}

fn power(base: u8, exponent: u32) -> BigUint {
    BigUint::from(base).pow(exponent)
}

/// At a Fibonacci number every digit of the column changes.
fn fibonacci(index: usize) -> BigUint {
    let start = (BigUint::ZERO, BigUint::from(1u8));
    (0..index).fold(start, |(a, b), _| (b.clone(), a + b)).0
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1618),
        failure_persistence: None,
        ..Config::default()
    }
}
