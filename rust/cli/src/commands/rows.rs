//! `queens rows`.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use golden_queens::{BigUint, Format, Listing};

use crate::frame::{Answer, Context, Output, Shard, Threads, number, progress};

/// Write the rows of a range of columns
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens rows --count 20
  queens rows --from 10^100 --count 1e6 --format bfile -o far.txt
  seq 8 | parallel -k queens rows --count 1e8 --shard {}/8 > rows.txt")]
pub struct Args {
    /// The first column, counted from 0
    #[arg(long, value_name = "A", default_value = "0", value_parser = number::natural)]
    from: BigUint,

    /// How many rows, below 2^64
    #[arg(long, value_name = "N", value_parser = number::word)]
    count: u64,

    /// How to write each row [default: text, or jsonl with --json]
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Option<FormatName>,

    /// How many threads to use, 1 to 256; one already outruns a pipe
    #[arg(long, value_name = "T", default_value = "1", value_parser = Threads::parser())]
    threads: usize,

    /// Write only part I of K; parts 1 to K join to the bytes of the whole
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,

    /// Write to this file, which appears only once it is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// One row a line
    Text,
    /// "column row", as in an OEIS b-file
    Bfile,
    /// "column,row" under a header line
    Csv,
    /// One JSON object a line
    Jsonl,
    /// Eight bytes a row, little-endian
    U64,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let format = match (self.format, context.json) {
            (Some(FormatName::Jsonl), _) | (None, true) => Format::Jsonl,
            (Some(_), true) => {
                bail!("--json means --format jsonl, so it goes with no other format")
            }
            (Some(FormatName::Text) | None, _) => Format::Text,
            (Some(FormatName::Bfile), _) => Format::Bfile,
            (Some(FormatName::Csv), _) => Format::Csv,
            (Some(FormatName::U64), _) => Format::U64,
        };
        let mut listing = Listing::new(self.from, self.count, format)?.threads(self.threads);
        if let Some(shard) = self.shard {
            listing = listing.shard(shard.index, shard.count);
        }
        let mut out = Output::open(self.output.as_deref())?;
        ensure!(
            format != Format::U64 || !out.is_terminal(),
            "the u64 format is binary: send it to a pipe, or to a file with -o"
        );
        let progress = progress::beside(&out, listing.count(), "rows");
        listing.write_with_progress(&mut out, progress)?;
        out.finish()?;
        Ok(Answer::Yes)
    }
}
