//! `queens row` and `queens column`.

use golden_queens::{BigUint, Square, big};

use crate::frame::json::Place;
use crate::frame::{Answer, Context, number};

/// Print the row of the queen in each column, q(N)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens row 47 10^100")]
pub struct RowArgs {
    /// Columns, counted from 0
    #[arg(value_name = "N", required = true, value_parser = number::natural)]
    columns: Vec<BigUint>,
}

impl RowArgs {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        for column in self.columns {
            let queen = Square::new(column.clone(), big::row(&column));
            context.print(&queen.row, Place(&queen))?;
        }
        Ok(Answer::Yes)
    }
}

/// Print the column of the queen in each row
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens column 77 2**64")]
pub struct ColumnArgs {
    /// Rows, counted from 0
    #[arg(value_name = "Y", required = true, value_parser = number::natural)]
    rows: Vec<BigUint>,
}

impl ColumnArgs {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        for row in self.rows {
            let queen = Square::new(big::column(&row), row);
            context.print(&queen.column, Place(&queen))?;
        }
        Ok(Answer::Yes)
    }
}
