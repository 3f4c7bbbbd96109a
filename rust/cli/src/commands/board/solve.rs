//! `queens board solve`.

use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use golden_queens_boards::{Board, Deadline, Puzzle, Symmetry, solve};

use super::options::{self, PuzzleArgs, size};
use super::show::Format;
use super::words::{counted, credit};
use crate::frame::{Answer, Context, Output, one_of, progress};

/// Print an N+k board, or say that there is none
///
/// Each board passes an independent check first. "There is none" (exit status 1) is always proved;
/// a search that runs out of time says that it is undecided (exit status 2). Where a theorem gives
/// the answer, there is no long search, and standard error names the theorem.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens board solve 8 --pawns 1
  queens board solve 1e6 --pawns 1e5 --format fen -o million.fen
  queens board solve 13 --pawns 4 --piece dragon --symmetry quarter --format svg")]
pub struct Args {
    /// The side of the board
    #[arg(value_name = "N", value_parser = size(1, Board::MAX_SIDE))]
    side: usize,

    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Only a board with exactly this symmetry
    #[arg(long, value_name = "CLASS", ignore_case = true,
          value_parser = one_of(&Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,

    /// Print every such board (N at most 32)
    #[arg(long)]
    all: bool,

    /// How to print [default: grid, or fen past a side of 1000]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// When to give up a search; with --all, the search for the next board
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    time_limit: Duration,

    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let format = Format::choose(self.format, context.json, self.side)?;
        let mut out = Output::open(self.output.as_deref())?;
        let found = if self.all {
            self.all(format, &mut out)?
        } else {
            self.one(format, &mut out)?
        };
        if found {
            out.finish()?;
        } else {
            context.json = format == Format::Json;
            context.print(self.none(), ())?;
        }
        Ok(found.into())
    }

    fn puzzle(&self) -> Puzzle {
        self.puzzle.with_side(self.side)
    }

    fn one(&self, format: Format, out: &mut Output) -> anyhow::Result<bool> {
        let board = {
            let _spinner = progress::spinner("searching");
            solve::solve(
                self.puzzle(),
                self.symmetry,
                Deadline::after(self.time_limit),
            )?
        };
        credit(solve::theorem(self.puzzle(), self.symmetry));
        Ok(board
            .map(|board| format.write(&board, out))
            .transpose()?
            .is_some())
    }

    fn all(&self, format: Format, out: &mut Output) -> anyhow::Result<bool> {
        ensure!(
            format != Format::Svg,
            "a picture shows one board; --all needs another --format"
        );
        let (mut found, spinner) = (false, progress::spinner("searching"));
        let mut print = |board| -> anyhow::Result<()> {
            // From the first board on, the list shows the progress, and may need the screen.
            if !found && self.output.is_none() {
                spinner.finish_and_clear();
            }
            if std::mem::replace(&mut found, true) && format.is_dense() {
                writeln!(out)?;
            }
            format.write(&board, out)?;
            // The next board may be long in coming.
            Ok(out.flush()?)
        };
        let visit = |board| print(board).map_or_else(Break, Continue);
        match solve::all(self.puzzle(), self.symmetry, self.time_limit, visit)? {
            Break(error) => Err(error),
            Continue(()) => Ok(found),
        }
    }

    fn none(&self) -> String {
        let Puzzle { piece, side, pawns } = self.puzzle();
        let class = self
            .symmetry
            .map(|class| format!(" of symmetry class {class}"));
        let (pieces, pawns) = (counted(side + pawns, piece), counted(pawns, "pawn"));
        format!(
            "there is none: no {side}x{side} board{} holds {pieces} with {pawns}",
            class.unwrap_or_default()
        )
    }
}
