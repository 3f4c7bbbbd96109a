//! Annealed importance sampling (Neal). A permutation with `c` attacking pairs has weight `λ^c`.
//!
//! A run starts from a random permutation at `λ = 1`, where the weights sum to `n!`, and swaps
//! queens while `λ` falls to 0, where they sum to the number of solutions. The product of its
//! changes of weight, times `n!`, has exactly that number as its mean. Independent runs give the error.

use std::f64::consts::LN_10;

use fastrand::Rng;
use rayon::prelude::*;

use super::Scientific;
use crate::error::within;
use crate::{Error, Progress};

/// The longest side that is sampled. The work for a given error grows as its square.
pub const MAX_SAMPLED_SIDE: usize = 1000;

/// The mean of the runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Sampled {
    /// The estimated number of solutions.
    pub estimate: Scientific,
    /// Its standard error, as a fraction of it; `None` if no run ended on a solution.
    pub relative_error: Option<f64>,
    /// The number of independent runs.
    pub runs: u64,
}

/// A number of swaps that takes some seconds at most.
pub fn default_steps(side: usize) -> u64 {
    (side as u64).saturating_mul(2_000_000).min(800_000_000)
}

/// Estimates the number of solutions with about `steps` swaps. The seed fixes the result.
pub fn sample(
    side: usize,
    steps: u64,
    seed: u64,
    progress: &dyn Progress,
) -> Result<Sampled, Error> {
    within("the side for sampling", side, 1, MAX_SAMPLED_SIDE)?;
    // Runs this long have weights alike enough for their spread to be a fair measure of the error.
    let ample = 100 * (side as u64 + 10).pow(2);
    let runs = (steps / ample).clamp(16, 1 << 16);
    progress.start(runs);
    let mut seeds = Rng::with_seed(seed);
    let seeds: Vec<_> = (0..runs).map(|_| seeds.u64(..)).collect();
    let run = |seed| Run::new(side, Rng::with_seed(seed)).anneal(steps / runs);
    let logs: Vec<f64> = seeds
        .into_par_iter()
        .map(run)
        .inspect(|_| progress.step())
        .collect();

    let greatest = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if greatest == f64::NEG_INFINITY {
        let estimate = Scientific {
            mantissa: 0.0,
            exponent: 0.into(),
        };
        return Ok(Sampled {
            estimate,
            relative_error: None,
            runs,
        });
    }
    let weights = || logs.iter().map(|log| (log - greatest).exp());
    let mean = weights().sum::<f64>() / runs as f64;
    let variance = weights().map(|weight| (weight - mean).powi(2)).sum::<f64>() / (runs - 1) as f64;
    let log_factorial: f64 = (1..=side).map(|i| (i as f64).ln()).sum();
    let log = (log_factorial + greatest + mean.ln()) / LN_10;
    Ok(Sampled {
        estimate: Scientific::power_of_ten((log.floor() as i64).into(), log - log.floor()),
        relative_error: Some((variance / runs as f64).sqrt() / mean),
        runs,
    })
}

/// One queen in each row and column.
struct Run {
    rng: Rng,
    columns: Vec<usize>,
    /// The queens on each diagonal, of both kinds.
    crowds: Vec<i32>,
    attacks: i32,
}

impl Run {
    fn new(side: usize, mut rng: Rng) -> Self {
        let mut columns: Vec<_> = (0..side).collect();
        rng.shuffle(&mut columns);
        let mut run = Self {
            rng,
            columns,
            crowds: vec![0; 4 * side],
            attacks: 0,
        };
        for row in 0..side {
            for diagonal in run.diagonals(row, run.columns[row]) {
                run.attacks += run.crowds[diagonal];
                run.crowds[diagonal] += 1;
            }
        }
        run
    }

    fn diagonals(&self, row: usize, column: usize) -> [usize; 2] {
        [row + column, 3 * self.columns.len() + row - column]
    }

    /// The logarithm of the run's weight.
    fn anneal(mut self, steps: u64) -> f64 {
        let stage_length = self.columns.len().max(64) as u64;
        let stages = (steps / stage_length).max(1);
        let (mut log, mut log_lambda) = (0.0, 0.0);
        for stage in (1..stages).rev() {
            // Most stages go to small λ, where few swaps are accepted and the run mixes slowly.
            let lambda = (stage as f64 / stages as f64).powi(5);
            log += f64::from(self.attacks) * (lambda.ln() - log_lambda);
            log_lambda = lambda.ln();
            let odds = odds(lambda);
            (0..stage_length).for_each(|_| self.try_swap(&odds));
        }
        if self.attacks == 0 {
            log
        } else {
            f64::NEG_INFINITY
        }
    }

    /// A step of Metropolis: swaps two queens' columns, with chance `λ^rise` if attacks rise.
    fn try_swap(&mut self, odds: &[u32]) {
        let (side, random) = (self.columns.len() as u64, self.rng.u64(..));
        let [i, j] =
            [random >> 48, random >> 32 & 0xffff].map(|part| ((part * side) >> 16) as usize);
        let (a, b) = (self.columns[i], self.columns[j]);
        let old = [self.diagonals(i, a), self.diagonals(j, b)];
        let new = [self.diagonals(i, b), self.diagonals(j, a)];
        let crowd = |lines: [[usize; 2]; 2]| -> i32 {
            lines.as_flattened().iter().map(|&d| self.crowds[d]).sum()
        };
        // The old crowds include the two queens; and if these attack each other, they still will.
        let rise = crowd(new) - crowd(old) + 4 + 2 * i32::from(i.abs_diff(j) == a.abs_diff(b));
        let odds = odds[(rise.max(0) as usize).min(odds.len() - 1)];
        if (random as u32) < odds && i != j {
            old.as_flattened()
                .iter()
                .for_each(|&diagonal| self.crowds[diagonal] -= 1);
            new.as_flattened()
                .iter()
                .for_each(|&diagonal| self.crowds[diagonal] += 1);
            self.columns.swap(i, j);
            self.attacks += rise;
        }
    }
}

/// The powers of `lambda`, out of 2^32.
fn odds(lambda: f64) -> [u32; 32] {
    let (mut odds, mut power) = ([0; _], f64::from(u32::MAX));
    for odds in &mut odds {
        *odds = power as u32;
        // Stopping here keeps clear of subnormal numbers, which are slow.
        if *odds == 0 {
            break;
        }
        power *= lambda;
    }
    odds
}
