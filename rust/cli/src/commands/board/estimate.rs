//! `queens board estimate`.

use golden_queens::BigUint;
use golden_queens_boards::estimate::{self, MAX_SAMPLED_SIDE, Sampled};
use num_traits::ToPrimitive;
use serde_json::json;

use super::options::{self, Bar};
use crate::frame::{Answer, Context, Threads, note, number};

/// Estimate the number of ways to place N queens
///
/// It prints the formula (0.143 N)^N, which is a rate of growth and falls short of the count. For N
/// up to 1000 it also prints an unbiased estimate by sampling, with one standard error.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens board estimate 27\n  queens board estimate 1e6")]
pub struct Args {
    /// The side of the board, of at most 2000 digits
    #[arg(value_name = "N", value_parser = number::natural)]
    side: BigUint,

    /// How many random steps to take; four times as many halve the error [default: by N, at most 8e8]
    #[arg(long, value_name = "S", value_parser = number::within::<u64>(1_000_000, 10_u64.pow(15)))]
    steps: Option<u64>,

    /// The seed of the random numbers
    #[arg(long, default_value = "0", value_parser = number::word)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let formula = estimate::formula(&self.side)?;
        let mut text =
            format!("formula: {formula}, which is (0.143n)^n: a rate of growth, not a count");
        let sampled = self.sample()?;
        match &sampled {
            Some(Sampled {
                estimate,
                relative_error: Some(error),
                runs,
            }) => {
                let percent = 100.0 * error;
                text += &format!(
                    "\nsampled: {estimate} ± {percent:.1}% (one standard error of {runs} runs)"
                );
            }
            Some(Sampled { runs, .. }) => {
                text += &format!("\nsampled: 0 (none of {runs} runs met a solution)")
            }
            None => note(format_args!(
                "sides past {MAX_SAMPLED_SIDE} are not sampled"
            )),
        }
        // These numbers are past any float, so JSON has them as strings.
        let sampled = sampled.map(|Sampled { estimate, relative_error, runs }| {
            json!({ "estimate": estimate.to_string(), "relative_error": relative_error, "runs": runs })
        });
        context.print(
            text,
            json!({ "formula": formula.to_string(), "sampled": sampled }),
        )?;
        Ok(Answer::Yes)
    }

    fn sample(&self) -> anyhow::Result<Option<Sampled>> {
        let Some(side) = self
            .side
            .to_usize()
            .filter(|&side| side <= MAX_SAMPLED_SIDE)
        else {
            return Ok(None);
        };
        let steps = self.steps.unwrap_or(estimate::default_steps(side));
        let work = || estimate::sample(side, steps, self.seed, &Bar::new("sampling"));
        Ok(Some(options::on(self.threads, work)??))
    }
}
