//! What a subject provides to have its certificates written and checked.

use std::fmt;

use crate::sums::Hashes;
use crate::{Error, Files, Summary, json};

/// A set of files that together carry one proof.
pub trait Family: Sync {
    /// The name that `--only` takes.
    fn name(&self) -> &'static str;

    /// The files that it must have. Each stands after those whose hashes it holds.
    fn file_names(&self) -> Vec<String>;

    /// Finds the certificate, and returns its files: the same bytes on every machine.
    fn emit(&self) -> Result<Files, Error>;

    /// Checks the certificate. `files` holds all its files, and their hashes are right.
    fn check(&self, files: &Files) -> Result<Summary, Error>;

    /// Its files in a folder with this list.
    fn files_in(&self, _listed: &Hashes) -> Vec<String> {
        self.file_names()
    }

    /// Whether these bytes are a file of its kind, true or false. No other file is replaced.
    fn recognises(&self, bytes: &[u8]) -> bool {
        json::names_a_format(bytes)
    }
}

impl dyn Family + '_ {
    pub(crate) fn is_listed(&self, listed: &Hashes) -> bool {
        (self.files_in(listed).iter()).any(|name| listed.contains_key(name))
    }
}

impl fmt::Display for dyn Family + '_ {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The one family named, or all.
pub(crate) fn selected<'a>(
    known: &[&'a dyn Family],
    only: Option<&'a dyn Family>,
) -> Vec<&'a dyn Family> {
    only.map_or(known.to_vec(), |family| vec![family])
}
