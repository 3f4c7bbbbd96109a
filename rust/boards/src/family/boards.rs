//! The boards that the theorems in `Queens.Boards` start from, in their two formats: one file for
//! each of the `boards`, and one for all the `small-boards`. A [`Demand`] finds and checks either.

use std::collections::BTreeMap;

use golden_queens_certificate::json::{Format, Object, array, each};
use golden_queens_certificate::{Error, Family, Files, Problem, Summary, excerpt};
use serde::Deserialize;

use super::demand::Demand;

/// The board that meets the demand, as one JSON string a row.
fn quoted_rows(demand: &Demand, file: &str) -> Result<Vec<String>, Error> {
    let board = demand
        .find()
        .map_err(|cause| Error::rejected(file, cause))?;
    Ok(board.grid().map(|row| format!("\"{row}\"")).collect())
}

/// The `boards` family.
pub struct NamedBoards;

#[derive(Deserialize)]
struct BoardFile {
    rows: Vec<String>,
}

fn file_name(demand: &Demand) -> String {
    format!("boards/{}.json", demand.name)
}

fn format(file: &str) -> Format<'_> {
    Format::new(file, "queens-board")
}

impl Family for NamedBoards {
    fn name(&self) -> &'static str {
        "boards"
    }

    fn file_names(&self) -> Vec<String> {
        Demand::named().iter().map(file_name).collect()
    }

    fn emit(&self) -> Result<Files, Error> {
        let emit = |demand: &Demand| {
            let file = file_name(demand);
            let bytes = format(&file).write("", "rows", quoted_rows(demand, &file)?);
            Ok((file, bytes))
        };
        Demand::named().iter().map(emit).collect()
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let demands = Demand::named();
        for demand in &demands {
            format(&file_name(demand)).read(files, |file: BoardFile| demand.check(file.rows))?;
        }
        let counts = vec![
            ("boards", demands.len()),
            ("pieces", demands.iter().map(|d| d.pieces).sum()),
            ("pawns", demands.iter().map(|d| d.puzzle.pawns).sum()),
        ];
        Ok(Summary::new(self, counts))
    }
}

/// The `small-boards` family.
pub struct SmallBoards;

const SMALL: Format = Format::new("small-boards.json", "queens-small-boards");

#[derive(Deserialize)]
struct SmallFile {
    boards: Vec<Object<Entry>>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    rows: Vec<String>,
}

impl Family for SmallBoards {
    fn name(&self) -> &'static str {
        "small-boards"
    }

    fn file_names(&self) -> Vec<String> {
        vec![SMALL.file.into()]
    }

    fn emit(&self) -> Result<Files, Error> {
        let mut entries = Vec::new();
        for demand in Demand::small() {
            let rows = array(quoted_rows(&demand, SMALL.file)?);
            entries.push(format!(r#"{{"name":"{}","rows":{rows}}}"#, demand.name));
        }
        Ok([(SMALL.file.into(), SMALL.write("", "boards", entries))].into())
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let demands = Demand::small();
        let mut unmet: BTreeMap<_, _> = demands.iter().map(|d| (&d.name[..], d)).collect();
        SMALL.read(files, |file: SmallFile| {
            each(file.boards, "board", |Object(Entry { name, rows })| {
                let Some(demand) = unmet.remove(&name[..]) else {
                    let cause = format!("the name {:?} is unknown or repeated", excerpt(&name));
                    return Err(Problem::rejected(cause));
                };
                demand.check(rows).map_err(|problem| problem.within(name))
            })?;
            match unmet.keys().next() {
                Some(name) => Err(Problem::rejected(format!("the board {name} is missing"))),
                None => Ok(()),
            }
        })?;
        Ok(Summary::new(self, vec![("boards", demands.len())]))
    }
}
