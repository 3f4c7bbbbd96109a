//! Automata over Zeckendorf digits, and what the planner does with them.

pub mod density;
mod example;
pub mod interner;
mod lasso;
pub mod linear;
mod minimize;
pub mod numeral;
mod pattern;
pub mod product;
mod project;
mod solutions;
pub mod table;
mod walnut;

use std::time::Duration;

use cpu_time::ThreadTime;

/// A construction passed its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// When a construction must stop.
#[derive(Clone, Copy, Debug)]
pub struct Cap {
    pub states: usize,
    /// In the CPU time of this thread, so that a busy machine changes no answer.
    pub deadline: Option<Duration>,
}

impl Cap {
    /// As many states as a table can name.
    pub const NONE: Self = Self {
        states: table::MAX_STATES - 1024,
        deadline: None,
    };

    /// A cap that grants this much time from now.
    pub fn new(states: usize, time: Option<Duration>) -> Self {
        let deadline = time.and_then(|time| ThreadTime::now().as_duration().checked_add(time));
        Self { states, deadline }
    }

    pub fn is_late(self) -> bool {
        self.deadline
            .is_some_and(|deadline| ThreadTime::now().as_duration() > deadline)
    }

    /// To be called at each step of a search. Only a few steps read the clock.
    pub fn check(self, step: usize, states: usize) -> Result<(), TooLarge> {
        if states > self.states || step % 1024 == 2 && self.is_late() {
            return Err(TooLarge);
        }
        Ok(())
    }
}
