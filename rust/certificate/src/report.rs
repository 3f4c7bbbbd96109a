//! What a successful check has found.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Family;
use crate::sums::Hashes;

/// The families of a folder that passed the check.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// The families that were checked.
    pub checked: Vec<Summary>,
    /// The families that were asked for, but that the folder does not list.
    pub absent: Vec<&'static str>,
    /// Remarks on the folder that do not bear on the verdict.
    pub notes: Vec<String>,
}

/// One valid family.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// Which family this is.
    pub family: &'static str,
    /// Its sizes, by name.
    #[serde(serialize_with = "as_map")]
    pub counts: Vec<(&'static str, usize)>,
    /// The exact numbers that follow from it.
    pub constants: Vec<Constant>,
    /// Remarks that do not bear on the verdict, such as repeated entries.
    pub notes: Vec<String>,
    /// The SHA-256 hash of each of its files, by name.
    pub files: Hashes,
    /// Whether only the hashes were compared, since Lean alone checks this family.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hashes_only: bool,
}

/// A number that a certificate determines.
#[derive(Clone, Debug, Serialize)]
pub struct Constant {
    /// What it is.
    pub name: &'static str,
    /// Its value in terms of `sqrt(5)`.
    pub exact: String,
    /// Its value as a float.
    pub approximate: f64,
}

impl Summary {
    /// A family with these sizes.
    pub fn new(family: &dyn Family, counts: Vec<(&'static str, usize)>) -> Self {
        Summary {
            family: family.name(),
            counts,
            constants: Vec::new(),
            notes: Vec::new(),
            files: Hashes::new(),
            hashes_only: false,
        }
    }

    /// Notes that there are `count` entries of a harmless kind, if there are any.
    pub fn note(&mut self, kind: &str, count: usize) {
        if count > 0 {
            self.notes.push(format!("{kind}: {count}"));
        }
    }

    /// The size with this name.
    pub fn count(&self, name: &str) -> Option<usize> {
        self.counts
            .iter()
            .find(|(key, _)| *key == name)
            .map(|&(_, count)| count)
    }
}

/// One line, such as `pawns: seams 462, windows 5548`.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = |(name, count): &(&str, usize)| format!("{} {count}", name.replace('_', " "));
        let sizes: Vec<_> = self.counts.iter().map(size).collect();
        write!(f, "{}: {}", self.family, sizes.join(", "))
    }
}

fn as_map<S: Serializer>(
    pairs: &[(&'static str, usize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}
