//! `queens decide`.

mod answer;
mod proof;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, bail, ensure};
use golden_queens_decide::{Claim, Decision, Limits, MAX_CLAIM_BYTES, Question, Undecided};
use serde_json::json;

use self::answer::Report;
use self::proof::ProofFiles;
use crate::frame::{Answer, Context, input, note, number, progress};

const AFTER_HELP: &str = "\
Numbers: q, qInv, upperCount, lowerCount, upperColumn, lowerColumn, OEIS entries such as A275888,
floor and round of n*phi and n/phi, +, -, abs, min, max, if-then-else, and *, /, % by constants.
Statements: comparisons, HasDigits, not, and, or, ->, <->, forall, exists and exists!, or Lean's
symbols for them. Variables are natural numbers, unless declared as in (d : Int).
Exit status: 0 for true or some solution, 1 for false or none, 2 for a bad claim, 3 for undecided.

Examples:
  queens decide 'forall n, q(q(n)) = n -> n = 0'
  queens decide 'exists n, q(n) < n and (d : Int) = q(n) - floor(n/phi)'
  queens decide 'density n, q(n) > n'
  queens decide 'forall y, exists n, q(n) = y' --lean onto.lean";

/// Decide a first-order claim about q, and write a proof for Lean
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The claim; with free variables, its solutions are listed
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    claim: Option<String>,
    /// Read the claim from this file, or with `-` from standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "claim")]
    file: Option<PathBuf>,
    /// Write the answer as a theorem to NAME.lean, and its certificate to NAME.qcert
    #[arg(long, value_name = "NAME.lean")]
    lean: Option<PathBuf>,
    /// Write that certificate alone
    #[arg(long, value_name = "FILE", conflicts_with = "lean")]
    certificate: Option<PathBuf>,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// List this many solutions [default: 10 of an infinite set, 10000 of a finite one]
    #[arg(long, value_name = "N", value_parser = number::within::<usize>(1, 1_000_000))]
    first: Option<usize>,
    /// Give up on an automaton with more states than this
    #[arg(long, value_name = "N", default_value_t = Limits::default().states)]
    #[arg(value_parser = number::within::<usize>(1_000, Limits::MAX_STATES as u64))]
    max_states: usize,
    /// Give up after this many seconds of CPU time; 0 means never
    #[arg(long, value_name = "S", default_value_t = Limits::SECONDS, value_parser = number::word)]
    max_seconds: u64,
    /// Print the plan that found the answer, on standard error
    #[arg(long)]
    explain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// In words
    Text,
    /// As an automaton for Walnut, which reads the free variables in order of appearance
    Walnut,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let claim = self.read()?;
        if self.format == Format::Walnut {
            context.refuse_json("in Walnut's format")?;
            ensure!(
                !claim.has_signed_solutions(),
                "Walnut's automata read natural numbers, so no free variable may be an integer"
            );
        }
        let wants_proof = self.lean.is_some() || self.certificate.is_some();
        ensure!(
            *claim.question() == Question::Solve || !wants_proof && self.format == Format::Text,
            "a count or a density is computed in Rust, and has no theorem and no automaton"
        );
        let files = ProofFiles::claim(self.lean.as_deref(), self.certificate.as_deref())?;
        let limits = Limits {
            states: self.max_states,
            time: (self.max_seconds > 0).then(|| Duration::from_secs(self.max_seconds)),
        };

        let spinner = progress::spinner("deciding");
        let mut decision = match Decision::new(claim.clone(), limits) {
            Ok(decision) => decision,
            Err(Undecided::Negative { fault, advice }) => bail!("{fault}\nnote: {advice}"),
            Err(reason) => {
                let advice = claim.advice(&reason, limits);
                drop(spinner);
                context.print(
                    format_args!("undecided: {reason}"),
                    json!({"holds": null, "reason": reason.to_string()}),
                )?;
                add_notes(context, advice);
                return Ok(Answer::Undecided);
            }
        };
        let plan = self.explain.then(|| decision.explain().join("\n"));
        let mut report = match self.format {
            Format::Walnut => Report::walnut(&decision)?,
            Format::Text => Report::of(&mut decision, self.first)?,
        };
        if claim.assumes_naturals() {
            report
                .notes
                .push("in natural numbers; an integer variable is declared as in (d : Int)".into());
        }
        if let Some(name) = claim.variables().find(|name| ["phi", "φ"].contains(name)) {
            report.notes.push(format!(
                "{name} is a free variable here; it is the golden ratio only inside floor or round"
            ));
        }
        if let Some(files) = files {
            spinner.set_message("writing the proof");
            match decision.theorem() {
                Ok(theorem) => files.save(&theorem)?,
                Err(reason) => report.give_up(format!("no proof was written: {reason}")),
            }
        }
        drop(spinner);

        plan.into_iter().for_each(note);
        context.print(report.text, report.json)?;
        add_notes(context, report.notes);
        Ok(report.answer)
    }

    fn read(&self) -> anyhow::Result<Claim> {
        let Some(file) = &self.file else {
            let text = self.claim.as_deref().unwrap_or_default();
            ensure!(
                !text.starts_with('-')
                    || text.contains([' ', '<', '>', '\n'])
                    || text[1..].contains('=') && !text.starts_with("--"),
                "there is no option {text}"
            );
            let claim = text.parse();
            ensure!(
                claim.is_ok() || !Path::new(text).is_file(),
                "to read a claim from a file, write --file {text}"
            );
            return Ok(claim?);
        };
        // UTF-16 takes two bytes for a letter.
        let text = input::read_text(file, 2 * MAX_CLAIM_BYTES as u64 + 2)?;
        text.parse().with_context(|| file.display().to_string())
    }
}

/// They follow the answer. A fault in printing that comes again at the last flush.
fn add_notes(context: &mut Context, notes: Vec<String>) {
    context.out.flush().ok();
    notes
        .iter()
        .for_each(|text| note(format_args!("note: {text}")));
}
