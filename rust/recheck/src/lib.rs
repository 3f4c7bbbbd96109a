//! The second checker of the Golden Queens certificates, behind the command `queens-recheck`.
//!
//! It shares no code with `queens check`, and works another way. Where the first checker shifts sets
//! of offsets, this one stands pieces on the squares of a board and asks which squares they attack.
//! It finds a column's state from its Zeckendorf digits, and rebuilds each interval from its
//! predecessors in `ℚ(√5)`. The two must give the same verdict on every folder.
//!
//! The library is internal: it exists so that tests can call the checker without starting a process.

mod board;
mod family;
mod fault;
mod folder;
mod json;
mod opening;
mod record;
mod report;
mod step;
mod surd;

use std::collections::BTreeSet;
use std::path::Path;

pub use family::Family;
pub use fault::Fault;
use folder::Folder;
pub use report::{Findings, Report, Verdict};

/// Checks the families that `SHA256SUMS` lists in `directory`, or `only` one of them.
///
/// A fault in a certificate is part of the report. The error is for a folder with nothing to check.
///
/// ```
/// use golden_queens_recheck::recheck;
///
/// let fault = recheck("no-such-folder".as_ref(), None).unwrap_err();
/// assert_eq!(fault.exit_status(), 2);
/// ```
pub fn recheck(directory: &Path, only: Option<Family>) -> Result<Report, Fault> {
    let folder = Folder::open(directory)?;
    let asked = only.map_or(Family::ALL.to_vec(), |family| vec![family]);
    let verdicts: Vec<_> = asked
        .into_iter()
        .map(|family| (family, judge(&folder, family)))
        .collect();
    if verdicts.iter().all(|(_, v)| matches!(v, Verdict::Absent)) {
        let wanted = only.map_or("any family".into(), |family| format!("the {family} family"));
        return Err(Fault::untrue(format!("lists no file of {wanted}")).at(folder::SUMS));
    }
    let mut unchecked: BTreeSet<_> = folder.listed().map(String::from).collect();
    for name in Family::ALL.iter().flat_map(|f| (f.files)(&folder)) {
        unchecked.remove(&name);
    }
    let unchecked = unchecked.into_iter().collect();
    Ok(Report {
        verdicts,
        unchecked,
    })
}

fn judge(folder: &Folder, family: Family) -> Verdict {
    let (listed, unlisted): (Vec<_>, Vec<_>) = (family.files)(folder)
        .into_iter()
        .partition(|name| folder.lists(name));
    let outcome = match (listed.first(), unlisted.first()) {
        (None, _) => return Verdict::Absent,
        (Some(listed), Some(unlisted)) => {
            Err(Fault::untrue(format!("lists {listed} but not {unlisted}")).at(folder::SUMS))
        }
        (Some(_), None) => (family.check)(folder),
    };
    outcome.map_or_else(Verdict::Rejected, Verdict::Accepted)
}
