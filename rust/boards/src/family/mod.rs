//! The families of certificates about finite boards.

mod boards;
mod demand;
mod pawns;

pub use boards::{NamedBoards, SmallBoards};
pub use pawns::PawnFlows;
