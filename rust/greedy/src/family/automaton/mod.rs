//! The `automaton` family: the row automaton, the labelled automaton, its windows, and the intervals.

mod read;
mod write;

use std::collections::HashSet;

use golden_queens_certificate::json::Format;
use golden_queens_certificate::{Constant, Error, Family, Files, Summary};

use crate::Golden;
use crate::automaton::{Certificate, Part, occurring_windows};

const ROWS: Format = Format::new("automaton.json", "queens-automaton");
const LABELS: Format = Format::new("automaton-labels.json", "queens-automaton-labels");
const WINDOWS: Format = Format::new("automaton-windows.json", "queens-automaton-windows");
const INTERVALS: Format = Format::new("automaton-intervals.json", "queens-automaton-intervals");
const ROWS_LINK: &str = "automaton_sha256";
const LABELS_LINK: &str = "labels_sha256";

/// The two automata with their windows and intervals, which give every row and the best constants.
pub struct Automata;

impl Family for Automata {
    fn name(&self) -> &'static str {
        "automaton"
    }

    fn file_names(&self) -> Vec<String> {
        [ROWS, LABELS, WINDOWS, INTERVALS]
            .map(|format| format.file.into())
            .into()
    }

    fn emit(&self) -> Result<Files, Error> {
        Ok(write::files(&Certificate::find()))
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let certificate = read::certificate(files)?;
        let bounds = certificate.check().map_err(|fault| {
            let format = match fault.part {
                Part::Rows => ROWS,
                Part::Labels => LABELS,
                Part::Windows => WINDOWS,
                Part::Intervals => INTERVALS,
            };
            Error::rejected(format.file, fault)
        })?;

        let (labelled, windows) = (&certificate.labelled, &certificate.windows);
        let distinct = windows.iter().collect::<HashSet<_>>().len();
        let counts = vec![
            ("states", certificate.rows.states.len()),
            ("labelled_states", labelled.states.len()),
            ("windows", distinct),
        ];
        let mut summary = Summary::new(self, counts);
        summary.constants = vec![
            constant("upper_infimum", &bounds.upper.low),
            constant("upper_supremum", &bounds.upper.high),
            constant("lower_infimum", &bounds.lower.low),
            constant("lower_supremum", &bounds.lower.high),
        ];
        let idle = labelled.first_entries().into_iter().filter(Option::is_none);
        summary.note("unreachable labelled states", idle.count());
        summary.note("repeated windows", windows.len() - distinct);
        let occurring = occurring_windows(labelled).len();
        summary.note("unreachable windows", distinct - occurring);
        Ok(summary)
    }
}

fn constant(name: &'static str, value: &Golden) -> Constant {
    Constant {
        name,
        exact: value.to_string(),
        approximate: value.to_f64(),
    }
}
