//! The grid that both programs share. Each cell is cut along its diagonals into four triangles.
//!
//! A triangle lies in one row, one column, one band `p` of constant `i + j` and one band `q` of
//! constant `i − j`. At the optimum of either program, its mass is a product of one weight for each.

use std::ops::Range;

/// The triangles of a cell.
#[derive(Clone, Copy)]
pub enum Triangle {
    North,
    East,
    South,
    West,
}

impl Triangle {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Whether it is in the later of its cell's two bands, of kind `p` and of kind `q`.
    pub fn lateness(self) -> [usize; 2] {
        match self {
            Self::North => [0, 0],
            Self::East => [1, 0],
            Self::South => [1, 1],
            Self::West => [0, 1],
        }
    }
}

/// The four families of lines: rows, columns, bands `p` and bands `q`.
pub const FAMILIES: Range<usize> = 0..4;
/// The two families of bands.
pub const BANDS: Range<usize> = 2..4;

/// A weight for each line of each family. A program may split a line into parts with a weight each.
pub struct Weights {
    m: usize,
    /// For each triangle, the part of its line that it is in, in each family.
    parts: [[usize; 4]; 4],
    /// By family, then part, then line.
    pub values: [Vec<Vec<f64>>; 4],
}

impl Weights {
    /// Weights of 1.
    pub fn new(m: usize, parts_of: fn(Triangle) -> [usize; 4]) -> Self {
        let parts = Triangle::ALL.map(parts_of);
        let values = std::array::from_fn(|family| {
            let count = 1 + parts.iter().map(|parts| parts[family]).max().unwrap_or(0);
            vec![vec![1.0; if BANDS.contains(&family) { 2 * m } else { m }]; count]
        });
        Self { m, parts, values }
    }

    /// The part and the line of a triangle of cell `(i, j)`, in each family.
    #[inline]
    pub fn places(&self, triangle: Triangle, i: usize, j: usize) -> [(usize, usize); 4] {
        let ([p, q], parts) = (triangle.lateness(), self.parts[triangle as usize]);
        let lines = [i, j, i + j + p, i + self.m - 1 - j + q];
        std::array::from_fn(|family| (parts[family], lines[family]))
    }

    /// The four weights of a triangle.
    #[inline]
    pub fn of(&self, triangle: Triangle, i: usize, j: usize) -> [f64; 4] {
        let places = self.places(triangle, i, j);
        std::array::from_fn(|family| self.values[family][places[family].0][places[family].1])
    }

    /// The mass in each part of each line of one family.
    pub fn loads(&self, family: usize) -> Vec<Vec<f64>> {
        let m = self.m;
        let mut loads: Vec<_> = self.values[family]
            .iter()
            .map(|w| vec![0.0; w.len()])
            .collect();
        let mut masses = vec![0.0; m];
        for (triangle, i) in Triangle::ALL
            .into_iter()
            .flat_map(|t| (0..m).map(move |i| (t, i)))
        {
            // Along a row, the column and the band `p` rise by one a step, and the band `q` falls.
            let mut firsts = self.places(triangle, i, 0);
            firsts[3].1 -= m - 1;
            let run = |family: usize| &self.values[family][firsts[family].0][firsts[family].1..];
            let others = run(1).iter().zip(run(2)).zip(run(3)[..m].iter().rev());
            let row = run(0)[0];
            for (mass, ((column, p), q)) in masses.iter_mut().zip(others) {
                *mass = row * column * p * q;
            }
            let loads = &mut loads[firsts[family].0][firsts[family].1..];
            let add = |(load, mass): (&mut f64, &f64)| *load += mass;
            match family {
                0 => loads[0] += masses.iter().sum::<f64>(),
                3 => loads.iter_mut().zip(masses.iter().rev()).for_each(add),
                _ => loads.iter_mut().zip(&masses).for_each(add),
            }
        }
        loads
    }
}
