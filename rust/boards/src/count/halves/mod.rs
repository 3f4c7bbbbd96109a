//! Counts n queens by meeting in the middle, after Evgeny Kluev's method.
//!
//! A job chooses which rows have their queen in the west half. It joins north and south quadrants
//! into every west half and every east half, keeping only their diagonals, and then counts the
//! pairs of halves that share none. [`plan`] lists the jobs, so that of a board's eight images
//! only about one is met.

mod pairs;
mod plan;
mod quadrant;
mod simd;

use rayon::prelude::*;

use super::Count;
use super::Simd;
use crate::Progress;
use pairs::{Split, Tables};
use plan::{Geometry, Unit};
use quadrant::{Corner, Quadrant, Quadrants};
use simd::Masks;

/// A board stands for `8 / t` solutions if `t` of its sides tie. Thirds make that whole.
const THIRDS: u128 = 3;

pub fn count(count: &Count, progress: &dyn Progress) -> u128 {
    let geometry = Geometry::new(count.puzzle.side);
    let counter = Counter {
        geometry,
        quadrants: Quadrants::new(geometry),
        simd: count.simd,
    };
    let units = count.deal(geometry.units());
    progress.start(
        units
            .iter()
            .map(|&unit| geometry.souths(unit).count() as u64)
            .sum(),
    );
    let thirds = units
        .par_iter()
        .with_max_len(1)
        .map(|&unit| counter.unit(unit, progress));
    let boards = thirds.sum::<u128>() / THIRDS;
    if count.up_to_symmetry {
        // Burnside's lemma, which applies since a unit holds whole classes.
        (boards + geometry.fixed_by_turns(&units)) / 8
    } else {
        boards
    }
}

struct Counter {
    geometry: Geometry,
    quadrants: Quadrants,
    simd: Simd,
}

/// The half boards of one job, by their diagonals. Those whose side ties with the north come last.
#[derive(Default)]
struct Halves {
    masks: Masks,
    untied: usize,
}

/// Memory that one job hands on to the next.
#[derive(Default)]
struct Scratch {
    west: Halves,
    east: Halves,
    tables: Tables,
}

impl Counter {
    /// Thirds of solutions in a unit.
    fn unit(&self, unit: Unit, progress: &dyn Progress) -> u128 {
        let geometry = self.geometry;
        let north_west = self.quadrants.get(Corner::NorthWest, unit.west_rows);
        let north_east = self
            .quadrants
            .get(Corner::NorthEast, geometry.east_rows(unit));
        let job = |scratch: &mut Scratch, south: u32| {
            let south_west = self.quadrants.get(Corner::SouthWest, south);
            let south_east = self
                .quadrants
                .get(Corner::SouthEast, geometry.lines() ^ south);
            match unit.middle_column_queen {
                None => self.ranked(unit, [&north_west, &south_west], &mut scratch.west),
                Some(row) => {
                    self.with_middle_row(row, [&north_west, &south_west], &mut scratch.west)
                }
            }
            self.ranked(unit, [&north_east, &south_east], &mut scratch.east);
            progress.step();
            self.meet(scratch, 1 + u128::from(geometry.ties(unit, south)))
        };
        let souths: Vec<u32> = geometry.souths(unit).collect();
        souths
            .into_par_iter()
            .with_min_len(4)
            .map_init(Scratch::default, job)
            .sum()
    }

    /// Lists the halves that the unit admits.
    fn ranked(&self, unit: Unit, [north, south]: [&Quadrant; 2], halves: &mut Halves) {
        let geometry = self.geometry;
        let taken = geometry.middle_column_diagonals(unit);
        halves.masks.clear();
        for tied in [false, true] {
            halves.untied = halves.masks.len();
            for (columns, upper) in north.groups() {
                if geometry.admits(unit, columns) && geometry.ties(unit, columns) == tied {
                    let lower = south.group(geometry.lines() ^ columns);
                    simd::join_halves(self.simd, upper, lower, taken, 0, &mut halves.masks);
                }
            }
        }
    }

    /// Lists the west halves that hold the middle row's queen, further from the edge than the
    /// middle column's queen, which is in `row`.
    fn with_middle_row(&self, row: usize, [north, south]: [&Quadrant; 2], halves: &mut Halves) {
        let (geometry, middle) = (self.geometry, self.geometry.half);
        halves.masks.clear();
        for column in row + 1..middle {
            let queen = geometry.diagonals(middle, column);
            let taken = queen | geometry.diagonals(row, middle);
            for (columns, upper) in north.groups() {
                if columns >> column & 1 == 0 {
                    let lower = south.group(geometry.lines() ^ columns ^ 1 << column);
                    simd::join_halves(self.simd, upper, lower, taken, queen, &mut halves.masks);
                }
            }
        }
        halves.untied = halves.masks.len();
    }

    /// Thirds of solutions among the pairs of halves, given the `ties` of north and south.
    fn meet(&self, Scratch { west, east, tables }: &mut Scratch, ties: u128) -> u128 {
        let bits = self.geometry.crossing_diagonals();
        let pairs = simd::count_pairs(self.simd, west.split(), east.split(), bits, tables);
        (ties..)
            .zip(pairs)
            .map(|(ties, pairs)| u128::from(pairs) * (8 * THIRDS / ties))
            .sum()
    }
}

impl Halves {
    fn split(&self) -> Split<'_> {
        Split {
            masks: self.masks.as_slice(),
            untied: self.untied,
        }
    }
}
