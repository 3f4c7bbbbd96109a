//! The families of certificates. Each has a module that names, emits and checks its files.

use std::fmt;

use golden_queens_greedy::history::DEFAULT_LENGTH;
use serde::Serialize;

use crate::{Error, Files, Summary, automaton, boards, history};

/// A set of files that together carry one proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    /// The history graph and its states, which prove the golden-ratio theorem.
    History,
    /// The two automata with their windows and intervals, which give every row and the best constants.
    Automaton,
    /// The finite boards with pawns.
    Boards,
}

impl Family {
    /// Every family, in the order in which they are checked.
    pub const ALL: &[Family] = &[Family::History, Family::Automaton, Family::Boards];

    /// The name that `--only` takes.
    pub fn name(self) -> &'static str {
        match self {
            Family::History => "history",
            Family::Automaton => "automaton",
            Family::Boards => "boards",
        }
    }

    /// The names of its files.
    pub fn file_names(self) -> Vec<String> {
        match self {
            Family::History => history::FILES.map(String::from).into(),
            Family::Automaton => automaton::FILES.map(String::from).into(),
            Family::Boards => boards::CLAIMS.map(|claim| claim.file.to_owned()).into(),
        }
    }

    /// Finds the certificate, and returns its files.
    pub(crate) fn emit(self, options: &Options) -> Result<Files, Error> {
        match self {
            Family::History => history::emit(options.history_length),
            Family::Automaton => Ok(automaton::emit()),
            Family::Boards => boards::emit(),
        }
    }

    /// Checks the certificate. `files` holds all its files, and their hashes are right.
    pub(crate) fn check(self, files: &Files) -> Result<Summary, Error> {
        match self {
            Family::History => history::check(files),
            Family::Automaton => automaton::check(files),
            Family::Boards => boards::check(files),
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
