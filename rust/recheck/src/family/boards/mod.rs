//! Finite boards on which no two pieces attack each other, in two formats: the boards family has a
//! file for each, and the small-boards family one for all.

mod demand;
mod position;

use serde::Deserialize;
use serde_json::json;

use super::Family;
use crate::fault::{Fault, excerpt};
use crate::folder::Folder;
use crate::json::{self, Object};
use crate::report::Findings;

pub const NAMED: Family = Family {
    name: "boards",
    files: |_| demand::named().keys().map(|name| file_of(name)).collect(),
    check: check_named,
};

pub const SMALL: Family = Family {
    name: "small-boards",
    files: |_| vec![SMALL_FILE.into()],
    check: check_small,
};

const SMALL_FILE: &str = "small-boards.json";

fn file_of(name: &str) -> String {
    format!("boards/{name}.json")
}

#[derive(Deserialize)]
struct BoardFile {
    rows: Vec<String>,
}

#[derive(Deserialize)]
struct SmallFile {
    boards: Vec<Object<Entry>>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    rows: Vec<String>,
}

fn check_named(folder: &Folder) -> Result<Findings, Fault> {
    let demands = demand::named();
    for (name, demand) in &demands {
        let check = |file: BoardFile| demand.check(file.rows);
        folder.read(&file_of(name), "queens-board", check)?;
    }
    Ok(findings(demands.len()))
}

fn check_small(folder: &Folder) -> Result<Findings, Fault> {
    let mut unmet = demand::small();
    let boards = unmet.len();
    folder.read(SMALL_FILE, "queens-small-boards", |file: SmallFile| {
        json::each(file.boards, "board", |Object(Entry { name, rows })| {
            let demand = unmet.remove(&name).ok_or_else(|| {
                let name = excerpt(&name);
                Fault::untrue(format!("the name \"{name}\" is unknown or repeated"))
            })?;
            demand.check(rows).map_err(|fault| fault.at(name))
        })?;
        match unmet.keys().next() {
            Some(name) => Err(Fault::untrue(format!("the board {name} is missing"))),
            None => Ok(findings(boards)),
        }
    })
}

fn findings(boards: usize) -> Findings {
    Findings {
        summary: format!("{boards} boards are as their names demand, and no two pieces attack"),
        facts: json!({ "boards": boards }),
        notes: Vec::new(),
    }
}
