//! `queens grundy`.

use anyhow::ensure;
use golden_queens::BigUint;
use golden_queens_oeis::grundy::{
    self, Column, FREE_LEAPS, MAX_PERIODIC_COLUMN, MAX_SQUARES, Rules,
};
use serde_json::json;

use super::counter;
use super::rules::RulesArgs;
use crate::frame::json::Exact;
use crate::frame::{Answer, Context, number};

/// Print the Sprague-Grundy value of a square in a game, or a column's period in the queen's game
///
/// The value T(X, Y) is the least number that is not the value of a square one move away. In the
/// queen's game the zeros are the greedy queens. Column X has the period P from row S if
/// T(X, Y + P) = T(X, Y) + P for all Y from S on.
#[derive(clap::Args)]
#[command(
    override_usage = "queens grundy [OPTIONS] <X> <Y>\n       queens grundy [OPTIONS] --period <X>"
)]
#[command(after_help = format!("\
In the queen's game, up to column {MAX_PERIODIC_COLUMN}, Y may have any size. Otherwise (X + 1)(X + Y + 1) may be
up to {MAX_SQUARES}, and less in proportion with more than {FREE_LEAPS} leaps.

Examples:
  queens grundy 9 10^100
  queens grundy 300 200 --leap 1,2 --leap 2,1
  queens grundy --period 127"))]
pub struct Args {
    /// The column, counted from 0
    #[arg(required_unless_present = "period", value_parser = number::within::<usize>(0, MAX_SQUARES.isqrt() - 1))]
    x: Option<usize>,

    /// The row, counted from 0
    #[arg(required_unless_present = "period", value_parser = number::natural)]
    y: Option<BigUint>,

    #[command(flatten)]
    rules: RulesArgs,

    /// Print the least period of this column, then its first row
    #[arg(long, value_name = "X", conflicts_with_all = ["x", "y"])]
    #[arg(value_parser = number::within::<usize>(0, MAX_PERIODIC_COLUMN as u64))]
    period: Option<usize>,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    column: usize,
    row: Exact<'a>,
    value: Exact<'a>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let rules = self.rules.get().unwrap_or(Rules::QUEENS);
        if let Some(column) = self.period {
            ensure!(
                rules == Rules::QUEENS,
                "--period is for the queen's game, without leaps"
            );
            let Column { period, start, .. } = Column::new(column, &counter("values placed"));
            let report = json!({"column": column, "period": period, "start": start});
            context.print(format_args!("{period} {start}"), report)?;
        } else if let Some((column, row)) = self.x.zip(self.y) {
            let value = grundy::value(&rules, column, &row, &counter("values placed"))?;
            let report = Report {
                column,
                row: Exact(&row),
                value: Exact(&value),
            };
            context.print(&value, report)?;
        }
        Ok(Answer::Yes)
    }
}
