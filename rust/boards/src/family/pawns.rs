//! The `pawns` family: the table of flows behind the lower bound of `fewest_pawns`.

use golden_queens_certificate::json::{Format, Int, List, Object, array, each};
use golden_queens_certificate::{Error, Family, Files, Problem, Summary, excerpt};
use serde::Deserialize;

use crate::fewest::flows::{self, Flow, Table};
use crate::fewest::windows;

const FLOWS: Format = Format::new("pawn-flows.json", "queens-pawn-flows");

type Points<const COUNT: usize> = List<Int<-100, 100>, COUNT, COUNT>;

#[derive(Deserialize)]
struct FlowsFile {
    flows: Vec<Object<Entry>>,
}

#[derive(Deserialize)]
struct Entry {
    seam: String,
    bases: Points<2>,
    tolls: Points<4>,
}

/// The table of flows, which proves that two even sides need their pawns. It is not searched for,
/// but unfolded from `fewest/flows.in`.
pub struct PawnFlows;

impl Family for PawnFlows {
    fn name(&self) -> &'static str {
        "pawns"
    }

    fn file_names(&self) -> Vec<String> {
        vec![FLOWS.file.to_owned()]
    }

    fn emit(&self) -> Result<Files, Error> {
        let entries = flows::table().into_iter().map(|(seam, flow)| {
            let (bases, tolls) = (array(flow.bases), array(flow.tolls));
            format!(r#"{{"seam":"{seam}","bases":{bases},"tolls":{tolls}}}"#)
        });
        Ok([(FLOWS.file.to_owned(), FLOWS.write("", "flows", entries))].into())
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let table = FLOWS.read(files, read)?;
        let windows = windows::check(&table).map_err(|cause| Error::rejected(FLOWS.file, cause))?;
        let counts = vec![("seams", table.len()), ("windows", windows)];
        Ok(Summary::new(self, counts))
    }
}

fn read(file: FlowsFile) -> Result<Table, Problem> {
    let mut table = Table::new();
    each(file.flows, "flow", |Object(entry)| {
        let fault = |cause| Problem::rejected(format!("seam {:?} {cause}", excerpt(&entry.seam)));
        let flow = Flow {
            bases: numbers(&entry.bases),
            tolls: numbers(&entry.tolls),
        };
        let earlier = table.insert(entry.seam.parse().map_err(fault)?, flow);
        earlier.map_or(Ok(()), |_| Err(fault("is given twice")))
    })?;
    Ok(table)
}

fn numbers<const COUNT: usize>(points: &Points<COUNT>) -> [i32; COUNT] {
    std::array::from_fn(|place| points.0[place].get())
}
