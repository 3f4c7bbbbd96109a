//! `queens board diameter-pawns`.

use std::time::Duration;

use anyhow::bail;
use golden_queens_boards::Deadline;
use golden_queens_boards::diameter::{Fewest, MAX_AREA, MAX_SIDE, fewest_pawns, theorem};
use serde_json::json;

use super::options::{self, Traveller, size};
use super::show::Json;
use super::words::{counted, credit};
use crate::frame::{Answer, Context, Threads, progress};

/// Print the fewest pawns that give a square board diameter exactly D, then such a board
///
/// For N of 4 or more, a theorem gives a rook's diameters 2 to 6 and a queen's 2 to 4, and standard
/// error names it. Otherwise every smaller set of pawns is tried, so the time grows quickly with the
/// answer.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens board diameter-pawns 8 6 --piece rook")]
pub struct Args {
    /// The side of the board, at most 256 by a theorem and 32 by search
    #[arg(value_name = "N", value_parser = size(1, MAX_SIDE))]
    side: usize,

    /// The diameter
    #[arg(value_name = "D", value_parser = size(0, MAX_AREA))]
    moves: usize,

    #[command(flatten)]
    traveller: Traveller,

    /// When to give up
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    time_limit: Duration,

    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let (side, moves, piece) = (self.side, self.moves, self.traveller.piece);
        let search = || {
            let spinner = progress::spinner("searching");
            let report = |pawns| spinner.set_message(format!("trying {}", counted(pawns, "pawn")));
            fewest_pawns(side, moves, piece, Deadline::after(self.time_limit), report)
        };
        match options::on(self.threads, search)?? {
            Fewest::Found(board) => {
                credit(theorem(side, moves, piece));
                let pawns = board.pawns().len();
                let json = json!({ "pawns": pawns, "board": Json::from(&board) });
                context.print(format_args!("{pawns}\n{board}"), json)?;
                Ok(Answer::Yes)
            }
            Fewest::Impossible => {
                let text = format!(
                    "there is none: no pawns give a {piece} diameter {moves} on {side}x{side}"
                );
                context.print(text, json!({ "pawns": null, "board": null }))?;
                Ok(Answer::No)
            }
            Fewest::AtLeast(pawns) => {
                let pawns = counted(pawns, "pawn");
                bail!("undecided within --time-limit: it takes at least {pawns}, if it can be done")
            }
        }
    }
}
