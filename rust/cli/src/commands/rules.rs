//! The options that choose a game: `--game` and `--leap`.

use golden_queens::Game;
use golden_queens_oeis::grundy::{Leap, Rules};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum GameName {
    /// The queen moves left, down, down-left or up-left
    Queens,
    /// The queen moves left, down or down-left
    Wythoff,
}

impl From<GameName> for Game {
    fn from(name: GameName) -> Self {
        match name {
            GameName::Queens => Self::Queens,
            GameName::Wythoff => Self::Wythoff,
        }
    }
}

/// `--game` and `--leap`, to be flattened into a command's arguments.
#[derive(clap::Args)]
pub struct RulesArgs {
    /// The rules [default: queens, or wythoff with --leap]
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,

    /// Also allow the move from (x, y) to (x - A, y - B), which must go left or straight down; may be repeated
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    leap: Vec<Leap>,
}

impl RulesArgs {
    /// The rules, if either option was given.
    pub fn get(self) -> Option<Rules> {
        let implied = (!self.leap.is_empty()).then_some(GameName::Wythoff);
        Some(Rules::new(self.game.or(implied)?.into(), self.leap))
    }
}
