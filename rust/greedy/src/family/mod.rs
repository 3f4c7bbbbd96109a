//! The two families of certificates about the greedy queens, and Ho's format for the first.

mod automaton;
mod fields;
mod history;
pub mod ho;

pub use automaton::Automata;
pub use history::History;
