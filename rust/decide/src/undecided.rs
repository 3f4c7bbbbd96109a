//! The limits of a search, and why one gave up.

use std::time::Duration;

use crate::automata::table::MAX_ARITY;

/// When to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most states of one automaton. Memory grows with it.
    pub states: usize,
    /// The CPU time for the answer, again to list its solutions, and again for its certificate.
    /// `None` makes runs repeatable.
    pub time: Option<Duration>,
}

impl Limits {
    /// The greatest value of [`states`](Self::states) that has an effect.
    pub const MAX_STATES: usize = 16_000_000;

    /// The default time.
    pub const SECONDS: u64 = 20;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            states: 1_600_000,
            time: Some(Duration::from_secs(Self::SECONDS)),
        }
    }
}

/// Why there is no answer, or no certificate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// An automaton passed the cap.
    #[error(
        "the automaton that relates {} needs more than {states} states",
        list(terms)
    )]
    States {
        /// The cap.
        states: usize,
        /// The terms that it reads.
        terms: Vec<String>,
    },
    /// The time ran out.
    #[error("after {} s of CPU time, the automaton that relates {} was not finished", time.as_secs_f64(), list(terms))]
    Time {
        /// The time that was granted.
        time: Duration,
        /// The terms that it reads.
        terms: Vec<String>,
    },
    /// An automaton would read too many numbers at once.
    #[error(
        "an automaton reads at most {MAX_ARITY} numbers, too few to relate {}",
        list(terms)
    )]
    Width {
        /// The terms that it would read.
        terms: Vec<String>,
    },
    /// One comparison or sum is too much.
    #[error(
        "the arithmetic of {} has too many terms or too large multiples",
        list(terms)
    )]
    Arithmetic {
        /// Its sides.
        terms: Vec<String>,
    },
    /// A pattern's automaton is too large.
    #[error("the pattern \"{text}\" needs too many states")]
    Pattern {
        /// The pattern.
        text: String,
    },
    /// The connectives make too many cases.
    #[error("the claim splits into too many cases")]
    Cases,
    /// The claim was decided, but Lean could not be given a proof.
    #[error("{cause}")]
    Certificate {
        /// The limit that it passes.
        cause: String,
    },
    /// The claim is refused, since it would not mean what it seems to.
    #[error("{fault}")]
    Negative {
        /// Which number is negative, and where.
        fault: String,
        /// How to say what was meant.
        advice: String,
    },
}

fn list(terms: &[String]) -> String {
    match terms {
        [] => "the claim's terms".into(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}
