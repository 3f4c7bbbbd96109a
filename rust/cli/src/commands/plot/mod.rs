//! `queens plot`: three figures in SVG.

mod board;
mod canvas;
mod dots;
mod error;
mod lines;

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use golden_queens::Rows;

use crate::frame::{Answer, Context, Output, number, progress};

/// Draw the queens as an SVG picture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens plot board --columns 20 -o board.svg
  queens plot error --columns 1e6 -o error.svg")]
pub struct Args {
    /// What to draw
    figure: Figure,

    /// How many columns: up to 1000 for board, and 10^9 for the others [default: 20, 100, 10^6]
    #[arg(long, value_name = "N", value_parser = number::within::<u64>(1, 1_000_000_000))]
    columns: Option<u64>,

    /// Write to this file and not to standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Figure {
    /// The queens on a chessboard
    Board,
    /// The queens as points beside the lines of slope φ and 1/φ
    Lines,
    /// Each queen's distance from her line, between the proved bounds
    Error,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("SVG")?;
        let extension = self.output.as_ref().and_then(|path| path.extension());
        ensure!(
            extension.is_none_or(|extension| extension.eq_ignore_ascii_case("svg")),
            "plot writes SVG only: give the file a name that ends in .svg"
        );
        let mut out = Output::open(self.output.as_deref())?;
        let svg = match self.figure {
            Figure::Board => board::draw(self.columns.unwrap_or(20))?,
            Figure::Lines => lines::draw(self.columns.unwrap_or(100)),
            Figure::Error => error::draw(self.columns.unwrap_or(1_000_000)),
        };
        out.write_all(svg.as_bytes())?;
        out.finish()?;
        Ok(Answer::Yes)
    }
}

/// The golden ratio.
const PHI: f64 = 1.618_033_988_749_895;

/// The side of the diagonal that a queen is on. Column 0 is on neither, and is drawn in black.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Upper,
    Lower,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Upper, Self::Lower];

    fn of(column: u64, row: u64) -> Option<Self> {
        (row != column).then_some(if row > column {
            Self::Upper
        } else {
            Self::Lower
        })
    }

    fn slope(self) -> f64 {
        [PHI, PHI - 1.0][self as usize]
    }

    /// Teal and orange.
    fn colour(self) -> &'static str {
        ["#0b8585", "#e07414"][self as usize]
    }

    /// The height of its line at column `n`.
    fn line(self) -> &'static str {
        ["nφ", "n/φ"][self as usize]
    }
}

/// Shows `visit` the column and row of each of the first queens.
fn for_each_queen(columns: u64, mut visit: impl FnMut(u64, u64)) {
    const STEP: u64 = 1 << 20;
    let bar = progress::bar(columns / STEP, "columns");
    for (column, row) in (0..columns).zip(Rows::starting_at(0)) {
        visit(column, row);
        if column % STEP == STEP - 1 {
            bar.inc(1);
        }
    }
}
