//! Rows of the greedy queens sequence, read off the automaton that Lean certifies.
//!
//! Write a column `n` as a sum of non-adjacent Fibonacci numbers. Its digits, highest first, lead
//! the automaton to a [`State`] with outputs `u` and `c`, and `q(n) = G(n) + c + u·n`, where
//! `G(n) = ⌊(n+1)/φ⌋`. Dropping a column's last digit gives its parent, so the columns form a tree,
//! and those below one node are consecutive. One row is a walk down that tree; a range is a walk
//! along it, a block of columns at a time.
//!
//! This crate is internal. Use it through `golden_queens`.

pub mod big;
mod block;
mod checksum;
mod cursor;
mod decimal;
mod fibonacci;
mod game;
mod listing;
mod lookup;
mod rows;
#[allow(unsafe_code)]
mod simd;
mod square;
mod table;
pub mod walnut;
pub mod zeckendorf;

pub use checksum::checksum;
pub use cursor::queens;
pub use game::Game;
pub use listing::{Format, Listing, RowTooLarge};
pub use lookup::{column, row};
pub use num_bigint::BigUint;
pub use rows::Rows;
pub use simd::{Instructions, Simd};
pub use square::Square;
pub use table::State;
