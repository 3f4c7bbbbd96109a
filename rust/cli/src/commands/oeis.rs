//! `queens oeis`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use golden_queens::BigUint;
use golden_queens_oeis::bfile::{self, Flaw, Verdict};
use golden_queens_oeis::{Entry, terms_from};
use serde_json::value::RawValue;

use super::counter;
use crate::frame::{Answer, Context, Output, input, note, number, progress};

/// The longest b-file that is read: 256 MiB, or some 15 million terms.
const MAX_BYTES: u64 = 256 << 20;
/// The most terms that are written.
const MAX_TERMS: u64 = 10_u64.pow(18);
/// The progress bar moves once in this many terms.
const BATCH: u64 = 1 << 16;
/// What the progress counts before the first term is known.
const PREPARING: &str = "terms made";

/// Write the b-file of an OEIS entry, or check one
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true))]
#[command(after_help = format!("\
Entries:
{}
Examples:
  queens oeis A275895 --terms 10000 -o b275895.txt
  queens oeis A275895 --from 10^100 --terms 5
  queens oeis A275895 --check b275895.txt --strict", entries()))]
pub struct Args {
    /// The entry's A-number
    entry: Entry,
    /// Write this many terms
    #[arg(long, value_name = "N", group = "task", value_parser = number::within::<u64>(0, MAX_TERMS))]
    terms: Option<u64>,
    /// Start at this index [default: the entry's first]
    #[arg(long, value_name = "I", conflicts_with = "check", value_parser = number::natural)]
    from: Option<BigUint>,
    /// Check this b-file; `-` is standard input
    #[arg(long, value_name = "FILE", group = "task")]
    check: Option<PathBuf>,
    /// Answer no unless the OEIS would take the file as it is
    #[arg(long, conflicts_with = "terms")]
    strict: bool,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE", conflicts_with = "check")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let entry = self.entry;
        if let Some(path) = &self.check {
            return check(context, entry, path, self.strict);
        }
        let (first, count) = (entry.first_index(), self.terms.unwrap_or(0));
        let from = self.from.unwrap_or(first.into());
        let mut out = Output::open(self.output.as_deref())?;
        let terms = terms_from(entry, &from, count, &counter(PREPARING)).context(entry)?;
        let [before, between, after] = match context.json {
            true => [r#"{"index":"#, r#","term":"#, "}\n"],
            false => ["", " ", "\n"],
        };
        let (mut advance, mut line) = (progress::beside(&out, count, "terms"), String::new());
        for (done, (index, term)) in (1..).zip(terms) {
            before.clone_into(&mut line);
            index.spell(&mut line);
            line += between;
            term.spell(&mut line);
            line += after;
            out.write_all(line.as_bytes())?;
            if done % BATCH == 0 {
                advance(BATCH);
            }
        }
        out.finish()?;
        Ok(Answer::Yes)
    }
}

fn entries() -> String {
    let line = |entry: &Entry| format!("  {entry}  {}\n", entry.description());
    Entry::ALL.iter().map(line).collect()
}

fn check(context: &mut Context, entry: Entry, path: &Path, strict: bool) -> anyhow::Result<Answer> {
    let name = path.display();
    let cannot_read = || format!("cannot read {name}");
    let bytes = input::read_bytes(path, MAX_BYTES).with_context(cannot_read)?;
    let text = input::decode(&bytes).with_context(cannot_read)?;
    let verdict = bfile::check(entry, &text, &counter(PREPARING)).context(name.to_string())?;
    // The JSON is written by hand, because `json!` would round a long number.
    let (answer, text, json) = match verdict {
        Verdict::Right {
            from,
            to,
            terms,
            mut flaws,
        } => {
            let is_late = flaws.contains_key(&Flaw::LateStart(entry.first_index()));
            flaws.extend(bfile::flaws_of_bytes(&bytes));
            for (flaw, line) in &flaws {
                note(format_args!(
                    "note: the OEIS would not take the file: line {line}: {flaw}"
                ));
            }
            let answer = !strict || flaws.is_empty();
            let text = match answer {
                true => format!("right: {entry}, terms {from} to {to}"),
                false => format!(
                    "no: terms {from} to {to} of {entry} are right, but the OEIS would not take the file"
                ),
            };
            let from = is_late.then(|| format!(r#""from":{from},"#));
            let taken = strict.then(|| format!(r#""acceptable":{answer},"#));
            let more: String = taken.into_iter().chain(from).collect();
            (
                answer,
                text,
                format!(r#"{{{more}"right":true,"terms":{terms}}}"#),
            )
        }
        Verdict::Wrong {
            line,
            found,
            index,
            term,
        } => (
            false,
            format!("wrong: {name}, line {line}: found {found}, but {entry} has {index} {term}"),
            format!(
                r#"{{"found":"{found}","index":{index},"line":{line},"right":false,"term":{term}}}"#
            ),
        ),
    };
    context.print(text, RawValue::from_string(json)?)?;
    Ok(answer.into())
}
