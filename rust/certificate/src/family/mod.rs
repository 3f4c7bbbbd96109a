//! The families of certificates. Each has a module that names, emits and checks its files.

#[cfg(feature = "all-families")]
mod automaton;
#[cfg(feature = "all-families")]
mod boards;
#[cfg(feature = "all-families")]
mod claims;
pub(crate) mod history;
#[cfg(feature = "all-families")]
mod pawns;
#[cfg(feature = "all-families")]
mod small_boards;

use std::fmt;

use golden_queens_files::sums::Hashes;
use golden_queens_greedy::history::DEFAULT_LENGTH;
use serde::Serialize;

use crate::{Error, Files, Summary};

macro_rules! families {
    ($($(#[$doc:meta])* $family:ident = $name:literal in $module:ident,)+) => {
        /// A set of files that together carry one proof.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum Family {
            $($(#[$doc])* #[serde(rename = $name)] $family,)+
        }

        impl Family {
            /// Every family, in the order in which they are checked.
            pub const ALL: &[Family] = &[$(Family::$family),+];

            /// The name that `--only` takes.
            pub fn name(self) -> &'static str {
                match self { $(Family::$family => $name,)+ }
            }

            /// The files that it must have. Each stands after those whose hashes it holds.
            pub fn file_names(self) -> Vec<String> {
                match self { $(Family::$family => $module::file_names(),)+ }
            }

            /// Finds the certificate, and returns its files.
            pub(crate) fn emit(self, options: &Options) -> Result<Files, Error> {
                match self { $(Family::$family => $module::emit(options),)+ }
            }

            /// Checks the certificate. `files` holds all its files, and their hashes are right.
            pub(crate) fn check(self, files: &Files) -> Result<Summary, Error> {
                match self { $(Family::$family => $module::check(files),)+ }
            }
        }
    };
}

#[cfg(not(feature = "all-families"))]
families! {
    /// The only family of this build.
    History = "history" in history,
}

#[cfg(feature = "all-families")]
families! {
    /// The history graph and its states, which prove the golden-ratio theorem.
    History = "history" in history,
    /// The two automata with their windows and intervals, which give every row and the best constants.
    Automaton = "automaton" in automaton,
    /// The finite boards with pawns.
    Boards = "boards" in boards,
    /// The table of flows, which proves that two even sides need their pawns.
    Pawns = "pawns" in pawns,
    /// The small boards from which N+k boards of every size are built.
    SmallBoards = "small-boards" in small_boards,
    /// The binary certificates of `queens decide`, which Lean alone checks.
    Claims = "claims" in claims,
}

impl Family {
    /// The families in JSON, which all three checkers check.
    #[cfg(feature = "all-families")]
    pub fn in_json() -> impl Iterator<Item = Family> {
        selected(None).filter(|&family| family != Family::Claims)
    }

    /// Whether these bytes are a file of its kind, true or false.
    pub(crate) fn recognises(self, bytes: &[u8]) -> bool {
        bytes.starts_with(b"queens-claim ") || crate::json::names_a_format(bytes)
    }

    /// Its files in a folder with this list.
    pub(crate) fn files_in(self, listed: &Hashes) -> Vec<String> {
        match self {
            #[cfg(feature = "all-families")]
            Family::Claims => listed
                .keys()
                .filter(|name| claims::is_claim(name))
                .cloned()
                .collect(),
            _ => self.file_names(),
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Which certificates to emit. The default is the committed ones.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The one family to emit, or `None` for all.
    pub only: Option<Family>,
    /// The length of the history graph's words. Any but the default implies that family alone.
    pub history_length: usize,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            only: None,
            history_length: DEFAULT_LENGTH,
        }
    }
}

impl Options {
    /// The one family that these options name or imply.
    pub(crate) fn single_family(&self) -> Option<Family> {
        self.only
            .or((self.history_length != DEFAULT_LENGTH).then_some(Family::History))
    }
}

/// The one family named, or all.
pub(crate) fn selected(only: Option<Family>) -> impl Iterator<Item = Family> {
    Family::ALL
        .iter()
        .copied()
        .filter(move |&family| only.is_none_or(|only| only == family))
}
