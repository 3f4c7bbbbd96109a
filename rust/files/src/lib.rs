//! What the programs share in handling files. `queens-recheck` uses none of it, to stay independent.

mod draft;
pub mod sums;
mod text;

pub use draft::{Draft, wait_for_turn, write};
pub use text::{text, utf8};
