//! The two Rust checkers, called as libraries.

use std::fmt;
use std::path::Path;

use golden_queens_certificate::{ErrorKind, check};
use golden_queens_recheck::{Fault, recheck};

/// What a Rust checker's command would report.
#[derive(Debug, Default)]
pub struct RustVerdict {
    /// The exit status: 0 accepted, 1 rejected, 2 unreadable.
    pub status: u8,
    /// The error, if there is one.
    pub message: String,
}

impl RustVerdict {
    /// The verdicts of `queens check` and of `queens-recheck` on every family in `folder`.
    pub fn both(folder: &Path) -> [Self; 2] {
        [Self::first(folder), Self::second(folder)]
    }

    fn first(folder: &Path) -> Self {
        let Err(error) = check(folder, golden_queens_families::ALL, None) else {
            return Self::default();
        };
        Self {
            status: match error.kind() {
                ErrorKind::Rejected => 1,
                ErrorKind::Unreadable => 2,
            },
            message: error.to_string(),
        }
    }

    fn second(folder: &Path) -> Self {
        let of_fault = |fault: &Fault| Self {
            status: fault.exit_status(),
            message: fault.to_string(),
        };
        match recheck(folder, None) {
            Ok(report) => report.faults().next().map(of_fault).unwrap_or_default(),
            Err(fault) => of_fault(&fault),
        }
    }
}

impl fmt::Display for RustVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.status {
            0 => f.write_str("accepted"),
            status => write!(f, "status {status}: {}", self.message),
        }
    }
}
