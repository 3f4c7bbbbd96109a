//! Finds the greatest distance without a search from every square.
//!
//! A square is *open* while it may be an end of a trip longer than the longest found. A search from
//! one place closes many squares, by the triangle inequality. Searches from single squares do so
//! among many pawns, where the board has a centre and far corners. Searches from whole stretches do
//! so among few, where all squares are alike but the stretches are long. The rest are all tried.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::graph::{BATCH, Distance, Graph};
use crate::Progress;

/// The most searches from single squares. Each takes a fraction of the time of a batch.
const PROBES: usize = 48;

/// Two squares that are as far apart as any: the same on any number of threads. The graph must be
/// connected and not empty.
pub fn farthest(graph: &Graph, progress: &dyn Progress) -> Distance {
    let mut ends = Ends {
        graph,
        open: (0..graph.len()).collect(),
        longest: Distance::from_itself(0),
    };
    ends.close_by_squares();
    for direction in 0..graph.directions() {
        ends.close_by_stretches(direction, progress);
    }
    let found = in_batches(&ends.open, progress, |batch| graph.farthest(batch));
    found.into_iter().fold(ends.longest, Distance::or_longer)
}

fn in_batches<T: Send>(
    items: &[usize],
    progress: &dyn Progress,
    search: impl Fn(&[usize]) -> T + Send + Sync,
) -> Vec<T> {
    progress.start(items.len().div_ceil(BATCH) as u64);
    let results = items.par_chunks(BATCH).map(search);
    results.inspect(|_| progress.step()).collect()
}

struct Ends<'a> {
    graph: &'a Graph,
    open: Vec<usize>,
    longest: Distance,
}

impl Ends<'_> {
    /// Takes turns between an open square that looks remote, to lengthen the trip, and one that looks
    /// central, to close the squares around it.
    fn close_by_squares(&mut self) {
        let size = self.graph.len();
        // Bounds on the moves from each square to the farthest open one.
        let (mut least, mut most) = (vec![0; size], vec![usize::MAX; size]);
        for probe in 0..PROBES {
            if self.open.len() <= BATCH {
                return;
            }
            let from = match probe % 2 {
                0 => self.open.iter().copied().min_by_key(|&s| Reverse(most[s])),
                _ => (0..size).min_by_key(|&s| least[s]),
            };
            let from = from.expect("a square is open");
            let moves: Vec<_> = self.graph.moves_from(from).into_iter().flatten().collect();
            let to = *(self.open.iter().max_by_key(|&&s| moves[s])).expect("a square is open");
            let radius = moves[to];
            self.longest = self.longest.or_longer(Distance {
                moves: radius,
                from,
                to,
            });
            for (square, &moves) in moves.iter().enumerate() {
                least[square] = least[square].max(moves).max(radius.saturating_sub(moves));
                most[square] = most[square].min(moves + radius);
            }
            // It has nothing more to tell.
            least[from] = usize::MAX;
            self.open.retain(|&s| most[s] > self.longest.moves);
        }
    }

    /// One move takes a square to any other of its stretch, so it needs at most one more than the
    /// stretch as a whole.
    fn close_by_stretches(&mut self, direction: usize, progress: &dyn Progress) {
        let graph = self.graph;
        let stretch_of = |square| graph.stretch(square, direction);
        let mut stretches: Vec<_> = self.open.iter().copied().map(stretch_of).collect();
        stretches.sort_unstable();
        stretches.dedup();
        if self.open.len() <= BATCH.max(4 * stretches.len()) {
            return;
        }
        let reaches = in_batches(&stretches, progress, |batch| graph.reaches(batch)).concat();
        let reach = |square| reaches[stretches.partition_point(|&s| s < stretch_of(square))];
        self.open
            .retain(|&square| reach(square) >= self.longest.moves);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Piece, Square};

    #[test]
    fn no_square_that_is_closed_ends_a_longer_trip() {
        let (mut random, mut connected) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..400 {
            let (rows, columns) = (random.usize(1..40), random.usize(20..50));
            let (piece, rarity) = (
                [Piece::Rook, Piece::Queen][random.usize(..2)],
                4 << random.u32(..8),
            );
            let pawns =
                Vec::from_iter(Square::all(rows, columns).filter(|_| random.u32(..rarity) == 0));
            let graph = Graph::new(rows, columns, piece, &pawns);
            if graph.unjoined().is_none() {
                connected += 1;
                let found = farthest(&graph, &());
                assert_eq!(
                    found.moves,
                    graph.most_moves(),
                    "{rows}x{columns} {pawns:?}"
                );
                assert_eq!(graph.moves_from(found.from)[found.to], Some(found.moves));
            }
        }
        assert!(connected > 300);
    }
}
