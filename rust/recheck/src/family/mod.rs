//! The families of certificates. A module names and checks the files of each.

mod automaton;
mod boards;
mod claims;
mod history;
mod pawns;

use std::fmt;

use crate::folder::Folder;
use crate::{Fault, Findings};

/// A group of certificate files that is checked as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// The name that `--only` takes.
    pub name: &'static str,
    /// The files that a folder must list, if it lists any of them.
    pub(crate) files: fn(&Folder) -> Vec<String>,
    pub(crate) check: fn(&Folder) -> Result<Findings, Fault>,
}

impl Family {
    /// Every family, in the order in which they are checked.
    pub const ALL: &[Self] = &[
        history::FAMILY,
        automaton::FAMILY,
        boards::NAMED,
        pawns::FAMILY,
        boards::SMALL,
        claims::FAMILY,
    ];
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
