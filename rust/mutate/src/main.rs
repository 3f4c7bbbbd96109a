//! `queens-mutate`, the program behind `make mutate`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use clap::builder::PossibleValuesParser;
use golden_queens_families::in_json;
use golden_queens_mutate::{Campaign, Specimen};
use indicatif::ProgressBar;

/// Makes single changes to the committed certificates, with fresh hashes. Fails unless both Rust
/// checkers and the compiled Lean checker agree on every one
#[derive(Parser)]
#[command(name = "queens-mutate")]
struct Arguments {
    /// How many changes to make to each family
    #[arg(long, default_value_t = 1000)]
    count: usize,
    /// The same seed gives the same changes
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Change this family alone
    #[arg(long, value_name = "FAMILY", value_parser = family_names())]
    only: Option<String>,
}

fn family_names() -> PossibleValuesParser {
    PossibleValuesParser::new(in_json().map(|family| family.name()))
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Prints a line for each family, and tells whether the checkers always agreed.
fn run(arguments: &Arguments) -> Result<bool> {
    let (count, seed, only) = (arguments.count, arguments.seed, &arguments.only);
    let mut agreed = true;
    for family in in_json() {
        if only.as_ref().is_some_and(|only| only != family.name()) {
            continue;
        }
        let original = Specimen::committed(family)?;
        let bar = ProgressBar::new(count as u64);
        let tally = Campaign {
            original,
            seed,
            count,
        }
        .run(|| bar.inc(1))?;
        bar.finish_and_clear();
        for disagreement in &tally.disagreements {
            eprintln!("disagreement: seed {seed}, {disagreement}");
        }
        writeln!(
            io::stdout(),
            "{family}: {count} changes; all three checkers rejected {} ({} false, {} out of range \
             or malformed), accepted {} as still true, and disagreed on {}",
            tally.rejected(),
            tally.untrue,
            tally.malformed,
            tally.still_true,
            tally.disagreements.len()
        )?;
        agreed &= tally.disagreements.is_empty();
    }
    Ok(agreed)
}
