//! The list of the families of certificates.
//!
//! ```
//! use golden_queens_certificate::{check, emit};
//! use golden_queens_families::{ALL, HISTORY};
//!
//! let report = check(&emit(&[HISTORY])?, ALL, None)?;
//! assert_eq!(report.checked[0].count("states"), Some(7014));
//! assert_eq!(report.absent[0], "automaton");
//! # Ok::<(), golden_queens_certificate::Error>(())
//! ```
//!
//! The crate is internal: only what `golden_queens` re-exports is stable.

use golden_queens_boards::family::{NamedBoards, PawnFlows, SmallBoards};
use golden_queens_certificate::Family;
use golden_queens_decide::family::Claims;
use golden_queens_greedy::family::{Automata, History};

/// The family of the main theorem.
pub const HISTORY: &dyn Family = &History::DEFAULT;

/// Every family, in the order in which they are checked.
pub const ALL: &[&dyn Family] = &[
    HISTORY,
    &Automata,
    &NamedBoards,
    &PawnFlows,
    &SmallBoards,
    &Claims,
];

/// The families in JSON, which all three checkers check.
pub fn in_json() -> impl Iterator<Item = &'static dyn Family> {
    let has_json = |family: &&dyn Family| family.file_names().iter().any(|f| f.ends_with(".json"));
    ALL.iter().copied().filter(has_json)
}

/// The family that must have this file.
pub fn holding(file: &str) -> Option<&'static dyn Family> {
    let holds = |family: &&dyn Family| family.file_names().iter().any(|name| name == file);
    ALL.iter().copied().find(holds)
}
