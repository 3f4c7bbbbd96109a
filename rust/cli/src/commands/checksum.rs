//! `queens checksum`.

use golden_queens::{BigUint, checksum};

use crate::frame::json::Exact;
use crate::frame::{Answer, Context, number};

/// Print the checksum of the first N rows, without making them
///
/// It is the sum of q(n)·P^(N-1-n) modulo 2^63, with P = 1099511628211, as in Ho's paper.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens checksum --count 1e10")]
pub struct Args {
    /// How many rows
    #[arg(long, value_name = "N", value_parser = number::natural)]
    count: BigUint,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    count: Exact<'a>,
    checksum: &'a str,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let checksum = &format!("{:016x}", checksum(&self.count));
        let count = Exact(&self.count);
        context.print(checksum, Report { count, checksum })?;
        Ok(Answer::Yes)
    }
}
