//! The judge. It looks at two exports, the claim's and the proof's, and at nothing else.
//!
//! Each rule gives a sentence that says what it found, or an error with the faults.

mod axioms;
mod digest;
mod fragment;
mod statements;
mod table;
mod terms;

pub use axioms::{AXIOMS, axioms, axioms_of};
pub use digest::Digests;
pub use fragment::{fragment, order};
pub use statements::{built_in, statements};
pub use table::{TABLE, TABLE_FILE, table};
pub use terms::{Constant, Kind, Terms};
