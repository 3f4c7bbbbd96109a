//! The greedy queens for other programs: figures in SVG, and the automata for Graphviz, Walnut or a
//! few lines of script. This crate does no I/O.
//!
//! The crate is internal: only what `golden_queens` re-exports is stable.

pub mod formats;
pub mod plot;
