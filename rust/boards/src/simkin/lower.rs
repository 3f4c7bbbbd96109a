//! The lower bound. Any positive weights `r`, `c`, `a`, `d` on the four families give
//!
//! `α ≥ (Σ ln r + Σ ln c + Σ ln a + Σ ln d)/m − (Σ_t r·c·a·d + Σ a + Σ d)/e + 4 ln m + 2 ln 2 + 3`,
//!
//! with `t` running over the triangles. Each rescaling below is the best for its family.

use std::f64::consts::E;
use std::ops::Mul;

use super::SWEEPS;
use super::grid::{BANDS, FAMILIES, Triangle, Weights};
use super::interval::Interval;
use crate::Progress;

pub fn bound(m: usize, progress: &dyn Progress) -> Interval {
    let mut weights = Weights::new(m, |_| [0; 4]);
    // A band's weight is also its slack, which starts at a fair share.
    for family in BANDS {
        weights.values[family][0].fill(1.0 / m as f64);
    }
    for _ in 0..SWEEPS {
        for family in FAMILIES {
            let loads = weights.loads(family);
            for (weight, load) in weights.values[family][0].iter_mut().zip(&loads[0]) {
                let slack = if BANDS.contains(&family) {
                    *weight
                } else {
                    0.0
                };
                *weight *= E / m as f64 / (load + slack);
            }
        }
        progress.step();
    }
    evaluate(m, &weights)
}

fn evaluate(m: usize, weights: &Weights) -> Interval {
    let of_family = |family: usize| weights.values[family][0].iter().copied();
    let logarithms: Interval = FAMILIES.flat_map(of_family).map(Interval::ln).sum();
    let slacks: Interval = BANDS.flat_map(of_family).map(Interval::from).sum();
    let mass = |t, i, j| {
        weights
            .of(t, i, j)
            .map(Interval::from)
            .into_iter()
            .fold(1.0.into(), Interval::mul)
    };
    // Summing a row at a time keeps the rounding small.
    let row = |i| {
        (0..m)
            .flat_map(|j| Triangle::ALL.map(|t| mass(t, i, j)))
            .sum::<Interval>()
    };
    let masses: Interval = (0..m).map(row).sum();
    logarithms / m.into() - (masses + slacks) / Interval::E
        + Interval::ln(m as f64) * 4.0.into()
        + Interval::LN_2 * 2.0.into()
        + 3.0.into()
}
