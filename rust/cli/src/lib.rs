//! The greedy queens sequence, OEIS A275895: any row at once, ranges at the speed of memory, and
//! the game that it solves.
//!
//! Column by column, a queen goes on the lowest square that no earlier queen attacks. `q(n)` is her
//! row in column `n`; both count from 0. Every answer comes from a finite automaton that Lean has
//! proved to compute `q` for all `n`. The code that walks it is tested, not proved.
//!
//! ```
//! use golden_queens::{Rows, row};
//!
//! let first: Vec<u64> = Rows::starting_at(0).take(8).collect();
//! assert_eq!(first, [0, 2, 4, 1, 3, 8, 10, 12]);
//! assert_eq!(row(10u64.pow(18)), 1_618_033_988_749_894_848);
//! ```
//!
//! | to get | use |
//! |---|---|
//! | one row or column | [`row`], [`column`](fn@column); at any size, [`big`] |
//! | consecutive rows in memory | [`Rows`] |
//! | a range as text or bytes, at any size | [`Listing`] |
//! | the checksum of a prefix | [`checksum`] |
//! | a winning move | [`Game`] |
//! | the OEIS entries, and exact answers about them | [`oeis`] |
//!
//! What this crate exports is its stable interface. The crates behind it are internal. With
//! `default-features = false` it is the library alone, without what the `queens` command needs.

#[doc(no_inline)]
pub use num_bigint::BigUint;

pub use golden_queens_rows::{
    Format, Game, Listing, RowTooLarge, Rows, Square, big, checksum, column, row,
};

/// The OEIS entries of the greedy queens, and exact answers about all their terms.
///
/// ```
/// use golden_queens::oeis::{Entry, ask};
///
/// assert!(Entry::A275888.terms().take(4).eq([1, 1, 3, 1]));
/// assert!(Entry::A065185.terms().take(5).eq([0, 1, 2, -2, -1]));
/// assert_eq!(ask(Entry::A275888, &[3, 3]), Ok(None));
/// ```
pub mod oeis {
    pub use golden_queens_oeis::{
        Distance, Distances, Entry, Occurrence, QuestionError, UnknownEntry, ask, distances,
    };
}
