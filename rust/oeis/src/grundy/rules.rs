//! The moves of a game: those of the queen's game or of Wythoff's, and any leaps.

use std::str::FromStr;

use golden_queens_rows::Game;

/// The move from `(x, y)` to `(x − left, y − down)`. It goes left or straight down, which is what
/// Lean calls `Descends`, so play ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leap {
    pub(super) left: usize,
    pub(super) down: isize,
}

/// Why a leap is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLeap {
    /// It is not two integers.
    #[error("a leap is two integers A,B of up to nine digits, such as 1,2 or 2,-1")]
    Malformed,
    /// It goes neither left nor down, so it can always be made again.
    #[error(
        "the leap {0},{1} would let play go on for ever: it leads from (x, y) to (x - A, y - B), \
         and must go left or straight down"
    )]
    Endless(i32, i32),
    /// It goes right and down. With a leap that goes left and up, play might not end.
    #[error(
        "the leap {0},{1} goes right, and a leap must go left or straight down so that play cannot \
         go on for ever; for the mirror image of the game, exchange X with Y, and A with B in each leap"
    )]
    Rightward(i32, i32),
}

impl Leap {
    /// The leap from `(x, y)` to `(x − a, y − b)`.
    pub fn new(a: i32, b: i32) -> Result<Self, BadLeap> {
        match (a, b) {
            (..=0, ..=0) => Err(BadLeap::Endless(a, b)),
            (..0, _) => Err(BadLeap::Rightward(a, b)),
            _ => Ok(Leap {
                left: a as usize,
                down: b as isize,
            }),
        }
    }
}

impl std::fmt::Display for Leap {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.left, self.down)
    }
}

impl FromStr for Leap {
    type Err = BadLeap;

    /// Reads `2,-1`, or `(2, −1)` as a paper prints it.
    fn from_str(text: &str) -> Result<Self, BadLeap> {
        let text = text.trim().replace('−', "-");
        let bare = text
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        let (a, b) = (bare.unwrap_or(&text).split_once(',')).ok_or(BadLeap::Malformed)?;
        let integer = |text: &str| text.trim().parse().map_err(|_| BadLeap::Malformed);
        Leap::new(integer(a)?, integer(b)?)
    }
}

/// A game with further moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    game: Game,
    leaps: Vec<Leap>,
}

impl Rules {
    /// The queen's game, whose table is A274528.
    pub const QUEENS: Rules = Rules {
        game: Game::Queens,
        leaps: Vec::new(),
    };

    /// The moves of `game`, and these leaps.
    pub fn new(game: Game, mut leaps: Vec<Leap>) -> Self {
        leaps.sort_unstable();
        leaps.dedup();
        Rules { game, leaps }
    }

    /// The game without the leaps.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The different leaps, in order.
    pub fn leaps(&self) -> &[Leap] {
        &self.leaps
    }

    /// The most rows that a move rises for each column that it goes left.
    pub(super) fn slope(&self) -> usize {
        let rising = self.leaps.iter().filter(|leap| leap.down < 0);
        let slopes = rising.map(|leap| leap.down.unsigned_abs().div_ceil(leap.left));
        slopes.fold(usize::from(self.game == Game::Queens), usize::max)
    }
}
