//! `queens row` and `queens column`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;
use golden_queens::{BigUint, Square, big, column, row};
use golden_queens_oeis::bfile::without_comment;

use crate::frame::json::Place;
use crate::frame::{Answer, Context, input, number};

/// The most that is read from standard input: some ten million numbers.
const MAX_BYTES: u64 = 256 << 20;

/// Print the row of the queen in each column, q(N)
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens row 47 10^100\n  seq 0 10 100 | queens row -")]
pub struct RowArgs {
    /// Columns, counted from 0; `-` stands for those on standard input
    #[arg(value_name = "N", required = true, value_parser = Source::parse)]
    columns: Vec<Source>,
}

impl RowArgs {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        for_each(self.columns, context, |number, context| match number {
            Number::Word(word) => {
                let (column, row) = (word.into(), row(word));
                context.list(row, WordPlace { column, row })
            }
            Number::Any(column) => {
                let queen = Square::new(column.clone(), big::row(&column));
                context.list(&queen.row, Place(&queen))
            }
        })
    }
}

/// Print the column of the queen in each row
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens column 77 2**64")]
pub struct ColumnArgs {
    /// Rows, counted from 0; `-` stands for those on standard input
    #[arg(value_name = "Y", required = true, value_parser = Source::parse)]
    rows: Vec<Source>,
}

impl ColumnArgs {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        for_each(self.rows, context, |number, context| match number {
            Number::Word(word) => {
                let (column, row) = (column(word), word.into());
                context.list(column, WordPlace { column, row })
            }
            Number::Any(row) => {
                let queen = Square::new(big::column(&row), row);
                context.list(&queen.column, Place(&queen))
            }
        })
    }
}

/// Long lists hold plain digits that fit a word, and those need no allocation.
#[derive(Clone)]
enum Number {
    Word(u64),
    Any(BigUint),
}

impl Number {
    fn parse(text: &str) -> Result<Self, String> {
        let any = |_| number::natural(text).map(Self::Any);
        text.parse().map(Self::Word).or_else(any)
    }
}

#[derive(serde::Serialize)]
struct WordPlace {
    column: u128,
    row: u128,
}

#[derive(Clone)]
enum Source {
    Number(Number),
    StandardInput,
}

impl Source {
    fn parse(text: &str) -> Result<Self, String> {
        match text {
            "-" => Ok(Self::StandardInput),
            _ => Number::parse(text).map(Self::Number),
        }
    }
}

fn for_each(
    sources: Vec<Source>,
    context: &mut Context,
    answer: impl Fn(Number, &mut Context) -> io::Result<()>,
) -> anyhow::Result<Answer> {
    for source in sources {
        if let Source::Number(number) = source {
            answer(number, context)?;
            continue;
        }
        context.out.flush()?;
        let text = input::read_text(Path::new("-"), MAX_BYTES)?;
        for (line, place) in text.lines().zip(1..) {
            for field in without_comment(line).split_whitespace() {
                // A comma after a number divides a list, as in the OEIS. One inside groups digits.
                let cell = field.strip_suffix(',').unwrap_or(field);
                let number = Number::parse(cell.trim_matches('"'));
                let fault = |cause| anyhow!("standard input: line {place}, {field:.60}: {cause}");
                answer(number.map_err(fault)?, context)?;
            }
        }
    }
    Ok(Answer::Yes)
}
