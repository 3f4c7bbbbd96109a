//! The history graph and its states: the finite certificate of Ho's proof.
//!
//! A graph and a set of states are *closed* if they hold the start of the real board, and no step
//! from a listed state along the graph leads out of them. The real board then stays in them for
//! ever, so each of its records is bounded. [`find`] builds the least closed pair, and [`check`]
//! checks any pair.

mod closure;
mod graph;
mod state;

use std::ops::RangeInclusive;

pub use closure::{Fault, Reachable, check, explore, find};
pub use graph::HistoryGraph;
pub use state::{Branch, State, StateFault};

/// The column at which the induction starts. Earlier columns are checked directly.
pub const FIRST_COLUMN: usize = 30;

/// The least history length that has a closed pair.
pub const DEFAULT_LENGTH: usize = 12;

/// The possible history lengths: the step reads four symbols back, and 18 precede the first `m`.
pub const LENGTHS: RangeInclusive<usize> = 4..=18;
