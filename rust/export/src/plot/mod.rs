//! Figures in SVG.

mod board;
mod canvas;
mod dots;
mod error;
mod far;
mod game;
mod lines;
mod window;

pub use error::error;
pub use game::{MOST_VALUES, game};
pub use window::Window;

/// The queens on a chessboard. With more than a thousand columns a square is a speck.
///
/// ```
/// use golden_queens_export::plot::{Window, board};
///
/// let svg = board(Window { from: 0, columns: 8, progress: &|_| {} });
/// assert!(svg.contains("<title>The first 8 greedy queens on a chessboard</title>"));
/// ```
pub fn board(window: Window) -> String {
    match window.from {
        0 => board::draw(window),
        _ => far::draw(window, true),
    }
}

/// The queens as points, beside the two lines that they follow.
pub fn lines(window: Window) -> String {
    match window.from {
        0 => lines::draw(window),
        _ => far::draw(window, false),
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

    fn name(self) -> &'static str {
        ["upper", "lower"][self as usize]
    }

    /// The height of its line at column `n`.
    fn line(self) -> &'static str {
        ["nφ", "n/φ"][self as usize]
    }
}
