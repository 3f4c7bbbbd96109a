//! `queens plot`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use golden_queens_export::plot::{self, MOST_VALUES, Window};
use golden_queens_oeis::grundy::Rules;

use super::rules::RulesArgs;
use crate::frame::{Answer, Context, Output, number, progress};

/// Draw the queens, or the values of a game, as an SVG picture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens plot board --columns 20 -o board.svg
  queens plot error --columns 1e6 -o error.svg
  queens plot board --from 1e18 --columns 30 -o far.svg
  queens plot game --leap 1,2 --leap 2,1 -o maharaja.svg")]
pub struct Args {
    /// What to draw
    figure: Figure,

    /// The first column, up to 10^18; not for game
    #[arg(long, value_name = "A", default_value = "0", value_parser = number::within::<u64>(0, 10u64.pow(18)))]
    from: u64,

    /// How many columns: up to 1000 for board, 10^4 for game, and otherwise 10^9 [default: 20 for board, 10^6 for error, and otherwise 100]
    #[arg(long, value_name = "N", value_parser = number::within::<u64>(1, 1_000_000_000))]
    columns: Option<u64>,

    /// For game: how many values, up to 7 [default: 4]
    #[arg(long, value_name = "V", value_parser = number::within::<usize>(1, MOST_VALUES as u64))]
    values: Option<usize>,

    #[command(flatten)]
    rules: RulesArgs,

    /// Write to this file and not to standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Figure {
    /// The queens on a chessboard
    Board,
    /// The queens as points beside the lines of slope φ and 1/φ
    Lines,
    /// Each queen's distance from her line, between the proved bounds
    Error,
    /// The squares of a game's least Sprague-Grundy values, beside the same lines
    Game,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("SVG")?;
        let extension = self.output.as_ref().and_then(|path| path.extension());
        ensure!(
            extension.is_none_or(|extension| extension.eq_ignore_ascii_case("svg")),
            "plot writes SVG only: give the file a name that ends in .svg"
        );
        let (default, most) = match self.figure {
            Figure::Board => (20, 1000),
            Figure::Lines => (100, u64::MAX),
            Figure::Error => (1_000_000, u64::MAX),
            Figure::Game => (100, 10_000),
        };
        let (from, columns) = (self.from, self.columns.unwrap_or(default));
        ensure!(
            columns <= most,
            "this figure shows at most {most} columns; `queens plot lines` shows more queens"
        );
        let (rules, is_game) = (self.rules.get(), self.figure == Figure::Game);
        ensure!(!is_game || from == 0, "--from does not apply to a game");
        ensure!(
            is_game || rules.is_none() && self.values.is_none(),
            "--game, --leap and --values apply to `queens plot game` alone"
        );

        let mut out = Output::open(self.output.as_deref())?;
        let bar = progress::bar(columns, "columns");
        let window = Window {
            from,
            columns,
            progress: &|done| bar.set_position(done),
        };
        let svg = match self.figure {
            Figure::Board => plot::board(window),
            Figure::Lines => plot::lines(window),
            Figure::Error => plot::error(window),
            Figure::Game => {
                let rules = rules.unwrap_or(Rules::QUEENS);
                plot::game(&rules, columns as usize, self.values.unwrap_or(4))
            }
        };
        drop(bar);
        out.write_all(svg.as_bytes())?;
        out.finish()?;
        Ok(Answer::Yes)
    }
}
