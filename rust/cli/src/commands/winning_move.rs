//! `queens move`.

use golden_queens::{BigUint, Game, Square};

use super::rules::GameName;
use crate::frame::json::Place;
use crate::frame::{Answer, Context, number};

/// Print a winning move from a square, or "losing" (exit status 1)
///
/// Two players take turns to move one queen left, down, or diagonally to the left. Whoever cannot
/// move loses. The losing squares are exactly those of the greedy queens.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens move 47 60\n  queens move 10^30 10^20 --game wythoff")]
pub struct Args {
    /// The queen's column, counted from 0
    #[arg(value_parser = number::natural)]
    x: BigUint,

    /// The queen's row, counted from 0
    #[arg(value_parser = number::natural)]
    y: BigUint,

    /// The rules
    #[arg(long, default_value = "queens", ignore_case = true)]
    game: GameName,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    losing: bool,
    r#move: Option<Place<'a>>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let to = Game::from(self.game).winning_move(&Square::new(self.x, self.y));
        let report = Report {
            losing: to.is_none(),
            r#move: to.as_ref().map(Place),
        };
        match &to {
            Some(to) => context.print(format_args!("{} {}", to.column, to.row), report)?,
            None => context.print("losing", report)?,
        }
        Ok(to.is_some().into())
    }
}
