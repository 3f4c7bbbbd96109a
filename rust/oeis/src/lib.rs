//! The OEIS entries of the greedy queens: their terms, their b-files, and exact answers about the
//! whole infinite sequences.
//!
//! The crate is internal: only what `golden_queens` re-exports is stable.

pub mod bfile;
mod blocks;
mod entry;
pub mod grundy;
mod integer;
mod questions;
mod runs;
mod terms;

pub use entry::{Entry, UnknownEntry};
pub use integer::Integer;
pub use questions::{
    Distance, Distances, MAX_PATTERN, Occurrence, QuestionError, ask, distances, greatest_term,
};
pub use terms::{OutOfReach, Terms, terms_from};

/// Is told now and then how much of some long work is done.
pub type Progress<'a> = &'a dyn Fn(u64);
