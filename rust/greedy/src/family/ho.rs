//! Ho's `history.json`: the history graph alone, as `{"memory":12,"vertices":[[word,mask],…]}`.
//!
//! A word is the number that its symbols spell in base 4, and bit `s` of a mask is the edge `s`.

use golden_queens_certificate::json::{self, Int, array, each};
use golden_queens_certificate::sums::sha256;
use golden_queens_certificate::{Error, Problem, Report};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::history::{Length, summarize};
use crate::history::{self, HistoryGraph};
use crate::{Symbol, Word};

#[derive(Deserialize)]
struct HoFile {
    memory: Length,
    vertices: Vec<Vec<Int<0, { 1 << 36 }>>>,
}

/// What tells one of our certificates from Ho's file.
#[derive(Deserialize)]
struct Ours {
    format: Option<Box<RawValue>>,
}

/// The graph as Ho's programs write it.
pub fn write(graph: &HistoryGraph) -> String {
    let mask = |word| graph.edges(word).map(|symbol| 1 << symbol.digit()).sum();
    let vertex = |word: Word| array([word.number(), mask(word)]);
    let (memory, vertices) = (graph.history_length(), array(graph.vertices().map(vertex)));
    format!("{{\"memory\":{memory},\"vertices\":{vertices}}}\n")
}

/// Checks that the graph in this file carries the proof: that some set of states is closed with it.
pub fn check(name: &str, bytes: &[u8]) -> Result<Report, Error> {
    if json::parse::<Ours>(name, bytes)?.format.is_some() {
        let cause = "this is not Ho's history.json; to check a certificate, name its folder";
        return Err(Error::unreadable(name, cause));
    }
    let (graph, listed) = read(json::parse(name, bytes)?).map_err(|p| p.in_file(name))?;
    let reachable = history::explore(&graph).map_err(|fault| {
        Error::rejected(name, format!("the graph does not carry the proof: {fault}"))
    })?;
    let mut summary = summarize(&graph, listed, reachable.states.len(), &reachable);
    summary.files.insert(name.into(), sha256(bytes));
    Ok(Report {
        checked: vec![summary],
        ..Report::default()
    })
}

/// The graph, and the number of entries that list it.
fn read(file: HoFile) -> Result<(HistoryGraph, usize), Problem> {
    let length = file.memory.get();
    let mut graph = HistoryGraph::new(length);
    let entries = each(file.vertices, "vertex", |entry| {
        let [word, mask] = entry[..] else {
            return Err(Problem::unreadable("expected a word and a mask"));
        };
        let number = word
            .below(1 << (2 * length))
            .map_err(|p| p.within("word"))?;
        let mask: u8 = mask.below(16).map_err(|p| p.within("mask"))?;
        let word = Word::from_number(number, length).expect("the number is in range");
        let has = |symbol: &Symbol| mask >> symbol.digit() & 1 == 1;
        graph.insert(word, Symbol::ALL.into_iter().filter(has));
        Ok(())
    })?;
    Ok((graph, entries.len()))
}
