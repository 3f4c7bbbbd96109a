//! `queens board fewest-pawns`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use golden_queens_boards::fewest::{Bounds, MAX_AREA, MAX_SEARCHED_AREA, Problem};
use golden_queens_boards::{Deadline, ceiling};
use serde_json::{Value, json};

use super::options::{self, size};
use super::show::{Format, Json};
use super::words::{counted, credit};
use crate::frame::{Answer, Context, OwnFile, note, progress, save};

/// Print the fewest pawns that let queens share a rectangle, then such a board
///
/// For the most queens that fit, a theorem gives the answer at once, up to 4 million squares. It
/// leaves two values for an oblong whose sides are even and at least 4, if 4 divides one of them.
/// There, and for fewer queens, a SAT solver closes in from both sides, up to 2500 squares; past
/// about 100 that may take very long, so it stops at a time limit.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens board fewest-pawns 12 12 --format svg > pinwheel.svg
  queens board fewest-pawns 8 8 --queens 9
  queens board fewest-pawns 8 8 --dimacs lower.cnf
  queens board fewest-pawns 12 16 --time-limit 10")]
pub struct Args {
    /// The number of rows
    #[arg(value_parser = size(1, MAX_AREA))]
    rows: usize,

    /// The number of columns
    #[arg(value_parser = size(1, MAX_AREA))]
    columns: usize,

    /// How many queens [default: the most that fit, one in each 2x2 block]
    #[arg(long, value_name = "Q", value_parser = size(0, MAX_AREA))]
    queens: Option<usize>,

    /// Stop then, and print the best bounds so far
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    time_limit: Duration,

    /// Write a formula that is unsatisfiable exactly when the lower bound is right
    #[arg(long, value_name = "FILE")]
    dimacs: Option<PathBuf>,

    /// Print the board alone, in this format, and the number on standard error
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let problem = Problem::new(self.rows, self.columns, self.queens)?;
        ensure!(
            self.dimacs.is_none() || problem.is_searchable(),
            "--dimacs takes at most {MAX_SEARCHED_AREA} squares"
        );
        if self.format.is_some() {
            let format = Format::choose(self.format, context.json, self.rows.max(self.columns))?;
            context.json = format == Format::Json;
        }
        let claim = |path| OwnFile::claim(path, Problem::is_dimacs);
        let dimacs = self.dimacs.as_deref().map(claim).transpose()?;
        match problem.theorem() {
            Some(theorem) if problem.is_open() => note(format_args!(
                "the theorem Queens.Boards.{theorem} leaves two values here"
            )),
            theorem => credit(theorem),
        }
        let bounds = {
            let spinner = progress::spinner("searching");
            let deadline = Deadline::after(self.time_limit);
            problem.solve(deadline, |bounds| spinner.set_message(range(bounds)))?
        };
        if problem.is_searchable() && bounds.as_ref().is_some_and(|bounds| !bounds.is_final()) {
            note("note: a greater --time-limit may narrow these bounds");
        }
        if let Some(file) = dimacs {
            let too_few = bounds
                .as_ref()
                .map_or(self.rows * self.columns, |bounds| bounds.lower);
            save(&[(&file, problem.dimacs(too_few).to_string().as_bytes())])?;
        }
        let (bounds, answer) = (bounds.as_ref(), self.answer(problem, bounds.as_ref()));
        match (bounds, self.format) {
            _ if context.json => context.print("", to_json(problem, bounds))?,
            (None, _) => context.print(answer, ())?,
            (Some(bounds), None) => writeln!(context.out, "{answer}\n{}", bounds.board)?,
            (Some(bounds), Some(format)) => {
                note(format_args!("fewest pawns: {answer}"));
                format.write(&bounds.board, &mut context.out)?;
            }
        }
        Ok(bounds.is_some().into())
    }

    fn answer(&self, problem: Problem, bounds: Option<&Bounds>) -> String {
        let Self { rows, columns, .. } = *self;
        let Some(bounds) = bounds else {
            let most = counted(ceiling(rows, columns), "queen");
            return format!("there is none: with any pawns, {rows}x{columns} holds at most {most}");
        };
        match (bounds.is_final(), problem.is_searchable()) {
            (true, _) => bounds.lower.to_string(),
            (false, true) => format!("{} (not final: time ran out)", range(bounds)),
            (false, false) => format!("{} (not final: too large to search)", range(bounds)),
        }
    }
}

fn to_json(problem: Problem, bounds: Option<&Bounds>) -> Value {
    json!({
        "queens": problem.queens(),
        "pawns": bounds.filter(|bounds| bounds.is_final()).map(Bounds::upper),
        "lower": bounds.map(|bounds| bounds.lower),
        "upper": bounds.map(Bounds::upper),
        "final": bounds.is_none_or(Bounds::is_final),
        "board": bounds.map(|bounds| Json::from(&bounds.board)),
    })
}

fn range(bounds: &Bounds) -> String {
    format!("between {} and {} pawns", bounds.lower, bounds.upper())
}
