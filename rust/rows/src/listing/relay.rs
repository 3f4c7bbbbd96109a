//! Threads that make the pieces of one output side by side, and write them in turn.
//!
//! Each thread writes its own pieces, so no buffer moves between cores, and there is no writer
//! thread to wake. The threads soon fall into step, and then a turn is rarely waited for.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Makes the bytes of consecutive rows. Each thread has its own copy.
pub trait Source: Clone + Send {
    /// How many rows fill its buffer.
    fn rows_per_piece(&self) -> u64;

    /// Passes over rows that other threads make.
    fn skip(&mut self, count: u64);

    /// The bytes of the next rows, at most a piece of them.
    fn make(&mut self, count: u64) -> &[u8];
}

/// How long a thread polls for its turn before it sleeps. Waking takes longer than making a piece,
/// so threads that slept at once would keep each other waiting for good.
const PATIENCE: Duration = Duration::from_micros(200);

/// The turn once a thread has failed: later than every piece, so that no thread waits.
const STOPPED: u64 = u64::MAX;

/// Gives `sink` the first `count` rows of `source` in order, as pieces with their numbers of rows.
pub fn relay(
    source: impl Source,
    count: u64,
    threads: usize,
    sink: impl FnMut(&[u8], u64) -> io::Result<()> + Send,
) -> io::Result<()> {
    let pieces = count.div_ceil(source.rows_per_piece());
    let shared = &Relay {
        count,
        pieces,
        claimed: AtomicU64::new(0),
        turn: AtomicU64::new(0),
        desk: Mutex::new(Desk { sink, sleepers: 0 }),
        turn_passed: Condvar::new(),
    };
    thread::scope(|scope| {
        // If the system grants fewer threads, those that run claim all the pieces.
        let helpers: Vec<_> = (1..pieces.min(threads as u64))
            .map_while(|_| {
                let source = source.clone();
                let work = move || shared.work(source);
                thread::Builder::new().spawn_scoped(scope, work).ok()
            })
            .collect();
        let own = shared.work(source);
        let joined = helpers.into_iter().map(|helper| helper.join());
        joined.fold(own, |result, other| {
            result.and(other.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

struct Relay<F> {
    count: u64,
    pieces: u64,
    /// How many pieces threads have claimed.
    claimed: AtomicU64,
    /// The next piece to write. It changes only while `desk` is held.
    turn: AtomicU64,
    desk: Mutex<Desk<F>>,
    turn_passed: Condvar,
}

struct Desk<F> {
    sink: F,
    sleepers: usize,
}

impl<F: FnMut(&[u8], u64) -> io::Result<()>> Relay<F> {
    fn work(&self, mut source: impl Source) -> io::Result<()> {
        let _guard = StopOnPanic(self);
        let (size, mut position) = (source.rows_per_piece(), 0);
        loop {
            let piece = self.claimed.fetch_add(1, Ordering::Relaxed);
            if piece >= self.pieces {
                return Ok(());
            }
            let start = piece * size;
            let rows = size.min(self.count - start);
            source.skip(start - position);
            position = start + rows;
            let bytes = source.make(rows);
            let Some(mut desk) = self.wait_for(piece) else {
                return Ok(());
            };
            let written = (desk.sink)(bytes, rows);
            self.pass(desk, if written.is_ok() { piece + 1 } else { STOPPED });
            written?;
        }
    }

    /// The desk, once it is this piece's turn; or nothing, if another thread has failed.
    fn wait_for(&self, piece: u64) -> Option<MutexGuard<'_, Desk<F>>> {
        let early = || self.turn.load(Ordering::Relaxed) < piece;
        if early() {
            let since = Instant::now();
            while early() && since.elapsed() < PATIENCE {
                thread::yield_now();
            }
        }
        let mut desk = self.desk.lock().ok()?;
        while early() {
            desk.sleepers += 1;
            desk = self.turn_passed.wait(desk).ok()?;
            desk.sleepers -= 1;
        }
        (self.turn.load(Ordering::Relaxed) == piece).then_some(desk)
    }
}

impl<F> Relay<F> {
    fn pass(&self, desk: MutexGuard<Desk<F>>, turn: u64) {
        self.turn.store(turn, Ordering::Relaxed);
        let asleep = desk.sleepers > 0;
        drop(desk);
        if asleep {
            self.turn_passed.notify_all();
        }
    }
}

/// A sink is the caller's code. If it panics, the other threads must not wait for ever.
struct StopOnPanic<'a, F>(&'a Relay<F>);

impl<F> Drop for StopOnPanic<'_, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            let desk = self.0.desk.lock().unwrap_or_else(PoisonError::into_inner);
            self.0.pass(desk, STOPPED);
        }
    }
}
