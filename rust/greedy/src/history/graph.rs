//! The graph of the words of symbols that may occur.

use std::collections::{BTreeMap, BTreeSet};

use super::{FIRST_COLUMN, LENGTHS};
use crate::{Prefix, Symbol, Word};

/// A graph on words of one length. The edge `s` leads from `W` to `W` with `s` shifted in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryGraph {
    length: usize,
    /// Bit `s` of a vertex's mask is its edge `s`.
    masks: BTreeMap<Word, u8>,
}

impl HistoryGraph {
    /// A graph with no vertex. Panics unless `length` is one of [`LENGTHS`].
    pub fn new(length: usize) -> Self {
        assert!(LENGTHS.contains(&length), "no history has length {length}");
        HistoryGraph {
            length,
            masks: BTreeMap::new(),
        }
    }

    /// The windows and steps of `σ(1..29)`, which every closed graph holds.
    pub(super) fn initial(length: usize) -> Self {
        let mut graph = HistoryGraph::new(length);
        let prefix = Prefix::new(FIRST_COLUMN);
        for next in length + 1..FIRST_COLUMN {
            graph.connect(
                prefix.word(next - length..next),
                prefix.columns()[next].symbol,
            );
        }
        graph
    }

    /// The number of symbols in each vertex.
    pub fn history_length(&self) -> usize {
        self.length
    }

    /// Makes `word` a vertex, and adds these edges to those it has.
    pub fn insert(&mut self, word: Word, edges: impl IntoIterator<Item = Symbol>) {
        let mask = self.masks.entry(word).or_default();
        for symbol in edges {
            *mask |= 1 << symbol.digit();
        }
    }

    /// Adds an edge together with both its ends.
    pub(super) fn connect(&mut self, word: Word, symbol: Symbol) {
        self.insert(word, [symbol]);
        self.insert(word.shifted(symbol), []);
    }

    /// Whether `word` is a vertex.
    pub fn contains(&self, word: Word) -> bool {
        self.masks.contains_key(&word)
    }

    /// Whether the edge `symbol` leaves `word`.
    pub fn has_edge(&self, word: Word, symbol: Symbol) -> bool {
        self.edges(word).any(|edge| edge == symbol)
    }

    /// The vertices in increasing order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = Word> {
        self.masks.keys().copied()
    }

    /// The labels of the edges that leave `word`. A word that is no vertex has none.
    pub fn edges(&self, word: Word) -> impl Iterator<Item = Symbol> + use<> {
        let mask = self.masks.get(&word).copied().unwrap_or(0);
        Symbol::ALL
            .into_iter()
            .filter(move |symbol| mask >> symbol.digit() & 1 == 1)
    }

    /// Every edge, as its source and its label.
    pub fn all_edges(&self) -> impl Iterator<Item = (Word, Symbol)> {
        self.vertices()
            .flat_map(|word| self.edges(word).map(move |symbol| (word, symbol)))
    }

    /// The number of vertices that no walk from the first window of the real board meets.
    pub fn unreachable_vertices(&self) -> usize {
        let mut pending = vec![Prefix::new(FIRST_COLUMN).word(1..self.length + 1)];
        let mut seen = BTreeSet::new();
        while let Some(word) = pending.pop() {
            if self.contains(word) && seen.insert(word) {
                pending.extend(self.edges(word).map(|symbol| word.shifted(symbol)));
            }
        }
        self.masks.len() - seen.len()
    }
}
