//! `queens board count`.

use golden_queens_boards::count::{self, Count};

use super::options::{self, Bar, PuzzleArgs, size};
use crate::frame::{Answer, Context, Shard, Threads};

/// Count the N+k boards exactly
///
/// N is at most 27 for queens, and 18 for dragon kings and rooks. The rook boards are the
/// alternating sign matrices with K entries -1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens board count 16
  queens board count 10 --pawns 2 --up-to-symmetry
  seq 8 | parallel queens board count 17 --shard {}/8 --threads 1")]
pub struct Args {
    /// The side of the board
    #[arg(value_name = "N", value_parser = size(1, count::MAX_QUEEN_SIDE))]
    side: usize,

    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Let the diagonals wrap around the edges (queens without pawns)
    #[arg(long)]
    toroidal: bool,

    /// Count boards that are turns or reflections of each other as one
    #[arg(long)]
    up_to_symmetry: bool,

    #[command(flatten)]
    threads: Threads,

    /// Count only part I of K, from 1; the K parts add up to the whole
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
}

#[derive(serde::Serialize)]
struct Report {
    piece: &'static str,
    side: usize,
    pawns: usize,
    toroidal: bool,
    up_to_symmetry: bool,
    shard: Option<[u64; 2]>,
    count: u128,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let puzzle = self.puzzle.with_side(self.side);
        let question = Count {
            toroidal: self.toroidal,
            up_to_symmetry: self.up_to_symmetry,
            shard: self
                .shard
                .map_or((0, 1), |shard| (shard.index, shard.count)),
            ..Count::new(puzzle)
        };
        let count = options::on(self.threads, || question.run(&Bar::new("counting")))??;
        let report = Report {
            piece: puzzle.piece.name(),
            side: puzzle.side,
            pawns: puzzle.pawns,
            toroidal: self.toroidal,
            up_to_symmetry: self.up_to_symmetry,
            shard: self.shard.map(|shard| [shard.index + 1, shard.count]),
            count,
        };
        context.print(count, report)?;
        Ok(Answer::Yes)
    }
}
