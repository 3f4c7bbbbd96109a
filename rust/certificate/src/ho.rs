//! Ho's `history.json`: the history graph alone, as `{"memory":12,"vertices":[[word,mask],…]}`.
//!
//! A word is the number that its symbols spell in base 4, and bit `s` of a mask is the edge `s`.

use std::path::Path;

use golden_queens_greedy::history::{self, HistoryGraph, LENGTHS};
use golden_queens_greedy::{Symbol, Word};

use crate::error::Problem;
use crate::history::summarize;
use crate::json::{self, Object, array};
use crate::source::read_file;
use crate::{Error, Report, sha256};

/// The graph as Ho's programs write it.
pub fn write(graph: &HistoryGraph) -> String {
    let mask = |word| graph.edges(word).map(|symbol| 1 << symbol.digit()).sum();
    let vertices = array(
        graph
            .vertices()
            .map(|word| array([word.number(), mask(word)])),
    );
    format!(
        "{{\"memory\":{},\"vertices\":{vertices}}}\n",
        graph.history_length()
    )
}

/// Checks that the graph in this file carries the proof: that some set of states is closed with it.
pub fn check(path: &Path) -> Result<Report, Error> {
    let name = path.display().to_string();
    let bytes = read_file(path).map_err(|cause| Error::unreadable(&name, cause))?;
    let (graph, listed) = json::parse(&name, &bytes, read)?;
    let reachable = history::explore(&graph).map_err(|fault| {
        Error::rejected(
            &name,
            format!("the graph does not carry the proof: {fault}"),
        )
    })?;
    let mut summary = summarize(&graph, listed, reachable.states.len(), &reachable);
    summary.files.insert(name, sha256(&bytes));
    Ok(Report {
        checked: vec![summary],
        ..Report::default()
    })
}

/// The graph, and the number of entries that list it.
fn read(object: &Object) -> Result<(HistoryGraph, usize), Problem> {
    if object.field("format", Ok).is_ok() {
        return Err(Problem::unreadable(
            "this is not Ho's history.json; to check a certificate, name its folder",
        ));
    }
    let length = object.integer("memory", LENGTHS)?;
    let mut graph = HistoryGraph::new(length);
    let entries = object.entries("vertices", "vertex", |entry| {
        let [word, mask] = entry.items()?.take(3).collect::<Vec<_>>()[..] else {
            return Err(Problem::unreadable("expected a word and a mask"));
        };
        let number = word
            .integer(0..=4_u64.pow(length as u32) - 1)
            .map_err(|problem| problem.within("word"))?;
        let mask: u8 = mask
            .integer(0..=15)
            .map_err(|problem| problem.within("mask"))?;
        let edges = Symbol::ALL
            .into_iter()
            .filter(|symbol| mask >> symbol.digit() & 1 == 1);
        graph.insert(
            Word::from_number(number, length).expect("the number is in range"),
            edges,
        );
        Ok(())
    })?;
    Ok((graph, entries.len()))
}
