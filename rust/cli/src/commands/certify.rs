//! `queens certify`.

use std::path::PathBuf;

use anyhow::ensure;
use golden_queens_certificate::{Family, certify};
use golden_queens_families::ALL;
use golden_queens_greedy::family::History;
use golden_queens_greedy::history::{DEFAULT_LENGTH, LENGTHS};

use super::check::report;
use crate::frame::{Answer, Context, clean_up_on_signals, number, one_of};

/// Make the certificates, check them and write them
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens certify\n  queens certify --history-length 13 --out longer"
)]
pub struct Args {
    /// The folder to write into; it is made if need be
    #[arg(long, short, value_name = "DIR", default_value = "certificates")]
    out: PathBuf,
    /// The length of the history graph's words, from 4 to 18; any but 12 implies `--only history`
    #[arg(long, value_name = "L", default_value_t = DEFAULT_LENGTH)]
    #[arg(value_parser = number::within::<usize>(*LENGTHS.start() as u64, *LENGTHS.end() as u64))]
    history_length: usize,
    /// Write this family alone, and keep the others
    #[arg(long, value_name = "FAMILY", value_parser = one_of(ALL, |family| family.name()))]
    only: Option<&'static dyn Family>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let (out, length) = (self.out, self.history_length);
        let history = History { length };
        ensure!(
            length == DEFAULT_LENGTH || self.only.is_none_or(|only| only.name() == history.name()),
            "--history-length {length} applies to the history family alone"
        );
        ensure!(
            out.is_dir() || !out.exists(),
            "{} is not a folder",
            out.display()
        );
        let only = match length {
            DEFAULT_LENGTH => self.only,
            _ => Some(&history as &dyn Family),
        };
        clean_up_on_signals()?;
        let success = format!("written to {}", out.display());
        report(context, certify(&out, ALL, only), &success)
    }
}
