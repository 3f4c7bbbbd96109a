//! The automata that read `q(n)` off the Zeckendorf digits of `n`, and their certificate.
//!
//! Dropping the last digit of `n` gives its *parent*, so the columns form a tree. The *labelled
//! automaton* gives each column's [`Label`], and a check of its windows shows that the labels obey
//! the step. Keeping only each label's [`RowOutput`] and minimising gives the *row automaton*, whose
//! [`Interval`]s give the best constants.

mod anywhere;
mod certificate;
mod intervals;
mod label;
mod machine;
mod search;
mod windows;

pub use anywhere::Anywhere;
pub use certificate::{Certificate, Fault, Part};
pub use intervals::{BestBounds, Interval};
pub use label::{Label, RowOutput};
pub use machine::{Automaton, Node};
pub use windows::{WINDOW, Window, occurring_windows};
