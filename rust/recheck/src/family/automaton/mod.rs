//! The automaton family: labels that obey the step, the rows they give, and the least intervals.

mod intervals;
mod labels;
mod read;
mod windows;

use serde_json::json;

use super::Family;
use crate::fault::Fault;
use crate::folder::Folder;
use crate::report::{Findings, notes};

const ROWS: &str = "automaton.json";
const LABELS: &str = "automaton-labels.json";
const WINDOWS: &str = "automaton-windows.json";
const INTERVALS: &str = "automaton-intervals.json";

pub const FAMILY: Family = Family {
    name: "automaton",
    files: |_| [ROWS, LABELS, WINDOWS, INTERVALS].map(String::from).into(),
    check,
};

fn check(folder: &Folder) -> Result<Findings, Fault> {
    let rows = read::rows(folder)?;
    let states = read::labels(folder, rows.len())?;
    let listed = read::windows(folder, states.len())?;
    let intervals = read::intervals(folder, rows.len())?;

    labels::check(&states, &rows).map_err(|fault| fault.at(LABELS))?;
    let census = windows::check(&states, &listed).map_err(|fault| fault.at(WINDOWS))?;
    if let Some(lost) = unreachable(rows.len(), 0, |state| &rows[state].next).first() {
        let fault = Fault::untrue("cannot be reached from state 0");
        return Err(at_state(*lost)(fault).at(ROWS));
    }
    intervals::check(&rows, &intervals).map_err(|fault| fault.at(INTERVALS))?;

    let [lower, upper] = intervals::ranges(&rows, &intervals);
    let lost_labels = unreachable(states.len(), 0, |state| &states[state].next).len();
    Ok(Findings {
        summary: format!(
            "{} labelled states obey the step in {} windows and give {} row states; \
             q(n) - nφ spans {upper:.6?} above the diagonal and q(n) - n/φ spans {lower:.6?} below",
            states.len(),
            census.distinct,
            rows.len(),
        ),
        facts: json!({
            "row_states": rows.len(),
            "labelled_states": states.len(),
            "windows": census.distinct,
            "upper_range": upper,
            "lower_range": lower,
        }),
        notes: notes([
            ("unreachable labelled states", lost_labels),
            ("repeated windows", listed.len() - census.distinct),
            ("windows that never occur", census.spare),
        ]),
    })
}

fn at_state(id: usize) -> impl Fn(Fault) -> Fault {
    move |fault| fault.at(format!("state {id}"))
}

/// Those of the nodes `0..count` that no path from `start` reaches.
fn unreachable<'a>(count: usize, start: usize, next: impl Fn(usize) -> &'a [usize]) -> Vec<usize> {
    let mut reached = vec![false; count];
    let mut frontier = vec![start];
    while let Some(node) = frontier.pop() {
        if !std::mem::replace(&mut reached[node], true) {
            frontier.extend(next(node));
        }
    }
    (0..count).filter(|&node| !reached[node]).collect()
}
