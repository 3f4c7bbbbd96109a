//! The infinite board as finitely many kinds of block.
//!
//! The descendants at depth `k` of a column are a *block* of consecutive columns, and the blocks of
//! `0, 1, 2, …` tile the board. Which of a block's columns are upper depends only on the state of the
//! column above it. A term that starts in a block may reach into its neighbours, so a *triple* is
//! three consecutive states. Finitely many occur, and a triple's children are triples again.

use std::collections::{BTreeSet, HashMap};

use golden_queens_rows::State;

use crate::runs::Reading;

/// The states of the columns `p − 1`, `p` and `p + 1`. Column 0 has nothing before it.
type Triple = (Option<State>, State, State);

/// Every triple that occurs. Number 0 is that of column 0, and is its own first child.
pub(crate) struct Triples {
    triples: Vec<Triple>,
    children: Vec<Vec<usize>>,
}

/// The terms that start in one block, and some that follow them.
pub(crate) struct BlockTerms {
    pub(crate) values: Vec<u64>,
    /// How many of the values start in the block.
    pub(crate) own: usize,
}

impl Triples {
    /// Closes the triple of column 0 under taking children.
    pub(crate) fn new() -> Self {
        let mut triples: Vec<Triple> = vec![(None, State::START, State::of(1))];
        let mut numbers = HashMap::from([(triples[0], 0)]);
        let mut children = Vec::new();
        while let Some(&(before, centre, after)) = triples.get(children.len()) {
            let mut row = vec![before.and_then(|state| state.children().last())];
            row.extend(centre.children().chain(after.children().take(1)).map(Some));
            let found = row
                .windows(3)
                .filter_map(|three| Some((three[0], three[1]?, three[2]?)))
                .map(|child| {
                    *numbers.entry(child).or_insert_with(|| {
                        triples.push(child);
                        triples.len() - 1
                    })
                });
            children.push(found.collect());
        }
        Triples { triples, children }
    }

    /// The children of each triple.
    pub(crate) fn children(&self) -> &[Vec<usize>] {
        &self.children
    }

    /// A triple below which nothing is peculiar to the start of the board.
    ///
    /// It is that of column 9. Columns 8 to 10 all descend from column 1, and every state but the
    /// start lies below every other. So whatever occurs below it recurs, with its limiting frequency.
    pub(crate) fn recurrent(&self) -> usize {
        let triple = (Some(State::of(8)), State::of(9), State::of(10));
        self.triples
            .iter()
            .position(|&other| other == triple)
            .expect("every triple that occurs is listed")
    }

    /// Every pair of the triples of two consecutive columns.
    pub(crate) fn neighbours(&self) -> BTreeSet<(usize, usize)> {
        // Consecutive columns are siblings, or else the inner children of consecutive columns.
        let mut pairs = BTreeSet::new();
        for siblings in &self.children {
            let [mut left, mut right] = siblings[..] else {
                continue;
            };
            while pairs.insert((left, right)) {
                left = self.children[left][self.children[left].len() - 1];
                right = self.children[right][0];
            }
        }
        pairs
    }

    /// `summarize` of each triple's block, at the least depth at which every triple settles the
    /// terms that start in its block and `lookahead` more.
    pub(crate) fn summaries<S>(
        &self,
        reading: Reading,
        lookahead: usize,
        summarize: impl Fn(BlockTerms) -> S,
    ) -> Vec<S> {
        // The OEIS counts column 0, the only one in the start state, as upper.
        let mut uppers: Vec<Vec<bool>> = State::all()
            .map(|state| vec![state.is_upper() || state == State::START])
            .collect();
        loop {
            let summaries = self
                .triples
                .iter()
                .map(|&triple| block_terms(triple, &uppers, reading, lookahead).map(&summarize));
            if let Some(summaries) = summaries.collect() {
                return summaries;
            }
            let deeper = |state: State| {
                state
                    .children()
                    .flat_map(|child| &uppers[child.index()])
                    .copied()
                    .collect()
            };
            uppers = State::all().map(deeper).collect();
        }
    }
}

/// The terms of the middle block, or `None` if its neighbours are too short to settle them.
fn block_terms(
    triple: Triple,
    uppers: &[Vec<bool>],
    reading: Reading,
    lookahead: usize,
) -> Option<BlockTerms> {
    let before: &[bool] = triple.0.map_or(&[], |state| &uppers[state.index()]);
    let (block, after) = (&uppers[triple.1.index()], &uppers[triple.2.index()]);
    let (start, end) = (before.len() as u64, (before.len() + block.len()) as u64);

    let (mut earlier, mut terms) = (
        0,
        BlockTerms {
            values: Vec::new(),
            own: 0,
        },
    );
    for term in reading.terms(before.iter().chain(block).chain(after).copied()) {
        if term.start < start {
            earlier += 1;
            continue;
        }
        terms.values.push(term.value);
        terms.own += usize::from(term.start < end);
        if terms.values.len() > terms.own + lookahead {
            return (triple.0.is_none() || earlier >= Reading::UNSETTLED).then_some(terms);
        }
    }
    None
}
