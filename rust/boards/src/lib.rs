//! Finite boards: queens, dragon kings and rooks that do not attack each other, with pawns that
//! only block. This crate does no I/O, and is internal to the `golden-queens` package.

mod board;
mod check;
pub mod count;
pub mod diameter;
mod error;
pub mod estimate;
pub mod family;
pub mod fewest;
mod progress;
mod read;
mod sat;
pub mod simkin;
pub mod solve;
mod svg;
mod symmetry;
mod walk;
mod write;

pub use board::{Board, Piece, Puzzle, Square, ceiling};
pub use check::Attack;
pub use error::Error;
pub use progress::{Deadline, Progress};
pub use read::{Boards, Found, ReadError};
pub use svg::Svg;
pub use symmetry::Symmetry;
