//! The two files of the history family.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::{GRAPH, STATES};
use crate::fault::{Fault, ensure};
use crate::folder::Folder;
use crate::json::{self, Json};
use crate::record::Record;
use crate::step::Symbol;

/// Which symbols may follow which words.
pub struct HistoryGraph {
    /// The length of every word.
    pub history_length: usize,
    /// The words as listed, repeats included.
    pub listed: Vec<Vec<Symbol>>,
    /// For each word, whether each symbol labels an edge from it.
    pub vertices: HashMap<Vec<Symbol>, [bool; 4]>,
}

/// A record, with the symbols around `m` and before `n`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub record: Record,
    /// The symbols before `m`.
    pub h_in: Vec<Symbol>,
    /// The symbols from `m` on, as far as they are known.
    pub queue: Vec<Symbol>,
    /// The symbols before `n`.
    pub h_out: Vec<Symbol>,
}

impl HistoryGraph {
    /// The symbols that may follow `path`, judged by its end. A word that is no vertex has none.
    pub fn edges_after(&self, path: &[Symbol]) -> impl Iterator<Item = Symbol> + use<> {
        let word = &path[path.len() - self.history_length..];
        let edges = self.vertices.get(word).copied().unwrap_or_default();
        (0..4).filter(move |&symbol| edges[usize::from(symbol)])
    }

    pub fn has_edge(&self, word: &[Symbol], symbol: Symbol) -> bool {
        self.edges_after(word).any(|edge| edge == symbol)
    }
}

pub fn graph(folder: &Folder) -> Result<HistoryGraph, Fault> {
    folder.read(GRAPH, "queens-history-graph", |document| {
        let history_length = document.integer("history_length", 4..=18)? as usize;
        let mut vertices = HashMap::<_, [bool; 4]>::new();
        let listed = document.entries("vertices", "vertex", |entry| {
            let entry = json::object(entry)?;
            let name = entry.field("word", |w| word(w, history_length..=history_length))?;
            let symbols: Vec<_> = entry.field("edges", |edges| json::integers(edges, 0..=3))?;
            let edges = vertices.entry(name.clone()).or_default();
            for symbol in symbols {
                edges[symbol as usize] = true;
            }
            Ok(name)
        })?;
        Ok(HistoryGraph {
            history_length,
            listed,
            vertices,
        })
    })
}

pub fn states(folder: &Folder, history_length: usize) -> Result<Vec<State>, Fault> {
    folder.read(STATES, "queens-states", |document| {
        folder.compare_link(document, "graph_sha256", GRAPH)?;
        let history = |value| word(value, history_length..=history_length);
        document.entries("states", "state", |entry| {
            let entry = json::object(entry)?;
            Ok(State {
                record: Record::read(&entry)?,
                h_in: entry.field("h_in", history)?,
                queue: entry.field("queue", |queue| word(queue, 1..=32))?,
                h_out: entry.field("h_out", history)?,
            })
        })
    })
}

fn word(value: Json, lengths: RangeInclusive<usize>) -> Result<Vec<Symbol>, Fault> {
    let text = json::text(value)?;
    for letter in text.chars() {
        ensure!(
            ('0'..='3').contains(&letter),
            "{letter:?} is outside the range 0 to 3"
        );
    }
    json::count_in(text.len(), "symbols", lengths)?;
    Ok(text.bytes().map(|digit| digit - b'0').collect())
}

/// A word as the files write it.
pub fn spell(word: &[Symbol]) -> String {
    word.iter().map(|&s| char::from(b'0' + s)).collect()
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [h_in, queue, h_out] = [&self.h_in, &self.queue, &self.h_out].map(|word| spell(word));
        write!(f, "{} h_in={h_in} queue={queue} h_out={h_out}", self.record)
    }
}
