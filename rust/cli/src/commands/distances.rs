//! `queens distances`.

use golden_queens_oeis::{Distance, Distances, Entry, distances};
use serde_json::json;

use crate::frame::{Answer, Context, number};

/// Give the exact distances between the occurrences of a value in an OEIS entry
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens distances A275888 4")]
pub struct Args {
    /// One of A275885 to A275889
    entry: Entry,
    /// The value whose occurrences are measured
    #[arg(value_parser = number::word)]
    value: u64,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let Some(Distances {
            least,
            greatest,
            mean,
            all,
            ..
        }) = distances(self.entry, self.value)?
        else {
            context.print("never", json!({"occurs": false}))?;
            return Ok(Answer::No);
        };
        let words = |Distance { terms, from, .. }| {
            format!("{terms}, first from term {from} to term {}", from + terms)
        };
        let fields = |Distance { terms, from, .. }| json!({"distance": terms, "from": from, "to": from + terms});
        let text = format!(
            "least {}\ngreatest {}\nmean {mean:.4}\ndifferent distances {}",
            words(least),
            words(greatest),
            all.len()
        );
        let json = json!({"occurs": true, "least": fields(least), "greatest": fields(greatest), "mean": mean, "distances": all});
        context.print(text, json)?;
        Ok(Answer::Yes)
    }
}
