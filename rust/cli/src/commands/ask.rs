//! `queens ask`.

use anyhow::anyhow;
use golden_queens_oeis::{Entry, Occurrence, ask, greatest_term};
use serde_json::json;

use crate::frame::{Answer, Context, note, number};

/// Say whether a pattern ever occurs in an OEIS entry, exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens ask A275888 4\n  queens ask A275888 2,2,1")]
pub struct Args {
    /// One of A275885 to A275889
    entry: Entry,
    /// Up to 256 consecutive terms, separated by commas or spaces
    #[arg(required = true)]
    pattern: Vec<String>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let pattern = terms(&self.pattern.join(" "))?;
        let Some(Occurrence {
            first, frequency, ..
        }) = ask(self.entry, &pattern)?
        else {
            explain_never(self.entry, &pattern)?;
            context.print("never", json!({"occurs": false}))?;
            return Ok(Answer::No);
        };
        let text = format_args!(
            "first at {first}\nlimiting frequency {}",
            nine_digits(frequency)
        );
        context.print(
            text,
            json!({"occurs": true, "first": first, "frequency": frequency}),
        )?;
        Ok(Answer::Yes)
    }
}

/// The OEIS writes the terms 1, 1, 3 as the word 113, which here is one term.
fn explain_never(entry: Entry, pattern: &[u64]) -> anyhow::Result<()> {
    let greatest = greatest_term(entry)?;
    let largest = pattern.iter().copied().max().unwrap_or(0);
    if largest > greatest {
        note(format_args!("note: no term of {entry} exceeds {greatest}"));
    }
    if largest > greatest.max(9) {
        let digits: String = pattern.iter().map(u64::to_string).collect();
        let terms: Vec<_> = digits.chars().map(String::from).collect();
        note(format_args!(
            "note: if each digit is a term, write {}",
            terms.join(",")
        ));
    }
    Ok(())
}

/// Reads a list as the OEIS or a program prints it: `2,2,1`, `2, 2, 1,`, `2 2 1` or `[2, 2, 1]`.
fn terms(pattern: &str) -> anyhow::Result<Vec<u64>> {
    let list = pattern
        .trim()
        .trim_start_matches(['[', '(', '{'])
        .trim_end_matches([']', ')', '}']);
    let cells = list.trim_end().split_terminator(',');
    // An empty cell stays, so that `2,,1` is refused and not read as `2,1`.
    let fields = cells.flat_map(|cell| {
        cell.split_whitespace()
            .chain(cell.trim().is_empty().then_some(""))
    });
    let term = |(field, place)| {
        let hint = match str::len(field) {
            ..20 => "",
            _ => "; if each digit is a term, put commas between them",
        };
        number::word(field).map_err(|cause| anyhow!("term {place} of the pattern: {cause}{hint}"))
    };
    fields.zip(1..).map(term).collect()
}

/// A share of at most 1, to nine significant digits.
fn nine_digits(share: f64) -> String {
    if share == 0.0 {
        return "0".to_owned();
    }
    format!("{share:.*}", (8.0 - share.log10().floor()) as usize)
}
