//! Rigorous bounds on Simkin's constant `α`: there are `((1 ± o(1))·n·e^(−α))^n` ways to place
//! `n` queens.
//!
//! Nobel, Agrawal and Boyd give two convex programs on an `m×m` grid whose feasible points bound
//! `α`; that they do is quoted, not proved here. Floating point finds good points, and nothing
//! rests on it: each bound is then evaluated in interval arithmetic.

mod grid;
mod interval;
mod lower;
mod upper;

use std::fmt;

use crate::error::within;
use crate::{Error, Progress};

/// The finest grid.
pub const MAX_GRID: usize = 2048;

/// How often each program's weights are rescaled. Neither bound moves in its last place after that.
const SWEEPS: u64 = 150;

/// A number with ten decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(i64);

impl Decimal {
    const ONE: i64 = 10_000_000_000;

    /// The nearest float, which prints as the same digits.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE as f64
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.abs());
        write!(f, "{sign}{}.{:010}", size / Self::ONE, size % Self::ONE)
    }
}

/// Bounds on `α`, rounded outward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// At most `α`.
    pub lower: Decimal,
    /// At least `α`.
    pub upper: Decimal,
}

/// The bounds from a grid of side `m`. The gap between them is about `1.2 / m²`.
pub fn bounds(m: usize, progress: &dyn Progress) -> Result<Bounds, Error> {
    within("the grid", m, 1, MAX_GRID)?;
    progress.start(2 * SWEEPS);
    let (lower, upper) = rayon::join(|| lower::bound(m, progress), || upper::bound(m, progress));
    let scale = interval::Interval::from(Decimal::ONE as f64);
    let (lower, upper) = ((lower * scale).lo.floor(), (upper? * scale).hi.ceil());
    if !(lower.is_finite() && upper.is_finite()) {
        return Err(Error::Internal(
            "a bound on Simkin's constant is not finite".into(),
        ));
    }
    Ok(Bounds {
        lower: Decimal(lower as i64),
        upper: Decimal(upper as i64),
    })
}
