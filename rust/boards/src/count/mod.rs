//! Exact counts of N+k boards. Work is spread over the current `rayon` thread pool.

mod halves;
mod rows;
mod torus;

pub use golden_queens_rows::Simd;

use crate::error::within;
use crate::{Error, Piece, Progress, Puzzle};

/// The longest side for counting queens: the largest whose count anyone knows.
pub const MAX_QUEEN_SIDE: usize = 27;
/// The longest side for counting dragon kings or rooks. Up to it, every count fits 128 bits.
pub const MAX_OTHER_SIDE: usize = 18;

/// What to count.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// The boards to count.
    pub puzzle: Puzzle,
    /// Whether the diagonals wrap around the edges.
    pub toroidal: bool,
    /// Whether boards that are turns or reflections of each other count as one.
    pub up_to_symmetry: bool,
    /// The part wanted, from 0, and the number of parts. They add up to the count whatever the
    /// machine or the number of threads.
    pub shard: (u64, u64),
    /// The instructions for counting queens without pawns. All give the same count.
    pub simd: Simd,
}

impl Count {
    /// The count of all solutions of `puzzle` on a plain board.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            toroidal: false,
            up_to_symmetry: false,
            shard: (0, 1),
            simd: Simd::best(),
        }
    }

    /// Counts.
    pub fn run(&self, progress: &dyn Progress) -> Result<u128, Error> {
        let Puzzle { piece, side, pawns } = self.puzzle;
        match piece {
            Piece::Queen => within("the side for counting queens", side, 1, MAX_QUEEN_SIDE)?,
            _ => within(
                "the side for counting dragon kings or rooks",
                side,
                1,
                MAX_OTHER_SIDE,
            )?,
        }
        if self.shard.0 >= self.shard.1 {
            return Err(Error::Unsupported("there is no such shard"));
        }
        let plain_queens = piece == Piece::Queen && pawns == 0;
        if self.toroidal && !plain_queens {
            return Err(Error::Unsupported(
                "on a torus, only queens without pawns are counted",
            ));
        }
        // A board of one square has no halves, and is its own torus.
        Ok(if !plain_queens || side == 1 {
            rows::count(self, progress)
        } else if self.toroidal {
            torus::count(self, progress)
        } else {
            halves::count(self, progress)
        })
    }

    /// This shard's jobs, dealt like cards so that neighbours of like cost are spread out.
    fn deal<T>(&self, jobs: impl IntoIterator<Item = T>) -> Vec<T> {
        let mine = (0..)
            .zip(jobs)
            .filter(|(index, _)| index % self.shard.1 == self.shard.0);
        mine.map(|(_, job)| job).collect()
    }
}
