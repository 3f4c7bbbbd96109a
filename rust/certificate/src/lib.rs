//! Folders of certificates: their files, hashes and JSON. `docs/certificates.md` gives the rules.
//!
//! It knows no subject. Each subject implements [`Family`], and `golden-queens-families` lists them.
//!
//! ```
//! use golden_queens_certificate::{Error, Family, Files, Summary, check, emit};
//!
//! struct Answer;
//!
//! impl Family for Answer {
//!     fn name(&self) -> &'static str {
//!         "answer"
//!     }
//!     fn file_names(&self) -> Vec<String> {
//!         vec!["answer.txt".into()]
//!     }
//!     fn emit(&self) -> Result<Files, Error> {
//!         Ok([("answer.txt".into(), "42".into())].into())
//!     }
//!     fn check(&self, files: &Files) -> Result<Summary, Error> {
//!         match &files["answer.txt"][..] {
//!             b"42" => Ok(Summary::new(self, vec![("digits", 2)])),
//!             _ => Err(Error::rejected("answer.txt", "that is not the answer")),
//!         }
//!     }
//! }
//!
//! let mut files = emit(&[&Answer])?;
//! assert_eq!(check(&files, &[&Answer], None)?.checked[0].count("digits"), Some(2));
//!
//! files.insert("answer.txt".into(), "41".into());
//! assert!(check(&files, &[&Answer], None).unwrap_err().cause().starts_with("stale hash"));
//! # Ok::<(), Error>(())
//! ```
//!
//! The crate is internal: only what `golden_queens` re-exports is stable.

mod certify;
mod check;
mod draft;
mod error;
mod family;
pub mod json;
pub mod program;
mod report;
mod source;
pub mod sums;

pub use certify::{certify, emit};
pub use check::check;
pub use draft::{Draft, wait_for_turn, write};
pub use error::{Error, ErrorKind, Problem, excerpt, span};
pub use family::Family;
pub use report::{Constant, Report, Summary};
pub use source::{Files, MAX_FILE_BYTES, Source, read_file};
