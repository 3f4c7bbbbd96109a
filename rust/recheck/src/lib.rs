//! The second checker of the Golden Queens certificates, behind the command `queens-recheck`.
//!
//! It shares no code with `queens check`, and works another way. Where the first checker shifts sets
//! of offsets, this one stands pieces on the squares of a board and asks which squares they attack.
//! It finds a column's state from its Zeckendorf digits, and rebuilds each interval from its
//! predecessors in `ℚ(√5)`. The two must give the same verdict on every folder.
//!
//! The library is internal: it exists so that tests can call the checker without starting a process.

mod automaton;
mod board;
mod boards;
mod fault;
mod folder;
mod history;
mod json;
mod opening;
mod record;
mod report;
mod step;
mod surd;

use std::path::Path;

pub use fault::Fault;
use folder::Folder;
pub use report::{Family, Findings, Report, Verdict};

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
        return Err(Fault::untrue(format!("lists no file of {wanted}")).in_file(folder::SUMS));
    }
    let known: Vec<_> = Family::ALL.into_iter().flat_map(files_of).collect();
    let unchecked = folder
        .listed()
        .filter(|name| !known.iter().any(|file| file == name))
        .map(String::from)
        .collect();
    Ok(Report {
        verdicts,
        unchecked,
    })
}

fn files_of(family: Family) -> Vec<String> {
    match family {
        Family::History => history::FILES.map(String::from).into(),
        Family::Automaton => automaton::FILES.map(String::from).into(),
        Family::Boards => boards::files(),
    }
}

fn judge(folder: &Folder, family: Family) -> Verdict {
    let (listed, unlisted): (Vec<_>, Vec<_>) = files_of(family)
        .into_iter()
        .partition(|name| folder.lists(name));
    let outcome = match (listed.first(), unlisted.first()) {
        (None, _) => return Verdict::Absent,
        (Some(listed), Some(unlisted)) => {
            Err(Fault::untrue(format!("lists {listed} but not {unlisted}")).in_file(folder::SUMS))
        }
        (Some(_), None) => match family {
            Family::History => history::check(folder),
            Family::Automaton => automaton::check(folder),
            Family::Boards => boards::check(folder),
        },
    };
    outcome.map_or_else(Verdict::Rejected, Verdict::Accepted)
}
