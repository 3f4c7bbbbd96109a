//! The upper bound. Put densities on the triangles so that in each row the N sum to `m`, the S to
//! `m`, and E + W to `2m`; and in each column the E to `m`, the W to `m`, and N + S to `2m`. A band
//! has two slacks `u, v ≥ 0`: one less the sum of its early, or its late, triangles over `2m`. Then
//!
//! `α ≤ 3 + Σ_t g(density)/4m² + Σ_bands h(u, v)/m`,
//!
//! where `g(x) = x ln x`, and `h(u, v)` is the mean of `g` between `u` and `v`.

use super::SWEEPS;
use super::grid::{BANDS, FAMILIES, Triangle, Weights};
use super::interval::Interval;
use crate::{Error, Progress};

/// Densities are whole multiples of `1 / UNIT`, so that the equations can hold exactly. The sums
/// stay below 2^53, and so are exact as floats too.
const UNIT: i64 = 1 << 40;

pub fn bound(m: usize, progress: &dyn Progress) -> Result<Interval, Error> {
    let evaluate = |weights| Densities::round(m, &weights).evaluate(&weights);
    // Densities of 1 are always feasible. At `m = 2` they are the optimum, with no slack to spare.
    let bound = evaluate(optimise(m, progress)).or_else(|| evaluate(Weights::new(m, parts)));
    bound.ok_or_else(|| {
        Error::Internal("the densities for Simkin's constant are not feasible".into())
    })
}

/// The equation, or the slack, that a triangle counts toward in each of its lines.
fn parts(triangle: Triangle) -> [usize; 4] {
    let [p, q] = triangle.lateness();
    match triangle {
        Triangle::North => [0, 2, p, q],
        Triangle::South => [1, 2, p, q],
        Triangle::East => [2, 0, p, q],
        Triangle::West => [2, 1, p, q],
    }
}

/// What one part of a row or column must sum to.
fn share(m: usize, part: usize) -> usize {
    if part == 2 { 2 * m } else { m }
}

/// Rescales rows and columns to their shares, and each slack so that it fills what its band leaves.
/// The conditions for an optimum then give the bands' weights.
fn optimise(m: usize, progress: &dyn Progress) -> Weights {
    let mut weights = Weights::new(m, parts);
    let mut slacks = vec![vec![[1.0; 2]; 2 * m]; BANDS.len()];
    for _ in 0..SWEEPS {
        for family in FAMILIES.rev() {
            let (loads, weights) = (weights.loads(family), &mut weights.values[family]);
            if let Some(kind) = family.checked_sub(BANDS.start) {
                for (band, [u, v]) in slacks[kind].iter_mut().enumerate() {
                    *u /= *u + loads[0][band] / (2 * m) as f64;
                    *v /= *v + loads[1][band] / (2 * m) as f64;
                    (weights[0][band], weights[1][band]) = (price(*u, *v), price(*v, *u));
                }
            } else {
                for (part, (weights, loads)) in weights.iter_mut().zip(loads).enumerate() {
                    let share = share(m, part) as f64;
                    weights
                        .iter_mut()
                        .zip(loads)
                        .for_each(|(weight, load)| *weight *= share / load);
                }
            }
        }
        progress.step();
    }
    weights
}

/// `exp(2 ∂h/∂u)` up to a constant factor, by Simpson's rule.
fn price(u: f64, v: f64) -> f64 {
    const STEPS: u32 = 16;
    let term = |step: u32| {
        let y = f64::from(step) / f64::from(STEPS);
        let weight = if step == 0 { 1 } else { 2 + 2 * (step % 2) };
        f64::from(weight) * (1.0 - y) * (u + y * (v - u)).ln()
    };
    (2.0 * (0..STEPS).map(term).sum::<f64>() / f64::from(3 * STEPS)).exp()
}

/// The densities in units, by row, then column, then triangle.
struct Densities(Vec<Vec<[i64; 4]>>);

impl Densities {
    /// Rounds the densities, and moves the errors into the first row and column.
    fn round(m: usize, weights: &Weights) -> Self {
        let units = |t, i, j| (weights.of(t, i, j).iter().product::<f64>() * UNIT as f64) as i64;
        let row = |i| {
            (0..m)
                .map(|j| Triangle::ALL.map(|t| units(t, i, j)))
                .collect()
        };
        let mut densities = Self((0..m).map(row).collect());
        densities.balance([Triangle::North, Triangle::South], |line, cross| {
            (line, cross)
        });
        densities.balance([Triangle::East, Triangle::West], |line, cross| {
            (cross, line)
        });
        densities
    }

