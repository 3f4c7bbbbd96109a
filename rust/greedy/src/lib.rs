//! The greedy queens sequence and the finite objects that explain it. This crate does no I/O.
//!
//! Column `n` gets a queen in the least row `q(n)` that no earlier queen attacks.
//!
//! - [`DirectRule`] plays that rule, and [`Prefix`] reads each column's [`Record`] off the board.
//! - [`step`] places the next queen from a record and a few [`Symbol`]s alone.
//! - [`history`] finds and checks Boon Suan Ho's history graph and its states.
//! - [`automaton`] finds and checks the automata that read `q(n)` off the digits of `n`.
//! - [`family`] has both as certificates. The program `queens-history` writes the first.
//!
//! The crate is internal: only what `golden_queens` re-exports is stable.

pub mod automaton;
pub mod family;
mod golden;
pub mod history;
mod prefix;
mod record;
mod rule;
mod step;
mod symbol;
pub mod trace;
mod zeckendorf;

pub use golden::Golden;
pub use prefix::{Column, Prefix};
pub use record::{BrokenBound, Offsets, Record};
pub use rule::DirectRule;
pub use step::{Choice, NeedSymbol, Outcome, step};
pub use symbol::{Symbol, Word};
