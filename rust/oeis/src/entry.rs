//! The table of the OEIS entries.

use std::fmt;
use std::str::FromStr;

use crate::runs::Reading::{Gaps, Runs, RunsOfLowerRuns};
use crate::terms::Source::{self, *};
use crate::terms::squares_before;

/// Declares [`Entry`] from each entry's name, first index, description and source.
macro_rules! entries {
    ($($name:ident, $first_index:literal, $description:literal, $source:expr;)*) => {
        /// An OEIS entry about the greedy queens or their game.
        ///
        /// Column 0 counts as upper.
        ///
        /// ```
        /// use golden_queens_oeis::Entry;
        ///
        /// let entry: Entry = "A065188".parse()?;
        /// assert_eq!(entry.first_index(), 1);
        /// assert!(entry.terms().take(6).eq([1, 3, 5, 2, 4, 9]));
        /// # Ok::<(), golden_queens_oeis::UnknownEntry>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Entry {
            $(#[doc = $description] $name,)*
        }

        impl Entry {
            /// Every entry.
            pub const ALL: &[Entry] = &[$(Entry::$name),*];

            /// The index of the first term, which the OEIS calls the offset.
            pub fn first_index(self) -> u64 {
                [$($first_index),*][self as usize]
            }

            /// What the terms are, in a few words.
            pub fn description(self) -> &'static str {
                [$($description),*][self as usize]
            }

            pub(crate) fn source(self) -> Source {
                [$($source),*][self as usize]
            }
        }
    };
}

entries! {
    A275895, 0, "the rows q(n)", RowOfColumn;
    A065188, 1, "the rows, counted from 1", RowOfColumn;
    A275896, 0, "the inverse of A275895", ColumnOfRow;
    A065189, 1, "the inverse of A065188", ColumnOfRow;
    A275884, 1, "the upper columns, counted from 1", Columns { upper: true };
    A199134, 1, "the lower columns, counted from 1", Columns { upper: false };
    A275885, 1, "the lengths of the runs of lower columns", Read(Runs { upper: false });
    A275886, 1, "the lengths of the runs of upper columns", Read(Runs { upper: true });
    A275887, 1, "the lengths of the runs of equal terms in A275885", Read(RunsOfLowerRuns);
    A275888, 1, "the gaps between upper columns", Read(Gaps { upper: true });
    A275889, 1, "the gaps between lower columns", Read(Gaps { upper: false });
    A275894, 0, "the upper columns, counted from 0", Columns { upper: true };
    A275893, 0, "the lower columns, counted from 0", Columns { upper: false };
    A275890, 1, "how many columns so far are upper", Sum(|x, y| (y >= x).into());
    A275891, 1, "how many columns so far are lower", Sum(|x, y| (y < x).into());
    A275892, 1, "A275890 less A275891", Sum(|x, y| if y >= x { 1 } else { -1 });
    A065185, 1, "the diagonals q(n) - n", ByColumn(|x, y| y - x);
    A275901, 0, "the queens by antidiagonals: their columns x", ByAntidiagonal(|x, _| x);
    A275902, 0, "the queens by antidiagonals: their rows y", ByAntidiagonal(|_, y| y);
    A275899, 1, "the queens by antidiagonals: x + 1", ByAntidiagonal(|x, _| x + 1);
    A275900, 1, "the queens by antidiagonals: y + 1", ByAntidiagonal(|_, y| y + 1);
    A276783, 0, "the queens by antidiagonals: x + y", ByAntidiagonal(|x, y| x + y);
    A276324, 1, "the queens by antidiagonals: x + y + 1", ByAntidiagonal(|x, y| x + y + 1);
    A276325, 1, "the queens by antidiagonals: x - y", ByAntidiagonal(|x, y| x - y);
    A275897, 1, "the queens' places among the squares, from 0", ByAntidiagonal(squares_before);
    A275898, 1, "the same places, from 1", ByAntidiagonal(|x, y| squares_before(x, y) + 1);
    A274528, 0, "the Sprague-Grundy table, by antidiagonals", Table;
    A269526, 1, "the same table, with values from 1", Table;
    A274615, 0, "column 2 of A274528", TableColumn(2);
}

/// The number in `A065188`, with or without the letter and the leading zeros.
fn number(name: &str) -> Option<u32> {
    name.trim().trim_start_matches(['A', 'a']).parse().ok()
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The error for a name that is none of [`Entry::ALL`].
///
/// ```
/// assert!("A000045".parse::<golden_queens_oeis::Entry>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the entries are {}", Entry::ALL.iter().map(Entry::to_string).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownEntry;

impl FromStr for Entry {
    type Err = UnknownEntry;

    /// Reads `A065188`, with or without the letter and the leading zeros.
    fn from_str(name: &str) -> Result<Self, UnknownEntry> {
        let found = Entry::ALL
            .iter()
            .find(|entry| number(&entry.to_string()) == number(name));
        found.copied().ok_or(UnknownEntry)
    }
}
