//! The step, the history graph and the automata, against the real board and the published figures.

mod automaton;
mod history;
mod step;
