//! What every subcommand shares: numbers, input, output, progress and the exit status.

pub mod input;
mod interrupt;
pub mod json;
mod names;
pub mod number;
mod output;
mod own;
pub mod progress;
mod work;

use std::fmt::Display;
use std::io::{self, Write};

pub use interrupt::clean_up_on_signals;
pub use names::one_of;
pub use output::{Output, is_closed_pipe};
pub use own::{OwnFile, save};
pub use work::{Shard, Threads};

/// How a command that ran to its end turned out: exit status 0, 1 or 3. An error gives 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Undecided,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// The global options, and standard output.
pub struct Context {
    /// Whether `--json` was given.
    pub json: bool,
    /// Buffered standard output, which `main` flushes. A write to a closed pipe ends the command
    /// with status 0, so one that may answer "no" uses [`Context::print`].
    pub out: Output,
}

impl Context {
    pub fn new(json: bool) -> io::Result<Self> {
        let out = Output::stdout()?;
        Ok(Self { json, out })
    }

    /// For a command whose output has a format of its own.
    pub fn refuse_json(&self, format: &str) -> anyhow::Result<()> {
        anyhow::ensure!(
            !self.json,
            "the output is {format}, so --json does not apply"
        );
        Ok(())
    }

    /// Prints one result and a line feed: `json` under `--json`, and otherwise `text`.
    ///
    /// If the reader has left, the command goes on, so that its exit status is the true one.
    pub fn print(&mut self, text: impl Display, json: impl serde::Serialize) -> anyhow::Result<()> {
        Ok(output::unless_reader_left(self.list(text, json))?)
    }

    /// The same for an entry of a list that holds no verdict: a closed pipe ends the command.
    pub fn list(&mut self, text: impl Display, json: impl serde::Serialize) -> io::Result<()> {
        match self.json {
            true => writeln!(self.out, "{}", serde_json::to_string(&json)?),
            false => writeln!(self.out, "{text}"),
        }
    }
}

/// Prints a line that is not a result. A standard error that cannot be written stops nothing.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
