//! How long work tells its caller how far it has come, and learns when to stop.

use std::time::{Duration, Instant};

/// A listener for progress. `()` ignores it.
pub trait Progress: Sync {
    /// A stage of this many steps begins.
    fn start(&self, steps: u64);
    /// One step is done. Any thread may say so.
    fn step(&self);
}

impl Progress for () {
    fn start(&self, _: u64) {}
    fn step(&self) {}
}

/// When a search must give up.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// Never.
    pub const NEVER: Self = Self(None);

    /// That long from now.
    pub fn after(limit: Duration) -> Self {
        Self(Instant::now().checked_add(limit))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }
}
