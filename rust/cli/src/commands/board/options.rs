//! What the board commands share: their options, threads and progress.

use std::sync::OnceLock;
use std::time::Duration;

use golden_queens_boards::{Board, Piece, Progress, Puzzle};
use indicatif::ProgressBar;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::frame::{Threads, note, number, one_of, progress};

/// The pawns and the piece of an N+k board. Each command has its own limit for the side.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// How many pawns; there are N + K pieces
    #[arg(long, value_name = "K", default_value = "0",
          value_parser = size(0, Board::MAX_SIDE))]
    pawns: usize,

    /// The kind of piece
    #[arg(long, value_name = "P", default_value = "queen", ignore_case = true,
          value_parser = one_of(&Piece::ALL, Piece::name))]
    piece: Piece,
}

impl PuzzleArgs {
    pub fn with_side(&self, side: usize) -> Puzzle {
        Puzzle::new(self.piece, side, self.pawns)
    }
}

/// The piece whose trips are measured.
#[derive(clap::Args)]
pub struct Traveller {
    /// The piece that travels
    #[arg(long, ignore_case = true, value_parser = one_of(&[Piece::Rook, Piece::Queen], Piece::name))]
    pub piece: Piece,
}

/// Reads a number from `least` to `most`.
pub fn size(least: usize, most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    number::within(least as u64, most as u64)
}

/// Reads a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .or_else(|| number::word(text).ok().map(Duration::from_secs))
        .ok_or("write a number of seconds, such as 60 or 0.5")
}

/// Runs `work` on the threads asked for, or on this one if the system gives no others.
pub fn on<T: Send>(threads: Threads, work: impl FnOnce() -> T + Send) -> anyhow::Result<T> {
    // A thread can join only one pool in its life.
    static ALONE: OnceLock<Option<ThreadPool>> = OnceLock::new();
    let pool = |threads| ThreadPoolBuilder::new().num_threads(threads);
    match pool(threads.get()).build() {
        Ok(pool) => Ok(pool.install(work)),
        Err(error) => {
            let alone = ALONE.get_or_init(|| {
                note(format_args!(
                    "note: using one thread, as no more can be started: {error}"
                ));
                pool(1).use_current_thread().build().ok()
            });
            Ok(alone.as_ref().ok_or(error)?.install(work))
        }
    }
}

/// A progress bar that the library can drive.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(label: &'static str) -> Self {
        Self(progress::bar(1, label))
    }
}

impl Progress for Bar {
    fn start(&self, steps: u64) {
        self.0.set_length(steps);
        self.0.reset();
        // A step may take minutes, and the bar should not look stuck meanwhile.
        progress::keep_moving(&self.0);
    }

    fn step(&self) {
        self.0.inc(1);
    }
}