    /// Makes each of `pair` sum to `m` on every line, and the two to `2m` on every crossing line.
    fn balance(&mut self, pair: [Triangle; 2], cell: fn(usize, usize) -> (usize, usize)) {
        let m = self.0.len();
        let share = m as i64 * UNIT;
        for (triangle, line) in pair
            .into_iter()
            .flat_map(|t| (0..m).map(move |line| (t, line)))
        {
            let sum: i64 = (0..m)
                .map(|cross| *self.at(triangle, cell(line, cross)))
                .sum();
            *self.at(triangle, cell(line, 0)) += share - sum;
        }
        // The first crossing line then holds what is left, which is its share.
        for cross in 1..m {
            let triangles = (0..m).flat_map(|line| pair.map(|triangle| (triangle, line)));
            let sum: i64 = triangles
                .map(|(t, line)| *self.at(t, cell(line, cross)))
                .sum();
            *self.at(pair[0], cell(0, cross)) += 2 * share - sum;
            *self.at(pair[0], cell(0, 0)) -= 2 * share - sum;
        }
    }

    fn at(&mut self, triangle: Triangle, (i, j): (usize, usize)) -> &mut i64 {
        &mut self.0[i][j][triangle as usize]
    }

    /// The bound; `None` unless every constraint holds exactly. `layout` only says where each
    /// triangle lies.
    fn evaluate(&self, layout: &Weights) -> Option<Interval> {
        let m = self.0.len();
        let zeros = |parts: &Vec<Vec<f64>>| vec![vec![0; parts[0].len()]; parts.len()];
        let mut sums = layout.values.each_ref().map(zeros);
        let mut entropy = Interval::from(0.0);
        for (i, row) in self.0.iter().enumerate() {
            let mut in_row = Interval::from(0.0);
            for (j, triangle) in (0..m).flat_map(|j| Triangle::ALL.map(|t| (j, t))) {
                let units = Some(row[j][triangle as usize]).filter(|&units| units >= 0)?;
                for (sums, (part, line)) in sums.iter_mut().zip(layout.places(triangle, i, j)) {
                    sums[part][line] += units;
                }
                in_row = in_row + g(units as f64 / UNIT as f64);
            }
            entropy = entropy + in_row;
        }
        let (lines, bands) = sums.split_at(BANDS.start);
        for (part, sums) in lines.iter().flat_map(|parts| parts.iter().enumerate()) {
            sums.iter()
                .all(|&sum| sum == share(m, part) as i64 * UNIT)
                .then_some(())?;
        }
        let full = 2 * m as i64 * UNIT;
        let mut means = Interval::from(0.0);
        for (early, late) in bands
            .iter()
            .flat_map(|parts| parts[0].iter().zip(&parts[1]))
        {
            means = means + h(full - early, full - late, full)?;
        }
        Some(entropy / (4 * m * m).into() + means / m.into() + 3.0.into())
    }
}

fn g(x: f64) -> Interval {
    if x == 0.0 {
        x.into()
    } else {
        Interval::ln(x) * x.into()
    }
}

/// An interval whose upper end bounds `h(u / full, v / full)`; `None` if a slack is negative.
fn h(u: i64, v: i64, full: i64) -> Option<Interval> {
    let g_and_integral = |units: i64| {
        let x = Interval::from(units as f64) / (full as f64).into();
        let g = (g(units as f64) - Interval::ln(full as f64) * (units as f64).into())
            / (full as f64).into();
        (units >= 0).then(|| (g, x * (g / 2.0.into() - x / 4.0.into())))
    };
    let ((g_u, integral_u), (g_v, integral_v)) = (g_and_integral(u)?, g_and_integral(v)?);
    // The closed form cancels where `u ≈ v`, but there the chord above the convex `g` is close.
    let closed = (integral_v - integral_u) * (full as f64).into() / ((v - u) as f64).into();
    let chord = (g_u + g_v) / 2.0.into();
    Some(if closed.hi < chord.hi { closed } else { chord })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_one_unit_from_feasible_gives_no_bound() {
        let weights = optimise(4, &());
        let mut densities = Densities::round(4, &weights);
        assert!(densities.evaluate(&weights).is_some());
        *densities.at(Triangle::East, (2, 1)) += 1;
        assert!(densities.evaluate(&weights).is_none());
    }

    #[test]
    fn an_overfull_band_gives_no_bound() {
        assert!(h(-1, 5, 10).is_none());
        // The mean of x ln x from 0 to 1 is −1/4.
        let mean = h(0, UNIT, UNIT).unwrap();
        assert!(mean.lo <= -0.25 && -0.25 <= mean.hi && mean.hi < -0.249_999_999);
    }
}
